//! A well in which to feel a setting at once. Nothing played here is kept.

use std::time::Duration;

use downstack_canvas::{Canvas, Rect};
use downstack_core::{Button, Command, Event, Game, Micros, Progression, RuleSet, Rules, Setup};
use downstack_store::Settings;

use crate::game_view::draw_well;
use crate::{Ambience, Context, Input, Nav, sounds};

const MOST_UNDONE: usize = 200;

pub(super) struct TryOut {
    setup: Setup,
    game: Game,
    /// When the game was last advanced; `None` while the player is in the list.
    running_since: Option<Duration>,
    events: Vec<Event>,
    /// The game as each piece appeared, with the place of the piece in play.
    starts: Vec<Game>,
    place: usize,
}

impl TryOut {
    pub fn new(settings: &Settings, rule_set: RuleSet, seed: u64) -> Self {
        let mut setup = Setup::endless(rule_set.default_rules(), *rule_set.levels().start());
        (setup.progression, setup.handling, setup.seed) = (Progression::Fixed, settings.handling, seed);
        if let Rules::Modern(rules) = &mut setup.rules {
            rules.kicks = settings.kicks;
        }
        let (mut game, mut events) = (Game::new(&setup), Vec::new());
        game.advance_to(Micros::ZERO, &mut events);
        Self { setup, starts: vec![game.clone()], game, running_since: None, events, place: 0 }
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// Starts afresh with the settings as they now are, under the rules of `cx`.
    pub fn start(&mut self, cx: &mut Context) {
        *self = Self::new(
            cx.store.settings(),
            cx.rule_set,
            self.setup.seed.wrapping_add(self.is_running().into()),
        );
        self.running_since = Some(cx.now());
    }

    pub fn update(&mut self, cx: &mut Context) {
        let Some(since) = self.running_since else { return };
        self.running_since = Some(cx.now());
        let passed = (cx.now().as_micros() - since.as_micros()) as i64;
        self.game.advance_to(self.game.now() + Micros::from_micros(passed), &mut self.events);
        self.events.drain(..).for_each(|event| sounds::play_event(cx, &event, &self.game));
        cx.ambience = Ambience::of(&self.game);
        if self.game.ending().is_some() {
            self.start(cx);
        } else if self.game.pieces() != self.starts[self.place].pieces() && self.game.active().is_some() {
            self.starts.truncate(self.place + 1);
            self.starts.drain(..self.starts.len().saturating_sub(MOST_UNDONE));
            self.place = self.starts.len();
            self.starts.push(self.game.clone());
        }
        if self.game.clearing().is_some() {
            cx.animate();
        } else if let Some(next) = self.game.next_change() {
            cx.wake_at(cx.now() + Duration::from_micros((next - self.game.now()).as_micros().max(0) as u64));
        }
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) {
        self.update(cx);
        if input.stops_play() {
            self.running_since = None;
            cx.rule_set = RuleSet::Modern;
        } else if input.is(Nav::Announce) {
            sounds::announce(cx, &self.game);
        } else if input.is(Nav::Retry) {
            self.start(cx);
        } else if input.is(Nav::Undo) || input.is(Nav::Redo) {
            self.place = if input.is(Nav::Undo) {
                self.place.saturating_sub(1)
            } else {
                (self.place + 1).min(self.starts.len() - 1)
            };
            self.game.clone_from(&self.starts[self.place]);
            for button in Button::ALL {
                self.game.apply(self.game.now(), Command::Release(button), &mut self.events);
            }
        } else if let Some(command) = input.command() {
            self.game.apply(self.game.now(), command, &mut self.events);
            self.update(cx);
        }
    }

    /// Returns the inside of the well.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, with_ghost: bool) -> Rect {
        // Two rows more than the rules show, so that a new piece is seen whole.
        let grid = canvas.well(area, self.game.rules().visible_rows() + 2);
        draw_well(canvas, grid, &self.game, self.game.now(), with_ghost);
        grid.bounds()
    }
}
