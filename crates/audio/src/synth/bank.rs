//! A fixed number of voices that share one volume.

use kira::Frame;

use super::Note;
use super::oscillator::Oscillator;
use super::voice::Voice;

const CAPACITY: usize = 64;

pub struct Bank {
    voices: Vec<Voice>,
}

impl Bank {
    pub fn new() -> Self {
        Oscillator::prepare();
        Self { voices: Vec::with_capacity(CAPACITY) }
    }

    /// A full bank ignores the note: among so many it is not missed, whereas cutting another off would click.
    pub fn play(&mut self, note: Note, dt: f32) {
        if self.voices.len() < CAPACITY {
            self.voices.push(Voice::new(note, dt));
        }
    }

    /// Fades what is sounding and forgets what is waiting.
    pub fn fade_out(&mut self, seconds: f32) {
        self.voices.iter_mut().for_each(|voice| voice.fade_out(seconds));
        self.voices.retain(|voice| !voice.is_finished());
    }

    /// Adds the next block of every voice to `out`.
    pub fn add_to(&mut self, out: &mut [Frame], dt: f32) {
        self.voices.iter_mut().for_each(|voice| voice.add_to(out, dt));
        self.voices.retain(|voice| !voice.is_finished());
    }
}
