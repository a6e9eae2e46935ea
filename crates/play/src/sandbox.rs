//! A live game that can be undone and edited.

use std::time::Duration;

use downstack_core::{Command, Edit, Event, EventKind, Game, Lock};
use downstack_kit::{Context, Input, Nav};

use crate::history::History;
use crate::sounds;
use crate::{Observer, Session};

/// What a game's locks add up to, where the game does not say.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// The rows of garbage earned.
    pub attack: u32,
    /// The last clear and the last lock, from which the effects show the running streaks.
    last: [Option<Lock>; 2],
}

impl Tally {
    /// Takes in the next event.
    pub fn read(&mut self, event: &Event) {
        if let EventKind::Locked(lock) = event.kind {
            self.attack = self.attack.saturating_add(lock.attack);
            self.last = [if lock.lines > 0 { Some(lock) } else { self.last[0] }, Some(lock)];
        }
    }

    fn settled_observer(&self, game: &Game) -> Observer {
        let mut observer = Observer::default();
        for kind in self.last.into_iter().flatten().map(EventKind::Locked).chain([EventKind::Spawned]) {
            observer.effects.read(&Event { at: Game::EARLIEST, kind }, game.board());
        }
        observer
    }
}

/// One step of undo. The `label` is the owner's, and is undone with the rest.
#[derive(Clone)]
pub struct Snapshot<Label> {
    /// The position.
    pub game: Game,
    /// What led to it.
    pub tally: Tally,
    /// Whatever else belongs to it.
    pub label: Label,
}

/// A [`Session`] of one whose every placement is a step of undo. Nothing played in it is kept.
pub struct Sandbox<Label = ()> {
    session: Session,
    history: History<Snapshot<Label>>,
    tally: Tally,
    has_gravity: bool,
    revision: u64,
}

impl<Label: Clone> Sandbox<Label> {
    /// One that starts from `first`.
    pub fn new(first: Snapshot<Label>, has_gravity: bool, cx: &Context) -> Self {
        let mut sandbox = Self {
            session: Session::of_sandbox(first.game.clone(), cx),
            history: History::new(first),
            tally: Tally::default(),
            has_gravity,
            revision: 0,
        };
        sandbox.restore(cx.now());
        sandbox
    }

    /// Its session, in which it is seat 0. With gravity, that is paused from any jump or edit until the next game key.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.session.game(0)
    }

    /// What its locks add up to.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The label of the present step.
    pub fn label(&self) -> &Label {
        &self.history.present().label
    }

    /// Whether pieces fall and lock by themselves.
    pub fn has_gravity(&self) -> bool {
        self.has_gravity
    }

    /// A number that rises from 1 whenever the position changes in any way but the piece moving.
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

    /// Switches gravity on or off.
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
        self.session.start_clock(now);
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
            sounds::announce(self.game(), cx);
        } else if let Some(command) = input.command() {
            if matches!(command, Command::Press(_)) {
                self.run(cx.now());
            }
            self.session.advance(cx.now());
            self.session.obey(0, command);
        }
    }

    /// Plays up to the present. A lock that `may_stand` refuses, given the game at the start of its piece,
    /// is taken back.
    pub fn update(&mut self, cx: &mut Context, mut may_stand: impl FnMut(&Lock, &Game) -> bool) {
        self.session.allow_for_absence(cx);
        // One change at a time, so that each piece is a step of undo however long a frame took.
        self.read_events(cx, &mut may_stand);
        while let Some(due) = self.session.next_moment().filter(|&due| due <= cx.now()) {
            self.session.advance(due);
            self.read_events(cx, &mut may_stand);
        }
        self.session.update(cx);
        cx.set_playing(true);
        if self.game().clearing().is_some() && !self.session.is_paused() {
            cx.animate();
        }
    }

    fn read_events(&mut self, cx: &mut Context, may_stand: &mut impl FnMut(&Lock, &Game) -> bool) {
        let (events, start) = (self.session.unheard(0), &self.history.present().game);
        let refused = events
            .iter()
            .position(|event| matches!(event.kind, EventKind::Locked(lock) if !may_stand(&lock, start)));
        events.truncate(refused.unwrap_or(events.len()));
        let is_step =
            events.iter().any(|event| matches!(event.kind, EventKind::Spawned | EventKind::Ended(_)));
        for event in events {
            self.tally.read(event);
            self.revision += u64::from(matches!(event.kind, EventKind::Locked(_)));
        }
        self.session.pass_on_events(cx);
        if refused.is_some() {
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
        let observer = self.tally.settled_observer(&game);
        self.session.jump_to(game, observer);
        if !self.has_gravity {
            self.run(now);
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
