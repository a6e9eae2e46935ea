//! From keys, pads and the mouse to the top scene's inputs.

use std::time::Duration;

use downstack_store::{Control, Key, Pad};
use downstack_theme::Cue;

use super::Stage;
use crate::input::{Shortcut, Source, adopt_layout, learn_key_name};
use crate::notices::Notices;
use crate::widgets::Slider;
use crate::{Context, Input, KeyState, Layout, Nav, Request};

impl Stage {
    /// The system says that the keyboard has one of these `layouts`.
    pub fn set_layout(&mut self, layouts: &[Layout]) {
        adopt_layout(&mut self.cx.store, layouts);
    }

    /// The keyboard layout says that `key` types `symbol`.
    pub fn learn_key(&mut self, key: Key, symbol: char) {
        learn_key_name(&mut self.cx.store, key, symbol);
    }

    /// A key changed at `now`.
    pub fn key(&mut self, now: Duration, key: Key, state: KeyState) {
        // A letter is only a shortcut while nothing else has a use for it.
        let is_taken = self.takes_text() || self.is_bound(key) || self.cx.controls.holds_modifier();
        let with_alt = [Key::AltLeft, Key::AltRight]
            .into_iter()
            .any(|alt| self.cx.controls.holds(&[alt]) && !(self.is_bound(alt) && self.is_bound(key)));
        let shortcut = Shortcut::on(self.cx.store.settings(), key, is_taken, with_alt);
        // A key that a scene saw go down stays the scene's until it comes up.
        match (shortcut.filter(|_| !self.cx.controls.holds(&[key])), state) {
            (None, _) => self.read(now, Source::Key(key), state),
            (Some(shortcut), KeyState::Pressed) => match shortcut {
                Shortcut::Performance => self.performance.toggle(),
                Shortcut::FullScreen => self.cx.request(Request::ToggleFullScreen),
                Shortcut::RestartGraphics => self.cx.request(Request::RestartGraphics),
                Shortcut::Sound => self.deliver(now, Nav::Sound.into()),
            },
            (Some(_), _) => {}
        }
    }

    /// Whether the scenes know `key` to be down.
    pub fn is_key_down(&self, key: Key) -> bool {
        self.cx.is_key_down(key)
    }

    /// Like [`key`](Self::key), for a key that types `text`.
    pub fn key_with_text(&mut self, now: Duration, key: Key, state: KeyState, text: &str) {
        // Asked first, so that the key which opens a text box is not typed into it.
        let was_typing = self.takes_text() && state != KeyState::Released;
        self.key(now, key, state);
        for symbol in text.chars().filter(|symbol| was_typing && !symbol.is_control()) {
            if self.takes_text() {
                self.deliver(now, Input::typing(symbol));
            }
        }
    }

    /// A button or a direction of pad number `device` changed at `now`.
    pub fn pad(&mut self, now: Duration, device: usize, pad: Pad, state: KeyState) {
        self.read(now, Source::Pad { device, pad }, state);
    }

    /// Pad number `device` went away at `now`.
    pub fn unplug(&mut self, now: Duration, device: usize) {
        let was_in_use = self.cx.controls.unplug(device);
        self.deliver(now, Input::unplugging(device, was_in_use));
    }

    /// The pointer moved to `pixel`, or left the window. Says whether that calls for a frame: a gaming mouse
    /// reports thousands of times a second, so mostly it does not.
    pub fn point_at(&mut self, pixel: Option<(f32, f32)>) -> bool {
        let before = self.painter.pointed_target();
        self.painter.point_at(pixel);
        self.cx.mouse.place = pixel.map(|(x, y)| self.painter.viewport().to_point(x, y));
        if self.cx.mouse.is_watched {
            self.cx.animate();
            // Each report is passed on, so that a stroke keeps its shape whatever the frame rate.
            if self.cx.mouse.is_dragging() {
                self.stack.input(Input::drag(self.cx.mouse.place), &mut self.cx);
            }
        }
        let after = self.painter.pointed_target();
        if self.cx.mouse.is_down && before.zip(after).is_some_and(|(from, to)| Slider::is_drag(from, to)) {
            self.stack.input(Input::click(after, None), &mut self.cx);
        }
        after != before
    }

    /// The main mouse button went down at `now`.
    pub fn click(&mut self, now: Duration) {
        self.cx.mouse.is_down = true;
        self.deliver(now, Input::click(self.painter.pointed_target(), self.cx.mouse.place));
    }

    /// The right mouse button went down at `now`.
    pub fn right_click(&mut self, now: Duration) {
        self.cx.mouse.is_right_down = true;
        self.deliver(now, Input::right_click(self.cx.mouse.place));
    }

    /// A mouse button came up.
    pub fn let_go(&mut self) {
        (self.cx.mouse.is_down, self.cx.mouse.is_right_down) = (false, false);
    }

    /// The mouse wheel turned one notch at `now`.
    pub fn scroll(&mut self, now: Duration, upward: bool) {
        self.deliver(now, Input::from(if upward { Nav::Up } else { Nav::Down }));
    }

    /// The window lost the keyboard at `now`, so no release will be heard of.
    pub fn lose_focus(&mut self, now: Duration) {
        self.cx.controls.release_all();
        self.let_go();
        self.deliver(now, Input::interruption());
    }

    /// Stops any game at the last moment that the scenes ran, however long ago that was.
    pub fn suspend(&mut self) {
        self.cx.controls.release_all();
        self.let_go();
        self.deliver(self.cx.now, Input::suspension());
        self.cx.animate();
    }

    fn is_bound(&self, key: Key) -> bool {
        let halves = self.cx.store.settings().versus.keys.iter().filter(|_| self.top() == Some("versus"));
        halves.chain([self.cx.bindings()]).any(|bindings| bindings.has(Control::Key(key)))
    }

    fn takes_text(&self) -> bool {
        self.stack.top().is_some_and(|top| top.takes_text())
    }

    pub(super) fn read(&mut self, now: Duration, source: Source, state: KeyState) {
        let Context { controls, store, rule_set, ambience, .. } = &mut self.cx;
        let input = controls.read(store.settings(), *rule_set, ambience.is_playing, now, source, state);
        self.deliver(now, input);
    }

    pub(crate) fn deliver(&mut self, now: Duration, mut input: Input) {
        self.tick(now);
        if input.is(Nav::Sound) {
            self.cx.store.change_settings(|settings| settings.sound.on ^= true);
            return self.cx.play(Cue::Confirm);
        }
        if input.clicked() == Some(Notices::TARGET) {
            return self.cx.notices.dismiss();
        }
        if !self.cx.ambience.is_playing {
            input = input.in_menu();
            if input.is(Nav::Confirm) || input.clicked().is_some() {
                self.cx.play(Cue::Confirm);
            } else if input.is(Nav::Up)
                || input.is(Nav::Down)
                || input.sideways() != 0
                || input.tabbing() != 0
            {
                self.cx.play(Cue::Select);
            }
        }
        self.stack.input(input, &mut self.cx);
    }
}
