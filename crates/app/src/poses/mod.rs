//! Fixed sample games for screenshots, benchmarks and tests. They are played through a stage's own controls.

mod exhibition;
pub mod opener;
mod planner;
mod practice;
pub mod room;
mod versus;

use std::time::Duration;

use downstack_core::{Button, Command, Micros, RuleSet, Step};
use downstack_kit::host::UnknownScene;
use downstack_kit::{Action, Destination, KeyState};
use downstack_play::{CURTAIN_ENDS, ReviewRequest};
use downstack_profile::{Choice, Control};
use downstack_scene::{COUNTDOWN, Stage};

pub use self::exhibition::Exhibition;
use self::planner::Script;

/// Long enough for a scene to have faded or moved into place.
const ENTRANCE: Duration = Duration::from_secs(1);
const ENTROPY: u64 = 3;
/// The games that fill the records, by their hesitation in milliseconds a piece.
const EARLIER_GAMES: [i64; 4] = [110, 55, 70, 20];

/// A game in progress on a stage, with its commands planned to the end.
pub struct SampleGame {
    /// Since launch, the last first.
    commands: Vec<(Duration, Command)>,
    showpiece: Duration,
    end: Duration,
}

impl SampleGame {
    /// Opens `choice` on `stage` at `now`, and plans it with `hesitation` milliseconds added to each piece.
    pub fn start(stage: &mut Stage, now: Duration, choice: Choice, hesitation: i64) -> Self {
        // The seed is foreseen and not chosen, since a game with a chosen seed sets no best.
        stage.host().reseed(ENTROPY);
        let setup = choice.deal(|| stage.host().cx.fresh_seed());
        stage.host().reseed(ENTROPY);
        stage.begin(now, Some(Destination::of(choice)));

        let Script { commands, showpiece, end } = Script::new(&setup, Micros::from_millis(hesitation));
        let moment = |time: Micros| now + COUNTDOWN + time.to_duration();
        let commands = commands.into_iter().rev().map(|(at, command)| (moment(at), command)).collect();
        Self { commands, showpiece: moment(showpiece), end: moment(end) }
    }

    /// A moment in the middle of the game when there is much to see.
    pub fn showpiece(&self) -> Duration {
        self.showpiece
    }

    /// When the game ends.
    pub fn end(&self) -> Duration {
        self.end
    }

    /// Presses and releases all that is due by `now`.
    pub fn play_until(&mut self, stage: &mut Stage, now: Duration) {
        while let Some((at, command)) = self.commands.pop_if(|(at, _)| *at <= now) {
            let (Command::Press(button) | Command::Release(button)) = command else { continue };
            let state =
                if command == Command::Press(button) { KeyState::Pressed } else { KeyState::Released };
            work_button(stage, at, button, state);
        }
    }

    /// Plays to the results screen, and returns the time.
    pub fn finish(mut self, stage: &mut Stage) -> Duration {
        let now = self.end + CURTAIN_ENDS.to_duration();
        self.play_until(stage, now);
        stage.frame(now);
        now
    }
}

/// Presses or releases `button` on the keyboard or the pad, whichever was used last.
fn work_button(stage: &mut Stage, at: Duration, button: Button, state: KeyState) {
    match stage.host().cx.control_for(Action::Play(button)) {
        Some(Control::Key(key)) => stage.key(at, key, state),
        Some(Control::Pad(pad)) => stage.pad(at, 0, pad, state),
        _ => {}
    }
}

/// The button that makes `step`, if it is held for long enough.
fn button_for(step: Step) -> Button {
    match step {
        Step::Left | Step::FarLeft => Button::Left,
        Step::Right | Step::FarRight => Button::Right,
        Step::Down | Step::FarDown => Button::SoftDrop,
        Step::Clockwise => Button::Clockwise,
        Step::Anticlockwise => Button::Anticlockwise,
        Step::HalfTurn => Button::HalfTurn,
        Step::Hold => Button::Hold,
        _ => Button::HardDrop,
    }
}

/// What can be posed, though no scene opens by that name.
pub const SAMPLES: [&str; 7] =
    ["opener-trainer", "review", "room", "room-lobby", "room-results", "versus-replay", "versus-results"];

/// Shows the scene called `name` on an empty `stage`, filled by sample sprints under `rules`, and returns
/// the time at which to draw it.
pub fn pose(stage: &mut Stage, name: &str, rules: RuleSet) -> Result<Duration, UnknownScene> {
    if matches!(name, "versus" | "versus-results" | "versus-replay") {
        return versus::pose(stage, name);
    }
    // The sample sprints have no mistakes to show.
    if matches!(name, "review" | "drills") && rules == RuleSet::Modern {
        let now = versus::pose(stage, "versus-results")?;
        return pose_review(stage, name, now);
    }
    if matches!(name, "room" | "room-lobby" | "room-results") {
        return room::pose(stage, name);
    }
    if matches!(name, "openers" | "opener-trainer") {
        return Ok(opener::pose(stage, name) + ENTRANCE);
    }
    if name == "practice" {
        return Ok(practice::pose(stage, rules) + ENTRANCE);
    }
    let choice = stage.store().find_choice("sprint", Some(rules), None).unwrap_or_default();
    let mut now = Duration::ZERO;
    for hesitation in EARLIER_GAMES {
        now = SampleGame::start(stage, now, choice.clone(), hesitation).finish(stage);
    }
    let mut sample = SampleGame::start(stage, now, choice, 0);
    let into_game = sample.showpiece() - now - COUNTDOWN;
    if matches!(name, "game-over" | "replay" | "review" | "drills") {
        now = sample.finish(stage);
    } else {
        now = sample.showpiece();
        sample.play_until(stage, now);
        stage.frame(now);
    }
    if stage.top() == Some(name) {
        return Ok(if name == "play" { now } else { now + ENTRANCE });
    }
    if let Some(finished) = stage.host().cx.finished_game().cloned().filter(|_| name == "replay") {
        stage.open(now, Destination::of(finished.record().clone()))?;
        stage.frame(now);
        return Ok(now + into_game);
    }
    if matches!(name, "review" | "drills") {
        return pose_review(stage, name, now);
    }
    stage.open(now, name)?;
    Ok(now + ENTRANCE)
}

/// As [`pose`], with the game that is to be played on from there. `play` starts a little before its showpiece, and
/// `game-over` before the last move.
pub fn pose_for_film(
    stage: &mut Stage,
    name: &str,
    rules: RuleSet,
) -> Result<(Duration, Option<SampleGame>), UnknownScene> {
    if !matches!(name, "play" | "game-over") {
        return Ok((pose(stage, name, rules)?, None));
    }
    let choice = stage.store().find_choice("sprint", Some(rules), None).unwrap_or_default();
    let mut sample = SampleGame::start(stage, Duration::ZERO, choice, 0);
    let now = if name == "play" { sample.showpiece() } else { sample.end() } - ENTRANCE;
    sample.play_until(stage, now);
    Ok((now, Some(sample)))
}

/// Reviews the last game that was kept, which also fills the deck of drills.
fn pose_review(stage: &mut Stage, name: &str, now: Duration) -> Result<Duration, UnknownScene> {
    let last = stage.store().records().tables().next().and_then(|table| table.games().last().cloned());
    stage.open(now, Destination::of(last.map(ReviewRequest::from).unwrap_or_default()))?;
    stage.frame(now);
    if stage.top() != Some(name) {
        stage.open(now, name)?;
    }
    Ok(now + ENTRANCE)
}
