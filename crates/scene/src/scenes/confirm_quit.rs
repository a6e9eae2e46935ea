use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_kit::widgets::{Hint, Menu};
use downstack_kit::{Context, Input, Nav, Scene, Transition};
use downstack_words::tr;

/// Staying comes first, so that a stray Enter loses nothing.
const ITEMS: [&str; 2] = ["quit-stay", "quit-anyway"];

/// Asks before the window closes on a game in progress.
pub(super) struct ConfirmQuit {
    menu: Menu,
}

impl ConfirmQuit {
    pub fn new(_: &mut Context) -> Self {
        Self { menu: Menu::new(ITEMS.map(tr)) }
    }
}

impl Scene for ConfirmQuit {
    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        match self.menu.input(input) {
            Some(0) => Transition::Pop,
            Some(_) => Transition::Quit,
            None if input.is(Nav::Back) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        // Larger than the pause panel beneath it.
        let panel = Rect::around(canvas.centre(), 13.0, self.menu.height() + 5.4);
        canvas.panel(panel);
        let mut rest = panel.inset(0.6, 0.6);
        let mut line = |height| rest.cut_top(height).left_middle().offset(0.8, 0.0);
        canvas.text(
            tr("quit-title"),
            TextStyle::Title.sized(1.2).left().within(panel.width - 2.0),
            line(2.4),
        );
        canvas.text(tr("quit-warning"), TextStyle::Caption.left().within(panel.width - 2.4), line(1.0));
        rest.cut_top(0.8);
        self.menu.draw(canvas, rest);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn hints(&self) -> &[Hint] {
        &[Hint::CHOOSE, Hint::SELECT, Hint::BACK]
    }
}
