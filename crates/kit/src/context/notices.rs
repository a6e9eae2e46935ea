//! Messages that appear over any scene and go away by themselves.
//!
//! They keep to the margin above the page, where they hide nothing. So they take turns, and a long one is
//! shown in parts.

use std::cell::Cell;
use std::collections::VecDeque;
use std::time::Duration;

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_words::tr;

use crate::widgets::Page;

const SHOWN_FOR: Duration = Duration::from_secs(8);
/// Enough for every file that is read at start-up to be faulty. Past it, the oldest are dropped.
const MOST_WAITING: usize = 256;
/// More bytes than a part has room for. It bounds the search for where one ends.
const LONGEST_PART: usize = 1000;

const WIDEST: f32 = 38.0;
const COUNT_WIDTH: f32 = 2.4;
const MARGIN: f32 = 0.05;
const PADDING: f32 = 0.06;

#[derive(Default)]
pub(crate) struct Notices {
    /// In the order of their turns.
    waiting: VecDeque<Notice>,
    /// Shown whenever no other is, in a game too.
    standing: Option<Notice>,
    are_held_back: bool,
}

#[derive(Default)]
struct Notice {
    text: String,
    posted: Duration,
    /// Where in the text the present part starts.
    start: usize,
    /// Where it ends. Only drawing tells how much fits.
    end: Cell<usize>,
    shown_since: Option<Duration>,
}

impl Notices {
    /// The clickable id of a notice, just under those of hints.
    pub const TARGET: u32 = u32::MAX - 256;

    /// The message goes before any of an earlier moment, since it may answer what the player just did.
    pub fn post(&mut self, now: Duration, message: impl ToString) {
        let text = message.to_string();
        self.waiting.retain(|notice| notice.text != text);
        self.waiting.truncate(MOST_WAITING - 1);
        let place = self.waiting.iter().take_while(|notice| notice.posted == now).count();
        self.waiting.insert(place, Notice { text, posted: now, ..Notice::default() });
    }

    /// Goes on to the next part or message.
    pub fn dismiss(&mut self) {
        let is_standing = self.is_standing_shown();
        let Some(notice) = self.shown_mut() else { return };
        notice.start = notice.end.get();
        notice.shown_since = None;
        if notice.start == notice.text.len() {
            notice.start = 0;
            notice.end.set(0);
            if !is_standing {
                self.waiting.pop_front();
            }
        }
    }

    /// Ends a turn whose time is up, and says when the next one ends. During a game the messages wait, apart
    /// from `standing`, which stays for as long as it is passed.
    pub fn update(&mut self, now: Duration, is_playing: bool, standing: Option<&str>) -> Option<Duration> {
        self.are_held_back = is_playing;
        if self.standing.as_ref().map(|notice| notice.text.as_str()) != standing {
            self.standing = standing.map(|text| Notice { text: text.into(), ..Notice::default() });
        }
        // A turn that is cut short starts afresh.
        let shown = usize::from(!is_playing);
        self.waiting.iter_mut().skip(shown).for_each(|notice| notice.shown_since = None);
        if self.timed_mut()?.shown_since.is_some_and(|since| now >= since + SHOWN_FOR) {
            self.dismiss();
        }
        Some(*self.timed_mut()?.shown_since.get_or_insert(now) + SHOWN_FOR)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let waiting = self.waiting.iter().filter(|_| !self.are_held_back);
        let mut notices = waiting.chain(&self.standing);
        let Some(notice) = notices.next() else { return };

        let (theme, style) = (canvas.theme(), TextStyle::Body.sized(0.5).left());
        let width = (canvas.bounds().width - 0.6).min(WIDEST);
        let text_width = width - 0.8 - COUNT_WIDTH;
        let line_height = canvas.paragraph_height("x", style, text_width);
        let room = (Page::of(canvas).area.y - 2.0 * (MARGIN + PADDING)).max(line_height);
        let rest = &notice.text[notice.start..];
        let part = first_part(rest, |part| canvas.paragraph_height(part, style, text_width) <= room);
        notice.end.set(notice.start + part.len());

        let text_height = canvas.paragraph_height(part, style, text_width);
        // What room is left goes to more padding, and then to more margin.
        let spare = ((room - text_height) / 4.0).clamp(0.0, 0.25);
        let height = text_height + 2.0 * (PADDING + spare);
        let area = Rect::new(canvas.centre().x - width / 2.0, MARGIN + spare, width, height);
        canvas.clickable(area, Self::TARGET);
        canvas.outlined(
            area,
            0.25,
            theme.panel,
            if self.is_standing_shown() { theme.bad } else { theme.accent },
        );
        let first_line = area.top_left().offset(0.5, PADDING + spare + line_height / 2.0);
        canvas.paragraph(part, style, first_line, text_width);

        let (style, at) =
            (style.right().dim().within(COUNT_WIDTH - 0.1), area.right_middle().offset(-0.4, 0.0));
        match notices.count() {
            0 if part.len() == rest.len() => {}
            0 => _ = canvas.text(tr("notice-more"), style, at),
            count => _ = canvas.text(tr!("notice-waiting", count), style, at),
        }
    }

    fn is_standing_shown(&self) -> bool {
        self.are_held_back || self.waiting.is_empty()
    }

    /// The standing notice keeps its file and cause in view, and goes on only when it is clicked.
    fn timed_mut(&mut self) -> Option<&mut Notice> {
        self.waiting.front_mut().filter(|_| !self.are_held_back)
    }

    fn shown_mut(&mut self) -> Option<&mut Notice> {
        if self.is_standing_shown() { self.standing.as_mut() } else { self.waiting.front_mut() }
    }
}

/// As much of `text` as `fits`, up to the end of a word or a folder's name if there is one. Never nothing.
fn first_part(text: &str, mut fits: impl FnMut(&str) -> bool) -> &str {
    if text.is_empty() || (text.len() <= LONGEST_PART && fits(text)) {
        return text;
    }
    let near = &text[..text.floor_char_boundary(LONGEST_PART)];
    let ends: Vec<_> = near.char_indices().map(|(at, letter)| at + letter.len_utf8()).collect();
    let fitting = ends.partition_point(|&end| fits(&text[..end]));
    let part = &text[..ends[fitting.saturating_sub(1)]];
    part.rfind([' ', '/', '\\']).map_or(part, |at| &part[..=at])
}
