//! `host` and `join --bot`, as real processes on loopback.

use std::io::{BufRead, BufReader, Read};
use std::net::TcpListener;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

/// Two rows to dig, which any bot does in a few seconds.
const SHORT_RACE: &str = r#"(name: "Short", goal: Dig(2))"#;

struct Running(Child);

impl Running {
    fn start(home: &Path, arguments: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_downstack"));
        command.args(arguments.split_whitespace()).current_dir(home).env("DOWNSTACK_HOME", home);
        Self(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    /// Returns its address.
    fn host(home: &Path, arguments: &str) -> (Self, String) {
        let (mut host, mut line) =
            (Self::start(home, &format!("host --listen 127.0.0.1:0 {arguments}")), String::new());
        BufReader::new(host.0.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address =
            line.split([' ', ',']).nth(2).filter(|word| word.starts_with("127.")).expect(&line).into();
        (host, address)
    }

    /// Its status, its output and its errors.
    fn finish(mut self) -> (Option<i32>, String, String) {
        let (mut output, mut errors) = (String::new(), String::new());
        self.0.stdout.take().unwrap().read_to_string(&mut output).unwrap();
        self.0.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        (self.0.wait().unwrap().code(), output, errors)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn every_end_prints_the_same_result_and_the_replay_agrees() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("short.ron"), SHORT_RACE).unwrap();
    let (host, address) = Running::host(home.path(), "--players 2 --mode short.ron --replays kept --json");
    let join = |arguments| Running::start(home.path(), &format!("join {address} --json {arguments}"));
    let ends = [join("--bot 10 --name \"Quick\""), join("--bot 1"), host].map(Running::finish);

    let expected = json!({"winner": "\"Quick\"", "rounds": [{"placings": ["\"Quick\"", "Bot 1"]}]});
    for (status, output, errors) in ends {
        assert_eq!((status, output), (Some(0), format!("{expected}\n")), "{errors}");
    }
    let verified = Running::start(home.path(), "replay verify kept/round-001.replay").finish().1;
    assert_eq!(
        serde_json::from_str::<Value>(&verified).unwrap()["placings"],
        expected["rounds"][0]["placings"]
    );
}

#[test]
fn a_wrong_call_or_address_says_what_to_do() {
    let (home, taken) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for (arguments, status, words) in [
        (format!("host --listen {} --players 2", taken.local_addr().unwrap()), 1, "choose another address"),
        ("host --listen 7447 --players 2".into(), 2, "0.0.0.0:7447"),
        ("host --listen 127.0.0.1:0 --players 9".into(), 2, "2..=8"),
        ("host --listen 127.0.0.1:0 --players 2 --mode zen".into(), 2, "cannot be raced"),
        ("join 127.0.0.1/ABC --bot 1".into(), 2, "ends in a code"),
        ("join 127.0.0.1:1 --bot 11".into(), 2, "from 1 to 10"),
        (format!("join {closed} --bot 1"), 1, "No room answers there: connection refused"),
    ] {
        let (code, output, errors) = Running::start(home.path(), &arguments).finish();
        assert!(code == Some(status) && output.is_empty() && errors.contains(words), "{arguments}: {errors}");
    }
}
