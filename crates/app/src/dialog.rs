//! Errors for a player who has no terminal to read them in.
//!
//! A dialog waits for a click, which would hang a script. Nothing tells a script from a launcher for certain, so
//! the launcher has to ask for one.

use std::fmt::Display;

use rfd::{MessageDialog, MessageLevel};

use crate::cli::Cli;

pub(crate) fn is_wanted(cli: &Cli) -> bool {
    cli.command.is_none() && (cli.error_dialog || is_double_click())
}

/// See `windows.manifest`: started from Explorer, the game has no standard error at all.
#[cfg(windows)]
fn is_double_click() -> bool {
    std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null()
}

/// The desktop entry passes `--error-dialog`, and Finder opens a bare program in Terminal.
#[cfg(not(windows))]
fn is_double_click() -> bool {
    false
}

/// Returns when the player closes the dialog, or at once if none can be shown.
pub(crate) fn show(error: impl Display) {
    MessageDialog::new()
        .set_level(MessageLevel::Error)
        .set_title("Downstack cannot run")
        .set_description(format!("Error: {error}"))
        .show();
}
