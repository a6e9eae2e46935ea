//! A contest in a temporary folder, and the program run on it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rusqlite::Connection;
use tempfile::TempDir;

pub struct Contest(TempDir);

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/formats").join(name)
}

impl Contest {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A database as version 1 wrote it. Besides four ranked players it has a second cookie with Ada's
    /// address (game 5), a hidden player (6), one with no name (7) and a running game (9).
    pub fn played() -> Self {
        let contest = Self::empty();
        contest.write("contest.db", fs::read(sample("contest-v1.db")).unwrap());
        // Its date is in 2027, and a draw within minutes of that would wait for its player.
        contest.database().execute("UPDATE games SET finished_at = 0 WHERE id = 7", []).unwrap();
        contest
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn database(&self) -> Connection {
        Connection::open(self.path("contest.db")).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_downstack-server"));
        command.current_dir(self.0.path()).args(arguments).args(["--data", "."]);
        command
    }

    /// Standard output and standard error, of a call that must end with `status`.
    #[track_caller]
    pub fn ends_with(&self, status: i32, arguments: &[&str]) -> (String, String) {
        let output = self.command(arguments).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{arguments:?}: {err}");
        (out, err)
    }

    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        self.ends_with(0, arguments).0
    }

    #[track_caller]
    pub fn fails(&self, arguments: &[&str], words: &str) {
        let (_, message) = self.ends_with(1, arguments);
        assert!(message.contains(words), "wanted {words:?} in {message:?}");
    }

    /// One column of the CSV that a command prints.
    #[track_caller]
    pub fn column(&self, name: &str, arguments: &[&str]) -> Vec<String> {
        let text = self.run(arguments);
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let index = reader.headers().unwrap().iter().position(|header| header == name).unwrap();
        reader.records().map(|row| row.unwrap()[index].to_owned()).collect()
    }

    /// The ranking, as each player's best game.
    #[track_caller]
    pub fn ranking(&self) -> Vec<String> {
        self.column("best_game", &["export"])
    }
}
