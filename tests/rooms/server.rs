//! A server of the test's own, which goes when the test does.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, ChildStdout, Command, Stdio};

use downstack_net::Address;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_downstack-server");

pub struct Server {
    pub address: SocketAddr,
    /// Where it was started.
    pub folder: TempDir,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only the tests that stop it read this"))]
    pub process: KilledOnDrop,
    /// What follows its first line.
    pub output: BufReader<ChildStdout>,
}

pub struct KilledOnDrop(pub Child);

impl Server {
    pub fn start() -> Self {
        Self::with_rooms(20)
    }

    pub fn with_rooms(most: u32) -> Self {
        Self::run(Command::new(PROGRAM).args([
            "rooms",
            "--listen",
            "127.0.0.1:0",
            "--max-rooms",
            &most.to_string(),
        ]))
    }

    pub fn run(command: &mut Command) -> Self {
        let folder = TempDir::new().unwrap();
        let mut process = KilledOnDrop(command.current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap());
        let (mut output, mut line) = (BufReader::new(process.0.stdout.take().unwrap()), String::new());
        output.read_line(&mut line).unwrap();
        let address = line.strip_prefix("Listening on ws://").expect(&line).trim().parse().unwrap();
        Self { address, folder, process, output }
    }

    /// What the game makes of the server's address, typed with no code.
    pub fn new_room(&self) -> Address {
        Address::from(self.address).with_code()
    }
}

impl Drop for KilledOnDrop {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
