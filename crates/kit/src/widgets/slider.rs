use downstack_canvas::{Canvas, Rect};

use crate::Input;
use crate::widgets::ClickIds;

/// How many places along it can be clicked.
const STOPS: usize = 101;

/// A bar that shows a share from 0 to 1, and takes a click or a drag anywhere along it.
#[derive(Clone, Copy)]
pub struct Slider(ClickIds);

impl Default for Slider {
    fn default() -> Self {
        Self(ClickIds::starting_from(ClickIds::OF_SLIDERS))
    }
}

impl Slider {
    /// Whether a pointer that went from one id to another with its button down moved along one slider.
    pub(crate) fn is_drag(from: u32, to: u32) -> bool {
        let run = |id| id / ClickIds::COUNT as u32;
        from != to && run(from) == run(to) && from / ClickIds::OF_SLIDERS == 1
    }

    /// The share that `input` is a click on.
    pub fn clicked(self, input: Input) -> Option<f32> {
        self.0.clicked(input, STOPS).map(|stop| stop as f32 / (STOPS - 1) as f32)
    }

    /// Draws it across `area`.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, share: f32, has_focus: bool) {
        let theme = canvas.theme();
        let colour = if has_focus { theme.accent } else { theme.dim };
        let bar = Rect::around(area.centre(), area.width, 0.14);
        let filled = Rect { width: bar.width * share.clamp(0.0, 1.0), ..bar };
        canvas.rect(bar, 0.07, theme.edge);
        canvas.rect(filled, 0.07, colour);
        canvas.rect(Rect::around(filled.right_middle(), 0.4, 0.4), 0.2, colour);
        self.catch_clicks(canvas, area);
    }

    /// Has a click anywhere across `area` count as one on the slider.
    pub fn catch_clicks(self, canvas: &mut Canvas, area: Rect) {
        for (stop, place) in area.columns(STOPS, 0.0).enumerate() {
            canvas.clickable(place, self.0.id(stop));
        }
    }
}
