//! A running bot program. Threads work its pipes, so that nothing it does can block the caller past a deadline.

use std::io::{self, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::family::Family;
use super::listen::{Heard, Listener};
use super::message::{FromBot, ToBot};

/// How long a program has to leave once it has been told to quit, or has closed its output.
const GRACE: Duration = Duration::from_millis(250);
/// Messages waiting in each direction, beyond those in the pipe.
const BACKLOG: usize = 32;

/// Errors say what the program did wrong, to follow its name.
pub(super) struct Process {
    child: Child,
    outbox: SyncSender<ToBot>,
    inbox: Receiver<Heard>,
    listener: Listener,
    log_reader: JoinHandle<()>,
    family: Family,
    is_suspended: bool,
}

impl Process {
    pub fn spawn(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (family, mut child) = Family::spawn(&mut command)?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut input, output), errors) = pipes.expect("all three were piped above");

        let (outbox, unsent) = mpsc::sync_channel::<ToBot>(BACKLOG);
        let (reports, inbox) = mpsc::sync_channel(BACKLOG);
        let listener = Listener::new();
        let named = |name: &str| thread::Builder::new().name(name.into());
        named("bot input").spawn(move || {
            unsent
                .iter()
                .try_for_each(|message| input.write_all((serde_json::to_string(&message)? + "\n").as_bytes()))
        })?;
        let reader = listener.clone();
        let log_reader = named("bot log").spawn(move || reader.read_log(errors))?;
        let reader = listener.clone();
        named("bot output").spawn(move || reader.read_messages(output, &reports))?;
        Ok(Self { child, outbox, inbox, listener, log_reader, family, is_suspended: false })
    }

    /// Keeps the program from running until it is resumed or sent a message. Returns whether it could.
    pub fn suspend(&mut self) -> bool {
        self.is_suspended = self.family.suspend();
        self.is_suspended
    }

    pub fn resume(&mut self) {
        if std::mem::take(&mut self.is_suspended) {
            self.family.resume();
        }
    }

    pub fn send(&mut self, message: ToBot) -> Result<(), String> {
        self.resume();
        self.listener.renew_allowance();
        match self.outbox.try_send(message) {
            Ok(()) => Ok(()),
            Err(TrySendError::Full(_)) => Err("stopped reading its input".into()),
            Err(TrySendError::Disconnected(_)) => Err(self.gone("closed its input")),
        }
    }

    /// The next message; `None` once `limit` has passed `since`.
    pub fn receive(&mut self, since: Instant, limit: Duration) -> Result<Option<FromBot>, String> {
        let Some(left) = limit.checked_sub(since.elapsed()) else { return Ok(None) };
        match self.inbox.recv_timeout(left) {
            Ok(Heard::Message(message)) => Ok(Some(message)),
            Ok(Heard::Fault(fault)) => Err(fault),
            Ok(Heard::Closed) | Err(RecvTimeoutError::Disconnected) => Err(self.gone("closed its output")),
            Err(RecvTimeoutError::Timeout) => Ok(None),
        }
    }

    /// Says that the program has exited, if it has, and otherwise `instead`.
    pub fn gone(&mut self, instead: &str) -> String {
        let fault = self.await_exit().map_or(instead.into(), |status| format!("exited ({status})"));
        match self.listener.last_words() {
            words if words.is_empty() => fault,
            words => format!("{fault}; its last words were \"{words}\""),
        }
    }

    /// Also lets the last of its log arrive. The standard library has no wait with a time limit.
    fn await_exit(&mut self) -> Option<ExitStatus> {
        let since = Instant::now();
        loop {
            let status = self.child.try_wait().ok().flatten();
            if (status.is_some() && self.log_reader.is_finished()) || since.elapsed() > GRACE {
                return status;
            }
            thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.resume();
        if self.outbox.try_send(ToBot::Quit).is_ok() {
            self.await_exit();
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
