//! The timers of a modern game, and the order in which they fire.
//!
//! Nothing here ticks. Each timer can name the instant at which it is due, and the game jumps from one such
//! instant to the next. Instant gravity and an ARR of zero need no code of their own: they are timers that are
//! due again at once.

use super::auto_shift::AutoShift;
use super::finesse::InputCount;
use super::garbage::GarbageQueue;
use super::gravity::FallTimer;
use super::kicks::Turned;
use super::levels::Levels;
use super::lock_delay::LockDelay;
use super::locking::MAX_GARBAGE_PER_LOCK;
use super::randomizer::Bag;
use super::rising::RiseTimer;
use super::spawning::InitialActions;
use super::{ModernRules, Randomizer, Streaks};
use crate::fading::Fading;
use crate::game::Timing;
use crate::piece::Direction;
use crate::queue::Queue;
use crate::state::State;
use crate::{Event, EventKind, Handling, Micros, PieceKind, Setup};

/// What a modern game keeps besides the shared [`State`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Engine {
    pub(super) rules: ModernRules,
    pub(super) handling: Handling,
    pub(super) levels: Levels,
    pub(super) bag: Bag,
    pub(super) garbage: GarbageQueue,
    /// Boxed, to keep the snapshots of all other games small.
    pub(super) rising: Option<Box<RiseTimer>>,
    /// What the speed curve says for this level, if anything.
    pub(super) row_time: Option<Micros>,
    pub(super) auto_shift: AutoShift,
    pub(crate) streaks: Streaks,
    /// Hard drop presses before this instant are ignored.
    pub(super) drop_guarded_until: Micros,

    // These matter only between pieces.
    pub(super) spawn_at: Micros,
    pub(super) tapped: InitialActions,

    // These belong to the active piece, and start afresh with each.
    pub(super) fall: FallTimer,
    pub(super) lock_delay: LockDelay,
    pub(super) inputs: InputCount,
    /// The piece's last movement, if that was a turn.
    pub(super) last_turn: Option<Turned>,
}

#[derive(Clone, Copy)]
enum Timer {
    Spawn,
    Fall,
    AutoShift(Direction),
    Lock,
    Rise,
}

impl Engine {
    pub(crate) fn start(rules: &ModernRules, setup: &Setup, timing: Timing) -> (Self, State) {
        let rules = match timing {
            Timing::Timed => rules.clamped(),
            Timing::Untimed => rules.clamped().untimed(),
        };
        let levels = Levels::new(setup.level, setup.progression);
        let mut bag = Bag::new(rules.randomizer.clone(), setup.seed);
        let mut queue = Queue::new(&setup.start.queue, Queue::LOOKAHEAD, &mut bag);
        queue.left = (rules.randomizer == Randomizer::Nothing).then_some(setup.start.queue.len() as u32);
        let mut state = State::new(setup, queue, levels.at(setup.start.lines));
        state.fading = rules.fade.map(Fading::new);
        let mut engine = Self {
            handling: setup.handling.clamped(),
            levels,
            bag,
            garbage: GarbageQueue::new(setup.seed, rules.messiness, rules.backfire),
            rising: rules.rising.map(|rule| Box::new(RiseTimer::new(rule, setup.seed))),
            row_time: None,
            auto_shift: AutoShift::default(),
            streaks: Streaks::default(),
            drop_guarded_until: Micros::ZERO,
            spawn_at: Micros::ZERO,
            tapped: InitialActions::default(),
            fall: FallTimer::default(),
            lock_delay: LockDelay::new(rules.lock_delay, rules.lock_reset),
            inputs: InputCount::default(),
            last_turn: None,
            rules,
        };
        engine.follow_speed_curve(state.level);
        engine.at(&mut state, &mut Vec::new()).refill_walls();
        (engine, state)
    }

    /// Opens the game for change at its present instant.
    pub(crate) fn at<'a>(&'a mut self, state: &'a mut State, events: &'a mut Vec<Event>) -> Moment<'a> {
        Moment { engine: self, state, events }
    }

    pub(crate) fn next_change(&self, state: &State) -> Option<Micros> {
        self.next_timer(state).map(|(due, _)| due)
    }

    pub(crate) fn rest_of_bag(&self) -> impl Iterator<Item = PieceKind> {
        self.bag.rest()
    }

    pub(crate) fn receive_garbage(&mut self, now: Micros, rows: u32) {
        self.garbage.receive(now, rows);
    }

    pub(crate) fn queued_garbage(&self) -> u64 {
        self.garbage.rows()
    }

    pub(crate) fn sent_garbage(&self) -> u64 {
        self.garbage.sent()
    }

    pub(crate) fn queued_packets(&self) -> usize {
        self.garbage.packets()
    }

    pub(crate) fn opening_left(&self, pieces: u32) -> u32 {
        let left = self.rules.opening_pieces.saturating_sub(pieces);
        if left > 0 && self.garbage.is_behind() { left } else { 0 }
    }

    pub(crate) fn ready_garbage(&self, now: Micros) -> u64 {
        self.garbage.ready_rows(now).min(MAX_GARBAGE_PER_LOCK.into())
    }

    /// A row rises after whatever the piece does at the same instant.
    fn next_timer(&self, state: &State) -> Option<(Micros, Timer)> {
        let timer = self.next_piece_timer(state);
        match self.rising.as_ref().map(|rising| rising.due.max(state.now)) {
            Some(rise) if timer.is_none_or(|(due, _)| rise < due) => Some((rise, Timer::Rise)),
            _ => timer,
        }
    }

    fn next_piece_timer(&self, state: &State) -> Option<(Micros, Timer)> {
        let Some(piece) = state.active else { return Some((self.spawn_at, Timer::Spawn)) };
        if self.lock_delay.is_forfeit() {
            return Some((state.now, Timer::Lock));
        }
        let fall = self.fall.due().map(|due| (due, Timer::Fall));
        // A blocked shift is no timer at all. It returns, overdue, as soon as the piece has room.
        let shift = self
            .auto_shift
            .due()
            .filter(|(direction, _)| state.board.fits(piece.moved(direction.dx(), 0)))
            .map(|(direction, due)| (due, Timer::AutoShift(direction)));
        let lock = self.lock_delay.due().map(|due| (due, Timer::Lock));

        // Ties go to the first in this list: a sliding piece falls into a gap, and a last-moment shift counts.
        [fall, shift, lock]
            .into_iter()
            .flatten()
            .map(|(due, timer)| (due.max(state.now), timer))
            .min_by_key(|&(due, _)| due)
    }
}

/// A game at one instant, while a timer or a command is played out.
pub(crate) struct Moment<'a> {
    pub(super) engine: &'a mut Engine,
    pub(super) state: &'a mut State,
    pub(super) events: &'a mut Vec<Event>,
}

impl Moment<'_> {
    /// Fires the timer that [`Engine::next_change`] announced. The clock must have been set to its instant.
    pub(crate) fn run_next_timer(&mut self) {
        match self.engine.next_timer(self.state) {
            Some((_, Timer::Spawn)) => self.spawn(),
            Some((_, Timer::Fall)) => self.fall(),
            Some((_, Timer::AutoShift(direction))) => {
                self.engine.inputs.auto_shift(direction);
                self.shift(direction);
                self.engine.auto_shift.repeat(self.state.now, &self.engine.handling);
            }
            Some((_, Timer::Lock)) => self.lock(),
            Some((_, Timer::Rise)) => self.rise(),
            None => {}
        }
    }

    pub(super) fn report(&mut self, kind: EventKind) {
        self.events.push(self.state.event(kind));
    }
}
