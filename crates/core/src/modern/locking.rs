//! Locking a piece, and all that follows from it, in the order that it happens.

use super::attack::{Clear, Packets};
use super::engine::Moment;
use super::gravity::Speed;
use super::{VISIBLE_ROWS, scoring};
use crate::{Board, Ending, EventKind, Finesse, Lock, Micros, Piece, Spin};

/// However much garbage is waiting, a player gets a piece to answer with after this many rows.
pub(super) const MAX_GARBAGE_PER_LOCK: u8 = 8;

impl Moment<'_> {
    pub(super) fn lock(&mut self) {
        let Some(piece) = self.state.active.take() else { return };
        let (mut lock, cleared_garbage) = self.add_to_stack(piece);
        if self.is_lock_out(&lock) {
            self.report(EventKind::Locked(lock));
            return self.state.end(Ending::LockOut, self.events);
        }

        let packets = self.reward(&mut lock, cleared_garbage);
        self.report(EventKind::Locked(lock));
        self.count_lines(lock.lines);
        if let Some(ending) = self.state.judge(&lock, self.engine.streaks) {
            return self.state.end(ending, self.events);
        }

        if lock.lines > 0 {
            self.refill_walls();
        }
        self.send(packets);
        let overflowed = lock.lines == 0 && self.admit_garbage();
        let overflowed = overflowed || self.state.top_up_cheese(lock.lines, self.events);
        if !overflowed || self.survives(Ending::GarbagePush) {
            self.await_next_piece(lock.lines);
        }
    }

    /// Writes the piece and clears rows. Returns the lock, as yet unrewarded, and whether it cleared garbage.
    fn add_to_stack(&mut self, piece: Piece) -> (Lock, bool) {
        let spin_rule = self.engine.rules.spin_rule();
        let spin =
            self.engine.last_turn.map_or(Spin::None, |turned| spin_rule.classify(&self.state.board, turned));
        let finesse = self.judge_finesse(piece);
        self.state.write(piece);
        let full = self.state.board.full_rows(Board::HEIGHT);
        let cleared = self.state.clear_rows(full);
        let lock = Lock {
            lines: cleared.rows.count_ones() as u8,
            rows: cleared.rows,
            spin,
            perfect_clear: self.state.board.stack_height() == 0,
            finesse,
            ..Lock::plain(piece)
        };
        (lock, cleared.had_garbage)
    }

    fn judge_finesse(&self, piece: Piece) -> Option<Finesse> {
        let engine = &*self.engine;
        // A piece that is always on the ground must find its way over the stack, which takes what it takes.
        if engine.rules.gravity.speed(self.state.level, engine.row_time, None) == Speed::Instant {
            return None;
        }
        let has_half_turn = engine.rules.half_turns && engine.handling.half_turn_bound;
        engine.inputs.judge(&self.state.board, piece, engine.rules.rotation(), has_half_turn)
    }

    fn is_lock_out(&self, lock: &Lock) -> bool {
        self.engine.rules.tops_out
            && self.engine.rules.attack.locks_out()
            && lock.lines == 0
            && lock.piece.cells().iter().all(|cell| cell.y >= VISIBLE_ROWS)
    }

    /// Updates the streaks and the score, fills in the rest of `lock`, and returns its attack.
    fn reward(&mut self, lock: &mut Lock, removes_garbage: bool) -> Packets {
        let engine = &mut *self.engine;
        let clear =
            Clear { lines: lock.lines, spin: lock.spin, is_perfect: lock.perfect_clear, removes_garbage };
        let packets = engine.rules.attack.packets(clear, &mut engine.streaks);
        if lock.lines > 0 {
            // Players count a streak from its second clear.
            lock.combo = engine.streaks.combo - 1;
            lock.back_to_back = engine.streaks.back_to_back.saturating_sub(1);
        }
        lock.attack = packets.iter().copied().fold(0, u32::saturating_add);
        lock.points = scoring::points(lock, self.state.level);
        self.state.add_score(lock.points);
        packets
    }

    fn count_lines(&mut self, lines: u8) {
        self.state.lines = self.state.lines.saturating_add(lines.into());
        let level = self.engine.levels.at(self.state.lines);
        if level > self.state.level {
            self.state.level = level;
            self.engine.follow_speed_curve(level);
            self.report(EventKind::LevelUp(level));
        }
    }

    fn send(&mut self, packets: Packets) {
        let is_opening = self.state.pieces <= self.engine.rules.opening_pieces;
        for packet in packets {
            let rows = self.engine.garbage.counter(packet, is_opening);
            if rows > 0 {
                self.report(EventKind::GarbageSent(rows));
            }
        }
        self.engine.garbage.backfire(self.state.now);
    }

    /// Returns whether the garbage pushed a cell out of the board.
    fn admit_garbage(&mut self) -> bool {
        let mut rows = 0;
        let mut overflowed = false;
        while rows < MAX_GARBAGE_PER_LOCK
            && !overflowed
            && let Some(hole) = self.engine.garbage.take_ready_row(self.state.now)
        {
            overflowed = self.state.raise_garbage(hole);
            rows += 1;
        }
        if rows > 0 {
            self.report(EventKind::GarbageEntered(rows));
        }
        overflowed
    }

    fn await_next_piece(&mut self, lines: u8) {
        let engine = &mut *self.engine;
        let clear_delay = if lines > 0 { engine.rules.clear_delay } else { Micros::ZERO };
        engine.spawn_at = self.state.now + clear_delay + engine.rules.entry_delay;
        engine.drop_guarded_until = self.state.now + engine.handling.drop_guard;
        self.state.hold_spent = false;
        if lines > 0 {
            self.state.show_clear_until(self.state.now + clear_delay);
        }
        self.state.restore_board();
    }
}
