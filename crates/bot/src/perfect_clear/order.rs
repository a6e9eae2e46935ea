//! Playing a tiling: which queues can place its pieces, each where it rests and can be reached.

use downstack_core::{ModernRules, Placement, Placer, Spin};

use super::queues::{Lanes, Stock};
use super::tiles::Tile;
use super::{MOST_PIECES, cells};

pub(super) struct Builder {
    placer: Placer,
    /// Under a kick table of its own, a piece may be unable to turn even in the open.
    can_drop_anywhere: bool,
    gaps: u64,
    tiling: Vec<Tile>,
    /// For each set of tiles that are placed.
    stages: Vec<Stage>,
    /// These count up, so that what the stages hold goes stale with no need to wipe it.
    tiling_number: u64,
    walk_number: u64,
    solved: u64,
    /// The tiles in the order that first solved a queue.
    order: [usize; MOST_PIECES],
}

#[derive(Clone, Copy, Default)]
struct Stage {
    tiling_number: u64,
    /// The tiles that have been tried from here, and those of them that can be placed.
    tried: u16,
    placeable: u16,
    walk_number: u64,
    /// The queues that have been here.
    visitors: u64,
}

impl Builder {
    pub fn new(rules: &ModernRules, gaps: u64) -> Self {
        Self {
            placer: Placer::new(rules),
            can_drop_anywhere: rules.kick_table.is_none(),
            gaps,
            tiling: Vec::new(),
            stages: Vec::new(),
            tiling_number: 0,
            walk_number: 0,
            solved: 0,
            order: [0; _],
        }
    }

    pub fn begin(&mut self, tiling: &[Tile]) {
        tiling.clone_into(&mut self.tiling);
        self.stages.resize(1 << tiling.len(), Stage::default());
        self.tiling_number += 1;
    }

    /// Those of the `wanted` queues that can build the tiling.
    pub fn solve(&mut self, lanes: &Lanes, mut wanted: u64) -> u64 {
        let mut needed = Stock::default();
        for tile in &self.tiling {
            wanted &= lanes.offering(self.tiling.len() - 1, tile.kind, needed);
            needed = needed.with(tile.kind);
        }
        self.walk_number += 1;
        self.solved = 0;
        if wanted != 0 {
            self.walk(lanes, 0, 0, self.gaps, Stock::default(), wanted);
        }
        self.solved
    }

    /// The placements, in order, by which the last call of [`solve`](Self::solve) first succeeded.
    pub fn placements(&self) -> Option<Vec<Placement>> {
        let mut gaps = self.gaps;
        let tiles = self.order[..self.tiling.len()].iter().map(|&index| &self.tiling[index]);
        tiles
            .map(|tile| {
                let placement = self.reach(gaps, tile);
                gaps ^= tile.cells;
                placement
            })
            .collect()
    }

    fn walk(&mut self, lanes: &Lanes, turn: usize, placed: usize, gaps: u64, used: Stock, here: u64) {
        if gaps == 0 {
            self.solved |= here;
            return;
        }
        let mut left = (self.stages.len() - 1) & !placed;
        while left != 0 {
            let index = left.trailing_zeros() as usize;
            left &= left - 1;
            let (Tile { cells, kind, .. }, after) = (self.tiling[index], placed | 1 << index);
            let next = &self.stages[after];
            let visitors = if next.walk_number == self.walk_number { next.visitors } else { 0 };
            let going = here & lanes.offering(turn, kind, used) & !self.solved & !visitors;
            if going != 0 && self.can_place(placed, gaps, index) {
                let next = &mut self.stages[after];
                (next.walk_number, next.visitors) = (self.walk_number, visitors | going);
                if self.solved == 0 {
                    self.order[turn] = index;
                }
                self.walk(lanes, turn + 1, after, gaps ^ cells, used.with(kind), going);
            }
        }
    }

    fn can_place(&mut self, placed: usize, gaps: u64, index: usize) -> bool {
        let mut stage = self.stages[placed];
        if stage.tiling_number != self.tiling_number {
            stage = Stage { tiling_number: self.tiling_number, tried: 0, placeable: 0, ..stage };
        }
        if stage.tried >> index & 1 == 0 {
            stage.tried |= 1 << index;
            stage.placeable |= u16::from(self.is_playable(gaps, &self.tiling[index])) << index;
            self.stages[placed] = stage;
        }
        stage.placeable >> index & 1 == 1
    }

    fn is_playable(&self, gaps: u64, tile: &Tile) -> bool {
        let open_rows = cells::rows_of(gaps);
        if u64::from(tile.skipped) & open_rows != 0 {
            return false;
        }
        let standing = cells::in_rows(open_rows);
        let stack = standing & !gaps;
        let is_on_floor = u64::from(tile.rows) >> open_rows.trailing_zeros() & 1 == 1;
        let mut under = tile.cells >> 1;
        while !is_on_floor && under & stack == 0 {
            // It may rest on what is beneath a row that has cleared.
            under = (under & !standing) >> 1;
            if under == 0 {
                return false;
            }
        }
        self.can_drop_anywhere && tile.sky & stack == 0 || self.reach(gaps, tile).is_some()
    }

    /// The placement that fills `tile`, with no spin if there is a choice, since that takes fewer keys.
    fn reach(&self, gaps: u64, tile: &Tile) -> Option<Placement> {
        let open_rows = cells::rows_of(gaps);
        let board = cells::to_board(cells::fallen(cells::in_rows(open_rows) & !gaps, open_rows));
        let (target, mut found) = (cells::fallen(tile.cells, open_rows), None);
        self.placer.for_each(&board, tile.kind, |placement| {
            if placement.cells().into_iter().all(|cell| cells::at(cell) & target != 0)
                && (found.is_none() || placement.spin() == Spin::None)
            {
                found = Some(placement);
            }
        });
        found
    }
}
