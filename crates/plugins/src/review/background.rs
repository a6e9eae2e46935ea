//! Reviews every game for the journal, and only while no game is being played.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use downstack_bot::review::Reviewer;
use downstack_core::Replay;
use downstack_kit::{Context, Service};
use downstack_profile::Record;

use super::journal::Journal;

/// A player who never stops restarting gives it no time, so the oldest runs are dropped past this many.
const MOST_WAITING: usize = 30;
/// A longer game is reviewed only when the player asks.
const MOST_PIECES: u32 = 2_000;

/// Whether a review that the player is waiting for is under way.
pub(super) type Shared = Rc<Cell<bool>>;

pub(super) struct Background {
    is_needed_elsewhere: Shared,
    waiting: VecDeque<(Run, Replay)>,
    current: Option<(Run, Reviewer)>,
}

struct Run {
    record: Record,
    is_finished: bool,
}

impl Background {
    pub fn new(is_needed_elsewhere: Shared) -> Self {
        Self { is_needed_elsewhere, waiting: VecDeque::new(), current: None }
    }
}

impl Service for Background {
    fn hear_of_game(&mut self, record: &Record, replay: &Replay, is_finished: bool, cx: &mut Context) {
        if !is_finished {
            Journal::count_restart(record.table, cx);
        }
        if cx.is_live() && record.is_own() && (1..=MOST_PIECES).contains(&record.pieces) {
            if self.waiting.len() == MOST_WAITING {
                self.waiting.pop_front();
            }
            self.waiting.push_back((Run { record: record.clone(), is_finished }, replay.clone()));
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let is_paused = cx.is_playing() || self.is_needed_elsewhere.get();
        loop {
            if self.current.is_none() && !is_paused {
                self.waiting.retain(|(run, _)| !Journal::load(run.record.table, cx).has(&run.record));
                let start = |(run, replay): (Run, Replay)| {
                    let player = run.record.player_in(&replay);
                    (run, Reviewer::start(replay, player, false, cx.waker()))
                };
                self.current = self.waiting.pop_front().map(start);
            }
            let Some((run, reviewer)) = &mut self.current else { return };
            reviewer.set_paused(is_paused);
            if cx.is_rehearsal() && !is_paused {
                reviewer.task.wait();
            }
            let Some(outcome) = reviewer.task.take() else { return };
            if let Ok(review) = outcome {
                Journal::file(&run.record, run.is_finished, &review, cx);
            }
            self.current = None;
        }
    }
}
