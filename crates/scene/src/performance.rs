//! The performance overlay.

use std::collections::VecDeque;
use std::fmt::Display;
use std::time::Duration;

use downstack_canvas::{Canvas, Point, Rect, TextStyle};
use downstack_kit::widgets::draw_curve;
use downstack_words::tr;

const FRAMES_KEPT: usize = 120;

/// What the renderer runs on.
#[derive(Clone, Debug, Default)]
pub struct Device {
    /// The adapter's name and graphics API.
    pub adapter: String,
    /// The name of the present mode.
    pub present_mode: String,
}

/// The facts of one presented frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameReport {
    /// When the present call returned, since launch.
    pub presented: Duration,
    /// From the arrival of the key that caused the frame, if one did, to `presented`.
    pub key_to_present: Option<Duration>,
    /// All draws.
    pub draw_calls: u32,
    /// The draws of blocks among them.
    pub block_draw_calls: u32,
}

#[derive(Default)]
pub(crate) struct Performance {
    pub device: Device,
    is_shown: bool,
    last: Option<FrameReport>,
    key_to_present: Option<Duration>,
    /// From each present to the next, in milliseconds.
    frame_times: VecDeque<f32>,
}

impl Performance {
    pub fn toggle(&mut self) {
        self.is_shown = !self.is_shown;
        // The gaps between the frames of a still scene say nothing about speed.
        self.last = None;
        self.frame_times = VecDeque::with_capacity(FRAMES_KEPT);
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn record(&mut self, report: FrameReport) {
        self.key_to_present = report.key_to_present.or(self.key_to_present);
        if let Some(last) = self.last.replace(report).filter(|_| self.is_shown) {
            if self.frame_times.len() == FRAMES_KEPT {
                self.frame_times.pop_front();
            }
            self.frame_times.push_back(report.presented.saturating_sub(last.presented).as_secs_f32() * 1e3);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if !self.is_shown {
            return;
        }
        // Left of the well and under the hold box, where it hides nothing that a player needs.
        let width = (canvas.centre().x - 5.8).min(10.5);
        let lines_a_row = if width < 10.0 { 2.0 } else { 1.0 };
        let panel = Rect::new(0.3, canvas.centre().y - 5.2, width, 5.6 + 3.4 * lines_a_row);
        canvas.panel(panel);
        let mut rest = panel.inset(0.4, 0.4);

        let mean = self.frame_times.iter().sum::<f32>() / self.frame_times.len().max(1) as f32;
        let worst = self.frame_times.iter().copied().fold(0.0, f32::max);
        let rate = if mean > 0.0 { 1e3 / mean } else { 0.0 };
        let rate = format_args!("{rate:.0}");
        let style = TextStyle::Figure.left().within(rest.width);
        canvas.text(tr!("performance-rate", rate), style, rest.cut_top(1.3).left_middle());
        self.draw_graph(canvas, rest.cut_top(2.4).inset(0.0, 0.2), worst.max(2.0 * mean));

        let FrameReport { draw_calls, block_draw_calls, .. } = self.last.unwrap_or_default();
        let latency = std::fmt::from_fn(|out| match self.key_to_present {
            Some(time) => {
                let millis = time.as_secs_f32() * 1e3;
                let time = format_args!("{millis:.1}");
                tr!("performance-milliseconds", time).fmt(out)
            }
            None => out.write_str(tr("performance-no-key")),
        });
        let mean = format_args!("{mean:.1}");
        let worst = format_args!("{worst:.1}");
        let rows: [(&str, &dyn Display); 4] = [
            (tr("performance-frame-time"), &tr!("performance-frame-times", mean, worst)),
            (tr("performance-latency"), &latency),
            (
                tr("performance-draw-calls"),
                &tr!("performance-draws", all = draw_calls, blocks = block_draw_calls),
            ),
            (tr("performance-present-mode"), &self.device.present_mode),
        ];
        for (label, value) in rows {
            let mut row = rest.cut_top(0.85 * lines_a_row);
            let style = TextStyle::Figure.sized(0.5).right().within(row.width.min(5.8));
            let taken = if lines_a_row > 1.0 { 0.0 } else { canvas.text_width(value, style) + 0.2 };
            canvas.text(
                label,
                TextStyle::Caption.left().within(row.width - taken),
                row.top_left().offset(0.0, 0.425),
            );
            canvas.text(value, style, row.cut_bottom(0.85).right_middle());
        }
        canvas.text(&self.device.adapter, TextStyle::Caption.left().within(rest.width), rest.left_middle());
    }

    fn draw_graph(&self, canvas: &mut Canvas, area: Rect, tallest: f32) {
        let theme = canvas.theme();
        let point = |(index, time): (usize, &f32)| {
            let x = area.x + area.width * index as f32 / (FRAMES_KEPT - 1) as f32;
            Point::new(x, area.bottom() - area.height * time / tallest.max(0.01))
        };
        canvas.rect(area, 0.1, theme.well);
        draw_curve(canvas, self.frame_times.iter().enumerate().map(point), area.bottom(), theme.accent);
    }
}
