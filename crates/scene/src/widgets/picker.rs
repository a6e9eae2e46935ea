use downstack_canvas::{Canvas, Rect, TextStyle};

use crate::{Input, Nav};

const CHIP_HEIGHT: f32 = 1.15;
const CHIP_GAP: f32 = 0.25;
/// With more options than this, a picker shows one at a time between two arrows.
const MOST_CHIPS: usize = 6;

/// A labelled row of options with one chosen.
#[derive(Clone)]
pub(crate) struct Picker {
    label: String,
    options: Vec<String>,
    chosen: usize,
}

impl Picker {
    pub const HEIGHT: f32 = 2.75;
    /// How many clickable ids a picker may use.
    pub const IDS: u32 = 256;

    pub fn new(label: &str, options: impl IntoIterator<Item: ToString>, chosen: usize) -> Self {
        Self {
            label: label.into(),
            options: options.into_iter().map(|option| option.to_string()).collect(),
            chosen,
        }
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// Takes a click on one of its options, or left and right if it has the focus. Says whether it did.
    pub fn input(&mut self, input: Input, first_id: u32, has_focus: bool) -> bool {
        let clicked = input.clicked().and_then(|id| id.checked_sub(first_id)).map(|option| option as usize);
        self.chosen = match clicked {
            Some(option) if option < self.options.len() => option,
            _ if has_focus && input.is(Nav::Left) => self.previous(),
            _ if has_focus && input.is(Nav::Right) => self.next(),
            _ => return false,
        };
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, first_id: u32, has_focus: bool) {
        let theme = canvas.theme();
        canvas.text(
            &self.label,
            TextStyle::Label.left().within(area.width),
            area.cut_top(0.95).left_middle(),
        );
        let mut row = area.cut_top(CHIP_HEIGHT);
        let chip = |canvas: &mut Canvas, area: Rect, label: &str, option: usize| {
            let style = TextStyle::Body.sized(0.54).weight(600).within(area.width - 0.3);
            let is_pointed = canvas.clickable(area, first_id + option as u32);
            let (fill, outline, style) = match (option == self.chosen, has_focus) {
                (true, true) => (theme.accent, theme.accent, style.coloured(theme.background)),
                (true, false) => {
                    (theme.well.mix(theme.accent, 0.14), theme.well.mix(theme.accent, 0.5), style)
                }
                (false, _) => (theme.well, if is_pointed { theme.dim } else { theme.edge }, style.dim()),
            };
            canvas.outlined(area, 0.25, fill, outline);
            canvas.text(label, style, area.centre());
        };

        let widest =
            self.options.iter().map(|option| canvas.text_width(option, TextStyle::Body)).fold(0.0, f32::max);
        let pitch = (widest + 0.9).max(2.05) + CHIP_GAP;
        if self.options.len() <= MOST_CHIPS {
            row.width = row.width.min(pitch * self.options.len() as f32 - CHIP_GAP);
            for (option, area) in row.columns(self.options.len(), CHIP_GAP).enumerate() {
                chip(canvas, area, &self.options[option], option);
            }
        } else {
            let arrow = CHIP_HEIGHT + CHIP_GAP;
            let steps = [
                ("‹", self.previous(), arrow),
                (&self.options[self.chosen], self.chosen, pitch),
                ("›", self.next(), arrow),
            ];
            for (label, option, width) in steps {
                chip(canvas, Rect { width: width - CHIP_GAP, ..row.cut_left(width) }, label, option);
            }
        }
    }

    fn previous(&self) -> usize {
        (self.chosen + self.options.len() - 1) % self.options.len()
    }

    fn next(&self) -> usize {
        (self.chosen + 1) % self.options.len()
    }
}
