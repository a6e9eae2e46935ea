//! Every player who is connected or has a game, and one queue of timers for them all.

use std::collections::{BTreeSet, HashMap};
use std::mem;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::deck::Deck;
use super::frame::Frame;
use super::guard::Guard;
use super::protocol::{Announcement, Me, Outgoing, Reason, Refusal};
use super::round::Round;
use super::schedule::Period;
use super::seat::{Page, PageId, Request, Seat};
use super::writes::Write;
use crate::config::Config;
use crate::db::{PlayerId, SavedGame};

/// The projector stays with one game at least this long, so that a close race does not flicker.
const SHORTEST_LEAD: Duration = Duration::from_secs(3);
const RETRY_WHEN_BUSY: Duration = Duration::from_secs(3);

pub struct Arena {
    config: Arc<Config>,
    period: Period,
    seats: HashMap<PlayerId, Seat>,
    timers: BTreeSet<(Instant, PlayerId)>,
    games: usize,
    guard: Guard,
    leader: Option<(PlayerId, Instant)>,
    writes: Vec<(PlayerId, Write)>,
}

/// Something that has happened to one player.
pub enum Command {
    Join(Box<Page>),
    Leave(PageId),
    Start {
        page: PageId,
        seed: u64,
        deck: Box<Deck>,
    },
    Request(PageId, Request),
    /// The finished game is on disk.
    Committed(Me),
    /// The game cannot be saved, so it must not go on.
    Unsaved,
}

/// What the projector shows of the games in progress.
#[derive(Clone, Default, PartialEq)]
pub struct Spotlight {
    pub playing: usize,
    pub leader: Option<(PlayerId, Frame)>,
}

impl Arena {
    pub fn new(config: Arc<Config>, period: Period) -> Self {
        Self {
            guard: Guard::new(&config.limits),
            config,
            period,
            seats: HashMap::new(),
            timers: BTreeSet::new(),
            games: 0,
            leader: None,
            writes: Vec::new(),
        }
    }

    /// Takes back a game that was running when the server stopped.
    pub fn restore(&mut self, saved: &SavedGame, deck: Deck, now: Instant) {
        let config = self.config.clone();
        match panic::catch_unwind(AssertUnwindSafe(|| Round::restore(config, saved, deck, now))) {
            Ok(round) => self.change(saved.player, now, |seat| seat.begin(round, now)),
            Err(_) => self.writes.push((saved.player, Write::Abandon)),
        }
    }

    pub fn handle(&mut self, player: PlayerId, command: Command, now: Instant) {
        let page = self.seats.get(&player).and_then(|seat| seat.page.as_ref()).map(|page| page.id);
        match command {
            Command::Join(page) => self.change(player, now, |seat| join(seat, *page, now)),
            Command::Leave(id) if page.is_none_or(|page| page == id) => self.change(player, now, |seat| {
                seat.page = None;
                seat.round.iter_mut().for_each(|round| round.pause(now));
            }),
            Command::Start { page: id, seed, deck } if page == Some(id) => {
                self.start(player, seed, *deck, now)
            }
            Command::Request(id, request) if page == Some(id) => {
                self.change(player, now, |seat| obey(seat, request, now));
            }
            Command::Committed(me) => self.change(player, now, |seat| dismiss(seat, None, me)),
            Command::Unsaved => {
                self.change(player, now, |seat| dismiss(seat, Some(Reason::Fault), Me::default()));
            }
            // From a tab that has been replaced.
            Command::Leave(_) | Command::Start { .. } | Command::Request(..) => {}
        }
    }

    pub fn next_timer(&self) -> Option<Instant> {
        self.timers.first().map(|&(due, _)| due)
    }

    pub fn run_timers(&mut self, now: Instant) {
        while let Some(&(_, player)) = self.timers.first().filter(|&&(due, _)| due <= now) {
            self.change(player, now, |_| {});
        }
    }

    pub fn observe_lag(&mut self, lag: Duration, now: Instant) {
        self.guard.observe_lag(lag, now);
    }

    pub fn enter_period(&mut self, period: Period, now: Instant) {
        self.period = period;
        if period >= Period::Closing {
            self.change_all(now, |seat| seat.round.iter_mut().for_each(|round| round.end(Reason::Closed)));
        }
    }

    /// Saves every game without waiting for its turn.
    pub fn save_all(&mut self, now: Instant) {
        self.change_all(now, |seat| seat.save_at = seat.save_at.and(Some(now)));
    }

    pub fn take_writes(&mut self) -> Vec<(PlayerId, Write)> {
        mem::take(&mut self.writes)
    }

