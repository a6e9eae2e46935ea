//! The pickers of one mode, with the bot at play and the trend of recent games.

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Game, Setup};
use downstack_kit::widgets::{
    Chips, ClickIds, Hint, Page, PageShape, draw_button, draw_button_for, draw_trend,
};
use downstack_kit::wording::result_height;
use downstack_kit::{Action, Context, Destination, Input, Nav, Scene, Transition, cycled};
use downstack_profile::{Choice, Mode, Selector};
use downstack_words::{tr, tr_written};

use super::demo::Demo;
use super::group::{best_of, picture};
use super::{PLAY, SEED, games_on_record};
use crate::scenes::bookmark::Bookmark;
use crate::scenes::seed::seed_for;

const RECENT_GAMES: usize = 30;
const CHIP_HEIGHT: f32 = 1.15;
const ROW_GAP: f32 = 0.35;

/// As a value to open, it leads to the options of this mode.
pub(crate) struct OptionsOf(pub Mode);

pub(crate) struct Options {
    mode: Mode,
    focus: usize,
    ids: ClickIds,
    demo: Demo,
    /// Whether the last key asked to start over, so that the same again is a yes.
    is_asking: bool,
    // The rest is as of the last refresh.
    /// The number of games in the records; `None` once something else calls for a refresh.
    refreshed_for: Option<usize>,
    choice: Choice,
    selectors: Vec<Selector>,
    /// The options of each selector, as they are shown.
    labels: Vec<Vec<String>>,
    best: Option<String>,
    recent: Vec<f32>,
    has_bookmark: bool,
    hints: Vec<Hint>,
}

impl Options {
    pub fn new(mode: Mode, cx: &Context) -> Self {
        let mut options = Self {
            mode,
            focus: 0,
            ids: ClickIds::default(),
            demo: Demo::default(),
            is_asking: false,
            refreshed_for: None,
            choice: Choice::default(),
            selectors: Vec::new(),
            labels: Vec::new(),
            best: None,
            recent: Vec::new(),
            has_bookmark: false,
            hints: Vec::new(),
        };
        options.refresh(cx);
        options
    }

    /// The mode as its file now has it, if that has changed.
    fn edited_mode<'a>(&self, cx: &'a Context) -> Option<&'a Mode> {
        cx.modes().iter().find(|mode| mode.id == self.mode.id).filter(|&mode| *mode != self.mode)
    }

    fn refresh(&mut self, cx: &Context) {
        const NEXT: Hint = Hint::new(&[Action::Nav(Nav::Next)], "options-hint-next");
        self.refreshed_for = Some(games_on_record(cx));
        if let Some(edited) = self.edited_mode(cx) {
            self.mode.clone_from(edited);
        }
        self.choice = cx.choice_of(&self.mode);
        self.selectors = self.mode.selectors(cx.menu_state().picks_of(&self.mode.id));
        let labels = |selector: &Selector| -> Vec<String> {
            selector.options.iter().map(|option| tr_written(&option.label).into()).collect()
        };
        self.labels = self.selectors.iter().map(labels).collect();
        self.focus = self.focus.min(self.selectors.len().saturating_sub(1));
        self.has_bookmark = Bookmark::load(&self.choice, cx).is_some();

        let table = cx.records().table(self.choice.table());
        self.best = table.and_then(|table| table.best()).map(best_of);
        let games = table.map_or(&[][..], |table| table.games()).iter().rev().filter(|game| game.counts());
        self.recent = games.take(RECENT_GAMES).map(result_height).collect();
        self.recent.reverse();
        let choosing = &[Hint::CHANGE, NEXT][..self.selectors.len().min(2)];
        self.hints = [choosing, &[PLAY, SEED, Hint::BACK]].concat();
        self.demo.show(Some(self.demo_setup()), cx);
    }

    fn pick(&mut self, input: Input, cx: &mut Context) {
        let picked = |index| {
            let chips = self.chips(index);
            // Up and down stay within a grid of several rows.
            let is_deep = chips.grid_rows() > Some(1);
            let option = if is_deep { chips.picked_in_grid(input) } else { chips.picked(input) };
            option.map(|option| (index, option))
        };
        if let Some((index, option)) = (0..self.selectors.len()).find_map(picked) {
            cx.change_menu_state(|menu| menu.pick(&self.mode.id, &self.selectors[index], option));
            self.focus = index;
        } else {
            let step = input.tabbing() + i32::from(input.is(Nav::Down)) - i32::from(input.is(Nav::Up));
            self.focus = cycled(self.focus, step, self.selectors.len());
        }
    }

    fn chips(&self, index: usize) -> Chips<'_, String> {
        let (options, chosen) = (&self.labels[index], self.selectors[index].chosen);
        Chips { options, chosen, ids: self.ids.row(index), has_focus: index == self.focus }
    }

    /// The game as it starts or, if its board is then empty, from its picture.
    fn demo_setup(&self) -> Setup {
        let mut setup = self.choice.setup.clone();
        if Game::new(&setup).board().stack_height() == 0 {
            setup.start.board = picture(&self.mode, &self.choice);
        }
        setup
    }

    fn draw_selectors(&self, canvas: &mut Canvas, area: &mut Rect) {
        let rows = |index| self.chips(index).grid_rows().unwrap_or(1) as f32;
        let count = self.selectors.len();
        let chip =
            ((area.height - ROW_GAP * count as f32) / (0..count).map(rows).sum::<f32>()).min(CHIP_HEIGHT);
        for (index, selector) in self.selectors.iter().enumerate() {
            let mut row = Rect { height: chip * rows(index), ..area.cut_top(chip * rows(index) + ROW_GAP) };
            let label = Rect { height: chip, ..row.cut_left(3.6) };
            canvas.text(
                tr_written(&selector.name.label),
                TextStyle::Label.left().within(label.width - 0.1),
                label.left_middle(),
            );
            match self.chips(index) {
                chips if chips.grid_rows().is_some() => {
                    chips.draw_grid(canvas, Rect { width: row.width.min(15.0), ..row })
                }
                chips => chips.draw(canvas, row),
            }
        }
    }
}

