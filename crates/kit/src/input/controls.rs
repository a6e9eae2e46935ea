use std::collections::BTreeSet;
use std::time::Duration;

use downstack_core::{Button, Command, RuleSet};
use downstack_profile::{Bindable, Bindings, Control, Key, Pad, Settings};

use super::chords::{MODIFIERS, free_modifiers};
use super::navigation::{FIXED, REBINDABLE};
use super::{Action, Input, KeyState, Nav, layout};

/// A keyboard repeats by itself. A pad's repeat in menus is made here.
const PAD_REPEAT_DELAY: Duration = Duration::from_millis(350);
const PAD_REPEAT_GAP: Duration = Duration::from_millis(60);

/// Something that can be held down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeviceButton {
    /// A key.
    Key(Key),
    /// A button or a direction of one pad.
    Pad {
        /// The pad's number.
        device: usize,
        /// Which button.
        pad: Pad,
    },
}

impl DeviceButton {
    /// What it is when no other key makes it a chord.
    pub fn control(self) -> Control {
        match self {
            Self::Key(key) => Control::Key(key),
            Self::Pad { pad, .. } => Control::Pad(pad),
        }
    }
}

/// What is down, and what it means.
pub struct Controls {
    /// With the control that each was taken for when it went down.
    down: Vec<(DeviceButton, Control)>,
    /// The pad that was touched last, unless the keyboard was. Hints name the controls of this device.
    pad_in_use: Option<usize>,
    /// The pads that have been pressed since they were plugged in.
    pads: BTreeSet<usize>,
    last_pressed: Option<DeviceButton>,
    pad_repeat: Option<(Duration, DeviceButton)>,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            down: Vec::with_capacity(64),
            pad_in_use: None,
            pads: BTreeSet::new(),
            last_pressed: None,
            pad_repeat: None,
        }
    }
}

impl Controls {
    /// The first control for `action` on the device in use.
    pub fn shown_for(&self, bindings: &Bindings, action: Action) -> Option<Control> {
        let bound = |bindable| bindings.controls(bindable);
        let controls = match action {
            Action::Play(button) => bound(Bindable::Play(button)),
            Action::Nav(nav) => match REBINDABLE.iter().find(|(listed, _)| *listed == nav) {
                Some(&(_, bindable)) => bound(bindable),
                None => FIXED.iter().find(|(listed, _)| *listed == nav)?.1,
            },
        };
        controls
            .iter()
            .copied()
            .find(|control| matches!(control, Control::Pad(_)) == self.pad_in_use.is_some())
    }

    /// Whether any control that `bindings` has for `button` is down.
    pub fn is_down(&self, bindings: &Bindings, button: Button) -> bool {
        let bound = bindings.controls(Bindable::Play(button));
        self.down.iter().any(|(_, control)| bound.contains(control))
    }

    /// All that is down.
    pub fn held(&self) -> impl Iterator<Item = DeviceButton> {
        self.down.iter().map(|&(source, _)| source)
    }

    /// Whether pad number `device` is plugged in and has been pressed.
    pub fn has_pad(&self, device: usize) -> bool {
        self.pads.contains(&device)
    }

    pub(crate) fn release_all(&mut self) {
        self.down.clear();
        self.pad_repeat = None;
    }

    /// Forgets what `device` held, and says whether the player was using it.
    pub(crate) fn unplug(&mut self, device: usize) -> bool {
        self.pads.remove(&device);
        let held_before = self.down.len();
        self.down.retain(
            |(source, _)| !matches!(source, DeviceButton::Pad { device: holder, .. } if *holder == device),
        );
        self.pad_repeat = None;
        self.pad_in_use.take_if(|used| *used == device).is_some() || self.down.len() < held_before
    }

    pub(crate) fn next_repeat(&self) -> Option<(Duration, DeviceButton)> {
        self.pad_repeat
    }

