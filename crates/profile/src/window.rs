//! Where the window was last.

use serde::Deserialize;
use text_file::{FileError, to_ron};

use crate::document::{Change, Document};

/// The window's size and place, as they were before it was maximised or filled the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct WindowState {
    /// The width and height inside the frame, before the display's scale factor.
    pub size: Option<(u32, u32)>,
    /// The frame's top left corner on the desktop, in pixels. Wayland does not tell it.
    pub position: Option<(i32, i32)>,
    /// Whether it is maximised.
    pub maximised: bool,
}

impl Document for WindowState {
    const CONTENTS: &str = "window's size and place";
    const VERSION: u32 = 1;

    fn parse(file: &str, text: &str) -> Result<Self, FileError> {
        text_file::parse_ron(file, text)
    }

    fn to_text(&self) -> String {
        let (version, Self { size, position, maximised }) = (Self::VERSION, self);
        let (size, position) = (to_ron(size), to_ron(position));
        format!("(version: {version}, size: {size}, position: {position}, maximised: {maximised})\n")
    }

    fn merge(&mut self, change: Change<&Self>) {
        change.apply(self);
    }
}
