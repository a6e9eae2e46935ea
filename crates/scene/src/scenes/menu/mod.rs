//! The main menu: a list of entries, and a panel about the chosen one.

mod demo;
mod game_entry;

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{RuleSet, Setup};
use downstack_kit::widgets::{Hint, List, Page, PageShape, draw_button};
use downstack_kit::{Action, Context, Input, MenuEntry, Nav, Scene, Transition};
use downstack_profile::Mode;

use self::demo::Demo;
use self::game_entry::GameEntry;
use super::logo::{Logo, draw_logo};

const NEXT: Hint = Hint::new(&[Action::Nav(Nav::Next)], "Next option");
const PLAY: Hint = Hint::new(&[Action::Nav(Nav::Confirm)], "Play");
const SOUND: &[Action] = &[Action::Nav(Nav::Sound)];
const LIST_HEIGHT: f32 = 15.6;
const LEAST_PITCH: f32 = 1.3;

enum Entry {
    Game(Box<GameEntry>),
    Scene(Box<MenuEntry>),
    Quit,
}

impl Entry {
    /// The game on its small board, if it has one.
    fn demo_setup(&self) -> Option<Setup> {
        match self {
            Self::Game(game) => Some(game.demo_setup()),
            Self::Scene(entry) => entry.demo.clone(),
            Self::Quit => None,
        }
    }

    fn label(&self) -> &str {
        match self {
            Self::Game(game) => &game.name.label,
            Self::Scene(entry) => &entry.label,
            Self::Quit => "Quit",
        }
    }
}

pub(crate) struct MainMenu {
    /// What the entries were made from.
    modes: Vec<Mode>,
    entries: Vec<Entry>,
    list: List,
    hints: Vec<Hint>,
    demo: Demo,
}

impl MainMenu {
    pub fn new(cx: &mut Context) -> Self {
        let games = GameEntry::all(cx).into_iter().map(Box::new).map(Entry::Game);
        let scenes = cx.menu_entries().iter().cloned().map(Box::new).map(Entry::Scene);
        let entries: Vec<_> = games.chain(scenes).chain([Entry::Quit]).collect();
        // The rows close up a little before the list has to scroll.
        let pitch = (LIST_HEIGHT / entries.len() as f32).clamp(LEAST_PITCH, List::LARGE_PITCH);
        let mut list = List::new(entries.len(), pitch);
        let was_chosen =
            |entry: &Entry| matches!(entry, Entry::Game(game) if game.name.id == cx.menu_state().entry);
        list.choose(entries.iter().position(was_chosen).unwrap_or(0));
        Self { modes: cx.modes().to_vec(), entries, list, hints: Vec::new(), demo: Demo::default() }
    }

    /// Lists the modes afresh if their files have changed, and stays on the same entry if it is still there.
    fn follow_modes(&mut self, cx: &mut Context) {
        if self.modes != cx.modes() {
            let mut menu = Self::new(cx);
            if let Some(index) = menu.entries.iter().position(|entry| entry.label() == self.entry().label()) {
                menu.list.choose(index);
            }
            *self = Self { demo: std::mem::take(&mut self.demo), ..menu };
        }
    }

    fn entry(&self) -> &Entry {
        &self.entries[self.list.chosen()]
    }

