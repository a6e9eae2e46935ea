//! A tune that comes round again a little different each time: familiar, yet never a loop.

use std::array;

use rand::{Rng, RngExt};

/// Two bars of quavers.
const LENGTH: usize = 16;
/// Degrees above the chord's root. They are the chord's own notes, so the tune fits whatever is under it.
const INTERVALS: [i32; 7] = [4, 6, 7, 9, 11, 13, 14];
/// The chance that a step is rewritten each time it comes round.
const MUTATION: f64 = 0.22;

pub struct Melody {
    steps: [Step; LENGTH],
    position: usize,
}

#[derive(Clone, Copy)]
struct Step {
    /// An index into `INTERVALS`.
    height: usize,
    /// The step sounds only at a density above this, so a busier tune still contains the sparser one.
    threshold: f32,
}

impl Melody {
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut height = INTERVALS.len() / 2;
        let steps = array::from_fn(|position| {
            let step = Step::after(height, position, rng);
            height = step.height;
            step
        });
        Self { steps, position: 0 }
    }

    /// The next quaver's degree above the chord's root, or a rest. `density` runs from 0 to 1.
    pub fn next(&mut self, density: f32, rng: &mut impl Rng) -> Option<i32> {
        if rng.random_bool(MUTATION) {
            let previous = self.steps[(self.position + LENGTH - 1) % LENGTH];
            self.steps[self.position] = Step::after(previous.height, self.position, rng);
        }
        let step = self.steps[self.position];
        self.position = (self.position + 1) % LENGTH;
        (step.threshold < density).then_some(INTERVALS[step.height])
    }
}

impl Step {
    /// Tunes move mostly by small intervals, and favour the beat.
    fn after(previous_height: usize, position: usize, rng: &mut impl Rng) -> Self {
        let heights = previous_height.saturating_sub(2)..=(previous_height + 2).min(INTERVALS.len() - 1);
        let thresholds = if position.is_multiple_of(2) { 0.0..0.75 } else { 0.2..1.0 };
        Self { height: rng.random_range(heights), threshold: rng.random_range(thresholds) }
    }
}
