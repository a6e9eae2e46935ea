//! What is kept of one game.

use std::fmt::Display;

use downstack_core::{Micros, Replay, RuleSet, Standing};
use jiff::tz::TimeZone;
use jiff::{Timestamp, civil};

use super::{Detail, Ranking, TableId};
use crate::fields::Named;

/// The most characters kept of any text in a record.
const LONGEST_TEXT: usize = 200;

/// One finished game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The table it is ranked in.
    pub table: TableId,
    /// The mode's name. It is kept with the game, which may outlive the mode's file.
    pub title: String,
    /// What sets its table apart from others of that title.
    pub detail: Detail,
    /// What makes one game in its table better than another.
    pub ranking: Ranking,
    /// The rules that it was played by.
    pub rule_set: RuleSet,
    /// When it ended, in seconds since 1970 began in UTC.
    pub ended_at: i64,
    /// Whether the goal was met, or the round won.
    pub complete: bool,
    /// Whether the player chose the seed.
    pub chosen_seed: bool,
    /// Whether it was ever paused.
    pub paused: bool,
    /// How long it lasted.
    pub time: Micros,
    /// The final score.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// The final level.
    pub level: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Presses of the game's buttons.
    pub keys: u32,
    /// Garbage rows cleared.
    pub dug: u32,
    /// Placements that were judged for finesse.
    pub finesse_judged: u32,
    /// Those of them that had no fault.
    pub finesse_clean: u32,
    /// Clears of one, two, three and four rows.
    pub clears: [u32; 4],
    /// Spins by each kind of piece, in the order of `PieceKind::ALL`.
    pub spins: [u32; 7],
    /// The longest combo.
    pub best_combo: u32,
    /// Clears that left the board empty.
    pub perfect_clears: u32,
    /// Rows of garbage earned.
    pub attack: u32,
    /// The grade, under rules that give one.
    pub grade: Option<String>,
    /// Up to [`Self::MOST_SPLITS`] marks of progress, for comparing a later game's pace.
    pub splits: Vec<u32>,
    /// The name of its file in the replays folder.
    pub replay: Option<String>,
    /// How it went, if it is a round of a match. The other figures are then the first player's.
    pub round: Option<RoundResult>,
}

/// What only a round of a match has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundResult {
    /// Who won.
    pub verdict: Verdict,
    /// The rows of garbage that the first player earned; `None` in a match for score.
    pub attack: Option<u32>,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The player beat a bot, or was alone in first place in a room.
    Won,
    /// A bot beat the player, or someone in a room did.
    Lost,
    /// Neither side won.
    Draw,
    /// The first of two people won.
    FirstWon,
    /// The second did.
    SecondWon,
    /// The round was cut short, in a room.
    Unfinished,
    /// The player only watched, in a room.
    Watched,
}

impl Named for Verdict {
    const NAMES: &[(&str, Self)] = &[
        ("Won", Self::Won),
        ("Lost", Self::Lost),
        ("Draw", Self::Draw),
        ("P1 won", Self::FirstWon),
        ("P2 won", Self::SecondWon),
        ("Unfinished", Self::Unfinished),
        ("Watched", Self::Watched),
    ];
}

impl Record {
    /// The most [`splits`](Self::splits).
    pub const MOST_SPLITS: usize = 64;

    /// Whether it may be a best. A chosen seed can be rehearsed, an unfinished race has no time, and a
    /// round depends on the opponent.
    pub fn counts(&self) -> bool {
        self.round.is_none() && !self.chosen_seed && self.has_result()
    }

    /// Whether it has a figure to be ranked by, which an unfinished race lacks.
    pub fn has_result(&self) -> bool {
        self.complete || !self.ranking.is_race()
    }

    /// Whether its result is strictly better than `other`'s, whether or not either [`counts`](Self::counts).
    pub fn beats(&self, other: &Self) -> bool {
        match self.ranking {
            Ranking::Time => (self.time, self.pieces) < (other.time, other.pieces),
            Ranking::FewestPieces => (self.pieces, self.time) < (other.pieces, other.time),
            Ranking::Survival => self.time > other.time,
            ranking => self.count() > other.count_by(ranking),
        }
    }

    /// Whether it is of a game that the player played, and did not only watch.
    pub fn is_own(&self) -> bool {
        self.round.as_ref().is_none_or(|round| round.verdict != Verdict::Watched)
    }

    /// Which player of `replay` it is of, from 0. In a room, that is the one with its time and score.
    pub fn player_in(&self, replay: &Replay) -> usize {
        let is_own = |standing: &Standing| (self.time, self.score) == (standing.time(), standing.score);
        replay.standings().and_then(|standings| standings.iter().position(is_own)).unwrap_or(0)
    }

    /// Dates it by the system's clock.
    pub fn end_now(&mut self) {
        self.ended_at = Timestamp::now().as_second();
    }

    /// When it ended, in local time, such as `2026-12-25 14:03`.
    pub fn date(&self) -> impl Display + use<> {
        self.local_time().strftime("%Y-%m-%d %H:%M")
    }

    /// When it ended, in local time.
    pub fn local_time(&self) -> civil::DateTime {
        TimeZone::system().to_datetime(Timestamp::from_second(self.ended_at).unwrap_or_default())
    }

    /// Cuts it to what a line of the log can hold, so that it is the same after a restart.
    pub fn tidy(&mut self) {
        self.splits.truncate(Self::MOST_SPLITS);
        self.grade.take_if(|grade| grade.is_empty());
        let mut detail = self.detail.to_string();
        for text in [&mut self.title, &mut detail].into_iter().chain(&mut self.grade) {
            *text = text.replace(char::is_control, " ").chars().take(LONGEST_TEXT).collect();
        }
        self.detail = detail.as_str().into();
    }
}
