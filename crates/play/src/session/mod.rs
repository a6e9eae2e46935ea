//! Games that run in real time.

mod clock;
mod commands;
mod games;
mod playhead;
mod remote;
mod seat;
mod show;
mod source;

use std::time::Duration;

use downstack_core::{Event, Game, Match, Micros, Progression, Replay, Setup, Side};
use downstack_kit::Context;
use downstack_kit::wording::seconds;
use downstack_profile::{Choice, Record};
use downstack_theme::Cue;
use downstack_words::tr;

use self::clock::GameClock;
use self::games::Games;
pub use self::seat::Seat;
pub use self::source::{Agent, Source};
use crate::{Aids, Observer, Voice};

/// One clock and any number of seats, each with a game. Seats are numbered from 0, and a number that the session
/// does not have is a panic, as with a slice.
///
/// Pass it the scene's inputs and updates. Its clock stops by itself while another scene covers it, unless its own
/// [runs while covered](downstack_kit::Scene::runs_while_covered).
pub struct Session {
    games: Games,
    seats: Vec<Seat>,
    clock: GameClock,
    /// Negative during the countdown. Unlike a game's own clock, it runs on after the end.
    time: Micros,
    countdown: Duration,
    /// The number that the countdown last sounded.
    counted: Option<u32>,
    /// The last absence of its scene that has been allowed for.
    absence: Option<(Duration, Duration)>,
    was_paused: bool,
    is_background: bool,
    waits_for_agents: bool,
    aids: Aids,
}

impl Session {
    /// Separate games, whose first pieces appear after `countdown`.
    pub fn new(
        seats: impl IntoIterator<Item = (Setup, Source)>,
        countdown: Duration,
        cx: &mut Context,
    ) -> Self {
        let (setups, sources): (Vec<_>, _) = seats.into_iter().unzip();
        Self::start(Games::new(&setups, None), &setups, sources, countdown, cx)
    }

    /// Two games that send each other garbage, until one ends.
    pub fn versus(seats: [(Setup, Source); 2], countdown: Duration, cx: &mut Context) -> Self {
        let (setups, sources): (Vec<_>, _) = seats.into_iter().unzip();
        Self::start(Games::new(&setups, Some(Match::new)), &setups, sources, countdown, cx)
    }

    /// Two games [for the higher score](Match::for_score).
    pub fn score_match(seats: [(Setup, Source); 2], countdown: Duration, cx: &mut Context) -> Self {
        let (setups, sources): (Vec<_>, _) = seats.into_iter().unzip();
        Self::start(Games::new(&setups, Some(Match::for_score)), &setups, sources, countdown, cx)
    }

    /// A game that is only decoration: it makes no sound, has no overlays and leaves the keys to the scene. It
    /// starts paused.
    pub fn background(setup: &Setup, source: Source, cx: &Context) -> Self {
        let games = Games::carrying_on(Game::new(setup));
        Self { is_background: true, ..Self::paused(games, vec![Seat::new(source, false, Vec::new())], cx) }
    }

    /// Starts again with the same sources, and a setup for each.
    ///
    /// # Panics
    /// If there are not as many `setups` as seats.
    pub fn restart(&mut self, setups: &[Setup], cx: &mut Context) {
        assert_eq!(setups.len(), self.seats.len(), "each seat needs a setup");
        let mut sources: Vec<_> = self.seats.drain(..).map(|seat| seat.source).collect();
        for source in &mut sources {
            if let Source::Agent(agent) = source {
                agent.new_game();
            }
        }
        let games = self.games.again(setups);
        *self = Self::start(games, setups, sources, self.countdown, cx);
    }

    /// Every seat.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// A seat, to take its events.
    pub fn seat_mut(&mut self, seat: usize) -> &mut Seat {
        &mut self.seats[seat]
    }

    /// A seat's game as it stands.
    pub fn game(&self, seat: usize) -> &Game {
        self.games.game(seat)
    }

    /// The match, if it is one.
    pub fn as_match(&self) -> Option<&Match> {
        self.games.as_match()
    }

    /// Whether every game has ended.
    pub fn is_over(&self) -> bool {
        (0..self.seats.len()).all(|seat| self.games.is_over(seat))
    }

    /// The game time. It is negative during the countdown, and runs on after the end.
    pub fn time(&self) -> Micros {
        self.time
    }

