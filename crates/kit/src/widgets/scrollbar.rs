use std::ops::Range;

use downstack_canvas::{Canvas, Rect};

/// Shows which of `rows` are in sight, and returns the place of the thumb.
pub(super) fn draw_scrollbar(canvas: &mut Canvas, track: Rect, shown: Range<usize>, rows: usize) -> Rect {
    let height = (track.height * shown.len() as f32 / rows as f32).max(0.5);
    let y = track.y + (track.height - height) * shown.start as f32 / (rows - shown.len()) as f32;
    let thumb = Rect { y, height, ..track };
    canvas.rect(track, track.width / 2.0, canvas.theme().edge);
    canvas.rect(thumb, track.width / 2.0, canvas.theme().dim);
    thumb
}
