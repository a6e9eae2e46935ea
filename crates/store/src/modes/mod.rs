//! The folder of modes.

mod find;
mod library;

pub use find::{ChoiceError, find_choice, find_mode};
pub use library::load_all;
