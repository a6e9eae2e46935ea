//! Every table of records on one side, and the games of the chosen one on the other.

mod coach;
mod history;
mod preview;

use std::collections::HashMap;

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_kit::widgets::{Hint, List, Page, PageShape};
use downstack_kit::wording::{grouped, result};
use downstack_kit::{Action, Context, Input, Nav, Registry, Scene, Summary, Transition};
use downstack_play::ReviewRequest;
use downstack_profile::{Table, TableId};
use downstack_words::{tr, tr_written};

use self::history::History;
use self::preview::Preview;

/// Adds the `records` scene and its menu entry.
pub fn register(registry: &mut Registry) {
    let about = "Your bests, your progress, and the replay of every game.";
    registry.add("records", RecordsScene::new);
    registry.list_in_menu("Records", about, "records").summary = Some(summary);
}

fn summary(cx: &Context) -> Summary {
    let row = |TableRow { title, detail, best, .. }| (format!("{title} · {detail}"), best);
    table_rows(cx).into_iter().map(row).collect()
}

struct RecordsScene {
    tables: Vec<TableRow>,
    list: List,
    history: History,
    preview: Preview,
}

struct TableRow {
    id: TableId,
    title: String,
    detail: String,
    best: String,
}

impl RecordsScene {
    fn new(_: &mut Context) -> Self {
        Self {
            tables: Vec::new(),
            list: List::new(0, 2.1),
            history: History::new(),
            preview: Preview::default(),
        }
    }

    fn focus_on_games(&mut self, on_games: bool) {
        self.list.has_focus = !on_games || self.tables.is_empty();
        self.history.list.has_focus = !self.list.has_focus;
    }

    fn draw_table_row(&self, canvas: &mut Canvas, index: usize, row: Rect) {
        let TableRow { title, detail, best, .. } = &self.tables[index];
        let at = row.left_middle().offset(0.0, -0.36);
        let style =
            TextStyle::Figure.sized(0.62).right().coloured(canvas.theme().accent).within(row.width / 2.0);
        let best = canvas.text(best, style, at.offset(row.width, 0.0));
        canvas.text(title, self.list.label_style(index).sized(0.68).within(row.width - best.width - 0.3), at);
        canvas.text(detail, TextStyle::Caption.left().within(row.width), at.offset(0.0, 0.8));
    }
}

/// The last played first.
fn table_rows(cx: &Context) -> Vec<TableRow> {
    let mut namesakes = HashMap::<_, u32>::new();
    cx.records().tables().for_each(|table| *namesakes.entry(name_of(table)).or_default() += 1);
    let row = |table: &Table| TableRow {
        id: table.id(),
        title: tr_written(table.title()).into(),
        detail: detail_of(table, namesakes[&name_of(table)] > 1),
        best: standing(table),
    };
    cx.records().tables().map(row).collect()
}

fn name_of(table: &Table) -> (&str, &str) {
    (table.title(), &table.detail().words)
}

/// The variant is there only to tell tables apart.
fn detail_of(table: &Table, has_namesake: bool) -> String {
    let words = tr_written(&table.detail().words);
    match table.detail().variant.filter(|_| has_namesake) {
        Some(code) => format!("{words} · {}", tr!("name-part-variant", code = format!("{code:04X}"))),
        None => words.into(),
    }
}

/// A table's best or, for the rounds of matches, the first player's wins and the rest.
fn standing(table: &Table) -> String {
    let games = table.games();
    if games.iter().any(|game| !game.is_own()) {
        return tr!("records-watched", count = games.len()).to_string();
    } else if games.iter().any(|game| game.round.is_some()) {
        let won = grouped(games.iter().filter(|game| game.complete).count() as u64);
        return tr!("records-won", won = won, count = games.len()).to_string();
    }
    table.best().map_or("–".into(), |best| result(best).to_string())
}

impl Scene for RecordsScene {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if self.list.is_clicked(input) || self.history.list.is_clicked(input) {
            self.focus_on_games(self.history.list.is_clicked(input));
        }
        self.history.change_order(input);
        if let Some(record) = self.history.chosen().filter(|_| input.is(Nav::Review)) {
            return Transition::open(ReviewRequest::from(record.clone()));
        } else if input.is(Nav::Back) && self.list.has_focus {
            return Transition::Pop;
        } else if input.is(Nav::Back) || input.is(Nav::Left) {
            self.focus_on_games(false);
        } else if self.list.has_focus {
            let is_entered = self.list.input(input) || input.is(Nav::Right);
            self.focus_on_games(is_entered);
        } else {
            // The first click on a game shows its figures, and the second its replay.
            let was_chosen = self.history.list.chosen();
            let is_confirmed = self.history.list.input(input) && was_chosen == self.history.list.chosen();
            if let Some(record) = self.history.chosen().filter(|_| is_confirmed || input.is(Nav::View)) {
                return Transition::open(record.clone());
            }
        }
        self.update(cx)
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        let records = cx.records();
        self.tables = table_rows(cx);
        self.list.set_len(self.tables.len());
        if let Some(table) = self.tables.get(self.list.chosen()).and_then(|row| records.table(row.id)) {
            self.history.show(table, cx);
        }
        self.preview.follow(self.history.chosen(), cx);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Page { mut area, shape } = Page::titled(canvas, tr("name-records"));
        if self.tables.is_empty() {
            canvas.panel(area);
            canvas.text(tr("records-none"), TextStyle::Body.dim().within(area.width - 1.0), area.centre());
            return;
        }
        let (tables, games) = match shape {
            PageShape::Wide => {
                (Some(area.cut_left(area.width * 0.36)), Some(area.cut_right(area.width - 1.2)))
            }
            PageShape::Tall => {
                (Some(area.cut_top(self.list.height().min(8.4))), Some(area.cut_bottom(area.height - 0.6)))
            }
            PageShape::Small => (self.list.has_focus.then_some(area), (!self.list.has_focus).then_some(area)),
        };
        if let Some(area) = tables {
            self.list.draw(canvas, area, |canvas, index, row| self.draw_table_row(canvas, index, row));
        }
        if let Some(area) = games {
            self.history.draw(canvas, area, &self.preview);
        }
    }

    fn hints(&self) -> &[Hint] {
        const CONFIRM: &[Action] = &[Action::Nav(Nav::Confirm)];
        const ORDER: Hint = Hint::new(&[Action::Nav(Nav::Next)], "records-hint-order");
        const REVIEW: Hint = Hint::new(&[Action::Nav(Nav::Review)], "records-hint-review");
        match (self.tables.is_empty(), self.list.has_focus) {
            (true, _) => &[Hint::BACK],
            (false, true) => {
                const { &[Hint::CHOOSE, Hint::new(CONFIRM, "records-hint-games"), ORDER, Hint::BACK] }
            }
            (false, false) => {
                const { &[Hint::CHOOSE, Hint::new(CONFIRM, "records-hint-replay"), REVIEW, ORDER, Hint::BACK] }
            }
        }
    }
}
