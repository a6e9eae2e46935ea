//! Keeping the best positions of one ply.

use rustc_hash::FxHashMap;

/// Of one piece. Only a board that was built to have more does, and then the rest are overlooked.
pub(crate) const MOST_PLACEMENTS: usize = 256;
/// Pieces appear in these columns.
pub(crate) const SPAWN_COLUMNS: std::ops::RangeInclusive<usize> = 3..=6;

/// A position that a [`Beam`] can keep.
pub(crate) trait Candidate {
    /// Higher is better.
    fn score(&self) -> f32;

    /// The same for two positions from which play goes on in the same way.
    fn key(&self) -> u64;
}

/// The best `width` distinct positions of those offered. Memory follows the width, not the number offered.
pub(crate) struct Beam<N> {
    width: usize,
    nodes: Vec<N>,
    /// Where each position is in `nodes`. Hold makes many orders of play end in the same one.
    places: FxHashMap<u64, usize>,
    /// No score up to this can be among the best.
    floor: f32,
}

impl<N> Default for Beam<N> {
    fn default() -> Self {
        Self { width: 0, nodes: Vec::new(), places: FxHashMap::default(), floor: 0.0 }
    }
}

impl<N: Candidate> Beam<N> {
    pub(crate) fn reset(&mut self, width: usize) {
        self.nodes.clear();
        self.places.clear();
        self.width = width;
        self.floor = f32::NEG_INFINITY;
    }

    #[inline]
    pub(crate) fn offer(&mut self, node: N) {
        if node.score() > self.floor {
            self.admit(node);
        }
    }

    /// Hands over the best, best first, and starts the next ply.
    pub(crate) fn move_best_to(&mut self, parents: &mut Vec<N>) {
        self.cut();
        // The best parents have the best children, which raises the floor early.
        self.nodes.sort_unstable_by(|a, b| b.score().total_cmp(&a.score()));
        parents.clear();
        parents.append(&mut self.nodes);
        self.reset(self.width);
    }

    fn admit(&mut self, node: N) {
        let place = *self.places.entry(node.key()).or_insert(self.nodes.len());
        match self.nodes.get_mut(place) {
            Some(twin) if twin.score() < node.score() => *twin = node,
            Some(_) => {}
            None => self.nodes.push(node),
        }
        if self.nodes.len() == 2 * self.width {
            self.cut();
            self.places.clear();
            self.places.extend(self.nodes.iter().enumerate().map(|(place, node)| (node.key(), place)));
        }
    }

    fn cut(&mut self) {
        if self.nodes.len() > self.width {
            self.floor = self
                .nodes
                .select_nth_unstable_by(self.width, |a, b| b.score().total_cmp(&a.score()))
                .1
                .score();
            self.nodes.truncate(self.width);
        }
    }
}
