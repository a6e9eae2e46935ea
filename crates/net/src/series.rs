//! The score of a match.

use downstack_core::{Contest, Micros, Room, Standing};
use serde::{Deserialize, Serialize};

use crate::{Line, MemberId, Name, limits};

/// A match: who plays it, and the rounds that have ended. Players are numbered by their place in its list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// As in its plan.
    pub title: Line,
    /// As in its plan.
    pub detail: Line,
    /// As in its plan.
    pub contest: Contest,
    /// As in its plan.
    pub first_to: u8,
    /// Those who began it, whether or not they have stayed.
    pub players: Vec<(MemberId, Name)>,
    /// Each has those who played it, from first to last.
    pub rounds: Vec<Vec<(u8, Standing)>>,
    /// Whether no round follows.
    pub is_over: bool,
    /// Who won enough rounds, or else was the only one to stay.
    pub winner: Option<u8>,
}

/// One player's figures over a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Rounds in which they alone were first.
    pub wins: u32,
    /// Over all rounds, how many players they placed ahead of.
    pub beaten: u32,
    /// How long they played.
    pub time: Micros,
    /// Pieces locked.
    pub pieces: u32,
    /// Rows cleared.
    pub lines: u32,
    /// Their highest score.
    pub best_score: u64,
    /// Rows of garbage earned.
    pub attack: u32,
    /// Rows of garbage taken in.
    pub received: u32,
}

impl Series {
    /// The number of the player who is `member`.
    pub fn player_of(&self, member: MemberId) -> Option<usize> {
        self.players.iter().position(|(id, _)| *id == member)
    }

    /// What a player is called.
    pub fn name(&self, player: impl Into<usize>) -> &str {
        &self.players[player.into()].1
    }

    /// A player's standing in each round that they played.
    pub fn standings(&self, player: usize) -> impl Iterator<Item = &Standing> {
        self.rounds.iter().filter_map(move |round| standing_in(round, player))
    }

    /// A player's figures so far.
    pub fn totals(&self, player: usize) -> Totals {
        let mut totals = Totals::default();
        for round in &self.rounds {
            let Some(own) = standing_in(round, player) else { continue };
            let beaten = round.iter().filter(|(_, other)| other.place > own.place).count();
            totals.wins += u32::from(beaten + 1 == round.len());
            totals.beaten += beaten as u32;
            totals.time += own.time();
            totals.pieces = totals.pieces.saturating_add(own.pieces);
            totals.lines = totals.lines.saturating_add(own.lines);
            totals.best_score = totals.best_score.max(own.score);
            totals.attack = totals.attack.saturating_add(own.attack);
            totals.received = totals.received.saturating_add(own.received);
        }
        totals
    }

    /// The players from first to last, each with their place: the winner, then by rounds won, then by players beaten.
    pub fn order(&self) -> Vec<(u8, usize)> {
        let merit = |player: usize| {
            let totals = self.totals(player);
            (self.winner == Some(player as u8), totals.wins, totals.beaten)
        };
        let merits: Vec<_> = (0..self.players.len()).map(merit).collect();
        let place = |own| merits.iter().filter(|&other| other > own).count() as u8 + 1;
        let mut order: Vec<_> = merits.iter().map(place).zip(0..).collect();
        order.sort_unstable();
        order
    }

    /// Whether it is one that a host can have, and so safe to index.
    pub(crate) fn is_possible(&self) -> bool {
        let has = |player: u8| usize::from(player) < self.players.len();
        let is_round = |round: &Vec<(u8, Standing)>| {
            Room::SEATS.contains(&round.len()) && round.iter().all(|&(player, _)| has(player))
        };
        Room::SEATS.contains(&self.players.len())
            && self.rounds.len() <= limits::ROUNDS
            && self.rounds.iter().all(is_round)
            && self.winner.is_none_or(has)
    }
}

fn standing_in(round: &[(u8, Standing)], player: usize) -> Option<&Standing> {
    round.iter().find(|(number, _)| usize::from(*number) == player).map(|(_, standing)| standing)
}
