//! The bottom six rows in one word: bit `6x + y` is the cell at x, y. A set of rows has bit y for row y.

use downstack_core::{BitBoard, Board, Position};

use super::MOST_CLEAR_ROWS as ROWS;

const COLUMNS: usize = Board::WIDTH as usize;
pub(super) const CELLS: usize = COLUMNS * ROWS as usize;
const COLUMN: u64 = (1 << ROWS) - 1;
const FLOOR: u64 = ((1 << CELLS) - 1) / COLUMN;

/// Nothing, if it is above the six rows.
pub(super) fn at(Position { x, y }: Position) -> u64 {
    u64::from((y as u32) < ROWS) << (x as u32 * ROWS + y as u32 % ROWS)
}

/// Every cell of these rows.
pub(super) fn in_rows(rows: u64) -> u64 {
    rows * FLOOR
}

/// The rows that have any of these cells.
pub(super) fn rows_of(cells: u64) -> u64 {
    let half = cells | cells >> (5 * ROWS);
    (0..5).fold(0, |rows, x| rows | half >> (x * ROWS)) & COLUMN
}

/// The cells that are anywhere above one of these.
pub(super) fn above(cells: u64) -> u64 {
    (1..ROWS).fold(0, |sky, rise| sky | (cells & in_rows(COLUMN >> rise)) << rise)
}

/// Where these cells are once all rows but `kept` have cleared.
pub(super) fn fallen(mut cells: u64, kept: u64) -> u64 {
    for row in (0..kept.checked_ilog2().unwrap_or(0)).rev().filter(|row| kept >> row & 1 == 0) {
        let below = in_rows((1 << row) - 1);
        cells = cells & below | (cells & !below) >> 1;
    }
    cells
}

pub(super) fn to_board(cells: u64) -> BitBoard {
    BitBoard::from_columns(std::array::from_fn(|x| cells >> (x as u32 * ROWS) & COLUMN))
}

/// The empty cells of the bottom `rows` rows, or `None` if the stack is taller than that.
pub(super) fn gaps(board: &BitBoard, rows: u32) -> Option<u64> {
    let (columns, all) = (board.columns(), (1 << rows) - 1);
    let gaps = columns.iter().rev().fold(0, |gaps, column| gaps << ROWS | !column & all);
    columns.iter().all(|&column| column <= all).then_some(gaps)
}

/// Whether each part that no piece can reach out of, whatever rows clear, has room for a whole number of pieces.
pub(super) fn divides_into_pieces(gaps: u64) -> bool {
    let bridges = gaps & gaps >> ROWS;
    (0..CELLS as u32).step_by(ROWS as usize).all(|start| {
        bridges >> start & COLUMN != 0 || (gaps & ((1 << (start + ROWS)) - 1)).count_ones().is_multiple_of(4)
    })
}
