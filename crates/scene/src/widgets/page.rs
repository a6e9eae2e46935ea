use downstack_canvas::{Canvas, Rect};

/// The part of the canvas that a menu-like screen fills, clear of the margins and the hints.
pub(crate) struct Page {
    pub area: Rect,
    pub shape: PageShape,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PageShape {
    /// At least 28 cells by 20: room for things side by side.
    Wide,
    /// At least 19 by 29: room for one thing above another.
    Tall,
    /// At least 19 by 20.
    Small,
}

impl Page {
    pub fn of(canvas: &Canvas) -> Self {
        let mut room = canvas.bounds();
        room.cut_top(1.7);
        room.cut_bottom(2.7);
        let (shape, width, height) = if room.width >= 31.0 {
            (PageShape::Wide, (room.width - 3.0).min(37.5), 20.1)
        } else if room.height >= 29.0 {
            (PageShape::Tall, room.width - 2.4, room.height.min(34.0))
        } else {
            (PageShape::Small, room.width - 2.4, 20.1)
        };
        Self { area: Rect::around(room.centre(), width, height), shape }
    }
}
