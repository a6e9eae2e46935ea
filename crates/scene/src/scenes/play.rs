//! The game that the menu or the command line chose, kept as a record when it ends.

use std::time::Duration;

use downstack_canvas::Canvas;
use downstack_core::Micros;
use downstack_kit::widgets::Hint;
use downstack_kit::{Action, Context, Destination, Input, Nav, Scene, Transition};
use downstack_play::Playfield;
use downstack_profile::Choice;

use super::bookmark::Bookmark;

/// From the opening of a game to its first piece.
pub const COUNTDOWN: Duration = Duration::from_millis(1800);
/// Until a player has finished this many games, the controls stay on screen.
const GAMES_WITH_HINTS: usize = 3;
/// The most that a crash can cost a game that resumes.
const PIECES_PER_BOOKMARK: u32 = 10;

pub(super) struct Play {
    field: Playfield,
    /// The game, if it is one that resumes, and its pieces when it was last saved.
    resuming: Option<(Choice, u32)>,
    is_for_newcomer: bool,
}

impl Play {
    pub const NAME: &str = "play";

    pub fn new(mut choice: Choice, cx: &mut Context) -> Self {
        // The settings may have changed in the pause.
        if choice.is_retry {
            choice.setup = cx.with_handling(&choice.setup);
        }
        // A chosen seed is for one game.
        cx.choose(Choice { seed: None, is_retry: false, ..choice.clone() });
        let shorter = Duration::from_millis(cx.settings().retry_countdown_ms.into());
        let countdown = if choice.is_retry { shorter } else { COUNTDOWN };
        // A game from a chosen seed stands apart, and leaves the bookmark alone.
        let resuming = (choice.resumes && choice.seed.is_none()).then(|| (choice.clone(), 0));
        let field = match Bookmark::load(&choice, cx).filter(|_| resuming.is_some()) {
            Some(Bookmark(start)) => Playfield::resumed(choice, start, countdown, cx),
            None => Playfield::of(choice, countdown, cx),
        };
        Self { field, resuming, is_for_newcomer: false }
    }

    /// Replaces the scene with a new game of the last kind.
    pub fn again(cx: &Context) -> Transition {
        Transition::replace(Destination::of(cx.chosen_game().again()))
    }

    /// A game that resumes gets a fresh board and keeps its totals, so that a stray key loses little.
    fn retry(&mut self, cx: &mut Context) -> Transition {
        if let Some((choice, _)) = self.resuming.take().filter(|_| self.field.game().ending().is_none()) {
            let mut start = choice.setup.start.clone();
            (start.lines, start.score) = (self.field.game().lines(), self.field.game().score());
            Bookmark(start).save(&choice, cx);
        }
        Self::again(cx)
    }

    /// Saves a game that resumes, once it has had `pieces` more.
    fn bookmark(&mut self, pieces: u32, cx: &mut Context) {
        let game = self.field.game();
        match &mut self.resuming {
            Some((choice, _)) if game.ending().is_some() => Bookmark::forget(choice, cx),
            Some((choice, saved)) if game.pieces() >= *saved + pieces => {
                Bookmark::of(game).save(choice, cx);
                *saved = game.pieces();
            }
            _ => {}
        }
    }
}

impl Scene for Play {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let pause = self.field.input(input, cx);
        self.bookmark(PIECES_PER_BOOKMARK, cx);
        match self.field.finish(cx) {
            _ if input.is(Nav::Retry) => self.retry(cx),
            Transition::Stay => pause,
            results => results,
        }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.is_for_newcomer = cx.is_live()
            && cx.records().tables().flat_map(|table| table.games()).nth(GAMES_WITH_HINTS - 1).is_none();
        self.field.update(cx);
        self.bookmark(PIECES_PER_BOOKMARK, cx);
        self.field.finish(cx)
    }

    fn leave(&mut self, cx: &mut Context) {
        self.bookmark(0, cx);
    }

    fn close(&mut self, cx: &mut Context) {
        if self.resuming.is_none() {
            self.field.abandon(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.field.draw(canvas);
    }

    fn has_game_in_progress(&self) -> bool {
        self.resuming.is_none() && self.field.game().pieces() > 0 && self.field.game().ending().is_none()
    }

    fn hints(&self) -> &[Hint] {
        const RESULTS: Hint = Hint::new(&[Action::Nav(Nav::Confirm)], "play-hint-results");
        const AGAIN: Hint = Hint::new(&[Action::Nav(Nav::Retry)], "play-hint-again");
        match self.field.game().ending() {
            Some(_) => &[RESULTS, AGAIN],
            None if self.is_for_newcomer || self.field.session().time() < Micros::ZERO => self.field.hints(),
            None => &[],
        }
    }
}
