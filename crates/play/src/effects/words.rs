//! Words beside the well that say what a lock achieved.

use downstack_canvas::{Canvas, PlayArea, Point, TextStyle};
use downstack_core::{Lock, RuleSet, Spin};
use downstack_kit::wording::{clear_names, perfect_clear_names};

fn at(area: &PlayArea, y: f32) -> Point {
    Point::new(area.margin.right(), area.margin.y + y)
}

/// These stay for as long as they hold, since they change what the next clear is worth.
pub(super) fn draw_streaks(
    canvas: &mut Canvas,
    area: &PlayArea,
    back_to_back: u32,
    combo: u32,
    is_cramped: bool,
) {
    let (name, room) =
        if is_cramped { ("B2B", area.margin.width) } else { ("Back-to-back", area.margin.right() - 0.2) };
    let (theme, style) = (canvas.theme(), TextStyle::Label.weight(700).right().within(room));
    if back_to_back > 0 {
        canvas.text(format_args!("{name} ×{back_to_back}"), style.coloured(theme.highlight), at(area, 1.1));
    }
    if combo > 0 {
        canvas.text(format_args!("Combo ×{combo}"), style.coloured(theme.accent), at(area, 3.9));
    }
}

pub(super) fn draw_feat(canvas: &mut Canvas, area: &PlayArea, lock: &Lock, rule_set: RuleSet, opacity: f32) {
    let (theme, words) =
        (canvas.theme(), TextStyle::Heading.weight(800).capitals().right().within(area.margin.width));
    let mut y = 2.1;
    if lock.spin != Spin::None {
        let (kind, mini) = (lock.piece.kind(), if lock.spin == Spin::Mini { "Mini " } else { "" });
        let style =
            words.sized(0.72).coloured(canvas.piece_colour(kind).mix(theme.text, 0.15).faded(opacity));
        canvas.text(format_args!("{mini}{}-spin", kind.letter()), style, at(area, 1.95));
        y = 2.9;
    }
    let clear = clear_names(lock.lines, rule_set)[0];
    canvas.text(clear, words.sized(0.92).coloured(theme.text.faded(opacity)), at(area, y));
    if let Some([name, _]) = perfect_clear_names(rule_set).filter(|_| lock.perfect_clear) {
        let style = TextStyle::Title.sized(1.1).capitals().coloured(theme.highlight.faded(opacity));
        canvas.text(name, style, area.grid.bounds().centre());
    }
}
