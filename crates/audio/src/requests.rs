//! Everything the game has asked for, as one value that is copied whole to the audio thread.
//!
//! Only the newest copy is ever read, so there is no queue to overflow. Each kind of cue has a slot of its
//! own, which merges a burst of moves without losing the clear that came with it.

use std::mem::discriminant;

use downstack_core::PieceKind;
use downstack_theme::Cue;

use crate::score::Style;
use crate::{Mood, Volumes};

/// More than there are kinds of cue.
pub const CUE_SLOTS: usize = 24;
/// The active piece, the held one and a full queue.
const LONGEST_ANNOUNCEMENT: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Requests {
    pub volumes: Volumes,
    pub style: Style,
    pub mood: Mood,
    pub cues: [Option<CueRequest>; CUE_SLOTS],
    pub announcement: Announcement,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CueRequest {
    pub cue: Cue,
    pub pan: f32,
    /// Tells a repeat from a request already played.
    count: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Announcement {
    pub pieces: [Option<PieceKind>; LONGEST_ANNOUNCEMENT],
    /// Tells a repeat from a request already played.
    count: u32,
}

impl Requests {
    pub fn new(volumes: Volumes, style: Style) -> Self {
        Self { volumes, style, mood: Mood::default(), cues: [None; _], announcement: Announcement::default() }
    }

    pub fn play(&mut self, cue: Cue, pan: f32) {
        let fits = |slot: &&mut Option<CueRequest>| {
            slot.is_none_or(|earlier| discriminant(&earlier.cue) == discriminant(&cue))
        };
        if let Some(slot) = self.cues.iter_mut().find(fits) {
            let count = slot.map_or(0, |earlier| earlier.count.wrapping_add(1));
            let pan = if pan.is_nan() { 0.0 } else { pan.clamp(-1.0, 1.0) };
            *slot = Some(CueRequest { cue, pan, count });
        }
    }

    pub fn announce(&mut self, pieces: &[PieceKind]) {
        self.announcement = Announcement {
            pieces: std::array::from_fn(|index| pieces.get(index).copied()),
            count: self.announcement.count.wrapping_add(1),
        };
    }
}
