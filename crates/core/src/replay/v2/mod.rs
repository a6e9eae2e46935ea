//! The body of a file in format version 2: the parts of [`v1`], with a name and options before each player, and in
//! a room a handicap and any dismissal after each.
//!
//! **Open to new options, and otherwise frozen.** An option is stored only if it departs from how games played
//! without it, so a new rule needs a new number in [`options`] and no new format.

mod options;

pub(super) use self::options::contest_options;
use super::track::check_totals;
use super::v1::{self, put, require, take};
use super::{Exchange, Replay, ReplayError, limits};
use crate::Setup;

pub(super) fn write(replay: &Replay) -> Vec<u8> {
    let mut body = Vec::new();
    v1::write_summary(&mut body, replay);
    for track in &replay.players {
        put(&mut body, &(&track.name, options::of(&track.setup)));
        v1::write_track(&mut body, track);
        if let Exchange::Room(_) = replay.exchange {
            put(&mut body, &(track.handicap, track.dismissal));
        }
    }
    body
}

pub(super) fn read(mut body: &[u8]) -> Result<Replay, ReplayError> {
    let (mut replay, count) = v1::read_summary(&mut body, limits::PLAYERS)?;
    for _ in 0..count {
        let name: &str = take(&mut body)?;
        limits::check(name.len(), limits::NAME_BYTES, "bytes in a name")?;
        let options = options::read(&mut body)?;
        let mut track = v1::read_track(&mut body, &replay.players)?;
        track.name = name.into();
        options::apply_all(&options, &mut track.setup)?;
        if let Exchange::Room(_) = replay.exchange {
            (track.handicap, track.dismissal) = take(&mut body)?;
        }
        require(!replay.exchange.is_match() || track.packets() == 0, "its match has garbage from outside")?;
        replay.players.push(track);
    }
    require(body.is_empty(), "something follows its last player")?;
    check_totals(&replay.players)?;
    Ok(replay)
}

/// A setup alone: its options, and then the rest as in [`v1`].
pub(super) fn write_setup(setup: &Setup) -> Vec<u8> {
    let mut bytes = Vec::new();
    put(&mut bytes, &(options::of(setup), v1::setup::Setup::from(setup)));
    bytes
}

pub(super) fn read_setup(mut bytes: &[u8]) -> Result<Setup, ReplayError> {
    let options = options::read(&mut bytes)?;
    let mut setup: Setup = take::<v1::setup::Setup>(&mut bytes)?.try_into()?;
    options::apply_all(&options, &mut setup)?;
    require(bytes.is_empty(), "something follows its setup").map(|()| setup)
}
