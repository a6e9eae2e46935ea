//! Grading a placement under the classic rules, by its holes, its height and any tetris that it passes up.

use downstack_core::{BitBoard, Game, Lock, ModernRules, PieceKind, Placement, Placer, PlayedPiece};

use super::assessment::{BLUNDER_FROM, SLIP_FROM};
use super::reasons::HIGH;
use super::shape::Shape;
use super::{Assessment, Grade, Mistake, Reason};
use crate::Move;

/// A cell that is open again within this many pieces was left for a tuck or a burn.
const SOON: usize = 2;
/// A drop that leaves more steps than the player's, by this much, is no better for having no hole.
const TOO_ROUGH: u32 = 4;
/// Raising a high stack is a mistake if another drop leaves it lower by this many rows.
const MUCH_LOWER: u32 = 2;

/// With the `later` pieces of the game, a hole that they soon open is forgiven.
pub(super) fn grade(game: &Game, lock: &Lock, later: &[PlayedPiece]) -> Assessment {
    let before = Shape::from(game.board());
    if let Some(placement) = missed_tetris(game, lock) {
        let (reason, line) =
            (Reason::ClearsLess { rows: 4 - lock.lines }, vec![Move { hold: false, placement }]);
        return Assessment {
            grade: Grade::Slip,
            loss: 2.0 * SLIP_FROM,
            mistake: Some(Mistake { reason, line }),
        };
    }
    let after = before.after(lock.piece.cells());
    let cells = after.holes().saturating_sub(before.holes());
    let covered = after.newly_covered(before).filter(|_| cells > 0);
    let is_high =
        after.peak() >= HIGH && lock.piece.cells().iter().any(|cell| cell.y as u32 + 1 >= before.peak());
    if covered.is_none() && !is_high {
        return Assessment::BEST;
    }
    let is_mended = !is_high
        && later.iter().take(SOON + 1).any(|next| Shape::from(next.game.board()).holes() <= before.holes());

    let drops = straight_drops(game, lock.piece.kind()).into_iter().filter_map(|it| {
        let instead = before.after(it.cells());
        let fits = it.cells().iter().all(|cell| cell.y < game.rules().visible_rows() - 2);
        (fits && instead.holes() <= before.holes()).then(|| (instead.roughness(), instead.peak(), it))
    });
    let better = drops.min_by_key(|&(roughness, peak, _)| (roughness, peak));
    let Some((.., placement)) = better.filter(|&(roughness, peak, _)| {
        !is_mended
            && roughness < after.roughness() + TOO_ROUGH
            && (covered.is_some() || peak + MUCH_LOWER <= after.peak())
    }) else {
        return Assessment::FINE;
    };
    let reason = match covered {
        None => Reason::StacksHigh { rows: after.peak() as u8 },
        Some(column) if before.well() == Some(column) => Reason::BlocksWell { column: column as u8 + 1 },
        Some(column) => Reason::CoversHole { column: column as u8 + 1, cells: cells as u8 },
    };
    let (grade, loss) =
        if cells > 1 { (Grade::Blunder, 2.0 * BLUNDER_FROM) } else { (Grade::Slip, 2.0 * SLIP_FROM) };
    Assessment { grade, loss, mistake: Some(Mistake { reason, line: vec![Move { hold: false, placement }] }) }
}

/// The straight drop that would have cleared four rows, if `lock` did not.
fn missed_tetris(game: &Game, lock: &Lock) -> Option<Placement> {
    if lock.piece.kind() != PieceKind::I || lock.lines == 4 {
        return None;
    }
    let clears_four = |&placement: &Placement| BitBoard::from(game.board()).lock(placement).count_ones() == 4;
    straight_drops(game, PieceKind::I).into_iter().find(clears_four)
}

/// Every rule set has the same shapes, and any of them can be dropped straight.
fn straight_drops(game: &Game, kind: PieceKind) -> Vec<Placement> {
    let (shape, mut drops) = (Shape::from(game.board()), Vec::new());
    Placer::new(&ModernRules::default()).for_each(&BitBoard::from(game.board()), kind, |placement| {
        if shape.is_open_to(placement.cells()) {
            drops.push(placement);
        }
    });
    drops
}
