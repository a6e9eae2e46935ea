//! What each feature is worth.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// The worth of one unit of each feature. Only their ratios matter. `examples/tune.rs` finds them by self-play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    // Of a move.
    /// A row of garbage, sent or cancelled.
    pub(super) attack: f32,
    /// On top of its attack, a plain clear of one to four rows.
    pub(super) clears: [f32; 4],
    /// The same for a full spin that clears one to three.
    pub(super) spin_clears: [f32; 3],
    pub(super) mini_clear: f32,
    /// A T that is placed without a full spin that clears.
    pub(super) wasted_t: f32,
    /// The share of a position's danger that is paid for passing through it.
    pub(super) exposure: f32,

    // Of a position's height, with the garbage that is on its way.
    pub(super) height: f32,
    pub(super) tall: f32,
    pub(super) perilous: f32,

    // Of its shape.
    pub(super) holes: f32,
    /// On top of that, a hole that is open to one side.
    pub(super) overhangs: f32,
    pub(super) rows_with_holes: f32,
    pub(super) cover: f32,
    pub(super) row_transitions: f32,
    pub(super) steps: f32,
    pub(super) cliffs: f32,
    pub(super) well_depth: f32,
    /// By distance from the nearer wall.
    pub(super) well_column: [f32; 5],
    /// A slot for a T that would clear zero to three rows.
    pub(super) slots: [f32; 4],
    pub(super) slot_with_t: f32,

    // Of what it has in hand.
    pub(super) held_t: f32,
    pub(super) held_i: f32,
    pub(super) back_to_back: f32,
    pub(super) chain: f32,
    pub(super) combo: f32,
}

impl Weights {
    /// The weights that the bot plays with.
    pub fn tuned() -> Self {
        static TUNED: LazyLock<Weights> = LazyLock::new(|| {
            ron::from_str(include_str!("../../../../assets/bot/weights.ron"))
                .expect("the tests read these weights")
        });
        TUNED.clone()
    }

    /// For points. With its attack, each clear comes to 1.25 for every 100 points, less 1.2 a row, since a row that is
    /// spent cheaply cannot be spent again.
    pub(crate) fn for_score() -> Self {
        Self {
            clears: [0.05, -1.15, -2.3, -2.0],
            spin_clears: [3.8, 2.7, 1.5],
            mini_clear: 1.3,
            combo: 0.0,
            ..Self::tuned()
        }
    }

    /// For a stack that takes every piece by a straight drop. All clears are alike, and so are all pieces.
    pub(crate) fn for_speed() -> Self {
        Self {
            attack: 0.0,
            clears: [0.0; 4],
            spin_clears: [0.0; 3],
            mini_clear: 0.0,
            wasted_t: 0.0,
            height: -0.15,
            holes: -3.0,
            overhangs: 0.5,
            rows_with_holes: -2.5,
            cover: -0.5,
            row_transitions: -0.5,
            steps: -0.4,
            cliffs: -0.05,
            // Quick players stack for quads, and keeping a well for one is no mistake.
            well_depth: 0.15,
            well_column: [0.0; 5],
            slots: [0.0, 0.0, -4.0, -4.0],
            slot_with_t: 0.0,
            held_t: 0.0,
            held_i: 0.0,
            back_to_back: 0.0,
            chain: 0.0,
            combo: 0.0,
            ..Self::tuned()
        }
    }
}
