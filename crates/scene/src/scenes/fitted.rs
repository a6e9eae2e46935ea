use downstack_canvas::{Canvas, Rect, TextStyle};

/// Draws a paragraph whose first line is level with the top of `room`, smaller than `size` if it is too long for that.
pub(super) fn draw_fitted(canvas: &mut Canvas, text: &str, style: TextStyle, size: f32, room: Rect) {
    let [larger @ .., least] = [1.0, 0.9, 0.8, 0.7].map(|share| style.sized(size * share));
    let fits = |style: &TextStyle| canvas.paragraph_height(text, *style, room.width) <= room.height;
    let style = larger.into_iter().find(fits).unwrap_or(least);
    canvas.paragraph(text, style, room.top_left(), room.width);
}
