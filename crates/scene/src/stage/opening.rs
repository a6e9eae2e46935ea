//! The scenes that a run starts in.

use std::time::Duration;

use downstack_bot::Level;
use downstack_core::Playback;
use downstack_store::Choice;

use super::Stage;
use crate::context::ReplayToWatch;
use crate::scenes::practice::Origin;
use crate::scenes::{Plan, Versus};
use crate::{PracticeStart, Transition, UnknownScene};

impl Stage {
    /// Opens the scene called `name` on top of any others.
    pub fn open(&mut self, now: Duration, name: &str) -> Result<(), UnknownScene> {
        self.tick(now);
        self.stack.try_follow(Transition::push(name), &mut self.cx)
    }

    /// Opens the splash or, given a `choice`, that game with the menu beneath it.
    pub fn begin(&mut self, now: Duration, choice: Option<Choice>) {
        self.tick(now);
        let Some(choice) = choice else { return self.follow(Transition::push("splash")) };
        self.follow(Transition::push("menu"));
        self.cx.choice = choice;
        self.follow(Transition::push("play"));
    }

    /// Opens a match as last set up, with the menu beneath it. A `level` makes the built-in bot the opponent.
    pub fn begin_versus(&mut self, now: Duration, level: Option<Level>, seed: Option<u64>) {
        self.tick(now);
        self.follow(Transition::push("menu"));
        if level.is_none() && Plan::lost_opponent(&self.cx.store).is_some() {
            // A notice would wait for the end of the match.
            return self.follow(Transition::push("versus-set-up"));
        }
        let plan = Plan::latest(&self.cx.store, level);
        self.cx.ready_match = Some(Box::new(Versus::start(plan, seed, &mut self.cx)));
        self.follow(Transition::push("versus"));
    }

    /// Opens the viewer on `playback`, with the menu beneath it.
    pub fn watch(&mut self, now: Duration, playback: Playback) {
        self.tick(now);
        self.follow(Transition::push("menu"));
        self.cx.replay = ReplayToWatch::Ready(Box::new(playback));
        self.follow(Transition::push("replay"));
    }

    /// Opens practice, with the menu beneath it.
    pub fn practise(&mut self, now: Duration, start: PracticeStart) {
        self.tick(now);
        self.follow(Transition::push("menu"));
        self.cx.practice = Some(Origin::Asked(start));
        self.follow(Transition::push("practice"));
    }
}
