//! One player's place in the arena: at most one page and at most one game.

use std::time::{Duration, Instant};

use downstack_core::Step;
use tokio::sync::mpsc;

use super::frame::Frame;
use super::protocol::Outgoing;
use super::round::{Effect, Round};
use super::writes::Write;

/// With the time that storage takes to gather and commit a batch, this keeps a crash's loss under a second.
const SAVE_INTERVAL: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct Seat {
    pub page: Option<Page>,
    /// Stays here when it is over, until its score has been committed.
    pub round: Option<Round>,
    /// When the round is next saved; `None` once its end has been sent to storage.
    pub save_at: Option<Instant>,
    /// This seat's entry among the arena's timers.
    pub wake_at: Option<Instant>,
}

/// Tells one connection from the next, so that a replaced tab's last words are ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PageId(pub u64);

/// The arena's end of a connection. Dropping it closes the socket, once all that was sent has gone out.
pub struct Page {
    pub id: PageId,
    outbox: mpsc::Sender<String>,
    shown: Option<Frame>,
    actions_received: u64,
    actions_answered: u64,
}

/// What a page asks of its game.
#[derive(Clone, Copy, Debug)]
pub enum Request {
    Act(Step),
    /// An action over the rate limit, which is counted and answered but not played.
    Skip,
    Pause,
    Resume,
    Quit,
    Answer(usize),
}

impl Page {
    pub fn new(id: PageId, outbox: mpsc::Sender<String>) -> Self {
        Self { id, outbox, shown: None, actions_received: 0, actions_answered: 0 }
    }

    pub fn count_action(&mut self) {
        self.actions_received += 1;
    }

    /// The message, if one is needed, that brings the page up to date.
    fn catch_up(&mut self, frame: Option<Frame>) -> Option<Outgoing> {
        let mut changes =
            frame.as_ref().map(|frame| frame.changes_since(self.shown.as_ref())).unwrap_or_default();
        self.shown = frame;
        if self.actions_answered < self.actions_received {
            self.actions_answered = self.actions_received;
            changes.actions_received = Some(self.actions_received);
        }
        (!changes.is_empty()).then_some(Outgoing::Game(changes))
    }
}

impl Seat {
    pub fn begin(&mut self, round: Round, now: Instant) {
        self.round = Some(round);
        self.save_at = Some(now + SAVE_INTERVAL);
    }

    /// The game, if the projector may show it.
    pub fn round_on_show(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.is_paused() && round.ending().is_none())
    }

    /// Never waits. A page that has stopped reading is let go, and its game pauses as the socket closes.
    pub fn tell(&mut self, message: &Outgoing) {
        self.page.take_if(|page| page.outbox.try_send(message.to_json()).is_err());
    }

    /// Passes on what has happened since the last call.
    pub fn report(&mut self, write: &mut impl FnMut(Write)) {
        for effect in self.round.as_mut().map(Round::take_effects).unwrap_or_default() {
            match effect {
                Effect::Tell(message) => self.tell(&message),
                Effect::Redraw => self.page.iter_mut().for_each(|page| page.shown = None),
                Effect::NoteQuestion(id) => write(Write::NoteQuestion(id)),
                Effect::ForgetQuestions => write(Write::ForgetQuestions),
            }
        }
        let round = self.round.as_ref();
        if let Some(update) = self.page.as_mut().and_then(|page| page.catch_up(round.and_then(Round::frame)))
        {
            self.tell(&update);
        }
    }

    /// Saves if that is due, or the game has just ended.
    pub fn save(&mut self, now: Instant, write: &mut impl FnMut(Write)) {
        let (Some(round), Some(save_at)) = (&mut self.round, self.save_at) else { return };
        if round.ending().is_some() {
            write(Write::Finish(round.checkpoint(now)));
            self.save_at = None;
        } else if save_at <= now {
            write(Write::Progress(round.checkpoint(now)));
            self.save_at = Some(now + SAVE_INTERVAL);
        }
    }
}
