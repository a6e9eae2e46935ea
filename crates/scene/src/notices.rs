//! Short messages that appear over any scene and go away by themselves.

use std::time::Duration;

use downstack_canvas::{Canvas, Rect, TextStyle};

const SHOWN_FOR: Duration = Duration::from_secs(8);
const MOST_SHOWN: usize = 3;

#[derive(Default)]
pub(crate) struct Notices {
    /// With the time at which each goes, oldest first.
    shown: Vec<(Duration, String)>,
    are_held_back: bool,
}

impl Notices {
    /// The clickable id of a notice, just under those of hints.
    pub const TARGET: u32 = u32::MAX - 256;

    pub fn post(&mut self, now: Duration, message: impl ToString) {
        let message = message.to_string();
        self.shown.retain(|(_, shown)| *shown != message);
        if self.shown.len() == MOST_SHOWN {
            self.shown.remove(0);
        }
        self.shown.push((now + SHOWN_FOR, message));
    }

    pub fn dismiss(&mut self) {
        self.shown.clear();
    }

    /// Drops the notices whose time is up, and says when the next one goes. They would hide the top of the
    /// well, so during a game they wait.
    pub fn update(&mut self, now: Duration, is_playing: bool) -> Option<Duration> {
        if std::mem::replace(&mut self.are_held_back, is_playing) || is_playing {
            self.shown.iter_mut().for_each(|(until, _)| *until = now + SHOWN_FOR);
        }
        self.shown.retain(|(until, _)| *until > now);
        self.shown.first().map(|(until, _)| *until)
    }

    /// `standing` is a message that stays for as long as it is passed.
    pub fn draw(&self, canvas: &mut Canvas, standing: Option<&str>) {
        let (theme, style) = (canvas.theme(), TextStyle::Body.sized(0.52).left());
        let width = (canvas.bounds().width - 1.0).min(26.0);
        let mut top = 0.4;
        for message in standing
            .into_iter()
            .chain(self.shown.iter().filter(|_| !self.are_held_back).map(|(_, message)| message.as_str()))
        {
            let height = canvas.paragraph_height(message, style, width - 1.2) + 0.6;
            let area = Rect::new(canvas.centre().x - width / 2.0, top, width, height);
            canvas.clickable(area, Self::TARGET);
            canvas.outlined(area, 0.25, theme.panel, theme.bad);
            canvas.paragraph(message, style, area.top_left().offset(0.6, 0.68), width - 1.2);
            top += height + 0.25;
        }
    }
}
