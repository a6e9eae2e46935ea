//! Showing a replay at any moment.

use super::rerun::Rerun;
use super::track::Track;
use super::{Part, Replay, ReplayError};
use crate::{Event, EventKind, Game, Match, Micros, Side};

/// A seek plays on from the last snapshot, so these two bound its work: for busy play and for idle play.
const COMMANDS_PER_SNAPSHOT: usize = 128;
const TIME_PER_SNAPSHOT: Micros = Micros::from_secs(10);
/// With several times as many waiting, snapshots are that many times further apart.
const PACKETS_PER_SNAPSHOT: usize = 256;

/// A verified replay, at a moment that can be moved either way.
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
    /// One for each of its parts.
    lanes: Vec<Lane>,
    /// Reused by every seek, and never read.
    ignored_events: [Vec<Event>; 2],
}

impl Playback {
    /// Verifies a replay and prepares it for seeking, starting at time zero. This plays the whole game.
    ///
    /// # Errors
    ///
    /// As for [`Replay::verify`].
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        replay.verify()?;

        // With many players the snapshots thin out, so that their number does not grow.
        let gap = Micros::from_micros(TIME_PER_SNAPSHOT.as_micros() * replay.parts().len() as i64);
        let lanes = replay.parts().map(|part| Lane::new(part, gap)).collect();
        Ok(Self { replay, lanes, ignored_events: Side::BOTH.map(|_| Vec::with_capacity(64)) })
    }

    /// The replay that is being shown.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The first player's game at the time of the last seek, after any commands at that very instant.
    pub fn game(&self) -> &Game {
        self.lanes[0].present.game(Side::First)
    }

    /// Both games at the time of the last seek, if this is the replay of a match.
    pub fn versus(&self) -> Option<&Match> {
        self.lanes[0].present.versus()
    }

    /// Moves to a time, which is clamped to between zero and [`Replay::duration`].
    pub fn seek(&mut self, time: Micros) {
        let time = time.clamp(Micros::ZERO, self.replay.duration());
        for (lane, part) in self.lanes.iter_mut().zip(self.replay.parts()) {
            let nearest =
                &lane.snapshots[lane.snapshots.partition_point(|snapshot| snapshot.at() <= time) - 1];
            if !(nearest.at()..=time).contains(&lane.present.at()) {
                lane.present = nearest.clone();
            }
            lane.present.play_to(time, part, &mut self.ignored_events, |_, _| {});
        }
    }

    /// The time of anyone's first command later than `time`. Like a seek, this never goes into the countdown,
    /// whose commands count as being at zero.
    pub fn next_command_after(&self, time: Micros) -> Option<Micros> {
        let next = |Track { commands, .. }: &Track| {
            let passed = commands.partition_point(|command| seekable(command.at) <= time);
            commands.get(passed).map(|command| seekable(command.at))
        };
        self.replay.players.iter().filter_map(next).min()
    }

    /// The time of anyone's last command earlier than `time`, with those of the countdown at zero.
    pub fn previous_command_before(&self, time: Micros) -> Option<Micros> {
        let previous = |Track { commands, .. }: &Track| {
            let earlier = commands.partition_point(|command| seekable(command.at) < time);
            commands[..earlier].last().map(|command| seekable(command.at))
        };
        self.replay.players.iter().filter_map(previous).max()
    }

    /// Every [`Locked`](EventKind::Locked), [`LevelUp`](EventKind::LevelUp) and [`Ended`](EventKind::Ended) of
    /// the first player's whole game, in time order. Statistics for any moment follow from those up to it.
    pub fn history(&self) -> &[Event] {
        self.history_of(Side::First)
    }

    /// The [`history`](Self::history) of either side. In a solo replay the second is empty.
    pub fn history_of(&self, side: Side) -> &[Event] {
        self.players().nth(side.index()).map_or(&[], |(_, history)| history)
    }

    /// Each player's game at the time of the last seek, with its whole [`history`](Self::history).
    pub fn players(&self) -> impl Iterator<Item = (&Game, &[Event])> {
        self.lanes.iter().zip(self.replay.parts()).flat_map(|(lane, part)| {
            let sides = Side::BOTH.into_iter().take(part.players.len());
            sides.map(|side| (lane.present.game(side), &lane.histories[side.index()][..]))
        })
    }
}

/// One part of a replay, ready for seeking.
#[derive(Clone, Debug)]
struct Lane {
    /// In time order, starting at zero.
    snapshots: Vec<Rerun>,
    present: Rerun,
    histories: [Vec<Event>; 2],
}

impl Lane {
    fn new(part: Part, gap: Micros) -> Self {
        let (mut snapshots, mut histories) = (Vec::new(), [Vec::new(), Vec::new()]);
        let mut running = Rerun::new(part);
        let mut events = Default::default();
        let mut next = Some(Micros::ZERO);
        while let Some(at) = next {
            running.play_to(at, part, &mut events, |side, event| {
                if is_historic(&event) {
                    histories[side.index()].push(event);
                }
            });
            snapshots.push(running.clone());
            next = next_snapshot(&running, part, gap);
        }
        Self { present: snapshots[0].clone(), snapshots, histories }
    }
}

fn next_snapshot(last: &Rerun, part: Part, gap: Micros) -> Option<Micros> {
    let end = part.end();
    // Each holds a copy of the garbage that waits, to which a match sets no limit.
    let packets: usize = Side::BOTH.map(|side| last.game(side).queued_packets()).iter().sum();
    let thinning = (packets / PACKETS_PER_SNAPSHOT).max(1);
    let if_idle = (last.at() + Micros::from_micros(gap.as_micros() * thinning as i64)).min(end);
    let if_busy =
        last.commands_left(part).filter_map(|(_, commands)| commands.get(COMMANDS_PER_SNAPSHOT * thinning));
    (last.at() < end).then(|| if_busy.map(|command| command.at).fold(if_idle, Micros::min))
}

fn is_historic(event: &Event) -> bool {
    matches!(event.kind, EventKind::Locked(_) | EventKind::LevelUp(_) | EventKind::Ended(_))
}

fn seekable(time: Micros) -> Micros {
    time.max(Micros::ZERO)
}
