//! How the stack grows and shrinks, in every rule set.

use crate::board::Cleared;
use crate::state::State;
use crate::{Board, Clearing, Event, EventKind, Micros, Piece};

impl State {
    /// Completes the start position, once the rule set has laid any rubble.
    pub(crate) fn lay_cheese(&mut self) {
        while let Some(hole) = self.cheese.take_row() {
            self.board.push_garbage(hole);
        }
        self.board.trim(self.ceiling);
    }

    /// Empties the board, but for fresh cheese.
    pub(crate) fn wipe(&mut self) {
        self.board = Board::default();
        self.cheese.take_back();
        self.lay_cheese();
    }

    /// Writes a piece over whatever is there, and counts it. Cells above the well leave the board.
    pub(crate) fn write(&mut self, piece: Piece) {
        self.board.write(piece);
        if let Some(fading) = &mut self.fading {
            fading.write(piece, self.now);
        }
        self.board.trim(self.ceiling);
        self.pieces = self.pieces.saturating_add(1);
    }

    /// Removes the rows whose bits are set.
    pub(crate) fn clear_rows(&mut self, rows: u64) -> Cleared {
        if rows == 0 {
            return Cleared::default();
        }
        self.clearing = Some(Clearing { rows, board: self.board.clone(), from: self.now, until: self.now });
        self.cheese.clear(rows);
        if let Some(fading) = &mut self.fading {
            fading.clear(rows);
        }
        self.board.remove_rows(rows)
    }

    /// Keeps the rows that were just cleared on show.
    pub(crate) fn show_clear_until(&mut self, until: Micros) {
        if let Some(clearing) = &mut self.clearing {
            clearing.until = until;
        }
    }

    /// Lifts the stack on a row of an opponent's garbage. Returns whether that pushed a cell out of the well.
    pub(crate) fn raise_garbage(&mut self, hole: i8) -> bool {
        self.cheese.lift();
        self.raise(hole)
    }

    /// Tops up the cheese after a lock that cleared `lines`. Returns whether that pushed a cell out of the well.
    pub(crate) fn top_up_cheese(&mut self, lines: u8, events: &mut Vec<Event>) -> bool {
        // The stack holds still under a run of clears, unless there is nothing left to dig.
        if lines > 0 && self.cheese.is_on_board() {
            return false;
        }
        let (mut rows, mut overflowed) = (0, false);
        while !overflowed && let Some(hole) = self.cheese.take_row() {
            overflowed = self.raise(hole);
            rows += 1;
        }
        if rows > 0 {
            events.push(self.event(EventKind::GarbageEntered(rows)));
        }
        overflowed
    }

    fn raise(&mut self, hole: i8) -> bool {
        let overflowed = self.board.stack_height() == self.ceiling;
        if let Some(fading) = &mut self.fading {
            fading.lift();
        }
        self.board.push_garbage(hole);
        self.board.trim(self.ceiling);
        overflowed
    }
}
