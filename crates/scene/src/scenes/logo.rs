use downstack_canvas::{Canvas, Point, TextStyle, extras};
use downstack_core::Position;

const NAME: &str = "Downstack";

/// Where the logo is put.
#[derive(Clone, Copy)]
pub(super) struct Logo {
    /// The middle of its left edge, or its centre if `centred`.
    pub at: Point,
    pub centred: bool,
    pub scale: f32,
    /// From 0, unseen, to 1, when every block has fallen into place.
    pub arrival: f32,
}

/// Draws an arrow of four blocks that points down, and the name.
pub(super) fn draw_logo(canvas: &mut Canvas, Logo { at, centred, scale, arrival }: Logo) {
    let (theme, style) = (canvas.theme(), TextStyle::Title.sized(1.45 * scale).left());
    // A whole number of pixels, so that the blocks meet evenly.
    let side = extras::snap(canvas, 0.58 * scale);
    let mark_width = 3.0 * side + 0.55 * scale;
    let width = mark_width + canvas.text_width(NAME, style);
    let left = Point::new(
        extras::snap(canvas, if centred { at.x - width / 2.0 } else { at.x }),
        extras::snap(canvas, at.y),
    );

    let eased = |start: f32| 1.0 - (1.0 - ((arrival - start) / 0.55).clamp(0.0, 1.0)).powi(3);
    for (index, (column, row)) in [(1.0, 1.0), (0.0, 0.0), (2.0, 0.0), (1.0, 0.0)].into_iter().enumerate() {
        let landed = eased(0.12 * index as f32);
        let centre = left.offset((column + 0.5) * side, (row - 0.5 - 3.0 * (1.0 - landed)) * side);
        canvas.blocks(&[Position { x: 0, y: 0 }], centre, side, theme.accent.faded(landed));
    }
    canvas.text(NAME, style.coloured(theme.text.faded(eased(0.3))), left.offset(mark_width, 0.0));
}
