use std::cell::Cell;

use downstack_canvas::{Canvas, Rect};

use crate::widgets::ClickIds;
use crate::widgets::scrollbar::draw_scrollbar;
use crate::{Input, Nav, cycled};

/// Rows of tiles with one chosen.
pub struct Tiles {
    chosen: usize,
    len: usize,
    ids: ClickIds,
    /// As last drawn, since that depends on the window.
    columns: Cell<usize>,
    first_row: Cell<usize>,
}

/// How tiles are laid out.
#[derive(Clone, Copy)]
pub struct TileLayout {
    /// How many stand in a row.
    pub columns: usize,
    /// Of one tile.
    pub height: f32,
    /// Between two.
    pub gap: f32,
}

impl Tiles {
    /// `len` tiles, which are `columns` to a row until they are drawn otherwise.
    pub fn new(len: usize, columns: usize) -> Self {
        Self { chosen: 0, len, ids: ClickIds::default(), columns: columns.max(1).into(), first_row: 0.into() }
    }

    /// The number of the chosen tile, from 0.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// Chooses a tile, or the last if there are fewer.
    pub fn choose(&mut self, tile: usize) {
        self.chosen = tile.min(self.len.saturating_sub(1));
    }

    /// Whether the chosen tile is the first of its row.
    pub fn is_at_left(&self) -> bool {
        self.chosen.is_multiple_of(self.columns.get())
    }

    /// Whether `input` is a click on any tile.
    pub fn is_clicked(&self, input: Input) -> bool {
        self.ids.clicked(input, self.len).is_some()
    }

    /// Moves the choice, and says whether the player confirmed or clicked it.
    pub fn input(&mut self, input: Input) -> bool {
        let stepped = stepped_in_grid(self.chosen, input, self.len, self.columns.get());
        self.chosen = self.ids.clicked(input, self.len).unwrap_or(stepped);
        self.is_clicked(input) || input.is(Nav::Confirm)
    }

    /// Draws as many rows as fit, scrolled to the chosen tile. `fill` gets the number and the place of each, and
    /// whether the pointer is on it.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        layout: TileLayout,
        fill: impl Fn(&mut Canvas, usize, Rect, bool),
    ) {
        let TileLayout { height, gap, .. } = layout;
        let columns = layout.columns.max(1);
        let (rows, row) = (self.len.div_ceil(columns), self.chosen / columns);
        let shown = ((area.height + gap + 0.01) / (height + gap)).max(1.0) as usize;
        let first =
            self.first_row.get().clamp((row + 1).saturating_sub(shown), row).min(rows.saturating_sub(shown));
        self.columns.set(columns);
        self.first_row.set(first);

        let mut rest = area;
        for row in first..rows.min(first + shown) {
            let places = Rect { height, ..rest.cut_top(height + gap) }.columns(columns, gap);
            for (index, place) in (row * columns..self.len).zip(places) {
                let is_pointed = canvas.clickable(place, self.ids.id(index));
                fill(canvas, index, place, is_pointed);
            }
        }
        if rows > shown {
            let track = Rect::new(area.right() + 0.3, area.y, 0.14, (height + gap) * shown as f32 - gap);
            let thumb = draw_scrollbar(canvas, track, first..first + shown, rows);
            let mut reach = track.inset(-0.3, 0.0);
            canvas.clickable(reach.cut_top(thumb.y - track.y), Nav::Up.target());
            canvas.clickable(reach.cut_bottom(track.bottom() - thumb.bottom()), Nav::Down.target());
        }
    }
}

/// Where the arrows of `input` lead from `index`, among `len` places in rows of `columns`. They go round at the ends.
pub(super) fn stepped_in_grid(index: usize, input: Input, len: usize, columns: usize) -> usize {
    let row = cycled(index / columns, input.downward(), len.div_ceil(columns));
    cycled((row * columns + index % columns).min(len.saturating_sub(1)), input.sideways(), len)
}
