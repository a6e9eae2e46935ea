//! Changing a game from outside its rules, for practice.

use super::{Engine, Game};
use crate::command::Buttons;
use crate::referee::Referee;
use crate::{Cell, Handling, Micros, PieceKind, Position};

/// A change that no command could make. A replay does not store it, so an edited game cannot be recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit<'a> {
    /// Fills or empties a cell. It does not fill one outside the well, under the active piece, or in the last
    /// gap of a row, since a board has no full rows.
    Cell(Position, Option<Cell>),
    /// Sets the active piece and those that follow it, after which a new bag begins. The active piece stays
    /// where it is if it is already the first of these.
    Queue(&'a [PieceKind]),
    /// Sets or empties the hold, if the rules have one, and makes it available.
    Held(Option<PieceKind>),
    /// Puts the active piece back where pieces appear, with no moves counted against it.
    Respawn,
    /// Whether pieces fall and lock by themselves. Under the frame-stepped rules they always do.
    Gravity(bool),
    /// Hands the game to a player with this handling, and drops its goal, limits, rising garbage, fading, restoring
    /// and any end to its pieces.
    TakeOver(Handling),
}

impl Game {
    /// Makes a change at the game's present instant, and lets go of every button.
    ///
    /// Any edit but [`Gravity`](Edit::Gravity) also puts a piece in play if there is room for one. That ends
    /// a countdown or a delay, and revives a game that is over.
    ///
    /// ```
    /// use downstack_core::{Edit, Game, PieceKind, Setup};
    ///
    /// let mut game = Game::new(&Setup::default());
    /// game.edit(Edit::Queue(&[PieceKind::T, PieceKind::I]));
    /// game.edit(Edit::Gravity(false));
    /// assert_eq!(game.active().map(|piece| piece.kind()), Some(PieceKind::T));
    /// assert_eq!((game.previews().next(), game.next_change()), (Some(PieceKind::I), None));
    /// ```
    pub fn edit(&mut self, edit: Edit) {
        if self.state.now < Micros::ZERO {
            self.advance_to(Micros::ZERO, &mut Vec::new());
        }
        self.state.buttons = Buttons::default();
        match edit {
            Edit::Cell(position, cell) => self.set_cell(position, cell),
            Edit::Held(kind) if self.rules.has_hold() => {
                self.state.held = kind;
                self.state.hold_spent = false;
            }
            Edit::TakeOver(_) => {
                self.state.referee = Referee::default();
                self.state.fading = None;
                self.state.restored = None;
                self.state.queue.left = None;
            }
            Edit::Queue(_) | Edit::Held(_) | Edit::Respawn | Edit::Gravity(_) => {}
        }
        match &mut self.engine {
            Engine::Modern(engine) => engine.at(&mut self.state, &mut Vec::new()).edit(edit, &self.rules),
            Engine::Classic(engine) => engine.edit(edit, &mut self.state),
        }
        if self.state.active.is_none() && !matches!(edit, Edit::Gravity(_)) {
            self.spawn_if_there_is_room();
        }
    }

    /// The active piece and every later one that is already decided, whether or not the rules show it.
    pub fn known_pieces(&self) -> impl Iterator<Item = PieceKind> {
        self.active().map(|piece| piece.kind()).into_iter().chain(self.state.queue.known())
    }

    /// Takes back the hold that has just been made, which found `held_before` there.
    pub(crate) fn undo_hold(&mut self, held_before: Option<PieceKind>) {
        let has_end = self.state.queue.left.is_some();
        let skipped = self.active().map(|piece| piece.kind()).filter(|_| held_before.is_none());
        let queue: Vec<_> = self.held().into_iter().chain(skipped).chain(self.pieces_to_come()).collect();
        self.edit(Edit::Queue(&queue));
        self.edit(Edit::Held(held_before));
        if has_end {
            self.state.queue.left = Some((queue.len() as u32).saturating_sub(self.active().is_some().into()));
        }
    }

    fn set_cell(&mut self, position: Position, cell: Option<Cell>) {
        let is_under_piece = self.active().is_some_and(|piece| piece.cells().contains(&position));
        if cell.is_none() || (position.y < self.state.ceiling && !is_under_piece) {
            self.state.board.paint(position, cell);
        }
    }

    /// Tried on a copy, so that a piece with no room is still the next one.
    fn spawn_if_there_is_room(&mut self) {
        let mut tried = self.clone();
        if tried.state.ending.take().is_some() {
            tried.state.hold_spent = false;
        }
        tried.state.clearing = None;
        match &mut tried.engine {
            Engine::Modern(engine) => engine.at(&mut tried.state, &mut Vec::new()).spawn(),
            Engine::Classic(engine) => engine.spawn(&mut tried.state),
        }
        match tried.state.ending {
            None => *self = tried,
            Some(ending) => self.state.end(ending, &mut Vec::new()),
        }
    }
}
