//! The checksum of a game. Stored replays depend on every byte of it.
//!
//! It covers what a player can see and nothing of how an engine works, so an engine may be rewritten freely.

use crate::{Button, Cell, Ending, Game, PieceKind};

const NOTHING: u8 = b'.';

/// Not [`Button::ALL`], which may grow.
const BUTTONS: [Button; 8] = {
    use Button::*;
    [Left, Right, SoftDrop, HardDrop, Clockwise, Anticlockwise, HalfTurn, Hold]
};

pub(crate) fn checksum(game: &Game) -> u32 {
    let mut crc = crc32fast::Hasher::new();
    crc.update(&game.now().as_micros().to_le_bytes());
    crc.update(&game.score().to_le_bytes());
    crc.update(&game.queued_garbage().to_le_bytes());
    for count in [game.lines(), game.level(), game.pieces()] {
        crc.update(&count.to_le_bytes());
    }
    crc.update(&BUTTONS.map(|button| u8::from(game.is_down(button))));
    crc.update(&[ending_code(game.ending()), game.can_hold().into(), game.held().map_or(NOTHING, letter)]);

    for kind in game.previews() {
        crc.update(&[letter(kind)]);
    }
    crc.update(&[NOTHING]);

    if let Some(piece) = game.active() {
        let mut cells = piece.cells().map(|cell| [cell.x as u8, cell.y as u8]);
        cells.sort_unstable();
        crc.update(&[letter(piece.kind())]);
        crc.update(cells.as_flattened());
    }
    crc.update(&[NOTHING]);

    for (position, cell) in game.board().cells() {
        let contents = match cell {
            Cell::Piece(kind) => letter(kind),
            Cell::Garbage => b'X',
        };
        crc.update(&[position.x as u8, position.y as u8, contents]);
    }
    crc.finalize()
}

fn letter(kind: PieceKind) -> u8 {
    kind.letter() as u8
}

fn ending_code(ending: Option<Ending>) -> u8 {
    match ending {
        None => 0,
        Some(Ending::Complete) => 1,
        Some(Ending::BlockOut) => 2,
        Some(Ending::LockOut) => 3,
        Some(Ending::GarbagePush) => 4,
        Some(Ending::TopOut) => 5,
        Some(Ending::Failed(_)) => 6,
    }
}
