//! Remarks of a running server.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes a line to standard error. `eprintln!` would panic if that is a file on a full disk.
pub fn warn(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}
