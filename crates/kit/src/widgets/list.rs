use std::cell::Cell;

use downstack_canvas::{Canvas, Rect, TextStyle};

use crate::widgets::ClickIds;
use crate::widgets::scrollbar::draw_scrollbar;
use crate::{Input, Nav, cycled};

/// A column of rows with one chosen.
pub struct List {
    chosen: usize,
    len: usize,
    pitch: f32,
    ids: ClickIds,
    /// The top row shown. Only drawing knows how many rows fit, so drawing moves it.
    first_shown: Cell<usize>,
    /// Whether the chosen row is lit.
    pub has_focus: bool,
}

impl List {
    /// That of the main menu's rows.
    pub const LARGE_PITCH: f32 = 1.72;

    /// A list of `len` rows that are `pitch` apart.
    pub fn new(len: usize, pitch: f32) -> Self {
        Self { chosen: 0, len, pitch, ids: ClickIds::default(), first_shown: Cell::new(0), has_focus: true }
    }

    /// The number of the chosen row, from 0.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// Chooses a row, or the last if there are fewer.
    pub fn choose(&mut self, row: usize) {
        self.chosen = row.min(self.len.saturating_sub(1));
    }

    /// Changes the number of rows.
    pub fn set_len(&mut self, len: usize) {
        self.len = len;
        self.choose(self.chosen);
    }

    /// The height that shows every row.
    pub fn height(&self) -> f32 {
        self.pitch * self.len as f32
    }

    /// Whether `input` is a click on any row.
    pub fn is_clicked(&self, input: Input) -> bool {
        self.ids.clicked(input, self.len).is_some()
    }

    /// Moves the choice, and says whether the player confirmed or clicked it.
    pub fn input(&mut self, input: Input) -> bool {
        let stepped = cycled(self.chosen, input.downward(), self.len);
        self.chosen = self.ids.clicked(input, self.len).unwrap_or(stepped);
        self.is_clicked(input) || input.is(Nav::Confirm)
    }

    /// The style for the label of row number `index`.
    pub fn label_style(&self, index: usize) -> TextStyle {
        let style = TextStyle::Heading.sized(0.8).left();
        if index == self.chosen { style } else { style.weight(500).dim() }
    }

    /// Draws as many rows as fit, scrolled to the chosen one. `fill` gets the number and the inside of each.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, fill: impl Fn(&mut Canvas, usize, Rect)) {
        let (theme, gap) = (canvas.theme(), self.pitch * 0.09);
        let per_page = ((area.height + 0.3) / self.pitch).max(1.0) as usize;
        // A row beyond the chosen one stays in sight, which shows that there is more and lets a mouse reach it.
        let margin = usize::from(per_page > 2);
        let least = (self.chosen + 1 + margin).saturating_sub(per_page);
        let first = self
            .first_shown
            .get()
            .min(self.chosen.saturating_sub(margin))
            .max(least)
            .min(self.len.saturating_sub(per_page));
        self.first_shown.set(first);
        let mut rest = area;
        for index in first..self.len.min(first + per_page) {
            let row = Rect { height: self.pitch - gap, ..rest.cut_top(self.pitch) };
            let is_pointed = canvas.clickable(row, self.ids.id(index));
            if index == self.chosen && self.has_focus {
                let radius = theme.boxes.panel_radius.get().min(0.35);
                canvas.glow(
                    row,
                    radius,
                    0.5,
                    theme.accent.faded(0.35 * theme.effects.edge_light.get().min(1.0)),
                );
                canvas.outlined(row, radius, theme.panel.mix(theme.accent, 0.14), theme.accent);
            } else if index == self.chosen || is_pointed {
                canvas.rect(row, 0.3, theme.text.faded(0.05));
            }
            fill(canvas, index, row.inset((self.pitch * 0.45).min(0.8), 0.0));
        }
        if self.len > per_page {
            let track = Rect::new(area.right() + 0.25, area.y, 0.1, self.pitch * per_page as f32 - gap);
            draw_scrollbar(canvas, track, first..first + per_page, self.len);
        }
    }
}
