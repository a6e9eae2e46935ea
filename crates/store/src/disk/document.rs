//! Small RON files that are read at start-up and rewritten whole.

use std::fs::File;
use std::io;
use std::mem;
use std::path::PathBuf;

use downstack_profile::document::{Change, Document};

use super::files;
use super::salvage::salvage;

/// A document's file, and the change that has yet to reach it.
pub struct DocumentFile<D> {
    path: PathBuf,
    unsaved: Option<Change<D>>,
    /// Remembered so that a dragged slider does not report a full disk at every step.
    last_problem: Option<String>,
}

/// What a look at the file found.
struct Found<D> {
    /// As much as could be read.
    value: Option<D>,
    problem: Option<String>,
    may_replace: bool,
}

impl<D: Document> DocumentFile<D> {
    /// Reads as much of the file as can be read into `value`, and tells `problems` if that is not all.
    pub fn open(path: PathBuf, value: &mut D, problems: &mut Vec<String>) -> Self {
        let mut file = Self { path, unsaved: None, last_problem: None };
        let found = file.read();
        // That changes cannot be saved bears repeating when the first is made.
        file.last_problem = found.problem.clone().filter(|_| found.may_replace);
        problems.extend(found.problem);
        *value = found.value.unwrap_or_default();
        file
    }

    /// Adds to what the next [`save`](Self::save) writes.
    pub fn note(&mut self, change: Change<D>) {
        match &mut self.unsaved {
            Some(unsaved) => unsaved.after = change.after,
            None => self.unsaved = Some(change),
        }
    }

    /// Writes the unsaved change, if there is one. Returns a problem that the player has not yet been told of.
    pub fn save(&mut self) -> Option<String> {
        let outcome = self.write(self.unsaved.as_ref()?);
        if outcome.is_ok() {
            self.unsaved = None;
        }
        let problem = outcome.unwrap_or_else(Some);
        let told = mem::replace(&mut self.last_problem, problem.clone());
        problem.filter(|problem| Some(problem) != told.as_ref())
    }

    /// Succeeds with any damage that it met on the way.
    fn write(&self, change: &Change<D>) -> Result<Option<String>, String> {
        let failure = |cause| {
            let (contents, file) = (D::CONTENTS, self.path.display());
            format!("The {contents} could not be saved to {file}: {cause}. They last until you quit.")
        };
        files::create_folder_of(&self.path).map_err(failure)?;
        // The lock has a file of its own, because the document's is swapped for another at each write.
        // Were it a pipe, opening it only for writing would wait for ever.
        let lock_path = self.path.with_file_name(".lock");
        let guard = File::options().read(true).append(true).create(true).open(lock_path).map_err(failure)?;
        files::lock(&guard);

        // Another copy of the game, or a text editor, may have changed the file since it was last read.
        let found = self.read();
        if !found.may_replace {
            return Err(found.problem.unwrap_or_default());
        }
        let mut value = found.value.unwrap_or_else(|| change.after.clone());
        value.merge(Change { before: &change.before, after: &change.after });
        let text = value.to_text();
        if text.len() as u64 > D::MAX_BYTES {
            return Err(failure(io::Error::other("the file would be too large to read again")));
        }
        files::replace(&self.path, text.as_bytes()).map_err(failure)?;
        Ok(found.problem)
    }

    fn read(&self) -> Found<D> {
        let (contents, file) = (D::CONTENTS, self.path.display().to_string());
        let untouchable = |value, cause: String| Found {
            value,
            problem: Some(format!(
                "{cause}. It is left as it is, so changes to the {contents} are not saved."
            )),
            may_replace: false,
        };
        let bytes = match text_file::read_ordinary(&self.path, D::MAX_BYTES) {
            Ok(bytes) => bytes,
            Err(error) if files::is_missing(&error) => {
                return Found { value: None, problem: None, may_replace: true };
            }
            Err(error) => return untouchable(None, error.to_string()),
        };
        let decoded = text_file::decode(&bytes);
        if text_file::ron_version(&decoded.text).is_some_and(|version| version > D::VERSION) {
            return untouchable(salvage(decoded), format!("{file} is from a newer version of Downstack"));
        }
        let error = match decoded.checked(&file).and_then(|text| D::parse(&file, text)) {
            Ok(value) => return Found { value: Some(value), problem: None, may_replace: true },
            Err(error) => error.to_string(),
        };
        let copy = files::copy_path(&self.path, crc32fast::hash(&bytes));
        if !copy.is_file() && files::replace(&copy, &*bytes).is_err() {
            return untouchable(salvage(decoded), error);
        }
        let stop = if error.ends_with('?') { "" } else { "." };
        let name = copy.file_name().unwrap_or_default().display();
        let problem =
            format!("{error}{stop} Defaults stand in for what was unreadable; a copy is kept as {name}.");
        Found { value: salvage(decoded), problem: Some(problem), may_replace: true }
    }
}
