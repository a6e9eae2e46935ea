//! Entering, withdrawing, tickets and prizes.

use std::fs;

use serde_json::{Value, json};

use crate::client::{Client, eventually};
use crate::server::{NO_LINES_NEEDED, Server, cookie_in};

/// A phone on the venue's network, by way of a proxy with no TLS.
const PLAIN: [(&str, &str); 2] = [("host", "venue.example"), ("origin", "http://venue.example")];

fn body(response: &ureq::http::Response<String>) -> Value {
    serde_json::from_str(response.body()).unwrap()
}

/// A new player with a game in which they dropped so many pieces, and its score.
fn after_dropping(server: &Server, pieces: usize) -> (String, Value) {
    let cookie = server.new_cookie();
    let mut client = Client::playing(server, &cookie);
    (0..pieces).for_each(|_| drop(client.act("h")));
    (cookie, client.quit())
}

fn traces(server: &Server, text: &str) -> usize {
    let files = ["contest.db", "contest.db-wal"].map(|name| fs::read(server.data.path().join(name)).unwrap());
    String::from_utf8_lossy(&files.concat()).matches(text).count()
}

#[test]
fn an_entry_needs_a_game_with_a_line() {
    let server = Server::start("(quiz: (min_rows: 1), limits: (actions_per_second: 1000))");
    for cookie in [server.new_cookie(), Client::cookie_with_a_game(&server)] {
        let refusal = server.register(&cookie, "Bot", "bot@example.org");
        assert!(refusal.status() == 403 && refusal.body().contains("Play first"), "{refusal:?}");
    }
    let cookie = server.new_cookie();
    let mut client = Client::playing(&server, &cookie);
    client.play_until_asked();
    client.quit();
    assert_eq!(
        body(&server.register(&cookie, "Ada", "ada@example.org"))["place"],
        json!({"rank": 1, "of": 1})
    );
}

#[test]
fn an_address_wins_with_its_best_game_and_giving_it_reveals_nothing() {
    let answer_to_second = |address: &str| {
        let server = Server::start(NO_LINES_NEEDED);
        let first = Client::cookie_with_a_game(&server);
        server.register(&first, "Ada", "ada@example.org");
        eventually("Ada is listed", || server.standings()[0]["nickname"] == "Ada");
        let (second, score) = after_dropping(&server, 1);
        let mut me = body(&server.register(&second, "Ada's phone", address));
        assert_eq!(me["best"], score);
        for own in ["ticket", "best", "last"] {
            me[own].take();
        }
        eventually("both are listed", || server.standings()[1]["nickname"] == "Ada");
        (me, server.organise(&["export"]), score)
    };
    let (me, export, score) = answer_to_second("ADA+phone@example.org");
    let rows: Vec<_> = export.lines().skip(1).collect();
    assert!(
        rows.len() == 1 && rows[0].starts_with(&format!("1,Ada's phone,ada@example.org,{score},2,")),
        "{export}"
    );
    assert_eq!(me["place"], json!({"rank": 1, "of": 2}));
    assert_eq!(answer_to_second("other@example.org").0, me);
}

#[test]
fn a_ticket_carries_a_player_to_another_browser_and_address() {
    let mut server = Server::start(NO_LINES_NEEDED);
    let first = Client::cookie_with_a_game(&server);
    let ticket = body(&server.register(&first, "Ada", "ada@example.org"))["ticket"].take();
    server.kill_and_restart();
    for (wrong, status) in [("AAAAA-AAAAA", 404), ("Ada", 422)] {
        let refusal = server.post("/api/ticket", &[], &json!({"ticket": wrong}));
        assert!(refusal.status() == status && !refusal.headers().contains_key("set-cookie"));
    }

    let typed = ticket.as_str().unwrap().to_lowercase().replace('-', " ");
    let second = cookie_in(&server.post("/api/ticket", &[], &json!({"ticket": typed})));
    let mut client = Client::playing(&server, &second);
    client.act("h");
    let score = client.quit();
    let me = server.me(&first);
    assert_eq!(
        [&me["nickname"], &me["best"], &me["games"], &me["ticket"]],
        [&json!("Ada"), &score, &json!(2), &ticket]
    );
    assert_eq!(me["last"], json!({"score": score, "lines": 0, "reason": "quit", "saved": true}));
}

#[test]
fn by_its_answer_a_withdrawal_has_left_the_board_the_file_and_the_log() {
    let server = Server::start(NO_LINES_NEEDED);
    let cookie = Client::cookie_with_a_game(&server);
    server.register(&cookie, "Ada Secret", "mistyped.secret@example.org");
    server.register(&cookie, "Ada Secret", "ada.secret@example.org");
    eventually("the mistyped address is gone", || traces(&server, "mistyped.secret") == 0);
    eventually("the name is shown", || server.standings()[0]["nickname"] == "Ada Secret");
    assert!(traces(&server, "ada.secret") > 0);

    assert!(body(&server.post("/api/withdraw", &[("cookie", &cookie)], &json!({})))["nickname"].is_null());
    assert_eq!(
        (server.standings(), traces(&server, "ada.secret"), traces(&server, "Ada Secret")),
        (json!([]), 0, 0)
    );
}

