//! Parts of a screen that more than one plugin draws.

use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_kit::wording::grouped;

/// The top of the margin beside a well belongs to the action text.
pub(crate) const CALLOUT_HEIGHT: f32 = 4.3;
/// Of a figure with its label.
pub(crate) const FIGURE_HEIGHT: f32 = 1.9;
const ROUND_PITCH: f32 = 0.85;

/// The window above the row of keys.
pub(crate) fn above_keys(mut window: Rect) -> Rect {
    window.cut_bottom(extras::keys_rise(window) + 0.8);
    window
}

/// A count under its label.
pub(crate) fn draw_figure(canvas: &mut Canvas, area: Rect, label: &str, count: u64) {
    let (corner, style) = (area.top_left(), TextStyle::Figure.sized(0.85));
    canvas.text(label, TextStyle::Label.left().within(area.width), corner.offset(0.0, 0.4));
    canvas.text(grouped(count), style.left().within(area.width), corner.offset(0.0, 1.25));
}

/// A panel for as many of the last of `count` rounds as there is room for. Returns the index and the row of each.
pub(crate) fn draw_rounds_panel(
    canvas: &mut Canvas,
    area: Rect,
    count: usize,
) -> impl Iterator<Item = (usize, Rect)> + use<> {
    let shown = count.min(((area.height - 0.6) / ROUND_PITCH) as usize);
    if shown > 0 {
        canvas.panel(Rect { height: ROUND_PITCH * shown as f32 + 0.6, ..area });
    }
    let mut inside = area.inset(0.7, 0.3);
    (count - shown..count).map(move |index| (index, inside.cut_top(ROUND_PITCH)))
}
