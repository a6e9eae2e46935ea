//! Why one move is worse than another. A reason is given only if the board bears it out.

use std::fmt;

use downstack_core::PieceKind;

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

impl fmt::Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Misdrop { belongs_left } => {
                write!(
                    out,
                    "A misdrop: it belongs one column to the {}.",
                    if belongs_left { "left" } else { "right" }
                )
            }
            Self::MissesPerfectClear { pieces: 1 } => out.write_str("This misses a perfect clear."),
            Self::MissesPerfectClear { pieces } => {
                write!(out, "This misses a perfect clear in {pieces} pieces.")
            }
            Self::MissesSpin { pieces, kind, lines } => {
                let (letter, size) =
                    (kind.letter(), ["single", "double", "triple"][usize::from(lines.clamp(1, 3)) - 1]);
                write!(out, "This misses the {letter}-spin {size}")?;
                if pieces == 1 {
                    out.write_str(" that is ready.")
                } else {
                    write!(out, " that {pieces} pieces can make.")
                }
            }
            Self::WastesT => out.write_str("This wastes a T that could have been kept for a spin."),
            Self::CoversGarbage { column } => write!(out, "This covers the garbage hole in column {column}."),
            Self::BlocksWell { column } => write!(out, "This blocks the well in column {column}."),
            Self::CoversHole { column, cells: 1 } => write!(out, "This covers a hole in column {column}."),
            Self::CoversHole { column, cells } => {
                write!(out, "This covers {cells} empty cells, at column {column}.")
            }
            Self::BreaksChain => out.write_str("This clear ends the back-to-back chain."),
            Self::StacksHigh { rows } => write!(out, "This raises the stack to {rows} rows."),
            Self::RoughSurface => out.write_str("This leaves a jagged surface that few pieces fit."),
            Self::ForcesHoles => out.write_str("After this, the pieces in sight leave more holes."),
            Self::LosesAttack { rows } => {
                write!(out, "After this, the pieces in sight send {rows} rows fewer.")
            }
            Self::ClearsLess { rows: 1 } => {
                out.write_str("After this, the pieces in sight clear a row fewer.")
            }
            Self::ClearsLess { rows } => {
                write!(out, "After this, the pieces in sight clear {rows} rows fewer.")
            }
        }
    }
}
