//! The beam of this search's positions.

use super::node::Node;
use crate::beam::Candidate;

pub(super) type Beam = crate::beam::Beam<Node>;

impl Candidate for Node {
    fn score(&self) -> f32 {
        self.score
    }

    fn key(&self) -> u64 {
        Node::key(self)
    }
}
