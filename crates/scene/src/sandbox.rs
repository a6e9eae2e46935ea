//! A live game that can be undone and edited. Practice and the settings' well are both one of these.

use std::time::Duration;

use downstack_core::{Command, Edit, Event, EventKind, Game, Lock, Micros};

use crate::game_view::Effects;
use crate::history::History;
use crate::live_game::LiveGame;
use crate::{Ambience, Context, Input, Nav, sounds};

/// What a game's locks add up to, where the game does not say.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub attack: u32,
    /// The last clear and the last lock, from which the effects show the running streaks.
    last: [Option<Lock>; 2],
}

impl Tally {
    pub fn read(&mut self, event: &Event) {
        if let EventKind::Locked(lock) = event.kind {
            self.attack = self.attack.saturating_add(lock.attack);
            self.last = [if lock.lines > 0 { Some(lock) } else { self.last[0] }, Some(lock)];
        }
    }

    fn settled_effects(&self) -> Effects {
        let mut effects = Effects::default();
        for &lock in self.last.iter().flatten() {
            effects.read(&Event { at: Game::EARLIEST, kind: EventKind::Locked(lock) });
        }
        effects
    }
}

/// One step of undo. The `label` is the owner's, and is undone with the rest.
#[derive(Clone)]
pub(crate) struct Snapshot<Label> {
    pub game: Game,
    pub tally: Tally,
    pub label: Label,
}

pub(crate) struct Sandbox<Label = ()> {
    live: LiveGame,
    history: History<Snapshot<Label>>,
    tally: Tally,
    effects: Effects,
    has_gravity: bool,
    /// With gravity, the clock stands still from any jump or edit until the next game key.
    is_waiting: bool,
    /// Rises whenever the position changes in any way but the piece moving.
    revision: u64,
}

impl<Label: Clone> Sandbox<Label> {
    pub fn new(first: Snapshot<Label>, has_gravity: bool, now: Duration) -> Self {
        let mut sandbox = Self {
            live: LiveGame::carrying_on(first.game.clone(), now),
            history: History::new(first),
            tally: Tally::default(),
            effects: Effects::default(),
            has_gravity,
            is_waiting: false,
            revision: 0,
        };
        sandbox.restore(now);
        sandbox
    }

    pub fn game(&self) -> &Game {
        self.live.game()
    }

    pub fn time(&self) -> Micros {
        self.live.time()
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn effects(&self) -> &Effects {
        &self.effects
    }

    pub fn label(&self) -> &Label {
        &self.history.present().label
    }

    pub fn has_gravity(&self) -> bool {
        self.has_gravity
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The game as it stands, to be changed and handed back.
    pub fn snapshot(&self) -> Snapshot<Label> {
        Snapshot { game: self.game().clone(), tally: self.tally, label: self.label().clone() }
    }

    /// Goes to `snapshot`, as one step of undo.
    pub fn push(&mut self, snapshot: Snapshot<Label>, now: Duration) {
        self.finish_step();
        self.history.push(snapshot);
        self.restore(now);
    }

    /// Goes to `snapshot`, as more of the last step.
    pub fn amend(&mut self, snapshot: Snapshot<Label>, now: Duration) {
        self.history.amend(snapshot);
        self.restore(now);
    }

    pub fn set_gravity(&mut self, has_gravity: bool, now: Duration) {
        self.has_gravity = has_gravity;
        self.stand_by(now);
    }

    /// Lets go of every button, and lets nothing fall until the next game key.
    pub fn stand_by(&mut self, now: Duration) {
        self.carry_on(self.game().clone(), now);
    }

    /// Starts the clock without waiting for a game key.
    pub fn run(&mut self, now: Duration) {
        self.is_waiting = false;
        self.live.resume(now);
    }

    /// Answers the keys of the game, undo and redo. [`update`](Self::update) must come before and after.
    pub fn input(&mut self, input: Input, cx: &mut Context) {
        if input.is(Nav::Undo) {
            self.finish_step();
            self.history.undo();
            self.restore(cx.now());
        } else if input.is(Nav::Redo) {
            if self.history.redo() {
                self.restore(cx.now());
            }
        } else if input.is(Nav::Announce) {
            sounds::announce(cx, self.game());
        } else if let Some(command) = input.command() {
            if matches!(command, Command::Press(_)) {
                self.run(cx.now());
            }
            self.live.apply(cx.now(), command);
        }
    }

    /// Plays up to the present. A lock that `may_stand` refuses, given the game at the start of its piece,
    /// is taken back.
    pub fn update(&mut self, cx: &mut Context, mut may_stand: impl FnMut(&Lock, &Game) -> bool) {
        // One change at a time, so that each piece is a step of undo however long a frame took.
        self.read_events(cx, &mut may_stand);
        while let Some(due) = self.next_change().filter(|&due| due <= cx.now()) {
            self.live.catch_up(due);
            self.read_events(cx, &mut may_stand);
        }
        self.live.catch_up(cx.now());

        cx.ambience = Ambience { is_playing: true, ..Ambience::of(self.game()) };
        if self.game().clearing().is_some() && !self.is_waiting {
            cx.animate();
        }
        self.next_change().inspect(|&due| cx.wake_at(due));
    }

    /// When the game's time will be `time`, unless it is waiting for a key.
    pub fn moment_of(&self, time: Micros) -> Option<Duration> {
        (!self.is_waiting).then(|| self.live.moment_of(time))
    }

    fn next_change(&self) -> Option<Duration> {
        self.moment_of(self.game().next_change()?)
    }

    fn read_events(&mut self, cx: &mut Context, may_stand: &mut impl FnMut(&Lock, &Game) -> bool) {
        let (mut is_step, mut is_refused) = (false, false);
        self.live.read_events(|event, game| {
            match event.kind {
                EventKind::Locked(lock) => {
                    is_refused |= !may_stand(&lock, &self.history.present().game);
                    self.revision += 1;
                }
                EventKind::Spawned | EventKind::Ended(_) => is_step = true,
                _ => {}
            }
            if !is_refused {
                self.tally.read(event);
                self.effects.read(event);
                sounds::play_event(cx, event, game);
            }
        });
        if is_refused {
            self.history.amend(respawned(self.history.present().clone()));
            self.restore(cx.now());
        } else if is_step {
            self.history.push(respawned(self.snapshot()));
            self.revision += 1;
        }
    }

    /// A placement becomes a step when the next piece appears. This makes it one during the delay before that.
    fn finish_step(&mut self) {
        if self.game().pieces() != self.history.present().game.pieces() {
            let mut snapshot = self.snapshot();
            snapshot.game.edit(Edit::Respawn);
            self.history.push(snapshot);
        }
    }

    fn restore(&mut self, now: Duration) {
        self.tally = self.history.present().tally;
        self.revision += 1;
        self.carry_on(self.history.present().game.clone(), now);
    }

    fn carry_on(&mut self, mut game: Game, now: Duration) {
        game.edit(Edit::Gravity(self.has_gravity));
        self.live = LiveGame::carrying_on(game, now);
        self.effects = self.tally.settled_effects();
        self.is_waiting = self.has_gravity;
        if self.is_waiting {
            self.live.pause(now);
        }
    }
}

/// A direction that was already held moves a piece in the instant that it appears.
fn respawned<Label>(mut snapshot: Snapshot<Label>) -> Snapshot<Label> {
    if snapshot.game.active().is_some() {
        snapshot.game.edit(Edit::Respawn);
    }
    snapshot
}
