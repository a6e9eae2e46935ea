//! Cheese: rows of garbage to dig through, no two neighbours with their hole in the same column.

use crate::random::Random;
use crate::{Board, Goal};

const ROWS_AT_A_TIME: u32 = 9;

/// The cheese of one game. Under a goal that is not about digging, there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cheese {
    random: Random,
    /// The rows that have yet to enter the board; `None` if they never run out.
    reserve: Option<u32>,
    /// Bit y is set for each row of the board that is cheese, since other garbage looks the same.
    rows: u64,
    last_hole: Option<i8>,
    dug: u32,
}

impl Cheese {
    pub(crate) fn new(seed: u64, goal: Goal) -> Self {
        let reserve = match goal {
            Goal::Dig(rows) => Some(rows),
            Goal::DigEndless => None,
            Goal::Endless | Goal::Lines(_) | Goal::Time(_) | Goal::Reach(..) => Some(0),
        };
        Self { random: Random::for_garbage(seed), reserve, rows: 0, last_hole: None, dug: 0 }
    }

    pub(crate) fn dug(&self) -> u32 {
        self.dug
    }

    pub(crate) fn is_on_board(&self) -> bool {
        self.rows != 0
    }

    /// If another row is due, counts it as the board's new bottom row and returns the column of its hole.
    pub(crate) fn take_row(&mut self) -> Option<i8> {
        if self.reserve == Some(0) || self.rows.count_ones() >= ROWS_AT_A_TIME {
            return None;
        }
        self.reserve = self.reserve.map(|rows| rows - 1);
        self.rows = (self.rows << 1) | 1;
        self.last_hole = Some(self.random.other_column(self.last_hole));
        self.last_hole
    }

    /// Takes back the rows on the board, undug.
    pub(crate) fn take_back(&mut self) {
        self.reserve = self.reserve.map(|rows| rows + self.rows.count_ones());
        self.rows = 0;
    }

    /// Follows the stack as some other garbage lifts it by a row.
    pub(crate) fn lift(&mut self) {
        self.rows <<= 1;
    }

    /// Follows the stack as it loses the rows whose bits are set in `cleared`.
    pub(crate) fn clear(&mut self, cleared: u64) {
        self.dug = self.dug.saturating_add((self.rows & cleared).count_ones());
        for y in (0..Board::HEIGHT).rev().filter(|y| cleared & (1 << y) != 0) {
            let below = (1 << y) - 1;
            self.rows = (self.rows & below) | ((self.rows >> 1) & !below);
        }
    }
}
