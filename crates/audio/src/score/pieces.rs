//! The motifs that name the pieces, for playing by ear.
//!
//! Any two differ in both contour and rhythm, so either is enough to tell them apart. Mirror-image pieces
//! are each other played backwards.

use downstack_core::PieceKind;

use super::Style;
use crate::synth::{Envelope, Note};

// Tonic, fifth and octave: the same wide intervals in every scale.
const LOW: i32 = 7;
const MIDDLE: i32 = 11;
const HIGH: i32 = 14;

// In seconds.
const SHORT: f32 = 0.095;
const LONG: f32 = 0.23;
const REST_BETWEEN_PIECES: f32 = 0.2;
/// The theme's envelope is ignored: a slow one would blur the rhythm.
const ATTACK: f32 = 0.005;
const RELEASE: f32 = 0.035;
/// Silence that ends each note, so that two of one pitch are heard as two.
const GAP: f32 = 0.015;

/// The notes that name these pieces, one after another.
pub fn announcement_notes(
    pieces: impl Iterator<Item = PieceKind>,
    style: Style,
) -> impl Iterator<Item = Note> {
    let mut next_start = 0.0;
    pieces.flat_map(|piece| motif(piece).iter().enumerate()).map(move |(index, &(degree, length))| {
        let rest = if index == 0 && next_start > 0.0 { REST_BETWEEN_PIECES } else { 0.0 };
        let delay = next_start + rest;
        next_start = delay + length;
        Note {
            delay,
            pitch: style.key.degree(degree),
            bend: 0.0,
            envelope: Envelope { attack: ATTACK, hold: length - ATTACK - RELEASE - GAP, release: RELEASE },
            gain: 0.13,
            pan: 0.0,
            patch: style.bleeps,
        }
    })
}

fn motif(piece: PieceKind) -> &'static [(i32, f32)] {
    match piece {
        PieceKind::I => &[(HIGH, LONG)],
        PieceKind::O => &[(LOW, SHORT), (LOW, SHORT)],
        PieceKind::T => &[(LOW, SHORT), (HIGH, LONG), (LOW, SHORT)],
        PieceKind::J => &[(HIGH, LONG), (LOW, SHORT)],
        PieceKind::L => &[(LOW, SHORT), (HIGH, LONG)],
        PieceKind::S => &[(LOW, SHORT), (MIDDLE, SHORT), (HIGH, LONG)],
        PieceKind::Z => &[(HIGH, LONG), (MIDDLE, SHORT), (LOW, SHORT)],
    }
}
