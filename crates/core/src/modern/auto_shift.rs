//! Auto-shift: when a held direction next wants to move the piece.

use crate::piece::Direction;
use crate::{Handling, Micros};

/// The charge of the two direction buttons.
///
/// It knows nothing of pieces. A shift that cannot happen simply stays due, which is how charge survives walls,
/// delays and the countdown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct AutoShift {
    /// The direction in charge, and the instant of its next shift.
    leading: Option<(Direction, Micros)>,
    /// A direction that is still held but was overridden, and the wait that it had left.
    frozen: Option<(Direction, Micros)>,
    suspended_until: Micros,
}

impl AutoShift {
    /// The next automatic shift. Its instant is in the past if it has been kept waiting.
    pub(super) fn due(&self) -> Option<(Direction, Micros)> {
        self.leading.map(|(direction, due)| (direction, due.max(self.suspended_until)))
    }

    pub(super) fn press(&mut self, now: Micros, direction: Direction, handling: &Handling) {
        self.frozen = self.leading.map(|(other, due)| (other, (due - now).max(Micros::ZERO)));
        self.leading = Some((direction, now + handling.das));
    }

    pub(super) fn release(&mut self, now: Micros, direction: Direction, handling: &Handling) {
        let frozen = self.frozen.take();
        if self.leading.is_some_and(|(leading, _)| leading == direction) {
            self.leading = frozen
                .map(|(other, wait)| (other, now + if handling.cancel_das { handling.das } else { wait }));
        }
    }

    /// Schedules the shift after the one that has just happened.
    pub(super) fn repeat(&mut self, now: Micros, handling: &Handling) {
        if let Some((_, due)) = &mut self.leading {
            *due = now + handling.arr;
        }
    }

    /// Starts the DAS cut delay.
    pub(super) fn suspend(&mut self, now: Micros, handling: &Handling) {
        self.suspended_until = now + handling.dcd;
    }
}
