//! How much a room takes, and how long it waits. Those of a round are constants of [`Room`].

use downstack_core::{Micros, Room};

/// Players and spectators together.
pub const MEMBERS: usize = 40;
/// The most rounds that a match can be played to.
pub const FIRST_TO: u8 = 20;
/// A match of nothing but draws ends after this many.
pub const ROUNDS: usize = 200;
/// Of one message to a host, which bounds a mode.
pub const REQUEST_BYTES: usize = 32 << 10;
/// Of one message to a guest.
pub(crate) const NEWS_BYTES: usize = 256 << 10;
/// What may wait for a guest. Catching up on the longest round of eight takes under 10 MB.
pub(crate) const BACKLOG_BYTES: usize = 16 << 20;
/// From a guest. An honest one sends about 12.
pub(crate) const MESSAGES_PER_SECOND: u32 = 60;
/// From a guest.
pub(crate) const REQUEST_BYTES_PER_SECOND: u32 = 32 << 10;
/// From a host.
pub(crate) const NEWS_BYTES_PER_SECOND: u32 = 256 << 10;
/// An end that has not been heard of for this long is gone.
pub const SILENCE: Micros = Room::MOST_BEHIND;

/// From the opening of a round to its first pieces.
pub const COUNTDOWN: Micros = Micros::from_secs(3);
/// From the end of a round to the opening of the next.
pub const BREAK: Micros = Micros::from_secs(3);
