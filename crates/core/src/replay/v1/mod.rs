//! The body of a file in format version 1.
//!
//! **Frozen.** postcard stores no names, so the order of every field and variant under this module is the
//! format. When a live type gains a field or a variant, the conversions here stop compiling: give it an option in
//! format 2, which is built from these parts, and let this one supply the value that keeps old games as they were.

mod choices;
pub(super) mod commands;
pub(super) mod handling;
mod rules;
pub(super) mod setup;

use serde::{Deserialize, Serialize};

use super::track::{COMMANDS_PER_CHECKPOINT, Track};
use super::{Replay, ReplayError, limits};
use crate::{Contest, Micros, RuleSet, RulesVersion};

const MALFORMED: &str = "its contents do not follow the format";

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
    Garbage {
        forfeit: Option<Side>,
    },
    /// Only format 2 has this and the next.
    Score {
        forfeit: Option<Side>,
    },
    Room(Contest),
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

pub(super) fn write_summary(body: &mut Vec<u8>, replay: &Replay) {
    let Replay { title, detail, exchange, players } = replay;
    let exchange = match exchange {
        super::Exchange::Nothing => Exchange::Nothing,
        super::Exchange::Room(contest) => Exchange::Room(*contest),
        super::Exchange::Match { is_for_score, forfeit } => {
            let forfeit = forfeit.map(|side| match side {
                crate::Side::First => Side::First,
                crate::Side::Second => Side::Second,
            });
            if *is_for_score { Exchange::Score { forfeit } } else { Exchange::Garbage { forfeit } }
        }
    };
    put(body, &Summary { title, detail, exchange, players: players.len() });
}

pub(super) fn write_track(body: &mut Vec<u8>, track: &Track) {
    let Track { name: _, setup, commands, checkpoints, end, end_checksum, handicap: _, dismissal: _ } = track;
    let player = Player {
        setup: setup.into(),
        end: end.as_micros(),
        end_checksum: end_checksum.to_le_bytes(),
        checkpoints: checkpoints.iter().map(|checksum| checksum.to_le_bytes()).collect(),
        commands: commands.len(),
    };
    put(body, &player);
    commands::write(body, commands);
}

pub(super) fn read(mut body: &[u8]) -> Result<Replay, ReplayError> {
    let (mut replay, count) = read_summary(&mut body, 1)?;
    let is_later = matches!(
        replay.exchange,
        super::Exchange::Match { is_for_score: true, .. } | super::Exchange::Room(_)
    );
    require(!is_later, MALFORMED)?;
    // A match had its players' names in its detail.
    let names = replay.detail.split_once(" vs ").filter(|_| count == 2).map_or([""; 2], Into::into);
    for name in &names[..count] {
        let mut track = read_track(&mut body, &replay.players)?;
        require(track.packets() == 0, "it has an unknown command")?;
        track.name = limits::shortened(name, limits::NAME_BYTES);
        if track.setup.rules.rule_set() != RuleSet::Modern {
            track.setup.rules_version = RulesVersion::V1;
        }
        replay.players.push(track);
    }
    require(body.is_empty(), "something follows its last player")?;
    Ok(replay)
}

/// A replay with no players yet, and how many follow: two in a match, and otherwise up to `most_apart`.
pub(super) fn read_summary(body: &mut &[u8], most_apart: usize) -> Result<(Replay, usize), ReplayError> {
    let Summary { title, detail, exchange, players: count } = take(body)?;
    limits::check(title.len(), limits::TITLE_BYTES, "bytes of title")?;
    limits::check(detail.len(), limits::DETAIL_BYTES, "bytes of detail")?;
    let is_for_score = matches!(exchange, Exchange::Score { .. });
    let (exchange, allowed) = match exchange {
        Exchange::Nothing => (super::Exchange::Nothing, 1..=most_apart),
        Exchange::Room(contest) => (super::Exchange::Room(contest), crate::Room::SEATS),
        Exchange::Garbage { forfeit } | Exchange::Score { forfeit } => {
            let forfeit = forfeit.map(|side| crate::Side::BOTH[side as usize]);
            (super::Exchange::Match { is_for_score, forfeit }, 2..=2)
        }
    };
    require(allowed.contains(&count), "it has the wrong number of players")?;
    Ok((Replay { title: title.into(), detail: detail.into(), exchange, players: Vec::new() }, count))
}

/// The bytes of a setup without its seed and handling.
pub(super) fn contest_bytes(setup: &crate::Setup) -> Vec<u8> {
    let mut bytes = Vec::new();
    put(&mut bytes, &setup::Setup::from(setup).contest);
    bytes
}

pub(super) fn read_track(body: &mut &[u8], earlier: &[Track]) -> Result<Track, ReplayError> {
    let Player { setup, end, end_checksum, checkpoints, commands: count } = take(body)?;
    let end = Micros::from_micros(end);
    limits::check_end(end)?;
    let earlier_commands: usize = earlier.iter().map(|track| track.commands.len()).sum();
    limits::check_commands(earlier_commands.saturating_add(count))?;
    require(checkpoints.len() == count / COMMANDS_PER_CHECKPOINT, "it has the wrong number of checksums")?;

    Ok(Track {
        name: String::new(),
        setup: setup.try_into()?,
        commands: commands::read(body, count, end)?,
        checkpoints: checkpoints.into_iter().map(u32::from_le_bytes).collect(),
        end,
        end_checksum: u32::from_le_bytes(end_checksum),
        handicap: 0,
        dismissal: None,
    })
}

pub(super) fn put(bytes: &mut Vec<u8>, value: &impl Serialize) {
    *bytes = postcard::to_extend(value, std::mem::take(bytes)).expect("plain data always encodes");
}

pub(super) fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T, ReplayError> {
    let (value, rest) =
        postcard::take_from_bytes(bytes).map_err(|_| ReplayError::Invalid { reason: MALFORMED })?;
    *bytes = rest;
    Ok(value)
}

pub(super) fn require(condition: bool, reason: &'static str) -> Result<(), ReplayError> {
    if condition { Ok(()) } else { Err(ReplayError::Invalid { reason }) }
}
