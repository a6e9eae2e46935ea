//! Reads the files that a chain of themes names. The first theme that speaks of one decides.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::{Path, PathBuf};

use text_file::FileError;

use crate::backdrop::BackdropLayer;
use crate::error::Fault;
use crate::loading::Link;
use crate::theme::ThemeLayer;
use crate::{BUILT_IN_SHADERS, Backdrop, Font, Picture, Recording, Shader, SoundSlot, skin};

pub(crate) fn font(chain: &[Link], files: &mut Vec<PathBuf>) -> Result<Option<Font>, Fault> {
    first_named(chain, "font", |layer| layer.font.as_ref(), files, Font::read)
}

pub(crate) fn skin(chain: &[Link], files: &mut Vec<PathBuf>) -> Result<Option<Picture>, Fault> {
    first_named(chain, "skin", |layer| layer.skin.as_ref(), files, skin::read)
}

pub(crate) fn sounds(
    chain: &[Link],
    files: &mut Vec<PathBuf>,
) -> Result<BTreeMap<SoundSlot, Recording>, Fault> {
    let mut decided = BTreeMap::new();
    for link in chain {
        for (&slot, name) in link.layer.sounds.iter().flatten() {
            if let Entry::Vacant(entry) = decided.entry(slot) {
                let field = format!("{slot:?}");
                entry.insert(read(link, &field, "sound", name, files, |path| Recording::read(path, slot))?);
            }
        }
    }
    Ok(decided.into_iter().filter_map(|(slot, recording)| Some((slot, recording?))).collect())
}

/// A theme that sets `background` and no backdrop means that colour to show.
pub(crate) fn backdrop(chain: &[Link], files: &mut Vec<PathBuf>) -> Result<Option<Backdrop>, Fault> {
    let Some(link) =
        chain.iter().find(|link| link.layer.backdrop.is_some() || link.layer.background.is_some())
    else {
        return Ok(None);
    };
    Ok(Some(match &link.layer.backdrop {
        None | Some(BackdropLayer::Flat) => Backdrop::default(),
        Some(BackdropLayer::Gradient(stops)) => Backdrop::gradient(&stops.0),
        Some(BackdropLayer::Picture(name)) => read(link, "backdrop", "picture", name, files, Picture::read)?
            .map(Backdrop::picture)
            .unwrap_or_default(),
        Some(BackdropLayer::Shader(name)) => {
            let path = link.locate("backdrop", name)?;
            if !path.exists() && BUILT_IN_SHADERS.iter().any(|(known, _)| known == name) {
                return Err(
                    link.fault("backdrop", format!("there is no such file; write `BuiltIn({name:?})`"))
                );
            }
            files.push(path.clone());
            Backdrop::of_shader(Shader::read(&path).map_err(|error| match error {
                FileError::Invalid { .. } => error.into(),
                _ => link.fault("backdrop", format!("the shader {error}")),
            })?)
        }
        Some(BackdropLayer::BuiltIn(name)) => {
            let names: Vec<_> = BUILT_IN_SHADERS.iter().map(|(name, _)| *name).collect();
            let shader =
                Shader::built_in(name).filter(|_| names.iter().any(|known| known.eq_ignore_ascii_case(name)));
            let advice =
                || format!("no shader `{name:.40}` is built in; {}", text_file::suggest(name, &names));
            Backdrop::of_shader(shader.ok_or_else(|| link.fault("backdrop", advice()))?)
        }
    }))
}

fn first_named<T>(
    chain: &[Link],
    field: &str,
    name_in: impl Fn(&ThemeLayer) -> Option<&String>,
    files: &mut Vec<PathBuf>,
    decode: impl Fn(&Path) -> Result<T, String>,
) -> Result<Option<T>, Fault> {
    let named = chain.iter().find_map(|link| Some((link, name_in(&link.layer)?)));
    named.map_or(Ok(None), |(link, name)| read(link, field, field, name, files, decode))
}

/// An empty name goes back to what is built in.
fn read<T>(
    link: &Link,
    field: &str,
    noun: &str,
    name: &str,
    files: &mut Vec<PathBuf>,
    decode: impl Fn(&Path) -> Result<T, String>,
) -> Result<Option<T>, Fault> {
    if name.is_empty() {
        return Ok(None);
    }
    let path = link.locate(field, name)?;
    files.push(path.clone());
    decode(&path).map(Some).map_err(|advice| link.fault(field, format!("the {noun} {advice}")))
}
