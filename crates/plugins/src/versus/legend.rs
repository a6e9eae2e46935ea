//! Who has which keys and which pad, in words.

use downstack_canvas::{Canvas, Rect};
use downstack_core::{Button, RuleSet, Side};
use downstack_kit::{Action, Context, control_name, widgets};
use downstack_play::Source;
use downstack_profile::{Bindable, Control, Key};
use downstack_words::tr;

use super::match_settings::{MatchSettings, Sharing, speed};

const LEFT_OF_A_PAIR: [(Key, &str); 4] = [
    (Key::ShiftLeft, "key-left-shift"),
    (Key::ControlLeft, "key-left-ctrl"),
    (Key::AltLeft, "key-left-alt"),
    (Key::SuperLeft, "key-left-super"),
];

pub(super) struct Legend {
    /// A few words on what plays each side.
    pub captions: [String; 2],
    /// A bot has none.
    pub controls: [widgets::Legend; 2],
}

impl Legend {
    pub fn new(settings: &MatchSettings, cx: &Context) -> Self {
        let captions = match (settings.level(), settings.sharing()) {
            (Some(level), _) => [settings.terms(), speed(level)],
            (_, Some(Sharing::KeysAndPad)) => ["versus-keyboard", "versus-pad"].map(|id| tr(id).into()),
            (_, Some(Sharing::TwoPads)) => ["versus-first-pad", "versus-second-pad"].map(|id| tr(id).into()),
            _ => ["versus-left-keys", "versus-right-keys"].map(|id| tr(id).into()),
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
        }?;
        // The other player's "Right Shift" would make a plain "Shift" read as either.
        Some(match LEFT_OF_A_PAIR.into_iter().find(|&(key, _)| control == Control::Key(key)) {
            Some((_, id)) if matches!(source, Source::HalfKeyboard(_)) => tr(id).to_owned(),
            _ => control_name(cx.settings(), control).to_string(),
        })
    };
    if source.is_person() { widgets::Legend::new(rule_set, name) } else { widgets::Legend::default() }
}
