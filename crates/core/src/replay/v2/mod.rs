//! The body of a file in format version 2: the parts of [`v1`], with a name and options before each player.
//!
//! **Open to new options, and otherwise frozen.** An option is stored only if it departs from how games played
//! without it, so a new rule needs a new number in [`options`] and no new format.

mod options;

pub(super) use self::options::contest_options;
use super::track::check_totals;
use super::v1::{self, put, require, take};
use super::{Exchange, Replay, ReplayError, limits};

pub(super) fn write(replay: &Replay) -> Vec<u8> {
    let mut body = Vec::new();
    v1::write_summary(&mut body, replay);
    for track in &replay.players {
        put(&mut body, &(&track.name, options::of(&track.setup)));
        v1::write_track(&mut body, track);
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
        options
            .into_iter()
            .try_for_each(|(number, value)| options::apply(number, value, &mut track.setup))?;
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
