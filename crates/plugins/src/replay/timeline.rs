//! The band under a replay: how full the well was all along, the big clears, and where the viewer is.

use std::ops::Range;

use downstack_canvas::{Canvas, Point, Rect, TextStyle};
use downstack_core::{Board, Event, EventKind, Micros, Playback, Spin};
use downstack_kit::Input;
use downstack_kit::widgets::{Slider, draw_curve};
use downstack_kit::wording::seconds;
use downstack_words::tr;

pub(super) const HEIGHT: f32 = 2.5;
const SLICES: usize = 120;

pub(super) struct Timeline {
    slider: Slider,
    /// One for each player.
    traces: Vec<Trace>,
}

/// A game in slices of time.
struct Trace {
    /// The cells in the well at the end of each.
    cells: Vec<f32>,
    /// Whether each had a quad, a spin that cleared or a perfect clear.
    feats: Vec<bool>,
}

impl Timeline {
    /// `playback` is at its start.
    pub fn new(playback: &Playback, duration: Micros) -> Self {
        let traces = playback.players().map(|(game, history)| Trace::new(game.board(), history, duration));
        Self { slider: Slider::default(), traces: traces.collect() }
    }

    /// The share of the whole that `input` asks to go to.
    pub fn clicked(&self, input: Input) -> Option<f32> {
        self.slider.clicked(input)
    }

    /// Shows the stacks of one or two `players`. Returns the room for words, above the graph and right of its label.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        players: Range<usize>,
        share: f32,
        is_running: bool,
    ) -> Rect {
        canvas.panel(area);
        let (theme, mut graph) = (canvas.theme(), area.inset(0.6, 0.1));
        let (mut words, bar) = (graph.cut_top(0.8), graph.cut_bottom(0.45));
        let label = words.cut_left(words.width / 4.0);
        canvas.text(tr("replay-stack"), TextStyle::Label.left().within(label.width), label.left_middle());
        let peak =
            self.traces.iter().flat_map(|trace| &trace.cells).fold(40.0, |peak, &cells| cells.max(peak));
        for (trace, colour) in self.traces[players].iter().zip([theme.accent, theme.bad]) {
            let place = |(slice, &cells): (usize, &f32)| {
                Point::new(
                    graph.x + graph.width * slice as f32 / SLICES as f32,
                    graph.bottom() - graph.height * cells / peak,
                )
            };
            let points = trace.cells.iter().enumerate().map(place);
            draw_curve(canvas, points.clone(), graph.bottom(), colour);
            for (at, _) in points.zip(&trace.feats).filter(|&(_, &is_feat)| is_feat) {
                canvas.rect(Rect::around(at, 0.26, 0.26), 0.13, theme.highlight);
            }
        }
        canvas.rect(
            Rect { x: graph.x + graph.width * share.clamp(0.0, 1.0) - 0.03, width: 0.06, ..graph },
            0.0,
            theme.text,
        );
        self.slider.draw(canvas, bar, share, is_running);
        self.slider.catch_clicks(canvas, graph);
        words
    }
}

impl Trace {
    fn new(start: &Board, history: &[Event], duration: Micros) -> Self {
        let (mut cells, mut events) = (start.cells().count() as f32, history.iter().peekable());
        let slice = |index: usize| {
            let mut has_feat = false;
            while let Some(event) =
                events.next_if(|event| seconds(event.at) <= seconds(duration) * index as f32 / SLICES as f32)
            {
                match event.kind {
                    EventKind::Locked(lock) => {
                        cells = if lock.perfect_clear {
                            0.0
                        } else {
                            (cells + 4.0 - 10.0 * f32::from(lock.lines)).max(0.0)
                        };
                        has_feat |= lock.lines >= 4
                            || lock.perfect_clear
                            || (lock.lines > 0 && lock.spin == Spin::Full);
                    }
                    EventKind::GarbageEntered(rows) => cells += 9.0 * f32::from(rows),
                    EventKind::Wiped => cells = 0.0,
                    _ => {}
                }
            }
            (cells, has_feat)
        };
        let (cells, feats) = (0..=SLICES).map(slice).unzip();
        Self { cells, feats }
    }
}
