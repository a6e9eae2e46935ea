//! The bundled plugins: every screen beyond those of a solo game. Each is a module with a `register` function.
//!
//! Internal to Downstack. They use only what the `downstack` crate exports, as anyone's do, and the
//! [`Customise`](downstack_kit::Customise) trait to change the player's settings and files.

pub mod language;
pub mod online;
pub mod openers;
pub mod practice;
pub mod puzzles;
pub mod records;
pub mod replay;
pub mod review;
pub mod settings;
pub mod themes;
pub mod versus;

mod drawing;
mod fumen_problem;
mod job;
mod sandboxes;
