//! The notes of each cue.
//!
//! The more often a cue is heard, the shorter, softer and duller it is. Good news rises and bad news falls.

use downstack_theme::Cue;

use super::Style;
use crate::synth::{Envelope, Note, blend};

/// A combo stops climbing here, before it turns shrill.
const HIGHEST_COMBO: i32 = 12;
/// A cue is never in one ear alone, which is tiring in headphones.
const PAN_WIDTH: f32 = 0.7;

/// Notes of one kind, evenly spaced.
struct Phrase {
    degrees: &'static [i32],
    /// Seconds before the first note.
    delay: f32,
    /// Seconds from each note to the next.
    spacing: f32,
    /// Seconds that each note rings for, under a middling `release`.
    ring: f32,
    gain: f32,
    bend: f32,
    /// Added to the theme's brightness.
    brightness: f32,
}

const TICK: Phrase =
    Phrase { degrees: &[], delay: 0.0, spacing: 0.05, ring: 0.07, gain: 0.15, bend: 0.0, brightness: -0.15 };
const THUD: Phrase = Phrase { ring: 0.13, gain: 0.2, brightness: -0.1, ..TICK };
const CHIME: Phrase = Phrase { ring: 0.4, gain: 0.17, brightness: 0.0, ..TICK };

/// The notes that sound `cue`, panned from -1 to 1.
pub fn effect_notes(cue: Cue, pan: f32, style: Style) -> impl Iterator<Item = Note> {
    let phrase = phrase(cue);
    let patch = style.bleeps.brightened(phrase.brightness);
    // Even the slowest attack is quick, or the cue would seem to lag behind the key.
    let attack = blend(0.003, 0.02, patch.attack);
    let envelope = Envelope { attack, hold: 0.004, release: phrase.ring * blend(0.65, 1.5, patch.release) };
    // A longer note seems louder, so it is played a little softer.
    let gain = phrase.gain * (phrase.ring / envelope.length()).powf(0.3);
    phrase.degrees.iter().enumerate().map(move |(index, &degree)| Note {
        delay: phrase.delay + index as f32 * phrase.spacing,
        pitch: match cue {
            Cue::Combo(count) => style.key.step(degree + i32::from(count).min(HIGHEST_COMBO)),
            _ => style.key.degree(degree),
        },
        bend: phrase.bend,
        envelope,
        gain,
        pan: pan * PAN_WIDTH,
        patch,
    })
}

fn phrase(cue: Cue) -> Phrase {
    match cue {
        Cue::Move => Phrase { degrees: &[7], ring: 0.05, gain: 0.13, ..TICK },
        Cue::Turn => Phrase { degrees: &[11], bend: -2.0, gain: 0.13, ..TICK },
        Cue::Hold => Phrase { degrees: &[7, 4], ring: 0.1, ..TICK },
        Cue::Drop => Phrase { degrees: &[-7], bend: 12.0, ring: 0.18, gain: 0.26, ..THUD },
        Cue::Lock => Phrase { degrees: &[0], bend: 2.0, ring: 0.09, ..THUD },
        Cue::Clear(..=1) => Phrase { degrees: &[7, 11], ..CHIME },
        Cue::Clear(2) => Phrase { degrees: &[7, 9, 11], ..CHIME },
        Cue::Clear(3) => Phrase { degrees: &[7, 9, 11, 14], ..CHIME },
        Cue::Clear(_) => Phrase { degrees: &[0, 7, 9, 11, 14, 18], ring: 0.6, brightness: 0.1, ..CHIME },
        Cue::Spin => Phrase { degrees: &[14, 11, 16], spacing: 0.035, ring: 0.2, bend: -3.0, ..CHIME },
        // It comes with a clear, so it waits to be heard over it. These two are steps, raised by the count.
        Cue::Combo(_) => Phrase { degrees: &[3, 5], delay: 0.14, spacing: 0.06, ring: 0.22, ..CHIME },
        Cue::LevelUp => Phrase { degrees: &[4, 7, 11, 7, 11, 14], delay: 0.2, spacing: 0.09, ..CHIME },
        Cue::GameOver => {
            Phrase { degrees: &[7, 4, 2, 0, -3, -7], spacing: 0.17, ring: 0.9, brightness: -0.15, ..CHIME }
        }
        Cue::Complete => Phrase { degrees: &[0, 4, 7, 9, 11, 14], spacing: 0.11, ring: 1.0, ..CHIME },
        Cue::Countdown => Phrase { degrees: &[4], ring: 0.3, gain: 0.2, ..CHIME },
        Cue::Go => Phrase { degrees: &[7, 14], spacing: 0.0, ring: 0.55, gain: 0.15, ..CHIME },
        Cue::Select => Phrase { degrees: &[4], ..TICK },
        Cue::Confirm => Phrase { degrees: &[4, 7], spacing: 0.06, ring: 0.16, ..CHIME },
        _ => TICK,
    }
}
