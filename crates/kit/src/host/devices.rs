//! From keys, pads and the mouse to inputs.

use std::time::Duration;

use downstack_canvas::Point;
use downstack_profile::{Control, Key};
use downstack_theme::Cue;

use crate::context::Notices;
use crate::host::{Host, Layout, Shortcut};
use crate::input::{adopt_layout, learn_key_name};
use crate::widgets::Slider;
use crate::{Context, DeviceButton, Input, KeyState, Nav, Scene};

impl Host {
    /// The system says that the keyboard has one of these `layouts`.
    pub fn set_layout(&mut self, layouts: &[Layout]) {
        adopt_layout(&mut self.cx.store, layouts);
    }

    /// The keyboard layout says that `key` types `symbol`.
    pub fn learn_key(&mut self, key: Key, symbol: char) {
        learn_key_name(&mut self.cx.store, key, symbol);
    }

    /// The shortcut that `key` is, unless `top` has a use for it.
    pub fn shortcut(&self, key: Key, top: &dyn Scene) -> Option<Shortcut> {
        let controls = &self.cx.controls;
        let is_bound = |key| top.claims_key(key) || self.cx.bindings().has(Control::Key(key));
        let is_taken = top.takes_text() || is_bound(key) || controls.holds_modifier();
        let is_alt = |alt| controls.holds(&[alt]) && !(is_bound(alt) && is_bound(key));
        let with_alt = is_alt(Key::AltLeft) || is_alt(Key::AltRight);
        // A key that a scene saw go down stays the scene's until it comes up.
        Shortcut::on(self.cx.settings(), key, is_taken, with_alt).filter(|_| !controls.holds(&[key]))
    }

    /// A key or a pad's button changed at `now`.
    pub fn read(&mut self, now: Duration, button: DeviceButton, state: KeyState) -> Input {
        let Context { controls, store, scene, ambience, .. } = &mut self.cx;
        controls.read(store.settings(), scene.rule_set, ambience.is_playing, now, button, state)
    }

    /// The repeat of a pad's button, if one is due.
    pub fn repeat(&mut self, now: Duration) -> Option<Input> {
        let (_, button) = self.cx.controls.next_repeat().filter(|(due, _)| *due <= now)?;
        Some(self.read(now, button, KeyState::Repeated))
    }

    /// A key typed `symbol`.
    pub fn typed(&self, symbol: char) -> Input {
        Input::typing(symbol)
    }

    /// Pad number `device` went away.
    pub fn unplug(&mut self, device: usize) -> Input {
        Input::unplugging(device, self.cx.controls.unplug(device))
    }

    /// The pointer moved to `place`. For a scene that is watching it, that may be a drag.
    pub fn point_at(&mut self, place: Option<Point>) -> Option<Input> {
        self.cx.mouse.place = place;
        if self.cx.mouse.is_watched {
            self.cx.animate();
        }
        // Each report is passed on, so that a stroke keeps its shape whatever the frame rate.
        (self.cx.mouse.is_watched && self.cx.is_dragging()).then(|| Input::drag(place))
    }

    /// The pointer went from one clickable area to another, which along a slider is a click.
    pub fn slide(&self, from: u32, to: u32) -> Option<Input> {
        (self.cx.mouse.is_down && Slider::is_drag(from, to)).then(|| Input::click(Some(to), None))
    }

    /// The main mouse button went down, over the clickable area `target`.
    pub fn click(&mut self, target: Option<u32>) -> Input {
        self.cx.mouse.is_down = true;
        Input::click(target, self.cx.mouse.place)
    }

    /// The right mouse button went down.
    pub fn right_click(&mut self) -> Input {
        self.cx.mouse.is_right_down = true;
        Input::right_click(self.cx.mouse.place)
    }

    /// A mouse button came up.
    pub fn let_go(&mut self) {
        self.cx.mouse.is_down = false;
        self.cx.mouse.is_right_down = false;
    }

    /// No release will be heard of what is down. With `is_suspension`, nobody could see or steer a game either.
    pub fn interrupt(&mut self, is_suspension: bool) -> Input {
        self.cx.controls.release_all();
        self.let_go();
        Input::interruption(is_suspension)
    }

    /// Answers what is the same in every scene, and returns what is left of `input` for the top one.
    pub fn filter(&mut self, input: Input) -> Option<Input> {
        let cx = &mut self.cx;
        if input.is(Nav::Sound) {
            cx.store.change_settings(|settings| settings.sound.on ^= true);
            cx.play(Cue::Confirm);
            return None;
        } else if input.clicked() == Some(Notices::TARGET) {
            cx.notices.dismiss();
            return None;
        } else if cx.ambience.is_playing {
            return Some(input);
        }
        let input = input.in_menu();
        if input.is(Nav::Confirm) || input.clicked().is_some() {
            cx.play(Cue::Confirm);
        } else if input.is(Nav::Up) || input.is(Nav::Down) || input.sideways() != 0 || input.tabbing() != 0 {
            cx.play(Cue::Select);
        }
        Some(input)
    }
}
