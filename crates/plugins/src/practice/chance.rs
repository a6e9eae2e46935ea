//! The chance of a perfect clear on the present board, over a pattern of queues.

use std::num::NonZero;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use downstack_bot::{Chance, ChanceError, ChanceSearch, MOST_CLEAR_ROWS, Stopped};
use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Board, ModernRules};
use downstack_kit::widgets::{Chips, ClickIds, TextField};
use downstack_kit::wording::grouped;
use downstack_kit::{Context, Input, Nav};
use downstack_words::tr;

use super::note::sentence;
use super::typed_pattern::{self, TypedPattern};
use crate::job::Job;

/// For those who cannot type.
const READY_MADE: [&str; 5] = ["*p4", ONE_BAG, "T,*p7", "I,*p7", OVER_A_BAG];
const ONE_BAG: &str = "*p7";
const OVER_A_BAG: &str = "*!,*p4";
const MOST_CHARS: usize = 200;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub(super) struct ChancePanel {
    rules: ModernRules,
    board: Board,
    field: TextField,
    /// The heights that whole pieces can fill, with their labels.
    heights: Vec<u32>,
    labels: Vec<String>,
    height: usize,
    is_on_heights: bool,
    ids: ClickIds,
    /// The text and height that `state` is about.
    asked: Option<(String, usize)>,
    state: State,
}

enum State {
    Refused(String),
    Searching { search: Arc<ChanceSearch>, job: Job<Chance>, progress: f32 },
    Done(Chance),
}

impl ChancePanel {
    pub fn new(rules: ModernRules, board: &Board, pattern: Option<&TypedPattern>) -> Self {
        let gaps = |rows: u32| rows * Board::WIDTH as u32 - board.cells().count() as u32;
        let lowest = (board.stack_height() as u32).max(1);
        let heights: Vec<_> =
            (lowest..=MOST_CLEAR_ROWS).filter(|&rows| gaps(rows).is_multiple_of(4)).collect();
        let height = heights.iter().rposition(|&rows| rows <= 4).unwrap_or(0);
        let is_long = heights.get(height).is_some_and(|&rows| gaps(rows) / 4 > 7);
        let text = pattern.map_or(if is_long { OVER_A_BAG } else { ONE_BAG }, |pattern| &pattern.text);
        Self {
            rules,
            board: board.clone(),
            field: TextField::new(text, MOST_CHARS.max(text.len())),
            labels: heights.iter().map(u32::to_string).collect(),
            heights,
            height,
            is_on_heights: false,
            ids: ClickIds::default(),
            asked: None,
            state: State::Refused(String::new()),
        }
    }

    /// `None` while the text is faulty.
    pub fn pattern(&self) -> Option<TypedPattern> {
        TypedPattern::new(self.field.text()).ok()
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) {
        self.is_on_heights ^= !self.heights.is_empty() && (input.is(Nav::Up) || input.is(Nav::Down));
        if let Some(picked) = self.pattern_chips().picked(input) {
            self.field = TextField::new(READY_MADE[picked], MOST_CHARS);
        } else if let Some(picked) = self.height_chips().picked(input) {
            self.height = picked;
        } else if input.typed().is_none_or(typed_pattern::is_symbol) {
            self.field.input(input, cx);
        }
    }

    pub fn update(&mut self, cx: &mut Context) {
        self.field.update();
        if self
            .asked
            .as_ref()
            .is_none_or(|(text, height)| text != self.field.text() || *height != self.height)
        {
            self.asked = Some((self.field.text().into(), self.height));
            self.state = self.start(cx).unwrap_or_else(|why| State::Refused(why.replace('`', "")));
        }
        let State::Searching { search, job, progress } = &mut self.state else { return };
        match job.answer(cx) {
            Some(Ok(chance)) => self.state = State::Done(chance),
            Some(Err(Stopped)) => self.state = State::Refused(tr("practice-search-stopped").into()),
            None => {
                *progress = search.progress();
                cx.wake_at(cx.now() + PROGRESS_INTERVAL);
            }
        }
    }

