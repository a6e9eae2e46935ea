//! Bringing a piece into play, from the queue or from hold.

use super::engine::Moment;
use super::finesse::InputCount;
use super::{ModernRules, VISIBLE_ROWS, shapes};
use crate::piece::Turn;
use crate::{Board, Button, Ending, EventKind, Failure, InitialAction, Piece, PieceKind};

/// Where a new piece appears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Spawn {
    /// Just above the visible rows, and at once one row lower if there is room.
    #[default]
    Guideline,
    /// One row higher, where it stays until it falls.
    High,
}

impl Spawn {
    /// The lowest row of a piece that has just appeared.
    pub const fn row(self) -> i8 {
        VISIBLE_ROWS + matches!(self, Self::High) as i8
    }

    pub(crate) const fn piece(self, kind: PieceKind) -> Piece {
        let mut piece = shapes::at_spawn(kind);
        piece.pivot.y = self.row();
        piece
    }
}

impl Moment<'_> {
    /// Ends the countdown or a delay with the next piece.
    pub(crate) fn spawn(&mut self) {
        let hold = self.initial_actions(self.engine.handling.ihs).hold;
        let irs = self.initial_actions(self.engine.handling.irs);
        self.engine.tapped = InitialActions::default();

        let mut kind = if !self.state.queue.is_spent() {
            self.state.queue.deal(&mut self.engine.bag)
        } else if let Some(held) = self.state.held.take() {
            held
        } else {
            return self.state.end(Ending::Failed(Failure::OutOfPieces), self.events);
        };
        if hold && self.state.has_piece_to_swap() {
            kind = self.swap_with_held(kind);
        }
        // A direction charged in the countdown acts on the first piece without a cut.
        if self.state.pieces > 0 {
            self.engine.auto_shift.suspend(self.state.now, &self.engine.handling);
        }
        self.enter(kind, irs);
    }

    pub(super) fn hold(&mut self) {
        let Some(piece) = self.state.active else { return };
        if !self.engine.rules.hold || self.state.hold_spent || !self.state.has_piece_to_swap() {
            return;
        }
        let kind = self.swap_with_held(piece.kind);
        // Taps are stored only between pieces, so only a button that is still down can turn this one.
        let irs = self.initial_actions(self.engine.handling.irs);
        self.engine.auto_shift.suspend(self.state.now, &self.engine.handling);
        self.enter(kind, irs);
    }

    fn swap_with_held(&mut self, kind: PieceKind) -> PieceKind {
        self.state.hold_spent = true;
        self.report(EventKind::Held);
        self.state.held.replace(kind).unwrap_or_else(|| self.state.queue.deal(&mut self.engine.bag))
    }

    fn initial_actions(&self, setting: InitialAction) -> InitialActions {
        let mut actions = InitialActions::default();
        match setting {
            InitialAction::Off => {}
            InitialAction::Tap => actions = self.engine.tapped,
            InitialAction::Hold => {
                for button in Button::ALL.into_iter().filter(|&button| self.state.buttons.contains(button)) {
                    actions.add(button, &self.engine.rules);
                }
            }
        }
        actions
    }

    pub(super) fn enter(&mut self, kind: PieceKind, irs: InitialActions) {
        // The turn comes before the test for room, so it can save a game.
        let unturned = self.engine.rules.spawn.piece(kind);
        let turned = irs
            .turn
            .and_then(|turn| self.engine.rules.rotation().turn(&self.state.board, unturned, turn, true));
        let Some(piece) = self.find_room(turned.map_or(unturned, |turned| turned.piece)) else {
            self.state.active = None;
            if self.survives(Ending::BlockOut) {
                self.enter(kind, irs);
            }
            return;
        };

        self.reset_timers();
        self.engine.inputs = InputCount::default();
        self.engine.inputs.add(irs.turn_presses);
        // One free row down brings the piece into view.
        let lower = piece.moved(0, -1);
        let moves_down = self.engine.rules.spawn == Spawn::Guideline && self.state.board.fits(lower);
        self.place(if moves_down { lower } else { piece }, None);
        self.report(EventKind::Spawned);
        if turned.is_some() {
            self.report(EventKind::Turned);
        }
    }

    fn find_room(&self, piece: Piece) -> Option<Piece> {
        let last_lock_cleared = self.engine.streaks.combo > 0;
        let may_lift = last_lock_cleared && self.engine.rules.attack.lifts_blocked_spawns();
        let highest_lift = if may_lift { Board::HEIGHT - piece.pivot.y } else { 0 };
        (0..=highest_lift).map(|rows| piece.moved(0, rows)).find(|&piece| self.state.board.fits(piece))
    }
}

/// What some buttons would do to a piece as it appears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct InitialActions {
    hold: bool,
    /// All the turns, added up into one.
    turn: Option<Turn>,
    turn_presses: u8,
}

impl InitialActions {
    pub(super) fn add(&mut self, button: Button, rules: &ModernRules) {
        match button {
            Button::Hold if rules.hold => self.hold = true,
            Button::Clockwise => self.add_turn(Turn::Clockwise),
            Button::Anticlockwise => self.add_turn(Turn::Anticlockwise),
            Button::HalfTurn if rules.half_turns => self.add_turn(Turn::Half),
            _ => {}
        }
    }

    fn add_turn(&mut self, turn: Turn) {
        self.turn = turn.after(self.turn);
        self.turn_presses = self.turn_presses.saturating_add(1);
    }
}
