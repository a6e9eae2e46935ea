use std::time::Duration;

use downstack_core::{Button, Command, Event, Game, Micros, Recorder, Replay, ReplayError, Setup};

use crate::game_clock::GameClock;

/// A game that runs in real time and takes the player's presses.
pub(crate) struct LiveGame {
    game: Game,
    /// Only a game that is played from its start is recorded.
    recorder: Option<Recorder>,
    clock: GameClock,
    /// The game's time when `clock` reads zero.
    origin: Micros,
    /// Negative during the countdown. Unlike the game's own clock, it runs on after the end.
    time: Micros,
    events: Vec<Event>,
    keys: u32,
    began: Duration,
}

impl LiveGame {
    /// A game whose first piece appears `countdown` after `now`.
    pub fn new(setup: &Setup, now: Duration, countdown: Duration) -> Self {
        let clock = GameClock::starting_at(now + countdown);
        let (game, recorder) = (Game::new(setup), Some(Recorder::new(setup)));
        Self {
            game,
            recorder,
            time: clock.time_at(now),
            clock,
            origin: Micros::ZERO,
            events: Vec::with_capacity(256),
            keys: 0,
            began: now,
        }
    }

    /// `game` going on from where its own clock stands.
    pub fn carrying_on(game: Game, now: Duration) -> Self {
        Self {
            origin: game.now(),
            time: game.now(),
            game,
            recorder: None,
            clock: GameClock::starting_at(now),
            events: Vec::with_capacity(64),
            keys: 0,
            began: now,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn time(&self) -> Micros {
        self.time
    }

    /// When it was made, since launch.
    pub fn began(&self) -> Duration {
        self.began
    }

    /// Presses since the first piece.
    pub fn keys(&self) -> u32 {
        self.keys
    }

    pub fn moment_of(&self, time: Micros) -> Duration {
        self.clock.moment_of(time - self.origin)
    }

    pub fn catch_up(&mut self, now: Duration) {
        self.time = self.origin + self.clock.time_at(now);
        self.game.advance_to(self.time, &mut self.events);
    }

    pub fn apply(&mut self, now: Duration, command: Command) {
        self.catch_up(now);
        let (Command::Press(button) | Command::Release(button)) = command else { return self.obey(command) };
        if self.game.ending().is_some() || !self.game.rules().has_button(button) {
            return;
        }
        // A second key for a button that is down is a second press, so that too starts with a release.
        if self.game.is_down(button) {
            self.obey(Command::Release(button));
        }
        if command == Command::Press(button) {
            self.obey(command);
            self.keys += u32::from(self.time >= Micros::ZERO);
        }
    }

    /// Stops the clock. Releases will not arrive meanwhile, so every button comes up now.
    pub fn pause(&mut self, now: Duration) {
        for button in Button::ALL {
            self.apply(now, Command::Release(button));
        }
        self.clock.pause(now);
    }

    pub fn resume(&mut self, now: Duration) {
        self.clock.resume(now);
    }

    /// Hands over each event since the last call.
    pub fn read_events(&mut self, mut read: impl FnMut(&Event, &Game)) {
        self.events.drain(..).for_each(|event| read(&event, &self.game));
    }

    pub fn replay(&self, title: &str, detail: &str) -> Option<Result<Replay, ReplayError>> {
        Some(self.recorder.as_ref()?.finish(&self.game, title, detail))
    }

    fn obey(&mut self, command: Command) {
        match &mut self.recorder {
            Some(recorder) => recorder.apply(&mut self.game, self.time, command, &mut self.events),
            None => self.game.apply(self.time, command, &mut self.events),
        }
    }
}
