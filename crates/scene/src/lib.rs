//! The [`Scene`] trait, the [`Stage`] that runs a stack of scenes, and the built-in scenes.
//!
//! Internal to Downstack: use the `downstack` crate instead. There is no window, GPU or clock here. Time
//! arrives with each call, so a test drives a stage exactly as the window does.

mod context;
mod finished_game;
mod format;
mod game_clock;
mod game_view;
mod history;
mod input;
mod live_game;
mod look;
mod notices;
mod pace;
mod performance;
mod playfield;
mod registry;
mod requests;
pub mod sample;
mod sandbox;
mod scene;
mod scenes;
mod sounds;
mod stack;
mod stage;
mod statistics;
mod widgets;

pub use context::Context;
pub use finished_game::FinishedGame;
pub use game_view::match_detail;
pub use input::{Action, Input, KeyState, Layout, Nav};
pub use performance::{Device, FrameReport};
pub use playfield::Playfield;
pub use registry::{Registry, UnknownScene};
pub use requests::{ClipboardAnswer, Request, Wake};
pub use scene::{Destination, Scene, Transition};
pub use scenes::practice::PracticeStart;
pub use sounds::Ambience;
pub use stage::Stage;
pub use widgets::{Hint, Menu, Picker, page};
