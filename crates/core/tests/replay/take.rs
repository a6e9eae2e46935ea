//! A game together with its recorder.

use downstack_core::{Command, Event, Game, Micros, Recorder, Replay, Setup};

pub struct Take {
    pub game: Game,
    pub events: Vec<Event>,
    /// Each command, at the time when the game took it.
    pub commands: Vec<(Micros, Command)>,
    /// Each packet of garbage, with the number of commands before it.
    pub packets: Vec<(usize, Micros, u32)>,
    pub recorder: Recorder,
}

impl Take {
    pub fn new(setup: &Setup) -> Self {
        let (game, recorder) = (Game::new(setup), Recorder::new(setup));
        Self { game, events: Vec::new(), commands: Vec::new(), packets: Vec::new(), recorder }
    }

    pub fn apply(&mut self, at: Micros, command: Command) {
        self.recorder.apply(&mut self.game, at, command, &mut self.events);
        self.commands.push((self.game.now(), command));
    }

    pub fn receive_garbage(&mut self, at: Micros, rows: u32) {
        self.recorder.receive_garbage(&mut self.game, at, rows, &mut self.events);
        self.packets.push((self.commands.len(), self.game.now(), rows));
    }

    pub fn advance_to(&mut self, time: Micros) {
        self.game.advance_to(time, &mut self.events);
    }

    /// With no title or detail.
    pub fn replay(&self) -> Replay {
        self.recorder.finish(&self.game, "", "").unwrap()
    }
}
