//! A match of several rounds, against a bot or a second player.

mod inputs;
mod plan;
mod results;
mod round;
mod sample;
mod scoreboard;
mod seats;
mod set_up;
mod waiting;

use std::time::Duration;

use downstack_bot::{Forfeit, Player};
use downstack_canvas::Canvas;
use downstack_core::{Button, Command, Micros, RuleSet, Side};
use downstack_theme::Cue;

pub(crate) use self::plan::Plan;
use self::round::Round;
use self::scoreboard::Scoreboard;
use self::seats::Seats;
pub(crate) use self::set_up::SetUp;
use super::COUNTDOWN;
use crate::format::seconds;
use crate::game_view::{Aids, MatchView};
use crate::{Ambience, Context, Hint, Input, Scene, Transition};

/// How long the end of a round stays on show.
const VERDICT_LASTS: Micros = Micros::from_millis(2500);

pub(crate) struct Versus {
    plan: Plan,
    names: [String; 2],
    seats: Seats,
    /// Dropping it ends its thread, and any process that it started.
    bot: Option<Player>,
    /// That of the round in play, if the player chose the first.
    seed: Option<u64>,
    round: Round,
    scoreboard: Scoreboard,
    phase: Phase,
    results_opened: Duration,
    /// The number that the countdown last sounded.
    counted: Option<u32>,
    aids: Aids,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Round,
    Verdict,
    Results,
}

impl Versus {
    /// The match that has been made ready, or else one as last set up.
    pub fn new(cx: &mut Context) -> Self {
        cx.ready_match
            .take()
            .map_or_else(|| Self::start(Plan::latest(&cx.store, None), None, cx), |ready| *ready)
    }

    pub fn start(plan: Plan, seed: Option<u64>, cx: &mut Context) -> Self {
        cx.rule_set = RuleSet::Modern;
        Self {
            names: plan.names(),
            seats: Seats::new(&plan, cx),
            bot: plan.start_bot(cx),
            seed,
            round: new_round(&plan, seed, cx),
            plan,
            scoreboard: Scoreboard::default(),
            phase: Phase::Round,
            results_opened: Duration::ZERO,
            counted: None,
            aids: Aids::of(cx),
        }
    }

    fn next_round(&mut self, cx: &mut Context) {
        self.seed = self.seed.map(|seed| seed.wrapping_add(1));
        (self.round, self.phase) = (new_round(&self.plan, self.seed, cx), Phase::Round);
        self.bot.iter_mut().for_each(Player::new_game);
        self.carry_on(cx);
    }

