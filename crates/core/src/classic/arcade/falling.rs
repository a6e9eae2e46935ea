//! Gravity, soft drop and lock delay.

use crate::classic::frame::Frame;
use crate::classic::levels::look_up;

/// Gravity is counted in 256ths of a row.
const ROW: u16 = 256;
const LOCK_DELAY: u8 = 30;

/// Gravity a frame, each from the level listed. It lets up at 200, and a little at 420, before 20 G.
#[rustfmt::skip]
const GRAVITY: &[(u32, u16)] = &[
    (0, 4), (30, 6), (35, 8), (40, 10), (50, 12), (60, 16), (70, 32), (80, 48), (90, 64),
    (100, 80), (120, 96), (140, 112), (160, 128), (170, 144),
    (200, 4), (220, 32), (230, 64), (233, 96), (236, 128), (239, 160), (243, 192), (247, 224), (251, ROW),
    (300, 2 * ROW), (330, 3 * ROW), (360, 4 * ROW),
    (400, 5 * ROW), (420, 4 * ROW), (450, 3 * ROW),
    (500, 20 * ROW),
];

/// The counters of one piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Falling {
    /// The part of a row that gravity has built up.
    fraction: u16,
    /// The row that the piece last rested on, and for how many frames in all.
    resting: Option<(i8, u8)>,
    soft_frames: u32,
}

impl Falling {
    /// The frames in which soft drop acted on this piece.
    pub(super) fn soft_frames(self) -> u32 {
        self.soft_frames
    }

    /// Takes back the frame that has just run, if the piece rested in it.
    pub(super) fn refund_frame(&mut self) {
        if let Some((_, frames)) = &mut self.resting {
            *frames -= 1;
        }
    }

    /// Lets the piece fall for one frame, and returns whether it must lock.
    pub(super) fn run(&mut self, frame: &mut Frame, soft_drop: bool) -> bool {
        let gravity = look_up(GRAVITY, frame.state.level);
        self.soft_frames += u32::from(soft_drop);
        if soft_drop && gravity < ROW {
            frame.descend();
        } else {
            self.fraction += gravity;
            frame.descend_by((self.fraction / ROW) as u8);
            self.fraction %= ROW;
        }

        let grounded = frame.state.active.filter(|piece| !frame.state.board.fits(piece.moved(0, -1)));
        let Some(piece) = grounded else { return false };
        self.fraction = 0;
        // Only a lower row restarts the lock delay. Shifts and turns never do.
        let frames = match self.resting {
            Some((row, frames)) if row == piece.pivot.y => frames + 1,
            _ => 1,
        };
        self.resting = Some((piece.pivot.y, frames));
        soft_drop || frames == LOCK_DELAY
    }
}
