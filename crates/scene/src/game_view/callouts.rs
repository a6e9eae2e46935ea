//! Words and flashes that say what a lock achieved. They never delay the game or hide the stack.

use downstack_canvas::{Canvas, PlayArea, Point, Rect, TextStyle, piece_colour};
use downstack_core::{Event, EventKind, Lock, Micros, Position, Spin};

const FLASH_ENDS: Micros = Micros::from_millis(180);
const WORDS_FADE: Micros = Micros::from_millis(380);
const WORDS_END: Micros = Micros::from_millis(490);

#[derive(Default)]
pub(crate) struct Callouts {
    /// The last lock that cleared or spun, and when.
    feat: Option<(Micros, Lock)>,
    back_to_back: u32,
    combo: u32,
}

impl Callouts {
    pub fn read(&mut self, event: &Event) {
        let EventKind::Locked(lock) = event.kind else { return };
        self.combo = lock.combo;
        if lock.lines > 0 {
            self.back_to_back = lock.back_to_back;
        }
        if lock.lines > 0 || lock.spin != Spin::None {
            self.feat = Some((event.at, lock));
        }
    }

    /// When the picture next changes: `now` itself while something is fading.
    pub fn next_change(&self, now: Micros) -> Option<Micros> {
        let (at, _) = self.feat?;
        match now - at {
            age if age < FLASH_ENDS => Some(now),
            age if age < WORDS_END => Some(now.max(at + WORDS_FADE)),
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: &PlayArea, now: Micros) {
        let theme = canvas.theme();
        let at = |y: f32| Point::new(area.margin.right(), area.margin.y + y);
        let words = |size: f32| {
            TextStyle::Heading.sized(size).weight(800).capitals().right().within(area.margin.width)
        };
        let streak = TextStyle::Label.weight(700).right().within(area.margin.right() - 0.2);
        if self.back_to_back > 0 {
            canvas.text(
                format_args!("Back-to-back ×{}", self.back_to_back),
                streak.coloured(theme.highlight),
                at(1.1),
            );
        }
        if self.combo > 0 {
            canvas.text(format_args!("Combo ×{}", self.combo), streak.coloured(theme.accent), at(3.9));
        }

        let Some((age, lock)) =
            self.feat.map(|(at, lock)| (now - at, lock)).filter(|(age, _)| *age < WORDS_END)
        else {
            return;
        };
        let opacity = remaining(age, WORDS_FADE, WORDS_END);
        if lock.spin != Spin::None {
            let (kind, mini) = (lock.piece.kind(), if lock.spin == Spin::Mini { "Mini " } else { "" });
            let style = words(0.72).coloured(piece_colour(theme, kind).faded(opacity));
            canvas.text(format_args!("{mini}{}-spin", kind.letter()), style, at(1.95));
        }
        let clear = ["", "Single", "Double", "Triple", "Quad"][usize::from(lock.lines).min(4)];
        canvas.text(
            clear,
            words(0.92).coloured(theme.text.faded(opacity)),
            at(if lock.spin == Spin::None { 2.1 } else { 2.9 }),
        );
        if lock.perfect_clear {
            let style = TextStyle::Title.sized(1.1).capitals().coloured(theme.highlight.faded(opacity));
            canvas.text("Perfect clear", style, area.grid.bounds().centre());
        }

        let glow = theme.text.faded(0.3 * remaining(age, Micros::ZERO, FLASH_ENDS));
        for y in (0..64).filter(|y| age < FLASH_ENDS && lock.rows >> y & 1 == 1) {
            let row = Rect { width: area.grid.bounds().width, ..area.grid.square(Position { x: 0, y }) };
            canvas.in_front(|canvas| canvas.rect(row, 0.0, glow));
        }
    }
}

/// 1 until `start`, then falling to 0 at `end`.
fn remaining(age: Micros, start: Micros, end: Micros) -> f32 {
    ((end - age).as_micros() as f32 / (end - start).as_micros() as f32).clamp(0.0, 1.0)
}
