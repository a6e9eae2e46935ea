use downstack_canvas::{Canvas, Point, Rect, TextStyle};
use downstack_words::tr;

/// Draws a bar over `well` for the share of the countdown that is `left`, under its number or else "Ready". Returns
/// the middle of that text.
pub fn draw_countdown(canvas: &mut Canvas, well: Rect, left: f32, is_running: bool) -> Point {
    // High up, clear of the rows that a game may start with.
    let (theme, centre) = (canvas.theme(), well.top_left().offset(well.width / 2.0, 4.6));
    if is_running {
        canvas.text((left * 3.0).ceil(), TextStyle::Hero, centre);
    } else {
        canvas.text(tr("play-ready"), TextStyle::Title.coloured(theme.good).within(well.width), centre);
    }
    canvas.in_front(|canvas| {
        canvas.line(centre.offset(-2.0 * left, 2.2), centre.offset(2.0 * left, 2.2), 0.14, theme.accent)
    });
    centre
}
