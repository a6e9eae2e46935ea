//! Auto-shift: a quarter of a second to charge, and then a column a frame.

use crate::classic::pad::Pad;
use crate::piece::Direction::{self, Left, Right};

const DELAY: u8 = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct AutoShift {
    /// The later of the directions that are held.
    direction: Option<Direction>,
    charge: u8,
}

impl AutoShift {
    /// Follows the pad without charging. Returns whether a direction has just taken over, or none is held.
    pub(super) fn follow(&mut self, pad: Pad) -> bool {
        let pressed = [Right, Left].into_iter().find(|&direction| pad.pressed(direction));
        let is_unchanged = pressed.is_none() && self.direction.is_some_and(|direction| pad.holds(direction));
        if !is_unchanged {
            *self = Self { direction: pressed.or(pad.direction()), charge: 0 };
        }
        !is_unchanged
    }

    /// Follows the pad and charges for one frame. Returns the shift that is due.
    pub(super) fn tick(&mut self, pad: Pad) -> Option<Direction> {
        if self.follow(pad) {
            return self.direction;
        }
        self.charge = (self.charge + 1).min(DELAY);
        self.direction.filter(|_| self.charge == DELAY)
    }
}
