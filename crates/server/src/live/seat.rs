//! One player's place in the arena: at most one page and at most one game.

use std::time::{Duration, Instant};

use downstack_core::Step;
use tokio::sync::mpsc;

use super::frame::Frame;
use super::protocol::{Outgoing, Reason};
use super::round::{Effect, Round};
use super::writes::Write;

/// With the time that storage takes to gather and commit a batch, this keeps a crash's loss under a second.
const SAVE_INTERVAL: Duration = Duration::from_millis(600);
/// A game with no move for this long keeps nobody waiting.
const UNTOUCHED: Duration = Duration::from_secs(15);

#[derive(Default)]
pub struct Seat {
    pub page: Option<Page>,
    /// Stays here when it is over, until its score has been committed.
    pub round: Option<Round>,
    /// When the round is next saved; `None` once its end has been sent to storage.
    pub save_at: Option<Instant>,
    /// This seat's entry among the arena's timers.
    pub wake_at: Option<Instant>,
    /// The score under which it is among the arena's abandoned games.
    pub abandoned_at: Option<u64>,
    /// When its game began, or last had a move or an answer.
    pub touched_at: Option<Instant>,
    /// Whether the arena has counted it towards the limit on games.
    pub is_counted: bool,
}

/// Tells one connection from the next, so that a replaced tab's last words are ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PageId(pub u64);

/// What a page says of itself as it connects.
#[derive(Default)]
pub struct Tab {
    /// The same each time that one page reconnects.
    pub name: Option<String>,
    /// Since a person last used it.
    pub idle: Duration,
}

/// The arena's end of a connection. Dropping it closes the socket, once all that was sent has gone out.
pub struct Page {
    pub id: PageId,
    tab: Tab,
    /// When `tab.idle` was true.
    heard_at: Option<Instant>,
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
    /// Ends the game, or leaves the queue.
    Quit,
    Answer(usize),
}

impl Page {
    pub fn new(id: PageId, tab: Tab, outbox: mpsc::Sender<String>) -> Self {
        Self { id, tab, heard_at: None, outbox, shown: None, actions_received: 0, actions_answered: 0 }
    }

    pub fn note_use(&mut self, now: Instant) {
        self.tab.idle = Duration::ZERO;
        self.heard_at = Some(now);
    }

    fn idle(&self, now: Instant) -> Duration {
        self.tab.idle.saturating_add(self.heard_at.map_or(Duration::ZERO, |at| now - at))
    }

    /// Returns whether the message was taken. It never waits.
    fn tell(&self, message: &Outgoing) -> bool {
        self.outbox.try_send(message.to_json()).is_ok()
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
        self.touched_at = Some(now);
        self.save_at = Some(now + SAVE_INTERVAL);
    }

    /// Gives the seat to `page`, unless a forgotten tab would then take the game from the one in use.
    pub fn join(&mut self, page: Page, now: Instant) {
        let stays = |present: &Page| present.tab.name != page.tab.name && present.idle(now) < page.idle(now);
        if self.page.as_ref().is_some_and(stays) {
            page.tell(&Outgoing::Replaced);
            return;
        }
        self.tell(&Outgoing::Replaced);
        self.page = Some(Page { heard_at: Some(now), ..page });
        if let Some(round) = &mut self.round
            && !round.pause(now)
        {
            round.announce_phase(now);
        }
    }

    /// Brings the game up to `now`.
    pub fn advance(&mut self, now: Instant) {
        if let Some(round) = &mut self.round {
            round.is_attended = self.page.is_some();
            round.advance(now);
        }
    }

    pub fn end_game(&mut self, reason: Reason) {
        if let Some(round) = &mut self.round {
            round.end(reason);
        }
    }

    /// Whether it has a game whose player is connected.
    pub fn is_taken(&self) -> bool {
        self.page.is_some() && self.round.is_some()
    }

    /// Whether its game is being played, and so counts towards the limit. Each save looks again.
    pub fn is_in_use(&self, now: Instant) -> bool {
        self.page.is_some()
            && self.round.as_ref().is_some_and(|round| !round.is_paused())
            && self.touched_at.is_some_and(|at| now - at < UNTOUCHED)
    }

    /// The game, if it is unfinished and its player has gone.
    pub fn abandoned_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| self.page.is_none() && round.ending().is_none())
    }

    /// The game, if the projector may show it.
    pub fn round_on_show(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.is_paused() && round.ending().is_none())
    }

    /// Never waits. A page that has stopped reading is let go, and its game pauses as the socket closes.
    pub fn tell(&mut self, message: &Outgoing) {
        self.page.take_if(|page| !page.tell(message));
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
        if let Some(reason) = round.ending() {
            write(Write::Finish(round.checkpoint(now), reason));
            self.save_at = None;
        } else if save_at <= now {
            write(Write::Progress(round.checkpoint(now)));
            self.save_at = Some(now + SAVE_INTERVAL);
        }
    }
}
