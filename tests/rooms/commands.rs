//! `rooms` and `rooms-bench` on the command line.

use std::io::BufRead;
use std::process::Command;

use serde_json::Value;

use crate::member::Member;
use crate::server::{PROGRAM, Server};

#[test]
fn it_says_what_to_type_and_leaves_no_files() {
    let mut server = Server::run(Command::new(PROGRAM).args(["--listen", "127.0.0.1:0", "rooms"]));
    let advice = (&mut server.output).lines().next().unwrap().unwrap();
    assert!(advice.contains("Online > Join by address"), "{advice}");
    Member::join(&advice.rsplit(' ').next().unwrap().parse().unwrap());
    assert_eq!(server.folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_wrong_call_says_what_to_do() {
    let server = Server::start();
    for (arguments, status, words) in [
        (&*format!("rooms --listen {}", server.address), 1, "choose another address with --listen"),
        ("rooms --listen everywhere", 2, "0.0.0.0:7447"),
        ("rooms --listen 127.0.0.1:0 --max-rooms 0", 2, "--max-rooms"),
        ("rooms-bench --players 9", 2, "2..=8"),
        ("--listen 127.0.0.1:0 rooms-bench", 2, "--listen is for the server"),
    ] {
        let output = Command::new(PROGRAM).args(arguments.split(' ')).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
    }
}

#[cfg(unix)]
#[test]
fn few_open_files_mean_fewer_people() {
    let script = r#"ulimit -n 432; exec "$0" rooms --listen 127.0.0.1:0 2>errors"#;
    let mut server = Server::run(Command::new("sh").args(["-c", script, PROGRAM]));
    let limits = (&mut server.output).lines().map(Result::unwrap).find(|line| line.starts_with("Limits"));
    assert!(limits.unwrap().contains("people 300"));
    let warning = std::fs::read_to_string(server.folder.path().join("errors")).unwrap();
    assert!(warning.contains("allows 300 connections, not 16000"), "{warning}");
}

#[test]
fn the_benchmark_plays_in_every_room() {
    let arguments = "rooms-bench --rooms 3 --players 3 --seconds 2 --json".split(' ');
    let output = Command::new(PROGRAM).args(arguments).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    let figure = |name| report[name].as_f64().unwrap();
    assert_eq!(["rooms_playing", "dismissals", "errors"].map(figure), [3.0, 0.0, 0.0], "{report}");
    assert!(figure("pieces_per_player_s") > 0.0, "{report}");
    assert!(figure("wire_bytes_per_board_s") > figure("payload_bytes_per_board_s"), "{report}");
}
