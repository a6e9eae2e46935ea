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
}
