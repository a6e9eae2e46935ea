//! Composes the ambient music, one quaver at a time.
//!
//! Slow chords wander through the key. Play adds a melody, intensity a pulsing bass, and danger a heartbeat.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::key::OCTAVE;
use super::melody::Melody;
use super::{Key, Style};
use crate::Mood;
use crate::synth::{Envelope, Note, blend};

const QUAVERS_PER_BAR: u32 = 8;
/// A root is listed once for each share of its chance, so the music keeps coming home.
const ROOTS: [i32; 11] = [0, 0, 0, 1, 2, 3, 3, 4, 5, 5, 6];
/// Degrees above the root: a seventh chord, an added ninth and a plain triad.
const CALM_CHORDS: [[i32; 4]; 3] = [[0, 2, 4, 6], [0, 2, 4, 8], [0, 2, 4, 7]];
/// Suspended: it has no third, and sounds as if it is waiting.
const TENSE_CHORD: [i32; 4] = [0, 3, 4, 6];
/// Danger below this is ordinary play, and is not heard.
const SAFE_DANGER: f32 = 0.45;
/// Seconds of quiet after a restart, so that a run of restarts does not stammer.
const RESTART_DELAY: f32 = 0.12;

pub struct Composer {
    rng: Xoshiro256PlusPlus,
    melody: Melody,
    seconds_to_quaver: f32,
    /// Quavers left of the current chord, which always lasts whole bars.
    quavers_left: u32,
    root: i32,
    /// Scales the melody's density from chord to chord, so that it swells and rests.
    breath: f32,
    intensity: f32,
    tension: f32,
}

