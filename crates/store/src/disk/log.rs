//! The file of finished games. It is only ever appended to, so no failure can reach an earlier record.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::PathBuf;

use downstack_profile::line::{self, Unread};
use downstack_profile::{Record, Records, RecordsBuilder};
use text_file::FileError;

use super::files;

/// The log, and the games that have yet to reach it.
pub struct Log {
    path: PathBuf,
    unsaved: VecDeque<Record>,
}

impl Log {
    pub fn new(path: PathBuf) -> Self {
        Self { path, unsaved: VecDeque::new() }
    }

    /// Every game that can be read, however many. `problems` is told of any that cannot.
    pub fn load(&self, problems: &mut Vec<String>) -> Records {
        let mut records = RecordsBuilder::default();
        if let Err(error) = self.read(&mut records, problems)
            && !files::is_missing(&error)
        {
            problems.push(format!("{error}. Earlier records may be missing, and the file is kept."));
        }
        records.finish()
    }

    fn read(&self, records: &mut RecordsBuilder, problems: &mut Vec<String>) -> Result<(), FileError> {
        let name = self.path.display();
        let unreadable = |cause| FileError::Unreadable { file: name.to_string(), cause };
        text_file::ordinary_size(&self.path)?;
        let file = File::open(&self.path).map_err(unreadable)?;
        // Waiting out an append by another copy of the game keeps half a line from passing for damage.
        files::lock_shared(&file);
        if file.metadata().map_err(unreadable)?.len() == 0 {
            problems.push(format!("{name} is empty, so there are no earlier records to show."));
        }

        let mut damage = Damage::default();
        let mut has_newer = false;
        let read_line = |number, text: &str| match line::read(text) {
            Ok(record) => records.add(record),
            Err(Unread::Damaged) if text.is_empty() => {}
            Err(Unread::Damaged) => damage.note(number, text),
            Err(Unread::Newer) => has_newer = true,
        };
        text_file::log::read_lines(&file, line::starts_in_utf8, read_line).map_err(unreadable)?;

        if has_newer {
            problems.push(format!(
                "{name} has games from a newer version of Downstack. They are kept, but not shown."
            ));
        }
        problems.extend(self.keep_copy(&file, damage));
        Ok(())
    }

    /// Damage stays in the log for good. The copy also marks it as reported, so the player is told only once.
    fn keep_copy(&self, mut file: &File, damage: Damage) -> Option<String> {
        let first = damage.first_line?;
        let copy = files::copy_path(&self.path, damage.checksum.finalize());
        if copy.is_file() {
            return None;
        }
        let lines = match damage.lines {
            1 => format!("line {first} is damaged and was skipped"),
            count => format!("{count} lines from line {first} on are damaged and were skipped"),
        };
        let kept = match file.rewind().and_then(|()| files::replace(&copy, file)) {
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
        files::create_folder_of(&self.path)?;
        let mut file = File::options().read(true).append(true).create(true).open(&self.path)?;
        let is_alone = files::lock(&file);
        let length = file.metadata()?.len();
        let bytes = text_file::log::addition(&file, length, line)?;
        let written = file.write_all(&bytes).and_then(|()| file.sync_data());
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
