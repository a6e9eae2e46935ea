//! Widgets that own their labels and their clickable ids, so a scene only passes them inputs and a place.

use std::sync::atomic::{AtomicU32, Ordering};

use downstack_canvas::{Canvas, Rect};

use super::{Chips, List};
use crate::Input;

const MOST_ITEMS: usize = 1 << 16;

/// A run of ids in the upper half of their range, which no widget alive at the same time has.
fn fresh_ids() -> u32 {
    static MADE: AtomicU32 = AtomicU32::new(0);
    (1 << 31) + MADE.fetch_add(1, Ordering::Relaxed) % (1 << 14) * MOST_ITEMS as u32
}

fn labels(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().take(MOST_ITEMS).map(|item| item.to_string()).collect()
}

/// A column of items like the main menu's, worked by keys, pad and mouse. It scrolls if it must.
pub struct Menu {
    list: List,
    labels: Vec<String>,
}

impl Default for Menu {
    /// A menu with no items yet.
    fn default() -> Self {
        Self::new([""; 0])
    }
}

impl Menu {
    /// A menu of up to 65,536 `items`, with the first one chosen.
    pub fn new(items: impl IntoIterator<Item: ToString>) -> Self {
        let labels = labels(items);
        Self { list: List::compact(labels.len(), List::LARGE_PITCH, fresh_ids()), labels }
    }

    /// Changes the items, and keeps the choice where it is.
    pub fn set_items(&mut self, items: impl IntoIterator<Item: ToString>) {
        self.labels = labels(items);
        self.list.set_len(self.labels.len());
    }

    /// The number of the item that is lit, from 0.
    pub fn chosen(&self) -> usize {
        self.list.chosen()
    }

    /// The height that shows every item.
    pub fn height(&self) -> f32 {
        self.list.height()
    }

    /// Moves the choice up or down, and returns it if the player confirmed or clicked it.
    pub fn input(&mut self, input: Input) -> Option<usize> {
        (self.list.input(input) && !self.labels.is_empty()).then(|| self.chosen())
    }

    /// Draws it from the top of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.list.draw(canvas, area, |canvas, index, row| {
            canvas.text(
                &self.labels[index],
                self.list.label_style(index).within(row.width),
                row.left_middle(),
            );
        });
    }
}

/// A row of options with one chosen, worked by left, right and the mouse.
pub struct Picker {
    options: Vec<String>,
    chosen: usize,
    first_id: u32,
}

impl Picker {
    /// A picker of up to 65,536 `options`, with the first one chosen.
    pub fn new(options: impl IntoIterator<Item: ToString>) -> Self {
        Self { options: labels(options), chosen: 0, first_id: fresh_ids() }
    }

    /// The number of the chosen option, from 0.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// Chooses option number `option`, or the last if there are fewer.
    pub fn choose(&mut self, option: usize) {
        self.chosen = option.min(self.options.len().saturating_sub(1));
    }

    /// Returns the option that `input` picked, if it picked one.
    pub fn input(&mut self, input: Input) -> Option<usize> {
        self.chips().picked(input).inspect(|&option| self.chosen = option)
    }

    /// Draws it in `area`, which looks best a little over one cell high.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.chips().draw(canvas, area);
    }

    fn chips(&self) -> Chips<'_, String> {
        Chips { options: &self.options, chosen: self.chosen, first_id: self.first_id, has_focus: true }
    }
}
