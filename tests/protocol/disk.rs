//! A disk that fills, for which a limit on the size of the server's files stands in.

use rlimit::{INFINITY, Resource};
use serde_json::json;

use crate::client::{Client, eventually};
use crate::server::{NO_LINES_NEEDED, Server};

fn limit_files(server: &Server, bytes: u64) {
    rlimit::prlimit(server.id().cast_signed(), Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap();
}

#[test]
fn a_score_that_the_disk_refuses_is_kept_and_saved_when_there_is_space() {
    let server = Server::start(NO_LINES_NEEDED);
    let cookie = Client::cookie_with_a_game(&server);
    server.register(&cookie, "Ada", "ada@example.org");
    let mut client = Client::playing(&server, &cookie);
    client.act("h");
    // Its standard error is such a file too.
    limit_files(&server, 0);
    eventually("it reports ill health", || server.get("/healthz").status() == 503);
    client.act("h");
    client.request("quit");
    let over = client.phase("over");
    assert_eq!(
        [&over["reason"], &over["me"]["best"], &over["me"]["last"]["saved"]],
        [&json!("quit"), &json!(0), &json!(false)]
    );
    assert_eq!(server.register(&server.new_cookie(), "Sam", "sam@example.org").status(), 503);
    let refusal = server.try_to_organise(&["draw", "--now"]);
    assert!(
        !refusal.status.success() && String::from_utf8_lossy(&refusal.stderr).contains("free some space")
    );

    limit_files(&server, INFINITY);
    eventually("it is well again", || server.get("/healthz").status() == 200);
    eventually("the score is ranked", || server.standings()[0]["score"] == over["score"]);
    assert_eq!(server.me(&cookie)["last"]["saved"], true);
    server.organise(&["draw"]);
    // This fails unless the saved actions give the score.
    server.organise(&["replay", "2", "--out", server.data.path().join("game.replay").to_str().unwrap()]);
}

#[test]
fn a_polite_stop_waits_for_space() {
    let mut server = Server::start("()");
    let mut client = Client::playing(&server, &server.new_cookie());
    limit_files(&server, 0);
    client.act("h");
    let score = client.quit();
    server.signal("TERM");
    eventually("it has stopped listening", || std::net::TcpStream::connect(&server.address).is_err());
    limit_files(&server, INFINITY);
    assert!(server.wait().success());
    let saved = server.database().query_row("SELECT best_score FROM players", [], |row| row.get::<_, u32>(0));
    assert_eq!(saved.unwrap(), score);
}
