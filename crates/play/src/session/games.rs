//! The games of a session, with their recorders and the events that nobody has heard yet.

use downstack_core::{
    Command, Event, Game, Match, MatchRecorder, Micros, Recorder, Replay, ReplayError, Setup, Side,
    TimedInput,
};

/// Room for the events of any ordinary frame.
const EVENTS: usize = 256;

pub(super) enum Games {
    /// They have only the clock in common.
    Apart(Vec<Solo>),
    Match(Box<Pair>),
}

/// A recorder is dropped once its game has had a change that a replay cannot hold.
pub(super) struct Solo {
    game: Game,
    recorder: Option<Recorder>,
    events: Vec<Event>,
    /// For a game that the clock does not move: how many inputs it has followed.
    followed: Option<usize>,
}

pub(super) struct Pair {
    versus: Match,
    recorder: Option<MatchRecorder>,
    events: [Vec<Event>; 2],
}

impl Games {
    /// A match if there are two and a way to `begin` one.
    pub fn new(setups: &[Setup], begin: Option<fn([&Setup; 2]) -> Match>) -> Self {
        match (setups, begin) {
            ([first, second], Some(begin)) => Self::Match(Box::new(Pair {
                versus: begin([first, second]),
                recorder: Some(MatchRecorder::new([first, second])),
                events: Side::BOTH.map(|_| Vec::with_capacity(EVENTS)),
            })),
            _ => Self::Apart(setups.iter().map(|setup| Solo::new(Game::new(setup), Some(setup))).collect()),
        }
    }

    /// Games of the same kind.
    pub fn again(&self, setups: &[Setup]) -> Self {
        Self::new(
            setups,
            self.as_match().map(|old| if old.is_for_score() { Match::for_score } else { Match::new }),
        )
    }

    pub fn carrying_on(game: Game) -> Self {
        Self::Apart(vec![Solo::new(game, None)])
    }

    pub fn as_match(&self) -> Option<&Match> {
        if let Self::Match(pair) = self { Some(&pair.versus) } else { None }
    }

    pub fn game(&self, seat: usize) -> &Game {
        match self {
            Self::Apart(games) => &games[seat].game,
            Self::Match(pair) => pair.versus.game(Side::BOTH[seat]),
        }
    }

    pub fn is_over(&self, seat: usize) -> bool {
        self.game(seat).ending().is_some() || self.as_match().is_some_and(|versus| versus.outcome().is_some())
    }

    pub fn events(&mut self, seat: usize) -> (&mut Vec<Event>, &Game) {
        match self {
            Self::Apart(games) => {
                let Solo { events, game, .. } = &mut games[seat];
                (events, game)
            }
            Self::Match(pair) => (&mut pair.events[seat], pair.versus.game(Side::BOTH[seat])),
        }
    }

    pub fn next_change(&self) -> Option<Micros> {
        match self {
            Self::Apart(games) => games
                .iter()
                .filter(|solo| solo.followed.is_none())
                .filter_map(|solo| solo.game.next_change())
                .min(),
            Self::Match(pair) => pair.versus.next_change(),
        }
    }

    pub fn advance_to(&mut self, time: Micros) {
        match self {
            Self::Apart(games) => games
                .iter_mut()
                .filter(|solo| solo.followed.is_none())
                .for_each(|solo| solo.game.advance_to(time, &mut solo.events)),
            Self::Match(pair) => pair.versus.advance_to(time, &mut pair.events),
        }
    }

    pub fn apply(&mut self, seat: usize, time: Micros, command: Command) {
        match self {
            Self::Apart(games) => match &mut games[seat] {
                Solo { game, recorder: Some(recorder), events, .. } => {
                    recorder.apply(game, time, command, events)
                }
                Solo { game, recorder: None, events, .. } => game.apply(time, command, events),
            },
            Self::Match(pair) => match (&mut **pair, Side::BOTH[seat]) {
                (Pair { versus, recorder: Some(recorder), events }, side) => {
                    recorder.apply(versus, side, time, command, events);
                }
                (Pair { versus, recorder: None, events }, side) => versus.apply(side, time, command, events),
            },
        }
    }

    /// A replay holds garbage from outside only for a game of its own.
    pub fn add_garbage(&mut self, seat: usize, time: Micros, rows: u32) {
        if let Self::Apart(games) = self
            && let Solo { game, recorder: Some(recorder), events, .. } = &mut games[seat]
        {
            recorder.receive_garbage(game, time, rows, events);
        } else {
            self.change(seat, |game, events| game.receive_garbage(time, rows, events));
        }
    }

    /// Takes a game of its own off the clock.
    pub fn detach(&mut self, seat: usize) {
        if let Self::Apart(games) = self {
            games[seat].followed.get_or_insert(0);
        }
    }

    /// Plays a detached game up to `time`, given all the `inputs` that it has had.
    pub fn follow(&mut self, seat: usize, inputs: &[TimedInput], time: Micros) {
        if let Self::Apart(games) = self
            && let Solo { game, recorder, events, followed: Some(followed) } = &mut games[seat]
        {
            *recorder = None;
            while let Some(timed) = inputs.get(*followed).filter(|timed| timed.at <= time) {
                timed.input.apply(game, timed.at, events);
                *followed += 1;
            }
            game.advance_to(time, events);
        }
    }

    pub fn inputs(&self, seat: usize) -> &[TimedInput] {
        match self {
            Self::Apart(games) => games[seat].recorder.as_ref().map_or(&[], Recorder::inputs),
            Self::Match(_) => &[],
        }
    }

    /// Changes a game from outside its rules, unless it is over.
    pub fn change(&mut self, seat: usize, change: impl FnOnce(&mut Game, &mut Vec<Event>)) {
        if self.is_over(seat) {
            return;
        }
        match self {
            Self::Apart(games) => {
                let solo = &mut games[seat];
                solo.recorder = None;
                change(&mut solo.game, &mut solo.events);
            }
            Self::Match(pair) => {
                pair.recorder = None;
                pair.versus.change(Side::BOTH[seat], &mut pair.events, change);
            }
        }
    }

    /// Ends a match as a loss for `seat`. A game of its own goes on with nobody at the controls.
    pub fn forfeit(&mut self, seat: usize) {
        if let Self::Match(pair) = self {
            pair.versus.forfeit(Side::BOTH[seat]);
        }
    }

    pub fn replay(&self, seat: usize, title: &str, detail: &str) -> Option<Result<Replay, ReplayError>> {
        Some(match self {
            Self::Apart(games) => games[seat].recorder.as_ref()?.finish(&games[seat].game, title, detail),
            Self::Match(pair) => pair.recorder.as_ref()?.finish(&pair.versus, title, detail),
        })
    }
}

impl Solo {
    /// Only a game that is played from its `setup` is recorded.
    fn new(game: Game, setup: Option<&Setup>) -> Self {
        Self { game, recorder: setup.map(Recorder::new), events: Vec::with_capacity(EVENTS), followed: None }
    }
}
