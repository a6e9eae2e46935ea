//! The same beam search, for what one move is worth and the line that shows it.

use downstack_core::Placer;
use fearless_simd::Level;

use super::node::{Node, Outlook};
use crate::beam::{Beam, Candidate};
use crate::{Move, Situation, Weights};

/// The best way found to play all the pieces in sight.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    /// What its moves earn, and the position that they leave.
    pub score: f32,
    /// There is at least one.
    pub moves: Vec<Move>,
}

/// Unlike a [`Search`](super::Search) it keeps every ply, so its memory grows with the depth too.
pub(crate) struct Appraiser {
    weights: Weights,
    plies: Vec<Vec<Node>>,
    children: Beam<Node>,
}

impl Appraiser {
    pub fn new(weights: Weights) -> Self {
        Self { weights, plies: Vec::new(), children: Beam::default() }
    }

    /// The best line among those whose every move is `allowed` at its ply, or `None` if no first move is.
    pub fn best(
        &mut self,
        situation: &Situation,
        width: u16,
        allowed: impl Fn(usize, Move) -> bool,
    ) -> Option<Line> {
        let placer = Placer::new(&situation.rules);
        let outlook = Outlook { situation, placer, instructions: Level::new(), weights: &self.weights };
        self.plies.resize_with(situation.queue.len() + 1, Vec::new);
        self.plies[0] = vec![Node::root(situation)];
        self.children.reset(width.max(1).into());
        let mut depth = 0;
        while depth < situation.queue.len() {
            for (place, parent) in (0..).zip(&self.plies[depth]).filter(|(_, parent)| parent.is_alive()) {
                parent.expand(&outlook, |choice, mut child| {
                    child.origin = place;
                    if allowed(depth, choice) {
                        self.children.offer(child);
                    }
                });
            }
            self.children.move_best_to(&mut self.plies[depth + 1]);
            if self.plies[depth + 1].is_empty() {
                break;
            }
            depth += 1;
        }

        // Only the moves of one line are wanted, so they are found again and not kept for every position.
        let mut node = *self.plies[depth].first().filter(|_| depth > 0)?;
        let mut line = Line { score: node.score, moves: Vec::with_capacity(depth) };
        for ply in (0..depth).rev() {
            let (parent, mut found) = (self.plies[ply][usize::from(node.origin)], None);
            parent.expand(&outlook, |choice, child| {
                if child.score == node.score && child.key() == node.key() && allowed(ply, choice) {
                    found.get_or_insert(choice);
                }
            });
            line.moves.insert(0, found?);
            node = parent;
        }
        Some(line)
    }
}
