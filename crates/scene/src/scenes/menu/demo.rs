//! The bot at play on the menu's small board. It stands still once the menu has been left alone for a while.

use std::cell::Cell;
use std::time::Duration;

use downstack_bot::{Level, Player};
use downstack_canvas::{Canvas, Rect};
use downstack_core::{Gravity, Rules, Setup};
use downstack_kit::{Context, Input};
use downstack_play::{Session, Source};

/// Nothing starts before this, so that neither the first frame nor a quick Enter waits for a thread.
const STARTS_AFTER: Duration = Duration::from_millis(600);
const PLAYS_FOR: Duration = Duration::from_secs(30);
const LEVEL: u8 = 5;

#[derive(Default)]
pub(super) struct Demo {
    /// The session has a bot only while it plays.
    showing: Option<(Setup, Session)>,
    /// When it is to start and to stop; `None` until an update has decided.
    from: Option<Duration>,
    until: Option<Duration>,
    /// Only drawing knows whether the window has room for the board.
    is_seen: Cell<bool>,
}

impl Demo {
    /// Shows the start of `setup`, unless that game is the one on show.
    pub fn show(&mut self, mut setup: Option<Setup>, cx: &Context) {
        // With no gravity and nothing fading, only the bot's own moves call for a frame.
        if let Some(Rules::Modern(rules)) = setup.as_mut().map(|setup| &mut setup.rules) {
            (rules.gravity, rules.fade) = (Gravity::Off, None);
        }
        if self.showing.as_ref().map(|(shown, _)| shown) != setup.as_ref() {
            self.showing = setup.map(|setup| (setup.clone(), Session::background(&setup, Source::Scene, cx)));
            self.from = None;
        }
    }

    /// Any key keeps it going, and losing the focus stops it.
    pub fn input(&mut self, input: Input, cx: &Context) {
        if input.is_interruption() {
            self.stop(cx);
        } else if input.is_press() {
            self.prolong();
        }
    }

    pub fn prolong(&mut self) {
        self.until = None;
    }

    pub fn stop(&mut self, cx: &Context) {
        self.until = Some(Duration::ZERO);
        self.rest(cx);
    }

    pub fn update(&mut self, cx: &mut Context) {
        let now = cx.now();
        let is_wanted = now < *self.until.get_or_insert(now + PLAYS_FOR) && !cx.prefers_reduced_motion();
        let was_seen = self.is_seen.replace(false);
        let is_playable = |setup: &Setup| is_wanted && matches!(setup.rules, Rules::Modern(_));
        let Some((_, session)) = self.showing.as_mut().filter(|(setup, _)| is_playable(setup)) else {
            return self.rest(cx);
        };
        let from = *self.from.get_or_insert(now + STARTS_AFTER);
        if now < from {
            return cx.wake_at(from);
        } else if !was_seen {
            return dismiss_bot(session, cx);
        } else if session.is_paused() {
            let bot = Player::builtin(Level::new(LEVEL).unwrap_or(Level::TOP), 0, cx.waker());
            session.set_source(0, Source::Agent(Box::new(bot)));
            session.resume(cx);
        }
        session.update(cx);
        if session.is_over() {
            let setup = self.showing.take().map(|(setup, _)| setup);
            self.show(setup, cx);
            cx.animate();
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if let Some((_, session)) = &self.showing {
            self.is_seen.set(true);
            session.draw_board(canvas, 0, area);
        }
    }

    fn rest(&mut self, cx: &Context) {
        self.from = None;
        if let Some((_, session)) = &mut self.showing {
            dismiss_bot(session, cx);
        }
    }
}

/// Ends the bot's thread, and leaves the board as it is.
fn dismiss_bot(session: &mut Session, cx: &Context) {
    session.set_source(0, Source::Scene);
    session.pause(cx);
}
