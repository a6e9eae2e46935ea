//! A real server on loopback, set up so that a contest is easy to win.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use rusqlite::Connection;
use tempfile::TempDir;

use crate::QUESTION;
use crate::wait::until;

pub const TITLE: &str = "Test <em>Cup</em>";

pub struct Server {
    process: Child,
    address: String,
    data: TempDir,
}

impl Server {
    /// Every time limit is far beyond a test's length.
    pub fn start() -> Self {
        Self::with("game_seconds: 1800,", "")
    }

    /// Adds `fields` to the settings, and `limits` to their `limits`.
    pub fn with(fields: &str, limits: &str) -> Self {
        let data = TempDir::new().unwrap();
        let pack = format!("question,right,wrong,wrong\n{QUESTION},This one,Not this,Nor this\n");
        fs::write(data.path().join("pack.csv"), pack).unwrap();
        let settings = format!(
            r#"(
                title: "{TITLE}",
                {fields}
                quiz: (min_rows: 1, answer_seconds: 90, bonus: 50000, pack: "pack.csv"),
                limits: ({limits} connections: 100, pause_seconds: 600, lag_ms: 10000),
            )"#
        );
        fs::write(data.path().join("contest.ron"), settings).unwrap();
        let (process, address) = launch(data.path(), "127.0.0.1:0").expect("the server starts");
        Self { process, address, data }
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    /// Lets a test kill the server when its game is known to be on disk, and not after a guessed delay.
    pub fn saved_score(&self) -> u64 {
        let db = Connection::open(self.data.path().join("contest.db")).unwrap();
        let latest = "SELECT score FROM games ORDER BY id DESC LIMIT 1";
        db.query_row(latest, [], |row| row.get::<_, u32>(0)).map_or(0, u64::from)
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }

    pub fn restart(&mut self) {
        until("the port to be free again", || {
            launch(self.data.path(), &self.address).map(|(process, _)| self.process = process).is_some()
        });
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn launch(data: &Path, listen: &str) -> Option<(Child, String)> {
    let mut process = Command::new(env!("CARGO_BIN_EXE_downstack-server"))
        .args(["--listen", listen, "--data"])
        .arg(data)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    let Some((_, rest)) = line.split_once("http://") else {
        let _ = process.kill();
        let _ = process.wait();
        return None;
    };
    let address: String = rest.chars().take_while(|c| c.is_ascii_digit() || ".:".contains(*c)).collect();
    Some((process, address.trim_end_matches(['.', ':']).to_owned()))
}
