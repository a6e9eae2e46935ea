//! Which parts of a frame differ from the one before.
//!
//! The frame is cut into tiles, and each tile gets a hash of the instances that touch it, in their order. Where that
//! is unchanged, so are the pixels.

use std::hash::BuildHasher;

use bytemuck::Pod;
use downstack_canvas::{Block, Bounds, DrawList, Shape, overlap};
use glam::UVec2;
use rustc_hash::FxBuildHasher;

/// Along the shorter side, so that finding the damage costs the same at any size.
const TILES_ACROSS: u32 = 45;
/// Each region costs a copy, and cuts the instances that cross its edges. Past this many, near ones are joined.
const MOST_REGIONS: usize = 48;

/// An instance that can be cut off.
pub(crate) trait Bounded: Pod {
    fn bounds(&mut self) -> &mut Bounds;
}

impl Bounded for Shape {
    fn bounds(&mut self) -> &mut Bounds {
        &mut self.bounds
    }
}

impl Bounded for Block {
    fn bounds(&mut self) -> &mut Bounds {
        &mut self.bounds
    }
}

#[derive(Default)]
pub(crate) struct Damage {
    size: UVec2,
    side: usize,
    columns: usize,
    before: Vec<u64>,
    now: Vec<u64>,
    /// No two overlap.
    regions: Vec<Bounds>,
}

impl Damage {
    /// Compares `list` with the last one. With `is_all`, something that no instance shows has changed.
    pub fn find(&mut self, list: &DrawList, is_all: bool) {
        let is_all = is_all | (std::mem::replace(&mut self.size, list.size) != list.size);
        self.side = list.size.min_element().div_ceil(TILES_ACROSS).max(8) as usize;
        self.columns = (list.size.x as usize).div_ceil(self.side);
        std::mem::swap(&mut self.before, &mut self.now);
        self.now.clear();
        self.now.resize(self.columns * (list.size.y as usize).div_ceil(self.side), 0);

        let (under_blocks, front) = list.front.split_at(list.front_under_blocks);
        [&list.back[..], &list.mask_tiles, under_blocks].into_iter().for_each(|shapes| self.mark(shapes));
        self.mark(&list.blocks);
        self.mark(front);

        self.regions.clear();
        if is_all {
            return self.regions.push(self.whole());
        }
        let mut coarseness = 1;
        while !self.gather(coarseness) {
            coarseness *= 2;
        }
    }

    pub fn regions(&self) -> &[Bounds] {
        &self.regions
    }

    /// Fills `out` with the parts of `instances` that lie in the damage, in their order.
    pub fn clip<T: Bounded>(&self, instances: &[T], out: &mut Vec<T>) {
        out.clear();
        for &instance in instances {
            let mut part = instance;
            let whole = *part.bounds();
            for shared in self.regions.iter().filter_map(|&region| overlap(region, whole)) {
                *part.bounds() = shared;
                out.push(part);
            }
        }
    }

    fn whole(&self) -> Bounds {
        [0, 0, self.size.x as i16, self.size.y as i16]
    }

    fn mark<T: Bounded>(&mut self, instances: &[T]) {
        for mut instance in instances.iter().copied() {
            let Some(bounds) = overlap(*instance.bounds(), self.whole()) else { continue };
            let [left, top, right, bottom] = bounds.map(|edge| edge as usize);
            let hash = FxBuildHasher.hash_one(bytemuck::bytes_of(&instance));
            for row in top / self.side..bottom.div_ceil(self.side) {
                for tile in &mut self.now[row * self.columns..][left / self.side..right.div_ceil(self.side)] {
                    *tile = (tile.rotate_left(23) ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                }
            }
        }
    }

    /// Joins the changed squares of `coarseness` tiles into regions, and says whether those are few enough.
    fn gather(&mut self, coarseness: usize) -> bool {
        self.regions.clear();
        let (columns, rows, side) = (self.columns, self.now.len() / self.columns, self.side * coarseness);
        for top in (0..rows).step_by(coarseness) {
            let has_changed = |column: usize| {
                (top..rows.min(top + coarseness)).any(|row| {
                    let tiles = row * columns + column * coarseness
                        ..row * columns + columns.min((column + 1) * coarseness);
                    self.now[tiles.clone()] != self.before[tiles]
                })
            };
            let (mut run, y) = (None, top * self.side);
            for column in 0..=columns.div_ceil(coarseness) {
                match (run, column * coarseness < columns && has_changed(column)) {
                    (None, true) => run = Some(column),
                    (Some(first), false) => {
                        let edges = [
                            first * side,
                            y,
                            (column * side).min(self.size.x as usize),
                            (y + side).min(self.size.y as usize),
                        ];
                        let [left, top, right, bottom] = edges.map(|edge| edge as i16);
                        match self
                            .regions
                            .iter_mut()
                            .find(|above| (above[0], above[2], above[3]) == (left, right, top))
                        {
                            Some(above) => above[3] = bottom,
                            None => self.regions.push([left, top, right, bottom]),
                        }
                        run = None;
                    }
                    _ => {}
                }
            }
            if self.regions.len() > MOST_REGIONS {
                return false;
            }
        }
        true
    }
}
