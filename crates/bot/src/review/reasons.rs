//! Why one move is worse than another. A reason is given only if the board bears it out.

use std::fmt::{self, Display};

use downstack_core::PieceKind;
use downstack_words::tr;

use super::Aim;
use super::shape::{Outcome, Shape, garbage_hole};
use crate::{Move, Situation};

/// From this height, one more row matters.
pub(super) const HIGH: u32 = 13;

/// What is wrong with a move. Columns count from 1, as players do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// One column to that side it would have been good.
    Misdrop {
        /// Which side.
        belongs_left: bool,
    },
    /// The better line empties the board, and no line after this move does.
    MissesPerfectClear {
        /// With this many pieces.
        pieces: u8,
    },
    /// The better line has a spin, and the best line after this move has none.
    MissesSpin {
        /// With this many pieces, the spin's included.
        pieces: u8,
        /// The piece that spins.
        kind: PieceKind,
        /// The rows that it clears.
        lines: u8,
    },
    /// It places a T that the better line keeps for a spin.
    WastesT,
    /// It puts more over the next hole in the garbage.
    CoversGarbage {
        /// Which has the hole.
        column: u8,
    },
    /// It shuts a well that was ready for an I.
    BlocksWell {
        /// Which is the well.
        column: u8,
    },
    /// It leaves empty cells covered.
    CoversHole {
        /// Which gains the most.
        column: u8,
        /// How many in all.
        cells: u8,
    },
    /// It ends a back-to-back chain.
    BreaksChain,
    /// It makes a high stack higher.
    StacksHigh {
        /// To this many rows.
        rows: u8,
    },
    /// It leaves more and deeper steps.
    RoughSurface,
    /// The pieces in sight then leave more holes.
    ForcesHoles,
    /// The pieces in sight then send fewer rows.
    LosesAttack {
        /// How many fewer.
        rows: u8,
    },
    /// The pieces in sight then clear fewer rows.
    ClearsLess {
        /// How many fewer.
        rows: u8,
    },
}

impl Reason {
    /// What only a search several pieces deep can find is never a blunder.
    pub(super) fn is_plain_to_see(self) -> bool {
        match self {
            Self::MissesPerfectClear { pieces } | Self::MissesSpin { pieces, .. } => pieces <= 2,
            Self::ForcesHoles | Self::LosesAttack { .. } | Self::ClearsLess { .. } => false,
            _ => true,
        }
    }
}

