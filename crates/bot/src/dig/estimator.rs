//! How many more pieces a position needs.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::features;
use super::pile::Pile;
use crate::Situation;

const UNITS: usize = 32;

/// A price for each row left, plus a network with one hidden layer. `examples/train_dig.rs` fits both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Estimator {
    /// Pieces for each row of garbage.
    pub per_row: f32,
    /// For each feature, its weight in each hidden unit.
    pub inputs: Vec<[f32; UNITS]>,
    /// What each unit starts from.
    pub biases: [f32; UNITS],
    /// The pieces that each unit adds, for each 1 by which it is above zero.
    pub outputs: [f32; UNITS],
}

impl Estimator {
    /// How many features there are.
    pub const FEATURES: usize = features::COUNT;
    /// How many hidden units there are.
    pub const UNITS: usize = UNITS;

    /// The estimator that the game uses.
    pub fn trained() -> Self {
        static TRAINED: LazyLock<Estimator> = LazyLock::new(|| {
            ron::from_str(include_str!("../../../../assets/bot/dig.ron"))
                .expect("the tests read these weights")
        });
        TRAINED.clone()
    }

    /// A situation's features as they would be deep in a search, with only `rows_seen` of its garbage in sight.
    pub fn features(situation: &Situation, rows_left: u32, rows_seen: u32) -> [f32; Self::FEATURES] {
        features::measure(&Pile::new(&situation.board, rows_left).seen_to(rows_seen), situation.held)
    }

    /// The hidden units, none below zero.
    #[inline(always)]
    pub fn units(&self, features: &[f32; Self::FEATURES]) -> [f32; UNITS] {
        let mut units = self.biases;
        for (feature, weights) in features.iter().zip(&self.inputs) {
            for unit in 0..UNITS {
                units[unit] += feature * weights[unit];
            }
        }
        for unit in &mut units {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        units
    }

    /// The pieces that are needed beyond [`per_row`](Self::per_row) for each row.
    #[inline(always)]
    pub fn extra(&self, units: &[f32; UNITS]) -> f32 {
        // Eight sums side by side fill a vector, and add up in the same order on every processor.
        let mut sums = [0.0; 8];
        for unit in 0..UNITS {
            sums[unit % 8] += units[unit] * self.outputs[unit];
        }
        sums.iter().sum()
    }
}
