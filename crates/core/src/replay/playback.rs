//! Showing a replay at any moment.

use super::track::Track;
use super::{Replay, ReplayError};
use crate::{Event, EventKind, Game, Micros};

/// A seek plays on from the last snapshot, so these two bound its work: for busy play and for idle play.
const COMMANDS_PER_SNAPSHOT: usize = 128;
const TIME_PER_SNAPSHOT: Micros = Micros::from_secs(10);

/// The first player's game in a verified replay, at a moment that can be moved either way.
///
/// ```
/// use downstack_core::{Command, Game, Micros, Playback, Recorder, Setup, Step};
///
/// # let setup = Setup::sprint(40);
/// # let (mut game, mut recorder) = (Game::new(&setup), Recorder::new(&setup));
/// recorder.apply(&mut game, Micros::from_secs(2), Command::Step(Step::HardDrop), &mut Vec::new());
/// let mut playback = Playback::new(recorder.finish(&game, "Sprint", "")?)?;
///
/// playback.seek(Micros::from_secs(2));
/// assert_eq!(playback.game().pieces(), 1);
/// playback.seek(Micros::from_secs(1));
/// assert_eq!(playback.game().pieces(), 0);
/// # Ok::<(), downstack_core::ReplayError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    /// In time order, starting at zero.
    snapshots: Vec<Snapshot>,
    present: Snapshot,
    history: Vec<Event>,
    /// Reused by every seek, and never read.
    ignored_events: Vec<Event>,
}

impl Playback {
    /// Verifies a replay and prepares it for seeking, starting at time zero. This plays the whole game.
    ///
    /// # Errors
    ///
    /// As for [`Replay::verify`].
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        replay.verify()?;

        let track = replay.first_player();
        let (mut snapshots, mut history) = (Vec::new(), Vec::new());
        let mut running = Snapshot { at: Game::EARLIEST, game: Game::new(&track.setup), applied: 0 };
        let mut events = Vec::new();
        let mut next = Some(Micros::ZERO);
        while let Some(at) = next {
            running.play_to(at, track, &mut events, |event| history.extend(Some(event).filter(is_historic)));
            snapshots.push(running.clone());
            next = running.next_snapshot(track);
        }
        Ok(Self { present: snapshots[0].clone(), replay, snapshots, history, ignored_events: events })
    }

    /// The replay that is being shown.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game at the time of the last seek, after any commands at that very instant.
    pub fn game(&self) -> &Game {
        &self.present.game
    }

    /// Moves to a time, which is clamped to between zero and [`Replay::duration`].
    pub fn seek(&mut self, time: Micros) {
        let time = time.clamp(Micros::ZERO, self.replay.duration());
        let nearest = &self.snapshots[self.snapshots.partition_point(|snapshot| snapshot.at <= time) - 1];
        if !(nearest.at..=time).contains(&self.present.at) {
            self.present = nearest.clone();
        }
        self.present.play_to(time, self.replay.first_player(), &mut self.ignored_events, |_| {});
    }

    /// The time of the first command later than `time`. Like a seek, this never goes into the countdown, whose
    /// commands count as being at zero.
    pub fn next_command_after(&self, time: Micros) -> Option<Micros> {
        let commands = &self.replay.first_player().commands;
        let passed = commands.partition_point(|command| seekable(command.at) <= time);
        commands.get(passed).map(|command| seekable(command.at))
    }

    /// The time of the last command earlier than `time`, with those of the countdown at zero.
    pub fn previous_command_before(&self, time: Micros) -> Option<Micros> {
        let commands = &self.replay.first_player().commands;
        let earlier = commands.partition_point(|command| seekable(command.at) < time);
        commands[..earlier].last().map(|command| seekable(command.at))
    }

    /// Every [`Locked`](EventKind::Locked), [`LevelUp`](EventKind::LevelUp) and [`Ended`](EventKind::Ended) of
    /// the whole game, in time order. Statistics for any moment follow from those up to it.
    pub fn history(&self) -> &[Event] {
        &self.history
    }
}

/// A game with all commands up to and including an instant applied.
#[derive(Clone, Debug)]
struct Snapshot {
    at: Micros,
    game: Game,
    applied: usize,
}

impl Snapshot {
    /// `events` is only a buffer. It is emptied after each command, as an instant may hold any number of them.
    fn play_to(
        &mut self,
        time: Micros,
        track: &Track,
        events: &mut Vec<Event>,
        mut report: impl FnMut(Event),
    ) {
        for next in track.commands[self.applied..].iter().take_while(|next| next.at <= time) {
            self.game.apply(next.at, next.command, events);
            self.applied += 1;
            events.drain(..).for_each(&mut report);
        }
        self.game.advance_to(time.min(track.end), events);
        events.drain(..).for_each(report);
        self.at = time;
    }

    fn next_snapshot(&self, track: &Track) -> Option<Micros> {
        let if_idle = (self.at + TIME_PER_SNAPSHOT).min(track.end);
        let if_busy = track.commands.get(self.applied + COMMANDS_PER_SNAPSHOT);
        (self.at < track.end).then(|| if_busy.map_or(if_idle, |command| command.at.min(if_idle)))
    }
}

fn is_historic(event: &Event) -> bool {
    matches!(event.kind, EventKind::Locked(_) | EventKind::LevelUp(_) | EventKind::Ended(_))
}

fn seekable(time: Micros) -> Micros {
    time.max(Micros::ZERO)
}
