//! Adds themes to the player's folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use text_file::draft;

use crate::error::Fault;
use crate::{Library, ThemeError, loading, package};

impl Library {
    /// Writes [`source`](Self::source) to a new file in the player's folder, and returns its name and path.
    ///
    /// # Errors
    /// If the theme cannot be loaded or the file cannot be written.
    pub fn copy_for_editing(&self, name: &str) -> Result<(String, PathBuf), ThemeError> {
        let (text, folder) = (self.source(name)?, self.folder.as_ref().ok_or(Fault::NoFolder)?);
        fs::create_dir_all(folder).map_err(|cause| Fault::Unwritable { path: folder.clone(), cause })?;
        let mut number = 1_u64;
        loop {
            number += 1;
            let copy = format!("{}-{number}", family(name));
            let path = folder.join(format!("{copy}.ron"));
            if path.exists() {
                continue;
            }
            match draft::create(&path, &text) {
                Ok(()) => return Ok((copy, path)),
                Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {}
                Err(cause) => return Err(Fault::Unwritable { path, cause }.into()),
            }
        }
    }

    /// Copies the zip, folder or lone theme file at `source` to the player's folder, and returns its name there.
    ///
    /// # Errors
    /// If it is faulty or names a file outside itself, and then nothing is changed.
    pub fn install(&self, source: &Path) -> Result<String, ThemeError> {
        let folder = self.folder.as_ref().ok_or(Fault::NoFolder)?;
        let unwritable = |cause| Fault::Unwritable { path: folder.clone(), cause };
        fs::create_dir_all(folder).map_err(unwritable)?;
        let scratch =
            tempfile::Builder::new().prefix(".installing").tempdir_in(folder).map_err(unwritable)?;
        let unpacked = scratch.path().join("theme");
        fs::create_dir(&unpacked).map_err(unwritable)?;
        let root = if package::is_ron(source) && !source.is_dir() {
            let bytes = text_file::read_ordinary(source, loading::LARGEST_FILE).map_err(Fault::File)?;
            fs::write(unpacked.join(package::MAIN_FILE), bytes).map_err(unwritable)?;
            unpacked.clone()
        } else {
            package::unpack(source, &unpacked)?
        };
        if let Err(fault) = loading::load_package(self, &root, &mut Vec::new()) {
            return Err(self.refusal(source, &unpacked, &fault).into());
        }
        let name = self.unused_name(source, folder);
        fs::rename(root, folder.join(&name)).map_err(unwritable)?;
        Ok(name)
    }

    /// Why `source` is not installed, given the `fault` of its copy at `unpacked`.
    fn refusal(&self, source: &Path, unpacked: &Path, fault: &Fault) -> Fault {
        // A lone file that loads where it is needs something beside it.
        if source.is_file() && !package::is_zip(source) && self.load(&source.to_string_lossy()).theme.is_ok()
        {
            let advice = "it names other files; put them in one folder with it, and install the folder";
            Fault::Package { path: source.into(), advice: advice.into() }
        } else {
            loading::as_in(source, unpacked, fault)
        }
    }

    /// What to call `source` in `folder`.
    fn unused_name(&self, source: &Path, folder: &Path) -> String {
        let whole = source.canonicalize().unwrap_or(source.into());
        let stem = whole.file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem.trim_start_matches('.').trim_end_matches(".ron");
        let taken = self.names();
        text_file::unused_name(if stem.is_empty() { "theme" } else { stem }, |name| {
            taken.iter().any(|other| other.eq_ignore_ascii_case(name)) || folder.join(name).exists()
        })
    }
}

/// `neon` for `neon`, `neon-2` and `looks/neon.ron`.
fn family(name: &str) -> &str {
    let file = name.rsplit(std::path::is_separator).next().unwrap_or(name);
    let stem = file.strip_suffix(".ron").unwrap_or(file).trim_start_matches('.');
    stem.rsplit_once('-')
        .filter(|(_, number)| number.parse::<u8>().is_ok())
        .map_or(stem, |(family, _)| family)
}