    fn start(&self, cx: &Context) -> Result<State, String> {
        let no_height = || tr!("practice-chance-no-height", rows = MOST_CLEAR_ROWS).to_string();
        let &rows = self.heights.get(self.height).ok_or_else(no_height)?;
        let TypedPattern { pattern, .. } = TypedPattern::new(self.field.text())?;
        let needed = (rows as usize * Board::WIDTH as usize - self.board.cells().count()) / 4;
        if pattern.piece_count() < needed {
            let longer = if needed > 7 { OVER_A_BAG } else { ONE_BAG };
            return Err(tr!("practice-chance-too-short", count = needed, longer).to_string());
        }
        let search = Arc::new(ChanceSearch::new(&self.rules, &self.board, rows, &pattern).map_err(explain)?);
        // One core is left to the window.
        let spare = thread::available_parallelism().ok().and_then(|cores| NonZero::new(cores.get() - 1));
        let (shared, threads) = (Arc::clone(&search), spare.unwrap_or(NonZero::<usize>::MIN));
        let job = Job::search(cx, move |should_stop| shared.run(threads, should_stop));
        Ok(State::Searching { search, job, progress: 0.0 })
    }

    fn pattern_chips(&self) -> Chips<'_, &str> {
        let chosen = READY_MADE.iter().position(|&text| text == self.field.text());
        let (chosen, has_focus) = (chosen.unwrap_or(READY_MADE.len()), !self.is_on_heights);
        Chips { options: &READY_MADE, chosen, ids: self.ids.row(0), has_focus }
    }

    fn height_chips(&self) -> Chips<'_, String> {
        Chips {
            options: &self.labels,
            chosen: self.height,
            ids: self.ids.row(1),
            has_focus: self.is_on_heights,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let panel = Rect::around(canvas.centre(), 16.0, 13.2);
        canvas.panel(panel);
        let mut rest = panel.inset(1.0, 0.5);
        let [heading, label] =
            [TextStyle::Heading, TextStyle::Label].map(|style| style.left().within(rest.width));
        canvas.text(tr("practice-chance"), heading, rest.cut_top(1.9).left_middle());
        canvas.text(tr("practice-chance-queues"), label, rest.cut_top(0.9).left_middle());
        self.field.draw(canvas, Rect { height: 1.4, ..rest.cut_top(1.65) }, "T,*p4", !self.is_on_heights);
        self.pattern_chips().draw(canvas, Rect { height: 1.1, ..rest.cut_top(1.5) });
        if !self.heights.is_empty() {
            canvas.text(tr("practice-chance-rows"), label, rest.cut_top(0.9).left_middle());
            self.height_chips().draw(canvas, Rect { height: 1.1, ..rest.cut_top(1.6) });
        }
        self.state.draw(canvas, rest);
    }
}

impl State {
    fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let (theme, caption) = (canvas.theme(), TextStyle::Caption.left());
        let (share, colour) = match *self {
            Self::Refused(ref why) => {
                canvas.paragraph(
                    why,
                    caption.coloured(theme.bad),
                    area.top_left().offset(0.0, 0.6),
                    area.width,
                );
                return;
            }
            Self::Searching { progress, .. } => {
                let style = TextStyle::Heading.dim().left().within(area.width);
                canvas.text(tr("practice-searching"), style, area.cut_top(1.9).left_middle());
                let text = tr!("practice-chance-progress", percent = (progress * 100.0) as u32);
                canvas.text(text, caption.within(area.width), area.cut_top(0.9).left_middle());
                (progress, theme.dim)
            }
            Self::Done(Chance { queues, solved }) => {
                // Rounded down, so that only a certainty reads as 100.
                let hundredths = u128::from(solved) * 10_000 / u128::from(queues);
                let percent = format_args!("{}.{:02} %", hundredths / 100, hundredths % 100);
                canvas.text(percent, TextStyle::Figure.sized(1.4).left(), area.cut_top(1.9).left_middle());
                let text = tr!("practice-chance-solved", solved = grouped(solved), count = queues);
                canvas.text(text, caption.within(area.width), area.cut_top(0.9).left_middle());
                (solved as f32 / queues as f32, theme.accent)
            }
        };
        let track = Rect::new(area.x, area.y + 0.2, area.width, 0.3);
        canvas.rect(track, 0.15, theme.edge);
        canvas.rect(Rect { width: track.width * share, ..track }, 0.15, colour);
    }
}

fn explain(error: ChanceError) -> String {
    match error {
        ChanceError::TooManyQueues => tr("practice-chance-too-many").into(),
        // The panel offers only heights that can be searched.
        other => sentence(other),
    }
}
