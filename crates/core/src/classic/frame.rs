//! One frame of a game, and the things that any machine can do in it.

use super::clock::FrameRate;
use super::pad::Pad;
use crate::piece::Direction;
use crate::state::State;
use crate::{Ending, Event, EventKind, Lock, Piece, Streaks};

pub(super) struct Frame<'a> {
    /// Counted from 0, the frame of the first spawn.
    pub(super) number: u64,
    pub(super) rate: FrameRate,
    pub(super) pad: Pad,
    pub(super) state: &'a mut State,
    pub(super) events: &'a mut Vec<Event>,
}

impl Frame<'_> {
    /// Makes a piece the active one. It may overlap the stack, and can then move only to where it fits.
    pub(super) fn enter(&mut self, piece: Piece) {
        self.state.active = Some(piece);
        self.report(EventKind::Spawned);
    }

    pub(super) fn show_turn(&mut self, turned: Piece) {
        self.state.active = Some(turned);
        self.report(EventKind::Turned);
    }

    /// Moves one column, and returns whether there was room.
    pub(super) fn shift(&mut self, direction: Direction) -> bool {
        let moved = self.move_by(direction.dx(), 0);
        if moved {
            self.report(EventKind::Shifted);
        }
        moved
    }

    /// Moves down one row, and returns whether there was room.
    pub(super) fn descend(&mut self) -> bool {
        self.move_by(0, -1)
    }

    /// Moves down by at most `limit` rows, and returns by how many.
    pub(super) fn descend_by(&mut self, limit: u8) -> u8 {
        (0..limit).take_while(|_| self.descend()).count() as u8
    }

    /// Ends the game with a piece that is written over the stack, and clears and scores nothing.
    pub(super) fn top_out(&mut self, piece: Piece) {
        self.state.write(piece);
        self.report(EventKind::Locked(Lock::plain(piece)));
        self.state.end(Ending::TopOut, self.events);
    }

    /// Writes a piece and clears those of the lowest `tested` rows that are full. The lock has no points yet.
    pub(super) fn add_to_stack(&mut self, piece: Piece, tested: i8) -> Lock {
        self.state.write(piece);
        self.clear(piece, self.state.board.full_rows(tested))
    }

    /// Removes `rows` for a piece that has been written. The lock has no points yet.
    pub(super) fn clear(&mut self, piece: Piece, rows: u64) -> Lock {
        self.state.clear_rows(rows);
        let lines = rows.count_ones() as u8;
        self.state.lines = self.state.lines.saturating_add(lines.into());
        Lock { lines, rows, perfect_clear: self.state.board.stack_height() == 0, ..Lock::plain(piece) }
    }

    pub(super) fn raise_level_to(&mut self, level: u32) {
        if level > self.state.level {
            self.state.level = level;
            self.report(EventKind::LevelUp(level));
        }
    }

    /// Finishes a lock that has been scored, given the frames that its rows take to vanish.
    pub(super) fn finish_lock(&mut self, lock: &Lock, clear_delay: u64) {
        if lock.lines > 0 {
            self.state.show_clear_until(self.rate.time_of(self.number + clear_delay));
        }
        if let Some(ending) = self.state.judge(lock, Streaks::default()) {
            self.state.end(ending, self.events);
        } else if self.state.top_up_cheese(lock.lines, self.events) {
            self.state.end(Ending::TopOut, self.events);
        } else {
            self.state.restore_board();
        }
    }

    pub(super) fn report(&mut self, kind: EventKind) {
        self.events.push(self.state.event(kind));
    }

    fn move_by(&mut self, dx: i8, dy: i8) -> bool {
        let moved = self.state.active.map(|piece| piece.moved(dx, dy));
        let Some(piece) = moved.filter(|&piece| self.state.fits(piece)) else { return false };
        self.state.active = Some(piece);
        true
    }
}
