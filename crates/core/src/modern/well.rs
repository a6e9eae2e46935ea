//! What happens to the stack besides locks: rising rows, walls, and a fresh start in place of a top-out.

use super::VISIBLE_ROWS;
use super::engine::Moment;
use super::kicks::Turned;
use crate::{Board, Cell, Ending, EventKind, Position};

impl Moment<'_> {
    /// Lifts the stack by a row of timed garbage, and the piece too if it is in the way.
    pub(super) fn rise(&mut self) {
        let Some(timer) = &mut self.engine.rising else { return };
        let overflowed = self.state.raise_garbage(timer.take_row());
        self.report(EventKind::GarbageEntered(1));
        let lifted = self
            .state
            .active
            .map(|piece| if self.state.board.fits(piece) { piece } else { piece.moved(0, 1) });
        if overflowed || lifted.is_some_and(|piece| !self.state.board.fits(piece)) {
            let kind = self.state.active.take().map(|piece| piece.kind());
            if self.survives(Ending::GarbagePush)
                && let Some(kind) = kind
            {
                self.enter(kind, Default::default());
            }
        } else if let Some(piece) = lifted {
            if lifted != self.state.active {
                self.engine.lock_delay.lift();
            }
            self.place(piece, self.engine.last_turn.map(|turned| Turned { piece, ..turned }));
        }
    }

    /// Builds the walls up to the top of the visible rows. No piece may be active.
    pub(super) fn refill_walls(&mut self) {
        let Some(open) = self.engine.rules.open_columns() else { return };
        for x in (0..Board::WIDTH).filter(|x| !open.contains(x)) {
            for position in (0..VISIBLE_ROWS).map(|y| Position { x, y }) {
                if self.state.board.is_free(position) {
                    self.state.board.paint(position, Some(Cell::Garbage));
                }
            }
        }
    }

    /// Tops out or, under rules that never do, empties the board. Returns whether the game goes on.
    pub(super) fn survives(&mut self, ending: Ending) -> bool {
        if self.engine.rules.tops_out {
            self.state.end(ending, self.events);
            return false;
        }
        self.state.wipe();
        self.refill_walls();
        self.report(EventKind::Wiped);
        true
    }
}
