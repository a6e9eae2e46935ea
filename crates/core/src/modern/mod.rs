//! The modern rules, timed in microseconds.
//!
//! Start at [`engine`], which holds the timers and says which fires next. A timer or a command is then played
//! out by [`controls`], [`movement`], [`spawning`] and [`locking`]. Every other module is one rule, and knows
//! nothing of the engine.

mod attack;
mod auto_shift;
mod bag;
mod controls;
mod editing;
mod engine;
mod finesse;
mod garbage;
mod gravity;
mod kicks;
mod levels;
mod lock_delay;
mod locking;
mod movement;
mod options;
mod scoring;
pub(crate) mod shapes;
mod spawning;
mod spins;

pub use attack::{AttackRule, Clear, Streaks};
pub(crate) use engine::Engine;
pub use finesse::Finesse;
pub use gravity::Gravity;
pub use kicks::Kicks;
pub use lock_delay::LockReset;
pub use options::ModernRules;
pub(crate) use shapes::spawn_shape;
pub use spawning::Spawn;
pub use spins::SpinRule;
pub(crate) use spins::front_corners;

pub(crate) const VISIBLE_ROWS: i8 = 20;
