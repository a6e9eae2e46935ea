//! Gravity and soft drop: when a piece next tries to descend.

use crate::Button;
use crate::classic::pad::Pad;

/// The counters of one piece. They start afresh with the next, which therefore needs a new press of soft drop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Dropping {
    /// Frames for which the piece still hangs, unless soft drop is pressed.
    wait: u8,
    /// Frames since the last descent.
    fall: u8,
    /// Frames since soft drop began or last acted; `None` while it is off.
    soft: Option<u8>,
    /// The descents tried in this unbroken soft drop.
    pushes: u8,
}

const SOFT_DROP_FRAMES: u8 = 2;

impl Dropping {
    pub(super) fn after_waiting(wait: u8) -> Self {
        Self { wait, ..Self::default() }
    }

    pub(super) fn pushes(self) -> u8 {
        self.pushes
    }

    /// Counts one frame, and returns whether a descent is due.
    pub(super) fn tick(&mut self, pad: Pad, frames_per_row: u8) -> bool {
        self.fall += 1;
        if self.wait > 0 && !pad.pressed(Button::SoftDrop) {
            self.wait -= 1;
            return false;
        }
        self.wait = 0;
        let is_due = self.tick_soft_drop(pad) || self.fall >= frames_per_row;
        if is_due {
            self.fall = 0;
        }
        is_due
    }

    fn tick_soft_drop(&mut self, pad: Pad) -> bool {
        match self.soft {
            None => self.soft = (pad.pressed(Button::SoftDrop) && pad.holds_only_down()).then_some(0),
            Some(_) if !pad.holds_only_down() => (self.soft, self.pushes) = (None, 0),
            Some(frames) if frames + 1 < SOFT_DROP_FRAMES => self.soft = Some(frames + 1),
            Some(_) => {
                self.soft = Some(0);
                self.pushes += 1;
                return true;
            }
        }
        false
    }
}