    /// How much of the countdown is left, from 1 down to 0.
    pub fn countdown_left(&self) -> f32 {
        if self.time < Micros::ZERO {
            (-seconds(self.time) / self.countdown.as_secs_f32()).min(1.0)
        } else {
            0.0
        }
    }

    /// Plays up to the present, and asks for the next update that the games need.
    pub fn update(&mut self, cx: &mut Context) {
        self.catch_up(cx);
        for seat in 0..self.seats.len() {
            let time = self.time_of(seat);
            self.seats[seat].observer.effects.clock.begin_frame(time);
        }
        self.report(cx);
    }

    /// Tells the seats and `cx` of all that has been played.
    fn report(&mut self, cx: &mut Context) {
        if cx.is_covered() {
            self.release_people();
        }
        self.pass_on_events(cx);
        self.aids = Aids::of(cx);
        if !self.is_background && !self.seats.is_empty() {
            cx.set_rule_set(self.game(0).rules().rule_set());
            cx.set_playing(!self.is_over());
            cx.set_music_by(self.game(0));
            self.sound_countdown(cx);
        }
        for (number, seat) in self.seats.iter_mut().enumerate() {
            seat.overlays.iter_mut().for_each(|overlay| overlay.update(self.games.game(number), cx));
        }
        let next = if self.time < Micros::ZERO { Some(self.time) } else { self.next_change() };
        if let Some(time) = next {
            self.wake_at(time, cx);
        }
    }

    /// Asks for an update at the game time `time`, unless the session is paused.
    pub fn wake_at(&self, time: Micros, cx: &mut Context) {
        match self.clock.moment_of(time) {
            Some(_) if time <= self.time => cx.animate(),
            Some(moment) => cx.wake_at(moment),
            None => {}
        }
    }

    /// Stops the clock. Releases may not arrive meanwhile, so every person's buttons come up now.
    pub fn pause(&mut self, cx: &Context) {
        self.allow_for_absence(cx);
        self.pause_at(cx.now());
    }

    /// Lets the clock run. A direction that is down counts from now.
    pub fn resume(&mut self, cx: &Context) {
        self.catch_up(cx);
        self.clock.start(cx.now());
        self.press_held_directions(cx);
    }

    /// Whether the clock stands still.
    pub fn is_paused(&self) -> bool {
        !self.clock.is_running()
    }

    /// The record of a seat's game so far, in the table of `choice`.
    pub fn record(&self, seat: usize, choice: &Choice) -> Record {
        let Seat { observer, keys, .. } = &self.seats[seat];
        Record {
            keys: *keys,
            paused: self.was_paused,
            splits: observer.pace.as_ref().map(|pace| pace.splits().to_vec()).unwrap_or_default(),
            ..observer.statistics.record(choice, self.game(seat))
        }
    }

    /// The replay of a seat's game, or of the whole match. One that the scene has changed from outside its rules
    /// has none. The player is told of any other reason.
    pub fn replay(&self, seat: usize, title: &str, detail: &str, cx: &mut Context) -> Option<Replay> {
        let replay = self.games.replay(seat, title, detail)?;
        replay.inspect_err(|error| cx.notify(tr!("play-no-replay", error))).ok()
    }

    fn start(
        games: Games,
        setups: &[Setup],
        sources: Vec<Source>,
        countdown: Duration,
        cx: &mut Context,
    ) -> Self {
        let seat = |(number, (setup, source)): (usize, (&Setup, Source))| {
            Seat::new(source, setup.progression != Progression::Fixed, cx.new_overlays(number))
        };
        let seats = setups.iter().zip(sources).enumerate().map(seat).collect();
        let time = Micros::ZERO - Micros::from_duration(countdown);
        let mut session =
            Self { clock: GameClock::stopped_at(time), time, countdown, ..Self::paused(games, seats, cx) };
        if let Some(setup) = setups.first() {
            cx.set_rule_set(setup.rules.rule_set());
        }
        session.resume(cx);
        // A scene may make one in the middle of its update, too late for the first of its own.
        cx.animate();
        session
    }

    fn paused(games: Games, seats: Vec<Seat>, cx: &Context) -> Self {
        Self {
            games,
            seats,
            clock: GameClock::stopped_at(Micros::ZERO),
            time: Micros::ZERO,
            countdown: Duration::ZERO,
            counted: None,
            absence: cx.last_absence(),
            was_paused: false,
            is_background: false,
            waits_for_agents: cx.is_rehearsal(),
            aids: Aids::of(cx),
        }
    }

