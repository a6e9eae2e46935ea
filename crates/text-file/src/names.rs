//! The names of files that people give.

use std::path::{Component, Path, PathBuf};

/// `stem`, or else the first of `stem-2`, `stem-3` and so on that is not taken.
pub fn unused_name(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = [stem.into()].into_iter().chain((2..).map(|number: u32| format!("{stem}-{number}")));
    names.find(|name: &String| !is_taken(name)).unwrap_or_default()
}

/// A path that one file gives for another, whichever system it was written on.
pub fn written_path(name: &str) -> PathBuf {
    name.replace('\\', "/").into()
}

/// Whether `path` stays in the folder that it starts from, unless a link leads out.
pub fn leads_inward(path: &Path) -> bool {
    path.components().all(|step| matches!(step, Component::Normal(_) | Component::CurDir))
}
