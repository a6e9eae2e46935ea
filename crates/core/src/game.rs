//! A game in progress: its clock, its one input, and what it shows.

mod editing;

use std::sync::Arc;

pub use self::editing::Edit;
use crate::classic::{self, arcade};
use crate::state::State;
use crate::{
    Board, Button, Cell, Clearing, Command, Ending, Event, Goal, Grade, Limits, Micros, Piece, PieceKind,
    Position, Rules, Setup, Streaks, modern,
};

/// One player's game.
///
/// It changes only at the instants that commands and its own timers name, never by the amount of time that a
/// call covers. A clone is a cheap, independent snapshot.
///
/// ```
/// use downstack_core::{Ending, Game, Setup};
///
/// // Left alone, a game runs from one change to the next until it tops out.
/// let mut game = Game::new(&Setup::default());
/// while let Some(instant) = game.next_change() {
///     game.advance_to(instant, &mut Vec::new());
/// }
/// assert!(matches!(game.ending(), Some(Ending::BlockOut | Ending::LockOut)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Shared, to keep snapshots small.
    rules: Arc<Rules>,
    state: State,
    engine: Engine,
}

/// The timers and counters that only one rule set has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a box would make every snapshot allocate")]
enum Engine {
    Modern(modern::Engine),
    Classic(classic::Engine),
}

/// Whether time plays a part in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    Timed,
    Untimed,
}

impl Game {
    /// Where the clock of a new game stands: long before any countdown, which can thus be of any length.
    pub const EARLIEST: Micros = Micros::from_secs(-1_000_000_000);
    /// The clock goes no further than this, some 31 years in.
    pub const LATEST: Micros = Micros::from_secs(1_000_000_000);

    /// A game in its countdown: the previews are showing, and the first piece will appear at time zero.
    pub fn new(setup: &Setup) -> Self {
        Self::start(setup, Timing::Timed)
    }

    /// A game for [`Step`](crate::Step)s alone: nothing falls or locks by itself, there is no limit on moves,
    /// and each piece follows the last at once.
    ///
    /// ```
    /// use downstack_core::{Command, Game, Micros, RuleSet, Setup, Step};
    ///
    /// let mut game = Game::untimed(&Setup::endless(RuleSet::Nes.default_rules(), 29));
    /// for step in [Step::FarLeft, Step::HardDrop, Step::FarRight, Step::HardDrop] {
    ///     game.apply(Micros::ZERO, Command::Step(step), &mut Vec::new());
    /// }
    /// assert_eq!((game.pieces(), game.next_change()), (2, None));
    /// ```
    pub fn untimed(setup: &Setup) -> Self {
        Self::start(setup, Timing::Untimed)
    }

    fn start(setup: &Setup, timing: Timing) -> Self {
        let classic = |(engine, state)| (Engine::Classic(engine), state);
        let (engine, mut state) = match &setup.rules {
            Rules::Modern(rules) => {
                let (engine, state) = modern::Engine::start(rules, setup, timing);
                (Engine::Modern(engine), state)
            }
            Rules::Nes(rules) => classic(classic::Engine::nes(rules, setup, timing)),
            Rules::GameBoy(rules) => classic(classic::Engine::game_boy(rules, setup, timing)),
            Rules::Arcade(_) => classic(classic::Engine::arcade(setup, timing)),
        };
        let is_dig = matches!(setup.goal, Goal::Dig(_) | Goal::DigEndless);
        state.lay_cheese();
        state.restored = (setup.start.restores && !is_dig).then(|| state.board.clone().into());
        Self { rules: setup.rules.clone().into(), state, engine }
    }

    /// Plays everything that falls due up to and including `time`, and appends what happened to `events`.
    ///
    /// A time in the past changes nothing.
    pub fn advance_to(&mut self, time: Micros, events: &mut Vec<Event>) {
        let time = time.clamp(self.state.now, Self::LATEST);
        while let Some(due) = self.next_change().filter(|&due| due <= time) {
            self.state.now = due;
            if let Some((_, ending)) = self.state.referee.deadline().filter(|&(at, _)| at == due) {
                self.state.end(ending, events);
            } else {
                match &mut self.engine {
                    Engine::Modern(engine) => engine.at(&mut self.state, events).run_next_timer(),
                    Engine::Classic(engine) => engine.run_frame(&mut self.state, events),
                }
            }
        }
        if self.state.ending.is_none() {
            self.state.now = time;
        }
    }

