//! Asking for a line of text, with keys on screen for those who have no keyboard at hand.

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_kit::widgets::{Hint, TextField, TileLayout, Tiles};
use downstack_kit::{Action, Context, Input, Nav, Scene, Transition};
use downstack_words::tr;

const SYMBOLS: &str = "1234567890abcdefghijklmnopqrstuvwxyz.:/-?!',_@";
const SHIFT: usize = SYMBOLS.len();
const SPACE: usize = SHIFT + 1;
const ERASE: usize = SHIFT + 2;
const DONE: usize = SHIFT + 3;
const LAYOUT: TileLayout = TileLayout { columns: 10, height: 1.3, gap: 0.18 };

/// Says where the text leads, or what is wrong with it.
type Accept = Box<dyn Fn(&str, &mut Context) -> Result<Transition, String>>;

pub(super) struct Prompt {
    title: &'static str,
    about: &'static str,
    field: TextField,
    keys: Tiles,
    is_shifted: bool,
    accept: Accept,
    problem: String,
    is_stale: Box<dyn Fn() -> bool>,
}

impl Prompt {
    /// `title` and `about` are the ids of messages.
    pub fn new(
        title: &'static str,
        about: &'static str,
        offer: &str,
        most_chars: usize,
        accept: impl Fn(&str, &mut Context) -> Result<Transition, String> + 'static,
    ) -> Self {
        let mut keys = Tiles::new(DONE + 1, LAYOUT.columns);
        keys.choose(DONE);
        let (field, accept) = (TextField::new(offer, most_chars), Box::new(accept));
        Self {
            title,
            about,
            field,
            keys,
            is_shifted: false,
            accept,
            problem: String::new(),
            is_stale: Box::new(|| false),
        }
    }

    pub fn closing_when(self, is_stale: impl Fn() -> bool + 'static) -> Self {
        Self { is_stale: Box::new(is_stale), ..self }
    }

    fn label(&self, key: usize) -> String {
        match key {
            SHIFT => "Aa".into(),
            SPACE => tr("prompt-space").into(),
            ERASE => tr("prompt-erase").into(),
            DONE => tr("prompt-done").into(),
            _ if self.is_shifted => SYMBOLS[key..=key].to_uppercase(),
            _ => SYMBOLS[key..=key].into(),
        }
    }
}

impl Scene for Prompt {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        self.field.input(input, cx);
        if input.typed().is_some() {
            // Someone who types expects Enter to finish.
            self.keys.choose(DONE);
        }
        match self.keys.input(input).then(|| self.keys.chosen()) {
            Some(SHIFT) => self.is_shifted ^= true,
            Some(SPACE) => self.field.push(" "),
            Some(ERASE) => self.field.erase(),
            Some(DONE) => match (self.accept)(self.field.text(), cx) {
                Ok(transition) => return transition,
                Err(problem) => self.problem = problem,
            },
            Some(key) => self.field.push(&self.label(key)),
            None if input.is(Nav::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn update(&mut self, _: &mut Context) -> Transition {
        self.field.update();
        if (self.is_stale)() { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (theme, panel) = (canvas.theme(), Rect::around(canvas.centre(), 20.6, 14.4));
        canvas.panel(panel);
        let mut area = panel.inset(0.9, 0.7);
        canvas.text(
            tr(self.title),
            TextStyle::Title.sized(1.2).left().within(area.width),
            area.cut_top(1.9).left_middle(),
        );
        self.field.draw(canvas, area.cut_top(1.6), "", true);
        let (note, style) = match self.problem.as_str() {
            "" => (tr(self.about), TextStyle::Caption.left()),
            problem => (problem, TextStyle::Caption.left().coloured(theme.bad)),
        };
        canvas.paragraph(note, style, area.cut_top(2.2).top_left().offset(0.0, 0.7), area.width);
        self.keys.draw(canvas, area, LAYOUT, |canvas, key, place, is_pointed| {
            let is_chosen = key == self.keys.chosen();
            let (fill, ink) =
                if is_chosen { (theme.accent, theme.background) } else { (theme.well, theme.text) };
            canvas.outlined(place, 0.2, fill, if is_pointed { theme.dim } else { theme.edge });
            let style = TextStyle::Heading.sized(if key > SHIFT { 0.45 } else { 0.62 }).coloured(ink);
            canvas.text(self.label(key), style.within(place.width - 0.1), place.centre());
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn hints(&self) -> &[Hint] {
        const PASTE: Hint = Hint::new(&[Action::Nav(Nav::Paste)], "prompt-hint-paste");
        const ERASE: Hint = Hint::new(&[Action::Nav(Nav::Remove)], "prompt-erase");
        &[Hint::SELECT, ERASE, PASTE, Hint::BACK]
    }
}
