//! Effects inside the well. All are translucent or small, so the stack shows through.

use downstack_canvas::{Canvas, Grid, Rect, extras};
use downstack_core::{Lock, Micros, Piece, Position};

use super::clears::{Clear, cleared_rows};
use super::motion::{Fading, scatter, slowing};

/// Whatever the theme asks, light in the well is no more opaque than this.
const MOST_OPAQUE: f32 = 0.7;

/// Lights the piece that locked or, if it cleared rows, where they were.
pub(super) fn draw_flash(
    canvas: &mut Canvas,
    grid: Grid,
    &Fading { cause: lock, progress, strength }: &Fading<Lock>,
) {
    let (theme, style) = (canvas.theme(), &canvas.theme().effects.styles.lock_flash);
    let light =
        |turn| style.colour(turn, theme.text).faded((0.5 * strength).min(MOST_OPAQUE) * (1.0 - progress));
    let growth = (style.size.get() - 1.0) / 2.0;
    for (turn, y) in cleared_rows(&lock).enumerate() {
        let row = Rect { width: grid.bounds().width, ..grid.square(Position { x: 0, y }) };
        canvas.rect(row.inset(0.0, -growth), 0.0, light(turn).faded(0.7));
    }
    for (turn, cell) in lock.piece.cells().into_iter().filter(|_| lock.lines == 0).enumerate() {
        let square = grid.square(cell).inset(0.04 - growth, 0.04 - growth);
        canvas.rect(square, theme.blocks.radius.get().min(0.5), light(turn));
    }
}

/// A streak up each column that the piece fell through, with motes that drift up it.
pub(super) fn draw_trail(
    canvas: &mut Canvas,
    grid: Grid,
    &Fading { cause: (piece, rows), progress, strength }: &Fading<(Piece, u8)>,
) {
    let (style, own) = (&canvas.theme().effects.styles.drop_trail, canvas.piece_colour(piece.kind()));
    let length = f32::from(rows).min(8.0 * style.size.get()) * (1.0 - 0.5 * progress);
    let (cells, motes) = (piece.cells(), (2.0 * style.count.get()).round() as usize);
    for (turn, top) in
        cells.iter().filter(|cell| !cells.contains(&Position { y: cell.y + 1, ..**cell })).enumerate()
    {
        let (square, colour) = (grid.square(*top).inset(0.08, 0.0), style.colour(turn, own));
        let light = colour.faded((0.35 * strength).min(MOST_OPAQUE) * (1.0 - progress));
        canvas.gradient(
            Rect { y: square.y - length, height: length, ..square },
            0.0,
            light.faded(0.0),
            light,
        );
        for mote in 0..motes {
            let [across, up, ..] =
                scatter(Micros::from_millis(i64::from(top.x) * 40 + i64::from(top.y)), mote);
            let at = square
                .top_left()
                .offset(across * square.width, -up * f32::from(rows.min(5)) - slowing(progress));
            extras::shard(canvas, at, 0.13, 0.8, colour.faded((1.4 * strength).min(1.0) * (1.0 - progress)));
        }
    }
}

/// A spark from each cell that was cleared.
pub(super) fn draw_sparks(
    canvas: &mut Canvas,
    grid: Grid,
    &Fading { cause: clear, progress, strength }: &Fading<&Clear>,
) {
    let style = &canvas.theme().effects.styles.clear_burst;
    let side = 0.3 * (1.0 - 0.7 * progress) * style.size.get().min(1.5);
    for (index, (position, cell)) in clear.cells().enumerate().filter(|_| style.count.get() > 0.0) {
        let [across, up, turn, _] = scatter(clear.at, index);
        let (across, up) = ((f32::from(position.x) - 4.5) * 0.35 + across - 0.5, 2.0 * up - 0.3);
        let at = grid
            .square(position)
            .centre()
            .offset(across * slowing(progress), progress * progress - up * slowing(progress));
        let colour = style.colour(index, extras::colour_of(canvas, cell)).mix(canvas.theme().text, 0.45);
        extras::shard(
            canvas,
            at,
            side,
            4.0 * turn * progress,
            colour.faded(strength.min(1.0) * (1.0 - progress * progress)),
        );
    }
}

/// Reddens the top of the well. It holds still: a pulse would cost frames just when keys matter most.
pub(super) fn draw_danger(canvas: &mut Canvas, grid: Grid, strength: f32) {
    let (style, mut well) = (&canvas.theme().effects.styles.danger, grid.bounds());
    if strength > 0.0 {
        let colour = style.colour(0, canvas.theme().bad).faded((0.26 * strength).min(MOST_OPAQUE));
        canvas.gradient(well.cut_top(4.0 * style.size.get()), 0.0, colour, colour.faded(0.0));
    }
}
