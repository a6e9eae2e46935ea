//! The lines of the last frame, ready to copy.
//!
//! A scene draws much the same text in the same order every frame. Reading it from one block of memory is far
//! quicker than looking up each run and each glyph again.

use std::ops::Range;

use glam::Vec2;

use super::TextStyle;
use crate::Shape;
use crate::instances::Ink;

/// Everything but its text that decides a line's quads.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Setting {
    pub style: TextStyle,
    /// In pixels.
    pub at: Vec2,
    pub ink: Ink,
    /// The glyph sheet's, which also starts afresh when the cell changes size.
    pub epoch: u64,
}

/// The space that a line took, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub corner: Vec2,
    pub size: Vec2,
    pub shortened: bool,
}

/// The lines of one frame, in the order that they were drawn.
pub(super) struct Lines {
    lines: Vec<Line>,
    text: String,
    quads: Vec<Shape>,
}

struct Line {
    setting: Setting,
    text: Range<usize>,
    quads: Range<usize>,
    extent: Extent,
}

impl Lines {
    pub fn with_room() -> Self {
        Self {
            lines: Vec::with_capacity(256),
            text: String::with_capacity(4096),
            quads: Vec::with_capacity(2048),
        }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn clear(&mut self) {
        self.lines.clear();
        self.text.clear();
        self.quads.clear();
    }

    /// Line number `index`, if it had this text and setting.
    pub fn recall(&self, index: usize, text: &str, setting: Setting) -> Option<(&[Shape], Extent)> {
        let line = self.lines.get(index)?;
        let is_same = line.setting == setting && self.text[line.text.clone()] == *text;
        is_same.then(|| (&self.quads[line.quads.clone()], line.extent))
    }

    pub fn push(&mut self, text: &str, setting: Setting, quads: &[Shape], extent: Extent) {
        let (text_start, quads_start) = (self.text.len(), self.quads.len());
        self.text.push_str(text);
        self.quads.extend_from_slice(quads);
        let (text, quads) = (text_start..self.text.len(), quads_start..self.quads.len());
        self.lines.push(Line { setting, text, quads, extent });
    }
}
