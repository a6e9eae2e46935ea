//! A real server on loopback, set up so that a contest is easy to win.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use rusqlite::Connection;
use tempfile::TempDir;

use crate::QUESTION;
use crate::link::Link;
use crate::proxy::Proxy;
use crate::wait::until;

pub const TITLE: &str = "Test <em>Cup</em>";

pub struct Server {
    /// Browsers reach the server through this.
    pub link: Arc<Link>,
    origin: String,
    _proxy: Option<Proxy>,
    process: Child,
    address: String,
    data: TempDir,
}

impl Server {
    /// Every time limit is far beyond a test's length, and any game makes an entry.
    pub fn start() -> Self {
        Self::with("game_seconds: 1800, entry: (min_lines: 0),", "")
    }

    /// Adds `fields` to the settings, and `limits` to their `limits`.
    pub fn with(fields: &str, limits: &str) -> Self {
        Self::asking(QUESTION, fields, limits)
    }

    pub fn asking(question: &str, fields: &str, limits: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        // Chromium's driver maps this name to loopback. The server would treat `127.0.0.1` as its own machine.
        let host = if Proxy::is_wanted() { "https://contest.test" } else { "http://127.0.0.1" };
        let origin = format!("{host}:{}", listener.local_addr().unwrap().port());
        let public_url =
            if Proxy::is_wanted() { format!(r#"public_url: "{origin}","#) } else { String::new() };
        let title = if fields.contains("title:") { String::new() } else { format!(r#"title: "{TITLE}","#) };
        let pause = if limits.contains("pause_seconds:") { "" } else { "pause_seconds: 600," };
        let data = TempDir::new().unwrap();
        let pack = format!("question,right,wrong,wrong\n{question},This one,Not this,Nor this\n");
        fs::write(data.path().join("pack.csv"), pack).unwrap();
        let settings = format!(
            r#"(
                {title} {public_url} {fields}
                quiz: (min_rows: 1, answer_seconds: 90, bonus: 50000, pack: "pack.csv"),
                limits: ({limits} {pause} connections: 100, lag_ms: 10000),
            )"#
        );
        fs::write(data.path().join("contest.ron"), settings).unwrap();
        let (process, address) = launch(data.path(), "127.0.0.1:0").expect("the server starts");
        let proxy = Proxy::is_wanted().then(|| Proxy::before(address.parse().unwrap()));
        let link =
            Link::between(listener, proxy.as_ref().map_or(address.parse().unwrap(), |proxy| proxy.address));
        Self { link, origin, _proxy: proxy, process, address, data }
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.origin)
    }

    pub fn database(&self) -> Connection {
        Connection::open(self.data.path().join("contest.db")).unwrap()
    }

    /// Ranks players of these names, the first highest, above any score that a test makes.
    pub fn add_players(&self, nicknames: impl IntoIterator<Item = String>) {
        let mut db = self.database();
        let batch = db.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate).unwrap();
        for (id, nickname) in (1_000..).zip(nicknames) {
            let score = 200_000 - id;
            let rows = format!(
                "INSERT INTO players (id, cookie_hash, ticket, games, best_game, best_score, best_finished_at)
                     VALUES ({id}, randomblob(16), {id}, 1, {id}, {score}, 0);
                 INSERT INTO games (id, player, seed, length, started_at, finished_at, time, score)
                     VALUES ({id}, {id}, 0, 0, 0, 0, 180000000, {score});
                 INSERT INTO registrations (player, nickname, email, email_key, consent, registered_at, entered_at)
                     VALUES ({id}, '{nickname}', '', '', '', 0, 60000000);"
            );
            batch.execute_batch(&rows).unwrap();
        }
        batch.commit().unwrap();
    }

    /// Drops a translation into the folder, and restarts.
    pub fn add_language(&mut self, code: &str, text: &str) {
        let folder = self.data.path().join("lang");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(format!("{code}.ftl")), text).unwrap();
        self.kill();
        self.restart();
    }

    /// Returns what the command printed.
    pub fn organise(&self, arguments: &[&str]) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_downstack-server"));
        let output = command.args(arguments).arg("--data").arg(self.data.path()).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Lets a test kill the server when its game is known to be on disk, and not after a guessed delay.
    pub fn saved_score(&self) -> u64 {
        let latest = "SELECT score FROM games ORDER BY id DESC LIMIT 1";
        self.database().query_row(latest, [], |row| row.get::<_, u32>(0)).map_or(0, u64::from)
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
