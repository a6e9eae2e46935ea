//! Passes what the window reports to the top scene.

use std::time::Duration;

use downstack_kit::host::{Request, Shortcut};
use downstack_kit::{DeviceButton, Input, KeyState, Nav};
use downstack_profile::{Key, Pad};

use super::Stage;

impl Stage {
    /// A key changed at `now`.
    pub fn key(&mut self, now: Duration, key: Key, state: KeyState) {
        match (self.stack.top().and_then(|top| self.host.shortcut(key, top)), state) {
            (None, _) => self.read(now, DeviceButton::Key(key), state),
            (Some(Shortcut::Performance), KeyState::Pressed) => self.performance.toggle(),
            (Some(Shortcut::FullScreen), KeyState::Pressed) => self.host.request(Request::ToggleFullScreen),
            (Some(Shortcut::RestartGraphics), KeyState::Pressed) => {
                self.host.request(Request::RestartGraphics)
            }
            (Some(Shortcut::Sound), KeyState::Pressed) => self.deliver(now, Nav::Sound.into()),
            (Some(_), _) => {}
        }
    }

    /// Like [`key`](Self::key), for a key that types `text`.
    pub fn key_with_text(&mut self, now: Duration, key: Key, state: KeyState, text: &str) {
        // Asked first, so that the key which opens a text box is not typed into it.
        let was_typing = self.takes_text() && state != KeyState::Released;
        self.key(now, key, state);
        if was_typing {
            self.type_text(now, text);
        }
    }

    /// A button or a direction of pad number `device` changed at `now`.
    pub fn pad(&mut self, now: Duration, device: usize, pad: Pad, state: KeyState) {
        self.read(now, DeviceButton::Pad { device, pad }, state);
    }

    /// Pad number `device` went away at `now`.
    pub fn unplug(&mut self, now: Duration, device: usize) {
        let input = self.host.unplug(device);
        self.deliver(now, input);
    }

    /// The pointer moved to `pixel`, or left the window. Says whether that calls for a frame: a gaming mouse
    /// reports thousands of times a second, so mostly it does not.
    pub fn point_at(&mut self, pixel: Option<(f32, f32)>) -> bool {
        let before = self.painter.pointed_target();
        self.painter.point_at(pixel);
        let after = self.painter.pointed_target();
        let drag = self.host.point_at(pixel.map(|(x, y)| self.painter.viewport().to_point(x, y)));
        let slide = before.zip(after).and_then(|(from, to)| self.host.slide(from, to));
        drag.into_iter().chain(slide).for_each(|input| self.stack.input(input, &mut self.host));
        after != before
    }

    /// The main mouse button went down at `now`.
    pub fn click(&mut self, now: Duration) {
        let input = self.host.click(self.painter.pointed_target());
        self.deliver(now, input);
    }

    /// The right mouse button went down at `now`.
    pub fn right_click(&mut self, now: Duration) {
        let input = self.host.right_click();
        self.deliver(now, input);
    }

    /// The mouse wheel turned one notch at `now`.
    pub fn scroll(&mut self, now: Duration, upward: bool) {
        self.deliver(now, Input::from(if upward { Nav::Up } else { Nav::Down }));
    }

    /// The window lost the keyboard at `now`, so no release will be heard of.
    pub fn lose_focus(&mut self, now: Duration) {
        let input = self.host.interrupt(false);
        self.deliver(now, input);
    }

    /// Stops any game at the last moment that the scenes ran, however long ago that was.
    pub fn suspend(&mut self) {
        let input = self.host.interrupt(true);
        self.deliver(self.host.cx.now(), input);
        self.host.cx.animate();
    }

    pub(super) fn takes_text(&self) -> bool {
        self.stack.top().is_some_and(|top| top.takes_text())
    }

    fn read(&mut self, now: Duration, button: DeviceButton, state: KeyState) {
        let input = self.host.read(now, button, state);
        self.deliver(now, input);
    }

    pub(super) fn deliver(&mut self, now: Duration, input: Input) {
        self.host.tick(now);
        if let Some(input) = self.host.filter(input) {
            self.stack.input(input, &mut self.host);
        }
    }
}
