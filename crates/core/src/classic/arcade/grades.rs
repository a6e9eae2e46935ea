//! Grades: earned by score, except for the last.

use std::ops::RangeInclusive;

/// An arcade grade. They rise from 9 to 1, then from S1 to S9, and end at GM. The default is the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grade(u8);

const NAMES: [&str; 19] =
    ["9", "8", "7", "6", "5", "4", "3", "2", "1", "S1", "S2", "S3", "S4", "S5", "S6", "S7", "S8", "S9", "GM"];

impl Grade {
    /// What it is called, such as `"S4"`.
    pub fn name(self) -> &'static str {
        NAMES[usize::from(self.0)]
    }
}

/// The score for each grade from the lowest to S9.
const SCORES: [u64; 18] = [
    0, 400, 800, 1_400, 2_000, 3_500, 5_500, 8_000, 12_000, 16_000, 22_000, 30_000, 40_000, 52_000, 66_000,
    82_000, 100_000, 120_000,
];

/// What a Grand Master has scored on reaching a level, and by which frame.
struct Checkpoint {
    level: u32,
    score: u64,
    frame: u64,
}

const CHECKPOINTS: [Checkpoint; 3] = [
    Checkpoint { level: 300, score: 12_000, frame: frames(4, 15) },
    Checkpoint { level: 500, score: 40_000, frame: frames(7, 30) },
    Checkpoint { level: 999, score: 126_000, frame: frames(13, 30) },
];

const fn frames(minutes: u64, seconds: u64) -> u64 {
    (minutes * 60 + seconds) * 60
}

/// A game's progress towards GM. One that starts beyond a checkpoint has not passed it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Exam {
    passed: usize,
}

impl Exam {
    /// Tests any checkpoint among the `levels` that a clear has just gained.
    pub(super) fn mark(&mut self, levels: RangeInclusive<u32>, score: u64, frame: u64) {
        let is_passed =
            |goal: &&Checkpoint| levels.contains(&goal.level) && score >= goal.score && frame <= goal.frame;
        self.passed += CHECKPOINTS.iter().filter(is_passed).count();
    }

    pub(super) fn grade(self, score: u64) -> Grade {
        let by_score = SCORES.partition_point(|&needed| needed <= score) - 1;
        let index = if self.passed == CHECKPOINTS.len() { NAMES.len() - 1 } else { by_score };
        Grade(index as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// At 20 G a game cannot dawdle or score to order, so the later bounds are out of reach of a played test.
    #[test]
    fn one_point_short_or_one_frame_late_at_any_checkpoint_fails() {
        let bounds = [(300, 12_000, 15_300), (500, 40_000, 27_000), (999, 126_000, 48_600)];
        let grade = |missed: u32, short: u64, late: u64| {
            let mut exam = Exam::default();
            for (level, score, frame) in bounds {
                let miss = u64::from(level == missed);
                exam.mark(level..=level, score - short * miss, frame + late * miss);
            }
            exam.grade(126_000).name()
        };
        for (level, ..) in bounds {
            assert_eq!([grade(level, 0, 0), grade(level, 1, 0), grade(level, 0, 1)], ["GM", "S9", "S9"]);
        }
    }
}
