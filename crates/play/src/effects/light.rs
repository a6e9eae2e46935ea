//! Effects inside the well. All are translucent or small, so the stack shows through.

use downstack_canvas::{Canvas, Grid, Rect};
use downstack_core::{Board, Lock, Piece, Position};

use super::Fading;

/// Gradients are made of this many flat steps, which cost no more pixels than one.
const STEPS: u8 = 8;

fn cleared_rows(lock: &Lock) -> impl Iterator<Item = i8> {
    (0..Board::HEIGHT).filter(|y| lock.rows >> y & 1 == 1)
}

/// Lights the piece that locked or, if it cleared rows, where they were.
pub(super) fn draw_flash(
    canvas: &mut Canvas,
    grid: Grid,
    &Fading { cause: lock, progress, strength }: &Fading<Lock>,
) {
    let glow = canvas.theme().text.faded(0.5 * strength * (1.0 - progress));
    for y in cleared_rows(&lock) {
        canvas.rect(
            Rect { width: grid.bounds().width, ..grid.square(Position { x: 0, y }) },
            0.0,
            glow.faded(0.7),
        );
    }
    for cell in lock.piece.cells().into_iter().filter(|_| lock.lines == 0) {
        canvas.rect(grid.square(cell).inset(0.04, 0.04), canvas.theme().blocks.radius.get().min(0.5), glow);
    }
}

/// A streak up each column that the piece fell through.
pub(super) fn draw_trail(
    canvas: &mut Canvas,
    grid: Grid,
    &Fading { cause: (piece, rows), progress, strength }: &Fading<(Piece, u8)>,
) {
    let colour = canvas.piece_colour(piece.kind()).faded(0.3 * strength * (1.0 - progress));
    let (cells, length) = (piece.cells(), f32::from(rows.min(8)) * (1.0 - 0.5 * progress));
    for top in cells.iter().filter(|cell| !cells.contains(&Position { y: cell.y + 1, ..**cell })) {
        let square = grid.square(*top).inset(0.08, 0.0);
        let mut streak = Rect { y: square.y - length, height: length, ..square };
        for step in 1..=STEPS {
            canvas.rect(
                streak.cut_top(length / f32::from(STEPS)),
                0.0,
                colour.faded(f32::from(step) / f32::from(STEPS)),
            );
        }
    }
}

/// A spark from each cell that was cleared.
pub(super) fn draw_burst(
    canvas: &mut Canvas,
    grid: Grid,
    &Fading { cause: lock, progress, strength }: &Fading<Lock>,
) {
    let colour = canvas
        .piece_colour(lock.piece.kind())
        .mix(canvas.theme().text, 0.5)
        .faded(strength * (1.0 - progress * progress));
    let (travelled, side) = (1.0 - (1.0 - progress).powi(3), 0.26 * (1.0 - 0.6 * progress));
    for (x, y) in cleared_rows(&lock).flat_map(|y| (0..Board::WIDTH).map(move |x| (x, y))) {
        // Scattered by the golden ratio: it looks random, and a replay shows the same sparks.
        let scatter = |step: f32| (f32::from(x) * step + f32::from(y) * 0.382).fract() - 0.5;
        let (across, up) = ((f32::from(x) - 4.5) * 0.3 + scatter(0.618), 0.9 + 2.2 * scatter(0.755));
        let at = grid
            .square(Position { x, y })
            .centre()
            .offset(across * travelled, progress * progress - up * travelled);
        canvas.rect(Rect::around(at, side, side), 0.05, colour);
    }
}

/// Reddens the top of the well. It holds still: a pulse would cost frames just when keys matter most.
pub(super) fn draw_danger(canvas: &mut Canvas, grid: Grid, strength: f32) {
    let (colour, mut well) = (canvas.theme().bad.faded(strength), grid.bounds());
    for step in (1..=STEPS).rev() {
        canvas.rect(well.cut_top(0.5), 0.0, colour.faded(0.24 * f32::from(step) / f32::from(STEPS)));
    }
}
