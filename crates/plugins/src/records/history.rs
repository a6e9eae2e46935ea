//! The games of one table: their trend, their list and the figures of the chosen one.

use std::cmp::Ordering;
use std::fmt::Display;

use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_core::RuleSet;
use downstack_kit::widgets::{Chips, ClickIds, List, draw_trend};
use downstack_kit::wording::{finesse, grouped, ratio, result, result_height, seconds};
use downstack_kit::{Context, Input, cycled};
use downstack_play::Tallies;
use downstack_profile::{Record, Table, TableId};
use downstack_words::tr;

use super::coach::Findings;
use super::preview::Preview;

const ORDERS: [&str; 3] = ["records-order-latest", "records-order-best", "records-order-coach"];
const BEST_FIRST: usize = 1;
/// The latest first, under what their reviews found.
const COACH: usize = 2;
/// Rounds set no best.
const ROUND_ORDERS: [&str; 3] = ["records-order-latest", "records-order-attack", "records-order-coach"];
/// A table may hold tens of thousands of games, so only those this near the chosen one are copied to draw.
const NEARBY: usize = 40;
const MOST_POINTS: usize = 120;

pub(super) struct History {
    pub list: List,
    order: usize,
    order_ids: ClickIds,
    /// The table, its number of games and the order that `sorted` and `trend` were made for.
    made_for: Option<(TableId, usize, usize)>,
    sorted: Vec<usize>,
    trend: Vec<f32>,
    counted: usize,
    first_nearby: usize,
    /// Each with whether it is the best.
    nearby: Vec<(Record, bool)>,
    findings: Option<Findings>,
}

impl History {
    pub fn new() -> Self {
        let mut list = List::new(0, 1.05);
        list.has_focus = false;
        Self {
            list,
            order: 0,
            order_ids: ClickIds::default(),
            made_for: None,
            sorted: Vec::new(),
            trend: Vec::new(),
            counted: 0,
            first_nearby: 0,
            nearby: Vec::new(),
            findings: None,
        }
    }

    pub fn chosen(&self) -> Option<&Record> {
        self.row(self.list.chosen()).map(|(record, _)| record)
    }

    pub fn change_order(&mut self, input: Input) {
        let picked = self.chips(&self.orders()).picked(input);
        self.order = picked.unwrap_or(cycled(self.order, input.tabbing(), ORDERS.len()));
    }

    pub fn show(&mut self, table: &Table, cx: &Context) {
        self.findings = (self.order == COACH).then(|| Findings::of(table, cx));
        let (games, wanted) = (table.games(), (table.id(), table.games().len(), self.order));
        if self.made_for.replace(wanted) != Some(wanted) {
            self.sorted = (0..games.len()).rev().collect();
            if self.order == BEST_FIRST {
                self.sorted.sort_by(|&a, &b| rank(&games[a], &games[b]).then(a.cmp(&b)));
            }
            let heights: Vec<f32> = games
                .iter()
                .filter(|game| game.counts() || game.round.is_some())
                .map(result_height)
                .collect();
            let mean = |run: &[f32]| run.iter().sum::<f32>() / run.len() as f32;
            self.trend = heights.chunks(heights.len().div_ceil(MOST_POINTS).max(1)).map(mean).collect();
            self.counted = heights.len();
            self.list.set_len(games.len());
            self.list.choose(0);
        }
        self.first_nearby = self.list.chosen().saturating_sub(NEARBY);
        let copy = |&index: &usize| (games[index].clone(), table.best() == Some(&games[index]));
        self.nearby = self.sorted.iter().skip(self.first_nearby).take(2 * NEARBY).map(copy).collect();
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, preview: &Preview) {
        canvas.panel(area);
        let mut inside = area.inset(0.8, 0.55);
        let (graph_height, mut figures) = (inside.height * 0.32, inside.cut_bottom(1.9));
        let is_wide = inside.width > 20.0;
        if is_wide {
            preview.draw(canvas, inside.cut_right(5.4));
            inside.cut_right(0.7);
        }
        let mut graph = inside.cut_top(graph_height);
        if !is_wide {
            preview.draw(canvas, graph.cut_right(3.2));
            graph.cut_right(0.3);
        }
        let title = match self.counted {
            0 => tr("records-no-ranked").into(),
            count if self.is_versus() => tr!("records-attack-trend", count).to_string(),
            count => tr!("records-trend", count).to_string(),
        };
        if let Some(findings) = &self.findings {
            findings.draw_accuracy(canvas, graph);
        } else if let Some(record) = self.chosen() {
            canvas.text(title, TextStyle::Label.left().within(graph.width), graph.cut_top(1.1).left_middle());
            draw_trend(canvas, graph, &self.trend, record.ranking);
        }

        let mut heading = inside.cut_top(2.0).inset(0.0, 0.47);
        self.chips(&self.orders()).draw(canvas, heading.cut_right(7.8));
        let count = match &self.findings {
            Some(findings) => findings.attempts(),
            None => tr!("records-games", count = self.sorted.len()).to_string(),
        };
        canvas.text(count, TextStyle::Label.left().within(heading.width - 0.2), heading.left_middle());
        if let Some(findings) = &self.findings {
            findings.draw_habits(canvas, inside.cut_top(4.2));
            inside.cut_top(0.3);
        }

        self.list.draw(canvas, inside.cut_top(inside.height - 0.4), |canvas, index, row| {
            self.draw_game(canvas, index, row)
        });
        if let Some(record) = self.chosen() {
            extras::rule(canvas, figures.top_left(), figures.width, canvas.theme().edge);
            figures.cut_top(0.25);
            let style = TextStyle::Caption.left().within(figures.width);
            let (name, share): (_, &dyn Display) = match record.rule_set {
                RuleSet::Modern => (tr("records-finesse"), &finesse(record)),
                _ => (tr("records-tetris-rate"), &Tallies::of(record).tetris_rate()),
            };
            let summary = tr!(
                "records-summary",
                lines = grouped(record.lines),
                pieces = grouped(record.pieces),
                keys = ratio(record.keys, record.pieces as f32, 1),
                name = name,
                share = share
            );
            canvas.text(summary, style, figures.cut_top(0.8).left_middle());
            canvas.text(Tallies::of(record).line(record.rule_set), style, figures.left_middle());
        }
    }

