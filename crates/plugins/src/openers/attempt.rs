//! One deal, played piece by piece.

use std::time::Duration;

use downstack_core::{Command, Edit, Game, Lock, RuleSet};
use downstack_kit::{Context, Input};
use downstack_play::{Sandbox, Snapshot, Tally};
use downstack_profile::openers::{Build, Deal, Miss, Plan, Progress};

use crate::sandboxes::steady_setup;

pub(super) struct Attempt {
    pub sandbox: Sandbox,
    pub deal: Deal,
    /// As each good piece left things, after the start. The sandbox's own undo would stop at every hold.
    trail: Vec<(Snapshot<()>, Progress)>,
    /// The last of the trail, or less after a hold.
    progress: Progress,
    /// From before any miss, to show what was wanted.
    pub plan: Option<Plan>,
    pub miss: Option<Miss>,
    /// The piece of the miss.
    pub missed: Option<Lock>,
    /// Whether it has had no miss and no undo.
    pub is_clean: bool,
    /// When it was last missed or finished.
    pub stopped_at: Duration,
    judged_revision: u64,
}

/// A game with no gravity that deals `deal`.
fn first_position(deal: &Deal, cx: &mut Context) -> Snapshot<()> {
    let seed = cx.fresh_seed();
    let mut setup = steady_setup(RuleSet::Modern, seed, cx);
    setup.start.queue = deal.queue().into();
    let mut game = Game::new(&setup);
    game.edit(Edit::Gravity(false));
    Snapshot { game, tally: Tally::default(), label: () }
}

impl Attempt {
    pub fn new(deal: Deal, cx: &mut Context) -> Self {
        let (first, progress) = (first_position(&deal, cx), deal.start());
        Self {
            plan: deal.plan(&progress, &first.game),
            sandbox: Sandbox::new(first.clone(), false, cx),
            trail: vec![(first, progress.clone())],
            deal,
            progress,
            miss: None,
            missed: None,
            is_clean: true,
            stopped_at: Duration::ZERO,
            judged_revision: 0,
        }
    }

    pub fn build(&self) -> &Build {
        self.deal.build(&self.progress)
    }

    pub fn has_begun(&self) -> bool {
        self.trail.len() > 1 || self.miss.is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.deal.is_finished(&self.progress)
    }

    pub fn is_stopped(&self) -> bool {
        self.miss.is_some() || self.is_finished()
    }

    /// Once it has stopped, keys only come up.
    pub fn play(&mut self, input: Input, cx: &mut Context) {
        if input.command().is_some_and(|command| !self.is_stopped() || matches!(command, Command::Release(_)))
        {
            self.sandbox.input(input, cx);
        }
    }

    /// Takes back the miss, or else the hold, or else the last piece.
    pub fn undo(&mut self, cx: &Context) {
        if self.miss.is_none() && self.sandbox.game().can_hold() && self.trail.len() > 1 {
            self.trail.pop();
        }
        self.is_clean &= self.sandbox.game().pieces() == 0 && self.miss.is_none();
        let (mut snapshot, progress) = self.trail[self.trail.len() - 1].clone();
        // A key that was down may have moved or held the piece in the instant that it appeared.
        snapshot.game.edit(Edit::Held(snapshot.game.held()));
        snapshot.game.edit(Edit::Respawn);
        self.sandbox.amend(snapshot, cx.now());
        (self.progress, self.miss, self.missed) = (progress, None, None);
    }

    /// Plays up to the present and judges what happened. With no gravity, each input locks at most one piece.
    pub fn update(&mut self, cx: &mut Context) {
        let mut locked = None;
        self.sandbox.update(cx, |lock, _| {
            locked = Some(*lock);
            true
        });
        if self.is_stopped() || self.judged_revision == self.sandbox.revision() {
            return;
        }
        (self.judged_revision, self.stopped_at) = (self.sandbox.revision(), cx.now());
        match self.judge(locked) {
            Ok(()) => self.plan = self.deal.plan(&self.progress, self.sandbox.game()),
            Err(miss) => (self.miss, self.is_clean) = (Some(miss), false),
        }
    }

    fn judge(&mut self, locked: Option<Lock>) -> Result<(), Miss> {
        if let Some(lock) = locked {
            self.progress = self.deal.follow(&self.progress, &lock).inspect_err(|_| self.missed = locked)?;
            self.trail.push((self.sandbox.snapshot(), self.progress.clone()));
            self.plan = None;
        }
        let game = self.sandbox.game();
        if let Some(piece) = game.active().filter(|_| !game.can_hold() && !self.is_finished()) {
            self.progress = self.deal.commit_to(&self.progress, piece.kind())?;
        }
        Ok(())
    }
}
