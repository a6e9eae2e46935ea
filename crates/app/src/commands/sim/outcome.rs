//! How a game stands at the end of a case, in the shape that is printed.

use downstack_core::{Game, Piece, PieceKind, Spin};
use serde::Serialize;

use crate::commands::versus::ending_name;

#[derive(Serialize)]
pub struct Outcome {
    board: Vec<String>,
    active: Option<Active>,
    hold: Option<char>,
    next: String,
    pieces: u32,
    lines: u32,
    score: u64,
    level: u32,
    sent: u64,
    queued: u64,
    spin: &'static str,
    over: Option<&'static str>,
}

#[derive(Serialize)]
struct Active {
    piece: char,
    cells: [[i8; 2]; 4],
}

impl Outcome {
    /// `sent` and `last_spin` come from the game's events, since the game itself keeps no history.
    pub fn new(game: &Game, sent: u64, last_spin: Spin) -> Self {
        Self {
            board: game.board().to_rows(),
            active: game.active().map(Active::new),
            hold: game.held().map(PieceKind::letter),
            next: game.previews().map(PieceKind::letter).collect(),
            pieces: game.pieces(),
            lines: game.lines(),
            score: game.score(),
            level: game.level(),
            sent,
            queued: game.queued_garbage(),
            spin: match last_spin {
                Spin::Mini => "mini",
                Spin::Full => "full",
                _ => "none",
            },
            over: game.ending().map(ending_name),
        }
    }
}

impl Active {
    fn new(piece: Piece) -> Self {
        let mut cells = piece.cells().map(|cell| [cell.x, cell.y]);
        cells.sort_unstable();
        Self { piece: piece.kind().letter(), cells }
    }
}
