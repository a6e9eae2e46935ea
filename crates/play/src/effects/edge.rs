//! Light along the outside of the well.

use downstack_canvas::{Canvas, Grid, Point, Rect, extras};

use super::clears::Clear;
use super::motion::Fading;

/// The combo at which its light reaches the top.
const LONGEST_COMBO: f32 = 12.0;

/// It reddens with `danger`, and swells with a clear. Otherwise it holds still, and so costs nothing.
pub(super) fn draw_edge(
    canvas: &mut Canvas,
    grid: Grid,
    strength: f32,
    danger: f32,
    pulse: Option<Fading<&Clear>>,
) {
    let (theme, style) = (canvas.theme(), &canvas.theme().effects.styles.edge_light);
    let swell =
        pulse.map_or(0.0, |pulse| (0.25 + 0.75 * pulse.cause.power()) * (1.0 - pulse.progress).powi(2));
    let colour = style
        .colour(0, theme.accent)
        .mix(style.colours.get(1).copied().unwrap_or(theme.bad), (1.6 * danger).min(1.0));
    let light = colour.faded((strength * (0.42 + 0.15 * danger + 0.45 * swell)).min(1.0));
    let rim = colour.mix(theme.text, (0.7 * swell).min(1.0)).faded((strength * (0.85 + swell)).min(1.0));
    let (outline, reach) = (extras::well_outline(canvas, grid), (1.1 + 0.7 * swell) * style.size.get());
    extras::rimmed_glow(canvas, outline, theme.boxes.well_radius.get(), reach, [light, rim]);
}

/// A column of light right of the well, which climbs a step with each clear.
pub(super) fn draw_combo(canvas: &mut Canvas, grid: Grid, combo: f32, strength: f32) {
    if combo <= 0.0 || strength <= 0.0 {
        return;
    }
    let (theme, style, well) =
        (canvas.theme(), &canvas.theme().effects.styles.combo, extras::well_outline(canvas, grid));
    let share = (combo / LONGEST_COMBO).min(1.0);
    let colour =
        style.colour(combo.ceil() as usize - 1, theme.accent.mix(theme.highlight, (2.0 * share).min(1.0)));
    let tip = Point::new(well.right() + 0.25, well.bottom() - share * well.height);
    let width = 0.16 * style.size.get();
    let column = Rect::new(tip.x - width / 2.0, tip.y, width, well.bottom() - tip.y);
    canvas.gradient(column, width / 2.0, colour.faded(strength.min(1.0)), colour.faded(0.15 * strength));
    canvas.in_front(|canvas| {
        extras::spark(
            canvas,
            tip,
            (0.6 + 0.5 * share) * style.size.get(),
            colour.faded((0.8 * strength).min(1.0)),
        )
    });
}
