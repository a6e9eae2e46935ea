//! The trainer on screen.

use downstack_canvas::{Canvas, Grid, Rect, TextStyle};
use downstack_core::{PieceKind, Position};
use downstack_profile::openers::{Miss, Plan, TSpin};
use downstack_theme::Colour;
use downstack_words::{tr, tr_written};

use super::attempt::Attempt;
use super::picture::{draw_build, reward};
use super::trainer::Trainer;
use crate::drawing::{CALLOUT_HEIGHT, FIGURE_HEIGHT, draw_figure};

const NARROWEST_ASIDE: f32 = 6.5;
const WIDEST_ASIDE: f32 = 10.0;
const NOTE_HEIGHT: f32 = 5.6;
const STEP_HEIGHT: f32 = 1.5;

impl Trainer {
    pub(super) fn draw_trainer(&self, canvas: &mut Canvas) {
        let Some(attempt) = &self.attempt else {
            let (text, style) =
                (self.problem.as_deref().unwrap_or(tr("openers-dealing")), TextStyle::Body.dim());
            canvas.paragraph(text, style, canvas.centre(), 18.0);
            return;
        };
        // A long name would reach the piece as it appears.
        let (name, kind) = (tr_written(&self.opener.name), tr("openers-opener"));
        let (title, detail) = if name.chars().count() <= 16 { (name, kind) } else { (kind, name) };
        let area = attempt.sandbox.session().view(0, title, detail).draw_bare(canvas);
        self.draw_marks(canvas, area.grid, attempt);
        self.draw_figures(canvas, area.status.inset(0.5, 0.3));

        let x = area.next.right() + 0.7;
        let width = (canvas.bounds().right() - x - 0.5).min(WIDEST_ASIDE);
        if width < NARROWEST_ASIDE {
            let mut margin = area.margin;
            margin.cut_top(CALLOUT_HEIGHT);
            return self.draw_note(canvas, margin, attempt, 0.46);
        }
        let mut aside = Rect::new(x, area.next.y, width, area.grid.bounds().bottom() - area.next.y);
        let note = aside.cut_top(NOTE_HEIGHT);
        canvas.panel(note);
        self.draw_note(canvas, note.inset(0.55, 0.35), attempt, if width > 8.5 { 0.54 } else { 0.46 });
        aside.cut_top(0.4);
        self.draw_steps(canvas, aside, attempt);
    }

    fn draw_marks(&self, canvas: &mut Canvas, grid: Grid, attempt: &Attempt) {
        let theme = canvas.theme();
        // A miss always shows what was wanted.
        if let Some(Plan { next, later }) =
            attempt.plan.as_ref().filter(|_| self.has_outline || attempt.miss.is_some())
        {
            // The plan is for the board as it was before the miss.
            if attempt.missed.is_none_or(|lock| lock.lines == 0) {
                later.iter().for_each(|(kind, cells)| draw_outline(canvas, grid, *kind, cells, false));
                draw_outline(canvas, grid, next.kind(), &next.cells(), true);
            }
        }
        if let Some(lock) = attempt.missed.filter(|lock| lock.lines == 0) {
            canvas.in_front(|canvas| draw_edge(canvas, grid, &lock.piece.cells(), 0.14, theme.bad));
        }
    }

    fn draw_figures(&self, canvas: &mut Canvas, mut area: Rect) {
        let figures = [
            ("openers-built", self.score.successes),
            ("openers-attempts", self.score.attempts),
            ("openers-streak", self.streak),
        ];
        for (label, value) in figures.into_iter().take((area.height / FIGURE_HEIGHT) as usize) {
            draw_figure(canvas, area.cut_top(FIGURE_HEIGHT), tr(label), value.into());
        }
    }

    fn draw_note(&self, canvas: &mut Canvas, mut area: Rect, attempt: &Attempt, size: f32) {
        let (theme, build) = (canvas.theme(), attempt.build());
        let (heading, colour, text) = match attempt.miss {
            Some(miss) => (tr("openers-miss").to_owned(), theme.bad, explain(miss)),
            None if attempt.is_finished() => {
                (tr("openers-finished").into(), theme.good, verdict(attempt).into())
            }
            None => {
                let heading = tr!("openers-step", number = build.step + 1, total = self.opener.steps().len());
                (heading.to_string(), theme.accent, self.instruction(attempt))
            }
        };
        let style = TextStyle::Label.weight(700).left().coloured(colour).within(area.width);
        canvas.text(heading, style, area.cut_top(0.95).left_middle());
        let style = TextStyle::Body.sized(size).left();
        let height = canvas.paragraph(&text, style, area.top_left().offset(0.0, 0.35), area.width);
        area.cut_top(height + 0.2);
        if let Some((count, bag)) = attempt.deal.passed_over().filter(|_| !attempt.has_begun()) {
            let bag: String = bag.map(PieceKind::letter).iter().collect();
            let text = match count {
                1 => tr!("openers-passed-over", bag).to_string(),
                _ => tr!("openers-passed-over-several", count, bag).to_string(),
            };
            canvas.paragraph(&text, style.sized(0.46).dim(), area.top_left().offset(0.0, 0.35), area.width);
        }
    }

