//! The bot. Internal to Downstack.
//!
//! A [`Search`] ranks the [`Move`]s of a [`Situation`]. A [`Mind`] is anything that chooses one, and a [`Player`]
//! runs a mind on its own thread and turns its choices into ordinary commands.

mod adviser;
mod arena;
mod judge;
mod level;
mod mind;
mod player;
mod search;
mod situation;
mod tbp;
mod thinker;

pub use adviser::Adviser;
pub use arena::{Arena, Bout, Entrant, TimedSearch};
pub use judge::Weights;
pub use level::Level;
pub use mind::{Builtin, Forfeit, Mind};
pub use player::Player;
pub use search::{Effort, Search};
pub use situation::{Move, Situation};
pub use tbp::{External, serve};