/// The most telling difference between two lines, of which the second is the better.
pub(super) fn compare(situation: &Situation, aim: Aim, played: &[Move], better: &[Move]) -> Option<Reason> {
    let (before, firsts) = (Shape::from(&situation.board), [*played.first()?, *better.first()?]);
    let [after, instead] = firsts.map(|choice| before.after(choice.placement.cells()));
    let [ours, theirs] = [played, better].map(|line| Outcome::of(situation, line));
    let is_for_feats = matches!(aim, Aim::Attack | Aim::Score);
    let number = |x: usize| x as u8 + 1;

    let missed_clear = theirs.perfect_clear.filter(|_| is_for_feats && ours.perfect_clear.is_none());
    let missed_spin = theirs.spin.filter(|_| is_for_feats && ours.spin.is_none());
    let spin = |(pieces, kind, lines)| Reason::MissesSpin { pieces, kind, lines };
    let cover = |choice: Move| {
        let hole = garbage_hole(&situation.board)?;
        let cells = choice.placement.cells().into_iter().filter(|cell| cell.x == hole.x && cell.y > hole.y);
        Some((hole.x as usize, if choice.placement.cells().contains(&hole) { 0 } else { cells.count() }))
    };
    let covered = cover(firsts[0]).filter(|&it| ours.first_lines == 0 && Some(it) > cover(firsts[1]));
    let blocked = before.well().filter(|&x| after.holes_in(x) > instead.holes_in(x).max(before.holes_in(x)));
    let holes = after.holes().saturating_sub(before.holes());
    let holed = after.newly_covered(before).filter(|_| holes > 0 && after.holes() > instead.holes());
    let places_t = firsts[0].placement.kind() == PieceKind::T;
    let shortfall = |ours: u32, theirs: u32| theirs.saturating_sub(ours).min(99) as u8;
    let (attack, lines) = (shortfall(ours.attack, theirs.attack), shortfall(ours.lines, theirs.lines));

    [
        missed_clear.filter(|&pieces| pieces <= 2).map(|pieces| Reason::MissesPerfectClear { pieces }),
        missed_spin.filter(|&(pieces, ..)| pieces == 1).map(spin),
        covered.map(|(x, _)| Reason::CoversGarbage { column: number(x) }),
        blocked.map(|x| Reason::BlocksWell { column: number(x) }),
        holed.map(|x| Reason::CoversHole { column: number(x), cells: holes as u8 }),
        missed_clear.map(|pieces| Reason::MissesPerfectClear { pieces }),
        missed_spin.filter(|&(_, kind, _)| places_t && kind == PieceKind::T).map(|_| Reason::WastesT),
        (is_for_feats && ours.breaks_chain && !theirs.breaks_chain).then_some(Reason::BreaksChain),
        missed_spin.map(spin),
        (after.peak() >= HIGH && after.peak() > instead.peak())
            .then(|| Reason::StacksHigh { rows: after.peak() as u8 }),
        (after.roughness() >= instead.roughness() + 3).then_some(Reason::RoughSurface),
        (aim == Aim::Attack && attack >= 2).then_some(Reason::LosesAttack { rows: attack }),
        (aim != Aim::Attack && lines > 0).then_some(Reason::ClearsLess { rows: lines }),
        (ours.end.holes() > theirs.end.holes()).then_some(Reason::ForcesHoles),
    ]
    .into_iter()
    .flatten()
    .next()
}

impl Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Misdrop { belongs_left: true } => out.write_str(tr("coach-misdrop-left")),
            Self::Misdrop { belongs_left: false } => out.write_str(tr("coach-misdrop-right")),
            Self::MissesPerfectClear { pieces: 1 } => out.write_str(tr("coach-misses-clear")),
            Self::MissesPerfectClear { pieces } => tr!("coach-misses-clear-in", count = pieces).fmt(out),
            Self::MissesSpin { pieces: count, kind, lines } => {
                let piece = kind.letter();
                match (count, lines) {
                    (1, 0 | 1) => tr!("coach-misses-single", piece).fmt(out),
                    (1, 2) => tr!("coach-misses-double", piece).fmt(out),
                    (1, _) => tr!("coach-misses-triple", piece).fmt(out),
                    (_, 0 | 1) => tr!("coach-misses-single-in", count, piece).fmt(out),
                    (_, 2) => tr!("coach-misses-double-in", count, piece).fmt(out),
                    _ => tr!("coach-misses-triple-in", count, piece).fmt(out),
                }
            }
            Self::WastesT => out.write_str(tr("coach-wastes-t")),
            Self::CoversGarbage { column } => tr!("coach-covers-garbage", column).fmt(out),
            Self::BlocksWell { column } => tr!("coach-blocks-well", column).fmt(out),
            Self::CoversHole { column, cells: 1 } => tr!("coach-covers-hole", column).fmt(out),
            Self::CoversHole { column, cells: count } => tr!("coach-covers-cells", count, column).fmt(out),
            Self::BreaksChain => out.write_str(tr("coach-breaks-chain")),
            Self::StacksHigh { rows } => tr!("coach-stacks-high", count = rows).fmt(out),
            Self::RoughSurface => out.write_str(tr("coach-rough-surface")),
            Self::ForcesHoles => out.write_str(tr("coach-forces-holes")),
            Self::LosesAttack { rows } => tr!("coach-loses-attack", count = rows).fmt(out),
            Self::ClearsLess { rows } => tr!("coach-clears-less", count = rows).fmt(out),
        }
    }
}
