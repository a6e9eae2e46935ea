//! How many frames things take.

use super::Region;
use crate::classic::clock::FrameRate;
use crate::classic::levels::look_up;

/// All that differs between the two releases.
pub(super) struct Tuning {
    pub(super) rate: FrameRate,
    /// From a press to the first automatic shift.
    pub(super) shift_delay: u8,
    /// Between automatic shifts.
    pub(super) shift_repeat: u8,
    /// How long the first piece hangs at the top.
    pub(super) first_wait: u8,
    /// Frames a row, each from the level listed.
    gravity: &'static [(u32, u8)],
}

#[rustfmt::skip]
const NTSC: Tuning = Tuning {
    rate: FrameRate(600_988),
    shift_delay: 16,
    shift_repeat: 6,
    first_wait: 96,
    gravity: &[
        (0, 48), (1, 43), (2, 38), (3, 33), (4, 28), (5, 23), (6, 18), (7, 13), (8, 8), (9, 6),
        (10, 5), (13, 4), (16, 3), (19, 2), (29, 1),
    ],
};

#[rustfmt::skip]
const PAL: Tuning = Tuning {
    rate: FrameRate(500_070),
    shift_delay: 12,
    shift_repeat: 4,
    first_wait: 76,
    gravity: &[
        (0, 36), (1, 32), (2, 29), (3, 25), (4, 22), (5, 18), (6, 15), (7, 11), (8, 7), (9, 5),
        (10, 4), (13, 3), (16, 2), (19, 1),
    ],
};

impl Tuning {
    pub(super) fn of(region: Region) -> &'static Self {
        match region {
            Region::Ntsc => &NTSC,
            Region::Pal => &PAL,
        }
    }

    pub(super) fn frames_per_row(&self, level: u32) -> u8 {
        look_up(self.gravity, level)
    }
}

/// The console redraws the well from the piece down to the floor, so a higher lock takes longer.
pub(super) fn entry_delay(pivot_row: i8) -> u64 {
    match pivot_row {
        ..=1 => 10,
        2..=5 => 12,
        6..=9 => 14,
        10..=13 => 16,
        14.. => 18,
    }
}

/// The five steps of the animation fall on every fourth frame of the game, so the first must be waited for.
pub(super) fn clear_delay(lock_frame: u64, entry_delay: u64) -> u64 {
    let rows_found = lock_frame + entry_delay - 5;
    17 + (rows_found.next_multiple_of(4) - rows_found)
}
