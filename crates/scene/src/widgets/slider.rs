use downstack_canvas::{Canvas, Rect};

use crate::Input;

/// How many places along it can be clicked.
const STOPS: usize = 101;
/// Sliders have a range of clickable ids to themselves, with 256 for each.
const FIRST_ID: u32 = 1 << 30;

/// A bar that shows a share from 0 to 1, and takes a click or a drag anywhere along it.
#[derive(Clone, Copy)]
pub(crate) struct Slider {
    /// Tells it from the other sliders of its scene.
    pub number: u8,
}

impl Slider {
    /// Whether a pointer that went from one id to another with its button down moved along one slider.
    pub fn is_drag(from: u32, to: u32) -> bool {
        from != to && from >> 8 == to >> 8 && from >> 16 == FIRST_ID >> 16
    }

    fn first_id(self) -> u32 {
        FIRST_ID + (u32::from(self.number) << 8)
    }

    pub fn clicked(self, input: Input) -> Option<f32> {
        input.clicked_among(self.first_id(), STOPS).map(|stop| stop as f32 / (STOPS - 1) as f32)
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect, share: f32, has_focus: bool) {
        let theme = canvas.theme();
        let colour = if has_focus { theme.accent } else { theme.dim };
        let bar = Rect::around(area.centre(), area.width, 0.14);
        let filled = Rect { width: bar.width * share.clamp(0.0, 1.0), ..bar };
        canvas.rect(bar, 0.07, theme.edge);
        canvas.rect(filled, 0.07, colour);
        canvas.rect(Rect::around(filled.right_middle(), 0.4, 0.4), 0.2, colour);
        for (stop, place) in area.columns(STOPS, 0.0).enumerate() {
            canvas.clickable(place, self.first_id() + stop as u32);
        }
    }
}
