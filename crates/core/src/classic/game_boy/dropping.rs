//! Gravity and soft drop: when a piece next tries to descend.

use super::HIGHEST_LEVEL;
use crate::Button;
use crate::classic::pad::Pad;

const FRAMES_PER_ROW: [u8; HIGHEST_LEVEL as usize + 1] =
    [53, 49, 45, 41, 37, 33, 28, 22, 17, 11, 10, 9, 8, 7, 6, 6, 5, 5, 4, 4, 3];
const SOFT_DROP_FRAMES: u64 = 3;

pub(super) fn frames_per_row(level: u32) -> u8 {
    FRAMES_PER_ROW[level.min(HIGHEST_LEVEL) as usize]
}

/// The counters of one piece, from the lock of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dropping {
    /// Frames of gravity left until the next descent.
    frames_left: u8,
    /// A press of soft drop before this frame does not count for this piece.
    listens_from: u64,
    was_pressed: bool,
    /// Tapping is no faster than holding: no soft descent comes before this frame.
    next_push: u64,
    /// The descents tried in this unbroken soft drop.
    pushes: u8,
}

impl Dropping {
    pub(super) fn new(first_row: u8, listens_from: u64) -> Self {
        Self { frames_left: first_row, listens_from, was_pressed: false, next_push: 0, pushes: 0 }
    }

    /// A point for each row of the soft drop that locked the piece.
    pub(super) fn points(self) -> u64 {
        self.pushes.saturating_sub(1).into()
    }

    /// To be called on every frame, with or without a piece. With `needs_lone_press`, a press under Left or Right
    /// does not count.
    pub(super) fn listen(&mut self, frame: u64, pad: Pad, needs_lone_press: bool) {
        let is_press = pad.pressed(Button::SoftDrop) && (pad.holds_only_down() || !needs_lone_press);
        self.was_pressed |= frame >= self.listens_from && is_press;
    }

    /// Counts one frame of control, and returns whether a descent is due.
    pub(super) fn tick(&mut self, frame: u64, pad: Pad, frames_per_row: u8) -> bool {
        if self.was_pressed && pad.holds_only_down() {
            let is_due = frame >= self.next_push;
            if is_due {
                self.next_push = frame + SOFT_DROP_FRAMES;
                self.pushes += 1;
            }
            return is_due;
        }
        self.pushes = 0;
        self.frames_left -= 1;
        let is_due = self.frames_left == 0;
        if is_due {
            self.frames_left = frames_per_row;
        }
        is_due
    }
}
