//! Auto-shift, with the quirks that good players live by.

use super::timing::Tuning;
use crate::Button;
use crate::classic::frame::Frame;

/// One counter for both directions.
///
/// Only a press while a piece is under control empties it. It survives releases and delays, so a direction that
/// is pressed between pieces starts with whatever charge the last piece left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct AutoShift {
    pub(super) charge: u8,
}

impl AutoShift {
    pub(super) fn run(&mut self, frame: &mut Frame, tuning: &Tuning) {
        let pad = frame.pad;
        let Some(direction) = pad.direction().filter(|_| !pad.holds(Button::SoftDrop)) else { return };
        if pad.pressed(Button::Left) || pad.pressed(Button::Right) {
            self.charge = 0;
        } else {
            self.charge += 1;
            if self.charge < tuning.shift_delay {
                return;
            }
            self.charge = tuning.shift_delay - tuning.shift_repeat;
        }
        // The wall charge: a blocked shift is tried again on every frame, which is what makes tucks easy.
        if !frame.shift(direction) {
            self.charge = tuning.shift_delay;
        }
    }
}
