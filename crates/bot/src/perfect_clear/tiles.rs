//! Every place that a piece could take in a clear, drawn on the board as it is before any row goes.

use std::sync::LazyLock;

use downstack_core::{BitBoard, ModernRules, PieceKind, Placer, Position};

use super::MOST_CLEAR_ROWS;
use super::cells::{self, CELLS};

#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub cells: u64,
    /// The cells above it, which must be empty for it to drop straight in.
    pub sky: u64,
    pub kind: PieceKind,
    pub rows: u8,
    /// The rows that lie between its own, and so must clear before it is placed.
    pub skipped: u8,
}

pub(super) struct Tiles {
    tiles: Vec<Tile>,
    /// Where those of each first cell begin.
    starts: [usize; CELLS + 1],
}

/// By their first cell: the lowest of their leftmost column.
static ALL: LazyLock<Vec<Vec<Tile>>> = LazyLock::new(|| {
    let mut tiles = vec![Vec::new(); CELLS];
    for kind in PieceKind::ALL {
        // On an empty board, the placements are each outline in each column.
        Placer::new(&ModernRules::default()).for_each(&BitBoard::default(), kind, |placement| {
            let height = placement.cells().iter().map(|cell| cell.y as u32 + 1).max();
            for rows in (1..1_u8 << MOST_CLEAR_ROWS).filter(|rows| Some(rows.count_ones()) == height) {
                let tile = Tile::new(kind, placement.cells(), rows);
                tiles[tile.cells.trailing_zeros() as usize].push(tile);
            }
        });
    }
    for tiles in &mut tiles {
        tiles.sort_by_key(|tile| (tile.skipped.count_ones(), tile.cells));
        tiles.dedup_by_key(|tile| tile.cells);
    }
    tiles
});

impl Tile {
    /// `shape`, which is on the floor, with its rows moved to `rows`.
    fn new(kind: PieceKind, shape: [Position; 4], rows: u8) -> Self {
        let moved = |Position { x, y }| {
            let row = (0..y).fold(rows, |rest, _| rest & (rest - 1)).trailing_zeros();
            cells::at(Position { x, y: row as i8 })
        };
        let cells = shape.into_iter().map(moved).sum();
        let span = (2 << rows.ilog2()) - (1 << rows.trailing_zeros());
        Self { cells, sky: cells::above(cells), kind, rows, skipped: span & !rows }
    }
}

impl Tiles {
    /// Those that lie within `gaps` and are `wanted`.
    pub fn within(gaps: u64, wanted: impl Fn(&Tile) -> bool) -> Self {
        let (mut tiles, mut starts) = (Vec::with_capacity(256), [0; _]);
        for (cell, from_here) in ALL.iter().enumerate() {
            if gaps >> cell & 1 == 1 {
                tiles.extend(from_here.iter().filter(|tile| tile.cells & !gaps == 0 && wanted(tile)));
            }
            starts[cell + 1] = tiles.len();
        }
        Self { tiles, starts }
    }

    /// The cells that any of them covers.
    pub fn cover(&self) -> u64 {
        self.tiles.iter().fold(0, |cover, tile| cover | tile.cells)
    }

    /// Those that lie within `gaps`, which is not empty, and cover its first cell.
    pub fn for_first_of(&self, gaps: u64) -> impl Iterator<Item = &Tile> {
        let first = gaps.trailing_zeros() as usize;
        self.tiles[self.starts[first]..self.starts[first + 1]]
            .iter()
            .filter(move |tile| tile.cells & !gaps == 0)
    }
}
