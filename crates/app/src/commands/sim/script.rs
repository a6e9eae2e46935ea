//! What happens in a case, and when: its `keys` or `events`, and its `garbage`.

use downstack_core::{Button, Command, Event, Game, Micros, Setup, Step};

use crate::commands::cases::{self, Field, Problem};

const BUTTONS: &[(&str, Button)] = &[
    ("left", Button::Left),
    ("right", Button::Right),
    ("soft", Button::SoftDrop),
    ("hard", Button::HardDrop),
    ("cw", Button::Clockwise),
    ("ccw", Button::Anticlockwise),
    ("180", Button::HalfTurn),
    ("hold", Button::Hold),
];

pub struct Script {
    /// In time order.
    inputs: Vec<(Micros, Input)>,
    /// When timed play stops; `None` for untimed play, which all happens at the instant of the first spawn.
    until: Option<Micros>,
}

#[derive(Clone, Copy)]
enum Input {
    Garbage(u32),
    Command(Command),
}

impl Script {
    pub fn read(case: Field) -> Result<Self, Problem> {
        let garbage = read_timeline(case.member("garbage"), "[1000, 4]", read_packet)?;
        let (events, until) = (case.member("events"), case.member("until_ms"));
        match (case.member("keys"), events.or(until)) {
            (Some(keys), Some(timed)) => Err(Problem::new(format!(
                "{keys} is for untimed play and {timed} is for timed play; remove one of them"
            ))),
            (keys, None) => Self::untimed(garbage, keys),
            (None, Some(_)) => Self::timed(garbage, events, until),
        }
    }

    fn untimed(garbage: Vec<(Micros, Input)>, keys: Option<Field>) -> Result<Self, Problem> {
        // Packets that arrive long before the game are all ready when it starts.
        let mut inputs: Vec<_> = garbage.into_iter().map(|(_, packet)| (Game::EARLIEST, packet)).collect();
        if let Some(keys) = keys {
            for key in keys.text("a string of keys, such as \"CW DL HD\"")?.split_whitespace() {
                let step = cases::look_up(Step::NAMES, key).ok_or_else(|| {
                    keys.wrong_part(
                        key,
                        format_args!("any of {}, with spaces between", cases::list(Step::NAMES)),
                    )
                })?;
                inputs.push((Micros::ZERO, Input::Command(Command::Step(step))));
            }
        }
        Ok(Self { inputs, until: None })
    }

    fn timed(
        garbage: Vec<(Micros, Input)>,
        events: Option<Field>,
        until: Option<Field>,
    ) -> Result<Self, Problem> {
        let events = read_timeline(events, "[110.5, \"+left\"]", read_event)?;
        let until = match until {
            Some(field) => field.time(Micros::ZERO..=Game::LATEST)?,
            None => events.last().map_or(Micros::ZERO, |&(at, _)| at.max(Micros::ZERO)),
        };
        let mut inputs: Vec<_> = garbage.into_iter().chain(events).filter(|&(at, _)| at <= until).collect();
        // The sort is stable, which keeps a packet ahead of the events of its instant.
        inputs.sort_by_key(|&(at, _)| at);
        Ok(Self { inputs, until: Some(until) })
    }

    /// Plays a game from its setup, and returns it as it stands at the end.
    pub fn play(&self, setup: &Setup, mut observe: impl FnMut(Event)) -> Game {
        let mut game = if self.until.is_some() { Game::new(setup) } else { Game::untimed(setup) };
        let mut events = Vec::new();
        for &(at, input) in &self.inputs {
            match input {
                Input::Garbage(rows) => game.receive_garbage(at, rows, &mut events),
                Input::Command(command) => game.apply(at, command, &mut events),
            }
            events.drain(..).for_each(&mut observe);
        }
        game.advance_to(self.until.unwrap_or(Micros::ZERO), &mut events);
        events.into_iter().for_each(observe);
        game
    }
}

/// Reads a list of `[milliseconds, input]` pairs in time order.
fn read_timeline(
    list: Option<Field>,
    example: &str,
    read_input: fn(Field) -> Result<Input, Problem>,
) -> Result<Vec<(Micros, Input)>, Problem> {
    let Some(list) = list else { return Ok(Vec::new()) };
    let a_pair = format!("a pair such as {example}");
    let mut timeline = Vec::new();
    for item in list.items(&format!("a list of pairs, such as [{example}]"))? {
        let [time, input] = item.pair(&a_pair)?;
        let at = time.time(Game::EARLIEST..=Game::LATEST)?;
        if timeline.last().is_some_and(|&(previous, _)| at < previous) {
            return Err(Problem::new(format!(
                "{item} is earlier than the one before it; put {list} in time order"
            )));
        }
        timeline.push((at, read_input(input)?));
    }
    Ok(timeline)
}

fn read_packet(rows: Field) -> Result<Input, Problem> {
    rows.whole_number(1..=u32::MAX).map(Input::Garbage)
}

fn read_event(event: Field) -> Result<Input, Problem> {
    let button = |name| cases::look_up(BUTTONS, name);
    let command = match event.text("a string such as \"+left\"")?.split_at_checked(1) {
        Some(("+", name)) => button(name).map(Command::Press),
        Some(("-", name)) => button(name).map(Command::Release),
        _ => None,
    };
    command
        .map(Input::Command)
        .ok_or_else(|| event.wrong(format_args!("+ or - followed by one of {}", cases::list(BUTTONS))))
}
