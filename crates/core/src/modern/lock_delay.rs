//! Lock delay: time for a last-moment move, but not for stalling without end.

use crate::Micros;

/// What restarts the lock delay, besides the piece reaching a new lowest row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LockReset {
    /// Fifteen shifts or turns for each lowest row. After a sixteenth, the piece locks on touching down.
    #[default]
    Move,
    /// Nothing else.
    Step,
    /// Every shift or turn, without limit.
    Infinite,
}

const MAX_MOVES: u8 = 15;
/// Lock delay stands still in the air, so without this limit kicks could keep a piece there for ever.
const MAX_RISES: u8 = 32;

/// One piece's lock timer, and the allowances that keep it from being put off for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LockDelay {
    delay: Micros,
    reset: LockReset,
    /// The time spent on the ground before the present landing.
    rested: Micros,
    /// `None` while the piece is in the air.
    grounded_since: Option<Micros>,
    lowest_row: i8,
    /// Moves since the piece first touched down at its lowest row; `None` until it has.
    moves: Option<u8>,
    rises: u8,
}

impl LockDelay {
    pub(super) fn new(delay: Micros, reset: LockReset) -> Self {
        Self {
            delay,
            reset,
            rested: Micros::ZERO,
            grounded_since: None,
            lowest_row: i8::MAX,
            moves: None,
            rises: 0,
        }
    }

    /// When the timer runs out, if the piece stays on the ground.
    pub(super) fn due(&self) -> Option<Micros> {
        Some(self.grounded_since? + self.delay - self.rested)
    }

    /// Whether the piece is on the ground with its moves overspent, and so must lock at once.
    pub(super) fn is_forfeit(&self) -> bool {
        self.grounded_since.is_some() && self.moves > Some(MAX_MOVES)
    }

    pub(super) fn may_rise(&self) -> bool {
        self.reset == LockReset::Infinite || self.rises < MAX_RISES
    }

    pub(super) fn count_rise(&mut self) {
        self.rises = self.rises.saturating_add(1);
    }

    /// Follows the piece as the stack lifts it by a row, so that its next fall is still to a new lowest row.
    pub(super) fn lift(&mut self) {
        self.lowest_row = self.lowest_row.saturating_add(1);
    }

    /// Counts a successful shift or turn. [`piece_moved`](Self::piece_moved) must follow.
    pub(super) fn count_move(&mut self) {
        match self.reset {
            LockReset::Move => {
                self.moves = self.moves.map(|moves| moves.saturating_add(1));
                self.zero_timer();
            }
            LockReset::Step => {}
            LockReset::Infinite => self.zero_timer(),
        }
    }

    pub(super) fn piece_moved(&mut self, now: Micros, row: i8, grounded: bool) {
        // Only a new lowest row refills the moves; falling back after a floor kick does not.
        if row < self.lowest_row {
            self.lowest_row = row;
            self.moves = None;
            self.zero_timer();
        }
        if grounded {
            self.grounded_since.get_or_insert(now);
            self.moves.get_or_insert(0);
        } else if let Some(since) = self.grounded_since.take() {
            self.rested += now - since;
        }
    }

    fn zero_timer(&mut self) {
        self.rested = Micros::ZERO;
        self.grounded_since = None;
    }
}
