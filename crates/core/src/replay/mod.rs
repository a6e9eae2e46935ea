//! Recorded games.
//!
//! A game is a pure function of its setup and commands, so a [`Replay`] stores only those, with checksums to
//! prove that playing them again gives the same game. A [`Recorder`] makes one and a [`Playback`] shows one.
//! On disk it is an [`envelope`] around a body, whose layouts [`v1`] and [`v2`] fix for good.

mod checksum;
mod envelope;
mod error;
mod fingerprint;
mod input;
mod limits;
mod playback;
mod played_pieces;
mod recorder;
mod rerun;
mod room;
mod setups;
mod track;
mod v1;
mod v2;
mod verify;

pub(crate) use checksum::checksum;
pub use error::ReplayError;
pub use input::{GameInput, InputLog, TimedInput};
pub use playback::Playback;
pub use played_pieces::PlayedPiece;
pub use recorder::{MatchRecorder, Recorder};

use crate::{Contest, Game, Handling, Micros, Setup, Side};
use track::{Track, check_totals};

/// A recorded game, one round of a match or of a [`Room`](crate::Room), or the games of any number of players
/// side by side.
///
/// ```
/// use downstack_core::{Command, Game, Micros, Recorder, Replay, Setup, Step};
///
/// let setup = Setup::sprint(40);
/// let (mut game, mut recorder) = (Game::new(&setup), Recorder::new(&setup));
/// recorder.apply(&mut game, Micros::from_millis(700), Command::Step(Step::HardDrop), &mut Vec::new());
/// let bytes = recorder.finish(&game, "Sprint", "One piece")?.to_bytes();
///
/// assert_eq!(Replay::from_bytes(&bytes)?.verify()?, game);
/// # Ok::<(), downstack_core::ReplayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    title: String,
    detail: String,
    exchange: Exchange,
    /// As many as the exchange needs.
    players: Vec<Track>,
}

/// What passes between the players' games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exchange {
    /// Each game follows from its own inputs, among which is any garbage that it took in.
    Nothing,
    /// Two play a [`Match`](crate::Match). The garbage follows from their games, but a forfeit does not.
    Match { is_for_score: bool, forfeit: Option<Side> },
    /// As with nothing, and the players are placed.
    Room(Contest),
}

impl Exchange {
    fn is_match(self) -> bool {
        matches!(self, Self::Match { .. })
    }
}

/// The players whose games must be played again together.
#[derive(Clone, Copy)]
struct Part<'a> {
    exchange: Exchange,
    players: &'a [Track],
}

impl Part<'_> {
    /// The latest of its games' clocks when the recording ended.
    fn end(self) -> Micros {
        self.players.iter().map(|track| track.end).fold(Game::EARLIEST, Micros::max)
    }
}

impl Replay {
    /// No replay file is longer. Read one byte more than this, and [`from_bytes`](Self::from_bytes) will
    /// refuse a file that is.
    pub const MAX_BYTES: usize = limits::BYTES;

    /// Reads a replay file, without playing it.
    ///
    /// # Errors
    ///
    /// If the file is no replay, is damaged in any way, comes from a newer version or is past a limit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        match envelope::open(bytes)? {
            (1, body) => v1::read(body),
            (_, body) => v2::read(body),
        }
    }

    /// The replay as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        envelope::seal(&v2::write(self))
    }

    /// What was played, such as the name of the mode. Like any text from a file, it may hold any character.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// A longer description, to show under the title.
    pub fn detail(&self) -> &str {
        &self.detail
    }

    /// The name of each player, which is empty for one who has none.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.players.iter().map(|track| track.name.as_str())
    }

    /// Names the players in turn. Each name is shortened to 200 bytes.
    #[must_use]
    pub fn with_names<'a>(mut self, names: impl IntoIterator<Item = &'a str>) -> Self {
        for (track, name) in self.players.iter_mut().zip(names) {
            track.name = limits::shortened(name, limits::NAME_BYTES);
        }
        self
    }

    /// The first player's setup.
    pub fn setup(&self) -> &Setup {
        &self.players[0].setup
    }

    /// A player's handling, counted from 0. One that it does not have has the default.
    pub fn handling_of(&self, player: usize) -> Handling {
        self.players.get(player).map(|track| track.setup.handling).unwrap_or_default()
    }

    /// Whether it is one round of a [`Match`](crate::Match).
    pub fn is_match(&self) -> bool {
        self.exchange.is_match()
    }

    /// From the first spawn to the end of the recording; zero if that came in the countdown.
    pub fn duration(&self) -> Micros {
        self.players.iter().map(|track| track.end).fold(Micros::ZERO, Micros::max)
    }

    /// Plays the replay from start to end, and returns the first player's final game.
    ///
    /// # Errors
    ///
    /// If a game turns out differently from the one that was recorded.
    pub fn verify(&self) -> Result<Game, ReplayError> {
        let mut games = self.parts().map(verify::play).collect::<Result<Vec<_>, _>>()?;
        Ok(games.swap_remove(0))
    }

    fn of_tracks(
        title: &str,
        detail: &str,
        exchange: Exchange,
        players: Vec<Track>,
    ) -> Result<Self, ReplayError> {
        if players.is_empty() {
            return Err(ReplayError::Invalid { reason: "it has no players" });
        }
        check_totals(&players)?;
        let title = limits::shortened(title, limits::TITLE_BYTES);
        let detail = limits::shortened(detail, limits::DETAIL_BYTES);
        Ok(Self { title, detail, exchange, players })
    }

    /// The match, or else each game.
    fn parts(&self) -> impl ExactSizeIterator<Item = Part<'_>> {
        let size = if self.exchange.is_match() { 2 } else { 1 };
        self.players.chunks(size).map(|players| Part { exchange: self.exchange, players })
    }
}
