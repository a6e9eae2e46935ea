//! Words beside the well that say what a lock achieved.

use std::fmt::Display;

use downstack_canvas::{Canvas, PlayArea, Point, TextStyle};
use downstack_core::{Lock, Micros, RuleSet, Spin};
use downstack_kit::wording::{clear_names, grouped, perfect_clear_names, seconds};
use downstack_words::tr;

use super::clears::power;
use super::motion::{Fading, slowing};

// They slide in, hold still and fade.
const ARRIVED: Micros = Micros::from_millis(110);
const LEAVING: Micros = Micros::from_millis(700);
pub(super) const END: Micros = Micros::from_millis(900);
/// Words over the well are gone by this share of that time.
const OVER_THE_WELL: f32 = 0.55;
const WIDEST: f32 = 9.0;

/// Where the words are, which decides their room and what they count.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Callout {
    Solo,
    ScoreMatch,
    Battle,
}

impl Callout {
    /// Beside another game, no word reaches left of the play area.
    fn room(self, area: &PlayArea) -> f32 {
        if self == Self::Solo { (area.margin.right() - 0.2).min(WIDEST) } else { area.margin.width }
    }
}

/// When the words for a feat `at` that time next change.
pub(super) fn next_change(at: Micros, now: Micros, strength: f32) -> Option<Micros> {
    (strength > 0.0 && now - at < END).then(|| if now - at < ARRIVED { now } else { now.max(at + LEAVING) })
}

fn at(area: &PlayArea, y: f32) -> Point {
    Point::new(area.margin.right(), area.margin.y + y)
}

/// These stay for as long as they hold, since they change what the next clear is worth.
pub(super) fn draw_streaks(
    canvas: &mut Canvas,
    area: &PlayArea,
    callout: Callout,
    back_to_back: u32,
    combo: u32,
) {
    let (theme, style) = (canvas.theme(), TextStyle::Label.weight(800).right().within(callout.room(area)));
    if back_to_back > 0 {
        let (style, at) = (style.sized(0.5).coloured(theme.highlight), at(area, 0.55));
        match callout {
            Callout::Solo => canvas.text(tr!("callout-back-to-back", times = back_to_back), style, at),
            _ => canvas.text(tr!("callout-back-to-back-short", times = back_to_back), style, at),
        };
    }
    if combo > 0 {
        let growth = (combo.min(7) / 2) as f32 / 3.0;
        let style = style.sized(0.5 + 0.24 * growth).coloured(theme.accent.mix(theme.highlight, growth));
        canvas.text(tr!("callout-combo", times = combo), style, at(area, 5.15));
    }
}

pub(super) fn draw_feat(
    canvas: &mut Canvas,
    area: &PlayArea,
    callout: Callout,
    &Fading { cause: lock, progress, strength }: &Fading<Lock>,
    sent: u32,
    rule_set: RuleSet,
) {
    let (theme, style, age) =
        (canvas.theme(), &canvas.theme().effects.styles.action_text, progress * seconds(END));
    let opacity = strength.min(1.0) * ((seconds(END) - age) / seconds(END - LEAVING)).min(1.0);
    let (slide, scale) = (0.18 * (1.0 - slowing(age / seconds(ARRIVED))), style.size.get());
    let (words, room) = (TextStyle::Title.capitals().right(), callout.room(area) - 0.3);
    let own = canvas.piece_colour(lock.piece.kind());
    let mut write = |text: &dyn Display, size: f32, turn, colour, y| {
        let words = words.sized(size).coloured(style.colour(turn, colour).faded(opacity));
        let shrink = (room / canvas.text_width(text, words)).min(1.0);
        canvas.text(text, words.sized(size * shrink), at(area, y).offset(-slide, 0.0));
    };

    // A few sizes only, since each costs its glyphs.
    let size = if power(&lock) >= 1.0 {
        1.9
    } else if power(&lock) >= 0.35 {
        1.35
    } else {
        1.0
    };
    // The theme can make them larger only as far as the room above the figures goes.
    let (size, scale) = ((size * scale).min(2.3), scale.min(1.2));
    write(&clear_names(lock.lines, rule_set)[0], size, 0, theme.text, 2.75);
    let apart = 0.4 * size + 0.55 * scale;
    match (callout, sent) {
        (Callout::Battle, 0) if lock.attack > 0 => {
            write(&tr!("callout-blocked", rows = lock.attack), 0.62 * scale, 1, theme.good, 2.75 + apart)
        }
        (Callout::Battle, 1..) => {
            write(&tr!("callout-sent", rows = sent), 0.62 * scale, 1, theme.highlight, 2.75 + apart)
        }
        (Callout::Solo | Callout::ScoreMatch, _) if lock.points > 0 => {
            write(&format_args!("+{}", grouped(lock.points)), 0.74 * scale, 1, theme.accent, 2.75 + apart);
        }
        _ => {}
    }
    if lock.spin != Spin::None {
        let piece = lock.piece.kind().letter();
        let (mini, full) = (tr!("callout-mini-spin", piece), tr!("callout-spin", piece));
        let name: &dyn Display = if lock.spin == Spin::Mini { &mini } else { &full };
        write(name, 0.74 * scale, 2, own.mix(theme.text, 0.15), 2.75 - apart);
    }
    if let Some([name, _]) =
        perfect_clear_names(rule_set).filter(|_| lock.perfect_clear && progress < OVER_THE_WELL)
    {
        let (well, left) = (area.grid.bounds(), (4.0 * (1.0 - progress / OVER_THE_WELL)).min(1.0));
        let style = TextStyle::Title.sized(1.15).capitals().coloured(theme.highlight.faded(opacity * left));
        canvas.text(
            name,
            style.within(well.width),
            well.centre().offset(0.0, -slowing(progress / OVER_THE_WELL)),
        );
    }
}
