//! Which themes there are, and where each comes from.

use std::path::{Path, PathBuf};

use crate::error::Fault;
use crate::{Theme, ThemeError, loading, package, source};

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(BuiltIn { name: $name, text: include_str!(concat!("../../../assets/themes/", $name, ".ron")) }),*]
    };
}

/// The first sets every field, and every other theme is laid over it.
pub(crate) const BUILT_IN: [BuiltIn; 9] =
    built_in!["default", "paper", "console", "pocket", "neon", "contrast", "plain", "tide", "warp"];

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct BuiltIn {
    pub name: &'static str,
    pub text: &'static str,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Origin {
    BuiltIn(BuiltIn),
    File(PathBuf),
    /// A file that may read nothing outside `root`.
    InPackage {
        root: PathBuf,
        file: PathBuf,
    },
}

impl Origin {
    pub(crate) fn package(root: &Path) -> Self {
        Self::InPackage {
            root: root.into(),
            file: package::main_file(root).unwrap_or(root.join(package::MAIN_FILE)),
        }
    }
}

/// The built-in themes and the player's own. It reads the disk afresh at every call.
#[derive(Clone, Debug, Default)]
pub struct Library {
    pub(crate) folder: Option<PathBuf>,
    pub(crate) refuses_pipes: bool,
    pub(crate) forgives_backdrops: bool,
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
        Self { folder, refuses_pipes: false, forgives_backdrops: false }
    }

    /// The same library for names that come from a file, and not the command line: it waits for no pipe.
    #[must_use]
    pub fn refusing_pipes(self) -> Self {
        Self { refuses_pipes: true, ..self }
    }

    /// The same library, in which a theme whose backdrop is faulty has a flat one.
    #[must_use]
    pub fn forgiving_backdrops(self) -> Self {
        Self { forgives_backdrops: true, ..self }
    }

    /// The built-in themes, then the player's in alphabetical order.
    pub fn names(&self) -> Vec<String> {
        let name_of = |path: PathBuf| {
            let name = path.file_name()?.to_str()?;
            let own = if path.is_dir() {
                package::main_file(&path).map(|_| name)
            } else {
                name.strip_suffix(".ron").or(name.strip_suffix(".zip")).filter(|_| path.is_file())
            };
            own.filter(|name| built_in(name).is_none()).map(String::from)
        };
        let entries = self.folder.iter().flat_map(|folder| package::shown_entries(folder));
        let mut own: Vec<String> = entries.filter_map(name_of).collect();
        own.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
        own.dedup();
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
            Origin::File(path) | Origin::InPackage { file: path, .. } => Some(path),
            Origin::BuiltIn(_) => None,
        }
    }

    /// The theme as a commented file that sets every field.
    ///
    /// # Errors
    /// If the theme cannot be loaded.
    pub fn source(&self, name: &str) -> Result<String, ThemeError> {
        if let Some(path) = self.file(name).filter(|path| package::is_zip(path)) {
            let advice = "its files are packed; install it, and copy the installed theme".into();
            return Err(Fault::Package { path, advice }.into());
        }
        self.load(name).theme.map(|theme| source::write(&theme))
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
        let is_path =
            wanted.ends_with(".ron") || package::is_zip(&as_path) || wanted.contains(std::path::is_separator);
        // macOS zips `dark.ron` as `dark.ron.zip`, which is listed under a name that looks like a path.
        if is_path && (as_path.exists() || !self.names().iter().any(|name| name == wanted)) {
            let origin = if as_path.is_dir()
                && (!wanted.ends_with(".ron") || package::main_file(&as_path).is_some())
            {
                Origin::package(&as_path)
            } else {
                Origin::File(as_path)
            };
            if let Origin::File(path) | Origin::InPackage { file: path, .. } = &origin {
                exists(path);
            }
            return Ok(origin);
        }

        let named = |folder: &Path| folder.join(format!("{wanted}.ron"));
        // A file that takes a built-in theme's name means that theme by it, and not itself.
        let is_asker =
            |path: &PathBuf| built_in(wanted).is_some() && asker.is_some_and(|it| same_file(it, path));
        let own = self.folder.as_deref().map(named).filter(|path| exists(path) && !is_asker(path));
        if let Some(origin) = own.map(Origin::File).or_else(|| built_in(wanted).map(Origin::BuiltIn)) {
            return Ok(origin);
        }
        let in_folder = |name: String| self.folder.as_ref().map(|folder| folder.join(name));
        for root in [in_folder(wanted.into()), Some(as_path.clone())].into_iter().flatten() {
            let origin = Origin::package(&root);
            if matches!(&origin, Origin::InPackage { file, .. } if exists(file)) {
                return Ok(origin);
            }
        }
        let others = [in_folder(format!("{wanted}.zip")), asker.map(|_| named(beside)), Some(as_path)];
        others.into_iter().flatten().find(exists).map(Origin::File).ok_or_else(|| self.unknown(wanted))
    }

    fn unknown(&self, name: &str) -> Fault {
        let names = self.names();
        let guess = text_file::nearest(name, names.iter().map(String::as_str))
            .map_or_else(|| "use".into(), |nearest| format!("did you mean `{nearest}`? Use"));
        let remedy =
            format!("{guess} one of `{}`, or the path of a .ron file, a folder or a zip", names.join("`, `"));
        Fault::Unknown { name: name.into(), remedy }
    }
}

pub(crate) fn built_in(name: &str) -> Option<BuiltIn> {
    BUILT_IN.into_iter().find(|theme| theme.name == name)
}

pub(crate) fn same_file(first: &Path, second: &Path) -> bool {
    matches!((first.canonicalize(), second.canonicalize()), (Ok(first), Ok(second)) if first == second)
}
