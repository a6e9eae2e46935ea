//! The music follows the game, holds its level and does not loop.

use std::collections::HashSet;

use super::measure::{SECOND, range, rms};
use super::{SCALES, default_style};
use crate::Mood;
use crate::score::{Composer, Key, Style};
use crate::wav::record_music;

/// The pitches that start on each quaver.
fn compose(style: Style, mood: Mood, quavers: usize) -> Vec<Vec<i32>> {
    let mut composer = Composer::new(5);
    let next_quaver = |_| {
        let mut pitches = Vec::new();
        composer.advance(30.0 / style.beats_per_minute, style, mood, &mut |note| pitches.push(note.pitch));
        pitches
    };
    (0..quavers).map(next_quaver).collect()
}

fn playing(intensity: f32, danger: f32) -> Mood {
    Mood { is_playing: true, intensity, danger }
}

#[test]
fn no_eight_bars_recur_in_an_hour() {
    for (scale, intensity) in SCALES.into_iter().flat_map(|scale| [(scale, 0.0), (scale, 1.0)]) {
        let style = Style { key: Key::new(0, scale), beats_per_minute: 80.0, ..default_style() };
        let quavers = compose(style, playing(intensity, 0.0), 60 * 160);
        let mut heard = HashSet::new();
        assert!(quavers.windows(64).all(|passage| heard.insert(passage)), "{scale:?} at {intensity}");
    }
}

#[test]
fn play_intensity_and_danger_each_add_notes() {
    let moods = [Mood::default(), playing(0.0, 0.0), playing(0.5, 0.0), playing(1.0, 0.0), playing(1.0, 1.0)];
    let counts = moods.map(|mood| compose(default_style(), mood, 2000).concat().len());
    assert!(counts.windows(2).all(|pair| pair[1] > pair[0] + pair[0] / 5), "{counts:?}");
}

#[test]
fn the_level_holds_as_the_music_builds() {
    let frames = record_music(default_style(), 60);
    let (quietest, loudest) = range(frames[2 * SECOND..58 * SECOND].chunks(2 * SECOND).map(rms));
    println!("music: {quietest:.1} to {loudest:.1} dB");
    assert!(loudest - quietest < 5.0);
}
