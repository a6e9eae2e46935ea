//! A short way to set up a game, play it and ask about it.

use downstack_core::{
    Board, Button, Command, Event, EventKind, Game, Goal, Gravity, Handling, Lock, LockReset, Micros,
    ModernRules, Piece, PieceKind, RuleSet, Rules, Setup, Step,
};

pub fn ms(millis: i64) -> Micros {
    Micros::from_millis(millis)
}

pub fn us(micros: i64) -> Micros {
    Micros::from_micros(micros)
}

/// A board from rows separated by white space, top row first.
pub fn board(rows: &str) -> Board {
    Board::from_rows(&rows.split_whitespace().collect::<Vec<_>>()).unwrap()
}

/// `count` copies of a row, for [`board`].
pub fn rows(row: &str, count: usize) -> String {
    format!("{row} ").repeat(count)
}

/// Starts describing a game at level 1 that deals these pieces first.
pub fn dealing(queue: &str) -> Plan {
    let mut setup = Setup::sprint(u32::MAX);
    setup.start.queue = queue.chars().map(|letter| PieceKind::from_letter(letter).unwrap()).collect();
    Plan(setup)
}

pub struct Plan(pub Setup);

impl Plan {
    pub fn on(self, rows: &str) -> Self {
        self.setup(|setup| setup.start.board = board(rows))
    }

    /// Makes it the endless game of a rule set, from its first level.
    pub fn under(self, rule_set: RuleSet) -> Self {
        let mut setup = Setup::endless(rule_set.default_rules(), *rule_set.levels().start());
        setup.start = self.0.start;
        Self(setup)
    }

    pub fn level(self, level: u32) -> Self {
        self.setup(|setup| setup.level = level)
    }

    pub fn goal(self, goal: Goal) -> Self {
        self.setup(|setup| setup.goal = goal)
    }

    pub fn handling(self, change: impl FnOnce(&mut Handling)) -> Self {
        self.setup(|setup| change(&mut setup.handling))
    }

    pub fn rules(self, change: impl FnOnce(&mut ModernRules)) -> Self {
        self.setup(|setup| {
            let Rules::Modern(rules) = &mut setup.rules else { unreachable!() };
            change(rules);
        })
    }

    /// No gravity and no limit on moves, for tests that are not about time.
    pub fn untimed(self) -> Self {
        self.rules(|rules| (rules.gravity, rules.lock_reset) = (Gravity::Off, LockReset::Infinite))
    }

    pub fn setup(mut self, change: impl FnOnce(&mut Setup)) -> Self {
        change(&mut self.0);
        self
    }

    /// The game, still in its countdown.
    pub fn countdown(self) -> Play {
        Play { game: Game::new(&self.0), events: Vec::new() }
    }

    /// The game, just after its first spawn.
    pub fn start(self) -> Play {
        let mut play = self.countdown();
        play.until(Micros::ZERO);
        play
    }

    /// The game, after some [`keys`](Play::keys) at the instant of its first spawn.
    pub fn keys(self, keys: &str) -> Play {
        let mut play = self.start();
        play.keys(keys);
        play
    }

    /// The [untimed](Game::untimed) game, after some [`keys`](Play::keys).
    pub fn stepped(self, keys: &str) -> Play {
        let mut play = Play { game: Game::untimed(&self.0), events: Vec::new() };
        play.until(Micros::ZERO).keys(keys);
        play
    }
}

/// A game and everything that it has reported.
pub struct Play {
    pub game: Game,
    pub events: Vec<Event>,
}

impl Play {
    pub fn until(&mut self, time: Micros) -> &mut Self {
        self.game.advance_to(time, &mut self.events);
        self
    }

    pub fn press(&mut self, at: Micros, button: Button) -> &mut Self {
        self.game.apply(at, Command::Press(button), &mut self.events);
        self
    }

    pub fn release(&mut self, at: Micros, button: Button) -> &mut Self {
        self.game.apply(at, Command::Release(button), &mut self.events);
        self
    }

    pub fn tap(&mut self, at: Micros, button: Button) -> &mut Self {
        self.press(at, button).release(at, button)
    }

    pub fn receive(&mut self, at: Micros, rows: u32) -> &mut Self {
        self.game.receive_garbage(at, rows, &mut self.events);
        self
    }

    /// Applies steps at the present instant, named as `downstack sim` names them.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            let step = Step::NAMES.iter().find(|(name, _)| *name == key).unwrap().1;
            self.game.apply(self.game.now(), Command::Step(step), &mut self.events);
        }
        self
    }

    #[track_caller]
    pub fn piece(&self) -> Piece {
        self.game.active().expect("a piece should be active")
    }

    /// The active piece's cells, sorted by column and then row.
    #[track_caller]
    pub fn cells(&self) -> [(i8, i8); 4] {
        let mut cells = self.piece().cells().map(|cell| (cell.x, cell.y));
        cells.sort_unstable();
        cells
    }

    /// The active piece's leftmost column.
    #[track_caller]
    pub fn left(&self) -> i8 {
        self.cells()[0].0
    }

    /// The active piece's lowest row.
    #[track_caller]
    pub fn bottom(&self) -> i8 {
        self.cells().into_iter().map(|(_, y)| y).min().unwrap()
    }

    pub fn previews(&self) -> String {
        self.game.previews().map(PieceKind::letter).collect()
    }

    pub fn times_of(&self, kind: EventKind) -> Vec<Micros> {
        self.events.iter().filter(|event| event.kind == kind).map(|event| event.at).collect()
    }

    pub fn lock_times(&self) -> Vec<Micros> {
        self.events
            .iter()
            .filter(|event| matches!(event.kind, EventKind::Locked(_)))
            .map(|event| event.at)
            .collect()
    }

    /// One fact about each lock so far.
    pub fn locks<T>(&self, fact: impl Fn(Lock) -> T) -> Vec<T> {
        self.gather(|kind| if let EventKind::Locked(lock) = kind { Some(fact(lock)) } else { None })
    }

    pub fn packets_sent(&self) -> Vec<u32> {
        self.gather(|kind| if let EventKind::GarbageSent(rows) = kind { Some(rows) } else { None })
    }

    #[track_caller]
    pub fn last_lock(&self) -> Lock {
        self.locks(|lock| lock).pop().expect("a piece should have locked")
    }

    #[track_caller]
    pub fn assert_board(&self, expected: &str) {
        let [actual, expected] =
            [self.game.board(), &board(expected)].map(|board| board.to_rows().join("\n"));
        assert!(actual == expected, "the board is\n{actual}\nbut should be\n{expected}");
    }

    fn gather<T>(&self, pick: impl Fn(EventKind) -> Option<T>) -> Vec<T> {
        self.events.iter().filter_map(|event| pick(event.kind)).collect()
    }
}
