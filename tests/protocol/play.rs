//! Whole games, from the first page to the leaderboard.

use std::process::Command;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::client::Client;
use crate::server::{NO_LINES_NEEDED, PROGRAM, Server};

#[test]
fn a_player_reaches_the_board_and_no_secret_reaches_a_page_or_the_log() {
    let mut server = Server::with_files(&[
        (
            "contest.ron",
            r#"(quiz: (min_rows: 1, bonus: 7000, pack: "pack.csv"), limits: (actions_per_second: 1000))"#,
        ),
        ("pack.csv", "question,right,wrong,wrong\nWhich?,Aardvark,Badger,Coyote\n"),
    ]);
    let cookie = server.new_cookie();
    let mut screen = Client::screen(&server);
    let mut client = Client::playing(&server, &cookie);
    let question = client.play_until_asked();
    let mut fields: Vec<_> = question.as_object().unwrap().keys().collect();
    fields.sort();
    assert_eq!(fields, ["choices", "ms", "phase", "t", "text"]);
    assert_eq!(client.transcript.matches("Aardvark").count(), 1);

    let choice = question["choices"].as_array().unwrap().iter().position(|choice| choice == "Aardvark");
    client.send(&json!({"t": "answer", "choice": choice}).to_string());
    assert_eq!(
        client.kind("verdict"),
        json!({"t": "verdict", "right": true, "answer": choice, "bonus": 7000})
    );
    screen.until(|message| message["s"].as_u64() > Some(7000));
    client.request("quit");
    let over = client.phase("over");
    let me = &over["me"];
    assert_eq!([&me["nickname"], &me["best"], &me["games"]], [&Value::Null, &over["score"], &json!(1)]);

    let mut seen = [
        server.register(&cookie, "Ada", "ada.secret@"),
        server.post("/api/register", &[("cookie", &cookie)], &json!({"consent": "ada.secret@example.org"})),
        server.register(&cookie, "<b>Ada</b>", "ada.secret@example.org"),
    ]
    .map(|response| format!("{response:?}"))
    .concat();
    let standings = json!([{"rank": 1, "nickname": "<b>Ada</b>", "score": over["score"]}]);
    screen.until(|message| message["standings"] == standings);
    assert_eq!(server.standings(), standings);
    seen += &Client::player(&server, &cookie).kind("hello").to_string();

    let seed: i64 = server.database().query_row("SELECT seed FROM games", [], |row| row.get(0)).unwrap();
    let (log, unsigned) = (server.kill(), seed.cast_unsigned());
    let everything = [seen.as_str(), &client.transcript, &screen.transcript, &log].concat();
    for secret in ["ada.secret".to_owned(), seed.to_string(), unsigned.to_string(), format!("{unsigned:x}")] {
        assert!(!everything.contains(&secret), "{secret} got out");
    }
    assert!(!log.contains("Aardvark") && !screen.transcript.contains("Aardvark"));
}

#[test]
fn a_second_tab_takes_over_and_a_dropped_connection_pauses() {
    let server = Server::start("()");
    let cookie = server.new_cookie();
    let mut first = Client::playing(&server, &cookie);
    let mut second = Client::player(&server, &cookie);
    first.kind("replaced");
    assert_eq!(first.close_code(), 1000);
    assert_eq!((second.next()["t"].take(), second.next()["phase"].take()), (json!("hello"), json!("paused")));

    let mut screen = Client::screen(&server);
    second.request("resume");
    screen.until(|message| message["full"] == true);
    drop(second);
    screen.until(|message| message["none"] == true);
}

#[test]
fn the_projector_stops_showing_a_leader_who_is_hidden_even_under_a_new_cookie() {
    let server = Server::start(NO_LINES_NEEDED);
    let cookie = Client::cookie_with_a_game(&server);
    server.register(&cookie, "Rude", "rude@example.org");
    let mut screen = Client::screen(&server);
    let _client = Client::playing(&server, &cookie);
    screen.until(|message| message["nickname"] == "Rude");
    server.organise(&["hide", "rude@example.org"]);
    screen.until(|message| message["none"] == true);

    server.post("/api/withdraw", &[("cookie", &cookie)], &json!({}));
    let again = Client::cookie_with_a_game(&server);
    server.register(&again, "Ruder", "Rude@example.org");
    let mut hidden = Client::playing(&server, &again);
    hidden.act("h");
    let polite = Client::cookie_with_a_game(&server);
    server.register(&polite, "Polite", "polite@example.org");
    let _polite = Client::playing(&server, &polite);
    let mut screen = Client::screen(&server);
    screen.until(|message| message["nickname"] == "Polite");
    assert!(!screen.transcript.contains("Ruder"));
}

#[test]
fn after_closing_there_are_no_games_and_ten_minutes_to_register() {
    for (minutes_ago, status) in [(1, 200), (11, 403)] {
        let closes = Timestamp::now() - SignedDuration::from_mins(minutes_ago);
        let server = Server::start(&format!(r#"(closes: "{closes}", entry: (min_lines: 0))"#));
        let cookie = server.new_cookie();
        let mut client = Client::player(&server, &cookie);
        assert_eq!(client.next()["registration_open"], status == 200);
        client.request("start");
        assert_eq!(client.next()["why"], "closed");
        assert_eq!(server.register(&cookie, "Ada", "ada@example.org").status(), status);
    }
}

#[test]
fn both_sockets_answer_a_ping() {
    let server = Server::start("()");
    for mut client in [Client::player(&server, &server.new_cookie()), Client::screen(&server)] {
        client.request("ping");
        assert_eq!(client.kind("pong"), json!({"t": "pong"}));
    }
}

#[cfg(unix)]
#[test]
fn a_stall_of_the_server_costs_no_game_time_and_ends_in_a_countdown() {
    let server = Server::start("(game_seconds: 4)");
    let mut client = Client::playing(&server, &server.new_cookie());
    server.signal("STOP");
    std::thread::sleep(std::time::Duration::from_secs(5));
    server.signal("CONT");
    assert_eq!(client.kind("phase")["phase"], "countdown");
    assert!(client.kind("g")["ms"].as_u64() > Some(0));
}

#[test]
fn bench_plays_and_reports() {
    let output =
        Command::new(PROGRAM).args(["bench", "--players", "5", "--seconds", "2", "--json"]).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!((&report["players"], &report["errors"]), (&json!(5), &json!(0)), "{output:?}");
    assert!(["p99_ms", "bytes_per_player_s", "refused"].iter().all(|field| report[field].is_number()));
    assert_eq!(report["peak_mb"].is_number(), cfg!(target_os = "linux"));
}
