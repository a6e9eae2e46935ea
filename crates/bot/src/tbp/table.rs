//! The position that both ends of the protocol keep in step.

use downstack_core::{Board, Cell, ModernRules, PieceKind, Position, Streaks};
use serde::{Deserialize, Serialize};

use super::message::Letter;
use super::moves::{WireMove, WireSpin};
use crate::Situation;

const WIDTH: usize = Board::WIDTH as usize;
const HEIGHT: usize = Board::HEIGHT as usize;
const GARBAGE: char = 'G';

/// What a `start` message holds.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Table {
    hold: Option<Letter>,
    pub queue: Vec<Letter>,
    combo: u32,
    back_to_back: bool,
    /// From the floor up.
    board: Vec<[Option<char>; WIDTH]>,
}

impl Table {
    pub fn of(situation: &Situation) -> Self {
        let mut board = vec![[None; WIDTH]; HEIGHT];
        for (Position { x, y }, cell) in situation.board.cells() {
            board[y as usize][x as usize] =
                Some(if let Cell::Piece(kind) = cell { kind.letter() } else { GARBAGE });
        }
        // The protocol cannot forbid a hold. With the active piece's twin held, one would change nothing.
        let hold = if situation.can_hold { situation.held } else { situation.queue.first().copied() };
        Self {
            hold: hold.map(Letter),
            queue: situation.queue.iter().copied().map(Letter).collect(),
            combo: situation.streaks.combo,
            back_to_back: situation.streaks.back_to_back > 0,
            board,
        }
    }

    /// `None` if there is no piece to place, or the board has a full row or too many rows.
    pub fn situation(&self, rules: &ModernRules) -> Option<Situation> {
        let text = |row: &[Option<char>; WIDTH]| row.iter().map(|cell| cell.map_or('.', |_| 'X')).collect();
        let rows: Vec<String> = self.board.iter().rev().map(text).collect();
        let streaks = Streaks { combo: self.combo, back_to_back: self.back_to_back.into() };
        let board = Board::from_rows(&rows).ok().filter(|_| !self.queue.is_empty())?;
        Some(Situation {
            rules: rules.clone(),
            board,
            queue: self.queue.iter().map(|letter| letter.0).collect(),
            held: self.hold.map(|letter| letter.0),
            can_hold: true,
            streaks,
            incoming: 0,
            opening_left: 0,
            bag: None,
            rows_to_dig: None,
        })
    }

    /// Whether placing this kind takes a hold; `None` if it is not on offer.
    pub fn needs_hold(&self, kind: PieceKind) -> Option<bool> {
        if self.queue.first()?.0 == kind {
            return Some(false);
        }
        (self.hold.or(self.queue.get(1).copied())?.0 == kind).then_some(true)
    }

    /// The table after a move; `None` if its piece is not on offer or does not fit.
    pub fn after(mut self, played: WireMove) -> Option<Self> {
        let holds = self.needs_hold(played.kind())?;
        let active = self.queue.remove(0);
        if holds && self.hold.replace(active).is_none() {
            self.queue.remove(0);
        }

        self.board.resize(HEIGHT, [None; WIDTH]);
        for Position { x, y } in played.cells() {
            let cell = self.board.get_mut(usize::try_from(y).ok()?)?.get_mut(usize::try_from(x).ok()?)?;
            if cell.replace(played.kind().letter()).is_some() {
                return None;
            }
        }
        self.board.retain(|row| row.contains(&None));
        let lines = HEIGHT - self.board.len();
        self.board.resize(HEIGHT, [None; WIDTH]);

        if lines == 0 {
            self.combo = 0;
        } else {
            self.combo = self.combo.saturating_add(1);
            self.back_to_back = lines == 4 || played.spin != WireSpin::None;
        }
        Some(self)
    }

    /// The pieces that turn this table into `later`, if nothing else has changed.
    pub fn new_pieces(mut self, later: &Self) -> Option<&[Letter]> {
        let pieces = later.queue.strip_prefix(self.queue.as_slice())?;
        self.queue.extend(pieces);
        (self == *later).then_some(pieces)
    }
}
