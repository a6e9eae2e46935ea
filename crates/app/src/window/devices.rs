//! Passes what the keyboard, the mouse and pads do on to the stage.

use std::time::Duration;

use downstack_kit::KeyState;
use downstack_scene::Stage;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::NamedKey;

use super::frames::Frames;
use super::keys;
use super::pads::PadEvent;
use super::shifts::{self, Shifts};

const PIXELS_A_NOTCH: f32 = 60.0;
/// A click this soon after the window got the focus back is the one that gave it, and chooses nothing.
const FOCUSING_CLICK: Duration = Duration::from_millis(200);
/// What was pressed during a stall has all arrived by this long after it.
const BACKLOG: Duration = Duration::from_millis(150);
const SHIFT_CHECKS_EVERY: Duration = Duration::from_millis(2);

#[derive(Default)]
pub(super) struct Devices {
    focus: Focus,
    shifts: Shifts,
    deaf_until: Duration,
    /// The part of a wheel notch that has not yet moved anything.
    scrolled: f32,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Focus {
    /// A new window may be told that it has no focus just before it is given it, so that is not a loss.
    #[default]
    NotYetGiven,
    Given,
    Lost,
    Regained(Duration),
}

impl Devices {
    pub fn has_lost_focus(&self) -> bool {
        self.focus == Focus::Lost
    }

    /// After a stall that ended at `now`: what was pressed meanwhile was meant for the game, not for its pause menu.
    pub fn ignore_backlog(&mut self, now: Duration) {
        self.deaf_until = now + BACKLOG;
    }

    /// Passes on a release that the system left out, and says when to look again.
    pub fn check_shifts(
        &mut self,
        now: Duration,
        stage: &mut Stage,
        frames: &mut Frames,
    ) -> Option<Duration> {
        while let Some(key) = self.shifts.lost_release(shifts::IS_DOWN?) {
            stage.key(now, key, KeyState::Released);
            frames.hurry(None);
        }
        self.shifts.need_watching().then_some(now + SHIFT_CHECKS_EVERY)
    }

    pub fn window_event(
        &mut self,
        now: Duration,
        event: &WindowEvent,
        stage: &mut Stage,
        frames: &mut Frames,
    ) {
        match *event {
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => {
                let key = keys::key(event.physical_key);
                let state = self.shifts.read(key, keys::state(event));
                // The repeats of a key that was held through a stall or from another window would work the menu.
                let is_stray = state == KeyState::Repeated && !stage.host().cx.is_key_down(key);
                // Windows also reports the keys that an input method takes, and its Enter must not send the line.
                let is_taken = state != KeyState::Released
                    && (stage.is_composing() || event.logical_key == NamedKey::Process);
                if is_stray || is_taken || now < self.deaf_until {
                    return;
                }
                if let Some(symbol) = keys::symbol(event) {
                    stage.host().learn_key(key, symbol);
                }
                stage.key_with_text(now, key, state, event.text.as_deref().unwrap_or_default());
                frames.hurry((state == KeyState::Pressed).then_some(now));
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, button: MouseButton::Left, .. }
                if self.takes_clicks(now) =>
            {
                stage.click(now);
                frames.hurry(None);
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, button: MouseButton::Right, .. }
                if self.takes_clicks(now) =>
            {
                stage.right_click(now);
                frames.hurry(None);
            }
            WindowEvent::MouseInput {
                state: ElementState::Released,
                button: MouseButton::Left | MouseButton::Right,
                ..
            } => {
                stage.host().let_go();
                frames.hurry(None);
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled += match delta {
                    MouseScrollDelta::LineDelta(_, notches) => notches,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_NOTCH,
                };
                if self.scrolled.abs() >= 1.0 {
                    stage.scroll(now, std::mem::take(&mut self.scrolled) > 0.0);
                    frames.hurry(None);
                }
            }
            WindowEvent::CursorMoved { position, .. } if stage.point_at(Some(position.into())) => {
                frames.hurry(None)
            }
            WindowEvent::CursorLeft { .. } if stage.point_at(None) => frames.hurry(None),
            WindowEvent::Focused(true) => {
                self.focus = if self.has_lost_focus() { Focus::Regained(now) } else { Focus::Given }
            }
            WindowEvent::Focused(false) if self.focus != Focus::NotYetGiven => {
                self.focus = Focus::Lost;
                self.shifts = Shifts::default();
                stage.lose_focus(now);
            }
            _ => {}
        }
    }

    /// Says whether it was a press meant for this window.
    pub fn pad_event(
        &self,
        at: Duration,
        device: usize,
        event: PadEvent,
        stage: &mut Stage,
        frames: &mut Frames,
    ) -> bool {
        match event {
            // A pad reports to every program, whichever has the focus.
            PadEvent::Pressed(_) if matches!(self.focus, Focus::NotYetGiven | Focus::Lost) => return false,
            PadEvent::Pressed(_) if at < self.deaf_until => return false,
            PadEvent::Pressed(pad) => stage.pad(at, device, pad, KeyState::Pressed),
            PadEvent::Released(pad) => stage.pad(at, device, pad, KeyState::Released),
            PadEvent::Unplugged => stage.unplug(at, device),
        }
        let is_press = matches!(event, PadEvent::Pressed(_));
        frames.hurry(is_press.then_some(at));
        is_press
    }

    fn takes_clicks(&self, now: Duration) -> bool {
        match self.focus {
            _ if now < self.deaf_until => false,
            Focus::NotYetGiven | Focus::Given => true,
            Focus::Lost => false,
            Focus::Regained(at) => now > at + FOCUSING_CLICK,
        }
    }
}
