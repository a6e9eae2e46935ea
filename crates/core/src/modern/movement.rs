//! Moving the active piece. Without one, no move does anything.

use super::engine::Moment;
use super::gravity::{FallTimer, Speed};
use super::kicks::Turned;
use super::lock_delay::LockDelay;
use super::scoring::{HARD_DROP_POINTS_PER_ROW, SOFT_DROP_POINTS_PER_ROW};
use crate::piece::{Direction, Turn};
use crate::{Board, Button, EventKind, Piece};

impl Moment<'_> {
    /// Moves one column, and returns whether there was room.
    pub(super) fn shift(&mut self, direction: Direction) -> bool {
        let shifted = self.state.active.map(|piece| piece.moved(direction.dx(), 0));
        let Some(piece) = shifted.filter(|&piece| self.state.board.fits(piece)) else { return false };
        self.engine.lock_delay.count_move();
        self.place(piece, None);
        self.report(EventKind::Shifted);
        true
    }

    /// Shifts up to `columns` times, each an ordinary move: the piece may fall into a gap or run out of moves.
    pub(super) fn slide(&mut self, direction: Direction, columns: i8) {
        self.engine.inputs.add(1);
        for _ in 0..columns {
            if self.engine.lock_delay.is_forfeit() || !self.shift(direction) {
                break;
            }
            if self.engine.fall.is_instant() {
                self.fall();
            }
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        let Some(piece) = self.state.active else { return };
        let engine = &mut *self.engine;
        if turn == Turn::Half && !engine.rules.half_turns {
            return;
        }
        engine.inputs.add(1);
        let may_rise = engine.lock_delay.may_rise();
        let Some(turned) = engine.rules.rotation().turn(&self.state.board, piece, turn, may_rise) else {
            return;
        };
        if turned.piece.pivot.y > piece.pivot.y {
            engine.lock_delay.count_rise();
        }
        engine.lock_delay.count_move();
        engine.auto_shift.suspend(self.state.now, &engine.handling);
        self.place(turned.piece, Some(turned));
        self.report(EventKind::Turned);
    }

    /// One step of gravity: a row or, if falling is instant, all the way.
    pub(super) fn fall(&mut self) {
        let rows = if self.engine.fall.is_instant() { Board::HEIGHT } else { 1 };
        let soft_dropping = self.state.buttons.contains(Button::SoftDrop);
        self.descend(rows, if soft_dropping { SOFT_DROP_POINTS_PER_ROW } else { 0 });
        self.engine.fall.restart(self.state.now);
    }

    pub(super) fn hard_drop(&mut self) {
        let rows = self.descend(Board::HEIGHT, HARD_DROP_POINTS_PER_ROW);
        if let Some(piece) = self.state.active {
            self.report(EventKind::HardDropped { piece, rows });
            self.lock();
        }
    }

    /// Moves down by at most `limit` rows, and returns by how many.
    pub(super) fn descend(&mut self, limit: i8, points_per_row: u64) -> u8 {
        let Some(piece) = self.state.active else { return 0 };
        let rows = self.state.board.drop_distance(piece).min(limit);
        // A drop of no rows is no movement, and so does not spoil a spin.
        if rows > 0 {
            self.place(piece.moved(0, -rows), None);
            self.state.add_score(points_per_row * rows as u64);
        }
        rows as u8
    }

    /// Puts the active piece somewhere that it fits, and lets its timers know. Every movement ends here.
    pub(super) fn place(&mut self, piece: Piece, by_turn: Option<Turned>) {
        debug_assert!(self.state.board.fits(piece));
        let grounded = !self.state.board.fits(piece.moved(0, -1));
        self.state.active = Some(piece);
        self.engine.last_turn = by_turn;
        self.engine.fall.piece_moved(self.state.now, grounded);
        self.engine.lock_delay.piece_moved(self.state.now, piece.pivot.y, grounded);
    }

    /// Gives a piece a fresh fall timer and lock delay. [`place`](Self::place) must follow.
    pub(super) fn reset_timers(&mut self) {
        self.engine.fall = FallTimer::new(self.fall_speed());
        self.engine.lock_delay = LockDelay::new(self.engine.rules.lock_delay, self.engine.rules.lock_reset);
    }

    fn fall_speed(&self) -> Speed {
        let soft_drop =
            self.state.buttons.contains(Button::SoftDrop).then_some(self.engine.handling.soft_drop);
        self.engine.rules.gravity.speed(self.state.level, self.engine.row_time, soft_drop)
    }

    pub(super) fn update_fall_speed(&mut self) {
        if self.state.active.is_some() {
            let speed = self.fall_speed();
            self.engine.fall.set_speed(self.state.now, speed);
        }
    }
}
