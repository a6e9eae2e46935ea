//! The rounds of a match that have ended.

use downstack_core::{Ending, Match, Micros, Outcome, Side};
use downstack_kit::Context;
use downstack_play::Session;
use downstack_profile::{Choice, Detail, Record, RoundResult, Verdict};

use super::match_settings::MatchSettings;

#[derive(Default)]
pub(super) struct Scoreboard {
    pub wins: [u32; 2],
    pub rounds: Vec<Summary>,
    pub totals: [Totals; 2],
    pub time: Micros,
    /// Why the bot gave up, which ends the match.
    pub forfeit: Option<String>,
    /// That of the last round, if it got past its countdown.
    pub record: Option<Record>,
}

pub(super) struct Summary {
    pub winner: Option<Side>,
    /// How the loser lost.
    pub reason: Defeat,
    pub time: Micros,
    pub scores: [u64; 2],
}

/// It is put into words when drawn, since the language can change between rounds.
#[derive(Clone, Copy)]
pub(super) enum Defeat {
    Forfeit,
    /// How the loser's game ended, if it did.
    Played(Option<Ending>),
}

impl Defeat {
    pub fn of(round: &Match, loser: Side) -> Self {
        if round.outcome() == Some(Outcome::Forfeited(loser)) {
            Self::Forfeit
        } else {
            Self::Played(round.game(loser).ending())
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub attack: u32,
    pub pieces: u32,
    pub quads: u32,
    pub spins: u32,
    pub lines: u32,
    pub best_score: u64,
}

impl Scoreboard {
    /// That of a match whose bot never started.
    pub fn void(forfeit: Option<String>) -> Self {
        Self { forfeit, ..Self::default() }
    }

    /// Why the bot never started, if it did not.
    pub fn failure_to_start(&self) -> Option<&str> {
        self.forfeit.as_deref().filter(|_| self.rounds.is_empty())
    }

    pub fn winner(&self, settings: &MatchSettings) -> Option<Side> {
        let by_rounds = Side::BOTH.into_iter().find(|side| self.wins[side.index()] >= settings.first_to);
        self.forfeit.as_ref().map(|_| Side::First).or(by_rounds)
    }

    pub fn add(&mut self, round: &Session, winner: Option<Side>, reason: Defeat) {
        let time = round.game(0).now().max(round.game(1).now()).max(Micros::ZERO);
        let scores = [0, 1].map(|seat| round.game(seat).score());
        self.rounds.push(Summary { winner, reason, time, scores });
        self.time += time;
        for side in Side::BOTH {
            let (totals, statistics) =
                (&mut self.totals[side.index()], round.seats()[side.index()].statistics());
            self.wins[side.index()] += u32::from(winner == Some(side));
            totals.attack += statistics.attack;
            totals.pieces += round.game(side.index()).pieces();
            totals.lines += round.game(side.index()).lines();
            totals.best_score = totals.best_score.max(scores[side.index()]);
            totals.quads += statistics.tallies.clears[3];
            totals.spins += statistics.tallies.spins.iter().sum::<u32>();
        }
    }

    /// Puts the round that was last added among the player's records, in a table for its opponent and rules.
    pub fn keep(&mut self, round: &Session, settings: &MatchSettings, seed: Option<u64>, cx: &mut Context) {
        self.record = None;
        let Some(summary) = self.rounds.last().filter(|summary| summary.time > Micros::ZERO) else { return };
        let [first, second] = settings.stored_names();
        let verdict = match (summary.winner, settings.sharing()) {
            (None, _) => Verdict::Draw,
            (Some(Side::First), None) => Verdict::Won,
            (Some(Side::Second), None) => Verdict::Lost,
            (Some(Side::First), Some(_)) => Verdict::FirstWon,
            (Some(Side::Second), Some(_)) => Verdict::SecondWon,
        };
        let opponent = if settings.sharing().is_some() { "Two players" } else { &second };
        let setup = settings.table_setup(cx.settings());
        let choice = Choice {
            id: settings.table_id(),
            detail: Detail { words: format!("{opponent} · {}", settings.contest), variant: None },
            seed,
            ..Choice::new(settings.title(), setup)
        };
        let record = Record {
            complete: summary.winner == Some(Side::First),
            round: Some(RoundResult {
                verdict,
                attack: (!settings.is_for_score()).then(|| round.seats()[0].statistics().attack),
            }),
            ..round.record(0, &choice)
        };
        let replay = round.replay(0, settings.title(), &format!("{first} vs {second}"), cx);
        let replay = replay.map(|replay| replay.with_names([&*first, &second]));
        self.record = Some(cx.keep(record, replay));
    }
}
