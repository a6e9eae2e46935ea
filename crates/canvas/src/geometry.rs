/// A place on the canvas, in cells from its top-left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Grows to the right.
    pub x: f32,
    /// Grows downward.
    pub y: f32,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// This point moved right by `x` and down by `y`.
    #[must_use]
    pub const fn offset(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y)
    }
}

/// An upright rectangle on the canvas, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// From the left edge to the right.
    pub width: f32,
    /// From the top edge to the bottom.
    pub height: f32,
}

impl Rect {
    /// The rectangle with its top-left corner at `x`, `y`.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// The rectangle of this size around `centre`.
    pub const fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// The right edge.
    pub const fn right(self) -> f32 {
        self.x + self.width
    }

    /// The bottom edge.
    pub const fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The top-left corner.
    pub const fn top_left(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The middle.
    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// The middle of the left edge, where left-aligned text goes.
    pub const fn left_middle(self) -> Point {
        Point::new(self.x, self.centre().y)
    }

    /// The middle of the right edge, where right-aligned text goes.
    pub const fn right_middle(self) -> Point {
        Point::new(self.right(), self.centre().y)
    }

    /// Whether `point` is inside.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// This rectangle with `x` taken off the left and right and `y` off the top and bottom.
    #[must_use]
    pub const fn inset(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y, self.width - 2.0 * x, self.height - 2.0 * y)
    }

    /// Cuts a strip off the top and returns it. Layouts are made by cutting.
    pub const fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { height, ..*self };
        self.y += height;
        self.height -= height;
        strip
    }

    /// Cuts a strip off the bottom and returns it.
    pub const fn cut_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    /// Cuts a strip off the left and returns it.
    pub const fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { width, ..*self };
        self.x += width;
        self.width -= width;
        strip
    }

    /// Cuts a strip off the right and returns it.
    pub const fn cut_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// This rectangle as `count` equal columns with `gap` between them.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let pitch = (self.width + gap) / count as f32;
        (0..count).map(move |index| Self { x: self.x + pitch * index as f32, width: pitch - gap, ..self })
    }
}
