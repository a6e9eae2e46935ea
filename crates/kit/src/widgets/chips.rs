use downstack_canvas::{Canvas, Rect, TextStyle};

use crate::widgets::ClickIds;
use crate::widgets::tiles::stepped_in_grid;
use crate::{Input, cycled};

const GAP: f32 = 0.25;
/// With more options than this, a picker shows one at a time between two arrows.
const MOST_CHIPS: usize = 6;

/// Ten to a row, so that a level's last digit gives its column.
const GRID_COLUMNS: usize = 10;
const MOST_GRID_ROWS: usize = 3;

/// A row of options with one chosen. Its owner keeps the state, and makes one of these to use it.
pub struct Chips<'a, T> {
    /// Their labels.
    pub options: &'a [T],
    /// An index into `options`.
    pub chosen: usize,
    /// The same each time.
    pub ids: ClickIds,
    /// Whether left and right work it.
    pub has_focus: bool,
}

impl<T: AsRef<str>> Chips<'_, T> {
    /// The option picked by a click or, if it has the focus, by left and right.
    pub fn picked(&self, input: Input) -> Option<usize> {
        let stepped = (self.has_focus && input.sideways() != 0).then(|| self.neighbour(input.sideways()));
        self.ids.clicked(input, self.options.len()).or(stepped)
    }

    /// Draws it from the left of `row`.
    pub fn draw(&self, canvas: &mut Canvas, mut row: Rect) {
        let count = self.options.len();
        let widths = self.options.iter().map(|option| canvas.text_width(option.as_ref(), label_style()));
        let (widest, total) =
            widths.fold((0.0, 0.0), |(widest, total), width| (width.max(widest), total + width));
        let spare = (row.width + GAP - total) / count as f32 - GAP;
        if count <= MOST_CHIPS && spare >= 0.4 {
            let even = (widest + 0.9).max(2.05);
            let is_even = (even + GAP) * count as f32 - GAP <= row.width;
            for (option, label) in self.options.iter().map(T::as_ref).enumerate() {
                let width =
                    if is_even { even } else { canvas.text_width(label, label_style()) + spare.min(1.2) };
                self.draw_chip(canvas, Rect { width, ..row.cut_left(width + GAP) }, label, option);
            }
        } else if let Some(label) = self.options.get(self.chosen) {
            let middle = (widest + 0.9).max(2.05).min(row.width - 2.0 * (row.height + GAP));
            let steps = [("‹", -1, row.height), (label.as_ref(), 0, middle), ("›", 1, row.height)];
            for (label, step, width) in steps {
                self.draw_chip(
                    canvas,
                    Rect { width, ..row.cut_left(width + GAP) },
                    label,
                    self.neighbour(step),
                );
            }
        }
    }

    /// How many rows it takes as a grid, if it has too many options for a row and they are short, as levels are.
    pub fn grid_rows(&self) -> Option<usize> {
        let rows = self.options.len().div_ceil(GRID_COLUMNS);
        let are_short = self.options.iter().all(|option| option.as_ref().chars().count() <= 2);
        (self.options.len() > MOST_CHIPS && rows <= MOST_GRID_ROWS && are_short).then_some(rows)
    }

    /// Like [`picked`](Self::picked), for a grid: up and down work it too.
    pub fn picked_in_grid(&self, input: Input) -> Option<usize> {
        let stepped = stepped_in_grid(self.chosen, input, self.options.len(), GRID_COLUMNS);
        self.ids
            .clicked(input, self.options.len())
            .or((self.has_focus && stepped != self.chosen).then_some(stepped))
    }

    /// Draws it as a grid that fills `area`.
    pub fn draw_grid(&self, canvas: &mut Canvas, mut area: Rect) {
        const TIGHT_GAP: f32 = 0.14;
        let pitch = (area.height + TIGHT_GAP) / self.options.len().div_ceil(GRID_COLUMNS) as f32;
        for (row, labels) in self.options.chunks(GRID_COLUMNS).enumerate() {
            let places =
                Rect { height: pitch - TIGHT_GAP, ..area.cut_top(pitch) }.columns(GRID_COLUMNS, TIGHT_GAP);
            for (column, (place, label)) in places.zip(labels).enumerate() {
                self.draw_chip(canvas, place, label.as_ref(), row * GRID_COLUMNS + column);
            }
        }
    }

    fn draw_chip(&self, canvas: &mut Canvas, area: Rect, label: &str, option: usize) {
        let (theme, style) = (canvas.theme(), label_style().within(area.width - 0.2));
        let is_pointed = canvas.clickable(area, self.ids.id(option));
        let (fill, outline, style) = match (option == self.chosen, self.has_focus) {
            (true, true) => (theme.accent, theme.accent, style.coloured(theme.background)),
            (true, false) => (theme.well.mix(theme.accent, 0.14), theme.well.mix(theme.accent, 0.5), style),
            (false, _) => (theme.well, if is_pointed { theme.dim } else { theme.edge }, style.dim()),
        };
        canvas.outlined(area, 0.25, fill, outline);
        canvas.text(label, style, area.centre());
    }

    fn neighbour(&self, step: i32) -> usize {
        cycled(self.chosen, step, self.options.len())
    }
}

fn label_style() -> TextStyle {
    TextStyle::Body.sized(0.54).weight(600)
}