    fn instruction(&self, attempt: &Attempt) -> String {
        let (build, active) = (attempt.build(), attempt.sandbox.game().active().map(|piece| piece.kind()));
        let next = attempt.plan.as_ref().filter(|_| self.has_outline).map(|plan| plan.next.kind());
        let Some(kind) = next else { return tr("openers-from-memory").into() };
        let action = if next == active {
            tr!("practice-place", piece = kind.letter()).to_string()
        } else {
            tr!("openers-hold-and-place", piece = kind.letter()).to_string()
        };
        match (tr_written(&build.name), build.is_mirror) {
            ("", false) => action,
            ("", true) => format!("{}\n{action}", tr("openers-mirrored")),
            (name, false) => format!("{}\n{action}", tr!("openers-build", name)),
            (name, true) => format!("{}\n{action}", tr!("openers-build-mirrored", name)),
        }
    }

    /// The steps as a list, and under them the finished build unless the player is working from memory.
    fn draw_steps(&self, canvas: &mut Canvas, area: Rect, attempt: &Attempt) {
        let (theme, build, steps) = (canvas.theme(), attempt.build(), self.opener.steps());
        let list = steps.len() as f32 * STEP_HEIGHT + 0.8;
        let picture = if self.has_outline { (area.height - list).min(6.4) } else { 0.0 };
        let area = Rect { height: list + picture, ..area };
        canvas.panel(area);
        let mut inside = area.inset(0.55, 0.4);
        for (step, name) in steps.iter().enumerate() {
            let mut row = inside.cut_top(STEP_HEIGHT);
            let is_done = step < build.step + usize::from(attempt.is_finished());
            let colour = match step == build.step {
                _ if is_done => theme.good,
                true => theme.accent,
                false => theme.dim,
            };
            let (place, style) =
                (row.cut_left(0.9).left_middle(), TextStyle::Figure.sized(0.6).left().coloured(colour));
            canvas.text(if is_done { "✓".into() } else { (step + 1).to_string() }, style, place);
            let style = TextStyle::Body.sized(0.52).weight(600).left().within(row.width);
            canvas.text(
                tr_written(name),
                if step > build.step { style.dim() } else { style },
                row.left_middle().offset(0.0, -0.3),
            );
            let shown = Some(build).filter(|_| step == build.step).or(self.opener.builds_of(step).next());
            let style = TextStyle::Body.sized(0.44).left().dim().within(row.width);
            canvas.text(shown.map_or("", reward), style, row.left_middle().offset(0.0, 0.35));
        }
        if picture > 3.0 {
            inside.cut_top(0.3);
            draw_build(canvas, inside.inset(0.2, 0.2), build);
        }
    }
}

fn explain(miss: Miss) -> String {
    match miss {
        Miss::Misplaced(kind) => tr!("openers-miss-place", piece = kind.letter()).to_string(),
        Miss::NoSpin(TSpin::Single) => tr("openers-miss-single").into(),
        Miss::NoSpin(TSpin::Double) => tr("openers-miss-double").into(),
        Miss::NoSpin(TSpin::Triple) => tr("openers-miss-triple").into(),
        Miss::Blocks(kind) => tr!("openers-miss-order", piece = kind.letter()).to_string(),
        Miss::Held(kind) => tr!("openers-miss-hold", piece = kind.letter()).to_string(),
    }
}

fn verdict(attempt: &Attempt) -> &'static str {
    match (attempt.is_clean, attempt.build().has_follow_up()) {
        (true, false) => tr("openers-clean"),
        (true, true) => tr("openers-clean-no-follow-up"),
        (false, _) => tr("openers-not-clean"),
    }
}

/// One piece of the target. Its edge tells it from the ghost, which is drawn cell by cell.
fn draw_outline(canvas: &mut Canvas, grid: Grid, kind: PieceKind, cells: &[Position], is_next: bool) {
    let colour = canvas.piece_colour(kind);
    let (fill, edge, width) = if is_next { (0.38, 1.0, 0.12) } else { (0.13, 0.6, 0.06) };
    canvas.in_front(|canvas| {
        cells.iter().for_each(|&cell| canvas.rect(grid.square(cell), 0.0, colour.faded(fill)));
        draw_edge(canvas, grid, cells, width, colour.faded(edge));
    });
}

/// A line of `width` just inside the outside of `cells`.
fn draw_edge(canvas: &mut Canvas, grid: Grid, cells: &[Position], width: f32, colour: Colour) {
    for &cell in cells {
        let square = grid.square(cell);
        let sides = [
            (-1, 0, Rect { width, ..square }),
            (1, 0, Rect { x: square.right() - width, width, ..square }),
            (0, 1, Rect { height: width, ..square }),
            (0, -1, Rect { y: square.bottom() - width, height: width, ..square }),
        ];
        for (x, y, side) in sides {
            if !cells.contains(&Position { x: cell.x + x, y: cell.y + y }) {
                canvas.rect(side, 0.0, colour);
            }
        }
    }
}
