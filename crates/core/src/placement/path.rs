//! The keys that lead to a placement: Dijkstra's search over the game's own moves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bit_board::COLUMNS;
use super::shape::corner_of;
use super::{Placement, Placer};
use crate::piece::Turn;
use crate::{Board, Piece, Spin, Step};

/// Among equal paths, the one whose steps come first here wins.
const STEPS: [Step; 9] = [
    Step::Clockwise,
    Step::Anticlockwise,
    Step::HalfTurn,
    Step::Left,
    Step::Right,
    Step::FarLeft,
    Step::FarRight,
    Step::FarDown,
    Step::Down,
];

/// What a path costs. Each field outweighs all those after it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// Stopping in mid-air is the hardest thing to ask of a player.
    downs: u16,
    far_downs: u16,
    steps: u16,
    steps_after_descent: u16,
}

impl Cost {
    fn and(self, step: Step) -> Self {
        Self {
            downs: self.downs + u16::from(step == Step::Down),
            far_downs: self.far_downs + u16::from(step == Step::FarDown),
            steps: self.steps + 1,
            steps_after_descent: self.steps_after_descent + u16::from(self.downs + self.far_downs > 0),
        }
    }
}

/// The end of a path.
#[derive(Clone, Copy)]
struct Node {
    piece: Piece,
    /// What it would be if it locked right here.
    spin: Spin,
    /// The node before, and the step from there.
    origin: Option<(usize, Step)>,
}

pub(super) fn cheapest(placer: &Placer, board: &Board, from: Piece, to: Placement) -> Option<Vec<Step>> {
    if from.kind != to.kind() || !board.fits(from) {
        return None;
    }
    let mut nodes = vec![Node { piece: from, spin: Spin::None, origin: None }];
    let mut open = BinaryHeap::from([Reverse((Cost::default(), 0))]);
    let mut best = Costs::new();
    best.improve(nodes[0], Cost::default());
    while let Some(Reverse((cost, index))) = open.pop() {
        let node = nodes[index];
        if drops_into(board, node, to) {
            return Some(steps_to(&nodes, index));
        }
        for step in STEPS {
            let Some((piece, spin)) = after(placer, board, node.piece, step) else { continue };
            let next = Node { piece, spin, origin: Some((index, step)) };
            if best.improve(next, cost.and(step)) {
                open.push(Reverse((cost.and(step), nodes.len())));
                nodes.push(next);
            }
        }
    }
    None
}

/// Where a step leaves a piece and with what spin, if it moves it at all.
fn after(placer: &Placer, board: &Board, piece: Piece, step: Step) -> Option<(Piece, Spin)> {
    let slide = |dx, dy, limit| {
        let places = (1..=limit).map(|cells| piece.moved(dx * cells, dy * cells));
        Some((places.take_while(|&place| board.fits(place)).last()?, Spin::None))
    };
    let turn = |turn| {
        let turned = placer.rotation().turn(board, piece, turn, true)?;
        Some((turned.piece, placer.spins.map_or(Spin::None, |rule| rule.classify(board, turned))))
    };
    match step {
        Step::Left => slide(-1, 0, 1),
        Step::Right => slide(1, 0, 1),
        Step::Down => slide(0, -1, 1),
        Step::FarLeft => slide(-1, 0, Board::WIDTH),
        Step::FarRight => slide(1, 0, Board::WIDTH),
        Step::FarDown => slide(0, -1, Board::HEIGHT),
        Step::Clockwise => turn(Turn::Clockwise),
        Step::Anticlockwise => turn(Turn::Anticlockwise),
        Step::HalfTurn if placer.half_turns => turn(Turn::Half),
        _ => None,
    }
}

/// Whether a hard drop from a node makes the placement.
fn drops_into(board: &Board, node: Node, placement: Placement) -> bool {
    let rows = corner_of(node.piece.cells()).y - placement.corner.y;
    let target = placement.cells();
    // A drop of no rows is no movement, and so does not spoil a spin.
    let spin = if rows == 0 { node.spin } else { Spin::None };
    spin == placement.spin
        && node.piece.moved(0, -rows).cells().iter().all(|cell| target.contains(cell))
        && board.drop_distance(node.piece) == rows
}

fn steps_to(nodes: &[Node], end: usize) -> Vec<Step> {
    let origins = std::iter::successors(nodes[end].origin, |&(before, _)| nodes[before].origin);
    let mut steps: Vec<_> = origins.map(|(_, step)| step).collect();
    steps.reverse();
    steps.push(Step::HardDrop);
    steps
}

/// The least cost found so far for each row, column, orientation and spin.
struct Costs(Vec<[[[Option<Cost>; 3]; 4]; COLUMNS]>);

impl Costs {
    fn new() -> Self {
        Self(vec![Default::default(); Board::HEIGHT as usize])
    }

    /// Notes a cost if it is the least so far, and returns whether it was.
    fn improve(&mut self, Node { piece, spin, .. }: Node, cost: Cost) -> bool {
        let corner = corner_of(piece.cells());
        let least =
            &mut self.0[corner.y as usize][corner.x as usize][piece.orientation as usize][spin as usize];
        let is_less = least.is_none_or(|least| cost < least);
        if is_less {
            *least = Some(cost);
        }
        is_less
    }
}
