//! The ways to cover the gaps with the pieces at hand, from left to right.

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::queues::Stock;
use super::tiles::{Tile, Tiles};
use super::{MOST_CLEAR_ROWS, MOST_PIECES, Stopped, cells};

/// `should_stop` is asked after this many steps, which is some 100 µs of work.
const STEPS_PER_CHECK: u32 = 512;
const STEPS_PER_VISIT: u32 = 64;
/// What is known of dead ends is forgotten at this size, which takes 26 MB.
const MOST_REMEMBERED: usize = 900_000;

/// Why the listing ended early.
enum End {
    Satisfied,
    Stopped,
}

/// Visits each tiling of `gaps` whose rows can clear in some order, until `visit` breaks.
pub(super) fn for_each(
    gaps: u64,
    stock: Stock,
    should_stop: &mut dyn FnMut() -> bool,
    visit: &mut dyn FnMut(&[Tile]) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    if !cells::divides_into_pieces(gaps) {
        return Ok(());
    }
    // A tiling in which no piece waits for a row to clear can be built in far more orders, so those come first.
    for may_skip in [false, true] {
        let tiles = Tiles::within(gaps, |tile| stock.count(tile.kind) > 0 && (may_skip || tile.skipped == 0));
        if tiles.cover() != gaps {
            continue;
        }
        let mut tiler = Tiler {
            tiles: &tiles,
            laid: ArrayVec::new(),
            coverable: FxHashMap::default(),
            steps: STEPS_PER_CHECK,
            should_stop,
            visit: &mut |tiling| {
                let is_new = !may_skip || tiling.iter().any(|tile| tile.skipped != 0);
                if is_new { visit(tiling) } else { Continue(()) }
            },
        };
        match tiler.lay(gaps, stock, RowOrder::default()) {
            Break(End::Stopped) => return Err(Stopped),
            Break(End::Satisfied) => break,
            Continue(()) => {}
        }
    }
    Ok(())
}

struct Tiler<'a> {
    tiles: &'a Tiles,
    laid: ArrayVec<Tile, MOST_PIECES>,
    coverable: FxHashMap<(u64, Stock), bool>,
    /// Since `should_stop` was last asked.
    steps: u32,
    should_stop: &'a mut dyn FnMut() -> bool,
    visit: &'a mut dyn FnMut(&[Tile]) -> ControlFlow<()>,
}

impl Tiler<'_> {
    fn lay(&mut self, gaps: u64, stock: Stock, order: RowOrder) -> ControlFlow<End> {
        self.step()?;
        if gaps == 0 {
            // A visit can take as long as many steps.
            self.steps += STEPS_PER_VISIT;
            return (self.visit)(&self.laid).map_break(|()| End::Satisfied);
        }
        for tile in self.tiles.for_first_of(gaps) {
            if let Some(stock) = stock.without(tile.kind)
                && let Some(order) = order.with(tile)
                && self.can_cover(gaps ^ tile.cells, stock)?
            {
                self.laid.push(*tile);
                self.lay(gaps ^ tile.cells, stock, order)?;
                self.laid.pop();
            }
        }
        Continue(())
    }

    /// Whether there is any tiling at all. Many beginnings leave the same gaps, so the answer is remembered.
    fn can_cover(&mut self, gaps: u64, stock: Stock) -> ControlFlow<End, bool> {
        if gaps == 0 {
            return Continue(true);
        }
        if let Some(&known) = self.coverable.get(&(gaps, stock)) {
            return Continue(known);
        }
        self.step()?;
        let mut can = false;
        for tile in self.tiles.for_first_of(gaps) {
            if let Some(stock) = stock.without(tile.kind)
                && self.can_cover(gaps ^ tile.cells, stock)?
            {
                can = true;
                break;
            }
        }
        if self.coverable.len() >= MOST_REMEMBERED {
            self.coverable.clear();
        }
        self.coverable.insert((gaps, stock), can);
        Continue(can)
    }

    fn step(&mut self) -> ControlFlow<End> {
        let is_due = self.steps >= STEPS_PER_CHECK;
        self.steps = if is_due { 0 } else { self.steps + 1 };
        if is_due && (self.should_stop)() { Break(End::Stopped) } else { Continue(()) }
    }
}

/// For each row, those that must clear before it.
#[derive(Clone, Copy, Default)]
struct RowOrder([u8; MOST_CLEAR_ROWS as usize]);

impl RowOrder {
    /// `None` if a row would have to clear before itself.
    fn with(mut self, tile: &Tile) -> Option<Self> {
        if tile.skipped == 0 {
            return Some(self);
        }
        let skipped = self.0.iter().enumerate().filter(|(row, _)| tile.skipped >> row & 1 == 1);
        let earlier = skipped.fold(tile.skipped, |earlier, (_, before)| earlier | before);
        for (row, before) in self.0.iter_mut().enumerate() {
            if (*before | 1 << row) & tile.rows != 0 {
                *before |= earlier;
            }
        }
        (earlier & tile.rows == 0).then_some(self)
    }
}
