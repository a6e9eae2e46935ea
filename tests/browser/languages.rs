//! The pages in other languages.

use serde_json::json;

use crate::browser::{Browser, Device};
use crate::driver::is_webkit;
use crate::player::Player;
use crate::proxy::Proxy;
use crate::server::{Server, TITLE};
use crate::wait::{take_turn, until};
use crate::{NICKNAME, QUESTION};

const MISFITS: &str = include_str!("misfits.js");

fn language(page: &Browser) -> String {
    page.run("return document.documentElement.lang", &[]).as_str().unwrap().into()
}

/// WebDriver cannot reach into the list that a `<select>` opens.
fn pick(page: &Browser, code: &str) {
    let script =
        "const picker = [...document.querySelectorAll('.picker select')].find((it) => it.checkVisibility());
        picker.value = arguments[0];
        picker.dispatchEvent(new Event('change'));";
    page.run(script, &[code]);
    until(code, || language(page) == code);
}

#[track_caller]
fn expect_every_language_to_fit(page: &Browser, sizes: &[(u32, u32)]) {
    let mut found = Vec::new();
    for &(width, height) in sizes {
        page.resize(width, height);
        found.extend(serde_json::from_value::<Vec<String>>(page.run(MISFITS, &[])).unwrap());
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_browsers_language_is_the_default_until_another_is_picked() {
    // Its driver cannot change the language.
    if is_webkit() {
        return;
    }
    let _turn = take_turn();
    let server = Server::start();
    let page = Browser::open(Device::Desktop, &server.url("/"));
    for (wanted, code, play) in
        [("pt-PT", "pt-BR", "Jogar"), ("fi", "en", "Play"), ("de-AT", "de", "Spielen")]
    {
        page.prefer(wanted);
        page.go(&server.url("/"));
        page.expect_text("#play span", play);
        assert_eq!(language(&page), code);
    }
    let consent = page.run("return document.getElementById('consent-text').textContent", &[]);
    assert!(consent.as_str().unwrap().starts_with("Der Veranstalter darf"), "{consent}");
    pick(&page, "ko");
    page.go(&server.url("/screen"));
    page.expect_text("#standings-label", "순위표");
    assert_eq!(page.run("return document.querySelector('.picker select').value", &[]), "ko");
}

#[test]
fn a_switch_rewrites_all_but_peoples_own_text_and_keeps_the_game() {
    let _turn = take_turn();
    let server = Server::start();
    server.add_players([NICKNAME.into()]);
    let page = Browser::open(Device::Desktop, &server.url("/"));
    let player = Player(&page);
    page.expect_text("#standings b", "199,000");
    page.press_until("#have-ticket", "#code");
    page.fill("#code", "1");
    page.press_until("#use-code", "#ticket-error");
    pick(&page, "de");
    page.expect_text("#ticket-error", "Ein Ticketcode hat zehn Buchstaben und Ziffern.");
    page.expect_text("#standings b", "199.000");
    page.expect_text("#standings .name", NICKNAME);
    assert_eq!(page.run("return [document.title, code.value]", &[]), json!([TITLE, "1"]));
    page.press_until("#no-code", "#have-ticket");

    player.play();
    page.keys(" ");
    let score = player.look_when_settled().score;
    player.pause();
    page.run("window.isSamePage = true", &[]);
    pick(&page, "ru");
    page.expect_text("#game-length", "30 минут");
    page.expect_words("[data-text=pause-note]", "Игра продолжится через ");
    assert_eq!(page.run("return [isSamePage, board.ariaLabel]", &[]), json!([true, "Стакан"]));
    player.play();
    assert!(score > 0 && player.look().score >= score);
}

#[test]
fn an_organisers_language_is_offered_as_text_and_falls_back_to_english() {
    let _turn = take_turn();
    let mut server = Server::start();
    let polish = r#"language-name = Polski
-game = { $case ->
    [object] grę
   *[subject] gra
}
play = <b>Zacznij</b> { -game(case: "object") }</script>
pitch-challenge = { pitch-challenge }
pitch-minutes = { $count ->
    [few] { $count } minuty
    [many] { $count } minut
   *[other] { $count } minuta
}"#;
    server.add_language("pl", polish);
    let page = Browser::open(Device::Desktop, &server.url("/"));
    page.expect_text("option[value=pl]", "Polski");
    pick(&page, "pl");
    page.go(&server.url("/"));
    page.expect_text("#play span", "<b>Zacznij</b> grę</script>");
    page.expect_text("#game-length", "30 minut");
    page.expect_text("[data-text=pitch-challenge]", "pitch-challenge");
    // Polish has no ordinal forms to choose by.
    let fallback = "return import('/words.js').then(({ t }) => t('queue-place', { place: 22 })())";
    assert_eq!(page.run(fallback, &[]), "You are 22nd in line");
}

#[test]
fn every_language_fits_a_phone() {
    every_language_fits(Device::Phone, &[(320, 568), (640, 360), (360, 640)]);
}

#[test]
fn every_language_fits_a_small_window() {
    every_language_fits(Device::Desktop, &[(1280, 720), (640, 480)]);
}

fn every_language_fits(device: Device, sizes: &[(u32, u32)]) {
    let _turn = take_turn();
    let server = Server::with(r#"game_seconds: 1800, closes: "2130-01-01T00:00Z","#, "");
    server.add_players(["Grace".into()]);
    let page = Browser::open(device, &server.url("/"));
    let player = Player(&page);
    page.expect_shown("#play:enabled");
    expect_every_language_to_fit(&page, sizes);
    player.play();
    expect_every_language_to_fit(&page, sizes);
    player.play_until_asked();
    page.expect_text("#question-text", QUESTION);
    expect_every_language_to_fit(&page, sizes);
    player.answer("This one");
    player.play();
    player.pause();
    page.press_until("#quit", "#really-quit");
    expect_every_language_to_fit(&page, sizes);
    page.press_until("#really-quit", "#register");
    expect_every_language_to_fit(&page, sizes);
    player.register("Ada", "ada@example.org");
    server.organise(&["draw", "2", "--reveal", "--interval", "0"]);
    page.expect_shown("#prize");
    page.expect_shown("#standings .badge");

    // The rest are rare, and differ from these only in what is hidden.
    let show = "document.querySelectorAll(arguments[0]).forEach((it) => it.style.setProperty('display', arguments[1], 'important'))";
    page.run(show, &["#unsaved, #withdrawn, .step", "grid"]);
    expect_every_language_to_fit(&page, sizes);
    let only =
        "for (const it of document.querySelectorAll('.sheet')) it.hidden = it.dataset.views !== arguments[0]";
    for view in ["offline", "busy", "replaced"] {
        page.run(only, &[view]);
        expect_every_language_to_fit(&page, sizes);
    }
}

#[test]
fn every_language_fits_the_projector() {
    let _turn = take_turn();
    let sizes = [(640, 480), (1024, 768), (1280, 720)];
    let url = if Proxy::is_wanted() { "" } else { r#"public_url: "http://play.example.org","# };
    let projector = Browser::open(Device::Desktop, "about:blank");
    for (settings, sign) in [
        (r#"opens: "2130-01-01T00:00Z","#.into(), "#deadline"),
        (format!(r#"closes: "2130-01-01T00:00Z", {url}"#), "#invitation"),
        (format!(r#"closes: "{}", {url}"#, jiff::Timestamp::now()), "#closed"),
        (format!(r#"closes: "2020-01-01T00:00Z", {url}"#), "#podium"),
    ] {
        let server = Server::with(&settings, "");
        server.add_players((1..=10).map(|number| format!("Player {number}")));
        if sign == "#podium" {
            server.organise(&["draw", "3", "--reveal", "--interval", "0"]);
        }
        projector.go(&server.url("/screen"));
        projector.expect_shown(sign);
        until("the code or its absence", || projector.shows("#invitation") || projector.shows("#no-qr"));
        expect_every_language_to_fit(&projector, &sizes);
    }
}
