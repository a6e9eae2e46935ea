//! The big screen.

use crate::browser::{Browser, Device};
use crate::player::Player;
use crate::proxy::Proxy;
use crate::server::Server;
use crate::wait::{take_turn, until};

const LONG_TITLE: &str = "The Twenty-Third International Conference on Falling Blocks and Their Uses 2030";

/// Waits until no title or name is cut off, and nothing lies outside the screen.
fn expect_all_to_fit(page: &Browser) {
    let script =
        "return [...document.querySelectorAll('#title, #leader, .name, .panel, .stage b')].filter((it) => {
        const { right, bottom } = it.getBoundingClientRect();
        const isCut = it.matches('#title, #leader, .name') && it.scrollHeight > it.clientHeight * 1.1;
        return isCut || it.scrollWidth > it.clientWidth + 1 || right > innerWidth || bottom > innerHeight;
    }).length";
    until("everything to fit", || page.run(script, &[]) == 0);
}

#[test]
fn long_words_fit_an_old_projector_and_fill_it() {
    let _turn = take_turn();
    let url = if Proxy::is_wanted() { "" } else { r#"public_url: "http://play.example.org","# };
    let server = Server::with(&format!(r#"title: "{LONG_TITLE}", closes: "2130-01-01T00:00Z", {url}"#), "");
    let names = ["W".repeat(20), "Wolfeschlegelsteinh.".into(), "Maria de los Ángeles".into()];
    server.add_players(names.into_iter().chain((4..=12).map(|number| format!("Player {number}"))));
    let (page, projector) = (
        Browser::open(Device::Desktop, &server.url("/")),
        Browser::open(Device::Desktop, &server.url("/screen")),
    );
    Player(&page).play();
    projector.expect_shown("#standings li:nth-child(10)");
    projector.expect_shown("#qr");
    for (width, height) in [(1280, 720), (1024, 768)] {
        projector.resize(width, height);
        expect_all_to_fit(&projector);
    }
    let used = "return document.querySelector('.leaderboard').getBoundingClientRect().bottom / innerHeight";
    assert!(projector.run(used, &[]).as_f64().unwrap() > 0.95);
}

#[test]
fn a_lots_winners_take_the_place_of_the_leaderboard() {
    let _turn = take_turn();
    let server = Server::start();
    server.add_players((1..=30).map(|number| format!("Player {number}")));
    let projector = Browser::open(Device::Desktop, &server.url("/screen"));
    projector.resize(1024, 768);
    server.organise(&["draw", "3", "--lot", "--reveal", "--interval", "600"]);
    projector.expect_shown("#winners .awaited:nth-child(3)");
    assert!(!projector.shows("#winners .name") && !projector.shows("#standings"));

    for count in ["3", "20"] {
        let drawn = server.organise(&["draw", count, "--lot", "--reveal", "--interval", "0"]);
        let last = drawn.lines().last().unwrap().split(',').nth(2).unwrap();
        projector.expect_text(&format!("#winners li:nth-child({count}) .name"), last);
        expect_all_to_fit(&projector);
    }
    server.organise(&["draw", "--clear"]);
    projector.expect_shown("#standings");
}

#[test]
fn it_asks_to_stay_awake_each_time_that_it_is_shown() {
    let _turn = take_turn();
    let server = Server::start();
    let projector = Browser::open(Device::Desktop, &server.url("/screen"));
    let script = "let asked;
        Object.defineProperty(navigator, 'wakeLock', { configurable: true, value: { request: async (kind) => (asked = kind) } });
        document.dispatchEvent(new Event('visibilitychange'));
        return asked;";
    // WebKit's driver may call a page loaded before its modules have run.
    until("a request for a wake lock", || projector.run(script, &[]) == "screen");
}

#[test]
fn the_code_stays_up_after_closing() {
    let _turn = take_turn();
    let url = if Proxy::is_wanted() { "" } else { r#"public_url: "http://play.example.org","# };
    let now = jiff::Timestamp::now().to_string();
    for (closes, words) in [(now.as_str(), "Scan to enter"), ("2020-01-01T00:00Z", "Scan to see if you won")]
    {
        let server = Server::with(&format!(r#"title: "{LONG_TITLE}", closes: "{closes}", {url}"#), "");
        let projector = Browser::open(Device::Desktop, &server.url("/screen"));
        projector.expect_words("#invitation", words);
        assert!(projector.shows("#qr") && projector.shows("#address") && projector.shows("#closed"));
        for (width, height) in [(1280, 720), (1024, 768)] {
            projector.resize(width, height);
            expect_all_to_fit(&projector);
        }
    }
}