    pub fn spotlight(&mut self, now: Instant) -> Spotlight {
        let on_show = |player| self.seats.get(&player).and_then(Seat::round_on_show);
        if self.leader.is_none_or(|(player, since)| on_show(player).is_none() || now - since >= SHORTEST_LEAD)
        {
            let scores =
                self.seats.iter().filter_map(|(player, seat)| Some((seat.round_on_show()?.score(), *player)));
            self.leader = scores.max().map(|(_, player)| (player, now));
        }
        let leader = self.leader.and_then(|(player, _)| Some((player, on_show(player)?.frame()?)));
        Spotlight { playing: self.games, leader }
    }

    fn start(&mut self, player: PlayerId, seed: u64, deck: Deck, now: Instant) {
        if self.seats.get(&player).is_some_and(|seat| seat.round.is_some()) {
            return;
        }
        if let Some(refusal) = self.refusal() {
            return self.change(player, now, |seat| seat.tell(&refusal));
        }
        let config = self.config.clone();
        self.writes.push((player, Write::Start { seed, length: config.game_length }));
        self.change(player, now, |seat| seat.begin(Round::start(config, seed, deck, now), now));
    }

    fn refusal(&self) -> Option<Outgoing> {
        let (why, message, retry) = match self.period {
            Period::NotOpen => (Refusal::NotOpen, "The contest has not opened yet.", None),
            Period::Closing | Period::Closed => (Refusal::Closed, "The contest has closed.", None),
            Period::Open if self.guard.admits() => return None,
            Period::Open => (
                Refusal::Busy,
                "Lots of people are playing. Your game starts as soon as there is room.",
                Some(RETRY_WHEN_BUSY),
            ),
        };
        Some(Outgoing::refused(why, message, retry))
    }

    fn change_all(&mut self, now: Instant, change: impl Fn(&mut Seat)) {
        for player in self.seats.keys().copied().collect::<Vec<_>>() {
            self.change(player, now, &change);
        }
    }

    /// The one way to touch a seat: brings its game up to `now`, makes the change, and tidies up after it.
    /// A panic on the way ends that game and no other.
    pub(super) fn change(&mut self, player: PlayerId, now: Instant, change: impl FnOnce(&mut Seat)) {
        let seat = self.seats.entry(player).or_default();
        let mut write = |write| self.writes.push((player, write));
        let had_game = seat.round.is_some();
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
            seat.round.iter_mut().for_each(|round| round.advance(now));
            change(seat);
            // The change may itself have made something due, such as a pause with no time left.
            seat.round.iter_mut().for_each(|round| round.advance(now));
            seat.report(&mut write);
            seat.round.as_ref().and_then(|round| round.next_change(now))
        }));
        if outcome.is_err() {
            seat.round.iter_mut().for_each(|round| round.end(Reason::Fault));
        }
        seat.save(now, &mut write);

        let wake_at = outcome.ok().flatten().into_iter().chain(seat.save_at).min();
        if wake_at != seat.wake_at {
            if let Some(previous) = mem::replace(&mut seat.wake_at, wake_at) {
                self.timers.remove(&(previous, player));
            }
            self.timers.extend(wake_at.map(|at| (at, player)));
        }
        self.games = self.games + usize::from(seat.round.is_some()) - usize::from(had_game);
        self.guard.observe_games(self.games);
        if seat.page.is_none() && seat.round.is_none() {
            self.seats.remove(&player);
        }
    }
}

fn join(seat: &mut Seat, page: Page, now: Instant) {
    seat.tell(&Outgoing::Replaced);
    seat.page = Some(page);
    seat.round.iter_mut().for_each(|round| round.pause(now));
}

fn obey(seat: &mut Seat, request: Request, now: Instant) {
    if let (Request::Act(_) | Request::Skip, Some(page)) = (request, &mut seat.page) {
        page.count_action();
    }
    let Some(round) = &mut seat.round else { return };
    match request {
        Request::Act(step) => round.act(step, now),
        Request::Skip => {}
        Request::Pause => round.pause(now),
        Request::Resume => round.resume(now),
        Request::Quit => round.end(Reason::Quit),
        Request::Answer(choice) => round.answer(choice, now),
    }
}

/// Tells the page that its game is over, for the game's own reason unless given another, and frees the seat.
fn dismiss(seat: &mut Seat, reason: Option<Reason>, me: Me) {
    let Some(round) = seat.round.take() else { return };
    seat.save_at = None;
    let reason = reason.or(round.ending()).unwrap_or(Reason::Fault);
    seat.tell(&Outgoing::Phase(Announcement::Over {
        reason,
        score: round.score(),
        lines: round.lines(),
        me,
    }));
}
