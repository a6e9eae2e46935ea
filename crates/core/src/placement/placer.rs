//! The public face of the generator.

use super::shape::{corner_of, outlines};
use super::{BitBoard, Placement, path};
use crate::modern::shapes;
use crate::piece::Turn;
use crate::{Board, Kicks, ModernRules, Piece, PieceKind, Spin, SpinRule, Step};

/// Finds the placements that a set of rules allows, given all the time in the world.
#[derive(Clone, Copy, Debug)]
pub struct Placer {
    pub(super) kicks: Kicks,
    pub(super) half_turns: bool,
    pub(super) spins: SpinRule,
}

impl Placer {
    /// Takes the kicks, half turns and spin rule from `rules`.
    pub fn new(rules: &ModernRules) -> Self {
        Self { kicks: rules.kicks, half_turns: rules.half_turns, spins: rules.spin_rule() }
    }

    /// Visits each distinct pair of cells and spin that a piece can lock with, starting from the spawn.
    pub fn for_each(&self, bits: &BitBoard, kind: PieceKind, mut visit: impl FnMut(Placement)) {
        let mut board = Board::default();
        let columns = bits.columns();
        let height = 64 - columns.iter().fold(0, |all, column| all | column).leading_zeros();
        for y in (0..height).rev() {
            board.push_row(columns.map(|column| column >> y & 1 == 1));
        }
        let spawned = shapes::at_spawn(kind);
        if !board.fits(spawned) {
            return;
        }
        let lower = spawned.moved(0, -1);
        let mut open = vec![(if board.fits(lower) { lower } else { spawned }, Spin::None)];
        let mut seen = [[0_u64; 10]; 4];
        let mut visited = [[[0_u64; 10]; 4]; 3];
        while let Some((piece, spin)) = open.pop() {
            let corner = corner_of(piece.cells());
            let (x, bit, turns) = (corner.x as usize, 1 << corner.y, piece.orientation as usize);
            let outline = turns % outlines(kind);
            if !board.fits(piece.moved(0, -1)) && visited[spin as usize][outline][x] & bit == 0 {
                visited[spin as usize][outline][x] |= bit;
                visit(Placement::new(kind, outline, corner, spin));
            }
            if seen[turns][x] & bit != 0 {
                continue;
            }
            seen[turns][x] |= bit;
            let moved = [(-1, 0), (1, 0), (0, -1)].map(|(dx, dy)| piece.moved(dx, dy));
            open.extend(moved.into_iter().filter(|&to| board.fits(to)).map(|to| (to, Spin::None)));
            for turn in [Turn::Clockwise, Turn::Anticlockwise, Turn::Half] {
                if (turn != Turn::Half || self.half_turns)
                    && let Some(turned) = self.kicks.turn(&board, piece, turn, true)
                {
                    open.push((turned.piece, self.spins.classify(&board, turned)));
                }
            }
        }
    }

    /// The steps that take a piece from where it is now to lock with the cells and spin of `to`, or `None` if
    /// there are none. The last is [`Step::HardDrop`].
    ///
    /// Of all paths it is the one with the fewest single [`Step::Down`]s, then the fewest [`Step::FarDown`]s,
    /// then the fewest steps, then the fewest after it first descends. A piece does not know how it came to be
    /// where it is, so `from` is taken not to have just spun: plan once, and play the path to its end.
    pub fn path(&self, board: &Board, from: Piece, to: Placement) -> Option<Vec<Step>> {
        path::cheapest(*self, board, from, to)
    }
}
