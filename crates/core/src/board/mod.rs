//! The locked cells, and the one test that decides whether a piece may be somewhere.

mod text;

pub use text::BoardError;

use crate::{Piece, PieceKind, Position};

const COLUMNS: usize = Board::WIDTH as usize;
const ROWS: usize = Board::HEIGHT as usize;
const FULL_ROW: u16 = (1 << COLUMNS) - 1;

/// The stack of locked cells. The default is empty.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    /// Bit x of entry y is set where a cell is filled. Collisions read only this.
    filled: [u16; ROWS],
    /// What each cell is filled with.
    contents: [[Option<Cell>; COLUMNS]; ROWS],
}

/// What a filled cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Part of a locked piece.
    Piece(PieceKind),
    /// Part of a row that rose from below, or that the game started with.
    Garbage,
}

impl Default for Board {
    fn default() -> Self {
        Self { filled: [0; ROWS], contents: [[None; COLUMNS]; ROWS] }
    }
}

impl Board {
    /// The number of columns.
    pub const WIDTH: i8 = 10;
    /// The number of rows, counting the hidden ones above [`Rules::visible_rows`](crate::Rules::visible_rows).
    pub const HEIGHT: i8 = 40;

    /// What is at a position; `None` if it is empty or outside the board.
    pub fn get(&self, position: Position) -> Option<Cell> {
        let (x, y) = indices(position)?;
        self.contents[y][x]
    }

    /// The filled cells, from the floor up and from left to right.
    pub fn cells(&self) -> impl Iterator<Item = (Position, Cell)> {
        (0..self.stack_height()).zip(&self.contents).flat_map(|(y, row)| {
            (0..Self::WIDTH).zip(row).filter_map(move |(x, cell)| Some((Position { x, y }, (*cell)?)))
        })
    }

    /// The number of rows from the floor to the highest filled cell; 0 for an empty board.
    pub fn stack_height(&self) -> i8 {
        self.filled.iter().rposition(|&row| row != 0).map_or(0, |y| y as i8 + 1)
    }

    /// Whether a position is inside the board and empty.
    pub(crate) fn is_free(&self, position: Position) -> bool {
        indices(position).is_some_and(|(x, y)| self.filled[y] & (1 << x) == 0)
    }

    /// Every shift, turn, fall and spawn asks this, and nothing else, before it moves a piece.
    pub(crate) fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|cell| self.is_free(cell))
    }

    /// How many rows a piece can fall before it is grounded.
    pub(crate) fn drop_distance(&self, piece: Piece) -> i8 {
        (1..Self::HEIGHT).take_while(|&rows| self.fits(piece.moved(0, -rows))).last().unwrap_or(0)
    }

    pub(crate) fn write(&mut self, piece: Piece) {
        for position in piece.cells() {
            self.fill(position, Cell::Piece(piece.kind()));
        }
    }

    /// Sets one cell, unless it is outside the board or would fill its row.
    pub(crate) fn paint(&mut self, position: Position, cell: Option<Cell>) {
        let Some((x, y)) = indices(position) else { return };
        let row = (self.filled[y] & !(1 << x)) | (u16::from(cell.is_some()) << x);
        if row != FULL_ROW {
            self.filled[y] = row;
            self.contents[y][x] = cell;
        }
    }

    /// Empties every row from `rows` up.
    pub(crate) fn trim(&mut self, rows: i8) {
        for y in rows..self.stack_height() {
            self.empty_row(y as usize);
        }
    }

    /// Bit y is set for each of the lowest `tested` rows that is full.
    pub(crate) fn full_rows(&self, tested: i8) -> u64 {
        (0..tested).zip(self.filled).filter(|&(_, row)| row == FULL_ROW).map(|(y, _)| 1 << y).sum()
    }

    /// Removes the rows whose bits are set, and lowers those above them.
    pub(crate) fn remove_rows(&mut self, rows: u64) -> Cleared {
        let mut had_garbage = false;
        // From the top down, so that removing a row leaves the numbers of the others alone.
        for y in (0..ROWS).rev().filter(|y| rows & (1 << y) != 0) {
            had_garbage |= self.contents[y].contains(&Some(Cell::Garbage));
            self.filled.copy_within(y + 1.., y);
            self.contents.copy_within(y + 1.., y);
            self.empty_row(ROWS - 1);
        }
        Cleared { rows, had_garbage }
    }

    /// Lifts the stack on a new bottom row of garbage with one hole.
    pub(crate) fn push_garbage(&mut self, hole: i8) {
        self.push_row(std::array::from_fn(|x| x as i8 != hole));
    }

    /// Lifts the stack on a new bottom row of garbage. Whatever was in the top row is lost.
    pub(crate) fn push_row(&mut self, filled: [bool; COLUMNS]) {
        self.filled.copy_within(..ROWS - 1, 1);
        self.contents.copy_within(..ROWS - 1, 1);
        self.empty_row(0);
        for x in (0..Self::WIDTH).filter(|&x| filled[x as usize]) {
            self.fill(Position { x, y: 0 }, Cell::Garbage);
        }
    }

    pub(crate) fn fill(&mut self, position: Position, cell: Cell) {
        if let Some((x, y)) = indices(position) {
            self.filled[y] |= 1 << x;
            self.contents[y][x] = Some(cell);
        }
    }

    fn empty_row(&mut self, y: usize) {
        self.filled[y] = 0;
        self.contents[y] = [None; COLUMNS];
    }
}

/// The rows that one lock removed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cleared {
    /// Bit y is set for each row, numbered as before the clear.
    pub(crate) rows: u64,
    pub(crate) had_garbage: bool,
}

/// The array indices of a position, if it is inside the board.
fn indices(Position { x, y }: Position) -> Option<(usize, usize)> {
    ((0..Board::WIDTH).contains(&x) && (0..Board::HEIGHT).contains(&y)).then_some((x as usize, y as usize))
}
