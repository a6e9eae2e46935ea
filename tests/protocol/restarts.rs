//! What is left after the process is killed.

use std::fs;

use serde_json::json;

use crate::client::{Client, eventually};
use crate::server::{NO_LINES_NEEDED, Server};

fn drop_a_piece_and_wait_for_the_save(server: &Server, client: &mut Client) -> serde_json::Value {
    let update = client.act("h").pop().unwrap();
    let pieces =
        || server.database().query_row("SELECT max(pieces) FROM games", [], |row| row.get::<_, u32>(0));
    eventually("the piece is saved", || pieces().unwrap() > 0);
    update
}

#[test]
fn a_running_game_resumes_paused() {
    let mut server = Server::start("()");
    let cookie = server.new_cookie();
    let mut client = Client::playing(&server, &cookie);
    let before = drop_a_piece_and_wait_for_the_save(&server, &mut client);
    server.kill_and_restart();

    let mut client = Client::player(&server, &cookie);
    client.phase("paused");
    client.request("resume");
    let after = client.kind("g");
    assert_eq!([&after["r"], &after["q"], &after["s"]], [&before["r"], &before["q"], &before["s"]]);
    client.request("quit");
    assert_eq!(client.phase("over")["me"]["best"], before["s"]);
}

#[test]
fn a_score_and_a_registration_survive_from_the_moment_they_are_confirmed() {
    let mut server = Server::start(NO_LINES_NEEDED);
    let cookie = server.new_cookie();
    let mut client = Client::playing(&server, &cookie);
    client.act("h");
    client.request("quit");
    let score = client.phase("over")["score"].take();
    server.kill_and_restart();
    assert_eq!(server.register(&cookie, "Ada", "ada@example.org").status(), 200);
    server.kill_and_restart();
    assert_eq!(server.standings(), json!([{"rank": 1, "nickname": "Ada", "score": score}]));
}

#[test]
fn a_game_that_was_down_at_closing_ends_with_its_score() {
    let mut server = Server::start("()");
    let cookie = server.new_cookie();
    let mut client = Client::playing(&server, &cookie);
    let score = drop_a_piece_and_wait_for_the_save(&server, &mut client)["s"].take();
    fs::write(server.data.path().join("contest.ron"), r#"(closes: "2020-01-01T00:00:00Z")"#).unwrap();
    server.kill_and_restart();
    eventually("the score counts", || Client::player(&server, &cookie).next()["me"]["best"] == score);
}

#[test]
fn a_game_that_cannot_be_saved_ends_alone() {
    let server = Server::start("()");
    let mut unlucky = Client::playing(&server, &server.new_cookie());
    let mut other = Client::playing(&server, &server.new_cookie());
    let fail = "CREATE TRIGGER fail BEFORE INSERT ON actions WHEN new.game = 1 BEGIN SELECT raise(FAIL, 'broken'); END";
    server.database().execute(fail, []).unwrap();
    unlucky.act("h");
    let score = other.act("h").pop().unwrap()["s"].take();
    assert_eq!(unlucky.phase("over")["reason"], "fault");
    other.request("quit");
    assert_eq!(other.phase("over")["me"]["best"], score);
}

#[cfg(unix)]
#[test]
fn a_polite_stop_saves_even_the_last_action() {
    let mut server = Server::start("()");
    let mut client = Client::playing(&server, &server.new_cookie());
    client.act("h");
    server.terminate();
    assert_eq!(server.database().query_row("SELECT pieces FROM games", [], |row| row.get(0)), Ok(1));
}
