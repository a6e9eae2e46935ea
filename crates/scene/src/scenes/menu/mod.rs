//! The main menu: a list of entries, and a panel about the chosen one.

mod modes;

use downstack_canvas::{Canvas, Rect, TextStyle};

use self::modes::Mode;
use crate::registry::MenuEntry;
use crate::widgets::{List, Logo, Page, PageShape, Picker, draw_logo};
use crate::{Action, Context, Hint, Input, Nav, Scene, Transition};

const CHANGE: Hint = Hint::new(&[Action::Nav(Nav::Left), Action::Nav(Nav::Right)], "Change");
const NEXT: Hint = Hint::new(&[Action::Nav(Nav::Next)], "Next option");
const PLAY: Hint = Hint::new(&[Action::Nav(Nav::Confirm)], "Play");
const SELECT: Hint = Hint::new(&[Action::Nav(Nav::Confirm)], "Select");

enum Entry {
    Mode(Box<Mode>),
    Scene(MenuEntry),
    Quit,
}

impl Entry {
    fn label(&self) -> &str {
        match self {
            Self::Mode(mode) => mode.title,
            Self::Scene(entry) => &entry.label,
            Self::Quit => "Quit",
        }
    }
}

pub(crate) struct Menu {
    entries: Vec<Entry>,
    list: List,
}

impl Menu {
    pub fn new(cx: &mut Context) -> Self {
        let modes = Mode::all().into_iter().map(Box::new).map(Entry::Mode);
        let scenes = cx.menu_entries.iter().cloned().map(Entry::Scene);
        let entries: Vec<_> = modes.chain(scenes).chain([Entry::Quit]).collect();
        Self { list: List::new(entries.len()), entries }
    }

    fn entry(&self) -> &Entry {
        &self.entries[self.list.chosen()]
    }
}

impl Scene for Menu {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let was_chosen = self.list.chosen();
        let is_confirmed = self.list.input(input);
        match &mut self.entries[self.list.chosen()] {
            // The first click on a mode shows its options, and the second plays it.
            Entry::Mode(mode) if is_confirmed && was_chosen == self.list.chosen() => {
                cx.choice = mode.choice();
                Transition::push("play")
            }
            Entry::Mode(mode) => {
                mode.input(input);
                Transition::Stay
            }
            Entry::Scene(entry) if is_confirmed => Transition::push(entry.scene.as_str()),
            Entry::Quit if is_confirmed => Transition::Quit,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Page { mut area, shape } = Page::of(canvas);
        let at = area.cut_top(4.2).left_middle().offset(0.0, -0.45);
        draw_logo(canvas, Logo { at, centred: false, scale: 1.0, arrival: 1.0 });

        let list = if shape == PageShape::Tall {
            let list = area.cut_top(self.list.height().min(area.height - 14.5));
            area.cut_top(0.9);
            area.height = area.height.min(15.9);
            list
        } else {
            let list = area.cut_left(area.width * if area.width > 33.0 { 0.4 } else { 0.33 });
            area.cut_left(area.width * 0.08);
            list
        };
        self.list.draw(canvas, list, self.entries.iter().map(Entry::label));

        canvas.panel(area);
        let mut inside = area.inset(1.05, 0.75);
        if let (Entry::Mode(mode), true) = (self.entry(), inside.width > 15.0) {
            mode.draw_still(canvas, inside.cut_right((inside.width - 10.0).min(7.2)));
            inside.cut_right(0.7);
        }
        let heading = TextStyle::Heading.left().within(inside.width);
        canvas.text(self.entry().label(), heading, inside.cut_top(1.3).left_middle());
        let about = match self.entry() {
            Entry::Mode(mode) => mode.about,
            Entry::Scene(_) => "Open this scene.",
            Entry::Quit => "Close Downstack.",
        };
        let body = TextStyle::Body.left().dim();
        let height = canvas.paragraph(about, body, inside.top_left().offset(0.0, 0.5), inside.width);
        inside.cut_top(height + 0.9);
        if let Entry::Mode(mode) = self.entry() {
            mode.draw_pickers(canvas, inside);
            draw_play_button(canvas, Rect { width: 4.6, ..inside.cut_bottom(1.65) }.inset(0.0, 0.15));
        }
    }

    fn hints(&self) -> &[Hint] {
        match self.entry() {
            Entry::Mode(mode) => match mode.pickers.len() {
                0 => &[Hint::CHOOSE, PLAY],
                1 => &[Hint::CHOOSE, CHANGE, PLAY],
                _ => &[Hint::CHOOSE, CHANGE, NEXT, PLAY],
            },
            _ => &[Hint::CHOOSE, SELECT],
        }
    }
}

fn draw_play_button(canvas: &mut Canvas, area: Rect) {
    let accent = canvas.theme().accent;
    let is_pointed = canvas.clickable(area, Nav::Confirm.target());
    canvas.outlined(area, 0.3, accent.faded(if is_pointed { 0.22 } else { 0.1 }), accent.faded(0.6));
    canvas.text("Play", TextStyle::Heading.sized(0.62).coloured(accent), area.centre());
}

/// The first clickable id of picker number `index`, past those of the list.
fn picker_id(index: usize) -> u32 {
    (1 << 16) + Picker::IDS * index as u32
}
