//! Values that open a scene which this crate does not know.

use downstack_core::Replay;
use downstack_kit::Destination;
use downstack_profile::Record;

/// The player wants the game paused. As a [value to open](downstack_kit::Transition::open), it leads to the pause scene.
pub struct PauseRequest;

/// As a value to open, it asks the player for a seed, and then leads where this says. They may give none.
pub struct SeedRequest(pub Box<dyn Fn(Option<u64>) -> Destination>);

/// As a value to open, it leads to the review of a game. Make one from a [`Record`] or a [`Replay`].
#[derive(Default)]
#[non_exhaustive]
pub struct ReviewRequest {
    /// With it, the review is filed and compared with the player's best.
    pub record: Option<Record>,
    /// Without it, the record's is read.
    pub replay: Option<Replay>,
    /// Whose game, from 0. By default the record's player, or else the first.
    pub player: Option<usize>,
}

impl From<Record> for ReviewRequest {
    fn from(record: Record) -> Self {
        Self { record: Some(record), ..Self::default() }
    }
}

impl From<Replay> for ReviewRequest {
    fn from(replay: Replay) -> Self {
        Self { replay: Some(replay), ..Self::default() }
    }
}
