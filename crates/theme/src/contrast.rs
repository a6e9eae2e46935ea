//! Whether a theme can be read, by the contrast ratios of WCAG 2.

use crate::{Colour, PieceColours, Theme};

/// WCAG's level AA for ordinary text.
const TEXT: f32 = 4.5;
/// WCAG's level for large or bold text and for graphics.
const GRAPHICS: f32 = 3.0;
/// Blocks are large and solid, and no yellow on white reaches 3.
const BLOCKS: f32 = 2.0;

/// One sentence for each colour that is hard to see against what it is drawn on.
pub fn contrast_warnings(theme: &Theme) -> Vec<String> {
    let background = theme.background;
    let (panel, well) = (over(theme.panel, background), over(theme.well, background));
    let inks = [
        ("text", theme.text, TEXT),
        ("dim", theme.dim, TEXT),
        ("accent", theme.accent, GRAPHICS),
        ("highlight", theme.highlight, GRAPHICS),
        ("good", theme.good, GRAPHICS),
        ("bad", theme.bad, GRAPHICS),
    ];
    let mut warnings = Vec::new();
    for (name, ink, least) in inks {
        for ground in [("background", background), ("panel", panel)] {
            warnings.extend(warning((name, ink), ground, least));
        }
    }

    let mut check_block = |name: String, ink| warnings.extend(warning((&name, ink), ("well", well), BLOCKS));
    for (name, ink) in named(&theme.pieces) {
        check_block(format!("pieces.{name}"), ink);
    }
    for (level, palette) in theme.levels.iter().enumerate() {
        for (name, ink) in named(palette).into_iter().filter(|own| !named(&theme.pieces).contains(own)) {
            check_block(format!("levels[{level}].{name}"), ink);
        }
    }
    warnings
}

fn named(colours: &PieceColours) -> [(&'static str, Colour); 8] {
    let PieceColours { i, j, l, o, s, t, z, garbage } = *colours;
    [("i", i), ("j", j), ("l", l), ("o", o), ("s", s), ("t", t), ("z", z), ("garbage", garbage)]
}

fn warning((name, ink): (&str, Colour), (ground_name, ground): (&str, Colour), least: f32) -> Option<String> {
    let found = ratio(over(ink, ground), ground);
    let (white, black) = (Colour::rgb(255, 255, 255), Colour::rgb(0, 0, 0));
    let remedy = if ratio(white, ground) > ratio(black, ground) { "lighter" } else { "darker" };
    // Rounded down, so that a near miss never reads as the ratio that it missed.
    let shown = (found * 10.0).floor() / 10.0;
    (found < least).then(|| {
        format!(
            "`{name}` is hard to see on `{ground_name}`: the contrast is {shown:.1} to 1 and should be \
             at least {least}; make `{name}` {remedy}"
        )
    })
}

/// What is seen of `colour` on an opaque `ground`.
fn over(colour: Colour, ground: Colour) -> Colour {
    let [red, green, blue, alpha] = colour.to_rgba();
    ground.mix(Colour::rgb(red, green, blue), f32::from(alpha) / 255.0)
}

fn ratio(first: Colour, second: Colour) -> f32 {
    let (first, second) = (luminance(first) + 0.05, luminance(second) + 0.05);
    first.max(second) / first.min(second)
}

fn luminance(colour: Colour) -> f32 {
    let [red, green, blue, _] = colour.to_rgba().map(|channel| match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
