//! The server under test: this program again, in a process of its own.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use anyhow::Context;
use tempfile::TempDir;

use crate::config::{self, Config};

pub struct ChildServer {
    pub address: SocketAddr,
    process: KilledOnDrop,
    _data: Option<TempDir>,
}

struct KilledOnDrop(Child);

impl ChildServer {
    pub fn contest(players: u32) -> anyhow::Result<Self> {
        let data = tempfile::tempdir()?;
        // Only lag should turn a player away. These players seldom clear three rows, so two earn a question.
        let room = Config::default().limits.connections.max(2 * players as usize).min(100_000);
        let settings = format!("(quiz: (min_rows: 2), limits: (games: {room}, connections: {room}))");
        fs::write(data.path().join(config::FILE_NAME), settings)?;
        let server = Self::start(&["--data".as_ref(), data.path().as_ref()])?;
        Ok(Self { _data: Some(data), ..server })
    }

    pub fn rooms(rooms: u32) -> anyhow::Result<Self> {
        Self::start(&["rooms", "--max-rooms", &rooms.to_string()].map(OsStr::new))
    }

    fn start(arguments: &[&OsStr]) -> anyhow::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.args(["--listen", "127.0.0.1:0"]).args(arguments);
        let mut process = KilledOnDrop(command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn()?);
        let mut first_line = String::new();
        BufReader::new(process.0.stdout.take().context("no pipe")?).read_line(&mut first_line)?;
        let (_, address) = first_line.split_once("://").context("the temporary server did not start")?;
        Ok(Self { address: address.trim().parse()?, process, _data: None })
    }

    pub fn id(&self) -> u32 {
        self.process.0.id()
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.process.0.try_wait(), Ok(None))
    }

    /// The most memory that has been resident, on systems that tell.
    pub fn peak_megabytes(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id())).ok()?;
        let field = |name| status.lines().find_map(|line| line.strip_prefix(name));
        // Some sandboxes keep no peak. Memory hardly shrinks in a run, so the last figure is close to it.
        let kibibytes: f64 = field("VmHWM:").or(field("VmRSS:"))?.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes * 1024.0 / 1e6)
    }
}

impl Drop for KilledOnDrop {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
