//! What a backdrop's shader is told.

use bytemuck::{Pod, Zeroable};
use downstack_theme::{Colour, PieceColours, Shader, Theme};
use glam::{Vec2, Vec4};

use crate::instances::unit_vector;

/// A clear is news for this many seconds.
const CLEAR_MATTERS_FOR: f32 = 4.0;

/// The uniform `game` of `backdrop.wgsl`. While two are equal, one bake serves.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct BackdropInputs {
    size: Vec2,
    pub(crate) level: f32,
    pub(crate) danger: f32,
    pub(crate) time: f32,
    since_clear: f32,
    clear_lines: f32,
    clear_power: f32,
    /// The background comes first.
    colours: [Vec4; 7],
    pieces: [Vec4; 8],
}

fn vector(colour: Colour) -> Vec4 {
    unit_vector(colour.to_rgba())
}

impl BackdropInputs {
    /// The colour under the backdrop.
    pub fn background(&self) -> Vec4 {
        self.colours[0]
    }

    /// 0 for a shader that does not read it.
    pub fn level(&self) -> f32 {
        self.level
    }

    /// The same at the top of the well, just after the greatest of clears.
    #[must_use]
    pub fn in_a_storm(self) -> Self {
        Self { danger: 1.0, since_clear: 0.1, clear_lines: 4.0, clear_power: 1.6, ..self }
    }

    pub(crate) fn new(size: Vec2, theme: &Theme) -> Self {
        let Theme { background, well, accent, highlight, good, bad, text, .. } = *theme;
        let colours = [background, well, accent, highlight, good, bad, text].map(vector);
        let mut inputs =
            Self { size, level: 1.0, since_clear: CLEAR_MATTERS_FOR, colours, ..Self::default() };
        inputs.set_pieces(&theme.pieces);
        inputs
    }

    pub(crate) fn set_pieces(&mut self, &PieceColours { i, j, l, o, s, t, z, garbage, .. }: &PieceColours) {
        self.pieces = [i, j, l, o, s, t, z, garbage].map(vector);
    }

    pub(crate) fn set_clear(&mut self, since: f32, lines: u8, power: f32) {
        (self.since_clear, self.clear_lines, self.clear_power) =
            (since.clamp(0.0, CLEAR_MATTERS_FOR), lines.into(), power);
    }

    /// Forgets all that `shader` does not read, so that no change in it costs a bake. Returns whether it moves
    /// by itself.
    pub(crate) fn keep_for(&mut self, shader: Option<&Shader>) -> bool {
        let reads = |field| shader.is_some_and(|shader| shader.reads(field));
        let is_moving = reads("time") && self.time > 0.0;
        let Self { level, danger, time, since_clear, clear_lines, clear_power, pieces, .. } = self;
        let numbers = [
            ("level", level),
            ("danger", danger),
            ("time", time),
            ("since_clear", since_clear),
            ("clear_lines", clear_lines),
            ("clear_power", clear_power),
        ];
        numbers.into_iter().filter(|(field, _)| !reads(field)).for_each(|(_, number)| *number = 0.0);
        if !reads("pieces") {
            *pieces = Default::default();
        }
        is_moving
    }
}
