//! The cues say the right thing: in key, in place, and each piece unlike the others.

use std::cmp::Ordering;
use std::collections::HashSet;

use downstack_core::PieceKind;
use downstack_theme::{Cue, Scale};
use kira::Frame;

use super::measure::{SECOND, peak, pitch, rms};
use super::{SCALES, default_style, extreme_styles, pure_style, record_cue};
use crate::Mood;
use crate::score::{Composer, Key, Style, announcement_notes, effect_notes};
use crate::wav::{CUES, record};

#[test]
fn every_note_of_cues_and_music_is_in_key() {
    // The white keys of a piano, less B and F for the pentatonic.
    let white = [0, 2, 4, 5, 7, 9, 11].as_slice();
    let keys = [(9, Scale::Minor, white), (0, Scale::Major, white), (2, Scale::Dorian, white)];
    for (tonic, scale, allowed) in keys.into_iter().chain([(9, Scale::Pentatonic, &[0, 2, 4, 7, 9][..])]) {
        let style = Style { key: Key::new(tonic, scale), ..default_style() };
        let mut notes: Vec<_> = CUES.iter().flat_map(|&(_, cue)| effect_notes(cue, 0.0, style)).collect();
        notes.extend(announcement_notes(PieceKind::ALL.into_iter(), style));
        let mut composer = Composer::new(3);
        for step in 0..3000 {
            let mood = Mood { is_playing: true, intensity: 1.0, danger: step as f32 / 3000.0 };
            composer.advance(0.1, style, mood, &mut |note| notes.push(note));
        }
        assert!(notes.iter().all(|note| allowed.contains(&(note.pitch % 12))), "{scale:?}");
    }
}

#[test]
fn a_move_in_a_minor_sounds_at_440_hertz() {
    let style = Style { key: Key::new(9, Scale::Minor), ..default_style() };
    assert!((pitch(&record_cue(style, Cue::Move)[..SECOND / 20]) - 69.0).abs() < 0.1);
}

#[test]
fn a_combo_rises_with_each_clear_and_then_holds() {
    for scale in SCALES {
        let style = Style { key: Key::new(0, scale), ..default_style() };
        let top = |count| effect_notes(Cue::Combo(count), 0.0, style).last().unwrap().pitch;
        assert!((1..12).all(|count| top(count) < top(count + 1)));
        assert_eq!(top(u8::MAX), top(12));
    }
}

#[test]
fn a_cue_is_panned_at_constant_loudness() {
    let panned =
        |pan| record(default_style(), |requests| requests.play(Cue::Move, pan))[..SECOND / 25].to_vec();
    let lean_right = |pan| {
        let ear =
            |pick: fn(&Frame) -> f32| panned(pan).iter().map(pick).map(Frame::from_mono).collect::<Vec<_>>();
        rms(&ear(|frame| frame.right)) - rms(&ear(|frame| frame.left))
    };
    assert!(lean_right(-1.0) < -10.0 && lean_right(1.0) > 10.0);
    assert!(lean_right(0.0).abs() < 0.1 && lean_right(f32::NAN).abs() < 0.1);
    assert!((rms(&panned(1.0)) - rms(&panned(0.0))).abs() < 0.1);
}

#[test]
fn a_flood_of_moves_does_not_crowd_out_a_clear() {
    let with_moves = |count| {
        record(default_style(), |requests| {
            requests.play(Cue::Clear(2), 0.0);
            (0..count).for_each(|_| requests.play(Cue::Move, 0.0));
        })
    };
    assert!(with_moves(1000) == with_moves(1));
}

/// Splits a recording at its silences, and gives each note's pitch and whether it is long.
fn transcribe(frames: &[Frame]) -> Vec<(f32, bool)> {
    let slices: Vec<&[Frame]> = frames.chunks(SECOND / 250).collect();
    let notes = slices.split(|slice| peak(slice) < -48.0).filter(|note| !note.is_empty());
    notes.map(|note| note.concat()).map(|note| (pitch(&note), note.len() > SECOND / 8)).collect()
}

#[test]
fn the_pieces_differ_in_both_contour_and_rhythm_in_any_voice() {
    for style in extreme_styles() {
        let (mut contours, mut rhythms) = (HashSet::<Vec<Ordering>>::new(), HashSet::<Vec<bool>>::new());
        for piece in PieceKind::ALL {
            let notes = transcribe(&record(style, |requests| requests.announce(&[piece])));
            let turns = notes.windows(2).map(|pair| ((pair[1].0 - pair[0].0).round() as i32).cmp(&0));
            contours.insert(turns.collect());
            rhythms.insert(notes.iter().map(|note| note.1).collect());
        }
        assert_eq!((contours.len(), rhythms.len()), (7, 7), "{style:?}");
    }
}

#[test]
fn pieces_are_announced_in_turn() {
    let frames =
        record(pure_style(), |requests| requests.announce(&[PieceKind::I, PieceKind::O, PieceKind::L]));
    let rhythm: Vec<bool> = transcribe(&frames).iter().map(|note| note.1).collect();
    assert_eq!(rhythm, [true, false, false, false, true]);
}
