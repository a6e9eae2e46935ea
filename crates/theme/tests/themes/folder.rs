use std::fs;
use std::path::PathBuf;

use downstack_theme::{Library, Theme};
use tempfile::TempDir;

/// A player's folder of themes.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn library(&self) -> Library {
        Library::new(Some(self.0.path().into()))
    }

    /// An error has the folder's own path taken out.
    pub fn load(&self, name: &str) -> Result<Theme, String> {
        let prefix = self.path("").display().to_string();
        self.library().load(name).theme.map_err(|error| error.to_string().replace(&prefix, ""))
    }
}

pub fn load(bytes: impl AsRef<[u8]>) -> Result<Theme, String> {
    Folder::new().with("mine.ron", bytes).load("mine")
}
