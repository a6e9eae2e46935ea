//! The entry form, tickets and prizes.

use crate::browser::{Browser, Device, key};
use crate::player::Player;
use crate::server::Server;
use crate::wait::{take_turn, until};

#[test]
fn a_player_far_down_sees_their_place_and_row_and_can_mend_their_address() {
    let _turn = take_turn();
    let server = Server::start();
    server.add_players((1..=142).map(|number| format!("Player {number}")));
    let page = Browser::open(Device::Phone, &server.url("/"));
    Player(&page).score_a_little();
    page.expect_text("#entry-place", "You would be 143rd of 143");

    page.fill("#nickname", "Augusta Ada King of Lovelace");
    page.expect_text("#name-length", "28 of 20");
    page.fill("#email", "ada@exmaple.org");
    page.press_until("#consent", "#consent:checked");
    page.press_until("#enter", "#send");
    page.expect_words("#review-email", "ada@exmaple.org");
    page.press_until("#send", "#entry-error");
    page.expect_words("#entry-error", "at most 20 characters");
    Player(&page).register("Ada", "ada@exmaple.org");
    page.expect_text("#entry-place", "You are 143rd of 143");
    page.expect_shown("#standings li:nth-child(101).mine");
    let in_view = "const [list, row] = ['#standings', '.mine'].map((it) => document.querySelector(it).getBoundingClientRect());
        return row.bottom <= list.bottom + 1";
    assert_eq!(page.run(in_view, &[]), true);

    page.press_until("#change", "#email");
    Player(&page).register("Ada", "ada@example.org");
    assert!(server.organise(&["export"]).contains("143,Ada,ada@example.org,"));
}

#[test]
fn a_code_or_a_private_link_carries_a_player_to_another_browser() {
    let _turn = take_turn();
    let server = Server::start();
    let first = Browser::open(Device::Desktop, &server.url("/"));
    Player(&first).score_a_little();
    Player(&first).register("Ada", "ada@example.org");
    let (code, link) =
        (first.text("#ticket-code"), first.run("return document.querySelector('#ticket-link').href", &[]));

    let second = Browser::open(Device::Phone, link.as_str().unwrap());
    second.expect_text("#entry-name", "Ada");
    assert_eq!(second.run("return location.hash", &[]), "");
    first.expect_view("replaced");

    second.press_until("#not-me", "#really-not-me");
    second.press_until("#really-not-me", ".headline");
    second.press_until("#have-ticket", "#code");
    second.fill("#code", &format!("00000-00000{}", key::ENTER));
    second.expect_words("#ticket-error", "No player has that ticket");
    second.fill("#code", &format!("{}{}", code.to_lowercase(), key::ENTER));
    second.expect_text("#entry-name", "Ada");
}

#[test]
fn a_game_with_no_line_is_told_what_an_entry_needs() {
    let _turn = take_turn();
    let server = Server::with("game_seconds: 1,", "");
    let page = Browser::open(Device::Phone, &server.url("/"));
    page.press_until("#play", "#final-score");
    page.expect_words("#entry-name", "Clear 1 line in a game to enter");
    assert!(!page.shows("#register"));
}

#[test]
fn with_no_address_a_nickname_enters_and_the_winners_page_tells_them() {
    let _turn = take_turn();
    let server = Server::with("entry: (min_lines: 0, email: Never),", "");
    let page = Browser::open(Device::Phone, &server.url("/"));
    Player(&page).score_a_little();
    assert!(page.shows("#nickname") && !page.shows("#email"));
    // As when a name is typed before its field has the focus.
    until("the form to take keys", || page.reach("#nickname").is_some());
    page.keys("Rory");
    page.fill("#nickname", "Rory");
    page.press_until("#consent", "#consent:checked");
    page.press_until("#enter", "#withdraw");
    assert_eq!(page.view(), "results");

    let drawn = server.organise(&["draw", "--reveal", "--interval", "0"]);
    page.expect_words("#prize", "1st prize");
    assert!(drawn.trim_end().ends_with(&page.text("#ticket-code")), "{drawn}");
}

#[test]
fn a_prize_goes_to_the_address_and_a_withdrawal_is_explained_in_view() {
    let _turn = take_turn();
    let server = Server::start();
    let page = Browser::open(Device::Phone, &server.url("/"));
    page.resize(375, 667);
    Player(&page).score_a_little();
    Player(&page).register("Ada", "ada@example.org");
    server.organise(&["draw", "--reveal", "--interval", "0"]);
    page.expect_words("#prize", "goes to the e-mail address");
    assert!(!page.text("#prize").contains(&page.text("#ticket-code")));

    page.press_until("#withdraw", "#really-withdraw");
    page.press_until("#really-withdraw", "#withdrawn");
    let in_view = "const [note, form] = ['#withdrawn', '#register'].map((it) => document.querySelector(it).getBoundingClientRect());
        return note.top >= -1 && note.bottom <= innerHeight + 1 && note.bottom <= form.top";
    assert_eq!(page.run(in_view, &[]), true);
}

#[test]
fn a_game_cut_short_by_closing_says_once_that_the_contest_has_closed() {
    let _turn = take_turn();
    let server = Server::with(r#"closes: "2020-01-01T00:00Z","#, "");
    server.add_players(["Ada".into()]);
    server.database().execute("UPDATE games SET ending = 'closed'", []).unwrap();
    let page = Browser::open(Device::Phone, &server.url("/"));
    page.press_until("#have-ticket", "#code");
    // The added player's ticket, which is 1000.
    page.fill("#code", &format!("00000-000Z8{}", key::ENTER));
    page.expect_text("#entry-name", "Ada");
    page.go(&server.url("/"));
    page.expect_shown("#ending");
    assert_eq!(page.run("return document.body.innerText.match(/contest has closed/gi).length", &[]), 1);
}
