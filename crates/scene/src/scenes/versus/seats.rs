//! Who has which keys and which pad.

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Button, Command, RuleSet, Side};
use downstack_store::{Bindable, Bindings, Control, Key, Settings};

use super::plan::{Plan, Sharing};
use crate::input::{Source, control_name};
use crate::{Action, Context, Input, KeyState};

const LEGEND: [(&str, &[Button]); 6] = [
    ("Move", &[Button::Left, Button::Right]),
    ("Turn", &[Button::Anticlockwise, Button::Clockwise]),
    ("180°", &[Button::HalfTurn]),
    ("Drop", &[Button::HardDrop]),
    ("Soft drop", &[Button::SoftDrop]),
    ("Hold", &[Button::Hold]),
];
const LEFT_OF_A_PAIR: [Key; 4] = [Key::ShiftLeft, Key::ControlLeft, Key::AltLeft, Key::SuperLeft];

/// What one side is played with.
#[derive(Clone, Copy, PartialEq)]
enum Device {
    /// The keyboard and every pad, as in a solo game.
    Anything,
    Keyboard,
    HalfKeyboard,
    /// The first pad that is pressed takes a vacant seat.
    Pad(Option<usize>),
    Bot,
}

pub(super) struct Seats {
    devices: [Device; 2],
    /// A few words on what plays each side.
    pub captions: [String; 2],
    /// The controls for each row of the legend. A bot has none.
    legends: [Vec<Vec<String>>; 2],
}

impl Seats {
    pub fn new(plan: &Plan, cx: &Context) -> Self {
        let (devices, captions) = match plan.sharing() {
            None => ([Device::Anything, Device::Bot], ["", ""]),
            Some(Sharing::SplitKeyboard) => ([Device::HalfKeyboard; 2], ["Left keys", "Right keys"]),
            Some(Sharing::KeysAndPad) => ([Device::Keyboard, Device::Pad(None)], ["Keyboard", "Pad"]),
            Some(Sharing::TwoPads) => ([Device::Pad(None); 2], ["First pad to press", "Second pad to press"]),
        };
        let mut captions = captions.map(String::from);
        if let Some(level) = plan.level() {
            captions = [
                format!("First to {} · {}", plan.first_to, plan.attack.0),
                format!("{:.1} pieces a second", level.pieces_per_second()),
            ];
        }
        let mut seats = Self { devices, captions, legends: Default::default() };
        seats.legends = Side::BOTH.map(|side| seats.legend(side, cx));
        seats
    }

    pub fn is_vacant(&self, side: Side) -> bool {
        self.devices[side.index()] == Device::Pad(None)
    }

    pub fn are_taken(&self) -> bool {
        !Side::BOTH.into_iter().any(|side| self.is_vacant(side))
    }

    /// Gives a vacant seat to the pad that `input` pressed, if it has none. Says whether it did.
    pub fn seat_pad(&mut self, input: Input) -> bool {
        let Some((Source::Pad { device, .. }, KeyState::Pressed)) = input.change else { return false };
        let (pad, vacant) =
            (Device::Pad(Some(device)), Side::BOTH.into_iter().find(|&side| self.is_vacant(side)));
        let Some(side) = vacant.filter(|_| !self.devices.contains(&pad)) else { return false };
        (self.devices[side.index()], self.captions[side.index()]) = (pad, format!("Pad {}", device + 1));
        true
    }

    /// Frees the seat of any pad that has been unplugged, and says whether there was one.
    pub fn forget_unplugged(&mut self, cx: &Context) -> bool {
        let before = self.devices;
        for (device, caption) in self.devices.iter_mut().zip(&mut self.captions) {
            if matches!(*device, Device::Pad(Some(pad)) if !cx.controls.has_pad(pad)) {
                (*device, *caption) = (Device::Pad(None), "Pad unplugged".into());
            }
        }
        self.devices != before
    }

    /// Whose press or release `input` is.
    pub fn command(&self, input: Input, cx: &Context) -> Option<(Side, Command)> {
        if self.devices[0] == Device::Anything {
            return Some((Side::First, input.command()?));
        }
        let (source, state) = input.change?;
        let (side, button) = self.button(cx.store.settings(), source)?;
        match state {
            KeyState::Pressed => Some((side, Command::Press(button))),
            KeyState::Released if !self.is_down(side, button, cx) => Some((side, Command::Release(button))),
            _ => None,
        }
    }

    /// Whether `input` is one of anybody's moves, if only as a repeat.
    pub fn is_move(&self, input: Input, cx: &Context) -> bool {
        input.change.is_some_and(|(source, _)| self.button(cx.store.settings(), source).is_some())
    }

    pub fn is_down(&self, side: Side, button: Button, cx: &Context) -> bool {
        cx.controls.held().any(|source| self.button(cx.store.settings(), source) == Some((side, button)))
    }

    /// Lists the controls of `side` down `area`.
    pub fn draw_legend(&self, canvas: &mut Canvas, side: Side, mut area: Rect) {
        let (theme, pitch) = (canvas.theme(), area.height / LEGEND.len() as f32);
        for ((label, _), controls) in LEGEND.iter().zip(&self.legends[side.index()]) {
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

    /// Of two moves on one key, which is a clash, the first wins.
    fn button(&self, settings: &Settings, source: Source) -> Option<(Side, Button)> {
        let listens = |side: &Side| match (self.devices[side.index()], source) {
            (Device::Anything, _) | (Device::Keyboard | Device::HalfKeyboard, Source::Key(_)) => true,
            (Device::Pad(seated), Source::Pad { device, .. }) => seated == Some(device),
            _ => false,
        };
        Side::BOTH.into_iter().filter(listens).find_map(|side| {
            self.bindings(settings, side).actions(source.control()).find_map(|action| match action {
                Bindable::Play(button) => Some((side, button)),
                _ => None,
            })
        })
    }

    fn bindings<'a>(&self, settings: &'a Settings, side: Side) -> &'a Bindings {
        match self.devices[side.index()] {
            Device::HalfKeyboard => &settings.versus.keys[side.index()],
            _ => settings.bindings_for(RuleSet::Modern),
        }
    }

    fn legend(&self, side: Side, cx: &Context) -> Vec<Vec<String>> {
        let (settings, device) = (cx.store.settings(), self.devices[side.index()]);
        let bindings = self.bindings(settings, side);
        let suits =
            |control: &Control| matches!(control, Control::Pad(_)) == matches!(device, Device::Pad(_));
        let name = |&button: &Button| {
            let control = match device {
                Device::Anything => cx.controls.shown_for(bindings, Action::Play(button)),
                _ => bindings.controls(Bindable::Play(button)).iter().copied().find(suits),
            };
            // The other player's "Right Shift" would make a plain "Shift" read as either.
            let is_left = matches!(control, Some(Control::Key(key)) if LEFT_OF_A_PAIR.contains(&key));
            let which = if is_left && device == Device::HalfKeyboard { "Left " } else { "" };
            control.map_or("–".into(), |control| format!("{which}{}", control_name(settings, control)))
        };
        let row = |(_, buttons): &(_, &[Button])| {
            let mut names: Vec<String> = buttons.iter().map(name).collect();
            // "D-pad ←" and "D-pad →" need to say "D-pad" only once.
            names.iter_mut().skip(1).for_each(|name| *name = name.replace("D-pad ", ""));
            names
        };
        LEGEND.iter().filter(|_| device != Device::Bot).map(row).collect()
    }
}
