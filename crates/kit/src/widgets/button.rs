use downstack_canvas::{Canvas, Rect, TextStyle};

use crate::Nav;

/// Draws a button, a click on which confirms.
pub fn draw_button(canvas: &mut Canvas, area: Rect, label: &str) {
    let accent = canvas.theme().accent;
    let is_pointed = canvas.clickable(area, Nav::Confirm.target());
    canvas.outlined(area, 0.3, accent.faded(if is_pointed { 0.22 } else { 0.1 }), accent.faded(0.6));
    canvas.text(label, TextStyle::Heading.sized(0.62).coloured(accent), area.centre());
}