impl Scene for Options {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        self.demo.input(input, cx);
        if input.is(Nav::Confirm) {
            return Transition::replace(Destination::of(self.choice.clone()));
        } else if input.is(Nav::View) {
            return Transition::replace(Destination::of(seed_for(self.choice.clone())));
        } else if input.is(Nav::Back) {
            return Transition::Pop;
        } else if input.is(Nav::Remove) && self.is_asking {
            Bookmark::forget(&self.choice, cx);
        }
        if input.is_press() {
            self.is_asking = input.is(Nav::Remove) && self.has_bookmark && !self.is_asking;
        }
        self.pick(input, cx);
        self.refresh(cx);
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        if self.refreshed_for != Some(games_on_record(cx)) || self.edited_mode(cx).is_some() {
            self.refresh(cx);
        }
        self.demo.update(cx);
        Transition::Stay
    }

    fn language_changed(&mut self, _: &mut Context) {
        self.refreshed_for = None;
    }

    fn leave(&mut self, cx: &mut Context) {
        self.demo.stop(cx);
        // A scene that covers it may change the settings.
        self.refreshed_for = None;
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Page { mut area, shape } = Page::titled(canvas, tr_written(&self.mode.name));
        area.height = area.height.min(17.5);
        if shape == PageShape::Wide {
            self.demo.draw(canvas, area.cut_right(8.2));
            area.cut_right(0.8);
        }
        canvas.panel(area);
        let mut inside = area.inset(0.9, 0.7);
        let height = canvas.paragraph(
            tr_written(&self.mode.about),
            TextStyle::Body.left().dim(),
            inside.top_left().offset(0.0, 0.5),
            inside.width,
        );
        inside.cut_top(height + 0.6);

        let mut buttons = inside.cut_bottom(1.35);
        draw_button(canvas, Rect { width: 4.2, ..buttons.cut_left(4.5) }, tr("menu-play"));
        draw_button_for(canvas, Rect { width: 3.4, ..buttons.cut_left(3.7) }, tr("menu-seed"), Nav::View);
        if self.has_bookmark {
            let label = if self.is_asking { tr("options-confirm-erase") } else { tr("options-start-over") };
            draw_button_for(canvas, Rect { width: 5.6, ..buttons }, label, Nav::Remove);
        } else if let Some(best) = &self.best {
            canvas.text(
                best,
                TextStyle::Figure.sized(0.62).right().within(buttons.width),
                buttons.right_middle(),
            );
        }
        inside.cut_bottom(0.5);
        self.draw_selectors(canvas, &mut inside);
        if inside.height >= 2.8 && self.recent.len() >= 2 {
            let title = tr!("options-last-games", count = self.recent.len());
            canvas.text(
                title,
                TextStyle::Label.left().within(inside.width),
                inside.cut_top(1.1).left_middle(),
            );
            draw_trend(canvas, inside, &self.recent, self.choice.ranking);
        }
    }

    fn hints(&self) -> &[Hint] {
        &self.hints
    }
}
