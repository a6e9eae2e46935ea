use downstack_canvas::{Canvas, Rect, TextStyle};

/// Draws `title` where the built-in screens have theirs, and returns the room under it.
pub fn page(canvas: &mut Canvas, title: &str) -> Rect {
    Page::titled(canvas, title).area
}

/// The part of the canvas that a menu-like screen fills, clear of the margins and the hints.
pub struct Page {
    /// Where it is.
    pub area: Rect,
    /// What it has room for.
    pub shape: PageShape,
}

/// The three shapes that screens are laid out for.
#[derive(Clone, Copy, PartialEq)]
pub enum PageShape {
    /// At least 28 cells by 20: room for things side by side.
    Wide,
    /// At least 19 by 29: room for one thing above another.
    Tall,
    /// At least 19 by 20.
    Small,
}

impl Page {
    /// Draws `title`, and gives the page under it.
    pub fn titled(canvas: &mut Canvas, title: &str) -> Self {
        let mut page = Self::of(canvas);
        let row = page.area.cut_top(2.6);
        canvas.text(title, TextStyle::Title.left().within(row.width), row.left_middle().offset(0.0, -0.4));
        page
    }

    /// The whole page.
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
