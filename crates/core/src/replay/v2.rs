//! The body of a file in format version 2: the parts of [`v1`], with a name and options before each player.
//!
//! **Open to new options, and otherwise frozen.** An option is stored only if it departs from how games played
//! without it, so a new rule needs a new number here and no new format.

use super::track::check_totals;
use super::v1::{self, put, require, take};
use super::{Exchange, Replay, ReplayError, limits};
use crate::{Rules, RulesVersion, Setup, Spawn};

const RULES_VERSION: u32 = 0;
const SPAWN: u32 = 1;
const OPENING_PIECES: u32 = 2;

/// Its number and its value, which is a list of bytes so that any rule fits.
type StoredOption = (u32, Vec<u8>);

pub(super) fn write(replay: &Replay) -> Vec<u8> {
    let mut body = Vec::new();
    v1::write_summary(&mut body, replay);
    for track in &replay.players {
        let version = (track.setup.rules_version == RulesVersion::V1).then(|| option(RULES_VERSION, 1));
        let options: Vec<_> = version.into_iter().chain(contest_options(&track.setup)).collect();
        put(&mut body, &(&track.name, options));
        v1::write_track(&mut body, track);
    }
    body
}

pub(super) fn read(mut body: &[u8]) -> Result<Replay, ReplayError> {
    let (mut replay, count) = v1::read_summary(&mut body, limits::PLAYERS)?;
    for _ in 0..count {
        let name: &str = take(&mut body)?;
        limits::check(name.len(), limits::NAME_BYTES, "bytes in a name")?;
        let options = read_options(&mut body)?;
        let mut track = v1::read_track(&mut body, &replay.players)?;
        track.name = name.into();
        options.into_iter().try_for_each(|(number, value)| apply(number, value, &mut track.setup))?;
        require(
            replay.exchange == Exchange::Nothing || track.packets() == 0,
            "its match has garbage from outside",
        )?;
        replay.players.push(track);
    }
    require(body.is_empty(), "something follows its last player")?;
    check_totals(&replay.players)?;
    Ok(replay)
}

/// The options that two games must share to compete for a record, in the order of their numbers.
pub(super) fn contest_options(setup: &Setup) -> Vec<StoredOption> {
    let Rules::Modern(rules) = &setup.rules else { return Vec::new() };
    let spawn = match rules.spawn {
        Spawn::Guideline => None,
        Spawn::High => Some(option(SPAWN, 1)),
    };
    let opening = (rules.opening_pieces > 0).then(|| option(OPENING_PIECES, rules.opening_pieces));
    spawn.into_iter().chain(opening).collect()
}

fn option(number: u32, value: u32) -> StoredOption {
    let mut bytes = Vec::new();
    put(&mut bytes, &value);
    (number, bytes)
}

/// The numbers rise and are all known, which bounds how many there are.
fn read_options<'a>(body: &mut &'a [u8]) -> Result<Vec<(u32, &'a [u8])>, ReplayError> {
    let mut options: Vec<(u32, &[u8])> = Vec::new();
    for _ in 0..take::<usize>(body)? {
        let (number, value) = take(body)?;
        if number > OPENING_PIECES {
            return Err(ReplayError::Newer);
        }
        require(options.last().is_none_or(|&(last, _)| last < number), "its options are out of order")?;
        options.push((number, value));
    }
    Ok(options)
}

fn apply(number: u32, mut bytes: &[u8], setup: &mut Setup) -> Result<(), ReplayError> {
    match (number, take::<u32>(&mut bytes)?, &mut setup.rules) {
        (RULES_VERSION, 1, _) => setup.rules_version = RulesVersion::V1,
        (SPAWN, 1, Rules::Modern(rules)) => rules.spawn = Spawn::High,
        (OPENING_PIECES, pieces, Rules::Modern(rules)) => rules.opening_pieces = pieces,
        (RULES_VERSION, 3.., _) | (SPAWN, 2.., _) => return Err(ReplayError::Newer),
        _ => return Err(ReplayError::Invalid { reason: "it has an option that its rules lack" }),
    }
    require(bytes.is_empty(), "an option is too long")
}
