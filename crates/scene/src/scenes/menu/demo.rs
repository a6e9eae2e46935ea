//! The bot at play on the menu's small board. It stands still once the menu has been left alone for a while.

use std::cell::Cell;
use std::time::Duration;

use downstack_bot::{Level, Player};
use downstack_canvas::{Canvas, Rect};
use downstack_core::{Event, Game, Goal, Gravity, Micros, Rules, Setup};

use crate::Context;

/// Nothing starts before this, so that neither the first frame nor a quick Enter waits for a thread.
const STARTS_AFTER: Duration = Duration::from_millis(600);
const PLAYS_FOR: Duration = Duration::from_secs(30);
const LEVEL: u8 = 5;

#[derive(Default)]
pub(super) struct Demo {
    showing: Option<Showing>,
    /// There is one only while it plays.
    bot: Option<Player>,
    /// When it stops; `None` until the first update after an input.
    until: Option<Duration>,
    /// Only drawing knows whether the window has room for the board.
    is_seen: Cell<bool>,
    events: Vec<Event>,
}

struct Showing {
    setup: Setup,
    game: Game,
    /// When the game was last advanced, or when it is to begin.
    since: Option<Duration>,
}

/// A game that starts over garbage, as in the middle of a match.
pub(super) fn under_attack() -> Setup {
    Setup::marathon(Goal::DigEndless, 1)
}

impl Demo {
    /// Shows the start of `setup`, unless that game is the one on show.
    pub fn show(&mut self, setup: Option<Setup>) {
        let Some(mut setup) = setup else { return self.showing = None };
        // With no gravity, only the bot's own moves call for a frame.
        if let Rules::Modern(rules) = &mut setup.rules {
            rules.gravity = Gravity::Off;
        }
        if self.showing.as_ref().is_none_or(|showing| showing.setup != setup) {
            self.showing = Some(Showing { game: Game::new(&setup), setup, since: None });
            self.bot.iter_mut().for_each(Player::new_game);
        }
    }

    pub fn prolong(&mut self) {
        self.until = None;
    }

    pub fn stop(&mut self) {
        self.until = Some(Duration::ZERO);
        self.rest();
    }

    pub fn update(&mut self, cx: &mut Context) {
        let now = cx.now();
        let is_wanted = now < *self.until.get_or_insert(now + PLAYS_FOR) && !cx.prefers_reduced_motion();
        let was_seen = self.is_seen.replace(false);
        let Some(showing) = self.showing.as_mut().filter(|showing| is_wanted && showing.is_playable()) else {
            return self.rest();
        };
        let since = *showing.since.get_or_insert(now + STARTS_AFTER);
        if now < since {
            return cx.wake_at(since);
        } else if !was_seen {
            self.bot = None;
            return showing.since = Some(now);
        }

        let level = Level::new(LEVEL).unwrap_or(Level::TOP);
        let bot = self.bot.get_or_insert_with(|| Player::builtin(level, 0, cx.store.waker()));
        let game = &mut showing.game;
        let time = game.now().max(Micros::ZERO) + Micros::from_micros((now - since).as_micros() as i64);
        showing.since = Some(now);
        game.advance_to(time, &mut self.events);
        while let Ok(Some(command)) = bot.next_command(game) {
            game.apply(time, command, &mut self.events);
        }
        self.events.clear();
        if game.ending().is_some() {
            (*game, showing.since) = (Game::new(&showing.setup), None);
            bot.new_game();
            cx.animate();
        } else if let Some(next) = [bot.next_due(), game.next_change()].into_iter().flatten().min() {
            cx.wake_at(now + Duration::from_micros((next - time).as_micros().max(0) as u64));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Some(Showing { game, .. }) = &self.showing else { return };
        self.is_seen.set(true);
        // Two rows more than the rules show, so that a new piece is seen whole.
        let grid = canvas.well(area, game.rules().visible_rows() + 2);
        canvas.board(grid, game.board());
        if let Some((piece, ghost)) = game.active().zip(game.ghost()) {
            canvas.ghost(grid, ghost);
            canvas.piece(grid, piece);
        }
    }

    /// Ends the bot's thread, and leaves the board as it is.
    fn rest(&mut self) {
        self.bot = None;
        self.showing.iter_mut().for_each(|showing| showing.since = None);
    }
}

impl Showing {
    fn is_playable(&self) -> bool {
        matches!(self.setup.rules, Rules::Modern(_))
    }
}
