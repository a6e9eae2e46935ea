//! What is inside the well.

use downstack_canvas::{Canvas, Grid, extras};
use downstack_core::{Board, Cell, Clearing, Ending, Game, Micros, Position};
use downstack_kit::wording::seconds;

/// After a classic top-out the last piece is left on show, and then the well fills.
const CURTAIN_STARTS: Micros = Micros::from_millis(500);
const CURTAIN_FULL: Micros = Micros::from_millis(1400);
/// How long after a classic top-out its ending has been shown.
pub const CURTAIN_ENDS: Micros = Micros::from_millis(1700);

/// A cell of a fading stack dims over the last of its time in view.
const FADE: Micros = Micros::from_millis(400);

/// The level that picks a theme's palette. The arcade level rises with every piece, so there it is the hundreds.
pub fn palette_level(game: &Game) -> u32 {
    game.level_stop().map_or(game.level(), |_| game.level() / 100)
}

/// Draws the stack and the piece of `game` as they are at `time`.
pub fn draw_well(canvas: &mut Canvas, grid: Grid, game: &Game, time: Micros, with_ghost: bool) {
    match game.clearing() {
        Some(clearing) => draw_clearing(canvas, grid, game, &clearing, time),
        None => extras::board_with(canvas, grid, game.board(), |position, skin| {
            skin.faded(opacity(game, position, time))
        }),
    }
    if let Some(ghost) = game.ghost().filter(|_| with_ghost) {
        canvas.ghost(grid, ghost);
    }
    if let Some(piece) = game.active() {
        canvas.piece(grid, piece);
    }
    if game.ending() == Some(Ending::TopOut) {
        let risen = seconds(time - game.now() - CURTAIN_STARTS) / seconds(CURTAIN_FULL - CURTAIN_STARTS);
        let rows = (risen.clamp(0.0, 1.0) * f32::from(game.rules().visible_rows())) as i8;
        for (x, y) in (0..rows).flat_map(|y| (0..Board::WIDTH).map(move |x| (x, y))) {
            canvas.block(grid, Position { x, y }, Cell::Garbage);
        }
    }
}

fn opacity(game: &Game, position: Position, time: Micros) -> f32 {
    game.hidden_from(position).map_or(1.0, |gone| (seconds(gone - time) / seconds(FADE)).clamp(0.0, 1.0))
}

/// When a cell of a fading stack next dims: the present itself while one is doing so.
pub(super) fn next_fade(game: &Game, time: Micros) -> Option<Micros> {
    let ends = game.board().cells().filter_map(|(position, _)| game.hidden_from(position));
    ends.filter(|&gone| gone > time).min().map(|gone| (gone - FADE).max(time))
}

/// Full rows light up and are wiped from the middle outward, over the whole of the delay.
fn draw_clearing(canvas: &mut Canvas, grid: Grid, game: &Game, clearing: &Clearing, time: Micros) {
    let theme = canvas.theme();
    let progress = seconds(time - clearing.from) / seconds(clearing.until - clearing.from).max(1e-6);
    extras::board_with(canvas, grid, &clearing.board, |position, skin| {
        let from_middle = (f32::from(position.x) - 4.5).abs() - 0.5;
        let gone = (progress * 6.0 - from_middle) / 2.0;
        let is_full = clearing.rows >> position.y & 1 == 1;
        if is_full {
            return skin.tinted(theme.text, 0.35 + gone.max(0.0)).faded(1.0 - gone);
        }
        // In the game itself the cell has already come down.
        let cleared_below = (clearing.rows & ((1 << position.y) - 1)).count_ones() as i8;
        skin.faded(opacity(game, Position { y: position.y - cleared_below, ..position }, time))
    });
}
