//! Finesse: placing a piece with as few presses as possible.

use arrayvec::ArrayVec;

use super::{Rotation, shapes};
use crate::piece::{Direction, Turn};
use crate::{Board, Piece, Position};

/// How many presses a placement took, against how many it needs.
///
/// Shifts and turns count, and a direction held to the wall counts once. Drops and hold are free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Finesse {
    /// The presses made for this piece.
    pub inputs: u8,
    /// The fewest that reach the same columns and outline on an empty board.
    pub minimum: u8,
}

impl Finesse {
    /// The presses that were wasted.
    pub fn faults(self) -> u8 {
        self.inputs.saturating_sub(self.minimum)
    }
}

/// The presses that have gone into the active piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct InputCount {
    inputs: u8,
    /// For each direction, whether the press that charges it is among `inputs`.
    counted: [bool; 2],
}

impl InputCount {
    pub(super) fn add(&mut self, inputs: u8) {
        self.inputs = self.inputs.saturating_add(inputs);
    }

    pub(super) fn press(&mut self, direction: Direction) {
        self.counted[direction as usize] = true;
        self.add(1);
    }

    /// A direction that was charged before the spawn is an input of this piece only if it moves it.
    pub(super) fn auto_shift(&mut self, direction: Direction) {
        if !self.counted[direction as usize] {
            self.press(direction);
        }
    }

    /// Judges a piece that is about to lock on `board`, if a straight drop could have put it there.
    pub(super) fn judge(
        self,
        board: &Board,
        piece: Piece,
        rotation: Rotation,
        has_half_turn: bool,
    ) -> Option<Finesse> {
        let top = board.stack_height();
        let is_uncovered = |cell: Position| (cell.y..top).all(|y| board.is_free(Position { y, ..cell }));
        if !piece.cells().into_iter().all(is_uncovered) {
            return None;
        }
        let minimum = match rotation {
            Rotation::Standard(_) => fewest_inputs(piece, has_half_turn),
            Rotation::Table(_) => search_fewest_inputs(piece, rotation, has_half_turn)?,
        };
        Some(Finesse { inputs: self.inputs, minimum })
    }
}

/// On an empty board a kick of SRS never saves a press. The best way is thus one turn, and taps that start from the
/// spawn or from a wall, which the piece may touch either before or after it turns.
fn fewest_inputs(target: Piece, has_half_turn: bool) -> u8 {
    let spawned = shapes::at_spawn(target.kind);
    let ways_to_turn = [
        (spawned, 0),
        (shapes::turned(spawned, Turn::Clockwise), 1),
        (shapes::turned(spawned, Turn::Anticlockwise), 1),
        (shapes::turned(spawned, Turn::Half), if has_half_turn { 1 } else { 2 }),
    ];
    let (target, unturned) = (Outline::of(target), Outline::of(spawned));
    ways_to_turn
        .into_iter()
        .map(|(piece, turns)| (Outline::of(piece), turns))
        .filter(|(turned, _)| turned.cells == target.cells)
        .map(|(turned, turns)| {
            let columns = target.left - turned.left;
            let walls = unturned.shifts_to_walls().into_iter().chain(turned.shifts_to_walls());
            turns + walls.map(|wall| 1 + columns.abs_diff(wall)).fold(columns.unsigned_abs(), u8::min)
        })
        .fold(u8::MAX, u8::min)
}

/// The same for any kicks, by a breadth-first search. `None` if only the stack could have brought the piece there.
fn search_fewest_inputs(target: Piece, rotation: Rotation, has_half_turn: bool) -> Option<u8> {
    let (board, spawned, target) = (Board::default(), shapes::at_spawn(target.kind), Outline::of(target));
    let mut found = ArrayVec::<(Piece, u8), { 4 * Board::WIDTH as usize }>::from_iter([(spawned, 0)]);
    let mut next = 0;
    while let Some(&(piece, inputs)) = found.get(next) {
        let outline = Outline::of(piece);
        if (outline.cells, outline.left) == (target.cells, target.left) {
            return Some(inputs);
        }
        let shifts =
            [-1, 1].into_iter().chain(outline.shifts_to_walls()).map(|columns| piece.moved(columns, 0));
        let turns = Turn::ALL.into_iter().filter(|&turn| has_half_turn || turn != Turn::Half);
        let turns = turns.filter_map(|turn| Some(rotation.turn(&board, piece, turn, true)?.piece));
        for moved in shifts.filter(|&shifted| board.fits(shifted)).chain(turns) {
            // In the open, height makes no difference.
            let moved = moved.moved(0, spawned.pivot.y - moved.pivot.y);
            if found.iter().all(|&(known, _)| known != moved) {
                found.push((moved, inputs + 1));
            }
        }
        next += 1;
    }
    None
}

/// A piece as it looks, whichever way it points: S, Z and I look the same after a half turn.
#[derive(Clone, Copy)]
struct Outline {
    /// A bit for each cell of a 4×4 box that starts at the piece's lower left.
    cells: u16,
    left: i8,
    right: i8,
}

impl Outline {
    fn of(piece: Piece) -> Self {
        let cells = piece.cells();
        let left = cells.iter().map(|cell| cell.x).fold(i8::MAX, i8::min);
        let right = cells.iter().map(|cell| cell.x).fold(i8::MIN, i8::max);
        let bottom = cells.iter().map(|cell| cell.y).fold(i8::MAX, i8::min);
        Self {
            cells: cells.iter().map(|cell| 1 << (4 * (cell.y - bottom) + cell.x - left)).sum(),
            left,
            right,
        }
    }

    fn shifts_to_walls(self) -> [i8; 2] {
        [-self.left, Board::WIDTH - 1 - self.right]
    }
}
