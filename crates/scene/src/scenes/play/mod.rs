//! The game itself.

mod callouts;
mod clock;
mod hud;

use std::rc::Rc;
use std::time::Duration;

use downstack_canvas::Canvas;
use downstack_core::{Button, Command, Event, Game, Micros};

use self::callouts::Callouts;
use self::clock::GameClock;
use super::{FinishedGame, retry};
use crate::statistics::Statistics;
use crate::{Action, Choice, Context, Hint, Input, Nav, Scene, Transition};

pub(crate) const COUNTDOWN: Duration = Duration::from_millis(1800);
const RETRY_COUNTDOWN: Duration = Duration::from_millis(1050);
/// The running clock shows tenths, so it needs ten frames a second and no more.
const CLOCK_STEP: i64 = 100_000;

pub(crate) struct Play {
    choice: Choice,
    game: Game,
    clock: GameClock,
    countdown: Duration,
    /// The game time that is on show: negative during the countdown.
    time: Micros,
    events: Vec<Event>,
    statistics: Statistics,
    callouts: Callouts,
}

impl Play {
    pub fn new(cx: &mut Context) -> Self {
        let mut choice = cx.choice.clone();
        choice.setup.seed = cx.choice.seed.take().unwrap_or_else(|| cx.fresh_seed());
        let countdown = if std::mem::take(&mut cx.is_retry) { RETRY_COUNTDOWN } else { COUNTDOWN };
        let clock = GameClock::starting_at(cx.now() + countdown);
        let mut play = Self {
            game: Game::new(&choice.setup),
            choice,
            time: clock.time_at(cx.now()),
            clock,
            countdown,
            events: Vec::with_capacity(256),
            statistics: Statistics::default(),
            callouts: Callouts::default(),
        };
        // A direction that stays down through a retry goes on charging.
        for button in [Button::Left, Button::Right, Button::SoftDrop] {
            if cx.controls.is_down(button) {
                play.apply(Command::Press(button));
            }
        }
        play
    }

    fn catch_up(&mut self, cx: &Context) {
        self.time = self.clock.time_at(cx.now());
        self.game.advance_to(self.time, &mut self.events);
    }

    fn apply(&mut self, command: Command) {
        if let Command::Press(button) = command {
            // A second key for a button that is down is a second press.
            if self.game.is_down(button) {
                self.game.apply(self.time, Command::Release(button), &mut self.events);
            }
            self.statistics.keys += u32::from(self.time >= Micros::ZERO && self.game.ending().is_none());
        }
        self.game.apply(self.time, command, &mut self.events);
    }

    /// Reads what has happened, and hands over to the results once the game has ended.
    fn settle(&mut self, cx: &mut Context) -> Transition {
        for event in self.events.drain(..) {
            self.statistics.read(&event);
            self.callouts.read(&event);
        }
        if self.game.ending().is_none() {
            return Transition::Stay;
        }
        let (choice, game, statistics) = (self.choice.clone(), self.game.clone(), self.statistics.clone());
        cx.last_game = Some(Rc::new(FinishedGame { choice, game, statistics }));
        Transition::replace("game-over")
    }
}

impl Scene for Play {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        self.catch_up(cx);
        if let Some(command) = input.command() {
            self.apply(command);
        }
        match self.settle(cx) {
            Transition::Stay if input.is(Nav::Retry) => retry(cx),
            Transition::Stay if input.is(Nav::Pause) || input.is_focus_lost() => Transition::push("pause"),
            transition => transition,
        }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.catch_up(cx);
        let transition = self.settle(cx);
        let next_tenth = Micros::from_micros((self.time.as_micros().div_euclid(CLOCK_STEP) + 1) * CLOCK_STEP);
        let changes = [self.game.next_change(), self.callouts.next_change(self.time)];
        let next = changes.into_iter().flatten().fold(next_tenth, Micros::min);
        if self.time < Micros::ZERO || next <= self.time {
            cx.animate();
        }
        cx.wake_at(self.clock.moment_of(next));
        transition
    }

    fn enter(&mut self, cx: &mut Context) {
        self.clock.resume(cx.now());
    }

    fn leave(&mut self, cx: &mut Context) {
        // Releases will go to another scene, so they are made here.
        self.catch_up(cx);
        for button in Button::ALL {
            if self.game.is_down(button) {
                self.apply(Command::Release(button));
            }
        }
        self.clock.pause(cx.now());
    }

    fn draw(&self, canvas: &mut Canvas) {
        let area = canvas.play_area(self.game.rules());
        hud::draw_pieces(canvas, &area, &self.game);
        hud::draw_title(canvas, &self.choice);
        hud::draw_figures(canvas, &area, &self.choice, &self.game, &self.statistics);
        self.callouts.draw(canvas, &area, self.time);
        if self.time < Micros::ZERO {
            hud::draw_countdown(
                canvas,
                &area,
                -self.time.as_micros() as f32 / self.countdown.as_micros() as f32,
            );
        }
    }

    fn hints(&self) -> &[Hint] {
        const KEYS: &[Hint] = &[
            Hint::new(&[Action::Play(Button::Left), Action::Play(Button::Right)], "Move"),
            Hint::new(&[Action::Play(Button::Anticlockwise), Action::Play(Button::Clockwise)], "Turn"),
            Hint::new(&[Action::Play(Button::HardDrop)], "Drop"),
            Hint::new(&[Action::Play(Button::SoftDrop)], "Soft drop"),
            Hint::new(&[Action::Play(Button::Hold)], "Hold"),
            Hint::new(&[Action::Nav(Nav::Pause)], "Pause"),
            Hint::new(&[Action::Play(Button::HalfTurn)], "180°"),
            Hint::new(&[Action::Nav(Nav::Retry)], "Retry"),
        ];
        if self.time < Micros::ZERO { KEYS } else { &[] }
    }
}
