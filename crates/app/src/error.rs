use std::{fmt, io};

use downstack_render::GpuError;
use downstack_theme::ThemeError;

/// The result of running the game.
pub type Result<T> = std::result::Result<T, Error>;

/// Why the game or a command stopped. Its message says what to do about it.
#[derive(thiserror::Error)]
#[error(transparent)]
pub struct Error(Cause);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Theme(#[from] ThemeError),
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error(
        "cannot open a window. Start the game from a desktop session; `sim`, `screenshot` and `bench` need \
         none.{INSTALL_WINDOW_LIBRARIES}"
    )]
    NoDisplay,
    #[error("{name}: {cause}; check the path and its permissions")]
    File { name: String, cause: io::Error },
    #[error("{0}")]
    BadFile(String),
    #[error("{0}")]
    Room(String),
    #[error("cannot get a random seed from the system: {0}")]
    NoEntropy(#[from] rand::rngs::SysError),
    #[error("some cases have no answer; see the lines with an \"error\" field")]
    BadCases,
}

const INSTALL_WINDOW_LIBRARIES: &str = if cfg!(all(unix, not(target_os = "macos"))) {
    " If you are in one, install its client libraries. On Debian or Ubuntu:\n  \
     sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0"
} else {
    ""
};

impl Cause {
    /// For `map_err`: blames the file called `name`.
    pub fn file(name: impl fmt::Display) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::File { name: name.to_string(), cause }
    }

    /// Not a `From`, which would show the private causes in the public API.
    pub fn into_error(self) -> Error {
        Error(self)
    }
}

/// `main` prints an error with `Debug`, so that is the message too.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
