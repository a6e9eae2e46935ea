//! The field as the format keeps it: a number for each cell, and one row of garbage waiting under the floor.

use super::digits::{self, Fault};
use crate::{Board, Cell, PieceKind, Position};

/// Rows above the floor in version 115.
pub(super) const HEIGHT: usize = 23;
/// Rows above the floor in version 110, which differs in nothing else.
pub(super) const OLD_HEIGHT: usize = 21;
pub(super) const WIDTH: usize = Board::WIDTH as usize;

/// What each number stands for.
pub(super) const CELLS: [Option<Cell>; 9] = {
    use PieceKind::{I, J, L, O, S, T, Z};
    const fn piece(kind: PieceKind) -> Option<Cell> {
        Some(Cell::Piece(kind))
    }
    [None, piece(I), piece(L), piece(O), piece(Z), piece(T), piece(J), piece(S), Some(Cell::Garbage)]
};
/// Added to the difference between two cells, so that it is never negative.
const SAME: usize = CELLS.len() - 1;

#[derive(PartialEq)]
pub(super) struct Field {
    /// From the top down, ending in the garbage row.
    rows: Vec<[u8; WIDTH]>,
}

impl Field {
    pub(super) fn empty(height: usize) -> Self {
        Self { rows: vec![[0; WIDTH]; height + 1] }
    }

    /// The board must be at most [`HEIGHT`] rows high.
    pub(super) fn of(board: &Board) -> Self {
        let mut field = Self::empty(HEIGHT);
        for (Position { x, y }, cell) in board.cells() {
            field.rows[HEIGHT - 1 - y as usize][x as usize] = number_of(cell);
        }
        field
    }

    pub(super) fn board(&self) -> Board {
        let mut board = Board::default();
        for (y, row) in (0..).zip(self.rows[..self.height()].iter().rev()) {
            for (x, &number) in (0..).zip(row) {
                if let Some(cell) = CELLS[usize::from(number)] {
                    board.fill(Position { x, y }, cell);
                }
            }
        }
        board
    }

    /// The number of cells, with the garbage row.
    pub(super) fn area(&self) -> usize {
        self.rows.len() * WIDTH
    }

    pub(super) fn height(&self) -> usize {
        self.rows.len() - 1
    }

    /// Applies runs of equal differences. Returns whether they were the one run that changes nothing.
    pub(super) fn read_changes(&mut self, digits: &mut &[u8]) -> Result<bool, Fault> {
        let area = self.area();
        let mut cells = self.rows.as_flattened_mut();
        while !cells.is_empty() {
            let run = digits::take(digits, 2)?;
            let (change, length) = (run / area, run % area + 1);
            if (change, length) == (SAME, area) && cells.len() == area {
                return Ok(true);
            }
            // Some published fumens have a last run that is too long, which other readers let pass.
            for cell in cells.split_off_mut(..length.min(cells.len())).unwrap_or_default() {
                let number = (usize::from(*cell) + change).checked_sub(SAME);
                *cell = number.filter(|&number| number < CELLS.len()).ok_or(Fault::Damaged)? as u8;
            }
        }
        Ok(false)
    }

    pub(super) fn write_changes(&self, digits: &mut Vec<u8>, before: &Self) {
        let cells = self.rows.as_flattened().iter().zip(before.rows.as_flattened());
        let changes: Vec<_> = cells.map(|(&new, &old)| SAME + usize::from(new) - usize::from(old)).collect();
        for run in changes.chunk_by(PartialEq::eq) {
            digits::put(digits, run[0] * self.area() + run.len() - 1, 2);
        }
    }

    /// Fills cells given as (column, row from the top). Other readers keep the field as one list, so a cell past a
    /// wall lands at the other wall, and one above the top or under the floor is lost.
    pub(super) fn place(&mut self, kind: PieceKind, cells: [(isize, isize); 4]) {
        for (column, row) in cells {
            let row = row - column.div_euclid(WIDTH as isize);
            if (0..self.height() as isize).contains(&row) {
                let column = column.rem_euclid(WIDTH as isize);
                self.rows[row as usize][column as usize] = number_of(Cell::Piece(kind));
            }
        }
    }

    pub(super) fn clear_full_rows(&mut self) {
        for row in 0..self.height() {
            if !self.rows[row].contains(&0) {
                self.rows[..=row].rotate_right(1);
                self.rows[0] = [0; WIDTH];
            }
        }
    }

    /// Lifts the stack on the garbage row. The top row is lost.
    pub(super) fn rise(&mut self) {
        self.rows[0] = [0; WIDTH];
        self.rows.rotate_left(1);
    }

    pub(super) fn mirror(&mut self) {
        let height = self.height();
        self.rows[..height].iter_mut().for_each(|row| row.reverse());
    }
}

pub(super) fn number_of(cell: Cell) -> u8 {
    CELLS.iter().take_while(|&&other| other != Some(cell)).count() as u8
}
