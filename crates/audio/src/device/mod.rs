//! Gets the mixer's sound to a device, and keeps doing so as devices come and go.

mod buffer;
mod gaps;
mod link;
mod speakers;
mod supervisor;

pub use link::{Feed, Link};
pub use speakers::Speakers;
pub use supervisor::Supervisor;

/// Somewhere to play sound. Tests stand in for it.
pub trait Device {
    /// Starts pulling sound from `feed`, `buffer` frames at a time if it can. May block. The error is for the log,
    /// not the player.
    fn open(&mut self, feed: Feed, buffer: u32) -> Result<(), String>;

    /// How it has played since the last call.
    fn health(&mut self) -> Health;

    /// Stops, and lets go of the device.
    fn close(&mut self);
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Health {
    #[default]
    Good,
    /// It ran out of sound at least once.
    Underran,
    /// It takes sound but fails to play it.
    Failing,
}