    /// Advances to `at`, carries out a command, and plays whatever that makes due at once.
    ///
    /// A stamp in the past is raised to the present. Once the game is over, only releases have any effect.
    pub fn apply(&mut self, at: Micros, command: Command, events: &mut Vec<Event>) {
        self.advance_to(at, events);
        let playing = self.state.ending.is_none();
        let takes_effect = match command {
            Command::Press(button) => playing && self.state.buttons.press(button),
            // The button comes up even if the game is over.
            Command::Release(button) => self.state.buttons.release(button) && playing,
            Command::Step(_) => playing,
        };
        if takes_effect {
            match &mut self.engine {
                Engine::Modern(engine) => engine.at(&mut self.state, events).obey(command),
                Engine::Classic(engine) => engine.obey(command, &mut self.state, events),
            }
            self.advance_to(self.state.now, events);
        }
    }

    /// Advances to `at` and queues a packet of garbage rows, as from an opponent's
    /// [`GarbageSent`](crate::EventKind::GarbageSent). A game that is over ignores it, as do the frame-stepped rules.
    pub fn receive_garbage(&mut self, at: Micros, rows: u32, events: &mut Vec<Event>) {
        self.advance_to(at, events);
        self.queue_garbage(self.state.now, rows);
    }

    /// Ends the game at its present instant, for a rule of the caller's own. One that is over stays as it is.
    ///
    /// A replay does not store this, so such a game cannot be recorded.
    ///
    /// ```
    /// use downstack_core::{Ending, Game, Setup};
    ///
    /// let (mut game, mut events) = (Game::new(&Setup::default()), Vec::new());
    /// game.end(Ending::Complete, &mut events);
    /// game.end(Ending::BlockOut, &mut events);
    /// assert_eq!((game.ending(), game.next_change(), events.len()), (Some(Ending::Complete), None, 1));
    /// ```
    pub fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        if self.state.ending.is_none() {
            self.state.end(ending, events);
        }
    }

    /// Queues a packet that was sent at `at`, ahead of anything that is due at that instant.
    pub(crate) fn queue_garbage(&mut self, at: Micros, rows: u32) {
        if self.state.ending.is_none()
            && let Engine::Modern(engine) = &mut self.engine
        {
            engine.receive_garbage(at, rows);
        }
    }

    /// The next instant at which something happens with no command, or `None` if nothing ever will.
    ///
    /// Until then only the clock moves, so a caller may sleep. Under the frame-stepped rules this is the next
    /// frame, whether or not it will look any different.
    pub fn next_change(&self) -> Option<Micros> {
        if self.state.ending.is_some() {
            return None;
        }
        let timer = match &self.engine {
            Engine::Modern(engine) => engine.next_change(&self.state),
            Engine::Classic(engine) => engine.next_change(),
        };
        let deadline = self.state.referee.deadline().map(|(at, _)| at);
        timer.into_iter().chain(deadline).min().filter(|&due| due <= Self::LATEST)
    }

    /// The game clock: negative in the countdown, and stopped once the game is over.
    pub fn now(&self) -> Micros {
        self.state.now
    }

    /// The rules that the game was set up with.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What completes the game.
    pub fn goal(&self) -> Goal {
        self.state.referee.goal
    }

    /// How far the goal has come and how far it must, unless it is endless or a time.
    pub fn progress(&self) -> Option<(u32, u32)> {
        self.state.progress()
    }

    /// What fails the game.
    pub fn limits(&self) -> Limits {
        self.state.referee.limits()
    }

    /// The instant from which a cell is out of view, under a [`fade`](crate::ModernRules::fade). `None` if it always
    /// shows, as garbage does, and as the whole stack does once the game is over.
    pub fn hidden_from(&self, position: Position) -> Option<Micros> {
        let fading = self.state.fading.as_ref().filter(|_| self.state.ending.is_none())?;
        matches!(self.state.board.get(position)?, Cell::Piece(_)).then(|| fading.gone_at(position))
    }

    /// The locked cells, without the active piece.
    pub fn board(&self) -> &Board {
        &self.state.board
    }

    /// The height of the stack, not counting any [walls](crate::ModernRules::well_width).
    pub fn stack_height(&self) -> i8 {
        match &*self.rules {
            Rules::Modern(rules) if let Some(open) = rules.open_columns() => {
                let inside = self.board().cells().filter(|(position, _)| open.contains(&position.x));
                inside.last().map_or(0, |(position, _)| position.y + 1)
            }
            _ => self.board().stack_height(),
        }
    }

    /// The piece under control; `None` in the countdown, in a delay and once the game is over.
    pub fn active(&self) -> Option<Piece> {
        self.state.active
    }

    /// Where a hard drop would put the active piece, if the rules show that.
    pub fn ghost(&self) -> Option<Piece> {
        let is_shown = match *self.rules {
            Rules::Modern(_) => self.state.fading.is_none(),
            Rules::Nes(_) | Rules::GameBoy(_) => false,
            Rules::Arcade(_) => arcade::levels::shows_ghost(self.state.level),
        };
        self.active().filter(|_| is_shown).map(|piece| piece.moved(0, -self.state.board.drop_distance(piece)))
    }

    /// The piece in hold.
    pub fn held(&self) -> Option<PieceKind> {
        self.state.held
    }

    /// Whether hold is available: to the active piece or, between pieces, to the next.
    pub fn can_hold(&self) -> bool {
        self.rules.has_hold()
            && !self.state.hold_spent
            && self.state.has_piece_to_swap()
            && self.state.ending.is_none()
    }

    /// The upcoming pieces that the rules show, soonest first.
    pub fn previews(&self) -> impl Iterator<Item = PieceKind> {
        self.state.queue.upcoming().take(self.rules.previews())
    }

    /// Whether a button has been pressed and not yet released.
    pub fn is_down(&self, button: Button) -> bool {
        self.state.buttons.contains(button)
    }

    /// The points scored.
    pub fn score(&self) -> u64 {
        self.state.score
    }

    /// The rows cleared, including any that the setup started with.
    pub fn lines(&self) -> u32 {
        self.state.lines
    }

    /// The present level.
    pub fn level(&self) -> u32 {
        self.state.level
    }

    /// The arcade grade; `None` under other rules.
    pub fn grade(&self) -> Option<Grade> {
        Some(self.classic()?.as_arcade()?.grade(self.state.score))
    }

    /// The next arcade level that only a clear can reach: 100, 200 and so on to 999. `None` under other rules.
    pub fn level_stop(&self) -> Option<u32> {
        matches!(*self.rules, Rules::Arcade(_)).then(|| arcade::levels::stop_after(self.state.level))
    }

    /// The frames on the NES auto-shift counter, and how many bring a shift. `None` under other rules.
    pub fn shift_charge(&self) -> Option<(u8, u8)> {
        Some(self.classic()?.as_nes()?.shift_charge())
    }

    /// The NES level of this game once `lines` rows are cleared. `None` under other rules.
    pub fn level_at(&self, lines: u32) -> Option<u32> {
        Some(self.classic()?.as_nes()?.level_at(lines))
    }

    /// The pieces that are certain to come after the active one, up to the end of a bag that is partly among them.
    /// A game that starts with these in its [queue](crate::Start::queue) goes on with whole bags.
    pub fn pieces_to_come(&self) -> impl Iterator<Item = PieceKind> {
        let in_bag = match &self.engine {
            Engine::Modern(engine) if self.state.queue.left.is_none() => Some(engine.rest_of_bag()),
            _ => None,
        };
        self.state.queue.known().chain(in_bag.into_iter().flatten())
    }

    /// The rows of cheese removed, under [`Goal::Dig`] or [`Goal::DigEndless`].
    pub fn dug(&self) -> u32 {
        self.state.cheese.dug()
    }

    /// The line clear delay that is running, if one is.
    pub fn clearing(&self) -> Option<Clearing> {
        self.state.clearing.as_ref().filter(|clearing| self.state.now < clearing.until).cloned()
    }

    /// How many pieces have locked.
    pub fn pieces(&self) -> u32 {
        self.state.pieces
    }

    /// The rows of garbage that have been received and are yet to enter the board or be cancelled.
    pub fn queued_garbage(&self) -> u64 {
        self.modern().map_or(0, modern::Engine::queued_garbage)
    }

    /// The rows of every [`GarbageSent`](crate::EventKind::GarbageSent) so far.
    pub(crate) fn sent_garbage(&self) -> u64 {
        self.modern().map_or(0, modern::Engine::sent_garbage)
    }

    pub(crate) fn queued_packets(&self) -> usize {
        self.modern().map_or(0, modern::Engine::queued_packets)
    }

    /// How many more pieces are of the [opening](crate::ModernRules::opening_pieces), if an attack would now cancel
    /// twice its size, and otherwise 0.
    pub fn opening_left(&self) -> u32 {
        self.modern().map_or(0, |engine| engine.opening_left(self.state.pieces))
    }

    /// The part of [`queued_garbage`](Self::queued_garbage) that would enter now, after a lock that clears nothing.
    pub fn ready_garbage(&self) -> u64 {
        self.modern().map_or(0, |engine| engine.ready_garbage(self.state.now))
    }

    /// The running combo and back-to-back chain. Only the modern rules have them.
    pub fn streaks(&self) -> Streaks {
        self.modern().map(|engine| engine.streaks).unwrap_or_default()
    }

    /// Why the game is over; `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.state.ending
    }

    fn modern(&self) -> Option<&modern::Engine> {
        if let Engine::Modern(engine) = &self.engine { Some(engine) } else { None }
    }

    fn classic(&self) -> Option<&classic::Engine> {
        if let Engine::Classic(engine) = &self.engine { Some(engine) } else { None }
    }
}
