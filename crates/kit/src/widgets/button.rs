use downstack_canvas::{Canvas, Rect, TextStyle};

use crate::Nav;

/// Draws a button, a click on which confirms.
pub fn draw_button(canvas: &mut Canvas, area: Rect, label: &str) {
    draw_button_for(canvas, area, label, Nav::Confirm);
}

/// Draws a button, a click on which asks for `nav`. Any but the one that confirms is grey.
pub fn draw_button_for(canvas: &mut Canvas, area: Rect, label: &str, nav: Nav) {
    let accent = if nav == Nav::Confirm { canvas.theme().accent } else { canvas.theme().dim };
    let is_pointed = canvas.clickable(area, nav.target());
    canvas.outlined(area, 0.3, accent.faded(if is_pointed { 0.22 } else { 0.1 }), accent.faded(0.6));
    canvas.text(
        label,
        TextStyle::Heading.sized(0.62).coloured(accent).within(area.width - 0.4),
        area.centre(),
    );
}
