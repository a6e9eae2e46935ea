use downstack_canvas::{Canvas, Rect, TextStyle};

use crate::{Input, Nav};

const PITCH: f32 = 1.72;

/// A column of items with one chosen. Its rows are the clickable ids from 0 up.
pub(crate) struct List {
    chosen: usize,
    len: usize,
}

impl List {
    pub fn new(len: usize) -> Self {
        Self { chosen: 0, len: len.max(1) }
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    pub fn height(&self) -> f32 {
        PITCH * self.len as f32
    }

    /// Moves the choice, and says whether the player confirmed or clicked it.
    pub fn input(&mut self, input: Input) -> bool {
        let clicked = input.clicked().map(|id| id as usize).filter(|&row| row < self.len);
        if input.is(Nav::Up) {
            self.chosen = (self.chosen + self.len - 1) % self.len;
        } else if input.is(Nav::Down) {
            self.chosen = (self.chosen + 1) % self.len;
        }
        self.chosen = clicked.unwrap_or(self.chosen);
        clicked.is_some() || input.is(Nav::Confirm)
    }

    /// Draws as many rows as fit, a page at a time.
    pub fn draw<'a>(&self, canvas: &mut Canvas, area: Rect, labels: impl Iterator<Item = &'a str>) {
        let theme = canvas.theme();
        let per_page = ((area.height + 0.3) / PITCH).max(1.0) as usize;
        let first = self.chosen / per_page * per_page;
        let mut rest = area;
        for (index, label) in labels.enumerate().skip(first).take(per_page) {
            let row = Rect { height: PITCH - 0.16, ..rest.cut_top(PITCH) };
            let mut style = TextStyle::Heading.sized(0.8).left().within(row.width - 1.3);
            let is_pointed = canvas.clickable(row, index as u32);
            if index == self.chosen {
                canvas.rect(row, 0.3, theme.accent.faded(0.12));
                canvas.rect(Rect { width: 0.14, ..row.inset(0.0, 0.3) }, 0.07, theme.accent);
            } else {
                canvas.rect(row, 0.3, theme.text.faded(if is_pointed { 0.05 } else { 0.0 }));
                style = style.weight(500).dim();
            }
            canvas.text(label, style, row.left_middle().offset(0.8, 0.0));
        }
        if self.len > per_page {
            let track = Rect::new(area.right() + 0.25, area.y, 0.1, PITCH * per_page as f32 - 0.16);
            let thumb = track.height / self.len.div_ceil(per_page) as f32;
            canvas.rect(track, 0.05, theme.edge);
            canvas.rect(
                Rect { y: track.y + thumb * (first / per_page) as f32, height: thumb, ..track },
                0.05,
                theme.dim,
            );
        }
    }
}
