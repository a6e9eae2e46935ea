//! Digging through cheese in the fewest pieces.
//!
//! This is a beam search like the one for matches, in which a position costs the pieces placed so far plus those
//! that an [`Estimator`] expects it still to need.

mod estimator;
mod features;
mod node;
mod pile;

use downstack_core::Placer;
use fearless_simd::Level;

use crate::beam::Beam;
use crate::{Effort, Move, Situation};
pub use estimator::Estimator;
use node::{LONGEST_LINE, Node, Outlook};

/// `should_stop` is asked after this many positions have been expanded.
const NODES_PER_CHECK: usize = 8;
/// The widest search keeps three positions of about 160 bytes for each unit of this: under 30 MB.
const WIDEST: usize = 50_000;

/// The search for the fewest pieces that clear every row of garbage, with buffers that it reuses.
///
/// `rows_left` counts the rows on the board and those still to come; `u32::MAX` does for endless cheese. A row of
/// garbage is one with nine cells of it.
pub struct Digger {
    estimator: Estimator,
    parents: Vec<Node>,
    children: Beam<Node>,
}

impl Default for Digger {
    fn default() -> Self {
        Self::new()
    }
}

impl Digger {
    /// A search with the trained estimator.
    pub fn new() -> Self {
        Self::with_estimator(Estimator::trained())
    }

    /// A search with another estimator, to train it.
    pub fn with_estimator(estimator: Estimator) -> Self {
        Self { estimator, parents: Vec::new(), children: Beam::default() }
    }

    /// One search. Returns the moves, best first.
    pub fn rank(&mut self, situation: &Situation, rows_left: u32, effort: Effort) -> Vec<Move> {
        moves(self.attempt(situation, rows_left, None, effort, || false).unwrap_or_default())
    }

    /// How many pieces it should take to finish if `choice` is played, that one included, and the line found, which
    /// begins with it. A line that tops out costs 100 more. `None` if `choice` cannot be played.
    pub fn appraise(
        &mut self,
        situation: &Situation,
        rows_left: u32,
        choice: Move,
        effort: Effort,
    ) -> Option<(f32, Vec<Move>)> {
        let ends = self.attempt(situation, rows_left, Some(choice), effort, || false)?;
        ends.first().map(|end| (end.cost, end.line().collect()))
    }

    /// The same for the best move. `None` if there is no move.
    pub fn best(
        &mut self,
        situation: &Situation,
        rows_left: u32,
        effort: Effort,
    ) -> Option<(f32, Vec<Move>)> {
        let ends = self.attempt(situation, rows_left, None, effort, || false)?;
        ends.first().map(|end| (end.cost, end.line().collect()))
    }

    /// Searches again and again, each time wider, until `should_stop` says so or the widest search is done.
    /// Returns the moves, best first. There is at least a [`GLANCE`](Effort::GLANCE), however soon it is stopped.
    pub fn run(
        &mut self,
        situation: &Situation,
        rows_left: u32,
        mut should_stop: impl FnMut() -> bool,
    ) -> Vec<Move> {
        let mut effort = Effort::GLANCE;
        let mut ranked = self.rank(situation, rows_left, effort);
        while effort.width < WIDEST && !should_stop() {
            effort.width = (effort.width * 3).min(WIDEST);
            let Some(ends) = self.attempt(situation, rows_left, None, effort, &mut should_stop) else {
                break;
            };
            ranked = moves(ends);
        }
        ranked
    }

    /// For each first move, or for `only` that one, the end of its best line; best first. `None` if it was stopped.
    fn attempt(
        &mut self,
        situation: &Situation,
        rows_left: u32,
        only: Option<Move>,
        effort: Effort,
        mut should_stop: impl FnMut() -> bool,
    ) -> Option<Vec<Node>> {
        let outlook = Outlook {
            situation,
            placer: Placer::new(&situation.rules),
            instructions: Level::new(),
            estimator: &self.estimator,
        };
        let mut ends = Vec::new();
        self.children.reset(effort.width.clamp(1, WIDEST));
        Node::root(situation, rows_left).expand(&outlook, |mut child| {
            if only.is_none() || only == child.line().next() {
                child.first = ends.len() as u16;
                self.children.offer(child);
                ends.push(child);
            }
        });

        for _ in 2..=effort.depth.min(situation.queue.len()).min(LONGEST_LINE) {
            // No longer line can beat one that has finished.
            if ends.iter().any(Node::is_finished) {
                break;
            }
            self.children.move_best_to(&mut self.parents);
            for parents in self.parents.chunks(NODES_PER_CHECK) {
                if should_stop() {
                    return None;
                }
                for parent in parents.iter().filter(|parent| parent.is_alive) {
                    let end = &mut ends[usize::from(parent.first)];
                    parent.expand(&outlook, |child| {
                        if child.placed > end.placed || child.cost < end.cost {
                            *end = child;
                        }
                        self.children.offer(child);
                    });
                }
            }
        }

        ends.sort_by(|a, b| b.placed.cmp(&a.placed).then(a.cost.total_cmp(&b.cost)));
        Some(ends)
    }
}

fn moves(ends: Vec<Node>) -> Vec<Move> {
    ends.iter().filter_map(|end| end.line().next()).collect()
}
