use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Button, RuleSet};
use downstack_profile::Control;
use downstack_words::tr;

use crate::input::later_name;
use crate::{Action, Context, control_name};

const ROWS: [(&str, &[Button]); 6] = [
    ("legend-move", &[Button::Left, Button::Right]),
    ("legend-turn", &[Button::Anticlockwise, Button::Clockwise]),
    ("legend-half-turn", &[Button::HalfTurn]),
    ("legend-drop", &[Button::HardDrop]),
    ("legend-soft-drop", &[Button::SoftDrop]),
    ("legend-hold", &[Button::Hold]),
];

/// A table of the controls of a game.
#[derive(Clone, Default)]
pub struct Legend {
    /// The id of each label, with the names of its controls.
    rows: Vec<(&'static str, Vec<String>)>,
}

impl Legend {
    /// The most rows that it has.
    pub const MOST_ROWS: usize = ROWS.len();

    /// Of every button that `rule_set` has. `name` gives a button's control, if it has one.
    pub fn new(rule_set: RuleSet, name: impl Fn(Button) -> Option<String>) -> Self {
        let row = |&(label, buttons): &(_, &[Button])| {
            let mut names: Vec<_> =
                buttons.iter().map(|&button| name(button).unwrap_or("–".into())).collect();
            if let [first, second] = &mut names[..]
                && first.split(' ').next() == second.split(' ').next()
            {
                *second = later_name(second).to_owned();
            }
            (label, names)
        };
        let rules = rule_set.default_rules();
        Self { rows: ROWS.iter().filter(|(_, buttons)| rules.has_button(buttons[0])).map(row).collect() }
    }

    /// The player's controls under the rule set in force, on the device in use.
    pub fn of_player(cx: &Context) -> Self {
        let name = |control: Control| control_name(cx.settings(), control).to_string();
        Self::new(cx.rule_set(), |button| cx.control_for(Action::Play(button)).map(name))
    }

    /// Keeps the rows of these buttons.
    #[must_use]
    pub fn only(mut self, wanted: &[Button]) -> Self {
        let is_wanted =
            |label| ROWS.iter().any(|row| row.0 == label && row.1.iter().any(|it| wanted.contains(it)));
        self.rows.retain(|&(label, _)| is_wanted(label));
        self
    }

    /// Lists the controls down `area`, which has room for the [most rows](Self::MOST_ROWS).
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let (theme, pitch) = (canvas.theme(), area.height / Self::MOST_ROWS as f32);
        for (label, controls) in &self.rows {
            let mut row = area.cut_top(pitch).inset(0.0, 0.06);
            let label = canvas.text(
                tr(label),
                TextStyle::Caption.left().within(row.width - 1.6 * controls.len() as f32),
                row.left_middle(),
            );
            let share = (row.width - label.width) / controls.len() as f32;
            let style = TextStyle::Body.sized(0.52).weight(650).within(share - 0.7);
            for control in controls.iter().rev() {
                let cap = row.cut_right((canvas.text_width(control, style) + 0.45).max(row.height));
                canvas.in_front(|canvas| canvas.outlined(cap, 0.16, theme.panel, theme.edge));
                canvas.text(control, style, cap.centre());
                row.cut_right(0.15);
            }
        }
    }
}
