//! Gamepads, read on a thread of their own so that each press is stamped as it arrives.

use std::collections::BTreeMap;
use std::thread;
use std::time::Instant;

use downstack_profile::Pad;
use gilrs::ev::filter::axis_dpad_to_button;
use gilrs::{Axis, Button, EventType, Filter, Gamepad, GilrsBuilder};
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
    /// An axis that carries two directions of the cross: the first at 0, the second at 1, and neither between.
    Cross([Pad; 2], f32),
    Gone,
}

/// The pairs of directions that many NES and SNES pads report as one axis. Every such line of SDL's list of pads has
/// up and left at the low end.
const CROSS: [[Button; 2]; 2] = [[Button::DPadLeft, Button::DPadRight], [Button::DPadUp, Button::DPadDown]];

/// The directions that share the axis which gilrs takes for `button` alone.
///
/// gilrs ignores the signs in a mapping such as `dpdown:+a1,dpup:-a1`, and keeps the last name given to an axis.
fn shared_axis(button: Button, is_mapped: impl Fn(Button) -> bool) -> Option<[Pad; 2]> {
    let [low, high] = CROSS.into_iter().find(|pair| pair.contains(&button))?;
    (is_mapped(low) != is_mapped(high)).then_some([pad(low)?, pad(high)?])
}

fn report(event: EventType, gamepad: Gamepad<'_>) -> Option<Report> {
    let cross = |button, code| {
        // Only an axis has a dead zone.
        gamepad.deadzone(code)?;
        shared_axis(button, |button| gamepad.button_code(button).is_some())
    };
    match event {
        EventType::ButtonChanged(button, value, code) => Some(Report::Cross(cross(button, code)?, value)),
        EventType::ButtonPressed(button, code) if cross(button, code).is_none() => {
            Some(Report::Button(button, true))
        }
        EventType::ButtonReleased(button, code) if cross(button, code).is_none() => {
            Some(Report::Button(button, false))
        }
        EventType::AxisChanged(axis, tilt, _) => Some(Report::Axis(axis, tilt)),
        EventType::Disconnected => Some(Report::Gone),
        _ => None,
    }
}

pub(super) fn listen(proxy: EventLoopProxy<News>) {
    let work = move || {
        // Force feedback would keep a thread ticking in a still menu. The default filters would drop the first
        // Left or Up of a shared axis, whose value is the 0 that they start from.
        let builder = GilrsBuilder::new().with_force_feedback(false).with_default_filters(false);
        let Ok(mut gilrs) = builder.set_update_state(false).build().inspect_err(no_pads) else { return };
        let mut pads = Pads::default();
        loop {
            let event = gilrs.next_event_blocking(None).filter_ev(&axis_dpad_to_button, &mut gilrs);
            let Some(event) = event else { continue };
            let (at, device) = (Instant::now(), event.id.into());
            gilrs.update(&event);
            let Some(report) = report(event.event, gilrs.gamepad(event.id)) else { continue };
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
    devices: BTreeMap<usize, Device>,
}

#[derive(Default)]
struct Device {
    stick: Stick,
    /// The directions held on shared axes.
    cross: Vec<Pad>,
}

impl Device {
    fn rock(&mut self, pair: [Pad; 2], value: f32) -> [Option<PadEvent>; 2] {
        let tilt = 2.0 * value - 1.0;
        let before = self.cross.extract_if(.., |held| pair.contains(held)).last();
        let direction = pair[usize::from(tilt > 0.0)];
        let threshold = if before == Some(direction) { RELEASES } else { PRESSES };
        let after = (tilt.abs() >= threshold).then_some(direction);
        self.cross.extend(after);
        change(before, after)
    }
}

fn change(before: Option<Pad>, after: Option<Pad>) -> [Option<PadEvent>; 2] {
    if before == after {
        [None, None]
    } else {
        [before.map(PadEvent::Released), after.map(PadEvent::Pressed)]
    }
}

impl Pads {
    fn read(&mut self, device: usize, report: Report) -> impl Iterator<Item = PadEvent> + use<> {
        let events = match report {
            Report::Button(button, true) => [pad(button).map(PadEvent::Pressed), None],
            Report::Button(button, false) => [pad(button).map(PadEvent::Released), None],
            Report::Axis(axis, tilt) => self.devices.entry(device).or_default().stick.lean(axis, tilt),
            Report::Cross(pair, value) => self.devices.entry(device).or_default().rock(pair, value),
            Report::Gone => {
                self.devices.remove(&device);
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
        change(std::mem::replace(&mut self.held, winner), winner)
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

    /// The directions that gilrs keeps of a mapping: for each axis, the last one named.
    fn kept_by_gilrs(mapping: &str) -> BTreeMap<&str, Button> {
        let names = ["dpleft", "dpright", "dpup", "dpdown"];
        let direction = |name| Some(CROSS.as_flattened()[names.iter().position(|&other| other == name)?]);
        let fields = mapping.split(',').filter_map(|field| field.split_once(':'));
        fields
            .filter_map(|(name, input)| Some((input.trim_start_matches(['+', '-']), direction(name)?)))
            .collect()
    }

    #[test]
    fn a_cross_on_two_axes_presses_all_four_directions() {
        // From SDL's list: the common SNES copy on Linux and on Windows, and an arcade stick.
        for (mapping, x, y) in [
            ("a:b1,b:b2,back:b8,dpdown:+a1,dpleft:-a0,dpright:+a0,dpup:-a1,start:b9", "a0", "a1"),
            ("a:b1,b:b2,back:b8,dpdown:+a4,dpleft:-a3,dpright:+a3,dpup:-a4,start:b9", "a3", "a4"),
            ("a:b0,b:b1,x:b2,y:b3,dpup:-a1,dpdown:+a1,dpleft:-a0,dpright:+a0", "a0", "a1"),
        ] {
            let kept = kept_by_gilrs(mapping);
            let pair = |axis| shared_axis(kept[axis], |button| kept.values().any(|&other| other == button));
            let moves = [(x, 0.0), (y, 1.0), (x, 0.2), (x, 1.0), (x, 0.498), (y, 0.502), (y, 0.0)];
            let reports = moves.map(|(axis, value)| Report::Cross(pair(axis).unwrap(), value));
            assert_eq!(
                read(&mut Pads::default(), 0, &reports),
                [
                    Pressed(Pad::Left),
                    Pressed(Pad::Down),
                    Released(Pad::Left),
                    Pressed(Pad::Right),
                    Released(Pad::Right),
                    Released(Pad::Down),
                    Pressed(Pad::Up)
                ]
            );
        }
    }

    #[test]
    fn a_cross_with_an_axis_for_each_direction_is_left_to_gilrs() {
        let kept = kept_by_gilrs("a:b2,b:b1,back:b8,dpdown:a0,dpleft:a1,dpright:a2,dpup:a4,start:b9");
        assert_eq!(shared_axis(kept["a0"], |button| kept.values().any(|&other| other == button)), None);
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
