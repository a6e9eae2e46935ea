//! The contest's pages in real Chromium against a real server. Needs `chromium` and `chromedriver` on `PATH`,
//! or the `chromium` snap. `scripts/check-browsers` runs the same tests in WebKit, and through nginx.
//!
//! Nothing here depends on speed or on the pieces dealt: each step waits for what it expects, and the
//! player looks at the board before every move.

mod browser;
mod driver;
mod entering;
mod languages;
mod link;
mod phones;
mod placement;
mod player;
mod programs;
mod projector;
mod proxy;
mod server;
mod wait;

use browser::{Browser, Device, key};
use player::Player;
use server::Server;
use wait::{take_turn, until};

/// Both would show differently if a page took them for markup.
const NICKNAME: &str = "<b>Ada</b> & co";
const QUESTION: &str = "Which is <i>right</i>?";

#[test]
fn a_whole_contest_by_keyboard() {
    whole_contest(Device::Desktop);
}

#[test]
fn a_whole_contest_by_touch() {
    whole_contest(Device::Phone);
}

fn whole_contest(device: Device) {
    let _turn = take_turn();
    let mut server = Server::with("game_seconds: 1800,", "");
    let (page, projector) =
        (Browser::open(device, &server.url("/")), Browser::open(Device::Desktop, &server.url("/screen")));
    let player = Player(&page);
    page.expect_text("#title", server::TITLE);

    player.play_until_asked();
    page.expect_text("#question-text", QUESTION);
    player.answer("This one");
    page.expect_text("#verdict", "Right! +50,000");
    player.play();
    until("the bonus on the projector", || projector.figure("#score") >= 50_000);

    player.pause();
    assert!(player.look().rows.is_empty(), "a pause conceals the board");
    player.play();
    let before = player.look();
    until("the game to be saved", || server.saved_score() >= before.score);
    server.kill();
    page.expect_view("offline");
    projector.expect_shown("#link-lost");
    server.restart();
    page.expect_view("paused");
    player.play();
    let after = player.look();
    assert!(after.score >= before.score && after.lines >= before.lines, "{before:?} came back as {after:?}");

    player.quit();
    let score = page.text("#final-score");
    assert!(page.figure("#final-score") >= after.score);
    player.register(NICKNAME, "ada@example.org");
    for board in [&page, &projector] {
        board.expect_text("#standings .name", NICKNAME);
        board.expect_text("#standings b", &score);
    }
    assert!(page.fits_its_width());

    server.kill();
    server.restart();
    page.go(&server.url("/"));
    page.expect_text("#entry-name", NICKNAME);
    page.expect_text("#standings .mine b", &score);

    page.press_until("#withdraw", "#really-withdraw");
    page.press_until("#really-withdraw", "#register");
    page.expect_words("#withdrawn", "in another browser");
    page.expect_shown("#no-standings");
    projector.expect_shown("#no-standings");
}

#[test]
fn keys_repeat_hold_and_retry() {
    let _turn = take_turn();
    let server = Server::start();
    let page = Browser::open(Device::Desktop, &server.url("/"));
    let player = Player(&page);
    player.play();

    // WebDriver sends one `keydown` and no repeats of its own.
    page.key_down(key::LEFT);
    until("the piece at the wall", || player.look().left_edge() == Some(0));
    page.key_up(key::LEFT);
    page.keys("c");
    until("a held piece", || player.look().held.is_some());
    page.keys("rx");
    assert_eq!(player.look_when_settled().view, "playing", "a tap of R ends nothing");
    page.key_down("r");
    until("a fresh game", || page.view() == "playing" && player.look().held.is_none());
    page.key_up("r");
    page.expect_text("#ending", "Game ended");
}