    pub(crate) fn read(
        &mut self,
        settings: &Settings,
        rule_set: RuleSet,
        is_playing: bool,
        now: Duration,
        source: DeviceButton,
        state: KeyState,
    ) -> Input {
        let bindings = settings.bindings_for(rule_set);
        let holds_free_modifier = is_playing && free_modifiers(bindings).any(|key| self.holds(&[key]));
        let pressed = match source {
            DeviceButton::Key(key) if holds_free_modifier || self.holds_modifier() => {
                layout::letter(settings, key).map_or(source.control(), Control::Ctrl)
            }
            _ => source.control(),
        };
        let hides_plain_key = holds_free_modifier || !is_playing || !bindings.has(source.control());
        let held = self.down.iter().find(|(down, _)| *down == source).map(|&(_, control)| control);
        let control = match (state, held) {
            (KeyState::Repeated | KeyState::Released, Some(held)) => held,
            _ if bindings.has(pressed) && hides_plain_key => pressed,
            _ => source.control(),
        };
        // A modifier may be the start of a chord, so it counts as a key of its own only when it comes up alone.
        let is_modifier = matches!(source, DeviceButton::Key(key) if MODIFIERS.contains(&key));
        let is_reported = match state {
            KeyState::Pressed => !is_modifier,
            KeyState::Released => is_modifier && self.last_pressed == Some(source),
            KeyState::Repeated => false,
        };
        self.track(now, source, control, state);

        let key = match source {
            DeviceButton::Key(key) if key != Key::Other && state != KeyState::Released => Some(key),
            _ => None,
        };
        Input {
            navs: self.navs_of(bindings, control, state),
            command: self.command_of(bindings, rule_set, control, state),
            control: is_reported.then_some(pressed),
            change: Some((source, state)),
            key,
            is_press: state == KeyState::Pressed,
            ..Input::default()
        }
    }

    /// A bit for each wish that `control` stands for.
    fn navs_of(&self, bindings: &Bindings, control: Control, state: KeyState) -> u32 {
        let fixed = FIXED.iter().filter(|(_, controls)| controls.contains(&control)).map(|&(nav, _)| nav);
        let bound =
            REBINDABLE.iter().filter(|&&(_, bindable)| bindings.controls(bindable).contains(&control));
        let mut navs = 0;
        for nav in fixed.chain(bound.map(|&(nav, _)| nav)) {
            let is_reversed = nav == Nav::Next && self.holds(&[Key::ShiftLeft, Key::ShiftRight]);
            let nav = if is_reversed { Nav::Previous } else { nav };
            if state == KeyState::Pressed || (state == KeyState::Repeated && nav.repeats()) {
                navs |= nav.bit();
            }
        }
        navs
    }

    /// Games repeat by their own rules. Of two moves on one key, which is a clash, the first wins.
    fn command_of(
        &self,
        bindings: &Bindings,
        rule_set: RuleSet,
        control: Control,
        state: KeyState,
    ) -> Option<Command> {
        bindings.actions(control).find_map(|action| match action {
            Bindable::Play(button) if rule_set.default_rules().has_button(button) => match state {
                KeyState::Pressed => Some(Command::Press(button)),
                KeyState::Released if !self.is_down(bindings, button) => Some(Command::Release(button)),
                _ => None,
            },
            _ => None,
        })
    }

    fn track(&mut self, now: Duration, source: DeviceButton, control: Control, state: KeyState) {
        let device = if let DeviceButton::Pad { device, .. } = source { Some(device) } else { None };
        if state != KeyState::Repeated {
            self.down.retain(|(down, _)| *down != source);
        }
        match state {
            KeyState::Pressed => {
                self.down.push((source, control));
                self.pads.extend(device);
                self.pad_in_use = device;
                self.last_pressed = Some(source);
                self.pad_repeat = device.map(|_| (now + PAD_REPEAT_DELAY, source));
            }
            KeyState::Repeated => self.pad_repeat = device.map(|_| (now + PAD_REPEAT_GAP, source)),
            KeyState::Released => _ = self.pad_repeat.take_if(|(_, repeating)| *repeating == source),
        }
    }

    /// Whether Ctrl or Cmd is down.
    pub fn holds_modifier(&self) -> bool {
        self.holds(&MODIFIERS)
    }

    pub(crate) fn holds(&self, keys: &[Key]) -> bool {
        self.down.iter().any(|(source, _)| matches!(source, DeviceButton::Key(key) if keys.contains(key)))
    }
}
