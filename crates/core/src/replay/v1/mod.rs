//! The body of a file in format version 1.
//!
//! **Frozen.** postcard stores no names, so the order of every field and variant under this module is the
//! format. When a live type gains a field or a variant, the conversions here stop compiling: add a version
//! beside this one, and let this one supply the value that keeps old games as they were.

mod choices;
mod commands;
mod handling;
mod rules;
mod setup;

use serde::{Deserialize, Serialize};

use super::track::{COMMANDS_PER_CHECKPOINT, Track};
use super::{Replay, ReplayError, limits};
use crate::Micros;

/// Opens the body. Each player follows as a [`Player`] and then its commands.
///
/// They are counts rather than lists so that a limit is checked before any memory is spent.
#[derive(Serialize, Deserialize)]
struct Summary<'a> {
    title: &'a str,
    detail: &'a str,
    exchange: Exchange,
    players: usize,
}

#[derive(Serialize, Deserialize)]
enum Exchange {
    Nothing,
    Garbage { forfeit: Option<Side> },
}

#[derive(Serialize, Deserialize)]
enum Side {
    First,
    Second,
}

#[derive(Serialize, Deserialize)]
struct Player {
    setup: setup::Setup,
    end: i64,
    end_checksum: [u8; 4],
    checkpoints: Vec<[u8; 4]>,
    commands: usize,
}

pub(super) fn write(replay: &Replay) -> Vec<u8> {
    let Replay { title, detail, exchange, players } = replay;
    let exchange = match exchange {
        super::Exchange::Nothing => Exchange::Nothing,
        super::Exchange::Garbage { forfeit } => Exchange::Garbage {
            forfeit: forfeit.map(|side| match side {
                crate::Side::First => Side::First,
                crate::Side::Second => Side::Second,
            }),
        },
    };
    let mut body = Vec::new();
    put(&mut body, &Summary { title, detail, exchange, players: players.len() });
    for Track { setup, commands, checkpoints, end, end_checksum } in players {
        let player = Player {
            setup: setup.into(),
            end: end.as_micros(),
            end_checksum: end_checksum.to_le_bytes(),
            checkpoints: checkpoints.iter().map(|checksum| checksum.to_le_bytes()).collect(),
            commands: commands.len(),
        };
        put(&mut body, &player);
        commands::write(&mut body, commands);
    }
    body
}

pub(super) fn read(mut body: &[u8]) -> Result<Replay, ReplayError> {
    let Summary { title, detail, exchange, players: count } = take(&mut body)?;
    limits::check(title.len(), limits::TITLE_BYTES, "bytes of title")?;
    limits::check(detail.len(), limits::DETAIL_BYTES, "bytes of detail")?;
    let (exchange, needed) = match exchange {
        Exchange::Nothing => (super::Exchange::Nothing, 1),
        Exchange::Garbage { forfeit } => {
            let forfeit = forfeit.map(|side| crate::Side::BOTH[side as usize]);
            (super::Exchange::Garbage { forfeit }, 2)
        }
    };
    require(count == needed, "it has the wrong number of players")?;

    let mut players: Vec<Track> = Vec::new();
    for _ in 0..count {
        let earlier_commands = players.iter().map(|track| track.commands.len()).sum();
        players.push(read_track(&mut body, earlier_commands)?);
    }
    require(body.is_empty(), "something follows its last player")?;
    Ok(Replay { title: title.to_owned(), detail: detail.to_owned(), exchange, players })
}

/// The bytes of a setup without its seed and handling.
pub(super) fn contest_bytes(setup: &crate::Setup) -> Vec<u8> {
    let mut bytes = Vec::new();
    put(&mut bytes, &setup::Setup::from(setup).contest);
    bytes
}

fn read_track(body: &mut &[u8], earlier_commands: usize) -> Result<Track, ReplayError> {
    let Player { setup, end, end_checksum, checkpoints, commands: count } = take(body)?;
    let end = Micros::from_micros(end);
    limits::check_end(end)?;
    limits::check_commands(earlier_commands.saturating_add(count))?;
    require(checkpoints.len() == count / COMMANDS_PER_CHECKPOINT, "it has the wrong number of checksums")?;

    Ok(Track {
        setup: setup.try_into()?,
        commands: commands::read(body, count, end)?,
        checkpoints: checkpoints.into_iter().map(u32::from_le_bytes).collect(),
        end,
        end_checksum: u32::from_le_bytes(end_checksum),
    })
}

fn put(bytes: &mut Vec<u8>, value: &impl Serialize) {
    *bytes = postcard::to_extend(value, std::mem::take(bytes)).expect("plain data always encodes");
}

fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T, ReplayError> {
    let (value, rest) = postcard::take_from_bytes(bytes)
        .map_err(|_| ReplayError::Invalid { reason: "its contents do not follow the format" })?;
    *bytes = rest;
    Ok(value)
}

fn require(condition: bool, reason: &'static str) -> Result<(), ReplayError> {
    if condition { Ok(()) } else { Err(ReplayError::Invalid { reason }) }
}
