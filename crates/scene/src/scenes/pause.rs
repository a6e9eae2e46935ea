use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_kit::widgets::{Hint, Legend, Menu, draw_button_for};
use downstack_kit::{Action, Context, Input, Legends, Nav, Scene, Transition};
use downstack_words::tr;

type Item = (&'static str, fn(&mut Context) -> Transition);

const RESUME: Item = ("pause-resume", |_| Transition::Pop);
/// Only the scene beneath knows how to start itself again.
const RESTART: Item = ("pause-restart", |cx| {
    cx.forward(Nav::Retry);
    Transition::Pop
});
const LEAVE: Item = ("pause-quit", |_| Transition::pop_then(Transition::Pop));
const ITEMS: [Item; 3] = [RESUME, RESTART, LEAVE];

const SETTINGS: Item = ("pause-settings", |_| Transition::push("settings"));
const FIGURES: Item = ("pause-figures", |_| Transition::push(super::glossary::NAME));

const MENU_WIDTH: f32 = 7.8;
const LEGEND_WIDTH: f32 = 7.6;
const LEGEND_HEIGHT: f32 = 7.7;
const GAP: f32 = 0.9;

/// A short menu and the controls, over the dimmed game.
pub(super) struct Pause {
    menu: Menu,
    /// The controls may be changed in the settings meanwhile.
    find_legends: Legends,
    legends: Vec<(String, Legend)>,
}

impl Pause {
    pub fn new(cx: &mut Context) -> Self {
        Self { menu: Menu::new(labels()), find_legends: cx.take_legends(), legends: Vec::new() }
    }
}

fn labels() -> [&'static str; ITEMS.len()] {
    ITEMS.map(|(id, _)| tr(id))
}

impl Scene for Pause {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let item = match self.menu.input(input) {
            Some(index) => Some(ITEMS[index]),
            None if input.is(Nav::Back) || input.is(Nav::Pause) => Some(RESUME),
            None if input.is(Nav::Next) => Some(SETTINGS),
            None if input.is(Nav::View) => Some(FIGURES),
            None => input.is(Nav::Retry).then_some(RESTART),
        };
        item.map_or(Transition::Stay, |(_, act)| act(cx))
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.legends = (self.find_legends)(cx);
        Transition::Stay
    }

    fn language_changed(&mut self, cx: &mut Context) {
        self.menu.set_items(labels());
        self.legends = (self.find_legends)(cx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        // One player's controls stand beside the menu, and those of two under it.
        let is_beside = self.legends.len() == 1;
        let top_height = (self.menu.height() + 2.4).max(LEGEND_HEIGHT);
        let height = top_height + if is_beside { 0.0 } else { LEGEND_HEIGHT } + 2.8;
        let panel = Rect::around(canvas.centre(), MENU_WIDTH + LEGEND_WIDTH + GAP + 1.5, height);
        canvas.panel(panel);
        let mut rest = panel.inset(0.75, 0.55);
        for (place, (item, nav)) in
            rest.cut_bottom(1.25).columns(2, GAP).zip([(FIGURES, Nav::View), (SETTINGS, Nav::Next)])
        {
            draw_button_for(canvas, place, tr(item.0), nav);
        }
        let mut top = rest.cut_top(top_height);
        let legends = if is_beside { top.cut_right(LEGEND_WIDTH) } else { rest };
        let mut menu = top.cut_left(if is_beside { MENU_WIDTH } else { top.width });
        canvas.text(
            tr("pause-title"),
            TextStyle::Title.sized(1.2).left().within(menu.width - 0.7),
            menu.cut_top(2.4).left_middle().offset(0.7, 0.0),
        );
        self.menu.draw(canvas, menu);
        for (mut area, (name, legend)) in legends.columns(self.legends.len(), GAP).zip(&self.legends) {
            area.height = LEGEND_HEIGHT;
            canvas.text(name, TextStyle::Label.left().within(area.width), area.cut_top(1.0).left_middle());
            legend.draw(canvas, area);
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn hints(&self) -> &[Hint] {
        const {
            &[
                Hint::CHOOSE,
                Hint::SELECT,
                Hint::new(&[Action::Nav(Nav::Retry)], "pause-restart"),
                Hint::new(&[Action::Nav(Nav::View)], "pause-figures"),
                Hint::new(&[Action::Nav(Nav::Next)], "pause-settings"),
                Hint::new(&[Action::Nav(Nav::Back)], "pause-resume"),
            ]
        }
    }
}
