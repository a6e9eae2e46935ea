//! Two games on one clock, and who wins.

use crate::{Command, Ending, Event, EventKind, Game, Micros, Setup};

/// One of the two players of a [`Match`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Player one.
    First,
    /// Player two.
    Second,
}

impl Side {
    /// Both sides, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    pub const fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// 0 or 1, to look the side up in a pair.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// How a [`Match`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// This side met its goal or has the higher score, or the other topped out.
    Won(Side),
    /// This side gave up.
    Forfeited(Side),
    /// Both games ended in the same way at the same instant.
    Draw,
}

impl Outcome {
    /// The side that won, if either did.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) => Some(side),
            Self::Forfeited(side) => Some(side.other()),
            Self::Draw => None,
        }
    }
}

/// One round between two players: two games on one clock, each receiving what the other sends.
///
/// A packet joins the other queue at the instant of the lock that sent it, so two attacks cancel whichever comes
/// first. Events are appended to one list for each side. Once there is an outcome, both games stand still.
///
/// ```
/// use downstack_core::{Command, Match, Micros, Outcome, Setup, Side, Step};
///
/// let setup = Setup::default();
/// let (mut versus, mut events) = (Match::new([&setup, &setup]), Default::default());
/// while versus.outcome().is_none() {
///     versus.apply(Side::Second, Micros::ZERO, Command::Step(Step::HardDrop), &mut events);
/// }
/// assert_eq!(versus.outcome(), Some(Outcome::Won(Side::First)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    games: [Game; 2],
    outcome: Option<Outcome>,
    second_acted_at: Option<Micros>,
    is_for_score: bool,
}

impl Match {
    /// A match in its countdown. With one seed, both sides get the same pieces and the same holes.
    pub fn new(setups: [&Setup; 2]) -> Self {
        Self { games: setups.map(Game::new), outcome: None, second_acted_at: None, is_for_score: false }
    }

    /// A match for the higher score. A player whose game is over waits, until the other's is too or has passed them.
    pub fn for_score(setups: [&Setup; 2]) -> Self {
        Self { is_for_score: true, ..Self::new(setups) }
    }

    /// Whether it was made by [`for_score`](Self::for_score).
    pub fn is_for_score(&self) -> bool {
        self.is_for_score
    }

    /// One side's game.
    pub fn game(&self, side: Side) -> &Game {
        &self.games[side.index()]
    }

    /// The clock of both games.
    pub fn now(&self) -> Micros {
        self.games[0].now().max(self.games[1].now())
    }

    /// How the match ended; `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The earlier [`Game::next_change`] of the two, or `None` once the match is over.
    pub fn next_change(&self) -> Option<Micros> {
        self.games.iter().filter_map(Game::next_change).min().filter(|_| self.outcome.is_none())
    }

    /// Plays everything that falls due in either game up to and including `time`, in time order.
    pub fn advance_to(&mut self, time: Micros, events: &mut [Vec<Event>; 2]) {
        while let Some(due) = self.next_change().filter(|&due| due < time) {
            self.play_instant(due, events);
        }
        if self.outcome.is_none() {
            self.play_instant(time, events);
        }
    }

    /// Advances to `at`, and carries out one side's command as [`Game::apply`] does.
    ///
    /// Within an instant the first side acts first, so that times alone give the order: a command of the first
    /// side that arrives after one of the second is put off by a microsecond.
    pub fn apply(&mut self, side: Side, at: Micros, command: Command, events: &mut [Vec<Event>; 2]) {
        self.try_apply(side, at, command, events);
    }

    /// Ends the match at its present instant, as a loss for `side`. A match that is over stays as it is.
    pub fn forfeit(&mut self, side: Side) {
        self.outcome.get_or_insert(Outcome::Forfeited(side));
    }

    /// Changes one side's game from outside its rules, unless the match is over. It cannot then be recorded.
    ///
    /// ```
    /// use downstack_core::{Ending, Match, Outcome, Setup, Side};
    ///
    /// let mut versus = Match::new([&Setup::default(); 2]);
    /// versus.change(Side::Second, &mut Default::default(), |game, events| game.end(Ending::Complete, events));
    /// assert_eq!(versus.outcome(), Some(Outcome::Won(Side::Second)));
    /// ```
    pub fn change(
        &mut self,
        side: Side,
        events: &mut [Vec<Event>; 2],
        change: impl FnOnce(&mut Game, &mut Vec<Event>),
    ) {
        if self.outcome.is_none() {
            self.play(side, events, change);
            self.judge();
        }
    }

    /// Returns whether the match and that game lasted long enough to take the command.
    pub(crate) fn try_apply(
        &mut self,
        side: Side,
        at: Micros,
        command: Command,
        events: &mut [Vec<Event>; 2],
    ) -> bool {
        let mut at = at.max(self.now());
        if side == Side::First && self.second_acted_at == Some(at) {
            at += Micros::from_micros(1);
        }
        self.advance_to(at, events);
        if self.outcome.is_some() || self.game(side).ending().is_some() {
            return false;
        }
        if side == Side::Second {
            self.second_acted_at = Some(self.now());
        }
        self.play(side, events, |game, events| game.apply(at, command, events));
        self.judge();
        true
    }

    /// Both games finish the instant before either is judged, so that neither side is favoured.
    fn play_instant(&mut self, at: Micros, events: &mut [Vec<Event>; 2]) {
        for side in Side::BOTH {
            self.play(side, events, |game, events| game.advance_to(at, events));
        }
        self.judge();
    }

    /// Changes one game, and hands the other what that sent.
    fn play(
        &mut self,
        side: Side,
        events: &mut [Vec<Event>; 2],
        change: impl FnOnce(&mut Game, &mut Vec<Event>),
    ) {
        let events = &mut events[side.index()];
        let old = events.len();
        change(&mut self.games[side.index()], events);
        for event in &events[old..] {
            if let EventKind::GarbageSent(rows) = event.kind {
                self.games[side.other().index()].queue_garbage(event.at, rows);
            }
        }
    }

    fn judge(&mut self) {
        self.outcome = if self.is_for_score { self.by_score() } else { self.by_ending() };
    }

    fn by_score(&self) -> Option<Outcome> {
        let is_over = |side: Side| self.game(side).ending().is_some();
        let has_won =
            |&side: &Side| is_over(side.other()) && self.game(side).score() > self.game(side.other()).score();
        let draw = Side::BOTH.into_iter().all(is_over).then_some(Outcome::Draw);
        Side::BOTH.into_iter().find(has_won).map(Outcome::Won).or(draw)
    }

    fn by_ending(&self) -> Option<Outcome> {
        let [first, second] = self.games.each_ref().map(|game| match game.ending() {
            Some(Ending::Complete) => 1,
            None => 0,
            Some(_) => -1,
        });
        match (first, second) {
            (0, 0) => None,
            _ if first == second => Some(Outcome::Draw),
            _ => Some(Outcome::Won(if first > second { Side::First } else { Side::Second })),
        }
    }
}
