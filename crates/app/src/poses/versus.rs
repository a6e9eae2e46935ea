//! A fixed match. Both sides are bots that think to the end, so only game time plays a part.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use downstack_bot::{Builtin, Forfeit, Level, Mind, Situation};
use downstack_core::{Command, Game, Micros, Side, Step};
use downstack_kit::host::{UnknownScene, Wake};
use downstack_kit::{Destination, KeyState};
use downstack_play::{Agent, Source};
use downstack_plugins::versus::{COUNTDOWN, MatchStart};
use downstack_profile::Key;
use downstack_scene::Stage;

use super::ENTRANCE;

const SEED: u64 = 5;
const LEVELS: [u8; 2] = [6, 4];
/// The picture of a round is taken once this long has passed and garbage is on its way.
const WELL_UNDER_WAY: Micros = Micros::from_secs(12);
/// The picture is taken this long after that attack.
const AFTER_ATTACK: Duration = Duration::from_millis(150);
/// The second side gives away a round that lasts this long, so that posing is quick however well it defends.
const LONGEST_ROUND: Micros = Micros::from_secs(120);

/// Shows the middle of a match's second round, its results or the replay of its last round, and returns the time.
/// The last two are not scenes of their own, but have names here.
pub(super) fn pose(stage: &mut Stage, name: &str) -> Result<Duration, UnknownScene> {
    let levels = LEVELS.map(|level| Level::new(level).unwrap_or(Level::TOP));
    let progress = Rc::new(Progress { is_pictured: name == "versus", ..Progress::default() });
    let stand_in = |side: Side| Source::Agent(Box::new(StandIn::new(side, levels[side.index()], &progress)));
    let start = MatchStart {
        level: Some(levels[1]),
        seed: Some(SEED),
        stand_ins: Some(Side::BOTH.map(stand_in)),
        ..MatchStart::default()
    };
    stage.open(Duration::ZERO, Destination::of(start))?;

    let (mut now, mut round_opened) = (Duration::ZERO, Duration::ZERO);
    while stage.wake() != Wake::OnInput {
        let round = progress.round.get();
        now += AFTER_ATTACK;
        stage.update(now);
        if progress.round.get() != round {
            round_opened = now;
        } else if let Some(time) = progress.stopped_at.get() {
            return Ok(round_opened + COUNTDOWN + time.to_duration() + AFTER_ATTACK);
        }
    }
    if name != "versus-replay" {
        return Ok(now);
    }
    // The results ignore keys at first.
    now += ENTRANCE;
    stage.key(now, Key::KeyV, KeyState::Pressed);
    stage.key(now, Key::KeyV, KeyState::Released);
    stage.frame(now);
    Ok(now + 10 * ENTRANCE)
}

/// What the two sides tell each other and the pose.
#[derive(Default)]
struct Progress {
    is_pictured: bool,
    /// From 0.
    round: Cell<u32>,
    last_move: Cell<Option<(Side, Micros)>>,
    stopped_at: Cell<Option<Micros>>,
}

struct StandIn {
    side: Side,
    level: Level,
    mind: Builtin,
    due: Micros,
    /// The next one last.
    steps: Vec<Step>,
    progress: Rc<Progress>,
}

impl StandIn {
    fn new(side: Side, level: Level, progress: &Rc<Progress>) -> Self {
        let mind = Builtin::new(level, SEED);
        Self { side, level, mind, due: level.piece_time(), steps: Vec::new(), progress: Rc::clone(progress) }
    }

    fn choose(&mut self, game: &Game) -> Option<Vec<Step>> {
        if self.side == Side::Second && game.now() > LONGEST_ROUND {
            return Some(vec![Step::HardDrop]);
        }
        self.mind.choose(&Situation::of(game)?, Duration::MAX).ok()??.steps(game)
    }
}

impl Agent for StandIn {
    fn next_command(&mut self, game: &Game) -> Result<Option<Command>, Forfeit> {
        let Progress { is_pictured, round, last_move, stopped_at } = &*self.progress;
        let is_attacked =
            game.queued_garbage() > 1 && last_move.get() == Some((self.side.other(), game.now()));
        if *is_pictured && round.get() > 0 && game.now() > WELL_UNDER_WAY && is_attacked {
            stopped_at.set(Some(game.now()));
        }
        if self.next_due().is_some_and(|due| due <= game.now()) {
            last_move.set(Some((self.side, game.now())));
            self.due += self.level.piece_time();
            self.steps = self.choose(game).unwrap_or_default();
            self.steps.reverse();
        }
        Ok(self.steps.pop().map(Command::Step))
    }

    fn next_due(&self) -> Option<Micros> {
        self.progress.stopped_at.get().is_none().then_some(self.due)
    }

    fn new_game(&mut self) {
        self.progress.round.update(|round| round + u32::from(self.side == Side::First));
        *self = Self::new(self.side, self.level, &self.progress);
    }
}