#[test]
fn gestures_move_hold_and_drop() {
    let _turn = take_turn();
    let server = Server::start();
    let page = Browser::open(Device::Phone, &server.url("/"));
    let player = Player(&page);
    player.play();

    player.stroke_until("the piece at the wall", (-150.0, 0.0), 600, |seen| seen.left_edge() == Some(0));
    player.stroke_until("a held piece", (0.0, -100.0), 100, |seen| seen.held.is_some());
    until("a hard drop", || {
        player.play();
        let before = player.look_when_settled().score;
        page.stroke("#board", (0.0, 60.0), 40);
        // Lowering the piece by so short a stroke would score less.
        player.look_when_settled().score > before + 4
    });
}

#[test]
fn hiding_the_page_pauses() {
    let _turn = take_turn();
    let server = Server::start();
    let page = Browser::open(Device::Desktop, &server.url("/"));
    Player(&page).play();

    page.look_away();
    page.expect_view("paused");
}

#[test]
fn a_game_ends_with_its_time() {
    let _turn = take_turn();
    let server = Server::with("game_seconds: 1,", "");
    let page = Browser::open(Device::Phone, &server.url("/"));
    page.press_until("#play", "#final-score");
    page.expect_text("#ending", "Time is up");
}

#[test]
fn a_closed_contest_says_so_and_offers_no_game() {
    let _turn = take_turn();
    let server = Server::with(r#"closes: "2020-01-01T00:00:00Z","#, "");
    let page = Browser::open(Device::Phone, &server.url("/"));
    page.expect_words("#closed", "The contest has closed");
    assert!(!page.shows("#play") && !page.shows(".headline") && !page.shows("#standings-live"));
    page.go(&server.url("/screen"));
    page.expect_text("#deadline-time", "Closed");
    page.expect_words("#closed", "The contest has closed");
    assert!(!page.shows("#live"));
}

#[test]
fn a_second_tab_takes_the_game_and_can_give_it_back() {
    let _turn = take_turn();
    let server = Server::start();
    let page = Browser::open(Device::Desktop, &server.url("/"));
    Player(&page).play();

    let first = page.open_tab(&server.url("/"));
    page.expect_view("paused");
    page.switch_to(&first);
    page.expect_view("replaced");
    page.press_until("#take-back", "#resume");
}

#[test]
fn a_full_house_waits_through_a_reload_and_then_starts_by_itself() {
    let _turn = take_turn();
    let server = Server::with("game_seconds: 1800,", "games: 1,");
    let (first, second) =
        (Browser::open(Device::Desktop, &server.url("/")), Browser::open(Device::Phone, &server.url("/")));
    Player(&first).play();
    // An untouched game would give up its seat.
    let fidget = "setInterval(() => ['keydown', 'keyup'].forEach((kind) =>
        document.body.dispatchEvent(new KeyboardEvent(kind, { key: 'x', code: 'KeyX', bubbles: true }))), 2000)";
    first.run(fidget, &[]);

    second.press_until("#play", "#stop-waiting");
    second.go(&server.url("/"));
    second.expect_words("#queue-position", "You are next");
    Player(&first).quit();
    second.expect_view("playing");
}

#[test]
fn not_you_hands_the_browser_to_a_new_player() {
    let _turn = take_turn();
    let server = Server::start();
    let page = Browser::open(Device::Desktop, &server.url("/"));
    let player = Player(&page);
    for (nickname, email) in [("Ada", "ada@example.org"), ("Grace", "grace@example.org")] {
        player.score_a_little();
        player.register(nickname, email);
        page.press_until("#not-me", "#really-not-me");
        assert!(page.shows("#ticket-code") && page.shows("#ticket-link"));
        page.press_until("#really-not-me", ".headline");
        assert!(!page.shows("#entry"));
    }
    page.expect_shown("#standings li:nth-child(2)");
}

#[test]
fn standings_are_not_called_final_while_scores_can_still_be_entered() {
    let _turn = take_turn();
    let server = Server::with(&format!(r#"closes: "{}","#, jiff::Timestamp::now()), "");
    let page = Browser::open(Device::Desktop, &server.url("/screen"));
    page.expect_text("#deadline-label", "Last entries");
    assert_eq!(page.text("#standings-label"), "Leaderboard");
}
