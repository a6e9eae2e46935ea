//! The modern rules, timed in microseconds.
//!
//! Start at [`engine`], which holds the timers and says which fires next. A timer or a command is then played
//! out by [`controls`], [`movement`], [`spawning`], [`locking`] and [`well`]. Every other module is one rule.

mod attack;
mod auto_shift;
mod controls;
mod editing;
mod engine;
mod finesse;
mod garbage;
mod gravity;
mod kick_table;
mod kicks;
mod levels;
mod lock_delay;
mod locking;
mod movement;
mod options;
mod randomizer;
mod rising;
mod scoring;
pub(crate) mod shapes;
mod spawning;
mod speed_curve;
mod spins;
mod well;

pub use attack::{AttackRule, Clear, Streaks};
pub(crate) use engine::Engine;
pub use finesse::Finesse;
pub use gravity::Gravity;
pub use kick_table::{KickError, KickTable};
pub use kicks::Kicks;
pub(crate) use kicks::{Rotation, is_long};
pub use lock_delay::LockReset;
pub use options::ModernRules;
pub use randomizer::Randomizer;
pub use rising::RisingGarbage;
pub use spawning::Spawn;
pub use speed_curve::SpeedStep;
pub use spins::SpinRule;
pub(crate) use spins::front_corners;

pub(crate) const VISIBLE_ROWS: i8 = 20;
