//! The ways to make each build, whatever the queue. They are found as they are asked for.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use downstack_core::{Kicks, ModernRules, Piece, PieceKind, Placement, Placer, Spin};

use super::Build;
use super::cells::Cells;

/// A build that takes more partial builds than this to finish once is taken to be impossible.
const MOST_TRIED: usize = 20_000;

/// A build in part.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub build: usize,
    /// In the rows of the diagram, so with those that have cleared.
    pub filled: Cells,
    pub owes_spin: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub placement: Placement,
    pub to: usize,
}

/// Nodes are known by number, and each build's empty one has the number of the build.
#[derive(Clone)]
pub(super) struct Graph {
    pub builds: Arc<[Build]>,
    placer: Placer,
    nodes: Vec<Node>,
    numbers: HashMap<Node, usize>,
    moves: Vec<[Option<Arc<[Move]>>; 7]>,
}

impl Graph {
    pub fn new(builds: Arc<[Build]>, rules: &ModernRules) -> Self {
        let (nodes, numbers, moves) = Default::default();
        let mut graph = Self { builds: builds.clone(), placer: Placer::new(rules), nodes, numbers, moves };
        for (index, build) in builds.iter().enumerate() {
            graph.add(Node { build: index, filled: build.diagram.start, owes_spin: build.spin.is_some() });
        }
        graph
    }

    /// Under plain SRS with no half turn, which is what published figures assume.
    pub fn plain(builds: Arc<[Build]>) -> Self {
        let mut rules = ModernRules::default();
        (rules.kicks, rules.half_turns) = (Kicks::Srs, false);
        Self::new(builds, &rules)
    }

    /// The empty node of each build of the first step.
    pub fn first_nodes(&self) -> Vec<usize> {
        (0..self.builds.len()).filter(|&build| self.builds[build].step == 0).collect()
    }

    pub fn node(&self, number: usize) -> Node {
        self.nodes[number]
    }

    pub fn number_of(&self, node: Node) -> Option<usize> {
        self.numbers.get(&node).copied()
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn build_of(&self, number: usize) -> &Build {
        &self.builds[self.nodes[number].build]
    }

    pub fn is_finished(&self, number: usize) -> bool {
        let node = &self.nodes[number];
        !node.owes_spin && node.filled == self.builds[node.build].whole
    }

    /// `node` once `piece` has locked, if that is within its diagram.
    pub fn after(&self, node: Node, piece: Piece, spin: Spin) -> Option<Node> {
        self.after_clearing(node, node.filled.full_rows(), piece, spin)
    }

    pub fn moves(&mut self, from: usize, kind: PieceKind) -> Arc<[Move]> {
        if let Some(moves) = &self.moves[from][kind as usize] {
            return moves.clone();
        }
        let (node, placer, mut moves) = (self.nodes[from], self.placer, Vec::new());
        if !(self.builds[node.build].diagram.room_for(kind) - node.filled).is_empty() {
            let (cleared, whole) = (node.filled.full_rows(), self.builds[node.build].whole);
            placer.for_each(&node.filled.without_rows(cleared).to_board(), kind, |placement| {
                let to = self.after_clearing(node, cleared, placement.piece(), placement.spin());
                if let Some(to) = to.filter(|to| (whole - to.filled).may_divide_into_pieces()) {
                    moves.push(Move { placement, to: self.add(to) });
                }
            });
        }
        self.moves[from][kind as usize].insert(moves.into()).clone()
    }

    /// Those that [`moves`](Self::moves) has found.
    pub fn known_moves(&self, from: usize, kind: PieceKind) -> &[Move] {
        self.moves[from][kind as usize].as_deref().unwrap_or_default()
    }

    fn after_clearing(&self, node: Node, cleared: u64, piece: Piece, spin: Spin) -> Option<Node> {
        let (build, cells) = (&self.builds[node.build], Cells::before_clearing(piece.cells(), cleared)?);
        if !build.diagram.room_for(piece.kind()).covers(cells) {
            return None;
        }
        let filled = node.filled | cells;
        let pays = piece.kind() == PieceKind::T
            && spin == Spin::Full
            && build.spin.is_some_and(|spin| spin.lines() == (filled.full_rows() & !cleared).count_ones());
        Some(Node { filled, owes_spin: node.owes_spin && !pays, ..node })
    }

    fn add(&mut self, node: Node) -> usize {
        *self.numbers.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.moves.push(Default::default());
            self.nodes.len() - 1
        })
    }
}

impl Build {
    /// Whether its pieces can be placed in some order, with its spin.
    pub(super) fn is_possible(&self) -> bool {
        let mut graph = Graph::plain([self.clone()].into());
        let (mut waiting, mut seen) = (vec![0], HashSet::new());
        while let Some(node) = waiting.pop().filter(|_| seen.len() < MOST_TRIED) {
            if graph.is_finished(node) {
                return true;
            }
            let mut moves: Vec<Move> = Vec::new();
            for kind in PieceKind::ALL {
                moves.extend(graph.moves(node, kind).iter().filter(|way| seen.insert(way.to)));
            }
            // The spin first and then the lowest, which is least likely to be in the way of the rest.
            let height = |way: &Move| way.placement.cells().iter().map(|cell| i32::from(cell.y)).sum::<i32>();
            moves.sort_by_key(|way| (graph.node(way.to).owes_spin, height(way)));
            waiting.extend(moves.iter().rev().map(|way| way.to));
        }
        false
    }
}
