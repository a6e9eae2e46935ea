//! `downstack replay`: opens a replay file, and says what it comes to.

use std::path::Path;

use downstack_core::Playback;
use downstack_store::read_replay;
use serde_json::Value;

use super::{room, versus};
use crate::error::Cause;

pub(super) fn playback(file: &Path) -> Result<Playback, Cause> {
    let replay = read_replay(file).map_err(Cause::BadFile)?;
    Playback::new(replay).map_err(|error| Cause::BadFile(format!("{}: {error}", file.display())))
}

pub(super) fn verify(file: &Path) -> Result<Value, Cause> {
    let mut playback = playback(file)?;
    playback.seek(playback.replay().duration());
    let (replay, game) = (playback.replay(), playback.game());
    let mut result = serde_json::json!({
        "title": replay.title(),
        "detail": replay.detail(),
        "rules": game.rules().rule_set().name(),
        "score": game.score(),
        "lines": game.lines(),
        "level": game.level(),
        "pieces": game.pieces(),
        "time_ms": replay.duration().as_micros() / 1000,
    });
    versus::add_figures(&playback, &mut result);
    room::add_figures(replay, &mut result);
    Ok(result)
}
