use std::io;
use std::path::PathBuf;

use text_file::FileError;

/// Why a theme could not be loaded or copied. Its message says where the fault is and how to mend it.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ThemeError(#[from] pub(crate) Fault);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("there is no theme `{name:.40}`; {remedy}")]
    Unknown { name: String, remedy: String },
    #[error("{}: {advice}", path.display())]
    Package { path: PathBuf, advice: String },
    #[error("there is no folder to keep themes in; set DOWNSTACK_HOME to one")]
    NoFolder,
    #[error("{}: cannot be written: {cause}; check the folder's permissions and free space", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
}