#[test]
fn an_address_is_asked_for_as_the_settings_and_the_start_up_message_say() {
    for (setting, here, plain, words) in [
        ("Auto", true, false, "only over HTTPS or on this machine"),
        ("Always", true, true, "others on the network can read it"),
        ("Never", false, false, "never asked"),
    ] {
        let settings =
            format!(r#"(public_url: "http://venue.example", entry: (min_lines: 0, email: {setting}))"#);
        let mut server = Server::start(&settings);
        for (headers, is_asked) in [(&[][..], here), (&PLAIN[1..], plain)] {
            assert_eq!(Client::try_open(&server, "/ws", headers).unwrap().next()["asks_email"], is_asked);
            let cookie = server.new_cookie();
            let headers = [headers, &[("cookie", &cookie)]].concat();
            let response =
                server.post("/api/register", &headers, &json!({"nickname": "Ada", "consent": true}));
            assert_eq!(response.status(), if is_asked { 422 } else { 200 }, "{setting} {headers:?}");
            assert_eq!(response.body().contains("Give your e-mail address"), is_asked);
        }
        let has_email =
            body(&server.register(&server.new_cookie(), "Ada", "ada@example.org"))["has_email"].take();
        assert_eq!(has_email, setting != "Never");
        assert!(server.kill().contains(words));
    }
}

#[test]
fn winners_with_no_address_are_revealed_last_first_and_told_on_their_own_pages() {
    let server = Server::start(NO_LINES_NEEDED);
    let players = [("Gold", 3), ("Silver", 1), ("Also ran", 0)].map(|(nickname, pieces)| {
        let (cookie, _) = after_dropping(&server, pieces);
        let headers = [&PLAIN[..], &[("cookie", &cookie)]].concat();
        server.post("/api/register", &headers, &json!({"nickname": nickname, "consent": true}));
        cookie
    });
    let trial = server.try_to_organise(&["draw", "2"]);
    assert!(String::from_utf8_lossy(&trial.stderr).contains("--reveal"));
    let ticket = server.me(&players[0])["ticket"].take();
    assert!(
        String::from_utf8_lossy(&trial.stdout).lines().nth(1).unwrap().ends_with(ticket.as_str().unwrap())
    );

    let mut screen = Client::screen(&server);
    server.organise(&["draw", "2", "--reserves", "1", "--reveal", "--interval", "600"]);
    assert_eq!(screen.kind("winners"), json!({"t": "winners", "winners": [], "to_come": 2}));
    let prizes = || players.each_ref().map(|cookie| server.me(cookie)["prize"].as_u64());
    assert_eq!(prizes(), [None; 3]);
    for (winners, told) in
        [(["Silver"].as_slice(), [None, Some(2), None]), (&["Gold", "Silver"], [Some(1), Some(2), None])]
    {
        server.database().execute("UPDATE prizes SET reveal_at = reveal_at - 600000000", []).unwrap();
        let shown = screen.kind("winners")["winners"].take();
        assert_eq!(
            Vec::from_iter(shown.as_array().unwrap().iter().map(|winner| winner["nickname"].clone())),
            winners
        );
        assert_eq!(prizes(), told);
    }
    server.organise(&["draw", "--clear"]);
    assert_eq!(screen.kind("winners")["winners"], json!([]));
}

#[test]
fn an_attendee_list_limits_new_entries_and_old_ones() {
    let mut server = Server::start(NO_LINES_NEEDED);
    let [guest, stranger] = ["guest", "stranger"].map(|name| {
        let cookie = Client::cookie_with_a_game(&server);
        server.register(&cookie, name, &format!("{name}@example.org"));
        cookie
    });
    let list = "\u{feff}Our guests\r\nName;E-mail\r\n\"Guest, A.\";Guest <GUEST+shop@example.org>\r\nB;b@example.org";
    fs::write(server.data.path().join("guests.csv"), list).unwrap();
    let settings = r#"(entry: (min_lines: 0, email: Always, attendees: "guests.csv"))"#;
    fs::write(server.data.path().join("contest.ron"), settings).unwrap();
    server.kill_and_restart();

    assert_eq!(
        [server.me(&guest)["left_out"].take(), server.me(&stranger)["left_out"].take()],
        [json!(null), json!("unlisted")]
    );
    assert!(!server.organise(&["export"]).contains("stranger"));
    assert_eq!(server.register(&stranger, "stranger", "c@example.org").status(), 403);
    assert_eq!(body(&server.register(&stranger, "B", "B@example.org"))["place"]["of"], 2);
}

#[test]
fn a_program_that_enters_again_and_again_stops_the_draw_until_it_is_hidden() {
    let server = Server::start(NO_LINES_NEEDED);
    let enter = |name: &str, source: &str| {
        let cookie = Client::cookie_with_a_game(&server);
        let form = json!({"nickname": name, "email": format!("{name}@example.org"), "consent": true});
        server.post("/api/register", &[("cookie", &cookie), ("x-forwarded-for", source)], &form);
    };
    enter("elsewhere", "198.51.100.1");
    (0..20).for_each(|number| enter(&format!("bot{number}"), "198.51.100.2"));
    let refusal = server.try_to_organise(&["draw", "--lot"]);
    assert!(
        refusal.stdout.is_empty()
            && String::from_utf8_lossy(&refusal.stderr).contains("20 players, such as \"bot0\"")
    );
    server.organise(&["hide", "--burst"]);
    assert!(server.organise(&["draw", "--lot"]).contains("elsewhere"));
}