    fn draw_row(&self, canvas: &mut Canvas, index: usize, row: Rect) {
        let entry = &self.entries[index];
        let label =
            canvas.text(entry.label(), self.list.label_style(index).within(row.width), row.left_middle());
        if let Entry::Game(game) = entry
            && let Some(best) = &game.best
        {
            let mut style = TextStyle::Caption.right();
            if index == self.list.chosen() {
                style = style.coloured(canvas.theme().accent);
            }
            if label.width + canvas.text_width(best, style) + 0.5 < row.width {
                canvas.text(best, style, row.right_middle());
            }
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, area: Rect) {
        canvas.panel(area);
        let mut inside = area.inset(1.05, 0.75);
        if inside.width > 15.0 && self.entry().demo_setup().is_some() {
            self.demo.draw(canvas, inside.cut_right((inside.width - 10.6).min(7.2)));
            inside.cut_right(0.7);
        }
        let (heading, about, button) = match self.entry() {
            Entry::Game(game) => (&*game.mode().name, &*game.mode().about, "Play"),
            Entry::Scene(entry) => (&*entry.label, &*entry.about, "Open"),
            Entry::Quit => ("Quit", "Close Downstack.", "Quit"),
        };
        canvas.text(
            heading,
            TextStyle::Heading.left().within(inside.width),
            inside.cut_top(1.3).left_middle(),
        );
        let height = canvas.paragraph(
            about,
            TextStyle::Body.left().dim(),
            inside.top_left().offset(0.0, 0.5),
            inside.width,
        );
        inside.cut_top(height + 0.6);
        draw_button(canvas, Rect { width: 4.6, ..inside.cut_bottom(1.65) }.inset(0.0, 0.15), button);
        if let Entry::Game(game) = self.entry() {
            game.draw_options(canvas, inside);
        }
    }
}

impl Scene for MainMenu {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input.is_interruption() {
            self.demo.stop(cx);
        } else if input.is_press() {
            self.demo.prolong();
        }
        let was_chosen = self.list.chosen();
        let is_confirmed = self.list.input(input);
        match &mut self.entries[self.list.chosen()] {
            // The first click on a game shows its options, and the second plays it.
            Entry::Game(game) if is_confirmed && was_chosen == self.list.chosen() => {
                cx.change_menu_state(|menu| menu.entry = game.name.id.to_string());
                Transition::open(cx.choice_of(game.mode()))
            }
            Entry::Game(game) => {
                game.input(input, cx);
                Transition::Stay
            }
            Entry::Scene(entry) if is_confirmed => Transition::push(entry.scene.as_str()),
            Entry::Quit if is_confirmed => Transition::Quit,
            _ => Transition::Stay,
        }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.follow_modes(cx);
        for entry in &mut self.entries {
            if let Entry::Game(game) = entry {
                game.refresh(cx);
            }
        }
        self.demo.show(self.entry().demo_setup(), cx);
        self.demo.update(cx);
        let keys: &[Hint] = match self.entry() {
            Entry::Game(game) if game.selector_count() == 0 => &[Hint::CHOOSE, PLAY],
            Entry::Game(game) if game.selector_count() == 1 => &[Hint::CHOOSE, Hint::CHANGE, PLAY],
            Entry::Game(_) => &[Hint::CHOOSE, Hint::CHANGE, NEXT, PLAY],
            _ => &[Hint::CHOOSE, Hint::SELECT],
        };
        let sound = Hint::new(SOUND, if cx.settings().sound.on { "Sound is on" } else { "Sound is off" });
        self.hints = [keys, &[sound]].concat();
        Transition::Stay
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.set_rule_set(RuleSet::Modern);
        self.demo.prolong();
    }

    fn leave(&mut self, cx: &mut Context) {
        self.demo.stop(cx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Page { mut area, shape } = Page::of(canvas);
        let at = area.cut_top(4.2).left_middle().offset(0.0, -0.45);
        draw_logo(canvas, Logo { at, centred: false, scale: 1.0, arrival: 1.0 });

        let list = if shape == PageShape::Tall {
            let list = area.cut_top(self.list.height().min(area.height - 14.2));
            area.cut_top(0.6);
            area.height = area.height.min(15.9);
            list
        } else {
            let list = area.cut_left(area.width * if area.width > 33.0 { 0.38 } else { 0.31 });
            area.cut_left(area.width * 0.07);
            list
        };
        self.list.draw(canvas, list, |canvas, index, row| self.draw_row(canvas, index, row));
        self.draw_panel(canvas, area);
    }

    fn hints(&self) -> &[Hint] {
        &self.hints
    }
}
