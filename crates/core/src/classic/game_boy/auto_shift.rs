//! Auto-shift.

use crate::classic::frame::Frame;

const DELAY: u8 = 23;
const REPEAT: u8 = 9;

/// One countdown for both directions. It stands still between pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct AutoShift {
    frames_left: u8,
}

impl Default for AutoShift {
    fn default() -> Self {
        Self { frames_left: DELAY }
    }
}

impl AutoShift {
    pub(super) fn run(&mut self, frame: &mut Frame) {
        let Some(direction) = frame.pad.direction() else {
            self.frames_left = DELAY;
            return;
        };
        if frame.pad.pressed(direction) {
            self.frames_left = DELAY;
        } else {
            self.frames_left -= 1;
            if self.frames_left > 0 {
                return;
            }
            self.frames_left = REPEAT;
        }
        // A blocked shift is tried again on every frame, so the piece slips into the first gap that it passes.
        if !frame.shift(direction) {
            self.frames_left = 1;
        }
    }
}
