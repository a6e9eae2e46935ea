//! Gamepads, read on a thread of their own so that each press is stamped as it arrives.

use std::collections::BTreeMap;
use std::thread;
use std::time::Instant;

use downstack_store::Pad;
use gilrs::{Axis, Button, EventType, GilrsBuilder};
use winit::event_loop::EventLoopProxy;

use super::news::{News, tell};

/// A stick presses a direction past the first tilt and lets go under the second, so it cannot chatter.
const PRESSES: f32 = 0.55;
const RELEASES: f32 = 0.35;
/// How much further the other axis must lean to take over, so that a diagonal holds one direction.
const TAKES_OVER: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PadEvent {
    Pressed(Pad),
    Released(Pad),
    Unplugged,
}

/// What a device reports, in gilrs's standard layout.
#[derive(Clone, Copy)]
enum Report {
    Button(Button, bool),
    Axis(Axis, f32),
    Gone,
}

pub(super) fn listen(proxy: EventLoopProxy<News>) {
    let work = move || {
        // Force feedback would keep a thread ticking in a still menu.
        let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build().inspect_err(no_pads)
        else {
            return;
        };
        let mut pads = Pads::default();
        loop {
            let Some(gilrs::Event { id, event, .. }) = gilrs.next_event_blocking(None) else { continue };
            let (at, device) = (Instant::now(), id.into());
            let report = match event {
                EventType::ButtonPressed(button, _) => Report::Button(button, true),
                EventType::ButtonReleased(button, _) => Report::Button(button, false),
                EventType::AxisChanged(axis, tilt, _) => Report::Axis(axis, tilt),
                EventType::Disconnected => Report::Gone,
                _ => continue,
            };
            pads.read(device, report).for_each(|event| tell(&proxy, News::Pad { at, device, event }));
        }
    };
    let _ = thread::Builder::new().name("pads".into()).spawn(work).inspect_err(no_pads);
}

fn no_pads(cause: &impl std::fmt::Display) {
    tracing::info!("playing without pads: {cause}");
}

#[derive(Default)]
struct Pads {
    sticks: BTreeMap<usize, Stick>,
}

impl Pads {
    fn read(&mut self, device: usize, report: Report) -> impl Iterator<Item = PadEvent> + use<> {
        let events = match report {
            Report::Button(button, true) => [pad(button).map(PadEvent::Pressed), None],
            Report::Button(button, false) => [pad(button).map(PadEvent::Released), None],
            Report::Axis(axis, tilt) => self.sticks.entry(device).or_default().lean(axis, tilt),
            Report::Gone => {
                self.sticks.remove(&device);
                [Some(PadEvent::Unplugged), None]
            }
        };
        events.into_iter().flatten()
    }
}

/// The left stick as a four-way switch.
#[derive(Default)]
struct Stick {
    x: f32,
    y: f32,
    held: Option<Pad>,
}

impl Stick {
    fn lean(&mut self, axis: Axis, tilt: f32) -> [Option<PadEvent>; 2] {
        match axis {
            Axis::LeftStickX => self.x = tilt,
            Axis::LeftStickY => self.y = tilt,
            _ => {}
        }
        let tilts = [
            (Pad::StickLeft, -self.x),
            (Pad::StickRight, self.x),
            (Pad::StickUp, self.y),
            (Pad::StickDown, -self.y),
        ];
        let claims = tilts.into_iter().filter_map(|(pad, tilt)| match self.held == Some(pad) {
            true => (tilt >= RELEASES).then_some((pad, tilt + TAKES_OVER)),
            false => (tilt >= PRESSES).then_some((pad, tilt)),
        });
        let winner = claims.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(pad, _)| pad);
        match std::mem::replace(&mut self.held, winner) {
            before if before == winner => [None, None],
            before => [before.map(PadEvent::Released), winner.map(PadEvent::Pressed)],
        }
    }
}

fn pad(button: Button) -> Option<Pad> {
    Some(match button {
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::LeftTrigger => Pad::LeftBumper,
        Button::RightTrigger => Pad::RightBumper,
        Button::LeftTrigger2 => Pad::LeftTrigger,
        Button::RightTrigger2 => Pad::RightTrigger,
        Button::Select => Pad::Select,
        Button::Start => Pad::Start,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::PadEvent::{Pressed, Released, Unplugged};
    use super::*;

    fn read(pads: &mut Pads, device: usize, reports: &[Report]) -> Vec<PadEvent> {
        reports.iter().flat_map(|&report| pads.read(device, report)).collect()
    }

    #[test]
    fn a_pad_maps_the_same_whenever_it_is_plugged_in_and_whatever_its_number() {
        let mut pads = Pads::default();
        let reports =
            [Report::Button(Button::South, true), Report::Axis(Axis::LeftStickX, -1.0), Report::Gone];
        for device in [0, 0, 7] {
            assert_eq!(
                read(&mut pads, device, &reports),
                [Pressed(Pad::South), Pressed(Pad::StickLeft), Unplugged]
            );
        }
    }

    #[test]
    fn devices_that_are_idle_or_not_pads_send_nothing_and_hide_no_pad() {
        let mut pads = Pads::default();
        let noise = [
            Report::Button(Button::Unknown, true),
            Report::Axis(Axis::Unknown, 1.0),
            Report::Axis(Axis::LeftZ, -1.0),
            Report::Axis(Axis::LeftStickX, 0.2),
            Report::Axis(Axis::LeftStickY, f32::NAN),
        ];
        for device in 0..11 {
            assert_eq!(read(&mut pads, device, &noise), []);
        }
        assert_eq!(read(&mut pads, 11, &[Report::Button(Button::DPadLeft, true)]), [Pressed(Pad::Left)]);
    }

    #[test]
    fn a_trembling_or_diagonal_stick_holds_one_direction() {
        let (x, y) =
            (|tilt| Report::Axis(Axis::LeftStickX, tilt), |tilt| Report::Axis(Axis::LeftStickY, tilt));
        let mut pads = Pads::default();
        assert_eq!(read(&mut pads, 0, &[x(0.56), x(0.5), x(0.7), y(-0.75)]), [Pressed(Pad::StickRight)]);
        assert_eq!(read(&mut pads, 0, &[x(0.4)]), [Released(Pad::StickRight), Pressed(Pad::StickDown)]);
        assert_eq!(read(&mut pads, 0, &[y(-0.4), y(0.0)]), [Released(Pad::StickDown)]);
    }
}
