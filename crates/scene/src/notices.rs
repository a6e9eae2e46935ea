//! Short messages that appear over any scene and go away by themselves.

use std::time::Duration;

use downstack_canvas::{Canvas, Rect, TextStyle};

const SHOWN_FOR: Duration = Duration::from_secs(8);
const MOST_SHOWN: usize = 3;

#[derive(Default)]
pub(crate) struct Notices {
    /// With the time at which each goes, oldest first.
    shown: Vec<(Duration, String)>,
}

impl Notices {
    pub fn post(&mut self, now: Duration, message: impl ToString) {
        let message = message.to_string();
        self.shown.retain(|(_, shown)| *shown != message);
        if self.shown.len() == MOST_SHOWN {
            self.shown.remove(0);
        }
        self.shown.push((now + SHOWN_FOR, message));
    }

    /// Drops the notices whose time is up, and says when the next one goes.
    pub fn expire(&mut self, now: Duration) -> Option<Duration> {
        self.shown.retain(|(until, _)| *until > now);
        self.shown.first().map(|(until, _)| *until)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, style) = (canvas.theme(), TextStyle::Body.sized(0.52).left());
        let width = (canvas.bounds().width - 1.0).min(26.0);
        let mut top = 0.4;
        for (_, message) in &self.shown {
            let height = canvas.paragraph_height(message, style, width - 1.2) + 0.6;
            let area = Rect::new(canvas.centre().x - width / 2.0, top, width, height);
            canvas.outlined(area, 0.25, theme.panel, theme.bad);
            canvas.paragraph(message, style, area.top_left().offset(0.6, 0.68), width - 1.2);
            top += height + 0.25;
        }
    }
}
