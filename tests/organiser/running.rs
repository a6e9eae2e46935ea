//! The commands beside a running server.

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::contest::Contest;
use crate::forgetting::traces_anywhere;

struct Server {
    process: Child,
    url: String,
    /// Held open so that the server can go on printing.
    output: BufReader<ChildStdout>,
}

impl Server {
    fn start(contest: &Contest) -> Self {
        // The sample's games cleared no lines.
        contest.write("contest.ron", "(entry: (min_lines: 0))");
        let mut process =
            contest.command(&["--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        // From here on, a failure stops the process too.
        let mut server = Self { process, url: String::new(), output };
        let mut line = String::new();
        server.output.read_line(&mut line).unwrap();
        let url = line.split_whitespace().find(|word| word.starts_with("http://127.0.0.1:"));
        server.url = url.expect("the first line has the address").to_owned();
        server
    }

    fn client() -> ureq::Agent {
        ureq::Agent::config_builder().proxy(None).build().into()
    }

    /// Registers as the sample's player of this number.
    fn register(&self, player: u32, nickname: &str, email: &str) {
        let page = Self::client().get(&self.url).call().unwrap();
        let (name, _) = page.headers()["set-cookie"].to_str().unwrap().split_once('=').unwrap();
        Self::client()
            .post(format!("{}/api/register", self.url))
            .header("cookie", format!("{name}={player:032x}"))
            .header("origin", &self.url)
            .send_json(json!({ "nickname": nickname, "email": email, "consent": true }))
            .unwrap();
    }

    #[track_caller]
    fn comes_to_be_led_by(&self, nickname: &str) {
        for _ in 0..1_200 {
            let mut answer = Self::client().get(format!("{}/api/leaderboard", self.url)).call().unwrap();
            if answer.body_mut().read_json::<Value>().unwrap()["standings"][0]["nickname"] == nickname {
                return;
            }
            thread::sleep(Duration::from_millis(50));
        }
        panic!("{nickname} never came to lead");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
fn the_leaderboard_follows_hide_and_forget() {
    let contest = Contest::played();
    let server = Server::start(&contest);
    server.register(6, "Newcomer", "Secret.Person@example.net");
    server.comes_to_be_led_by("Newcomer");

    contest.run(&["hide", "Newcomer"]);
    server.comes_to_be_led_by("Second Ada");
    contest.run(&["hide", "Newcomer", "--undo"]);
    server.comes_to_be_led_by("Newcomer");

    assert!(traces_anywhere(&contest, "secret.person") > 0);
    contest.run(&["forget", "secret.person@example.net"]);
    assert_eq!(traces_anywhere(&contest, "secret.person"), 0);
    server.comes_to_be_led_by("Second Ada");

    server.register(6, "Back again", "other@example.net");
    server.comes_to_be_led_by("Back again");
    drop(server);
    assert_eq!(traces_anywhere(&contest, "secret.person"), 0);
}

#[test]
fn export_draw_replay_and_backup_see_what_the_server_just_wrote() {
    let contest = Contest::played();
    let server = Server::start(&contest);
    server.register(6, "Newcomer", "new@example.net");
    assert_eq!(contest.column("nickname", &["draw"]), ["Newcomer"]);
    contest.run(&["replay", "7"]);
    contest.run(&["check"]);
    contest.run(&["backup", "copy.db"]);

    let restored = Contest::empty();
    restored.write("contest.db", contest.read("copy.db"));
    assert_eq!(restored.run(&["export"]), contest.run(&["export"]));
    Server::start(&restored).comes_to_be_led_by("Newcomer");
}

#[test]
fn a_folder_takes_one_server_at_a_time_and_is_free_after_a_kill() {
    let contest = Contest::empty();
    let first = Server::start(&contest);
    contest.fails(&["--listen", "127.0.0.1:0"], "another server is running");
    drop(first);
    Server::start(&contest);
}

#[cfg(unix)]
#[test]
fn files_with_addresses_are_for_their_owner_alone() {
    use std::os::unix::fs::PermissionsExt;

    let contest = Contest::empty();
    let _server = Server::start(&contest);
    contest.run(&["backup", "copy.db"]);
    contest.run(&["export", "--out", "ranking.csv"]);
    for file in ["contest.db", "contest.db-wal", "copy.db", "ranking.csv"] {
        assert_eq!(contest.path(file).metadata().unwrap().permissions().mode() & 0o077, 0, "{file}");
    }
}
