//! The folder of modes.

mod find;
mod follower;
mod library;

pub use find::{ChoiceError, find_choice, find_mode};
pub use follower::{Follower, Report};
pub use library::load_all;
