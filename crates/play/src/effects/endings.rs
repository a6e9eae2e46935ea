//! The moment after a game.

use downstack_canvas::{Canvas, Grid, Point, Rect, Skin, extras};
use downstack_core::{Ending, Game, Micros, PieceKind, Position};
use downstack_kit::wording::seconds;

use super::motion::{scatter, slowing};

pub const LASTS: Micros = Micros::from_millis(1200);
/// That of a new best or a win.
pub const CELEBRATION_LASTS: Micros = Micros::from_millis(1600);
/// How much of a crumbled stack still shows.
const REMAINS: f32 = 0.25;
const FALL_SECONDS: f32 = 0.5;

/// The classic rules have an ending of their own.
pub fn crumbles(game: &Game) -> bool {
    matches!(game.ending(), Some(Ending::BlockOut | Ending::LockOut | Ending::GarbagePush))
}

/// The stack comes apart from the top down, `age` after the end.
pub fn draw_crumbling(canvas: &mut Canvas, grid: Grid, game: &Game, age: Micros, strength: f32) {
    let (top, shown) = (f32::from(game.stack_height().max(1)), game.rules().visible_rows() + 2);
    let chance = |Position { x, y }| scatter(game.now(), y as usize * 10 + x as usize);
    let falling_for = |position: Position| {
        seconds(age) - 0.1 - 0.45 * (1.0 - f32::from(position.y) / top) - 0.12 * chance(position)[0]
    };
    extras::board_with(canvas, grid, game.board(), |position, skin| {
        if falling_for(position) > 0.0 { skin.faded(REMAINS) } else { skin }
    });
    for (position, cell) in game.board().cells().filter(|(position, _)| position.y <= shown) {
        let (progress, [_, across, up, _]) = (falling_for(position) / FALL_SECONDS, chance(position));
        if progress > 0.0 && progress < 1.0 {
            let across = (2.0 * across - 1.0 + (f32::from(position.x) - 4.5) * 0.2) * progress;
            let down = 6.0 * progress * progress - 1.8 * up * progress;
            let at = grid.square(position).centre().offset(across * strength, down * strength);
            let side = grid.square(position).width * (1.0 - 0.6 * progress);
            canvas.blocks(
                &[Position { x: 0, y: 0 }],
                at,
                side,
                Skin::from(cell).faded(1.0 - progress * progress),
            );
        }
    }
}

/// Confetti from the bottom corners of `well`, `age` after the end.
pub fn draw_confetti(canvas: &mut Canvas, well: Rect, age: Micros, strength: f32) {
    let (style, progress) =
        (&canvas.theme().effects.styles.endings, seconds(age) / seconds(CELEBRATION_LASTS));
    if strength <= 0.0 || progress >= 1.0 {
        return;
    }
    for particle in 0..(150.0 * style.count.get()) as usize {
        let [height, spread, spin, delay] = scatter(Micros::ZERO, particle);
        let (inward, corner) = if particle % 2 == 0 { (1.0, well.x) } else { (-1.0, well.right()) };
        let flown = (progress - 0.12 * delay) / 0.88;
        if flown > 0.0 {
            let across =
                inward * (13.0 * spread - 6.0) * slowing(flown) + 0.3 * (12.0 * flown + 6.0 * spin).sin();
            let up = (0.3 + 0.8 * height) * well.height * slowing(1.4 * flown) - 6.0 * flown * flown;
            let colour =
                style.colour(particle, canvas.piece_colour(PieceKind::ALL[particle % PieceKind::ALL.len()]));
            let (at, side) =
                (Point::new(corner + across, well.bottom() - up), (0.2 + 0.22 * spin) * style.size.get());
            let colour = colour.faded(strength.min(1.0) * (4.0 * (1.0 - progress)).min(1.0));
            canvas.in_front(|canvas| {
                extras::shard(canvas, at, side, 14.0 * (spin - 0.5) * flown + delay, colour)
            });
        }
    }
}
