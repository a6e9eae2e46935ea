//! What stops a draw, because its winner might not be the right one.

use std::collections::HashMap;

use anyhow::{Result, bail, ensure};

use super::entries::Entry;
use super::{bursts, counted};
use crate::db::{Db, GameResult, PlayerId};

pub fn to_bursts(db: &Db) -> Result<()> {
    let everyone = db.people()?;
    let people: Vec<_> = everyone.iter().filter(|person| !person.hidden).collect();
    for (found, sign, command) in [
        (
            bursts::hasty(&people),
            "each sooner after playing or with a shorter game than people do",
            "hide --burst",
        ),
        (bursts::patient_majority(&people), "and most entries came in such a rush", "hide --burst --patient"),
    ] {
        if let Some(largest) = bursts::largest(&found) {
            let players = counted(bursts::count(&found), "such player");
            bail!(
                "{largest}, {sign}; `{command}` takes out {players}, or add --allow-bursts if they are real"
            );
        }
    }
    Ok(())
}

/// `drawn` is the result as it would be with no address barred.
pub fn to_bars(drawn: &[Entry], seed: Option<u64>, is_overruled: bool) -> Result<()> {
    let describe = |(place, Entry { entrant, key, .. }): (usize, &Entry)| {
        format!(
            "{:?} would take place {place}, but gave {key}, which was barred when another player was hidden \
             (`hide --unbar {key}` lets them in)",
            entrant.nickname
        )
    };
    let barred: Vec<_> =
        (1..).zip(drawn).filter(|(_, entry)| entry.entrant.is_barred).map(describe).collect();
    let same_lot = seed.map(|seed| format!(". To keep this lot, add --seed {seed}")).unwrap_or_default();
    ensure!(
        barred.is_empty() || is_overruled,
        "{}; to draw without them, add --skip-barred{same_lot}",
        barred.join("; ")
    );
    barred.iter().for_each(|player| eprintln!("warning: {player}"));
    Ok(())
}

pub fn to_unfinished(
    unfinished: &HashMap<PlayerId, GameResult>,
    bests: &HashMap<PlayerId, u64>,
    drawn: &[Entry],
) -> Result<()> {
    let better = unfinished
        .iter()
        .filter(|&(player, game)| Some(game.score) > lowest(drawn).max(bests.get(player).copied()));
    let Some((_, game)) = better.max_by_key(|(_, game)| game.score) else { return Ok(()) };
    bail!(
        "game {} has not ended, and its {} points so far would change the result; let the server run until it has, \
         or add --now to count it as it stands if its player has entered",
        game.id.0,
        game.score
    )
}

pub fn to_unentered(unentered: &[GameResult], drawn: &[Entry]) -> Result<()> {
    let better = unentered.iter().filter(|game| Some(game.score) > lowest(drawn));
    let Some(game) = better.max_by_key(|game| game.score) else { return Ok(()) };
    bail!(
        "game {} has ended with {} points, which would change the result, and its player may be about to enter; \
         wait until they have or have not played for ten minutes, or add --now to draw without them",
        game.id.0,
        game.score
    )
}

fn lowest(drawn: &[Entry]) -> Option<u64> {
    drawn.last().map(|entry| entry.entrant.best.score)
}
