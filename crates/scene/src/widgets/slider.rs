use downstack_canvas::{Canvas, Rect};

use crate::Input;

/// How many places along it can be clicked.
const STOPS: usize = 101;

/// A bar that shows a share from 0 to 1, and takes a click anywhere along it.
#[derive(Clone, Copy)]
pub(crate) struct Slider {
    pub first_id: u32,
}

impl Slider {
    pub fn clicked(self, input: Input) -> Option<f32> {
        input.clicked_among(self.first_id, STOPS).map(|stop| stop as f32 / (STOPS - 1) as f32)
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
            canvas.clickable(place, self.first_id + stop as u32);
        }
    }
}
