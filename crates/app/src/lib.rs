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

mod app;
mod cli;
mod commands;
mod error;
mod window;

pub use app::App;
pub use downstack_canvas::{Canvas, Point, Rect, TextStyle};
pub use downstack_scene::{Action, Context, Destination, Hint, Input, Nav, Scene, Transition};
pub use downstack_theme::{Colour, Theme};
pub use error::{Error, Result};
