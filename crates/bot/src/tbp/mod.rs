//! The Tetris Bot Protocol: JSON messages, one a line, between a frontend and a bot program.
//!
//! [`serve`] is the bot's end of it, and [`External`] the frontend's.

mod external;
mod family;
mod lines;
mod listen;
mod message;
mod moves;
mod process;
mod referee;
mod serve;
mod table;

pub use external::External;
pub use serve::serve;
