//! What clumsy thumbs, bad networks and other keyboards do to a game.

use std::time::{Duration, SystemTime};

use crate::browser::{Browser, Device, Touch};
use crate::player::Player;
use crate::server::Server;
use crate::wait::{take_turn, until};

/// Records whether each sheet, as it appears, ignores input; and if so whether it still does after a second of taps.
const WATCH_SHEETS: &str = "window.guarded = {};
    new MutationObserver(() => {
        const [{ view }, sheet] = [document.body.dataset, document.querySelector('.sheet:not([hidden]) > .panel')];
        if (!sheet || view in guarded) return;
        guarded[view] = [sheet.inert];
        const taps = setInterval(() => dispatchEvent(new PointerEvent('pointerdown')), 100);
        setTimeout(() => (clearInterval(taps), guarded[view].push(sheet.inert)), 1000);
    }).observe(document.body, { attributeFilter: ['data-view'] });";

fn expect_guarded(page: &Browser, view: &str) {
    let guarded = || page.run("return guarded[arguments[0]]", &[view]);
    until("a second of taps", || guarded()[1].is_boolean());
    assert_eq!(guarded(), serde_json::json!([true, true]), "{view}");
}

#[test]
fn the_pause_sheet_ignores_stray_taps_shows_score_and_controls_and_asks_before_ending() {
    let _turn = take_turn();
    let server = Server::start();
    let page = Browser::open(Device::Phone, &server.url("/"));
    let player = Player(&page);
    player.play();
    page.press("[data-action=h]");
    page.press(".hold");
    until("a held piece", || player.look().held.is_some());
    let smallest = "return Math.min(...[...document.querySelectorAll('#game .label')]
        .filter((label) => label.checkVisibility()).map((label) => parseFloat(getComputedStyle(label).fontSize)))";
    assert!(page.run(smallest, &[]).as_f64().unwrap() >= 12.0);
    let may_zoom = "return [...document.querySelectorAll('body *')].filter((it) => getComputedStyle(it).touchAction === 'auto').length";
    assert_eq!(page.run(may_zoom, &[]), 0);

    page.run(WATCH_SHEETS, &[]);
    let score = player.look_when_settled().score;
    player.pause();
    expect_guarded(&page, "paused");
    assert!(score > 0 && page.figure("#pause-score") >= score && page.shows(".sheet .gestures"));
    page.press_until("#quit", "#really-quit");
    assert_eq!(page.view(), "paused");
}

#[test]
fn a_long_question_opens_at_its_top_ignores_late_taps_and_survives_a_dead_link() {
    let _turn = take_turn();
    let server = Server::asking(&"Which of these is right? ".repeat(12), "game_seconds: 1800,", "");
    let page = Browser::open(Device::Desktop, &server.url("/"));
    let player = Player(&page);
    page.resize(360, 300);
    page.run(WATCH_SHEETS, &[]);
    player.play_until_asked();
    expect_guarded(&page, "question");
    let sheet = "return document.querySelector('.question').parentElement.scrollTop";
    assert!(page.run(&format!("{sheet} = 999, {}", &sheet[7..]), &[]).as_f64() > Some(0.0));

    server.link.die();
    page.expect_view("offline");
    server.link.revive();
    page.expect_view("paused");
    page.press_until("#resume", "#choices");
    assert_eq!(page.run(sheet, &[]), 0);
    player.answer("This one");
    page.expect_text("#verdict", "Right! +50,000");
}

#[test]
fn a_link_that_dies_silently_is_noticed_in_the_lobby_in_a_pause_and_on_the_projector() {
    let _turn = take_turn();
    let server = Server::start();
    let page = Browser::open(Device::Phone, &server.url("/"));
    let projector = Browser::open(Device::Desktop, &server.url("/screen"));
    page.expect_shown("#play:enabled");
    projector.expect_text("#title", crate::server::TITLE);
    server.link.die();
    page.expect_text("#schedule", "Connecting…");
    projector.expect_shown("#link-lost");

    server.link.revive();
    Player(&page).play();
    Player(&page).pause();
    server.link.die();
    page.expect_view("offline");
}

#[test]
fn a_game_that_ended_offline_shows_its_result() {
    let _turn = take_turn();
    let server = Server::with("game_seconds: 1800,", "pause_seconds: 1,");
    let page = Browser::open(Device::Phone, &server.url("/"));
    let player = Player(&page);
    player.play();
    page.press("[data-action=h]");
    until("a score", || player.look().score > 0);
    server.link.die();
    let ended = "SELECT score FROM games WHERE finished_at IS NOT NULL";
    let score = || server.database().query_row(ended, [], |row| row.get::<_, u32>(0));
    until("the game to end", || score().is_ok());

    server.link.revive();
    page.expect_words("#ending", "Out of pause time");
    assert_eq!(page.figure("#final-score"), u64::from(score().unwrap()));
}

#[test]
fn on_a_slow_link_a_drag_that_starts_before_the_last_drop_is_answered_goes_on() {
    let _turn = take_turn();
    let server = Server::start();
    let page = Browser::open(Device::Phone, &server.url("/"));
    let player = Player(&page);
    player.play();
    // Far slower than a real one, so that the order of events is the same on any machine.
    server.link.set_round_trip(1_200);
    let (x, y) = page.reach("#board").unwrap();
    let at = |millis| SystemTime::now() + Duration::from_millis(millis);
    page.press("[data-action=h]");
    page.finger(Touch::Start, (x + 90.0, y), at(0));
    page.finger(Touch::Move, (x + 60.0, y), at(10));
    until("the drop to be answered", || player.look().score > 0);
    page.finger(Touch::Move, (x - 90.0, y), at(20));
    page.finger(Touch::End, (x - 90.0, y), at(30));
    assert_eq!(player.look_when_settled().left_edge(), Some(0));
}

#[test]
fn keys_do_what_their_letters_say_on_any_layout() {
    let _turn = take_turn();
    let server = Server::start();
    let page = Browser::open(Device::Desktop, &server.url("/"));
    Player(&page).play();
    let script = "return import('/player.js').then(({ controls }) => {
        const pressed = [];
        controls.press = (action) => pressed.push(action);
        for (const [key, code] of JSON.parse(arguments[0])) dispatchEvent(new KeyboardEvent('keydown', { key, code }));
        return pressed.join('');
    })";
    // QWERTZ's Z and Y, AZERTY's Z and A, and the Russian key in the place of X.
    let keys = r#"[["z", "KeyY"], ["y", "KeyZ"], ["Z", "KeyW"], ["a", "KeyQ"], ["ч", "KeyX"]]"#;
    assert_eq!(page.run(script, &[keys]), "zzzax");
}
