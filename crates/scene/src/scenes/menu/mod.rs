//! The main menu: a list of groups and screens, and beside it the tiles of a group or a panel about a screen.

mod demo;
mod group;
mod options;

use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_core::{PieceKind, RuleSet, Rules};
use downstack_kit::widgets::{Hint, List, Page, PageShape, draw_button, draw_button_for};
use downstack_kit::{Action, Context, Input, MenuEntry, Nav, Scene, Summary, Transition};
use downstack_profile::Mode;
use downstack_words::{tr, tr_written};

use self::demo::Demo;
use self::group::Group;
pub(super) use self::options::{Options, OptionsOf};
use super::fitted::draw_fitted;
use super::logo::{Logo, draw_logo};
use super::seed::seed_for;

const PLAY: Hint = Hint::new(&[Action::Nav(Nav::Confirm)], "menu-play");
const OPTIONS: Hint = Hint::new(&[Action::Nav(Nav::Next)], "menu-options");
const SEED: Hint = Hint::new(&[Action::Nav(Nav::View)], "menu-seed");
const MORE: Hint = Hint::new(&[Action::Nav(Nav::Back)], "menu-hint-more");
const SOUND: &[Action] = &[Action::Nav(Nav::Sound)];
const LIST_HEIGHT: f32 = 17.0;
const LEAST_PITCH: f32 = 1.1;
/// Of the words and buttons under the tiles.
const FOOT_HEIGHT: f32 = 2.7;
/// Three lines, the last of which reaches into the margin.
const ABOUT_HEIGHT: f32 = 2.3;
const SUMMARY_PITCH: f32 = 1.15;
const SUMMARY_WIDTH: f32 = 20.0;

enum Entry {
    Group(Group),
    Scene(Box<MenuEntry>),
    Quit,
}

impl Entry {
    /// In English, whatever the language.
    fn name(&self) -> Option<&str> {
        match self {
            Self::Group(group) => Some(&group.name),
            Self::Scene(entry) => Some(&entry.label),
            Self::Quit => None,
        }
    }

    fn label(&self) -> &str {
        self.name().map_or(tr("menu-quit"), tr_written)
    }
}

/// It changes with the records, which arrive in the background.
fn games_on_record(cx: &Context) -> usize {
    cx.records().tables().map(|table| table.games().len()).sum()
}

pub(super) struct MainMenu {
    /// What the entries were made from.
    modes: Vec<Mode>,
    entries: Vec<Entry>,
    /// It has the focus unless the tiles do.
    list: List,
    hints: Vec<Hint>,
    demo: Demo,
    summary: Summary,
    /// The entry and the number of games in the records, when its tiles or its summary were last made.
    refreshed_for: Option<(usize, usize)>,
}

impl MainMenu {
    pub fn new(cx: &mut Context) -> Self {
        let groups = Group::all(cx).into_iter().map(Entry::Group);
        let scenes = cx.menu_entries().iter().cloned().map(Box::new).map(Entry::Scene);
        let entries: Vec<_> = groups.chain(scenes).chain([Entry::Quit]).collect();
        // The rows close up a little before the list has to scroll.
        let pitch = (LIST_HEIGHT / entries.len() as f32).clamp(LEAST_PITCH, List::LARGE_PITCH);
        let mut list = List::new(entries.len(), pitch);
        let was_chosen =
            |entry: &Entry| matches!(entry, Entry::Group(group) if group.entry() == cx.menu_state().entry);
        list.choose(entries.iter().position(was_chosen).unwrap_or(0));
        list.has_focus = false;
        Self {
            modes: cx.modes().to_vec(),
            entries,
            list,
            hints: Vec::new(),
            demo: Demo::default(),
            summary: Summary::new(),
            refreshed_for: None,
        }
    }

    /// Lists the modes afresh if their files have changed, and stays in the same place if that is still there.
    fn follow_modes(&mut self, cx: &mut Context) {
        if self.modes == cx.modes() {
            return;
        }
        let mut menu = Self::new(cx);
        if let Some(index) = menu.entries.iter().position(|entry| entry.name() == self.entry().name()) {
            menu.list.choose(index);
            menu.list.has_focus = self.list.has_focus;
            if let (Entry::Group(old), Entry::Group(new)) = (self.entry(), &mut menu.entries[index]) {
                new.choose_by_id(&old.tile().mode.id);
            }
        }
        *self = Self { demo: std::mem::take(&mut self.demo), ..menu };
    }

