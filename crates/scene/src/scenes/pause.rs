use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_kit::widgets::{Hint, Menu};
use downstack_kit::{Action, Context, Input, Nav, Scene, Transition};

type Item = (&'static str, fn(&mut Context) -> Transition);

const RESUME: Item = ("Resume", |_| Transition::Pop);
/// Only the scene beneath knows how to start itself again.
const RESTART: Item = ("Restart", |cx| {
    cx.forward(Nav::Retry);
    Transition::Pop
});
const LEAVE: Item = ("Quit to menu", |_| Transition::pop_then(Transition::Pop));
const ITEMS: [Item; 3] = [RESUME, RESTART, LEAVE];

/// A short menu over the dimmed game.
pub(crate) struct Pause {
    menu: Menu,
}

impl Pause {
    pub fn new(_: &mut Context) -> Self {
        Self { menu: Menu::new(ITEMS.map(|(label, _)| label)) }
    }
}

impl Scene for Pause {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let item = match self.menu.input(input) {
            Some(index) => Some(ITEMS[index]),
            None if input.is(Nav::Back) || input.is(Nav::Pause) => Some(RESUME),
            None => input.is(Nav::Retry).then_some(RESTART),
        };
        item.map_or(Transition::Stay, |(_, act)| act(cx))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let panel = Rect::around(canvas.centre(), 9.0, self.menu.height() + 3.3);
        canvas.panel(panel);
        let mut rest = panel.inset(0.6, 0.45);
        canvas.text(
            "Paused",
            TextStyle::Title.sized(1.2).left(),
            rest.cut_top(2.4).left_middle().offset(0.8, 0.0),
        );
        self.menu.draw(canvas, rest);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn hints(&self) -> &[Hint] {
        const {
            &[
                Hint::CHOOSE,
                Hint::SELECT,
                Hint::new(&[Action::Nav(Nav::Retry)], "Restart"),
                Hint::new(&[Action::Nav(Nav::Back)], "Resume"),
            ]
        }
    }
}
