//! What leaves the well when rows are cleared.

use downstack_canvas::{Canvas, Grid, Point, Rect, extras};
use downstack_core::Position;

use super::clears::{Clear, cleared_rows};
use super::motion::{Fading, scatter, slowing};

/// The share of an attack's time that it spends on its way. In the rest it bursts.
const ARRIVAL: f32 = 0.7;

/// A beam out of each end of each row.
pub(super) fn draw_beams(
    canvas: &mut Canvas,
    grid: Grid,
    &Fading { cause: clear, progress, strength }: &Fading<&Clear>,
) {
    let (theme, style, well) =
        (canvas.theme(), &canvas.theme().effects.styles.beams, extras::well_outline(canvas, grid));
    let length = (4.0 + 11.0 * clear.power()) * style.size.get() * slowing(0.25 + 1.5 * progress);
    for (turn, y) in cleared_rows(&clear.lock).enumerate() {
        let light = style.colour(turn, theme.accent).faded((strength * 0.75 * (1.0 - progress)).min(1.0));
        let row = grid.square(Position { x: 0, y }).inset(0.0, 0.27 + 0.15 * progress);
        canvas.gradient_across(
            Rect { x: well.x - length, width: length, ..row },
            0.0,
            light.faded(0.0),
            light,
        );
        canvas.gradient_across(Rect { x: well.right(), width: length, ..row }, 0.0, light, light.faded(0.0));
    }
}

/// Each cell breaks up, and flies out of the nearer side of the well.
pub(super) fn draw_shards(
    canvas: &mut Canvas,
    grid: Grid,
    &Fading { cause: clear, progress, strength }: &Fading<&Clear>,
) {
    let (style, well, power) = (&canvas.theme().effects.styles.clear_burst, grid.bounds(), clear.power());
    let per_cell = (1.3 + 1.6 * power) * style.count.get();
    for (index, (position, cell)) in clear.cells().enumerate() {
        let (outward, edge) = if position.x < 5 { (-1.0, well.x) } else { (1.0, well.right()) };
        for particle in (index as f32 * per_cell) as usize..((index + 1) as f32 * per_cell) as usize {
            let [speed, lift, size, life] = scatter(clear.at, particle);
            let age = progress / (0.6 + 0.4 * life);
            if age < 1.0 {
                let across = (1.0 + (3.5 + 9.0 * power) * speed * speed + 2.0 * speed) * slowing(age);
                let up = (lift - 0.25) * (2.5 + 4.5 * power) * slowing(age) - 2.2 * age * age;
                let at = Point::new(edge + outward * across, grid.square(position).centre().y - up);
                let side =
                    (0.14 + 0.3 * size * size) * (0.8 + 0.25 * power) * (1.0 - 0.5 * age) * style.size.get();
                let colour = style
                    .colour(particle, extras::colour_of(canvas, cell))
                    .mix(canvas.theme().text, 0.6 - 4.0 * age);
                let turn = outward * (size + age * (2.0 + 7.0 * lift));
                extras::shard(
                    canvas,
                    at,
                    side,
                    turn,
                    colour.faded((strength * (1.0 - age.powi(3))).min(1.0)),
                );
            }
        }
    }
}

/// A comet from the cleared rows, in an arc to `target`.
pub(super) fn draw_attack(
    canvas: &mut Canvas,
    grid: Grid,
    target: Rect,
    &Fading { cause: clear, progress, strength }: &Fading<&Clear>,
) {
    let row = grid.square(Position { x: 0, y: cleared_rows(&clear.lock).next().unwrap_or(0) });
    let ends = [Point::new(grid.bounds().centre().x, row.y), target.centre()];
    draw_comet(canvas, ends, &Fading { cause: clear.sent, progress, strength });
}

/// A comet of this many rows, in an arc between two points.
pub(super) fn draw_comet(
    canvas: &mut Canvas,
    [from, to]: [Point; 2],
    &Fading { cause: rows, progress, strength }: &Fading<u32>,
) {
    let (theme, style) = (canvas.theme(), &canvas.theme().effects.styles.attacks);
    let along = |share: f32| {
        let between = |from: f32, to: f32| from + (to - from) * share;
        Point::new(between(from.x, to.x), between(from.y, to.y) - 22.0 * share * (1.0 - share))
    };
    let (head, size) = (progress / ARRIVAL, (0.26 + 0.045 * rows.min(10) as f32) * style.size.get());
    let count = (26.0 * style.count.get()) as usize;
    for index in (0..count).rev() {
        let behind = index as f32 / count as f32;
        let share = head - 0.4 * behind;
        if (0.0..1.0).contains(&share) {
            let colour = style.colour(index, theme.highlight).faded((strength * (1.0 - behind)).min(1.0));
            extras::shard(canvas, along(share), size * (1.0 - 0.8 * behind), 9.0 * share, colour);
        }
    }
    let burst = ((progress - ARRIVAL) / (1.0 - ARRIVAL)).max(0.0);
    let light = style.colour(0, theme.highlight).faded((strength * (1.0 - burst)).min(1.0));
    extras::spark(canvas, along(head.min(1.0)), size * (3.0 + 4.0 * slowing(burst)), light);
}
