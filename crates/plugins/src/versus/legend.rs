//! Who has which keys and which pad, in words.

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Button, RuleSet, Side};
use downstack_kit::{Action, Context, control_name};
use downstack_play::Source;
use downstack_profile::{Bindable, Control, Key};

use super::match_settings::{MatchSettings, Sharing};

const LEGEND: [(&str, &[Button]); 6] = [
    ("Move", &[Button::Left, Button::Right]),
    ("Turn", &[Button::Anticlockwise, Button::Clockwise]),
    ("180°", &[Button::HalfTurn]),
    ("Drop", &[Button::HardDrop]),
    ("Soft drop", &[Button::SoftDrop]),
    ("Hold", &[Button::Hold]),
];
const LEFT_OF_A_PAIR: [Key; 4] = [Key::ShiftLeft, Key::ControlLeft, Key::AltLeft, Key::SuperLeft];

pub(super) struct Legend {
    /// A few words on what plays each side.
    pub captions: [String; 2],
    /// The label and the controls of each row. A bot has none.
    controls: [Vec<(&'static str, Vec<String>)>; 2],
}

impl Legend {
    pub fn new(settings: &MatchSettings, cx: &Context) -> Self {
        let captions = match (settings.level(), settings.sharing()) {
            (Some(level), _) => [
                format!("First to {} · {}", settings.first_to, settings.contest),
                format!("{:.1} pieces a second", level.pieces_per_second()),
            ],
            (_, Some(Sharing::KeysAndPad)) => ["Keyboard", "Pad"].map(String::from),
            (_, Some(Sharing::TwoPads)) => ["First pad to press", "Second pad to press"].map(String::from),
            _ => ["Left keys", "Right keys"].map(String::from),
        };
        Self {
            captions,
            controls: settings.people().map(|source| controls_of(&source, settings.rule_set(), cx)),
        }
    }

    /// Lists the controls of `side` down `area`.
    pub fn draw(&self, canvas: &mut Canvas, side: Side, mut area: Rect) {
        let (theme, pitch) = (canvas.theme(), area.height / LEGEND.len() as f32);
        for (label, controls) in &self.controls[side.index()] {
            let mut row = area.cut_top(pitch).inset(0.0, 0.06);
            let label = canvas.text(label, TextStyle::Caption.left(), row.left_middle());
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

fn controls_of(source: &Source, rule_set: RuleSet, cx: &Context) -> Vec<(&'static str, Vec<String>)> {
    let bindings = source.bindings(cx.settings(), rule_set);
    let suits = |control: &Control| matches!(control, Control::Pad(_)) == matches!(source, Source::Pad(_));
    let name = |&button: &Button| {
        let control = match source {
            Source::Player => cx.controls().shown_for(bindings, Action::Play(button)),
            _ => bindings.controls(Bindable::Play(button)).iter().copied().find(suits),
        };
        // The other player's "Right Shift" would make a plain "Shift" read as either.
        let is_left = matches!(control, Some(Control::Key(key)) if LEFT_OF_A_PAIR.contains(&key));
        let which = if is_left && matches!(source, Source::HalfKeyboard(_)) { "Left " } else { "" };
        control.map_or("–".into(), |control| format!("{which}{}", control_name(cx.settings(), control)))
    };
    let row = |&(label, buttons): &(_, &[Button])| {
        let mut names: Vec<String> = buttons.iter().map(name).collect();
        // "D-pad ←" and "D-pad →" need to say "D-pad" only once.
        names.iter_mut().skip(1).for_each(|name| *name = name.replace("D-pad ", ""));
        (label, names)
    };
    let rules = rule_set.default_rules();
    LEGEND.iter().filter(|(_, buttons)| source.is_person() && rules.has_button(buttons[0])).map(row).collect()
}
