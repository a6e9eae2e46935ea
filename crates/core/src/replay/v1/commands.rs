//! Timed commands, in three bytes each for gaps of up to 262 ms.
//!
//! They are nearly all of a file. A byte for the command and a varint for the gap would take four, so the
//! command's five bits share a word with the gap's lowest eleven.

use serde::{Deserialize, Serialize};

use super::{put, require, take};
use crate::replay::{GameInput, ReplayError, TimedInput};
use crate::{Button, Command, Micros, Step};

/// What the first gap is measured from: the earliest time that a game's clock can show.
pub(in crate::replay) const ORIGIN: Micros = Micros::from_secs(-1_000_000_000);
/// From format 2. The number of rows follows.
const GARBAGE_CODE: u16 = 27;
const CODE_BITS: u32 = 5;
const LOW_GAP_BITS: u32 = u16::BITS - CODE_BITS;

#[derive(Serialize, Deserialize)]
struct Packed {
    #[serde(with = "postcard::fixint::le")]
    low_gap_and_code: u16,
    high_gap: u64,
}

pub(super) fn write(body: &mut Vec<u8>, commands: &[TimedInput]) {
    let mut previous = ORIGIN;
    commands.iter().for_each(|&timed| write_one(body, &mut previous, timed));
}

/// An input that is earlier than `previous` is stored as if it came at that time.
pub(in crate::replay) fn write_one(
    body: &mut Vec<u8>,
    previous: &mut Micros,
    TimedInput { at, input }: TimedInput,
) {
    let code = match input {
        GameInput::Command(command) => code(command),
        GameInput::Garbage(_) => GARBAGE_CODE,
    };
    let gap = (at - *previous).as_micros().max(0) as u64;
    let low_gap_and_code = (gap as u16) << CODE_BITS | code;
    put(body, &Packed { low_gap_and_code, high_gap: gap >> LOW_GAP_BITS });
    if let GameInput::Garbage(rows) = input {
        put(body, &rows);
    }
    *previous = at.max(*previous);
}

pub(super) fn read(body: &mut &[u8], count: usize, end: Micros) -> Result<Vec<TimedInput>, ReplayError> {
    let mut previous = ORIGIN;
    let read = |_| {
        let timed = read_one(body, &mut previous)?;
        require(timed.at <= end, "a command comes after its end").map(|()| timed)
    };
    (0..count).map(read).collect()
}

pub(in crate::replay) fn read_one(
    body: &mut &[u8],
    previous: &mut Micros,
) -> Result<TimedInput, ReplayError> {
    let Packed { low_gap_and_code, high_gap } = take(body)?;
    let gap = u128::from(high_gap) << LOW_GAP_BITS | u128::from(low_gap_and_code >> CODE_BITS);
    *previous += Micros::from_micros(gap.try_into().unwrap_or(i64::MAX));
    let input = match low_gap_and_code % (1 << CODE_BITS) {
        GARBAGE_CODE => GameInput::Garbage(take(body)?),
        code => GameInput::Command(
            command(code).ok_or(ReplayError::Invalid { reason: "it has an unknown command" })?,
        ),
    };
    Ok(TimedInput { at: *previous, input })
}

/// Writes a table both ways, so that the two cannot disagree and no command can be left out.
macro_rules! codes {
    ($($code:literal => $variant:ident($control:path),)+) => {
        fn code(command: Command) -> u16 {
            match command {
                $(Command::$variant($control) => $code,)+
            }
        }

        fn command(code: u16) -> Option<Command> {
            match code {
                $($code => Some(Command::$variant($control)),)+
                _ => None,
            }
        }
    };
}

codes! {
    0 => Press(Button::Left),
    1 => Press(Button::Right),
    2 => Press(Button::SoftDrop),
    3 => Press(Button::HardDrop),
    4 => Press(Button::Clockwise),
    5 => Press(Button::Anticlockwise),
    6 => Press(Button::HalfTurn),
    7 => Press(Button::Hold),
    8 => Release(Button::Left),
    9 => Release(Button::Right),
    10 => Release(Button::SoftDrop),
    11 => Release(Button::HardDrop),
    12 => Release(Button::Clockwise),
    13 => Release(Button::Anticlockwise),
    14 => Release(Button::HalfTurn),
    15 => Release(Button::Hold),
    16 => Step(Step::Left),
    17 => Step(Step::Right),
    18 => Step(Step::FarLeft),
    19 => Step(Step::FarRight),
    20 => Step(Step::Clockwise),
    21 => Step(Step::Anticlockwise),
    22 => Step(Step::HalfTurn),
    23 => Step(Step::Down),
    24 => Step(Step::FarDown),
    25 => Step(Step::HardDrop),
    26 => Step(Step::Hold),
}
