//! Recovering the best line of one search, and laying it out for the next.
//!
//! The rest of a beam is not worth keeping: it was chosen without the newest piece, and has narrowed to a few moves.

use super::node::{Node, Outlook};
use crate::Move;
use crate::beam::Candidate;

/// The positions along what is left of `plan`, whose first move may have been played. It ends at an impossible move.
pub(super) fn positions(root: Node, plan: &[Move], outlook: &Outlook) -> Vec<Node> {
    let [whole, rest] = [0, 1].map(|played| {
        let mut node = root;
        let step = |&planned| {
            let (mut next, mut count) = (None, 0);
            node.expand(outlook, |choice, mut child| {
                if choice == planned {
                    child.origin = count;
                    next = Some(child);
                }
                count += 1;
            });
            node = next?;
            next
        };
        plan.iter().skip(played).map_while(step).collect::<Vec<_>>()
    });
    if whole.len() > rest.len() { whole } else { rest }
}

/// Where each kept position came from.
#[derive(Default)]
pub(super) struct Trail {
    plies: Vec<Vec<Link>>,
}

struct Link {
    key: u64,
    parent: u16,
    first_move: u16,
}

impl Trail {
    pub(super) fn clear(&mut self) {
        self.plies.clear();
    }

    /// Notes the positions of a ply, after adding the planned one to their end.
    pub(super) fn add_ply(&mut self, nodes: &mut Vec<Node>, planned: Option<Node>) {
        let before = self.plies.last();
        nodes.extend(planned.map(|mut node| {
            node.origin = before.map_or(node.origin, |before| before.len() as u16 - 1);
            node
        }));
        let link = |node: &Node| Link {
            key: node.key(),
            parent: node.origin,
            first_move: before.map_or(node.origin, |before| before[usize::from(node.origin)].first_move),
        };
        self.plies.push(nodes.iter().map(link).collect());
    }

    /// Which of the moves that can be played now leads to this place in the latest ply.
    pub(super) fn first_move(&self, place: usize) -> usize {
        self.plies.last().map_or(0, |ply| ply[place].first_move.into())
    }

    /// The moves that lead to `end`, which is `plies` deep.
    pub(super) fn line(&self, root: Node, plies: usize, end: &Node, outlook: &Outlook) -> Vec<Move> {
        let (mut keys, mut place) = (vec![end.key()], end.origin);
        for ply in self.plies[..plies - 1].iter().rev() {
            let link = &ply[usize::from(place)];
            keys.push(link.key);
            place = link.parent;
        }
        let mut node = root;
        let step = |key| {
            // The same cells may be filled with a spin or without.
            let mut best: Option<(Move, Node)> = None;
            node.expand(outlook, |choice, child| {
                if child.key() == key && best.is_none_or(|(_, best)| child.score > best.score) {
                    best = Some((choice, child));
                }
            });
            node = best?.1;
            Some(best?.0)
        };
        keys.into_iter().rev().map_while(step).collect()
    }
}
