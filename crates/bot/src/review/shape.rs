//! Plain facts about a stack, which reasons are checked against.

use downstack_core::{BitBoard, Board, Cell, Clear, PieceKind, Placement, Position, Spin};

use crate::{Move, Situation};

const COLUMNS: usize = Board::WIDTH as usize;
/// A gap this deep is being kept for an I.
const WELL_DEPTH: u32 = 3;

/// Bit y of entry x is set where a cell is filled.
#[derive(Clone, Copy)]
pub(super) struct Shape([u64; COLUMNS]);

impl From<&Board> for Shape {
    fn from(board: &Board) -> Self {
        Self(BitBoard::from(board).columns())
    }
}

impl Shape {
    /// With `cells` filled, and any full rows gone.
    pub fn after(mut self, cells: [Position; 4]) -> Self {
        cells.iter().for_each(|cell| self.0[cell.x as usize] |= 1 << cell.y);
        while let Some(row) = self.0.iter().fold(u64::MAX, |full, column| full & column).checked_ilog2() {
            let below = (1 << row) - 1;
            self.0 = self.0.map(|column| column & below | column >> 1 & !below);
        }
        self
    }

    pub fn height(self, x: usize) -> u32 {
        u64::BITS - self.0[x].leading_zeros()
    }

    pub fn peak(self) -> u32 {
        (0..COLUMNS).map(|x| self.height(x)).max().unwrap_or(0)
    }

    /// The empty cells of a column that have a filled one above.
    pub fn holes_in(self, x: usize) -> u32 {
        self.height(x) - self.0[x].count_ones()
    }

    pub fn holes(self) -> u32 {
        (0..COLUMNS).map(|x| self.holes_in(x)).sum()
    }

    /// The column that has gained the most holes since it was `before`, if any has.
    pub fn newly_covered(self, before: Self) -> Option<usize> {
        let gain = |&x: &usize| self.holes_in(x).saturating_sub(before.holes_in(x));
        (0..COLUMNS).rev().max_by_key(gain).filter(|x| gain(x) > 0)
    }

    /// The differences in height between neighbours, leaving out the lowest column, which may be a well.
    pub fn roughness(self) -> u32 {
        let lowest = self.lowest();
        let heights = || (0..COLUMNS).filter(move |&x| x != lowest).map(move |x| self.height(x));
        heights().zip(heights().skip(1)).map(|(left, right)| left.abs_diff(right)).sum()
    }

    /// The column in which an I would clear three rows or more, if there is one.
    pub fn well(self) -> Option<usize> {
        let lowest = self.lowest();
        let others = (0..COLUMNS).filter(|&x| x != lowest).fold(u64::MAX, |full, x| full & self.0[x]);
        ((others >> self.height(lowest)).trailing_ones() >= WELL_DEPTH).then_some(lowest)
    }

    /// Whether nothing is above any of `cells`, so that a straight drop reaches them.
    pub fn is_open_to(self, cells: [Position; 4]) -> bool {
        cells.iter().all(|cell| self.height(cell.x as usize) <= cell.y as u32)
    }

    fn lowest(self) -> usize {
        (0..COLUMNS).min_by_key(|&x| self.height(x)).unwrap_or(0)
    }
}

/// The hole of the highest row of garbage.
pub(super) fn garbage_hole(board: &Board) -> Option<Position> {
    let y = board.cells().filter(|(_, cell)| *cell == Cell::Garbage).map(|(at, _)| at.y).max()?;
    let mut gaps = (0..Board::WIDTH).map(|x| Position { x, y }).filter(|&at| board.get(at).is_none());
    gaps.next().filter(|_| gaps.next().is_none())
}

pub(super) fn has_same_cells(a: [Position; 4], b: [Position; 4]) -> bool {
    a.iter().all(|cell| b.contains(cell))
}

/// What a line comes to.
pub(super) struct Outcome {
    /// What its first move clears.
    pub first_lines: u8,
    /// Whether that ends a back-to-back chain.
    pub breaks_chain: bool,
    pub attack: u32,
    pub lines: u32,
    /// Its first full spin that clears: the number of that piece from 1, its kind and its rows.
    pub spin: Option<(u8, PieceKind, u8)>,
    /// The number of the piece that empties the board.
    pub perfect_clear: Option<u8>,
    pub end: Shape,
}

impl Outcome {
    pub fn of(situation: &Situation, moves: &[Move]) -> Self {
        let (mut board, mut streaks) = (BitBoard::from(&situation.board), situation.streaks);
        let (mut first_lines, mut breaks_chain, mut attack, mut lines) = (0, false, 0, 0);
        let (mut spin, mut perfect_clear) = (None, None);
        for (number, &Move { placement, .. }) in (1_u8..).zip(moves) {
            let clear = lock(&mut board, placement);
            attack += situation.rules.attack.attack(clear, &mut streaks);
            lines += u32::from(clear.lines);
            if clear.lines > 0 && clear.spin == Spin::Full {
                spin.get_or_insert((number, placement.kind(), clear.lines));
            }
            if clear.is_perfect {
                perfect_clear.get_or_insert(number);
            }
            if number == 1 {
                first_lines = clear.lines;
                breaks_chain = situation.streaks.back_to_back > 0 && streaks.back_to_back == 0;
            }
        }
        Self { first_lines, breaks_chain, attack, lines, spin, perfect_clear, end: Shape(board.columns()) }
    }
}

fn lock(board: &mut BitBoard, placement: Placement) -> Clear {
    let mut clear = Clear::default();
    clear.lines = board.lock(placement).count_ones() as u8;
    clear.spin = placement.spin();
    clear.is_perfect = clear.lines > 0 && *board == BitBoard::default();
    clear
}
