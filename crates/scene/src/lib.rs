//! The [`Stage`] that runs a stack of scenes, and the scenes of a solo game: splash, welcome, menu, play, pause and results.
//!
//! Internal to Downstack: use the `downstack` crate instead. There is no window, GPU or clock here. Time
//! arrives with each call, so a test drives a stage exactly as the window does.

mod performance;
mod scenes;
mod stack;
mod stage;

pub use performance::{Device, FrameReport};
pub use scenes::{COUNTDOWN, register, register_welcome};
pub use stage::Stage;
