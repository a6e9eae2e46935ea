//! Finds runs of entries that one program seems to have made.
//!
//! A whole venue may share a network address and enter within a minute, so that alone proves nothing. The entries must
//! also be quicker than a person's, or else be most of the contest and come within seconds.

use std::fmt;

use downstack_core::Micros;

use crate::db::{Arrival, Person};

/// Nobody fills in the form this soon after their first game.
const TIME_TO_TYPE: Micros = Micros::from_secs(3);
/// Few people leave it at a best game this short.
const SHORT_GAME: Micros = Micros::from_secs(15);
const LONGEST_GAP: Micros = Micros::from_secs(20);
const FEWEST_ENTRIES: usize = 20;
/// That many patient entries within this time are a rush.
const RUSH: Micros = Micros::from_secs(10);
/// A rush that goes on for longer is a large venue's.
const LONGEST_RUSH: Micros = Micros::from_secs(30);

type Arrived<'a> = (&'a Arrival, &'a Person);

pub struct Burst<'a> {
    pub people: Vec<&'a Person>,
    length: Micros,
}

/// Those whose entries were each quicker than a person's.
pub fn hasty<'a>(people: &[&'a Person]) -> Vec<Burst<'a>> {
    let hasty: Vec<_> = in_order(people).filter(|(arrival, _)| is_hasty(arrival)).collect();
    runs(&hasty, LONGEST_GAP)
}

/// Those whose entries each look like a person's, but came many at once. A venue at closing time may make one.
pub fn patient<'a>(people: &[&'a Person]) -> Vec<Burst<'a>> {
    let patient: Vec<_> =
        in_order(people).filter(|(arrival, _)| !is_hasty(arrival) && !arrival.source.is_empty()).collect();
    let mut is_rushed = vec![false; patient.len()];
    for (start, window) in patient.windows(FEWEST_ENTRIES).enumerate() {
        if are_within(RUSH, window[0].0, window[FEWEST_ENTRIES - 1].0) {
            is_rushed[start..][..FEWEST_ENTRIES].fill(true);
        }
    }
    let rushed: Vec<_> = patient.into_iter().zip(is_rushed).filter_map(|(it, is)| is.then_some(it)).collect();
    runs(&rushed, RUSH).into_iter().filter(|burst| burst.length <= LONGEST_RUSH).collect()
}

/// The patient bursts, if they hold most of the entries.
pub fn patient_majority<'a>(people: &[&'a Person]) -> Vec<Burst<'a>> {
    let bursts = patient(people);
    if 2 * count(&bursts) > in_order(people).count() - count(&hasty(people)) { bursts } else { Vec::new() }
}

pub fn count(bursts: &[Burst]) -> usize {
    bursts.iter().map(|burst| burst.people.len()).sum()
}

pub fn largest<'a, 'b>(bursts: &'b [Burst<'a>]) -> Option<&'b Burst<'a>> {
    bursts.iter().max_by_key(|burst| burst.people.len())
}

fn is_hasty(arrival: &Arrival) -> bool {
    arrival.time_to_enter < TIME_TO_TYPE || arrival.best_game_length < SHORT_GAME
}

fn are_within(time: Micros, one: &Arrival, later: &Arrival) -> bool {
    one.source == later.source && later.entered_at - one.entered_at <= time
}

fn in_order<'a>(people: &[&'a Person]) -> impl Iterator<Item = Arrived<'a>> {
    let mut all: Vec<_> =
        people.iter().filter_map(|&person| Some((person.arrival.as_ref()?, person))).collect();
    all.sort_by_key(|&(arrival, _)| (&arrival.source, arrival.entered_at));
    all.into_iter()
}

fn runs<'a>(arrivals: &[Arrived<'a>], longest_gap: Micros) -> Vec<Burst<'a>> {
    arrivals
        .chunk_by(|(one, _), (next, _)| are_within(longest_gap, one, next))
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
