//! The built-in openers, and the player's folder of them.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use downstack_profile::openers::Opener;
use text_file::{FileError, draft};

use crate::ron_files::{self, id_of, is_same_id};
use crate::wake::Wake;
use crate::{ChoiceError, Reply};

const MAX_BYTES: u64 = 64 << 10;

/// Every opener that could be read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct OpenerList {
    /// The built-in ones, then the player's in name order.
    pub openers: Vec<Opener>,
    /// A sentence for each file that was left out.
    pub problems: Vec<String>,
}

/// An opener that was made from a fumen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AddedOpener {
    /// Its id in the list.
    pub id: String,
    /// Where it was written, unless the store has no disk.
    pub file: Option<PathBuf>,
    /// A sentence for each page that was left out.
    pub left_out: Vec<String>,
}

/// The store's end. Each request has a thread of its own, since checking builds must not hold up a save.
pub(crate) enum Openers {
    Folder(PathBuf, Wake),
    Memory(Vec<Opener>),
}

impl Openers {
    pub fn list(&self) -> Reply<OpenerList> {
        match self {
            Self::Folder(folder, wake) => {
                in_background(folder, wake, |folder| Ok(counted(load_openers(folder))))
            }
            Self::Memory(added) => {
                let openers = [Opener::built_in(), added].concat();
                Reply::ready(Ok(counted(OpenerList { openers, problems: Vec::new() })))
            }
        }
    }

    pub fn add(&mut self, fumen: String) -> Reply<AddedOpener> {
        match self {
            Self::Folder(folder, wake) => in_background(folder, wake, move |folder| write(folder, &fumen)),
            Self::Memory(added) => {
                let (id, name) = id_and_name(added.len() + 1);
                Reply::ready(Opener::file_from_fumen(&name, &fumen).and_then(|(text, left_out)| {
                    added.push(Opener::parse(&id, &id, &text).map_err(|error| error.to_string())?);
                    Ok(AddedOpener { id, file: None, left_out })
                }))
            }
        }
    }
}

/// The built-in openers and those in `folder`, read on this thread.
pub fn load_openers(folder: &Path) -> OpenerList {
    let (mut openers, mut problems) = (Opener::built_in().to_vec(), Vec::new());
    for path in ron_files::to_read(folder, "openers", &mut problems) {
        match read(&path) {
            Ok(mut opener) => {
                // A player's opener often starts as a copy of a built-in one, name and all.
                opener.id = text_file::unused_name(&opener.id, |id| {
                    openers.iter().any(|other| is_same_id(&other.id, id))
                });
                openers.push(opener);
            }
            Err(error) => problems.push(format!("An opener was left out. {error}")),
        }
    }
    OpenerList { openers, problems }
}

/// The opener in this file, or that with this id in any case.
///
/// # Errors
/// If there is no such opener, or its file is faulty.
pub fn find_opener(folder: &Path, name: &str) -> Result<Opener, ChoiceError> {
    let path = Path::new(name);
    if path.is_file() || path.components().count() > 1 {
        return Ok(read(path)?);
    }
    let openers = load_openers(folder).openers;
    if let Some(opener) = openers.iter().find(|opener| is_same_id(&opener.id, name)) {
        return Ok(opener.clone());
    }
    // One of the player's that was left out: reading it again tells why.
    let left_out = Some(folder.join(format!("{name}.ron"))).filter(|path| path.is_file());
    if let Some(path) = left_out.or(path.extension().map(|_| path.into())) {
        return Ok(read(&path)?);
    }
    let ids: Vec<_> = openers.iter().map(|opener| opener.id.as_str()).collect();
    Err(ChoiceError::Usage(format!("there is no opener `{name:.40}`; {}", text_file::suggest(name, &ids))))
}

fn read(path: &Path) -> Result<Opener, FileError> {
    Opener::parse(&id_of(path), &path.display().to_string(), &text_file::read_text(path, MAX_BYTES)?)
}

/// So that no screen has to wait for the count.
fn counted(list: OpenerList) -> OpenerList {
    list.openers.iter().for_each(|opener| _ = opener.fitting_bags());
    list
}

fn id_and_name(number: usize) -> (String, String) {
    (format!("my-opener-{number}"), format!("My opener {number}"))
}

/// Never in place of a file that is there.
fn write(folder: &Path, fumen: &str) -> Result<AddedOpener, String> {
    let most = ron_files::MOST;
    let has_room = ron_files::all(folder).map_or(0, |files| files.len()) < most;
    let path_of = |id: &str| folder.join(format!("{id}.ron"));
    let unused = (1..=most).map(id_and_name).find(|(id, _)| has_room && !path_of(id).exists());
    let (id, name) = unused.ok_or(format!("{} has {most} openers; remove one", folder.display()))?;
    let (text, left_out) = Opener::file_from_fumen(&name, fumen)?;
    let path = path_of(&id);
    fs::create_dir_all(folder)
        .and_then(|()| draft::create(&path, &text))
        .map_err(|error| format!("{} could not be written: {error}", path.display()))?;
    Ok(AddedOpener { id, file: Some(path), left_out })
}

fn in_background<T: Send + 'static>(
    folder: &Path,
    wake: &Wake,
    work: impl FnOnce(&Path) -> Result<T, String> + Send + 'static,
) -> Reply<T> {
    let ((responder, reply), folder, wake) = (Reply::channel(), folder.to_owned(), wake.clone());
    // If no thread starts, the responder is dropped, and the reply says that no answer came.
    _ = thread::Builder::new().name("openers".into()).spawn(move || {
        responder.answer(work(&folder));
        wake.call();
    });
    reply
}
