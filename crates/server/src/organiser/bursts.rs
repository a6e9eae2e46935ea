//! Finds runs of entries that one program seems to have made.
//!
//! A whole venue may share a network address and enter within a minute, so that alone proves nothing. An entry must
//! also be quicker than a person's.

use std::fmt;

use downstack_core::Micros;

use crate::db::Person;

/// Nobody fills in the form this soon after their first game.
const TIME_TO_TYPE: Micros = Micros::from_secs(3);
/// Few people leave it at a best game this short.
const SHORT_GAME: Micros = Micros::from_secs(15);
const LONGEST_GAP: Micros = Micros::from_secs(20);
const FEWEST_ENTRIES: usize = 20;

pub struct Burst<'a> {
    pub people: Vec<&'a Person>,
    length: Micros,
}

pub fn among<'a>(people: impl Iterator<Item = &'a Person>) -> Vec<Burst<'a>> {
    let mut hasty: Vec<_> = people
        .filter_map(|person| Some((person.arrival.as_ref()?, person)))
        .filter(|(arrival, _)| arrival.time_to_enter < TIME_TO_TYPE || arrival.best_game_length < SHORT_GAME)
        .collect();
    hasty.sort_by_key(|&(arrival, _)| (&arrival.source, arrival.entered_at));
    hasty
        .chunk_by(|(one, _), (next, _)| {
            one.source == next.source && next.entered_at - one.entered_at <= LONGEST_GAP
        })
        .filter(|run| run.len() >= FEWEST_ENTRIES)
        .map(|run| Burst {
            people: run.iter().map(|&(_, person)| person).collect(),
            length: run[run.len() - 1].0.entered_at - run[0].0.entered_at,
        })
        .collect()
}

impl fmt::Display for Burst<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, seconds) = (self.people.len(), self.length.as_micros() / 1_000_000 + 1);
        let names: Vec<_> =
            self.people.iter().take(3).map(|person| format!("{:?}", person.nickname)).collect();
        write!(
            formatter,
            "{count} players, such as {}, entered from one network address in {seconds} s",
            names.join(", ")
        )
    }
}
