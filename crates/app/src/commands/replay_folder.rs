//! A folder that a command keeps its replays in.

use std::fs::{self, File};
use std::io::{self, Write};
use std::ops::RangeFrom;
use std::path::{Path, PathBuf};

use downstack_core::Replay;

use crate::error::Cause;

pub(super) struct ReplayFolder {
    path: PathBuf,
    /// What each file's name starts with.
    stem: &'static str,
    numbers: RangeFrom<u64>,
}

impl ReplayFolder {
    pub fn create(path: &Path, stem: &'static str) -> Result<Self, Cause> {
        fs::create_dir_all(path).map_err(Cause::file(path.display()))?;
        Ok(Self { path: path.into(), stem, numbers: 1.. })
    }

    /// Takes the first free number, so that another run into the same folder loses nothing.
    pub fn keep(&mut self, replay: &Replay) -> Result<(), Cause> {
        let create = |number| File::create_new(self.path.join(format!("{}-{number:03}.replay", self.stem)));
        let is_taken = |file: &io::Result<File>| {
            file.as_ref().is_err_and(|it| it.kind() == io::ErrorKind::AlreadyExists)
        };
        let file =
            self.numbers.by_ref().map(create).find(|file| !is_taken(file)).expect("the numbers never end");
        file.and_then(|mut file| file.write_all(&replay.to_bytes())).map_err(Cause::file(self.path.display()))
    }
}
