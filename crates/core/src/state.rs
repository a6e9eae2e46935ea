//! The part of a game that every rule set has.

use std::sync::Arc;

use crate::cheese::Cheese;
use crate::command::Buttons;
use crate::fading::Fading;
use crate::overflow::Overflow;
use crate::queue::Queue;
use crate::referee::Referee;
use crate::{
    Board, Clearing, Ending, Event, EventKind, Game, Micros, Piece, PieceKind, RuleSet, RulesVersion, Setup,
    Start,
};

/// What a player can see of a game. A rule set's engine changes it, and [`Game`] shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) now: Micros,
    pub(crate) referee: Referee,
    pub(crate) board: Board,
    /// What the board goes back to after each lock, if it does.
    pub(crate) restored: Option<Arc<Board>>,
    /// The height of the well. The board is empty from this row up.
    pub(crate) ceiling: i8,
    /// Empty except on the NES.
    pub(crate) overflow: Overflow,
    pub(crate) version: RulesVersion,
    pub(crate) cheese: Cheese,
    pub(crate) fading: Option<Fading>,
    /// The latest clear, whose delay may be long over.
    pub(crate) clearing: Option<Clearing>,
    pub(crate) active: Option<Piece>,
    pub(crate) queue: Queue,
    pub(crate) held: Option<PieceKind>,
    /// Whether hold has been used since the last lock.
    pub(crate) hold_spent: bool,
    pub(crate) buttons: Buttons,
    pub(crate) score: u64,
    pub(crate) lines: u32,
    pub(crate) level: u32,
    pub(crate) pieces: u32,
    pub(crate) ending: Option<Ending>,
}

impl State {
    pub(crate) fn new(setup: &Setup, queue: Queue, level: u32) -> Self {
        Self {
            now: Game::EARLIEST,
            referee: Referee::new(setup.goal, setup.limits),
            board: setup.start.board.clone(),
            restored: None,
            ceiling: setup.rules.rule_set().rows(),
            overflow: Overflow::default(),
            version: setup.rules_version,
            cheese: Cheese::new(setup.seed, setup.goal),
            fading: None,
            clearing: None,
            active: None,
            queue,
            held: setup.start.held.filter(|_| setup.rules.rule_set() == RuleSet::Modern),
            hold_spent: false,
            buttons: Buttons::default(),
            score: setup.start.score,
            lines: setup.start.lines,
            level,
            pieces: 0,
            ending: None,
        }
    }

    /// The test of a frame-stepped move. A piece is inside the board before the overflow is asked.
    pub(crate) fn fits(&self, piece: Piece) -> bool {
        self.board.fits(piece) && !self.overflow.blocks(piece)
    }

    /// Keeps the active piece only if it is the first of `pieces`, and returns those that are still to be dealt.
    pub(crate) fn match_active<'a>(&mut self, pieces: &'a [PieceKind]) -> &'a [PieceKind] {
        self.active = self.active.filter(|piece| pieces.first() == Some(&piece.kind()));
        &pieces[usize::from(self.active.is_some())..]
    }

    pub(crate) fn has_piece_to_swap(&self) -> bool {
        self.held.is_some() || !self.queue.is_spent()
    }

    pub(crate) fn restore_board(&mut self) {
        if let Some(board) = self.restored.as_ref().filter(|_| self.pieces <= Start::MAX_RESTORES) {
            (self.board, self.overflow) = (Board::clone(board), Overflow::default());
        }
    }

    pub(crate) fn add_score(&mut self, points: u64) {
        self.score = self.score.saturating_add(points);
    }

    /// What has just happened, with the time and with the score that a lock leaves.
    pub(crate) fn event(&self, mut kind: EventKind) -> Event {
        if let EventKind::Locked(lock) = &mut kind {
            lock.score = self.score;
        }
        Event { at: self.now, kind }
    }

    pub(crate) fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.active = None;
        self.clearing = None;
        self.ending = Some(ending);
        events.push(self.event(EventKind::Ended(ending)));
    }
}
