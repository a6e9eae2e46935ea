//! Every player who is connected or has a game, and one queue of timers for them all.

use std::collections::{BTreeSet, HashMap};
use std::mem;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::deck::Deck;
use super::frame::Frame;
use super::guard::Guard;
use super::protocol::{Announcement, Me, Millis, Outgoing, Reason, Refusal};
use super::queue::{Queue, Start};
use super::round::Round;
use super::schedule::Period;
use super::seat::{Page, PageId, Request, Seat};
use super::writes::Write;
use crate::config::Config;
use crate::db::{PlayerId, SavedGame};
use crate::language::Sentence;

/// The projector stays with one game at least this long, so that a close race does not flicker.
const SHORTEST_LEAD: Duration = Duration::from_secs(3);
const RETRY_WHEN_BUSY: Duration = Duration::from_secs(3);
/// A long queue goes in this many at a time, so that the lag it causes shows before it is all in.
const ADMITTED_AT_ONCE: usize = 25;

pub struct Arena {
    config: Arc<Config>,
    period: Period,
    seats: HashMap<PlayerId, Seat>,
    timers: BTreeSet<(Instant, PlayerId)>,
    /// The games whose players are connected.
    games: usize,
    /// Those of them that are neither paused nor untouched. Only these keep anyone waiting.
    in_use: usize,
    /// Those whose players have gone, lowest score first. They wait for their players, but keep nobody out.
    abandoned: BTreeSet<(u64, PlayerId)>,
    queue: Queue,
    guard: Guard,
    is_disk_failing: bool,
    leader: Option<(PlayerId, Instant)>,
    writes: Vec<(PlayerId, Write)>,
}

/// Something that has happened to one player.
pub enum Command {
    Join(Box<Page>),
    Leave(PageId),
    Start(PageId, Box<Start>),
    Request(PageId, Request),
    /// The finished game is on disk, or is kept until the disk will take it.
    Kept(Box<Me>),
    /// The game cannot be saved, so it must not go on.
    Lost(Box<Me>),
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
            guard: Guard::new(config.limits.lag),
            is_disk_failing: false,
            config,
            period,
            seats: HashMap::new(),
            timers: BTreeSet::new(),
            games: 0,
            in_use: 0,
            abandoned: BTreeSet::new(),
            queue: Queue::default(),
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
            Command::Join(page) => {
                self.change(player, now, |seat| seat.join(*page, now));
                self.queue.come_back(player);
                self.tell_position(player, now);
            }
            Command::Leave(id) if page.is_none_or(|page| page == id) => self.leave(player, now),
            Command::Start(id, start) if page == Some(id) => self.start(player, *start, now),
            Command::Request(id, request) if page == Some(id) => {
                if let Request::Quit = request {
                    self.queue.leave(player);
                }
                self.change(player, now, |seat| obey(seat, request, now));
            }
            Command::Kept(me) => self.change(player, now, |seat| dismiss(seat, None, me)),
            Command::Lost(me) => self.change(player, now, |seat| dismiss(seat, Some(Reason::Fault), me)),
            // From a tab that has been replaced.
            Command::Leave(_) | Command::Start(..) | Command::Request(..) => {}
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

    /// Takes in how the server is faring, and lets in those who wait if it can.
    pub fn beat(&mut self, lag: Duration, is_disk_failing: bool, now: Instant) {
        self.guard.observe_lag(lag, now);
        self.is_disk_failing = is_disk_failing;
        self.queue.forget_the_absent(self.config.limits.connections, now);
        self.admit(now);
    }

    pub fn recover_from_stall(&mut self, now: Instant) {
        self.change_all(now, |seat| seat.round.iter_mut().for_each(|round| round.recover_from_stall(now)));
    }

    pub fn enter_period(&mut self, period: Period, now: Instant) {
        self.period = period;
        if period >= Period::Closing {
            self.change_all(now, |seat| seat.end_game(Reason::Closed));
        }
        if let Some(refusal) = self.refusal() {
            let mut queue = mem::take(&mut self.queue);
            while let Some((player, _)) = queue.take_first() {
                self.change(player, now, |seat| seat.tell(&refusal));
            }
        }
    }

    /// Saves every game without waiting for its turn.
    pub fn save_all(&mut self, now: Instant) {
        self.change_all(now, |seat| seat.save_at = seat.save_at.and(Some(now)));
    }

    pub fn take_writes(&mut self) -> Vec<(PlayerId, Write)> {
        mem::take(&mut self.writes)
    }

    pub fn spotlight(&mut self, is_hidden: impl Fn(PlayerId) -> bool, now: Instant) -> Spotlight {
        let on_show =
            |player| self.seats.get(&player).filter(|_| !is_hidden(player)).and_then(Seat::round_on_show);
        if self.leader.is_none_or(|(player, since)| on_show(player).is_none() || now - since >= SHORTEST_LEAD)
        {
            let scores =
                self.seats.iter().filter_map(|(player, seat)| Some((seat.round_on_show()?.score(), *player)));
            self.leader =
                scores.filter(|&(_, player)| !is_hidden(player)).max().map(|(_, player)| (player, now));
        }
        let leader = self.leader.and_then(|(player, _)| Some((player, on_show(player)?.frame()?)));
        Spotlight { playing: self.games, leader }
    }

