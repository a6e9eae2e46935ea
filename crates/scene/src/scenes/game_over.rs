use std::time::Duration;

use downstack_canvas::{Canvas, Point, TextStyle};
use downstack_kit::widgets::{ClickIds, Hint};
use downstack_kit::{
    Action, Context, Destination, FinishedGame, Input, Nav, Reply, Scene, Transition, cycled,
};
use downstack_play::{RESULTS_DEAF_FOR, ReviewRequest};
use downstack_profile::Choice;
use downstack_words::tr;

use super::play::Play;
use super::results::{CARDS, Results};

/// The results of a game.
pub(super) struct GameOver {
    /// `None` if it was opened by name before any game had ended.
    finished: Option<FinishedGame>,
    opened: Duration,
    copying: Option<Reply<()>>,
    /// The card that was chosen to be explained.
    explained: Option<usize>,
    ids: ClickIds,
    /// Where the mouse was left, until it moves. One that is only lying there asks about nothing.
    resting_pointer: Option<Option<Point>>,
}

impl GameOver {
    pub fn new(finished: Option<FinishedGame>, cx: &mut Context) -> Self {
        Self {
            finished,
            opened: cx.now(),
            copying: None,
            explained: None,
            ids: ClickIds::default(),
            resting_pointer: Some(cx.pointer()),
        }
    }
}

impl Scene for GameOver {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let is_listening = cx.now() >= self.opened + RESULTS_DEAF_FOR;
        let is_retry = input.is(Nav::Retry) || (input.is(Nav::Confirm) && is_listening);
        if is_listening && input.sideways() != 0 {
            let start = if input.sideways() > 0 { CARDS - 1 } else { 0 };
            self.explained = Some(cycled(self.explained.unwrap_or(start), input.sideways(), CARDS));
        }
        self.explained = self.ids.clicked(input, CARDS).or(self.explained);
        match &self.finished {
            _ if input.command().is_some() && !is_listening => Transition::Stay,
            Some(finished) if is_retry => match finished.scene() {
                Some(Play::NAME) => Play::again(cx),
                Some(scene) => Transition::replace(scene),
                None => Transition::Pop,
            },
            Some(finished) if input.is(Nav::View) => Transition::open(finished.record().clone()),
            Some(finished) if input.is(Nav::Review) => {
                Transition::open(ReviewRequest::from(finished.record().clone()))
            }
            Some(finished) if let Some(seed) = own_seed(finished).filter(|_| input.is(Nav::ViewOther)) => {
                Transition::replace(Destination::of(Choice { seed: Some(seed), ..cx.chosen_game().again() }))
            }
            Some(finished) if let Some(seed) = finished.seed().filter(|_| input.is(Nav::Copy)) => {
                self.copying = Some(cx.copy(seed.to_string()));
                Transition::Stay
            }
            _ if input.is(Nav::Back) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.resting_pointer.take_if(|place| *place != cx.pointer());
        if let Some(outcome) = self.copying.as_mut().and_then(Reply::take) {
            cx.notify(outcome.err().as_deref().unwrap_or(tr("results-seed-copied")));
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        match &self.finished {
            Some(finished) => Results {
                finished,
                explained: self.explained,
                ids: self.ids,
                heeds_pointer: self.resting_pointer.is_none(),
            }
            .draw(canvas),
            None => _ = canvas.text(tr("results-none"), TextStyle::Body.dim().within(20.0), canvas.centre()),
        }
    }

    fn hints(&self) -> &[Hint] {
        const AGAIN: Hint = Hint::new(&[Action::Nav(Nav::Retry)], "play-hint-again");
        const WATCH: Hint = Hint::new(&[Action::Nav(Nav::View)], "results-hint-watch");
        const REVIEW: Hint = Hint::new(&[Action::Nav(Nav::Review)], "results-hint-review");
        const SAME: Hint = Hint::new(&[Action::Nav(Nav::ViewOther)], "results-hint-same");
        const MENU: Hint = Hint::new(&[Action::Nav(Nav::Back)], "results-hint-menu");
        let Some(finished) = &self.finished else { return &[Hint::BACK] };
        match (finished.scene(), &finished.record().replay) {
            (_, Some(_)) if own_seed(finished).is_some() => &[AGAIN, REVIEW, SAME, WATCH, MENU],
            (Some(_), Some(_)) => &[AGAIN, REVIEW, WATCH, MENU],
            (Some(_), None) => &[AGAIN, MENU],
            (None, Some(_)) => &[REVIEW, WATCH, Hint::BACK],
            (None, None) => &[Hint::BACK],
        }
    }
}

/// The seed of a game that the `play` scene can deal again.
fn own_seed(finished: &FinishedGame) -> Option<u64> {
    finished.seed().filter(|_| finished.scene() == Some(Play::NAME))
}
