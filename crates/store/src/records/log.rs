//! The file of finished games. It is only ever appended to, so no failure can reach an earlier record.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use downstack_theme::ron_file::{self, FileError};

use super::line::{self, Unread};
use super::{Record, Records};
use crate::disk;

/// Room for about half a million games.
const MAX_BYTES: u64 = 256 << 20;

/// The log, and the games that have yet to reach it.
pub struct Log {
    path: PathBuf,
    unsaved: VecDeque<Record>,
}

impl Log {
    pub fn new(path: PathBuf) -> Self {
        Self { path, unsaved: VecDeque::new() }
    }

    /// Every game that can be read. `problems` is told of any that cannot.
    pub fn load(&self, problems: &mut Vec<String>) -> Records {
        let file = self.path.display();
        let bytes = match self.read() {
            Ok(bytes) => bytes,
            Err(error) => {
                if !disk::is_missing(&error) {
                    problems.push(format!("{error}. Earlier records are not shown, and the file is kept."));
                }
                return Records::default();
            }
        };
        if bytes.is_empty() {
            problems.push(format!("{file} is empty, so there are no earlier records to show."));
        }

        let text = ron_file::decode(&bytes);
        let mut damage = Damage::default();
        let mut has_newer = false;
        let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        let read = |(number, text)| {
            let note = |unread| match unread {
                Unread::Damaged => damage.note(number, text),
                Unread::Newer => has_newer = true,
            };
            line::read(text).map_err(note).ok()
        };
        let records = lines.filter_map(read).collect();

        if has_newer {
            problems.push(format!(
                "{file} has games from a newer version of Downstack. They are kept, but not shown."
            ));
        }
        problems.extend(self.keep_copy(&bytes, damage));
        records
    }

    fn read(&self) -> Result<Vec<u8>, FileError> {
        // Waiting out an append by another copy of the game keeps half a line from passing for damage.
        if self.path.is_file()
            && let Ok(file) = File::open(&self.path)
        {
            disk::lock(&file);
        }
        disk::read(&self.path, MAX_BYTES)
    }

    /// Damage stays in the log for good. The copy also marks it as reported, so the player is told only once.
    fn keep_copy(&self, bytes: &[u8], damage: Damage) -> Option<String> {
        let first = damage.first_line?;
        let copy = disk::copy_path(&self.path, damage.checksum.finalize());
        if copy.is_file() {
            return None;
        }
        let lines = match damage.lines {
            1 => format!("line {first} is damaged and was skipped"),
            count => format!("{count} lines from line {first} on are damaged and were skipped"),
        };
        let kept = match disk::replace(&copy, bytes) {
            Ok(()) => format!("a copy is kept as {}", copy.file_name().unwrap_or_default().display()),
            Err(_) => "the file is kept".into(),
        };
        Some(format!("{}: {lines}. Any other games were read, and {kept}.", self.path.display()))
    }

    /// Adds to what the next [`save`](Self::save) writes.
    pub fn note(&mut self, record: Record) {
        self.unsaved.push_back(record);
    }

    /// Appends the unsaved games. Any that fail wait for the next call.
    pub fn save(&mut self) -> Result<(), String> {
        while let Some(record) = self.unsaved.front() {
            self.append(&line::write(record)).map_err(|cause| {
                let file = self.path.display();
                format!(
                    "This game could not be saved to {file}: {cause}. It will be tried again until you quit."
                )
            })?;
            self.unsaved.pop_front();
        }
        Ok(())
    }

    fn append(&self, line: &str) -> io::Result<()> {
        disk::create_folder_of(&self.path)?;
        let mut file = File::options().read(true).append(true).create(true).open(&self.path)?;
        let is_alone = disk::lock(&file);
        let length = file.metadata()?.len();

        // A line that was cut short must not swallow this one.
        let mut last = [b'\n'];
        if length > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        let gap = if last == [b'\n'] { "" } else { "\n" };

        let written = file.write_all(format!("{gap}{line}\n").as_bytes()).and_then(|()| file.sync_data());
        if written.is_err() && is_alone {
            // Takes back what part was written. If that fails too, the checksum gives it away.
            let _ = file.set_len(length);
        }
        written
    }
}

/// The lines that failed their checksum.
#[derive(Default)]
struct Damage {
    first_line: Option<usize>,
    lines: usize,
    checksum: crc32fast::Hasher,
}

impl Damage {
    fn note(&mut self, number: usize, line: &str) {
        self.first_line.get_or_insert(number);
        self.lines += 1;
        self.checksum.update(line.as_bytes());
    }
}
