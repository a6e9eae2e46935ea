//! The rounds of a match that have ended.

use downstack_core::{Micros, Side};
use downstack_store::{Choice, Ranking, Record, RoundResult};

use super::plan::{Opponent, Plan};
use super::round::Round;
use crate::Context;
use crate::game_view::{defeat, match_detail};

const TITLE: &str = "Versus";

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
    pub reason: &'static str,
    pub time: Micros,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub attack: u32,
    pub pieces: u32,
    pub quads: u32,
    pub spins: u32,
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

    pub fn winner(&self, plan: &Plan) -> Option<Side> {
        let by_rounds = Side::BOTH.into_iter().find(|side| self.wins[side.index()] >= plan.first_to);
        self.forfeit.as_ref().map(|_| Side::First).or(by_rounds)
    }

    pub fn add(&mut self, round: &Round, winner: Option<Side>) {
        let time = round.versus.now().max(Micros::ZERO);
        let reason = defeat(&round.versus, winner.map_or(Side::First, Side::other));
        self.rounds.push(Summary { winner, reason, time });
        self.time += time;
        for side in Side::BOTH {
            let (totals, statistics) = (&mut self.totals[side.index()], &round.statistics[side.index()]);
            self.wins[side.index()] += u32::from(winner == Some(side));
            totals.attack += statistics.attack;
            totals.pieces += round.versus.game(side).pieces();
            totals.quads += statistics.tallies.clears[3];
            totals.spins += statistics.tallies.spins.iter().sum::<u32>();
        }
    }

    /// Puts the round that was last added among the player's records, in a table for its opponent and rules.
    pub fn keep(&mut self, round: &Round, plan: &Plan, seed: Option<u64>, cx: &mut Context) {
        let Some(summary) = self.rounds.last().filter(|summary| summary.time > Micros::ZERO) else {
            return self.record = None;
        };
        let ([first, second], [setup, _]) = (plan.names(), plan.setups(cx.store.settings(), 0));
        let verdict = match (summary.winner, plan.sharing()) {
            (None, _) => "Draw",
            (Some(Side::First), None) => "Won",
            (Some(Side::Second), None) => "Lost",
            (Some(Side::First), Some(_)) => "P1 won",
            (Some(Side::Second), Some(_)) => "P2 won",
        };
        let opponent = if plan.sharing().is_some() { "Two players" } else { &second };
        let detail = format!("{opponent} · {}", plan.attack.0);
        // Two names may be the same once they are shortened.
        let whole_name = if let Opponent::External(bot, _) = &plan.opponent { &bot.name } else { opponent };
        let choice =
            Choice { title: format!("{TITLE} {whole_name}"), detail, setup, ranking: Ranking::Score, seed };
        let record = Record {
            title: TITLE.into(),
            complete: summary.winner == Some(Side::First),
            keys: round.keys,
            paused: round.was_paused,
            round: Some(RoundResult { verdict: verdict.into(), attack: round.statistics[0].attack }),
            ..round.statistics[0].record(&choice, round.versus.game(Side::First))
        };
        let replay = round.replay(TITLE, &match_detail([&first, &second]));
        let replay = replay.inspect_err(|error| cx.notify(format_args!("No replay was kept: {error}"))).ok();
        self.record = Some(cx.store.keep(record, replay));
    }
}
