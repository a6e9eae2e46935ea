//! Which themes there are, and where each comes from.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::error::Fault;
use crate::{Theme, ThemeError, loading, source};
use text_file::draft::Draft;

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(BuiltIn { name: $name, text: include_str!(concat!("../../../assets/themes/", $name, ".ron")) }),*]
    };
}

/// The first sets every field, and every other theme is laid over it.
pub(crate) const BUILT_IN: [BuiltIn; 6] =
    built_in!["default", "paper", "console", "pocket", "neon", "contrast"];

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct BuiltIn {
    pub name: &'static str,
    pub text: &'static str,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Origin {
    BuiltIn(BuiltIn),
    File(PathBuf),
}

/// The built-in themes and the player's own. It reads the disk afresh at every call.
#[derive(Clone, Debug, Default)]
pub struct Library {
    folder: Option<PathBuf>,
    pub(crate) refuses_pipes: bool,
}

/// The outcome of [`Library::load`].
#[derive(Debug)]
pub struct Loaded {
    /// The theme, or why there is none.
    pub theme: Result<Theme, ThemeError>,
    /// Every file that was read or looked for: a change to any of them may change the outcome.
    pub files: Vec<PathBuf>,
    /// A sentence for each edit that something inherited wins over.
    pub warnings: Vec<String>,
}

impl Library {
    /// A library whose player keeps themes in `folder`, which need not exist yet.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, refuses_pipes: false }
    }

    /// The same library for names that come from a file, and not the command line: it waits for no pipe.
    #[must_use]
    pub fn refusing_pipes(self) -> Self {
        Self { refuses_pipes: true, ..self }
    }

    /// The built-in themes, then the player's in alphabetical order.
    pub fn names(&self) -> Vec<String> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut own: Vec<String> = entries
            .filter(|entry| entry.path().is_file())
            .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".ron")?.to_owned()))
            // Editors and file managers leave hidden files beside the real ones.
            .filter(|name| !name.is_empty() && !name.starts_with('.') && built_in(name).is_none())
            .collect();
        own.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
        BUILT_IN.iter().map(|theme| theme.name.to_owned()).chain(own).collect()
    }

    /// The theme of this name, or else the one in the file at this path.
    pub fn load(&self, name_or_path: &str) -> Loaded {
        let (mut files, mut warnings) = (Vec::new(), Vec::new());
        let theme = loading::load(self, name_or_path, &mut files, &mut warnings).map_err(ThemeError);
        Loaded { theme, files, warnings }
    }

    /// The file that [`load`](Self::load) would start from, unless the theme is built in or unknown.
    pub fn file(&self, name_or_path: &str) -> Option<PathBuf> {
        match self.find(name_or_path, None, &mut Vec::new()).ok()? {
            Origin::File(path) => Some(path),
            Origin::BuiltIn(_) => None,
        }
    }

    /// The theme as a commented file that sets every field.
    ///
    /// # Errors
    /// If the theme cannot be loaded.
    pub fn source(&self, name: &str) -> Result<String, ThemeError> {
        self.load(name).theme.map(|theme| source::write(&theme))
    }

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
            match create(&path, &text) {
                Ok(()) => return Ok((copy, path)),
                Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {}
                Err(cause) => return Err(Fault::Unwritable { path, cause }.into()),
            }
        }
    }

    /// What `wanted` means on the command line, or in the file `asker`. Adds each place tried to `files`.
    pub(crate) fn find(
        &self,
        wanted: &str,
        asker: Option<&Path>,
        files: &mut Vec<PathBuf>,
    ) -> Result<Origin, Fault> {
        let mut exists = |path: &PathBuf| {
            if !files.contains(path) {
                files.push(path.clone());
            }
            path.is_file()
        };
        let beside = asker.and_then(Path::parent).unwrap_or(Path::new(""));
        let as_path = beside.join(wanted);
        if wanted.ends_with(".ron") || wanted.contains(std::path::is_separator) {
            exists(&as_path);
            return Ok(Origin::File(as_path));
        }

        let named = |folder: &Path| folder.join(format!("{wanted}.ron"));
        // A file that takes a built-in theme's name means that theme by it, and not itself.
        let is_asker =
            |path: &PathBuf| built_in(wanted).is_some() && asker.is_some_and(|it| same_file(it, path));
        let own = self.folder.as_deref().map(named).filter(|path| exists(path) && !is_asker(path));
        own.map(Origin::File)
            .or_else(|| built_in(wanted).map(Origin::BuiltIn))
            .or_else(|| {
                asker.map(|_| named(beside)).into_iter().chain([as_path]).find(exists).map(Origin::File)
            })
            .ok_or_else(|| self.unknown(wanted))
    }

    fn unknown(&self, name: &str) -> Fault {
        let names = self.names();
        let guess = text_file::nearest(name, names.iter().map(String::as_str))
            .map_or_else(|| "use".into(), |nearest| format!("did you mean `{nearest}`? Use"));
        let remedy = format!("{guess} one of `{}`, or the path of a .ron file", names.join("`, `"));
        Fault::Unknown { name: name.into(), remedy }
    }
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    let mut draft = Draft::beside(path)?;
    draft.write_all(text.as_bytes())?;
    draft.create(path)
}

fn built_in(name: &str) -> Option<BuiltIn> {
    BUILT_IN.into_iter().find(|theme| theme.name == name)
}

pub(crate) fn same_file(first: &Path, second: &Path) -> bool {
    matches!((first.canonicalize(), second.canonicalize()), (Ok(first), Ok(second)) if first == second)
}

/// `neon` for `neon`, `neon-2` and `looks/neon.ron`.
fn family(name: &str) -> &str {
    let file = name.rsplit(std::path::is_separator).next().unwrap_or(name);
    let stem = file.strip_suffix(".ron").unwrap_or(file).trim_start_matches('.');
    stem.rsplit_once('-')
        .filter(|(_, number)| number.parse::<u8>().is_ok())
        .map_or(stem, |(family, _)| family)
}
