//! The lesson: a few tasks with no clock, and then a gentle game.

use std::time::Duration;

use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_core::{Lock, RuleSet};
use downstack_kit::widgets::{Hint, Legend, draw_button};
use downstack_kit::{Action, Context, Destination, Input, Nav, Scene, Transition};
use downstack_play::{Sandbox, Snapshot, Tally};
use downstack_theme::Cue;
use downstack_words::tr;

use super::steps::{STEPS, first_game};
use crate::scenes::fitted::draw_fitted;

/// Long enough to see the rows go. The words stay on through the next task.
const PRAISE_LASTS: Duration = Duration::from_millis(1100);
const WORDS_WIDTH: f32 = 11.0;
const ROW_PITCH: f32 = 1.15;

pub(super) struct Lesson {
    /// One past the last when all are done.
    step: usize,
    sandbox: Sandbox,
    legend: Legend,
    has_missed: bool,
    done_at: Option<Duration>,
}

impl Lesson {
    pub const NAME: &str = "lesson";

    pub fn new(cx: &mut Context) -> Self {
        cx.set_rule_set(RuleSet::Modern);
        Self::at(0, cx)
    }

    fn at(step: usize, cx: &Context) -> Self {
        let first = Snapshot { game: STEPS[step].game(cx), tally: Tally::default(), label: () };
        Self {
            step,
            sandbox: Sandbox::new(first, false, cx),
            legend: Legend::default(),
            has_missed: false,
            done_at: None,
        }
    }

    fn play(&mut self, cx: &mut Context) {
        let mut is_right = None;
        let fits = |lock: &Lock| {
            STEPS.get(self.step).is_some_and(|it| it.target().all(|cell| lock.piece.cells().contains(&cell)))
        };
        self.sandbox.update(cx, |lock, _| *is_right.insert(fits(lock)));
        self.has_missed |= is_right == Some(false);
        if is_right == Some(true) {
            self.done_at = Some(cx.now());
            cx.play(Cue::Complete);
        }
    }

    fn draw_board(&self, canvas: &mut Canvas) {
        let (area, good) = (self.sandbox.session().view(0, "", "").draw_bare(canvas), canvas.theme().good);
        for cell in
            STEPS.get(self.step).filter(|_| self.done_at.is_none()).into_iter().flat_map(|step| step.target())
        {
            canvas.in_front(|canvas| {
                canvas.outlined(area.grid.square(cell).inset(0.03, 0.03), 0.14, good.faded(0.4), good)
            });
        }
        canvas.text(
            tr("lesson-task"),
            TextStyle::Label.left().within(area.status.width - 1.0),
            area.status.top_left().offset(0.55, 0.7),
        );
        let count = tr!("lesson-progress", step = (self.step + 1).min(STEPS.len()), all = STEPS.len());
        canvas.text(
            count,
            TextStyle::Figure.left().within(area.status.width - 1.0),
            area.status.top_left().offset(0.55, 1.7),
        );
    }

    fn draw_words(&self, canvas: &mut Canvas, area: Rect) {
        canvas.panel(area);
        let (theme, step, mut inside) = (canvas.theme(), STEPS.get(self.step), area.inset(0.7, 0.4));
        let style = TextStyle::Title.sized(1.0).left().within(inside.width);
        canvas.text(
            tr(step.map_or("lesson-done", |step| step.title)),
            style,
            inside.cut_top(1.5).left_middle(),
        );
        let mut say = |canvas: &mut Canvas, text, colour| {
            let (style, at) = (TextStyle::Body.left().coloured(colour), inside.top_left().offset(0.0, 0.45));
            inside.cut_top(canvas.paragraph(text, style, at, inside.width) + 0.3);
            inside
        };
        let rest = say(canvas, tr(step.map_or("lesson-last-words", |step| step.task)), theme.text);
        let Some(step) = step else {
            return draw_button(canvas, Rect { width: 4.6, height: 1.3, ..rest }, tr("lesson-play"));
        };
        let height = ROW_PITCH * Legend::MOST_ROWS as f32;
        self.legend.draw(canvas, Rect { width: rest.width.min(WORDS_WIDTH), height, ..rest });
        let (remark, colour) = match self.step.checked_sub(1) {
            _ if self.done_at.is_some() => (step.moral, theme.good),
            _ if self.has_missed => ("lesson-missed", theme.highlight),
            Some(last) => (STEPS[last].moral, theme.dim),
            None => ("lesson-first-remark", theme.dim),
        };
        let y = rest.y + ROW_PITCH * step.buttons.len() as f32 + 0.8;
        let room = Rect { y, height: area.bottom() + 0.4 - y, ..rest };
        draw_fitted(canvas, tr(remark), TextStyle::Body.left().coloured(colour), 0.6, room);
    }
}

impl Scene for Lesson {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let is_over = self.step == STEPS.len();
        self.play(cx);
        if input.is(Nav::Pause) || (input.is(Nav::Back) && (is_over || input.command().is_none())) {
            return Transition::Pop;
        } else if is_over && input.is(Nav::Confirm) {
            return Transition::replace(Destination::of(first_game(cx)));
        } else if input.is_interruption() {
            self.sandbox.stand_by(cx.now());
        } else if self.done_at.is_none() && input.is(Nav::Retry) {
            *self = Self::at(self.step, cx);
        } else if self.done_at.is_none() && input.command().is_some() {
            self.sandbox.input(input, cx);
            self.play(cx);
        }
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        match self.done_at.map(|time| time + PRAISE_LASTS).filter(|_| self.step < STEPS.len()) {
            Some(due) if cx.now() < due => cx.wake_at(due),
            Some(_) if self.step + 1 < STEPS.len() => *self = Self::at(self.step + 1, cx),
            Some(_) => self.step += 1,
            None => {}
        }
        self.play(cx);
        cx.set_playing(self.step < STEPS.len());
        let session = self.sandbox.session();
        if let Some(time) = session.view(0, "", "").next_bare_change() {
            session.wake_at(time, cx);
        }
        self.legend = Legend::of_player(cx).only(STEPS.get(self.step).map_or(&[], |step| step.buttons));
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut area = canvas.bounds();
        let words = if area.width > area.height {
            area = Rect::around(area.centre(), area.width.min(36.0), area.height);
            let column = area.cut_right((area.width - 21.5).max(WORDS_WIDTH));
            Rect { width: column.width - 0.6, ..Rect::around(column.centre(), column.width, 12.4) }
        } else {
            area.cut_top(10.8).inset(0.6, 0.6)
        };
        extras::within(canvas, area, |canvas| self.draw_board(canvas));
        self.draw_words(canvas, words);
    }

    fn hints(&self) -> &[Hint] {
        const SKIP: Hint = Hint::new(&[Action::Nav(Nav::Pause)], "lesson-hint-skip");
        const AGAIN: Hint = Hint::new(&[Action::Nav(Nav::Retry)], "lesson-hint-again");
        const PLAY: Hint = Hint::new(&[Action::Nav(Nav::Confirm)], "lesson-play");
        const MENU: Hint = Hint::new(&[Action::Nav(Nav::Back)], "lesson-hint-menu");
        if self.step < STEPS.len() { &[AGAIN, SKIP] } else { &[PLAY, MENU] }
    }
}
