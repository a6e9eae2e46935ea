//! What a page shows of a game, and the difference between two such pictures.

use downstack_core::{Board, Cell, Game, Goal, Lock, Micros, PieceKind, Position, Spin};
use serde::Serialize;

const EMPTY_ROW: Row = [b'.'; Board::WIDTH as usize];

type Row = [u8; Board::WIDTH as usize];
/// The letter, four cells numbered `y × 10 + x`, and the rows down to the ghost.
type ActivePiece = (char, i16, i16, i16, i16, i8);

/// Everything visible at one instant.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    piece: Option<ActivePiece>,
    rows: [Row; Board::HEIGHT as usize],
    previews: String,
    held: Option<char>,
    can_hold: bool,
    score: u64,
    lines: u32,
    level: u32,
    pieces: u32,
    time_left: Micros,
    last_lock: Option<Lock>,
}

/// The parts of a [`Frame`] that a page lacks. The names are short because these are nearly all the traffic.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Changes {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    full: bool,
    #[serde(rename = "n", skip_serializing_if = "Option::is_none")]
    pub actions_received: Option<u64>,
    #[serde(rename = "p", skip_serializing_if = "Option::is_none")]
    piece: Option<Option<ActivePiece>>,
    #[serde(rename = "r", skip_serializing_if = "Vec::is_empty")]
    rows: Vec<(usize, String)>,
    #[serde(rename = "q", skip_serializing_if = "Option::is_none")]
    previews: Option<String>,
    #[serde(rename = "h", skip_serializing_if = "Option::is_none")]
    held: Option<Option<char>>,
    #[serde(rename = "k", skip_serializing_if = "Option::is_none")]
    can_hold: Option<bool>,
    #[serde(rename = "s", skip_serializing_if = "Option::is_none")]
    score: Option<u64>,
    #[serde(rename = "l", skip_serializing_if = "Option::is_none")]
    lines: Option<u32>,
    #[serde(rename = "v", skip_serializing_if = "Option::is_none")]
    level: Option<u32>,
    #[serde(rename = "ms", skip_serializing_if = "Option::is_none")]
    millis_left: Option<i64>,
    #[serde(rename = "e", skip_serializing_if = "Option::is_none")]
    feat: Option<Feat>,
}

/// A lock that deserves an effect.
#[derive(Debug, PartialEq, Serialize)]
struct Feat {
    rows: Vec<i8>,
    spin: bool,
    b2b: u32,
    combo: u32,
}

impl Frame {
    pub fn of(game: &Game, score: u64, last_lock: Option<Lock>) -> Self {
        let mut rows = [EMPTY_ROW; Board::HEIGHT as usize];
        for (Position { x, y }, cell) in game.board().cells() {
            rows[y as usize][x as usize] = match cell {
                Cell::Piece(kind) => kind.letter() as u8,
                Cell::Garbage => b'X',
            };
        }
        Self {
            piece: active_piece(game),
            rows,
            previews: game.previews().map(PieceKind::letter).collect(),
            held: game.held().map(PieceKind::letter),
            can_hold: game.can_hold(),
            score,
            lines: game.lines(),
            level: game.level(),
            pieces: game.pieces(),
            time_left: time_left(game),
            last_lock,
        }
    }

    /// What to send to a page that shows `shown`, or nothing yet.
    pub fn changes_since(&self, shown: Option<&Self>) -> Changes {
        let has_locked = shown.is_some_and(|shown| shown.pieces != self.pieces);
        let rows = self.rows.iter().enumerate();
        Changes {
            full: shown.is_none(),
            actions_received: None,
            piece: self.changed(shown, |frame| &frame.piece),
            rows: rows
                .filter(|&(y, row)| *row != shown.map_or(EMPTY_ROW, |shown| shown.rows[y]))
                .map(|(y, row)| (y, String::from_utf8_lossy(row).into_owned()))
                .collect(),
            previews: self.changed(shown, |frame| &frame.previews),
            held: self.changed(shown, |frame| &frame.held),
            can_hold: self.changed(shown, |frame| &frame.can_hold),
            score: self.changed(shown, |frame| &frame.score),
            lines: self.changed(shown, |frame| &frame.lines),
            level: self.changed(shown, |frame| &frame.level),
            // The page runs its own clock between these corrections.
            millis_left: (shown.is_none() || has_locked).then(|| self.time_left.as_micros() / 1_000),
            feat: self.last_lock.filter(|_| has_locked).and_then(Feat::of),
        }
    }

    fn changed<T: Clone + PartialEq>(&self, shown: Option<&Self>, part: fn(&Self) -> &T) -> Option<T> {
        (shown.map(part) != Some(part(self))).then(|| part(self).clone())
    }
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Feat {
    fn of(lock: Lock) -> Option<Self> {
        let spin = lock.spin != Spin::None;
        (spin || lock.lines > 0).then(|| Self {
            rows: (0..Board::HEIGHT).filter(|y| lock.rows & (1 << y) != 0).collect(),
            spin,
            b2b: lock.back_to_back,
            combo: lock.combo,
        })
    }
}

pub fn time_left(game: &Game) -> Micros {
    let length = if let Goal::Time(length) = game.goal() { length } else { Micros::ZERO };
    length - game.now().max(Micros::ZERO)
}

fn active_piece(game: &Game) -> Option<ActivePiece> {
    let piece = game.active()?;
    let [a, b, c, d] = piece.cells().map(|cell| i16::from(cell.y) * 10 + i16::from(cell.x));
    let drop = game.ghost().map_or(0, |ghost| piece.cells()[0].y - ghost.cells()[0].y);
    Some((piece.kind().letter(), a, b, c, d, drop))
}