    fn rematch(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.scoreboard).forfeit.is_some() {
            self.bot = self.plan.start_bot(cx);
        }
        self.seed = None;
        self.next_round(cx);
    }

    /// Stops the clock. Releases may not arrive meanwhile, so every button comes up now.
    fn halt(&mut self, cx: &Context) {
        self.round.catch_up(cx.now());
        self.round.release_all();
        self.round.clock.pause(cx.now());
        self.round.was_paused |= self.round.time > Micros::ZERO;
    }

    /// Lets the clock run, unless a side has no pad. A direction that is down counts from now.
    fn carry_on(&mut self, cx: &Context) {
        if !self.seats.are_taken() {
            return self.halt(cx);
        }
        self.round.clock.resume(cx.now());
        self.round.catch_up(cx.now());
        for side in Side::BOTH {
            for button in [Button::Left, Button::Right, Button::SoftDrop] {
                if self.seats.is_down(side, button, cx) {
                    self.round.apply(side, Command::Press(button));
                }
            }
        }
    }

    /// Plays up to the present, and keeps the round the moment that it ends.
    fn play(&mut self, cx: &mut Context) {
        self.round.catch_up(cx.now());
        let heard = self.bot.as_mut().map(|bot| self.round.hear_from(bot));
        let has_opponent = self.bot.as_ref().is_none_or(Player::has_started);
        if let Some(Err(Forfeit(why))) = heard {
            (self.scoreboard.forfeit, self.bot) = (Some(why), None);
        }
        self.round.read_events(cx, self.plan.sharing().is_none());
        if let Some(outcome) = self.round.versus.outcome().filter(|_| self.phase == Phase::Round) {
            self.phase = Phase::Verdict;
            if self.scoreboard.forfeit.is_some() {
                self.open_results(cx);
                if !has_opponent {
                    self.scoreboard = Scoreboard::void(self.scoreboard.forfeit.take());
                    return;
                }
            }
            self.scoreboard.add(&self.round, outcome.winner());
            if has_opponent {
                self.scoreboard.keep(&self.round, &self.plan, self.seed, cx);
            }
            let is_glad = outcome.winner() == Some(Side::First) || self.plan.sharing().is_some();
            cx.play(if is_glad { Cue::Complete } else { Cue::GameOver });
        }
    }

    fn open_results(&mut self, cx: &Context) {
        (self.phase, self.results_opened) = (Phase::Results, cx.now());
    }

    fn ask_for_update(&self, cx: &mut Context) {
        let verdict_ends = (self.phase == Phase::Verdict).then(|| self.round.versus.now() + VERDICT_LASTS);
        let bot_acts = self.bot.as_ref().filter(|_| self.phase == Phase::Round).and_then(Player::next_due);
        match [self.view().next_change(), verdict_ends, bot_acts].into_iter().flatten().min() {
            next if self.is_counting_down() || next.is_some_and(|next| next <= self.round.time) => {
                cx.animate()
            }
            Some(next) => cx.wake_at(self.round.clock.moment_of(next)),
            None => {}
        }
    }

    fn is_counting_down(&self) -> bool {
        self.phase == Phase::Round && self.round.time < Micros::ZERO
    }

    /// From 1 down to 0.
    fn countdown_left(&self) -> f32 {
        (-seconds(self.round.time) / COUNTDOWN.as_secs_f32()).clamp(0.0, 1.0)
    }

    fn view(&self) -> MatchView<'_> {
        let [names, captions] =
            [&self.names, &self.seats.captions].map(|pair| pair.each_ref().map(String::as_str));
        let score = Some((self.scoreboard.wins, self.plan.first_to));
        MatchView { score, ..self.round.view(names, captions, self.aids) }
    }
}

fn new_round(plan: &Plan, seed: Option<u64>, cx: &mut Context) -> Round {
    let seed = seed.unwrap_or_else(|| cx.fresh_seed());
    Round::new(&plan.setups(cx.store.settings(), seed), cx.now(), COUNTDOWN)
}

impl Scene for Versus {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if self.phase == Phase::Results { self.results_input(input, cx) } else { self.play_input(input, cx) }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.aids = Aids::of(cx);
        self.play(cx);
        if self.phase == Phase::Verdict && self.round.time >= self.round.versus.now() + VERDICT_LASTS {
            match self.scoreboard.winner(&self.plan) {
                Some(_) => self.open_results(cx),
                None => self.next_round(cx),
            }
        }
        if self.phase == Phase::Results {
            return Transition::Stay;
        }
        cx.ambience = Ambience { is_playing: true, ..Ambience::of(self.round.versus.game(Side::First)) };
        if self.seats.are_taken() {
            let count = (self.countdown_left() * 3.0).ceil() as u32;
            if self.counted.replace(count) != Some(count) {
                cx.play(if count == 0 { Cue::Go } else { Cue::Countdown });
            }
            self.ask_for_update(cx);
        }
        Transition::Stay
    }

    fn enter(&mut self, cx: &mut Context) {
        self.seats.forget_unplugged(cx);
        self.carry_on(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.halt(cx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.phase == Phase::Results {
            return self.draw_results(canvas);
        }
        self.view().draw(canvas, |canvas, side, area| {
            if self.phase == Phase::Round {
                self.draw_waiting(canvas, side, area.grid.bounds());
            }
        });
    }

    fn has_game_in_progress(&self) -> bool {
        let has_begun =
            !self.scoreboard.rounds.is_empty() || self.round.versus.game(Side::First).pieces() > 0;
        has_begun && self.phase != Phase::Results && self.scoreboard.winner(&self.plan).is_none()
    }

    fn hints(&self) -> &[Hint] {
        self.keys()
    }
}
