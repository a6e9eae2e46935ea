//! The rule sets that are stepped frame by frame.
//!
//! Start at [`engine`], which keeps the [`clock`], reads the [`pad`] and hands each [`frame`] to a
//! [`machine`]: [`nes`], [`game_boy`] or [`arcade`]. A frame knows how to move and lock a piece; a machine only
//! decides when, and what it is worth.

pub(crate) mod arcade;
mod clock;
mod engine;
mod frame;
pub(crate) mod game_boy;
mod levels;
mod machine;
pub(crate) mod nes;
mod pad;
mod scoring;
mod shapes;

pub use arcade::{ArcadeRules, Grade};
pub(crate) use engine::Engine;
pub use game_boy::GameBoyRules;
pub use nes::{NesRules, Region};
