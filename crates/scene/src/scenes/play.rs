//! The game that the menu or the command line chose, kept as a record when it ends.

use std::rc::Rc;
use std::time::Duration;

use downstack_canvas::Canvas;
use downstack_core::Ending;
use downstack_store::{Choice, Record, TableId, without_variant};

use super::retry;
use crate::game_view::CURTAIN_ENDS;
use crate::{Context, FinishedGame, Hint, Input, Nav, Playfield, Scene, Transition};

pub(crate) const COUNTDOWN: Duration = Duration::from_millis(1800);
const RETRY_COUNTDOWN: Duration = Duration::from_millis(1050);

pub(crate) struct Play {
    choice: Choice,
    table: TableId,
    field: Playfield,
    was_paused: bool,
    is_kept: bool,
}

impl Play {
    pub fn new(cx: &mut Context) -> Self {
        let choice = cx.choice.clone();
        let setup = choice.deal(|| cx.fresh_seed());
        // A retry is a new game.
        cx.choice.seed = None;
        let countdown = if std::mem::take(&mut cx.is_retry) { RETRY_COUNTDOWN } else { COUNTDOWN };
        let field = Playfield::counting_down(&setup, countdown, choice.ranking, cx)
            .titled(&choice.title, without_variant(&choice.detail));
        Self { table: choice.table(), choice, field, was_paused: false, is_kept: false }
    }

    /// Keeps the game the moment that it ends, and says whether the results are due.
    fn settle(&mut self, cx: &mut Context) -> bool {
        let Some(ending) = self.field.game().ending() else { return false };
        if !std::mem::replace(&mut self.is_kept, true) {
            cx.last_game = Some(Rc::new(self.keep(cx)));
        }
        ending != Ending::TopOut || self.field.live.time() >= self.field.game().now() + CURTAIN_ENDS
    }

    fn keep(&self, cx: &mut Context) -> FinishedGame {
        let Playfield { live, statistics, pace, .. } = &self.field;
        let (game, previous_best) = (live.game(), cx.best(self.table).cloned());
        let mut record =
            Record { keys: live.keys(), paused: self.was_paused, ..statistics.record(&self.choice, game) };
        let is_best = record.counts() && previous_best.as_ref().is_none_or(|best| record.beats(best));
        // Only a best run is ever chased, so only that needs its splits.
        if is_best {
            record.splits = pace.splits().to_vec();
        }
        let replay = live.replay(&self.choice.title, &self.choice.detail);
        let replay = replay.and_then(|made| {
            made.inspect_err(|error| cx.notify(format_args!("No replay was kept: {error}"))).ok()
        });
        let record = cx.store.keep(record, replay);
        FinishedGame {
            record,
            is_best,
            previous_best,
            game: game.clone(),
            speeds: statistics.speed_until(game.now()).collect(),
        }
    }
}

impl Scene for Play {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let pause = self.field.input(input, cx);
        let is_done = self.settle(cx);
        if input.is(Nav::Retry) {
            retry(cx)
        } else if is_done || (self.is_kept && input.stops_play()) {
            Transition::replace("game-over")
        } else {
            self.was_paused |= input.stops_play() && !self.field.is_counting_down();
            pause
        }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        // The records load in the background, and may only just have come.
        if !self.field.pace.has_rival() && !self.is_kept {
            self.field.pace.chase(cx.best(self.table));
        }
        self.field.update(cx);
        if self.settle(cx) { Transition::replace("game-over") } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.field.draw(canvas);
    }

    fn has_game_in_progress(&self) -> bool {
        self.field.game().pieces() > 0 && !self.is_kept
    }

    fn hints(&self) -> &[Hint] {
        if self.field.is_counting_down() { self.field.hints() } else { &[] }
    }
}
