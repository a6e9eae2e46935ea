//! Playing a frame at a time.

use std::ops::{Deref, DerefMut};

use downstack_core::{Button, EventKind};

use crate::play::{Plan, Play};

/// A game that counts its frames. A button takes effect in the next frame that runs.
pub struct Console {
    play: Play,
    /// The last frame that ran.
    pub frame: u64,
    /// The frames in which a piece that was already in play moved down.
    pub descents: Vec<u64>,
    /// The frame of each of the game's events, as far as the last frame.
    event_frames: Vec<u64>,
}

impl Plan {
    /// The game, just after frame 0.
    pub fn console(self) -> Console {
        Console { play: self.start(), frame: 0, descents: Vec::new(), event_frames: Vec::new() }
    }
}

impl Console {
    pub fn hold(&mut self, button: Button) -> &mut Self {
        self.play.press(self.game.now(), button);
        self
    }

    pub fn let_go(&mut self, button: Button) -> &mut Self {
        self.play.release(self.game.now(), button);
        self
    }

    pub fn hit(&mut self, button: Button) -> &mut Self {
        self.hold(button).let_go(button)
    }

    /// Applies [`keys`](Play::keys) between two frames.
    pub fn steps(&mut self, keys: &str) -> &mut Self {
        self.play.keys(keys);
        self
    }

    #[track_caller]
    pub fn run(&mut self, frames: u64) -> &mut Self {
        let bottom = |play: &Play| play.game.active().map(|_| play.bottom());
        for _ in 0..frames {
            self.event_frames.resize(self.play.events.len(), self.frame);
            let before = bottom(&self.play);
            self.play.until(self.game.next_change().expect("the game should still be running"));
            self.frame += 1;
            if before.zip(bottom(&self.play)).is_some_and(|(before, after)| after < before) {
                self.descents.push(self.frame);
            }
        }
        self.event_frames.resize(self.play.events.len(), self.frame);
        self
    }

    pub fn run_to_lock(&mut self) -> &mut Self {
        while self.game.active().is_some() {
            self.run(1);
        }
        self
    }

    pub fn run_to_spawn(&mut self) -> &mut Self {
        while self.game.active().is_none() && self.game.ending().is_none() {
            self.run(1);
        }
        self
    }

    pub fn shifts(&self) -> Vec<u64> {
        let frames = self.events.iter().zip(&self.event_frames);
        frames.filter(|(event, _)| event.kind == EventKind::Shifted).map(|(_, &frame)| frame).collect()
    }
}

impl Deref for Console {
    type Target = Play;

    fn deref(&self) -> &Play {
        &self.play
    }
}

impl DerefMut for Console {
    fn deref_mut(&mut self) -> &mut Play {
        &mut self.play
    }
}
