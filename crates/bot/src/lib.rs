//! The bot. Internal to Downstack.
//!
//! A [`Search`] ranks the [`Move`]s of a [`Situation`]. A [`Mind`] is anything that chooses one, and a [`Player`]
//! runs a mind on its own thread and turns its choices into ordinary commands.

mod adviser;
mod arena;
mod beam;
mod dig;
mod hand;
mod judge;
mod level;
mod mind;
mod perfect_clear;
mod player;
pub mod review;
mod search;
mod situation;
mod tbp;
mod thinker;

pub use adviser::Adviser;
pub use arena::{Afresh, Arena, Bout, Entrant, TimedSearch};
pub use dig::{Digger, Estimator};
pub use judge::Weights;
pub use level::Level;
pub use mind::{Builtin, Forfeit, Mind};
pub use perfect_clear::{Chance, ChanceError, ChanceSearch, MOST_CLEAR_ROWS, Stopped, find_perfect_clear};
pub use player::Player;
pub use search::{Effort, Search};
pub use situation::{Move, Situation};
pub use tbp::{External, serve};
