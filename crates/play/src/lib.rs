//! A game in real time. A [`Session`] is a clock and any number of seats, and a [`Playfield`] is a session of one.
//!
//! Internal to Downstack: use the `downstack` crate instead. It knows no screen, by type or by name.

mod classic_figures;
mod effects;
mod history;
mod observer;
mod pace;
mod playfield;
mod requests;
mod sandbox;
mod session;
mod sounds;
mod statistics;
mod view;

pub use classic_figures::ClassicFigures;
pub use observer::Observer;
pub use playfield::{Playfield, RESULTS_DEAF_FOR};
pub use requests::{PauseRequest, ReviewRequest, SeedRequest};
pub use sandbox::{Sandbox, Snapshot, Tally};
pub use session::{Agent, Seat, Session, Source};
pub use sounds::Voice;
pub use statistics::{Statistics, Tallies};
pub use view::{
    Aids, CURTAIN_ENDS, Contender, Flight, GameView, MatchView, RoomView, draw_countdown, draw_key_lamps,
    draw_well, palette_level,
};
