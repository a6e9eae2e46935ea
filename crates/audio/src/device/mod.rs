//! Gets the mixer's sound to a device, and keeps doing so as devices come and go.

mod link;
mod speakers;
mod supervisor;

pub use link::{Feed, Link};
pub use speakers::Speakers;
pub use supervisor::Supervisor;

/// Somewhere to play sound. Tests stand in for it.
pub trait Device {
    /// Starts pulling sound from `feed`. May block. The error is for the log, not the player.
    fn open(&mut self, feed: Feed) -> Result<(), String>;

    /// Whether, since the last call, it has been taking sound but failing to play it.
    fn is_failing(&mut self) -> bool;

    /// Stops, and lets go of the device.
    fn close(&mut self);
}
