//! What a player does again and again, and what it costs.

use downstack_core::{Micros, PieceKind};
use downstack_words::tr;

use super::assessment::SLIP_FROM;
use super::{Delay, Reason, ReviewedPiece};

/// A kind of mistake or delay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each has its words")]
pub enum Habit {
    Misdrops,
    MissedPerfectClears,
    MissedSpins,
    WastedTs,
    CoveredGarbage,
    BlockedWells,
    CoveredHoles,
    BrokenChains,
    HighStacks,
    RoughSurfaces,
    ShortSight,
    ExtraKeys(PieceKind),
    Stalls,
    StallsWithHold,
    Burns,
}

/// How often a habit showed, and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HabitCost {
    /// Which.
    pub habit: Habit,
    /// How many pieces.
    pub times: u32,
    /// For a habit of placing, the time of the pieces that mending it would take, at the player's pace.
    pub cost: Micros,
}

/// Each with the id that it is stored by, and that of its words.
const NAMES: &[(Habit, &str, &str)] = &[
    (Habit::Misdrops, "misdrop", "coach-habit-misdrop"),
    (Habit::MissedPerfectClears, "perfect-clear", "coach-habit-perfect-clear"),
    (Habit::MissedSpins, "spin", "coach-habit-spin"),
    (Habit::WastedTs, "wasted-t", "coach-habit-wasted-t"),
    (Habit::CoveredGarbage, "garbage", "coach-habit-garbage"),
    (Habit::BlockedWells, "well", "coach-habit-well"),
    (Habit::CoveredHoles, "hole", "coach-habit-hole"),
    (Habit::BrokenChains, "chain", "coach-habit-chain"),
    (Habit::HighStacks, "height", "coach-habit-height"),
    (Habit::RoughSurfaces, "surface", "coach-habit-surface"),
    (Habit::ShortSight, "previews", "coach-habit-previews"),
    (Habit::ExtraKeys(PieceKind::I), "keys-i", "coach-habit-keys-i"),
    (Habit::ExtraKeys(PieceKind::J), "keys-j", "coach-habit-keys-j"),
    (Habit::ExtraKeys(PieceKind::L), "keys-l", "coach-habit-keys-l"),
    (Habit::ExtraKeys(PieceKind::O), "keys-o", "coach-habit-keys-o"),
    (Habit::ExtraKeys(PieceKind::S), "keys-s", "coach-habit-keys-s"),
    (Habit::ExtraKeys(PieceKind::T), "keys-t", "coach-habit-keys-t"),
    (Habit::ExtraKeys(PieceKind::Z), "keys-z", "coach-habit-keys-z"),
    (Habit::Stalls, "stall", "coach-habit-stall"),
    (Habit::StallsWithHold, "stall-hold", "coach-habit-stall-hold"),
    (Habit::Burns, "burn", "coach-habit-burn"),
];

impl Habit {
    /// What it is stored by. It never changes.
    pub fn id(self) -> &'static str {
        self.names().1
    }

    /// The habit with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        NAMES.iter().find(|names| names.1 == id).map(|names| names.0)
    }

    /// What it is called on screen.
    pub fn words(self) -> &'static str {
        tr(self.names().2)
    }

    /// Whether its cost is time that was measured.
    pub fn is_of_time(self) -> bool {
        matches!(self, Self::Stalls | Self::StallsWithHold)
    }

    fn names(self) -> &'static (Self, &'static str, &'static str) {
        NAMES.iter().find(|names| names.0 == self).expect("every habit is listed")
    }
}

impl From<Reason> for Habit {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::Misdrop { .. } => Self::Misdrops,
            Reason::MissesPerfectClear { .. } => Self::MissedPerfectClears,
            Reason::MissesSpin { .. } => Self::MissedSpins,
            Reason::WastesT => Self::WastedTs,
            Reason::CoversGarbage { .. } => Self::CoveredGarbage,
            Reason::BlocksWell { .. } => Self::BlockedWells,
            Reason::CoversHole { .. } => Self::CoveredHoles,
            Reason::BreaksChain => Self::BrokenChains,
            Reason::StacksHigh { .. } => Self::HighStacks,
            Reason::RoughSurface => Self::RoughSurfaces,
            Reason::ForcesHoles | Reason::LosesAttack { .. } | Reason::ClearsLess { .. } => Self::ShortSight,
        }
    }
}

impl HabitCost {
    /// Adds up those of one habit, and puts the dearest first.
    pub fn totals(costs: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut totals: Vec<Self> = Vec::new();
        for more in costs {
            match totals.iter_mut().find(|total| total.habit == more.habit) {
                Some(total) => {
                    total.times = total.times.saturating_add(more.times);
                    total.cost += more.cost;
                }
                None => totals.push(more),
            }
        }
        totals.sort_by_key(|total| std::cmp::Reverse((total.cost, total.times)));
        totals
    }
}

/// The least slip counts as one piece at the player's `pace`, and so does a burned row.
pub(super) fn costs(pieces: &[ReviewedPiece], pace: Micros) -> Vec<HabitCost> {
    let in_pieces = move |count: f32| Micros::from_micros((count * pace.as_micros() as f32) as i64);
    let costs = pieces.iter().flat_map(|ReviewedPiece { played, assessment, delays }| {
        let placing =
            assessment.mistake.as_ref().map(|it| (it.reason.into(), in_pieces(assessment.loss / SLIP_FROM)));
        let timing = delays.iter().filter_map(move |delay| match *delay {
            Delay::Finesse { lost, .. } => Some((Habit::ExtraKeys(played.lock.piece.kind()), lost)),
            Delay::Stall { lost } => {
                Some((if played.is_held { Habit::StallsWithHold } else { Habit::Stalls }, lost))
            }
            Delay::Burn { rows } => Some((Habit::Burns, in_pieces(rows.into()))),
            Delay::Drought { .. } => None,
        });
        placing.into_iter().chain(timing)
    });
    HabitCost::totals(costs.map(|(habit, cost)| HabitCost { habit, times: 1, cost }))
}
