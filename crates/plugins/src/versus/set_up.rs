//! The screen on which a match is set up.

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{AttackRule, Side};
use downstack_kit::widgets::{Chips, ClickIds, Hint, List, Page, draw_button};
use downstack_kit::{Action, Context, Destination, Input, Nav, Scene, Transition};
use downstack_play::SeedRequest;
use downstack_profile::{Labelled, Selector};
use downstack_words::{tr, tr_written};

use super::legend::Legend;
use super::match_settings::{
    CONTROLS, Contest, FIRST_TO, LEVEL, MatchSettings, OPPONENT, Opponent, START_LEVEL, Sharing, speed,
};
use super::{MatchStart, SCORE_MATCH};
use crate::settings::SettingsPage;

const ROW_PITCH: f32 = 1.5;
const MOST_WIDTH: f32 = 23.0;

pub(super) struct SetUp {
    settings: MatchSettings,
    selectors: Vec<Selector>,
    legend: Legend,
    list: List,
    ids: ClickIds,
}

impl SetUp {
    pub fn new(is_for_score: bool, cx: &mut Context) -> Self {
        if let Some(name) = MatchSettings::lost_opponent(cx).filter(|_| !is_for_score) {
            cx.notify(tr!("versus-lost-opponent", name = &name));
        }
        let (settings, selectors) = MatchSettings::remembered(is_for_score, cx);
        Self {
            legend: Legend::new(&settings, cx),
            list: List::new(selectors.len(), ROW_PITCH),
            ids: ClickIds::default(),
            settings,
            selectors,
        }
    }

    fn refresh(&mut self, cx: &Context) {
        (self.settings, self.selectors) = MatchSettings::remembered(self.settings.is_for_score(), cx);
        self.legend = Legend::new(&self.settings, cx);
    }

    fn chips(&self, index: usize) -> Chips<'_, Labelled> {
        let Selector { options, chosen, .. } = &self.selectors[index];
        Chips { options, chosen: *chosen, ids: self.ids.row(index), has_focus: index == self.list.chosen() }
    }

    fn about(&self) -> &'static str {
        tr(match (&*self.selectors[self.list.chosen()].name.id, &self.settings.opponent) {
            (OPPONENT, _) => "versus-about-opponent",
            (LEVEL, Opponent::External(..)) => "versus-about-external-level",
            (LEVEL, _) => "versus-about-level",
            (CONTROLS, Opponent::Person(Sharing::SplitKeyboard)) => "versus-about-split-keyboard",
            (CONTROLS, _) => "versus-about-pads",
            (FIRST_TO, _) => "versus-about-first-to",
            (START_LEVEL, _) => "versus-about-score",
            _ if matches!(self.settings.contest, Contest::Battle(_, AttackRule::League)) => {
                "versus-about-league"
            }
            _ => "versus-about-standard",
        })
    }

    fn draw_row(&self, canvas: &mut Canvas, index: usize, mut row: Rect) {
        let Labelled { id, label } = &self.selectors[index].name;
        canvas.text(
            label,
            self.list.label_style(index).sized(0.66).within(4.1),
            row.cut_left(4.2).left_middle(),
        );
        if let Some(level) = self.settings.level().filter(|_| id == LEVEL) {
            let style = TextStyle::Caption.left().within(row.width - 5.4);
            canvas.text(speed(level), style, row.left_middle().offset(5.4, 0.0));
        }
        let (chips, row) = (self.chips(index), row.inset(0.0, 0.13));
        if id == START_LEVEL { chips.draw_grid(canvas, row) } else { chips.draw(canvas, row) }
    }

    fn draw_seat(&self, canvas: &mut Canvas, side: Side, area: Rect) {
        canvas.panel(area);
        let mut inside = area.inset(0.7, 0.4);
        let heading = TextStyle::Heading.sized(0.72).left().within(inside.width);
        canvas.text(&self.settings.names()[side.index()], heading, inside.cut_top(1.0).left_middle());
        let style = TextStyle::Caption.left().within(inside.width);
        canvas.text(&self.legend.captions[side.index()], style, inside.cut_top(0.8).left_middle());
        inside.cut_top(0.3);
        self.legend.draw(canvas, side, inside);

        let about = match &self.settings.opponent {
            Opponent::Builtin(_) => tr("versus-about-bot"),
            Opponent::External(bot, _) => &bot.command[..bot.command.floor_char_boundary(120)],
            Opponent::Person(_) => "",
        };
        if side == Side::Second {
            canvas.paragraph(
                about,
                TextStyle::Caption.left(),
                inside.top_left().offset(0.0, 0.4),
                inside.width,
            );
        }
    }
}

impl Scene for SetUp {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input.is(Nav::Back) {
            return Transition::Pop;
        } else if input.is(Nav::Confirm) {
            if self.settings.is_for_score() {
                return Transition::replace(SCORE_MATCH);
            } else if MatchSettings::lost_opponent(cx).is_some() {
                // The one shown in its place has now been chosen.
                self.settings.remember(&self.selectors[0], self.selectors[0].chosen, cx);
            }
            return Transition::replace("versus");
        } else if input.is(Nav::ViewOther) {
            let is_for_score = self.settings.is_for_score();
            let start =
                move |seed| Destination::of(MatchStart { seed, is_for_score, ..MatchStart::default() });
            return Transition::open(SeedRequest(Box::new(start)));
        } else if input.is(Nav::View) {
            let is_shared = self.settings.sharing().is_some();
            return Transition::open(if is_shared { SettingsPage::Versus } else { SettingsPage::Handling });
        }
        self.list.input(input);
        let picked =
            (0..self.selectors.len()).find_map(|index| Some((index, self.chips(index).picked(input)?)));
        if let Some((index, option)) = picked {
            self.settings.remember(&self.selectors[index], option, cx);
            self.list.choose(index);
        }
        self.update(cx)
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.refresh(cx);
        Transition::Stay
    }

    fn language_changed(&mut self, cx: &mut Context) {
        self.refresh(cx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let page = Page::of(canvas).area;
        let mut area = Rect::around(page.centre(), page.width.min(MOST_WIDTH), page.height.min(20.1));
        canvas.text(
            tr_written(self.settings.title()),
            TextStyle::Title.left().within(area.width),
            area.cut_top(2.1).left_middle().offset(0.0, -0.3),
        );
        let rows = area.cut_top(self.list.height());
        self.list.draw(canvas, rows, |canvas, index, row| self.draw_row(canvas, index, row));
        let (style, at) = (TextStyle::Body.sized(0.52).left().dim(), area.top_left().offset(0.7, 0.55));
        let height = canvas.paragraph(self.about(), style, at, area.width - 1.4);
        area.cut_top((height + 0.2).max(2.0));

        draw_button(canvas, Rect::around(area.cut_bottom(1.35).centre(), 5.6, 1.35), tr("versus-start"));
        area.cut_bottom(0.5);
        for (column, side) in area.columns(2, 0.5).zip(Side::BOTH) {
            self.draw_seat(canvas, side, column);
        }
    }

    fn hints(&self) -> &[Hint] {
        const START: Hint = Hint::new(&[Action::Nav(Nav::Confirm)], "versus-hint-start");
        const KEYS: Hint = Hint::new(&[Action::Nav(Nav::View)], "versus-hint-keys");
        const SEED: Hint = Hint::new(&[Action::Nav(Nav::ViewOther)], "versus-hint-seed");
        &[Hint::CHOOSE, Hint::CHANGE, START, SEED, KEYS, Hint::BACK]
    }
}
