//! Widgets that own their labels, so a scene only passes them inputs and a place.

use downstack_canvas::{Canvas, Rect};

use crate::Input;
use crate::widgets::{Chips, ClickIds, List};

fn labels(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().take(ClickIds::COUNT).map(|item| item.to_string()).collect()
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
        Self { list: List::new(labels.len(), List::LARGE_PITCH), labels }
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
    ids: ClickIds,
}

impl Picker {
    /// A picker of up to 65,536 `options`, with the first one chosen.
    pub fn new(options: impl IntoIterator<Item: ToString>) -> Self {
        Self { options: labels(options), chosen: 0, ids: ClickIds::default() }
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
        Chips { options: &self.options, chosen: self.chosen, ids: self.ids, has_focus: true }
    }
}
