//! Downstack, a GPU-rendered falling-block game, as a library for adding scenes to it.
//!
//! A scene is one trait, and the built-in scenes use the same one:
//!
//! ```no_run
//! use downstack::{App, Canvas, Scene, TextStyle};
//!
//! struct Hello;
//!
//! impl Scene for Hello {
//!     fn draw(&self, canvas: &mut Canvas) {
//!         canvas.text("Hello", TextStyle::Title, canvas.centre());
//!     }
//! }
//!
//! fn main() -> downstack::Result<()> {
//!     App::new().menu_entry("Hello", || Hello).run()
//! }
//! ```
//!
//! | To | See |
//! |---|---|
//! | Draw text, shapes, blocks and boards | [`Canvas`] |
//! | Read keys, the pad, the mouse and typing | [`Input`] |
//! | Animate, play cues and save data | [`Context`] |
//! | Run a game | [`Playfield`] |
//! | Offer choices | [`Menu`], [`Picker`], [`page`] |
//! | Go to another scene | [`Transition`] |
//! | Test with no window | [`Rehearsal`] |
//!
//! The API is what these pages show. A few fields and variants are hidden from them: those are public only for
//! the game's own crates, and may change in any release.

mod app;
mod cli;
mod commands;
mod dialog;
mod error;
mod rehearsal;
mod spread;
mod window;

pub use app::App;
pub use downstack_canvas::{Canvas, Grid, PlayArea, Point, Rect, Skin, TextStyle};
/// The rules: boards, pieces, setups and games.
pub use downstack_core as engine;
pub use downstack_scene::{
    Action, Context, Destination, FinishedGame, Hint, Input, Menu, Nav, Picker, Playfield, Scene, Transition,
    page,
};
pub use downstack_store::Key;
pub use downstack_theme::{Colour, Cue, Theme};
pub use error::{Error, Result};
pub use rehearsal::Rehearsal;
