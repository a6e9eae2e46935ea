//! A beam search through hold and the previews.
//!
//! Each ply places one piece in every way from each kept position, and keeps only the best [`Effort::width`] of the
//! results. The move to play is the one that leads to the best position of the last ply.

mod beam;
mod node;

use downstack_core::Placer;
use fearless_simd::Level;

use crate::{Move, Situation, Weights};
use beam::Beam;
use node::{Node, Outlook};

/// `should_stop` is asked after this many positions have been expanded, which is some 100 µs of work.
const NODES_PER_CHECK: usize = 16;

/// How hard a search looks. Its time grows with the product of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The most pieces that it places. It never goes beyond those that it can see.
    pub depth: usize,
    /// How many positions it keeps after each piece.
    pub width: usize,
}

impl Effort {
    /// Enough for a sound move, in about a millisecond.
    pub const GLANCE: Self = Self { depth: 7, width: 12 };
    /// The widest search keeps three positions of about 120 bytes for each unit of this: under 30 MB.
    const WIDEST: usize = 70_000;
}

/// The search, with buffers that it reuses.
pub struct Search {
    weights: Weights,
    parents: Vec<Node>,
    children: Beam,
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}

impl Search {
    /// A search with the tuned weights.
    pub fn new() -> Self {
        Self::with_weights(Weights::tuned())
    }

    /// A search with other weights, to try them.
    pub fn with_weights(weights: Weights) -> Self {
        Self { weights, parents: Vec::new(), children: Beam::default() }
    }

    /// Searches again and again, each time wider, until `should_stop` says so or the widest search is done.
    /// Returns the moves, best first. There is at least a [`GLANCE`](Effort::GLANCE), however soon it is stopped.
    pub fn run(&mut self, situation: &Situation, mut should_stop: impl FnMut() -> bool) -> Vec<Move> {
        let mut effort = Effort::GLANCE;
        let mut moves = self.rank(situation, effort);
        while effort.width < Effort::WIDEST && !should_stop() {
            effort.width = (effort.width * 3).min(Effort::WIDEST);
            let Some(better) = self.attempt(situation, effort, &mut should_stop) else { break };
            moves = better;
        }
        moves
    }

    /// One search. Returns the moves, best first.
    pub fn rank(&mut self, situation: &Situation, effort: Effort) -> Vec<Move> {
        self.attempt(situation, effort, || false).unwrap_or_default()
    }

    /// One search, or `None` if it was stopped.
    pub(crate) fn attempt(
        &mut self,
        situation: &Situation,
        effort: Effort,
        mut should_stop: impl FnMut() -> bool,
    ) -> Option<Vec<Move>> {
        let outlook = Outlook {
            situation,
            placer: Placer::new(&situation.rules),
            instructions: Level::new(),
            weights: &self.weights,
        };
        let width = effort.width.clamp(1, Effort::WIDEST);

        let mut firsts = Vec::new();
        self.children.reset(width);
        Node::root(situation).expand(&outlook, |choice, mut child| {
            child.first = firsts.len() as u16;
            self.children.offer(child);
            firsts.push(First { choice, plies: 1, score: child.score });
        });

        for plies in 2..=effort.depth.min(situation.queue.len()) {
            self.children.move_best_to(&mut self.parents);
            for parents in self.parents.chunks(NODES_PER_CHECK) {
                if should_stop() {
                    return None;
                }
                for parent in parents.iter().filter(|parent| parent.is_alive()) {
                    let first = &mut firsts[usize::from(parent.first)];
                    parent.expand(&outlook, |_, child| {
                        first.reach(plies, child.score);
                        self.children.offer(child);
                    });
                }
            }
        }

        firsts.sort_by(|a, b| b.plies.cmp(&a.plies).then(b.score.total_cmp(&a.score)));
        Some(firsts.into_iter().map(|first| first.choice).collect())
    }
}

/// A move that can be played now, and the best that has come of it in the deepest ply that it lasted to.
struct First {
    choice: Move,
    plies: usize,
    score: f32,
}

impl First {
    fn reach(&mut self, plies: usize, score: f32) {
        if plies > self.plies || score > self.score {
            self.plies = plies;
            self.score = score;
        }
    }
}
