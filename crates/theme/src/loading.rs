//! Follows a theme's `extends` to the end, and lays the files over each other on the way back.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::error::Fault;
use crate::layers::Layered;
use crate::library::{BUILT_IN, Origin, built_in, same_file};
use crate::theme::{PiecesLayer, ThemeLayer};
use crate::{Colour, Lettering, Library, Theme, files, package, source};

pub(crate) const LARGEST_FILE: u64 = 1 << 20;
const LONGEST_CHAIN: usize = 16;
const MOST_LEVELS: usize = 256;
const LONGEST_ABOUT: usize = 200;

/// One file of a chain, parsed.
pub(crate) struct Link {
    /// `None` for a built-in theme.
    path: Option<PathBuf>,
    /// The folder that it may not read beyond, if it is part of a theme for sharing.
    package: Option<PathBuf>,
    label: String,
    text: String,
    pub layer: ThemeLayer,
}

impl Link {
    fn read(origin: Origin, takes_pipes: bool) -> Result<Self, Fault> {
        let package = if let Origin::InPackage { root, .. } = &origin { Some(root.clone()) } else { None };
        let (path, label, text) = match origin {
            Origin::BuiltIn(theme) => (None, theme.name.to_owned(), theme.text.to_owned()),
            Origin::File(path) | Origin::InPackage { file: path, .. } => {
                let read = if takes_pipes { text_file::read_bytes } else { text_file::read_ordinary };
                let label = path.display().to_string();
                let text = text_file::decode(&read(&path, LARGEST_FILE)?).checked(&label)?.to_owned();
                (Some(path), label, text)
            }
        };
        let layer: ThemeLayer = text_file::parse_ron_sections(&label, &text, source::where_field_belongs)?;
        let link = Self { path, package, label, text, layer };
        if link.layer.levels.as_ref().is_some_and(|levels| levels.len() > MOST_LEVELS) {
            return Err(link.fault("levels", format!("there are too many palettes; keep to {MOST_LEVELS}")));
        }
        if link.layer.about.as_ref().is_some_and(|about| about.chars().count() > LONGEST_ABOUT) {
            return Err(
                link.fault("about", format!("`about` is too long; keep to {LONGEST_ABOUT} characters"))
            );
        }
        Ok(link)
    }

    /// Where the file that it calls `name` in `field` is.
    pub fn locate(&self, field: &str, name: &str) -> Result<PathBuf, Fault> {
        let folder = self.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let Some(root) = &self.package else { return Ok(folder.join(name)) };
        // Whichever system it was written on.
        let inside = text_file::written_path(name);
        let path = folder.join(&inside);
        let is_inside = match (path.canonicalize(), root.canonicalize()) {
            (Ok(path), Ok(root)) => path.starts_with(root),
            _ => text_file::leads_inward(&inside),
        };
        let advice =
            format!("`{name:.80}` is outside this theme's folder; copy it in, and name it from there");
        is_inside.then_some(path).ok_or_else(|| self.fault(field, advice))
    }

    pub fn fault(&self, field: &str, advice: String) -> Fault {
        let with_colon = format!("{field}:");
        let landmark = if self.text.contains(&with_colon) { with_colon } else { field.to_owned() };
        text_file::fault_at(&self.label, &self.text, &[landmark], advice).into()
    }

    fn is_file(&self, path: &Path) -> bool {
        self.path.as_ref().is_some_and(|own| same_file(own, path))
    }
}

pub(crate) fn load(
    library: &Library,
    wanted: &str,
    files: &mut Vec<PathBuf>,
    warnings: &mut Vec<String>,
) -> Result<Theme, Fault> {
    match library.find(wanted, None, files)? {
        Origin::File(path) if package::is_zip(&path) => load_zip(library, &path, warnings),
        origin => load_from(library, origin, files, warnings),
    }
}

/// Everything is in memory once it is loaded, so the files are needed only for that long.
fn load_zip(library: &Library, zip: &Path, warnings: &mut Vec<String>) -> Result<Theme, Fault> {
    let scratch =
        tempfile::tempdir().map_err(|cause| Fault::Unwritable { path: std::env::temp_dir(), cause })?;
    let root = package::unpack(zip, scratch.path())?;
    load_package(library, &root, warnings).map_err(|fault| as_in(zip, scratch.path(), &fault))
}

pub(crate) fn load_package(
    library: &Library,
    root: &Path,
    warnings: &mut Vec<String>,
) -> Result<Theme, Fault> {
    load_from(library, Origin::package(root), &mut Vec::new(), warnings)
}

/// A fault in the files at `unpacked`, as one of the `source` that they came from.
pub(crate) fn as_in(source: &Path, unpacked: &Path, fault: &Fault) -> Fault {
    Fault::Package {
        path: source.into(),
        advice: fault.to_string().replace(&unpacked.join("").display().to_string(), ""),
    }
}

