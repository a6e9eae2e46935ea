//! The stored form of a setup.

use serde::{Deserialize, Serialize};

use super::choices::PieceKind;
use super::handling::Handling;
use super::rules::Rules;
use crate::replay::{ReplayError, limits};
use crate::{Board, Limits, Micros, RulesVersion};

#[derive(Serialize, Deserialize)]
pub(in crate::replay) struct Setup {
    pub(super) contest: Contest,
    seed: u64,
    handling: Handling,
}

/// What two games must share to compete for a record.
#[derive(Serialize, Deserialize)]
pub(super) struct Contest {
    rules: Rules,
    goal: Goal,
    level: u32,
    progression: Progression,
    start: Start,
}

#[derive(Serialize, Deserialize)]
enum Goal {
    Endless,
    Lines(u32),
    Time(i64),
    Dig(u32),
    DigEndless,
}

#[derive(Serialize, Deserialize)]
enum Progression {
    Fixed,
    UpTo(u32),
}

#[derive(Serialize, Deserialize)]
struct Start {
    /// The letters of [`Board::to_rows`], run together.
    board: String,
    queue: Vec<PieceKind>,
    held: Option<PieceKind>,
    lines: u32,
    height: u8,
}

const ROW_LETTERS: usize = 10;

impl From<&crate::Setup> for Setup {
    fn from(setup: &crate::Setup) -> Self {
        let &crate::Setup {
            ref rules,
            handling,
            goal,
            seed,
            level,
            progression,
            ref start,
            // Format 2 has these.
            limits: _,
            rules_version: _,
        } = setup;
        let goal = match goal {
            crate::Goal::Endless | crate::Goal::Reach(..) => Goal::Endless,
            crate::Goal::Lines(lines) => Goal::Lines(lines),
            crate::Goal::Time(limit) => Goal::Time(limit.as_micros()),
            crate::Goal::Dig(rows) => Goal::Dig(rows),
            crate::Goal::DigEndless => Goal::DigEndless,
        };
        let progression = match progression {
            crate::Progression::Fixed => Progression::Fixed,
            crate::Progression::UpTo(cap) => Progression::UpTo(cap),
        };
        let contest = Contest { rules: rules.into(), goal, level, progression, start: start.into() };
        Self { contest, seed, handling: handling.into() }
    }
}

impl TryFrom<Setup> for crate::Setup {
    type Error = ReplayError;

    fn try_from(Setup { contest, seed, handling }: Setup) -> Result<Self, ReplayError> {
        Ok(Self {
            rules: contest.rules.into(),
            handling: handling.into(),
            goal: match contest.goal {
                Goal::Endless => crate::Goal::Endless,
                Goal::Lines(lines) => crate::Goal::Lines(lines),
                Goal::Time(limit) => crate::Goal::Time(Micros::from_micros(limit)),
                Goal::Dig(rows) => crate::Goal::Dig(rows),
                Goal::DigEndless => crate::Goal::DigEndless,
            },
            seed,
            level: contest.level,
            progression: match contest.progression {
                Progression::Fixed => crate::Progression::Fixed,
                Progression::UpTo(cap) => crate::Progression::UpTo(cap),
            },
            start: contest.start.try_into()?,
            limits: Limits::default(),
            rules_version: RulesVersion::V2,
        })
    }
}

impl From<&crate::Start> for Start {
    fn from(
        &crate::Start { ref board, ref queue, held, lines, height, score: _, restores: _ }: &crate::Start,
    ) -> Self {
        Self {
            board: board.to_rows().concat(),
            queue: queue.iter().map(|&kind| kind.into()).collect(),
            held: held.map(Into::into),
            lines,
            height,
        }
    }
}

impl TryFrom<Start> for crate::Start {
    type Error = ReplayError;

    fn try_from(Start { board, queue, held, lines, height }: Start) -> Result<Self, ReplayError> {
        limits::check_queue(queue.len())?;
        Ok(Self {
            board: read_board(&board)
                .ok_or(ReplayError::Invalid { reason: "its start position is no board" })?,
            queue: queue.into_iter().map(Into::into).collect(),
            held: held.map(Into::into),
            lines,
            height,
            score: 0,
            restores: false,
        })
    }
}

fn read_board(letters: &str) -> Option<Board> {
    // One row too many is enough to be refused.
    let rows = letters.as_bytes().chunks(ROW_LETTERS).take(Board::HEIGHT as usize + 1);
    Board::from_rows(&rows.map(String::from_utf8_lossy).collect::<Vec<_>>()).ok()
}
