//! A beam search through hold and the previews.
//!
//! Each ply places one piece in every way from each kept position, and keeps only the best [`Effort::width`] of the
//! results. The move to play is the one that leads to the best position of the last ply.

mod appraise;
mod node;
mod plan;

use downstack_core::Placer;
use fearless_simd::Level;

use crate::beam::Beam;
use crate::{Move, Situation, Weights};
pub(crate) use appraise::{Appraiser, Line};
use node::{Node, Outlook};
use plan::Trail;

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
    /// A position's place in its ply must also fit in 16 bits.
    const WIDEST: usize = 65_000;
}

/// The search, with buffers that it reuses.
pub struct Search {
    weights: Weights,
    parents: Vec<Node>,
    children: Beam<Node>,
    trail: Trail,
    /// The best line that [`run`](Self::run) last found.
    plan: Vec<Move>,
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
        Self {
            weights,
            parents: Vec::new(),
            children: Beam::default(),
            trail: Trail::default(),
            plan: Vec::new(),
        }
    }

    /// Searches again and again, each time wider, until `should_stop` says so or the widest search is done.
    /// Returns the moves, best first. There is at least a [`GLANCE`](Effort::GLANCE), however soon it is stopped.
    ///
    /// What is left of the last run's best line is followed to its end, however it looks on the way. So a plan that
    /// took a wide search to find is given up only for a better one.
    pub fn run(&mut self, situation: &Situation, mut should_stop: impl FnMut() -> bool) -> Vec<Move> {
        let (mut effort, mut plan) = (Effort::GLANCE, std::mem::take(&mut self.plan));
        let mut moves = self.follow(situation, effort, &mut plan, || false).unwrap_or_default();
        while effort.width < Effort::WIDEST && !should_stop() {
            effort.width = (effort.width * 3).min(Effort::WIDEST);
            let Some(better) = self.follow(situation, effort, &mut plan, &mut should_stop) else { break };
            moves = better;
        }
        self.plan = plan;
        moves
    }

    /// The line that [`run`](Self::run) last found best, beginning with the move to play.
    pub fn plan(&self) -> &[Move] {
        &self.plan
    }

    /// Makes the next [`run`](Self::run) start from nothing.
    pub fn forget(&mut self) {
        self.plan.clear();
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
        should_stop: impl FnMut() -> bool,
    ) -> Option<Vec<Move>> {
        self.follow(situation, effort, &mut Vec::new(), should_stop)
    }

    /// One search that also keeps the positions of `plan`. Unless it is stopped, its best line replaces that.
    fn follow(
        &mut self,
        situation: &Situation,
        effort: Effort,
        plan: &mut Vec<Move>,
        mut should_stop: impl FnMut() -> bool,
    ) -> Option<Vec<Move>> {
        let outlook = Outlook {
            situation,
            placer: Placer::new(&situation.rules),
            instructions: Level::new(),
            weights: &self.weights,
        };
        let root = Node::root(situation);
        let mut planned = plan::positions(root, plan, &outlook).into_iter();

        let mut firsts = Vec::new();
        let mut best: Option<(usize, Node)> = None;
        let mut note = |plies, child: &Node| {
            if best.as_ref().is_none_or(|(deepest, best)| plies > *deepest || child.score > best.score) {
                best = Some((plies, *child));
            }
        };
        self.trail.clear();
        self.children.reset(effort.width.clamp(1, Effort::WIDEST));
        root.expand(&outlook, |choice, mut child| {
            child.origin = firsts.len() as u16;
            note(1, &child);
            self.children.offer(child);
            firsts.push(First { choice, plies: 1, score: child.score });
        });

        for plies in 2..=effort.depth.min(situation.queue.len()) {
            self.children.move_best_to(&mut self.parents);
            self.trail.add_ply(&mut self.parents, planned.next());
            for (place, parent) in self.parents.iter().enumerate() {
                if place % NODES_PER_CHECK == 0 && should_stop() {
                    return None;
                }
                if parent.is_alive() {
                    let first = &mut firsts[self.trail.first_move(place)];
                    parent.expand(&outlook, |_, mut child| {
                        child.origin = place as u16;
                        first.reach(plies, child.score);
                        note(plies, &child);
                        self.children.offer(child);
                    });
                }
            }
        }

        *plan = best.map_or_else(Vec::new, |(plies, end)| self.trail.line(root, plies, &end, &outlook));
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