    fn leave(&mut self, player: PlayerId, now: Instant) {
        self.queue.step_away(player, now);
        self.change(player, now, |seat| {
            seat.page = None;
            if let Some(round) = &mut seat.round {
                round.pause(now);
            }
        });
        // Starting games and leaving them must not fill the memory. Those with the least to lose end first.
        while self.abandoned.len() > self.config.limits.connections
            && let Some((_, player)) = self.abandoned.pop_first()
        {
            self.change(player, now, |seat| seat.end_game(Reason::Pause));
        }
    }

    fn start(&mut self, player: PlayerId, start: Start, now: Instant) {
        if self.seats.get(&player).is_some_and(|seat| seat.round.is_some()) {
            return;
        }
        if let Some(refusal) = self.refusal() {
            return self.change(player, now, |seat| seat.tell(&refusal));
        }
        self.queue.join(player, start);
        if self.queue.position(player) == Some(1) {
            self.admit(now);
        }
        self.tell_position(player, now);
    }

    fn refusal(&self) -> Option<Outgoing> {
        let (why, sentence) = match self.period {
            Period::NotOpen => (Refusal::NotOpen, Sentence::new("contest-not-open")),
            Period::Closing | Period::Closed => (Refusal::Closed, Sentence::new("contest-closed")),
            Period::Open => return None,
        };
        Some(Outgoing::refused(why, sentence, None))
    }

    fn admit(&mut self, now: Instant) {
        for _ in 0..ADMITTED_AT_ONCE {
            if self.in_use >= self.config.limits.games || !self.guard.admits() || self.is_disk_failing {
                return;
            }
            let Some((player, Start { seed, deck })) = self.queue.take_first() else { return };
            let config = self.config.clone();
            self.writes.push((player, Write::Start { seed, length: config.game_length }));
            self.change(player, now, |seat| {
                seat.page.iter_mut().for_each(|page| page.note_use(now));
                seat.begin(Round::start(config, seed, deck, now), now);
            });
        }
    }

    fn tell_position(&mut self, player: PlayerId, now: Instant) {
        let Some(position) = self.queue.position(player) else { return };
        let sentence = match self.is_disk_failing {
            true => Sentence::new("queue-cannot-save"),
            false => Sentence::new("queue-crowded"),
        };
        let (retry_ms, position) = (Some(Millis(RETRY_WHEN_BUSY)), Some(position));
        let busy = Outgoing::Refused {
            why: Refusal::Busy,
            message: sentence.to_string(),
            sentence,
            retry_ms,
            position,
        };
        self.change(player, now, |seat| seat.tell(&busy));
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
        let was_taken = seat.is_taken();
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
            seat.advance(now);
            change(seat);
            // The change may itself have made something due, such as a question with no time left.
            seat.advance(now);
            seat.report(&mut write);
            seat.round.as_ref().and_then(|round| round.next_change(now))
        }));
        if outcome.is_err() {
            seat.end_game(Reason::Fault);
        }
        seat.save(now, &mut write);

        let wake_at = outcome.ok().flatten().into_iter().chain(seat.save_at).min();
        if wake_at != seat.wake_at {
            if let Some(previous) = mem::replace(&mut seat.wake_at, wake_at) {
                self.timers.remove(&(previous, player));
            }
            self.timers.extend(wake_at.map(|at| (at, player)));
        }
        self.games = self.games + usize::from(seat.is_taken()) - usize::from(was_taken);
        self.in_use -= usize::from(seat.is_counted);
        seat.is_counted = seat.is_in_use(now);
        self.in_use += usize::from(seat.is_counted);
        if let Some(score) = seat.abandoned_at {
            self.abandoned.remove(&(score, player));
        }
        seat.abandoned_at = seat.abandoned_round().map(Round::score);
        self.abandoned.extend(seat.abandoned_at.map(|score| (score, player)));
        if seat.page.is_none() && seat.round.is_none() {
            self.seats.remove(&player);
        }
    }
}

fn obey(seat: &mut Seat, request: Request, now: Instant) {
    if let Some(page) = &mut seat.page {
        page.note_use(now);
        if let Request::Act(_) | Request::Skip = request {
            page.count_action();
        }
    }
    if let Request::Act(_) | Request::Answer(_) = request {
        seat.touched_at = Some(now);
    }
    let Some(round) = &mut seat.round else { return };
    match request {
        Request::Act(step) => round.act(step, now),
        Request::Skip => {}
        Request::Pause => {
            if !round.pause(now) {
                seat.tell(&Outgoing::refused(Refusal::Limit, Sentence::new("limit-pause"), None));
            }
        }
        Request::Resume => round.resume(now),
        Request::Quit => round.end(Reason::Quit),
        Request::Answer(choice) => round.answer(choice, now),
    }
}

/// Tells the page that its game is over, for the game's own reason unless given another, and frees the seat.
fn dismiss(seat: &mut Seat, reason: Option<Reason>, me: Box<Me>) {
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
