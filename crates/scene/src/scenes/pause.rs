use downstack_canvas::{Canvas, Rect, TextStyle};

use super::retry;
use crate::widgets::List;
use crate::{Action, Context, Hint, Input, Nav, Scene, Transition};

type Item = (&'static str, fn(&mut Context) -> Transition);

const RESUME: Item = ("Resume", |_| Transition::Pop);
const RESTART: Item = ("Restart", |cx| Transition::pop_then(retry(cx)));
const LEAVE: Item = ("Quit to menu", |_| Transition::pop_then(Transition::Pop));
const ITEMS: [Item; 3] = [RESUME, RESTART, LEAVE];

/// A short menu over the dimmed game.
pub(crate) struct Pause {
    list: List,
}

impl Pause {
    pub fn new(_: &mut Context) -> Self {
        Self { list: List::new(ITEMS.len()) }
    }
}

impl Scene for Pause {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let (_, act) = if input.is(Nav::Back) || input.is(Nav::Pause) {
            RESUME
        } else if input.is(Nav::Retry) {
            RESTART
        } else if self.list.input(input) {
            ITEMS[self.list.chosen()]
        } else {
            return Transition::Stay;
        };
        act(cx)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let panel = Rect::around(canvas.centre(), 9.0, self.list.height() + 3.3);
        canvas.panel(panel);
        let mut rest = panel.inset(0.6, 0.45);
        canvas.text(
            "Paused",
            TextStyle::Title.sized(1.2).left(),
            rest.cut_top(2.4).left_middle().offset(0.8, 0.0),
        );
        self.list.draw_labels(canvas, rest, |index| ITEMS[index].0);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn hints(&self) -> &[Hint] {
        const {
            &[
                Hint::CHOOSE,
                Hint::new(&[Action::Nav(Nav::Confirm)], "Select"),
                Hint::new(&[Action::Nav(Nav::Retry)], "Restart"),
                Hint::new(&[Action::Nav(Nav::Back)], "Resume"),
            ]
        }
    }
}