    /// A paused session of the player's, with no overlays and no replay, for [`jump_to`](Self::jump_to) to fill.
    pub(crate) fn of_sandbox(game: Game, cx: &Context) -> Self {
        Self::paused(Games::carrying_on(game), vec![Seat::new(Source::Player, false, Vec::new())], cx)
    }

    /// Puts `game` in the only seat, paused where its own clock stands.
    pub(crate) fn jump_to(&mut self, game: Game, observer: Observer) {
        self.time = game.now();
        self.clock = GameClock::stopped_at(game.now());
        self.games = Games::carrying_on(game);
        self.seats[0].observer = observer;
    }

    pub(crate) fn start_clock(&mut self, now: Duration) {
        self.clock.start(now);
    }

    /// When the next timer of any game falls due, since launch.
    pub(crate) fn next_moment(&self) -> Option<Duration> {
        self.clock.moment_of(self.games.next_change()?)
    }

    /// The events of a seat that have yet to be passed on.
    pub(crate) fn unheard(&mut self, seat: usize) -> &mut Vec<Event> {
        self.games.events(seat).0
    }

    pub(crate) fn pass_on_events(&mut self, cx: &mut Context) {
        for number in 0..self.seats.len() {
            let voice = self.voice(number);
            let (events, game) = self.games.events(number);
            events.drain(..).for_each(|event| self.seats[number].hear(&event, game, voice, cx));
        }
    }

    pub(crate) fn allow_for_absence(&mut self, cx: &Context) {
        let Some((left, back)) = cx.last_absence() else { return };
        if self.absence.replace((left, back)) != Some((left, back)) && self.clock.is_running() {
            self.pause_at(left);
            self.clock.start(back);
            self.advance(cx.now());
            self.press_held_directions(cx);
        }
    }

    /// Plays up to `now`. With an agent that goes a change at a time, so that its play owes nothing to the frame rate.
    pub(crate) fn advance(&mut self, now: Duration) {
        if self.is_paused() {
            return;
        }
        let time = self.clock.time_at(now);
        let has_agent = self.seats.iter().any(|seat| matches!(seat.source, Source::Agent(_)));
        loop {
            let step = self.next_change().filter(|&due| has_agent && due < time);
            self.time = step.unwrap_or(time).max(self.time);
            self.games.advance_to(self.time);
            self.hear_from_agents();
            if step.is_none() {
                break;
            }
        }
    }

    fn catch_up(&mut self, cx: &Context) {
        self.allow_for_absence(cx);
        self.advance(cx.now());
    }

    fn skip_countdown(&mut self, now: Duration) {
        if self.time < Micros::ZERO {
            let was_running = self.clock.is_running();
            self.time = Micros::ZERO;
            self.clock = GameClock::stopped_at(Micros::ZERO);
            self.games.advance_to(Micros::ZERO);
            if was_running {
                self.clock.start(now);
            }
        }
    }

    fn pause_at(&mut self, now: Duration) {
        self.advance(now);
        self.release_people();
        self.clock.stop(now);
        self.was_paused |= self.time > Micros::ZERO && !self.is_over();
    }

    /// When a game or an agent next acts by itself. An agent that is overdue has been asked already.
    fn next_change(&self) -> Option<Micros> {
        let agent_due = |(number, seat): (usize, &Seat)| match &seat.source {
            Source::Agent(agent) if !self.games.is_over(number) => {
                agent.next_due().filter(|&due| due > self.time)
            }
            _ => None,
        };
        self.seats.iter().enumerate().filter_map(agent_due).chain(self.games.next_change()).min()
    }

    fn voice(&self, seat: usize) -> Voice {
        match self.as_match() {
            _ if self.is_background => Voice::Silent,
            Some(_) => Voice::InMatch { side: Side::BOTH[seat], has_bot: !self.seats[1].source.is_person() },
            None if matches!(self.seats[seat].source, Source::Remote) => Voice::Silent,
            None if seat == 0 || self.seats[seat].source.is_person() => Voice::Solo,
            None => Voice::Silent,
        }
    }

    fn sound_countdown(&mut self, cx: &mut Context) {
        let count = (self.countdown_left() * 3.0).ceil() as u32;
        if !self.countdown.is_zero() && !self.is_paused() && self.counted.replace(count) != Some(count) {
            cx.play(if count == 0 { Cue::Go } else { Cue::Countdown });
        }
    }
}
