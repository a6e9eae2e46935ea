//! Each limit refuses clearly, and only the one who passed it.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Instant;

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::client::{Client, PATIENCE, eventually};
use crate::server::Server;

#[test]
fn a_bad_message_is_refused() {
    let server = Server::start("()");
    let mut client = Client::player(&server, &server.new_cookie());
    client.send(r#"{"t":"score","score":1000000}"#);
    assert_eq!(client.kind("refused")["message"], "That message was not understood.");
    client.send(&"l".repeat(257));
    assert_eq!(client.kind("refused")["message"], "A message may have 256 bytes.");
    assert_eq!(client.close_code(), 1009);

    let mut client = Client::player(&server, &server.new_cookie());
    client.socket.send(Message::binary(vec![0])).unwrap();
    assert_eq!(client.close_code(), 1003);
}

#[test]
fn actions_over_the_rate_are_answered_but_not_played_and_a_pause_still_works() {
    let server = Server::start("(limits: (actions_per_second: 1))");
    let mut client = Client::playing(&server, &server.new_cookie());
    (0..40).for_each(|_| client.send("h"));
    client.request("pause");
    // Played, forty drops would have ended the game.
    client.phase("paused");
    assert!(client.transcript.contains("Too fast") && client.transcript.contains(r#""n":40"#));
}

#[test]
fn past_the_game_limit_new_games_wait_and_running_ones_go_on() {
    let server = Server::start("(limits: (games: 1, lag_ms: 60000))");
    let mut running = Client::playing(&server, &server.new_cookie());
    let mut waiting = Client::player(&server, &server.new_cookie());
    waiting.request("start");
    let refusal = waiting.kind("refused");
    assert!(refusal["why"] == "busy" && refusal["retry_ms"].is_number());
    running.act("h");
    running.request("quit");
    assert_eq!(running.phase("over")["reason"], "quit");
    waiting.phase("countdown");
}

#[test]
fn a_silent_client_is_dropped_and_its_connection_goes_to_another() {
    let server = Server::start("(limits: (connections: 1))");
    let mut silent = Client::player(&server, &server.new_cookie());
    silent.kind("hello");
    let mut refused = Client::screen(&server);
    assert_eq!(refused.next()["why"], "limit");
    assert_eq!(refused.close_code(), 1013);
    eventually("there is room", || Client::screen(&server).next()["t"] == "hello");
}

#[test]
fn half_a_request_delays_nobody_and_is_cut_off() {
    let server = Server::start("()");
    let mut slow = TcpStream::connect(&server.address).unwrap();
    slow.write_all(b"GET / HTT").unwrap();
    assert_eq!(server.get("/healthz").status(), 200);
    slow.set_read_timeout(Some(PATIENCE)).unwrap();
    slow.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn a_hoard_of_unfinished_requests_makes_way_for_a_newcomer() {
    // These settings allow 256 connections that are not sockets.
    let server = Server::start("(limits: (connections: 10))");
    let hoard: Vec<_> = (0..400).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    hoard.iter().for_each(|mut stream| _ = stream.write_all(b"GET / HTT"));
    Client::playing(&server, &server.new_cookie());
}

#[test]
fn a_socket_that_only_answers_pings_makes_way_and_one_with_a_game_does_not() {
    let server = Server::start("(limits: (connections: 2))");
    let mut playing = Client::playing(&server, &server.new_cookie());
    let mut idle = Client::player(&server, &server.new_cookie());
    idle.kind("hello");
    let evicted = std::thread::spawn(move || idle.close_code());
    eventually("there is room", || {
        playing.act("l");
        Client::screen(&server).next()["t"] == "hello"
    });
    assert_eq!(evicted.join().unwrap(), 1013);
    playing.act("r");
}

#[test]
fn a_bad_form_gets_a_sentence() {
    let server = Server::start("(limits: (name_length: 5))");
    let cookie = server.new_cookie();
    let without_consent = json!({"nickname": "Ada", "email": "ada@example.org"});
    for (response, status) in [
        (server.register(&cookie, "Augusta", "ada@example.org"), 422),
        (server.register(&cookie, &"A".repeat(5_000), "ada@example.org"), 413),
        (server.register("downstack=x", "Ada", "ada@example.org"), 401),
        (server.post("/api/register", &[("cookie", &cookie)], &without_consent), 422),
    ] {
        assert_eq!(response.status(), status);
        assert!(response.body().starts_with(r#"{"error":""#), "{response:?}");
    }
}

#[test]
fn a_flood_closes_its_own_socket_and_no_other() {
    let server = Server::start("()");
    let mut bystander = Client::playing(&server, &server.new_cookie());
    let mut flooder = Client::player(&server, &server.new_cookie());
    // Writing fails once the server has hung up.
    let _ = (0..5_000).try_for_each(|_| flooder.socket.send(Message::text("l")).ok());
    let start = Instant::now();
    while !matches!(flooder.socket.read(), Ok(Message::Close(_)) | Err(_)) {
        assert!(start.elapsed() < PATIENCE, "the socket stayed open");
    }
    assert!(bystander.act("h").iter().any(|update| update["s"].is_number()));
}