fn load_from(
    library: &Library,
    first: Origin,
    files: &mut Vec<PathBuf>,
    warnings: &mut Vec<String>,
) -> Result<Theme, Fault> {
    let mut chain = vec![Link::read(first, !library.refuses_pipes)?];
    while let Some(parent) = parent_of_last(library, &chain, files)? {
        chain.push(parent);
    }
    let (font, skin, sounds) =
        (files::font(&chain, files)?, files::skin(&chain, files)?, files::sounds(&chain, files)?);
    let backdrop = match files::backdrop(&chain, files) {
        Err(_) if library.forgives_backdrops => Some(Default::default()),
        backdrop => backdrop?,
    };
    // A font of the author's own is meant to show, whatever lettering they inherit.
    for link in chain.iter_mut().filter(|link| link.layer.font.as_ref().is_some_and(|name| !name.is_empty()))
    {
        link.layer.lettering.get_or_insert(Lettering::Smooth);
    }
    warnings.extend(overridden_pieces(&chain));
    // A description fits only the theme that it was written for.
    let about = chain[0].layer.about.take().unwrap_or_default();
    let levels = chain.iter_mut().find_map(|link| link.layer.levels.take());

    let mut theme = Theme::default();
    chain.into_iter().rev().for_each(|link| theme.apply(link.layer));
    // Last, so that what a palette leaves out follows the finished `pieces`.
    let palette = |layer| {
        let mut colours = theme.pieces.clone();
        colours.apply(layer);
        colours
    };
    let levels = levels.into_iter().flatten().map(palette).collect();
    // Nothing lies behind the background, and a fade to it must hide everything.
    let [red, green, blue, _] = theme.background.to_rgba();
    let backdrop = backdrop.unwrap_or_else(|| theme.backdrop.clone());
    Ok(Theme {
        background: Colour::rgb(red, green, blue),
        about,
        levels,
        font,
        backdrop,
        skin,
        sounds,
        ..theme
    })
}

fn parent_of_last(
    library: &Library,
    chain: &[Link],
    files: &mut Vec<PathBuf>,
) -> Result<Option<Link>, Fault> {
    let Some(child @ Link { layer: ThemeLayer { extends: Some(wanted), .. }, .. }) = chain.last() else {
        return Ok(None);
    };
    let fault = |advice: String| child.fault("extends", advice);
    let origin = match (&child.package, built_in(wanted)) {
        (None, _) => {
            library.find(wanted, child.path.as_deref(), files).map_err(|error| fault(error.to_string()))?
        }
        (Some(_), Some(theme)) => Origin::BuiltIn(theme),
        (Some(root), None) => {
            let file = child.locate("extends", &format!("{}.ron", wanted.trim_end_matches(".ron")))?;
            files.push(file.clone());
            Origin::InPackage { root: root.clone(), file }
        }
    };
    if matches!(&origin, Origin::File(path) if package::is_zip(path)) {
        return Err(fault("a zip cannot be extended; install it, and give its name".into()));
    }
    if let Origin::File(path) | Origin::InPackage { file: path, .. } = &origin
        && let Some(start) = chain.iter().position(|link| link.is_file(path))
    {
        let circle: Vec<_> = chain[start..].iter().chain([&chain[start]]).map(|link| &*link.label).collect();
        return Err(fault(format!("`extends` goes in a circle ({}); remove one", circle.join(" → "))));
    }
    if chain.len() == LONGEST_CHAIN {
        return Err(fault(format!("more than {LONGEST_CHAIN} themes extend each other; merge some")));
    }
    match Link::read(origin, false) {
        Err(error @ Fault::File(text_file::FileError::Unreadable { .. })) => Err(fault(error.to_string())),
        parent => parent.map(Some),
    }
}

/// A warning for each colour in the first file's `pieces` that the `levels` it inherits win over.
fn overridden_pieces(chain: &[Link]) -> Vec<String> {
    let set_by = |PiecesLayer { i, j, l, o, s, t, z, garbage }: &PiecesLayer| {
        [("i", i), ("j", j), ("l", l), ("o", o), ("s", s), ("t", t), ("z", z), ("garbage", garbage)]
            .map(|(name, colour)| colour.map(|_| name))
    };
    let giver = chain.iter().find_map(|link| Some((&link.label, link.layer.levels.as_ref()?)));
    let Some((giver, levels)) = giver.filter(|_| chain[0].layer.levels.is_none()) else { return Vec::new() };
    let edited = chain[0].layer.pieces.iter().flat_map(set_by).flatten();
    edited
        .filter(|&name| levels.iter().any(|palette| set_by(palette).contains(&Some(name))))
        .map(|name| {
            format!("`pieces.{name}` is overridden by the `levels` of {giver}; add `levels: []`, or palettes of your own")
        })
        .collect()
}

impl Default for Theme {
    fn default() -> Self {
        static DEFAULT: LazyLock<Theme> = LazyLock::new(|| {
            let link = Link::read(Origin::BuiltIn(BUILT_IN[0]), false).expect("the built-in theme is valid");
            let backdrop =
                files::backdrop(std::slice::from_ref(&link), &mut Vec::new()).expect("so is its backdrop");
            let mut theme = Theme { backdrop: backdrop.unwrap_or_default(), ..Theme::blank() };
            theme.apply(link.layer);
            theme
        });
        DEFAULT.clone()
    }
}