impl Composer {
    pub fn new(seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            melody: Melody::new(&mut rng),
            rng,
            seconds_to_quaver: 0.0,
            quavers_left: 0,
            root: -1,
            breath: 1.0,
            intensity: 0.0,
            tension: 0.0,
        }
    }

    /// Starts a new chord shortly, without waiting for the current one to end.
    pub fn restart(&mut self) {
        self.quavers_left = 0;
        self.seconds_to_quaver = RESTART_DELAY;
    }

    /// Lets `seconds` pass, and plays whatever falls due.
    pub fn advance(&mut self, seconds: f32, style: Style, mood: Mood, play: &mut impl FnMut(Note)) {
        self.seconds_to_quaver -= seconds;
        if self.seconds_to_quaver <= 0.0 {
            self.seconds_to_quaver += quaver(style);
            self.compose_quaver(style, mood, play);
        }
    }

    fn compose_quaver(&mut self, style: Style, mood: Mood, play: &mut impl FnMut(Note)) {
        self.follow(mood);
        if self.quavers_left == 0 {
            self.choose_chord(style);
            self.play_chord(style, play);
        }
        let quaver_in_bar = (QUAVERS_PER_BAR - self.quavers_left % QUAVERS_PER_BAR) % QUAVERS_PER_BAR;
        self.quavers_left -= 1;

        self.play_melody(style, mood.is_playing, play);
        if mood.is_playing {
            self.play_bass(style, quaver_in_bar, play);
            self.play_heartbeat(style, quaver_in_bar, play);
        }
    }

    /// Eases towards the mood, so that one tall piece or one clear does not jerk the music.
    fn follow(&mut self, mood: Mood) {
        let mood = if mood.is_playing { mood } else { Mood::default() };
        let tension = ((mood.danger - SAFE_DANGER) / (1.0 - SAFE_DANGER)).max(0.0);
        self.intensity = blend(self.intensity, mood.intensity, 0.2);
        self.tension = blend(self.tension, tension, 0.35);
    }

    fn choose_chord(&mut self, style: Style) {
        let start = self.rng.random_range(0..ROOTS.len());
        let mut candidates = ROOTS.iter().cycle().skip(start).take(ROOTS.len()).copied();
        let is_fresh = |root| style.key.degree(root) != style.key.degree(self.root);
        self.root = candidates.find(|&root| is_fresh(root) && style.key.has_perfect_fifth(root)).unwrap_or(0);
        let bars = if style.beats_per_minute < 70.0 { 1..=2 } else { 2..=3 };
        self.quavers_left = self.rng.random_range(bars) * QUAVERS_PER_BAR;
        self.breath = self.rng.random_range(0.65..1.15);
    }

    fn play_chord(&mut self, style: Style, play: &mut impl FnMut(Note)) {
        let length = self.quavers_left as f32 * quaver(style);
        let attack = blend(0.25, 2.0, style.music.attack).min(length / 2.0);
        // A release twice as long as the next chord's attack hands over without a dip or a swell.
        let release = attack * 2.0 + blend(0.3, 2.0, style.music.release);
        let envelope = Envelope { attack, hold: length - attack, release };
        let patch = style.music.brightened(0.2 * self.intensity + 0.15 * self.tension - 0.2);
        let note = |pitch, gain, pan| Note { delay: 0.0, pitch, bend: 0.0, envelope, gain, pan, patch };

        let calm_chord = CALM_CHORDS[self.rng.random_range(0..CALM_CHORDS.len())];
        let intervals = if self.tension > 0.3 { TENSE_CHORD } else { calm_chord };
        let mut pitches = intervals.map(|interval| self.voiced(style.key, interval));
        pitches.sort_unstable();
        let side = if self.rng.random() { 1.0 } else { -1.0 };
        let mut below = 0;
        for (pitch, pan) in pitches.into_iter().zip([-0.3, 0.3, -0.6, 0.6]) {
            // Held notes a semitone apart grate, and a doubled one would only be louder.
            if pitch - below > 1 {
                play(note(pitch, 0.023, pan * side));
                below = pitch;
            }
        }
        play(note(self.bass_pitch(style.key), 0.028, 0.0));
    }

    /// Folds a chord's note into one fixed octave, so that chords change by small moves.
    fn voiced(&self, key: Key, interval: i32) -> i32 {
        key.degree((self.root + interval + 1).rem_euclid(OCTAVE) - 1)
    }

    /// Roots near the tonic sound an octave higher than the rest, or small speakers would lose them.
    fn bass_pitch(&self, key: Key) -> i32 {
        key.degree(self.root - 2 * OCTAVE + if self.root < 2 { OCTAVE } else { 0 })
    }

    fn play_melody(&mut self, style: Style, is_playing: bool, play: &mut impl FnMut(Note)) {
        let density = if is_playing { blend(0.25, 0.85, self.intensity) } else { 0.1 };
        let Some(interval) = self.melody.next(density * self.breath, &mut self.rng) else { return };
        // Taking the root nearest the tonic keeps the tune in one register, above the chords.
        let root = if self.root > 3 { self.root - OCTAVE } else { self.root };
        // Sparse notes ring long to fill the space; busy ones are short to stay distinct.
        let release = blend(2.2, 0.8, self.intensity) * blend(0.5, 1.3, style.music.release);
        play(Note {
            delay: 0.0,
            pitch: style.key.degree(root + interval),
            bend: 0.0,
            envelope: Envelope { attack: blend(0.008, 0.06, style.music.attack), hold: 0.0, release },
            gain: self.rng.random_range(0.04..0.065),
            pan: self.rng.random_range(-0.5..0.5),
            patch: style.music.brightened(0.25 * self.intensity - 0.05),
        });
    }

    /// Fades in on three quavers of the bar, 3 + 3 + 2, and at high intensity fills in the rest.
    fn play_bass(&self, style: Style, quaver_in_bar: u32, play: &mut impl FnMut(Note)) {
        let enters_at = if quaver_in_bar.is_multiple_of(3) { 0.2 } else { 0.6 };
        if self.intensity > enters_at {
            play(Note {
                delay: 0.0,
                // In unison with the held bass note, the two could cancel.
                pitch: self.bass_pitch(style.key) + 12,
                bend: 0.0,
                envelope: Envelope { attack: 0.012, hold: 0.02, release: 1.4 * quaver(style) },
                gain: 0.09 * (self.intensity - enters_at).sqrt(),
                pan: 0.0,
                patch: style.music.brightened(0.2 * self.intensity),
            });
        }
    }

    fn play_heartbeat(&self, style: Style, quaver_in_bar: u32, play: &mut impl FnMut(Note)) {
        // As near to once a second as the tempo allows.
        let period = if style.beats_per_minute < 90.0 { 2 } else { 4 };
        if self.tension < 0.05 || !quaver_in_bar.is_multiple_of(period) {
            return;
        }
        for (delay, gain) in [(0.0, 0.13), (0.19, 0.085)] {
            play(Note {
                delay,
                pitch: style.key.degree(-OCTAVE),
                bend: 7.0,
                envelope: Envelope { attack: 0.008, hold: 0.02, release: 0.2 },
                gain: gain * self.tension.sqrt(),
                pan: 0.0,
                patch: style.music.brightened(-0.2),
            });
        }
    }
}

/// In seconds.
fn quaver(style: Style) -> f32 {
    30.0 / style.beats_per_minute
}