    fn entry(&self) -> &Entry {
        &self.entries[self.list.chosen()]
    }

    fn list_input(&mut self, input: Input) -> Transition {
        self.list.has_focus = true;
        let is_confirmed = self.list.input(input);
        match self.entry() {
            Entry::Group(_) => self.list.has_focus = !is_confirmed && !input.is(Nav::Right),
            Entry::Scene(entry) if is_confirmed => return Transition::push(entry.scene.as_str()),
            Entry::Quit if is_confirmed => return Transition::Quit,
            _ => {}
        }
        Transition::Stay
    }

    fn draw_row(&self, canvas: &mut Canvas, index: usize, mut row: Rect) {
        use PieceKind::{I, J, L, O, S, T, Z};
        let (kind, icon) = ([T, Z, S, L, I, O, J][index % 7], row.cut_left(1.5));
        canvas.blocks(&Rules::default().spawn_shape(kind), icon.left_middle().offset(0.45, 0.0), 0.26, kind);
        let style = self.list.label_style(index).sized(0.72).within(row.width + 0.4);
        canvas.text(self.entries[index].label(), style, row.left_middle());
    }

    fn draw_group(&self, canvas: &mut Canvas, group: &Group, mut area: Rect) {
        let is_narrow = area.width < 20.0;
        let mut foot = area.cut_bottom(FOOT_HEIGHT);
        group.draw(canvas, area, !self.list.has_focus);

        foot.cut_top(0.45);
        let (mode, choice) = (&group.tile().mode, &group.tile().choice);
        let is_pack = mode.pack().is_some();
        let button = |foot: &mut Rect, width: f32| {
            Rect { width: width - 0.3, ..foot.cut_right(width) }.inset(0.0, 0.45)
        };
        let (play, options) = (button(&mut foot, 3.3), button(&mut foot, 3.7));
        if !self.list.has_focus {
            draw_button(
                canvas,
                Rect { x: play.x + 0.3, ..play },
                if is_pack { tr("menu-open") } else { tr("menu-start") },
            );
            if !is_pack {
                draw_button_for(
                    canvas,
                    Rect { x: options.x + 0.3, ..options },
                    tr("menu-options"),
                    Nav::Next,
                );
            }
        }
        let detail = tr_written(if is_pack { &mode.name } else { &choice.detail.words });
        let (heading, caption) = (TextStyle::Heading.sized(0.6).left(), TextStyle::Caption.left());
        if is_narrow {
            canvas.paragraph(detail, heading.sized(0.48), foot.top_left().offset(0.0, 0.6), foot.width);
        } else {
            canvas.text(detail, heading.within(foot.width), foot.cut_top(1.0).left_middle());
            let room = Rect { y: foot.y + 0.35, height: ABOUT_HEIGHT, ..foot };
            draw_fitted(canvas, tr_written(&mode.about), caption, 0.5, room);
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, area: Rect, about: &str, button: &str) {
        canvas.panel(area);
        let mut inside = area.inset(1.05, 0.75);
        if inside.width > 15.0 && matches!(self.entry(), Entry::Scene(entry) if entry.demo.is_some()) {
            self.demo.draw(canvas, inside.cut_right((inside.width - 10.6).min(7.2)));
            inside.cut_right(0.7);
        }
        let heading = TextStyle::Heading.left().within(inside.width);
        canvas.text(self.entry().label(), heading, inside.cut_top(1.3).left_middle());
        let height = canvas.paragraph(
            about,
            TextStyle::Body.left().dim(),
            inside.top_left().offset(0.0, 0.5),
            inside.width,
        );
        draw_button(canvas, Rect { width: 4.6, ..inside.cut_bottom(1.65) }.inset(0.0, 0.15), button);
        inside.cut_top(height + 0.7);
        self.draw_summary(canvas, Rect { width: inside.width.min(SUMMARY_WIDTH), ..inside });
    }

    fn draw_summary(&self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme();
        for (label, value) in self.summary.iter().take(((area.height - 0.3) / SUMMARY_PITCH) as usize) {
            let mut row = area.cut_top(SUMMARY_PITCH);
            extras::rule(canvas, row.top_left(), row.width, theme.edge);
            let style = TextStyle::Figure.sized(0.56).right().coloured(theme.accent).within(row.width / 2.0);
            row.cut_right(canvas.text(value, style, row.right_middle()).width + 0.4);
            canvas.text(label, TextStyle::Body.sized(0.56).left().within(row.width), row.left_middle());
        }
    }
}

impl Scene for MainMenu {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        self.demo.input(input, cx);
        let is_for_list = self.list.is_clicked(input) || (self.list.has_focus && input.clicked().is_none());
        let Entry::Group(group) = &mut self.entries[self.list.chosen()] else {
            return self.list_input(input);
        };
        if is_for_list {
            return self.list_input(input);
        } else if input.is(Nav::Back) || (input.is(Nav::Left) && group.grid.is_at_left()) {
            self.list.has_focus = true;
            return Transition::Stay;
        }
        // The first click on a tile chooses it, and the second plays it.
        let was_chosen = (!self.list.has_focus).then(|| group.grid.chosen());
        self.list.has_focus &= !group.grid.is_clicked(input);
        let is_confirmed = group.grid.input(input) && was_chosen == Some(group.grid.chosen());
        let mode = &group.tile().mode;
        let transition = if is_confirmed || (input.is(Nav::Next) && mode.pack().is_some()) {
            Transition::Push(cx.destination_of(mode))
        } else if input.is(Nav::Next) {
            Transition::open(OptionsOf(mode.clone()))
        } else if input.is(Nav::View) && mode.pack().is_none() {
            Transition::open(seed_for(cx.choice_of(mode)))
        } else {
            return Transition::Stay;
        };
        group.remember(cx);
        transition
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.follow_modes(cx);
        let showing = Some((self.list.chosen(), games_on_record(cx)));
        if std::mem::replace(&mut self.refreshed_for, showing) != showing {
            self.summary.clear();
            match &mut self.entries[self.list.chosen()] {
                Entry::Group(group) => group.refresh(cx),
                Entry::Scene(entry) => self.summary.extend(entry.summary.iter().flat_map(|rows| rows(cx))),
                Entry::Quit => {}
            }
        }
        let (demo, keys): (_, &[Hint]) = match self.entry() {
            Entry::Scene(entry) => (entry.demo.clone(), &[Hint::CHOOSE, Hint::SELECT]),
            Entry::Group(group) if !self.list.has_focus && group.tile().mode.pack().is_some() => {
                (None, &[Hint::SELECT, MORE])
            }
            Entry::Group(_) if !self.list.has_focus => (None, &[PLAY, OPTIONS, SEED, MORE]),
            _ => (None, &[Hint::CHOOSE, Hint::SELECT]),
        };
        let sound = Hint::new(
            SOUND,
            if cx.settings().sound.on { "menu-hint-sound-on" } else { "menu-hint-sound-off" },
        );
        self.hints = [keys, &[sound]].concat();
        self.demo.show(demo, cx);
        self.demo.update(cx);
        Transition::Stay
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.set_rule_set(RuleSet::Modern);
        self.refreshed_for = None;
        self.demo.prolong();
    }

    fn language_changed(&mut self, _: &mut Context) {
        self.refreshed_for = None;
    }

    fn leave(&mut self, cx: &mut Context) {
        self.demo.stop(cx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Page { mut area, shape } = Page::of(canvas);
        let at = area.cut_top(2.9).left_middle().offset(0.0, -0.6);
        draw_logo(canvas, Logo { at, centred: false, scale: 1.0, arrival: 1.0 });

        let (width, gap) =
            if shape == PageShape::Wide && area.width > 33.0 { (7.8, 1.2) } else { (7.0, 0.5) };
        let list = area.cut_left(width);
        area.cut_left(gap);
        self.list.draw(canvas, list, |canvas, index, row| self.draw_row(canvas, index, row));
        let panel = Rect { height: area.height.min(LIST_HEIGHT), ..area };
        match self.entry() {
            Entry::Group(group) => self.draw_group(canvas, group, area),
            Entry::Scene(entry) => self.draw_panel(canvas, panel, tr_written(&entry.about), tr("menu-open")),
            Entry::Quit => self.draw_panel(canvas, panel, tr("menu-quit-about"), tr("menu-quit")),
        }
    }

    fn hints(&self) -> &[Hint] {
        &self.hints
    }
}
