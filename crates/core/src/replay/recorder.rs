//! Making a replay while a game is played.

use super::checksum::checksum;
use super::track::{COMMANDS_PER_CHECKPOINT, Track};
use super::{Exchange, GameInput, Replay, ReplayError, TimedInput, limits};
use crate::{Board, Command, Event, Game, Match, Micros, Outcome, Setup, Side};

/// Enough for a quarter of an hour of fast play.
const RESERVED_COMMANDS: usize = 20_000;

/// Records one game; see [`Replay`] for an example.
///
/// Every command must reach the game through [`apply`](Self::apply), and all garbage through
/// [`receive_garbage`](Self::receive_garbage). Time may be advanced on the game itself.
#[derive(Clone, Debug)]
pub struct Recorder {
    setup: Setup,
    commands: Vec<TimedInput>,
    checkpoints: Vec<u32>,
    most_waiting: usize,
}

impl Recorder {
    /// A recorder for the game that [`Game::new`] makes of the same setup.
    pub fn new(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            commands: Vec::with_capacity(RESERVED_COMMANDS),
            checkpoints: Vec::with_capacity(RESERVED_COMMANDS / COMMANDS_PER_CHECKPOINT),
            most_waiting: 0,
        }
    }

    /// Calls [`Game::apply`], and records the command at the time when the game took it.
    ///
    /// The first 20,000 commands allocate nothing.
    pub fn apply(&mut self, game: &mut Game, at: Micros, command: Command, events: &mut Vec<Event>) {
        game.apply(at, command, events);
        self.note(game, GameInput::Command(command));
    }

    /// Calls [`Game::receive_garbage`], and records the packet at the time when the game took it in.
    pub fn receive_garbage(&mut self, game: &mut Game, at: Micros, rows: u32, events: &mut Vec<Event>) {
        game.receive_garbage(at, rows, events);
        self.most_waiting = self.most_waiting.max(game.queued_packets());
        self.note(game, GameInput::Garbage(rows));
    }

    /// Calls [`apply`](Self::apply) or [`receive_garbage`](Self::receive_garbage), whichever `input` is for.
    pub fn take(&mut self, game: &mut Game, TimedInput { at, input }: TimedInput, events: &mut Vec<Event>) {
        match input {
            GameInput::Command(command) => self.apply(game, at, command, events),
            GameInput::Garbage(rows) => self.receive_garbage(game, at, rows, events),
        }
    }

    /// All that has been recorded, in time order.
    pub fn inputs(&self) -> &[TimedInput] {
        &self.commands
    }

    /// Records an input that `game` has just taken.
    fn note(&mut self, game: &Game, input: GameInput) {
        // One command too many is enough for `finish` to refuse, and the game goes on in bounded memory.
        if self.commands.len() > limits::COMMANDS {
            return;
        }
        self.commands.push(TimedInput { at: game.now(), input });
        if self.commands.len().is_multiple_of(COMMANDS_PER_CHECKPOINT) {
            self.checkpoints.push(checksum(game));
        }
    }

    /// The replay of the game so far, which need not be over. This only copies; nothing is played again.
    ///
    /// The title is shortened to 200 bytes and the detail to 1,000.
    ///
    /// # Errors
    ///
    /// Past 24 hours, 3,000,000 commands, 100,000 packets of garbage, 256 waiting at once or a start queue of
    /// 100,000 pieces, or if the start position has a full row, which only a board from a fumen or another game can.
    pub fn finish(&self, game: &Game, title: &str, detail: &str) -> Result<Replay, ReplayError> {
        Self::finish_all([(self, game)], title, detail)
    }

    /// One replay of several games that ran side by side, each with its recorder. They may end at different times.
    ///
    /// # Errors
    ///
    /// As for [`finish`](Self::finish), with all players counted together, or unless there are 1 to 64.
    pub fn finish_all<'a>(
        games: impl IntoIterator<Item = (&'a Self, &'a Game)>,
        title: &str,
        detail: &str,
    ) -> Result<Replay, ReplayError> {
        let tracks = games.into_iter().map(|(recorder, game)| recorder.track(game));
        Replay::of_tracks(title, detail, Exchange::Nothing, tracks.collect::<Result<_, _>>()?)
    }

    pub(super) fn track(&self, game: &Game) -> Result<Track, ReplayError> {
        limits::check_end(game.now())?;
        limits::check_waiting(self.most_waiting)?;
        limits::check_queue(self.setup.start.queue.len())?;
        // Better to say so now than to write a file that will not open.
        Board::from_rows(&self.setup.start.board.to_rows())
            .map_err(|_| ReplayError::Invalid { reason: "its start position has a full row" })?;

        Ok(Track {
            name: String::new(),
            setup: self.setup.clone(),
            commands: self.commands.clone(),
            checkpoints: self.checkpoints.clone(),
            end: game.now(),
            end_checksum: checksum(game),
            handicap: 0,
            dismissal: None,
        })
    }
}

/// Records one [`Match`], as a [`Recorder`] does one game.
#[derive(Clone, Debug)]
pub struct MatchRecorder {
    sides: [Recorder; 2],
}

impl MatchRecorder {
    /// A recorder for the match that [`Match::new`] or [`Match::for_score`] makes of the same setups.
    pub fn new(setups: [&Setup; 2]) -> Self {
        Self { sides: setups.map(Recorder::new) }
    }

    /// Calls [`Match::apply`], and records the command unless the match was over.
    pub fn apply(
        &mut self,
        versus: &mut Match,
        side: Side,
        at: Micros,
        command: Command,
        events: &mut [Vec<Event>; 2],
    ) {
        if versus.try_apply(side, at, command, events) {
            self.sides[side.index()].note(versus.game(side), GameInput::Command(command));
        }
    }

    /// The replay of the match so far.
    ///
    /// # Errors
    ///
    /// As for [`Recorder::finish`], with the commands of both sides counted together.
    pub fn finish(&self, versus: &Match, title: &str, detail: &str) -> Result<Replay, ReplayError> {
        let forfeit = Side::BOTH.into_iter().find(|&side| versus.outcome() == Some(Outcome::Forfeited(side)));
        let tracks = Side::BOTH.map(|side| self.sides[side.index()].track(versus.game(side)));
        Replay::of_tracks(
            title,
            detail,
            Exchange::Match { is_for_score: versus.is_for_score(), forfeit },
            tracks.into_iter().collect::<Result<_, _>>()?,
        )
    }
}
