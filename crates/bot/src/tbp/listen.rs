//! Reading all that a bot program writes, within limits.

use std::io::{BufReader, ErrorKind, Read};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::lines::{self, Line};
use super::message::FromBot;

/// More than either in one second, with no message to the bot between, is a flood.
const MAX_LINES: usize = 10_000;
const MAX_MIB: usize = 8;
const LAST_WORDS: usize = 200;
/// Standard error is read at no more than this much for each pause, which bounds what it can cost.
const LOG_BYTES_A_READ: usize = 64 << 10;
const LOG_PAUSE: Duration = Duration::from_millis(10);

/// What a reading thread reports.
pub(super) enum Heard {
    Message(FromBot),
    /// What the bot did wrong, to follow its name.
    Fault(String),
    /// Standard output has ended.
    Closed,
}

/// Shared by the threads that read standard output and standard error.
#[derive(Clone)]
pub(super) struct Listener(Arc<Mutex<Notes>>);

struct Notes {
    since: Instant,
    lines: usize,
    bytes: usize,
    /// The last line that was no message, which often says why a program failed.
    last_words: String,
}

impl Listener {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(Notes {
            since: Instant::now(),
            lines: 0,
            bytes: 0,
            last_words: String::new(),
        })))
    }

    /// A bot that is asked a lot may answer a lot.
    pub fn renew_allowance(&self) {
        self.notes(Notes::renew);
    }

    pub fn last_words(&self) -> String {
        self.notes(|notes| notes.last_words.clone())
    }

    pub fn read_messages(&self, output: impl Read, reports: &SyncSender<Heard>) {
        let fault = self.each_line(output, |line| {
            let heard = match serde_json::from_slice(line) {
                Ok(FromBot::Unknown) => return true,
                Ok(message) => Heard::Message(message),
                Err(error) if has_type(line) => Heard::Fault(format!(
                    "sent a malformed message ({})",
                    printable(&error.to_string(), LAST_WORDS)
                )),
                Err(_) => {
                    self.remember(line);
                    return true;
                }
            };
            reports.send(heard).is_ok()
        });
        _ = reports.send(fault.map_or(Heard::Closed, Heard::Fault));
    }

    /// Drops all but the start of the last line. No amount is a fault: a flood fills the pipe and stalls its writer.
    pub fn read_log(&self, mut errors: impl Read) {
        let (mut buffer, mut line) = (vec![0; LOG_BYTES_A_READ], Vec::new());
        loop {
            let bytes = match errors.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => return,
                Ok(length) => &buffer[..length],
            };
            let words_end = bytes.trim_ascii_end().len();
            let line_break = bytes[..words_end].iter().rposition(|&byte| byte == b'\n');
            if line_break.is_some() {
                line.clear();
            }
            let last = bytes[line_break.map_or(0, |at| at + 1)..].iter().take_while(|&&byte| byte != b'\n');
            line.extend(last.take(LAST_WORDS * char::MAX.len_utf8() - line.len()));
            self.remember(&line);
            if bytes[words_end..].contains(&b'\n') {
                line.clear();
            }
            thread::sleep(LOG_PAUSE);
        }
    }

    /// Runs until the stream ends, `take` returns false, or a limit is broken, which it returns.
    fn each_line(&self, stream: impl Read, mut take: impl FnMut(&[u8]) -> bool) -> Option<String> {
        let (mut stream, mut line) = (BufReader::new(stream), Vec::new());
        loop {
            match lines::read(&mut stream, &mut line).ok()? {
                Line::End => return None,
                Line::TooLong => {
                    return Some(format!("flooded the game with a line of over {} MiB", lines::MAX_MIB));
                }
                Line::Whole if !self.notes(|notes| notes.allows(line.len())) => {
                    return Some(format!(
                        "flooded the game with over {MAX_LINES} lines or {MAX_MIB} MiB in a second"
                    ));
                }
                Line::Whole if !take(&line) => return None,
                Line::Whole => {}
            }
        }
    }

    fn remember(&self, line: &[u8]) {
        let words = printable(&String::from_utf8_lossy(line), LAST_WORDS);
        if !words.is_empty() {
            self.notes(|notes| notes.last_words = words);
        }
    }

    fn notes<T>(&self, job: impl FnOnce(&mut Notes) -> T) -> T {
        job(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Notes {
    fn renew(&mut self) {
        self.since = Instant::now();
        self.lines = 0;
        self.bytes = 0;
    }

    fn allows(&mut self, bytes: usize) -> bool {
        if self.since.elapsed() > Duration::from_secs(1) {
            self.renew();
        }
        self.lines += 1;
        self.bytes += bytes;
        self.lines <= MAX_LINES && self.bytes <= MAX_MIB << 20
    }
}

fn has_type(line: &[u8]) -> bool {
    serde_json::from_slice::<Value>(line).is_ok_and(|json| json["type"].is_string())
}

/// A program's text, made short and safe for a terminal.
pub(super) fn printable(text: &str, length: usize) -> String {
    text.trim().chars().filter(|character| !character.is_control()).take(length).collect()
}
