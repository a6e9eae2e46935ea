//! The game itself.

use std::rc::Rc;
use std::time::Duration;

use downstack_canvas::{Canvas, PlayArea, TextStyle};
use downstack_core::{Button, Command, Ending, EventKind, Micros, Progression};
use downstack_store::{Choice, Record, TableId};

use super::{FinishedGame, retry};
use crate::format::seconds;
use crate::game_view::{Aids, CURTAIN_ENDS, Callouts, GameView};
use crate::live_game::LiveGame;
use crate::pace::Pace;
use crate::statistics::Statistics;
use crate::{Action, Context, Hint, Input, Nav, Scene, Transition};

pub(crate) const COUNTDOWN: Duration = Duration::from_millis(1800);
const RETRY_COUNTDOWN: Duration = Duration::from_millis(1050);

/// Each is shown if the rules have its button.
const HINTS: &[(Button, Hint)] = &[
    (Button::Left, Hint::new(&[Action::Play(Button::Left), Action::Play(Button::Right)], "Move")),
    (
        Button::Clockwise,
        Hint::new(&[Action::Play(Button::Anticlockwise), Action::Play(Button::Clockwise)], "Turn"),
    ),
    (Button::HardDrop, Hint::new(&[Action::Play(Button::HardDrop)], "Drop")),
    (Button::SoftDrop, Hint::new(&[Action::Play(Button::SoftDrop)], "Soft drop")),
    (Button::Hold, Hint::new(&[Action::Play(Button::Hold)], "Hold")),
    (Button::Left, Hint::new(&[Action::Nav(Nav::Pause)], "Pause")),
    (Button::HalfTurn, Hint::new(&[Action::Play(Button::HalfTurn)], "180°")),
    (Button::Left, Hint::new(&[Action::Nav(Nav::Retry)], "Retry")),
];

pub(crate) struct Play {
    choice: Choice,
    table: TableId,
    live: LiveGame,
    countdown: Duration,
    statistics: Statistics,
    pace: Pace,
    callouts: Callouts,
    aids: Aids,
    hints: Vec<Hint>,
    was_paused: bool,
    is_kept: bool,
}

impl Play {
    pub fn new(cx: &mut Context) -> Self {
        let mut choice = cx.choice.clone();
        choice.setup.seed = cx.choice.seed.take().unwrap_or_else(|| cx.fresh_seed());
        let countdown = if std::mem::take(&mut cx.is_retry) { RETRY_COUNTDOWN } else { COUNTDOWN };
        Self {
            live: LiveGame::new(&choice.setup, cx.now(), countdown),
            table: choice.table(),
            countdown,
            statistics: Statistics::default(),
            pace: Pace::new(choice.ranking),
            callouts: Callouts::default(),
            aids: Aids::of(cx.store.settings()),
            hints: HINTS
                .iter()
                .filter(|(button, _)| choice.setup.rules.has_button(*button))
                .map(|&(_, hint)| hint)
                .collect(),
            was_paused: false,
            is_kept: false,
            choice,
        }
    }

    fn view(&self) -> GameView<'_> {
        GameView {
            title: &self.choice.title,
            detail: &self.choice.detail,
            game: self.live.game(),
            time: self.live.time(),
            has_levels: self.choice.setup.progression != Progression::Fixed,
            statistics: &self.statistics,
            callouts: &self.callouts,
            live: Some((self.live.keys(), &self.pace)),
            aids: self.aids,
        }
    }

    /// Reads what has happened up to now, and keeps the game the moment that it ends.
    fn settle(&mut self, cx: &mut Context) {
        self.live.catch_up(cx.now());
        self.live.read_events(|event, game| {
            self.statistics.read(event);
            self.callouts.read(event);
            if matches!(event.kind, EventKind::Locked(_) | EventKind::Ended(_)) {
                self.pace.note(event.at, game);
            }
        });
        if self.live.game().ending().is_some() && !std::mem::replace(&mut self.is_kept, true) {
            cx.last_game = Some(Rc::new(self.keep(cx)));
        }
    }

    fn keep(&self, cx: &mut Context) -> FinishedGame {
        let game = self.live.game();
        let previous_best = cx.best(self.table).cloned();
        let mut record = Record {
            keys: self.live.keys(),
            paused: self.was_paused,
            ..self.statistics.record(&self.choice, game)
        };
        let is_best = record.counts() && previous_best.as_ref().is_none_or(|best| record.beats(best));
        // Only a best run is ever chased, so only that needs its splits.
        if is_best {
            record.splits = self.pace.splits().to_vec();
        }
        let replay = self.live.replay(&self.choice.title, &self.choice.detail);
        let replay =
            replay.inspect_err(|error| cx.notices.post(cx.now, format!("No replay was kept: {error}"))).ok();
        let record = cx.store.keep(record, replay);
        FinishedGame {
            record,
            is_best,
            previous_best,
            game: game.clone(),
            speeds: self.statistics.speed_until(game.now()).collect(),
        }
    }

    fn is_done(&self) -> bool {
        let game = self.live.game();
        game.ending()
            .is_some_and(|ending| ending != Ending::TopOut || self.live.time() >= game.now() + CURTAIN_ENDS)
    }
}

impl Scene for Play {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if let Some(command) = input.command() {
            self.live.apply(cx.now(), command);
        }
        self.settle(cx);
        if input.is(Nav::Retry) {
            retry(cx)
        } else if self.is_done() || (self.is_kept && input.stops_play()) {
            Transition::replace("game-over")
        } else if input.stops_play() {
            self.was_paused |= self.live.time() >= Micros::ZERO;
            Transition::push("pause")
        } else {
            Transition::Stay
        }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.settle(cx);
        // The records load in the background, and may only just have come.
        if !self.pace.has_rival() && !self.is_kept {
            self.pace.chase(cx.best(self.table));
        }
        let next = self.view().next_change();
        if self.live.time() < Micros::ZERO || next <= self.live.time() {
            cx.animate();
        }
        cx.wake_at(self.live.moment_of(next));
        if self.is_done() { Transition::replace("game-over") } else { Transition::Stay }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.controls.rule_set = self.choice.setup.rules.rule_set();
        self.live.resume(cx.now());
        // A direction that is down at a retry or at the end of a pause counts from now.
        for button in [Button::Left, Button::Right, Button::SoftDrop] {
            if cx.controls.is_down(cx.store.settings(), button) {
                self.live.apply(cx.now(), Command::Press(button));
            }
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.live.pause(cx.now());
    }

    fn draw(&self, canvas: &mut Canvas) {
        let area = self.view().draw(canvas);
        if self.live.time() < Micros::ZERO {
            draw_countdown(canvas, &area, -seconds(self.live.time()) / self.countdown.as_secs_f32());
        }
    }

    fn hints(&self) -> &[Hint] {
        if self.live.time() < Micros::ZERO { &self.hints } else { &[] }
    }
}

/// `left` runs from 1 down to 0.
fn draw_countdown(canvas: &mut Canvas, area: &PlayArea, left: f32) {
    let (theme, well) = (canvas.theme(), area.grid.bounds());
    // High up, clear of the rows that a game may start with.
    let centre = well.top_left().offset(well.width / 2.0, 4.6);
    canvas.text((left * 3.0).ceil().min(3.0), TextStyle::Hero, centre);
    canvas.in_front(|canvas| {
        canvas.line(centre.offset(-2.0 * left, 2.2), centre.offset(2.0 * left, 2.2), 0.14, theme.accent)
    });
}