    fn draw_game(&self, canvas: &mut Canvas, index: usize, mut row: Rect) {
        let Some((record, is_best)) = self.row(index) else { return };
        let (theme, small) = (canvas.theme(), TextStyle::Figure.sized(0.5).weight(500).dim());
        let style = TextStyle::Figure.sized(0.58).left().within(3.7).coloured(if *is_best {
            theme.highlight
        } else {
            theme.text
        });
        canvas.text(result(record), style, row.cut_left(3.9).left_middle());
        canvas.text(record.date(), small.right(), row.cut_right(5.2).right_middle());

        let attack = record.round.as_ref().map(|round| match round.attack {
            Some(rows) => tr!("records-mark-attack", rows).to_string(),
            None => grouped(record.score).to_string(),
        });
        let grade = record.grade.as_ref().map(|grade| tr!("records-mark-grade", grade).to_string());
        let marks = [
            attack.as_deref(),
            is_best.then_some(tr("records-mark-best")),
            grade.as_deref(),
            record.paused.then_some(tr("records-mark-paused")),
            record.chosen_seed.then_some(tr("records-mark-seeded")),
        ];
        let marks = marks.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        // The marks matter more than the speed.
        let style = TextStyle::Caption.left();
        if canvas.text_width(&marks, style) * 0.9 <= row.width - 2.5 {
            let speed = tr!("records-speed", pieces = ratio(record.pieces, seconds(record.time), 2));
            canvas.text(speed, small.left().within(2.4), row.cut_left(2.5).left_middle());
        }
        canvas.text(marks, style.within(row.width), row.left_middle());
    }

    fn row(&self, index: usize) -> Option<&(Record, bool)> {
        self.nearby.get(index.checked_sub(self.first_nearby)?)
    }

    fn is_versus(&self) -> bool {
        self.chosen().and_then(|record| record.round.as_ref()?.attack).is_some()
    }

    fn orders(&self) -> [&'static str; 3] {
        let ids = if self.is_versus() { ROUND_ORDERS } else { ORDERS };
        ids.map(tr)
    }

    fn chips<'a>(&self, options: &'a [&'static str]) -> Chips<'a, &'static str> {
        Chips { options, chosen: self.order, ids: self.order_ids, has_focus: false }
    }
}

/// Games that count come first, then seeded ones, each with the best at the top, and last the unfinished
/// races by how far they got. Rounds go by their attack per minute.
fn rank(a: &Record, b: &Record) -> Ordering {
    match (a.has_result(), b.has_result()) {
        _ if a.round.is_some() => result_height(b).total_cmp(&result_height(a)),
        (true, true) => b.counts().cmp(&a.counts()).then(b.beats(a).cmp(&a.beats(b))),
        (false, false) => (b.dug, b.lines).cmp(&(a.dug, a.lines)),
        (a_has, b_has) => b_has.cmp(&a_has),
    }
}
