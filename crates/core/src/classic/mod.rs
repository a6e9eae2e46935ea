//! The rule sets that are stepped frame by frame.

pub(crate) mod arcade;
pub(crate) mod game_boy;
pub(crate) mod nes;

pub use arcade::{ArcadeRules, Grade};
pub use game_boy::GameBoyRules;
pub use nes::{NesRules, Region};
