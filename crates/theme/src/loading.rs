//! Follows a theme's `extends` to the end, and lays the files over each other on the way back.

use std::path::{Path, PathBuf};

use crate::error::Fault;
use crate::layers::Layered;
use crate::library::{BUILT_IN, Origin, same_file};
use crate::theme::{PiecesLayer, ThemeLayer};
use crate::{Colour, Font, Library, Theme, source};

const LARGEST_FILE: u64 = 1 << 20;
const LONGEST_CHAIN: usize = 16;
const MOST_LEVELS: usize = 256;
const LONGEST_ABOUT: usize = 200;

/// One file of a chain, parsed.
struct Link {
    /// `None` for a built-in theme.
    path: Option<PathBuf>,
    label: String,
    text: String,
    layer: ThemeLayer,
}

impl Link {
    fn read(origin: Origin, takes_pipes: bool) -> Result<Self, Fault> {
        let (path, label, text) = match origin {
            Origin::BuiltIn(theme) => (None, theme.name.to_owned(), theme.text.to_owned()),
            Origin::File(path) => {
                let read = if takes_pipes { text_file::read_bytes } else { text_file::read_ordinary };
                let label = path.display().to_string();
                let text = text_file::decode(&read(&path, LARGEST_FILE)?).checked(&label)?.to_owned();
                (Some(path), label, text)
            }
        };
        let layer: ThemeLayer = text_file::parse_ron_sections(&label, &text, source::where_field_belongs)?;
        let link = Self { path, label, text, layer };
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

    fn fault(&self, field: &str, advice: String) -> Fault {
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
    let mut chain = vec![Link::read(library.find(wanted, None, files)?, !library.refuses_pipes)?];
    while let Some(parent) = parent_of_last(library, &chain, files)? {
        chain.push(parent);
    }
    let font = font(&chain, files)?;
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
    Ok(Theme { background: Colour::rgb(red, green, blue), about, levels, font, ..theme })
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
    let origin =
        library.find(wanted, child.path.as_deref(), files).map_err(|error| fault(error.to_string()))?;
    if let Origin::File(path) = &origin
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

/// The font of the first file that speaks of one. An empty name goes back to the built-in font.
fn font(chain: &[Link], files: &mut Vec<PathBuf>) -> Result<Option<Font>, Fault> {
    let named = chain.iter().find_map(|link| Some((link, link.layer.font.as_ref()?)));
    let Some((link, name)) = named.filter(|(_, name)| !name.is_empty()) else { return Ok(None) };
    let path = link.path.as_deref().and_then(Path::parent).unwrap_or(Path::new("")).join(name);
    let font = Font::read(&path);
    files.push(path);
    font.map(Some).map_err(|advice| link.fault("font", format!("the font {advice}")))
}

impl Default for Theme {
    fn default() -> Self {
        let mut theme = Self::blank();
        theme.apply(text_file::parse_ron("default", BUILT_IN[0].text).expect("the built-in theme is valid"));
        theme
    }
}
