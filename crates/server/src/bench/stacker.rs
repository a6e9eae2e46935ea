//! Plays from what a page is sent, just well enough to last a game and clear rows.

use downstack_core::Board;
use serde::Deserialize;

const WIDTH: usize = Board::WIDTH as usize;
const FULL_ROW: u16 = (1 << WIDTH) - 1;

/// Bit x of entry y is a filled cell. There is room on top for a piece.
type Rows = [u16; Board::HEIGHT as usize + 4];
type Cells = [(i32, i32); 4];

/// The parts of a `g` message that matter to a player with no screen.
#[derive(Deserialize)]
pub struct Update {
    #[serde(default)]
    full: bool,
    #[serde(rename = "n")]
    pub actions_received: Option<u64>,
    #[serde(rename = "p")]
    piece: Option<(char, i32, i32, i32, i32, i32)>,
    #[serde(rename = "r", default)]
    rows: Vec<(usize, String)>,
}

pub struct Stacker {
    rows: Rows,
    piece: Option<Cells>,
    plan: Option<Aim>,
}

#[derive(Clone, Copy)]
struct Aim {
    /// Clockwise quarter turns still to make.
    turns: usize,
    left_column: i32,
}

impl Default for Stacker {
    fn default() -> Self {
        Self { rows: [0; _], piece: None, plan: None }
    }
}

impl Stacker {
    pub fn see(&mut self, update: &Update) {
        if update.full {
            *self = Self::default();
        }
        for (y, text) in &update.rows {
            if let Some(row) = self.rows.get_mut(*y) {
                *row = text.bytes().rev().fold(0, |bits, cell| bits << 1 | u16::from(cell != b'.'));
            }
            self.plan = None;
        }
        if let Some((_, a, b, c, d, _)) = update.piece {
            self.piece = Some([a, b, c, d].map(|cell| (cell % 10, cell / 10)));
        }
    }

    pub fn next_action(&mut self) -> &'static str {
        let Some(piece) = self.piece else { return "d" };
        let plan = self.plan.get_or_insert_with(|| best_plan(&self.rows, piece));
        match (std::mem::take(&mut plan.turns), plan.left_column - corner(piece).0) {
            (1, _) => "x",
            (2, _) => "a",
            (3, _) => "z",
            (_, ..0) => "l",
            (_, 1..) => "r",
            (_, 0) => "h",
        }
    }
}

fn best_plan(rows: &Rows, piece: Cells) -> Aim {
    let shapes = std::iter::successors(Some(piece), |cells| Some(cells.map(|(x, y)| (y, -x))));
    let plans = shapes.take(4).enumerate().flat_map(|(turns, shape)| {
        (0..WIDTH as i32).filter_map(move |left_column| {
            Some((Aim { turns, left_column }, untidiness(&dropped(rows, shape, left_column)?)))
        })
    });
    plans.min_by_key(|&(_, cost)| cost).map_or(Aim { turns: 0, left_column: 0 }, |(plan, _)| plan)
}

/// The rows with the shape dropped in from above, or `None` if it would stick out.
fn dropped(rows: &Rows, shape: Cells, left_column: i32) -> Option<Rows> {
    let (left, bottom) = corner(shape);
    let cells = shape.map(|(x, y)| ((x - left + left_column) as usize, (y - bottom) as usize));
    if cells.iter().any(|&(x, _)| x >= WIDTH) {
        return None;
    }
    let floor = cells.iter().map(|&(x, y)| height(rows, x).saturating_sub(y)).max()?;
    let mut rows = *rows;
    for (x, y) in cells {
        *rows.get_mut(floor + y)? |= 1 << x;
    }
    Some(rows)
}

fn untidiness(rows: &Rows) -> usize {
    let remaining: Vec<u16> = rows.iter().copied().filter(|&row| row != FULL_ROW && row != 0).collect();
    let heights: [usize; WIDTH] = std::array::from_fn(|x| height(&remaining, x));
    let volume: usize = heights.iter().sum();
    let holes = volume - remaining.iter().map(|row| row.count_ones() as usize).sum::<usize>();
    let bumps: usize = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
    volume + 6 * holes + bumps
}

fn height(rows: &[u16], x: usize) -> usize {
    rows.iter().rposition(|row| row & (1 << x) != 0).map_or(0, |y| y + 1)
}

/// The leftmost column and the lowest row.
fn corner(cells: Cells) -> (i32, i32) {
    cells.into_iter().fold((i32::MAX, i32::MAX), |(left, bottom), (x, y)| (left.min(x), bottom.min(y)))
}
