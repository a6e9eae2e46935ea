//! Boards as rows of letters.

use std::fmt;

use super::{Board, COLUMNS, Cell, FULL_ROW, ROWS};
use crate::{PieceKind, Position};

impl Board {
    /// Reads a board from rows of ten characters, top row first and ending at the floor.
    ///
    /// `.` is an empty cell, a piece's letter is one of its cells, and `X` is garbage.
    ///
    /// ```
    /// use downstack_core::{Board, Cell, Position};
    ///
    /// let board = Board::from_rows(&["OO........", "OOXXXXXXX."])?;
    /// assert_eq!(board.get(Position { x: 2, y: 0 }), Some(Cell::Garbage));
    /// # Ok::<(), downstack_core::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are too many rows, or one is full, has the wrong length or holds another character.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        let board = Self::from_any_rows(rows)?;
        match board.filled[..rows.len()].iter().rev().position(|&row| row == FULL_ROW) {
            Some(index) => Err(BoardError::FullRow { row: index + 1 }),
            None => Ok(board),
        }
    }

    /// Allows full rows, which a diagram may show.
    pub(crate) fn from_any_rows(rows: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        if rows.len() > ROWS {
            return Err(BoardError::TooManyRows { rows: rows.len() });
        }
        let mut board = Self::default();
        for ((row, text), y) in (1..).zip(rows).zip((0..rows.len() as i8).rev()) {
            let width = text.as_ref().chars().count();
            if width != COLUMNS {
                return Err(BoardError::WrongWidth { row, width });
            }
            for (x, letter) in (0..).zip(text.as_ref().chars()).filter(|&(_, letter)| letter != '.') {
                let cell = read_cell(letter).ok_or(BoardError::UnknownCell { row, letter })?;
                board.fill(Position { x, y }, cell);
            }
        }
        Ok(board)
    }

    /// The board as [`from_rows`](Self::from_rows) reads it, without the empty rows above the stack.
    pub fn to_rows(&self) -> Vec<String> {
        let stack = &self.contents[..self.stack_height() as usize];
        stack.iter().rev().map(|row| row.iter().map(|&cell| write_cell(cell)).collect()).collect()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_rows().fmt(formatter)
    }
}

/// Why some text is not a board. Rows are numbered as written, from 1 at the top.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are more rows than [`Board::HEIGHT`].
    #[error("there are {rows} rows; use at most {ROWS}")]
    TooManyRows {
        /// How many there are.
        rows: usize,
    },
    /// A row is not [`Board::WIDTH`] characters long.
    #[error("row {row} from the top has length {width}; use exactly {COLUMNS} characters")]
    WrongWidth {
        /// The row.
        row: usize,
        /// How many characters it has.
        width: usize,
    },
    /// A character stands for no kind of cell.
    #[error("row {row} from the top has {letter:?}; use `.` for empty, `X` for garbage or one of IJLOSTZ")]
    UnknownCell {
        /// The row.
        row: usize,
        /// The character.
        letter: char,
    },
    /// A row is full, so it would already have been cleared.
    #[error("row {row} from the top is full; leave at least one `.` in it")]
    FullRow {
        /// The row.
        row: usize,
    },
}

fn read_cell(letter: char) -> Option<Cell> {
    match letter {
        'X' => Some(Cell::Garbage),
        _ => PieceKind::from_letter(letter).map(Cell::Piece),
    }
}

fn write_cell(cell: Option<Cell>) -> char {
    match cell {
        None => '.',
        Some(Cell::Garbage) => 'X',
        Some(Cell::Piece(kind)) => kind.letter(),
    }
}
