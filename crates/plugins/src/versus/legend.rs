//! Who has which keys and which pad, in words.

use downstack_canvas::{Canvas, Rect};
use downstack_core::{Button, RuleSet, Side};
use downstack_kit::{Action, Context, control_name, widgets};
use downstack_play::Source;
use downstack_profile::{Bindable, Control, Key};

use super::match_settings::{MatchSettings, Sharing};

const LEFT_OF_A_PAIR: [Key; 4] = [Key::ShiftLeft, Key::ControlLeft, Key::AltLeft, Key::SuperLeft];

pub(super) struct Legend {
    /// A few words on what plays each side.
    pub captions: [String; 2],
    /// A bot has none.
    pub controls: [widgets::Legend; 2],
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
    pub fn draw(&self, canvas: &mut Canvas, side: Side, area: Rect) {
        self.controls[side.index()].draw(canvas, area);
    }
}

fn controls_of(source: &Source, rule_set: RuleSet, cx: &Context) -> widgets::Legend {
    let bindings = source.bindings(cx.settings(), rule_set);
    let suits = |control: &Control| matches!(control, Control::Pad(_)) == matches!(source, Source::Pad(_));
    let name = |button: Button| {
        let control = match source {
            Source::Player => cx.controls().shown_for(bindings, Action::Play(button)),
            _ => bindings.controls(Bindable::Play(button)).iter().copied().find(suits),
        };
        // The other player's "Right Shift" would make a plain "Shift" read as either.
        let is_left = matches!(control, Some(Control::Key(key)) if LEFT_OF_A_PAIR.contains(&key));
        let which = if is_left && matches!(source, Source::HalfKeyboard(_)) { "Left " } else { "" };
        control.map(|control| format!("{which}{}", control_name(cx.settings(), control)))
    };
    if source.is_person() { widgets::Legend::new(rule_set, name) } else { widgets::Legend::default() }
}
