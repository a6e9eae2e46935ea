//! The notes and files that share one of the player's volumes.

use kira::Frame;

use crate::synth::{BLOCK, Bank};
use crate::tape::{Recordings, Tape};

/// A volume covers two thirds of a change in this many seconds.
const VOLUME_GLIDE: f32 = 0.015;

pub struct Channel {
    pub bank: Bank,
    pub tape: Tape,
    fader: Fader,
    reverb_send: f32,
}

impl Channel {
    pub fn new(volume: f32, reverb_send: f32) -> Self {
        Self { bank: Bank::new(), tape: Tape::default(), fader: Fader::new(volume), reverb_send }
    }

    pub fn add_to(
        &mut self,
        out: &mut [Frame],
        to_reverb: &mut [Frame],
        recordings: &Recordings,
        volume: f32,
        dt: f32,
    ) {
        let voices = &mut [Frame::ZERO; BLOCK][..out.len()];
        self.bank.add_to(voices, dt);
        // Files are played as their authors mixed them, with no reverb.
        let files = &mut [Frame::ZERO; BLOCK][..out.len()];
        self.tape.add_to(files, recordings, dt);
        for (((&voices, &files), out), to_reverb) in voices.iter().zip(files.iter()).zip(out).zip(to_reverb) {
            let gain = self.fader.next_gain(volume, dt);
            *out += (voices + files) * gain;
            *to_reverb += voices * gain * self.reverb_send;
        }
    }
}

/// A volume that glides, since a jump would click.
pub struct Fader {
    volume: f32,
}

impl Fader {
    pub fn new(volume: f32) -> Self {
        Self { volume }
    }

    pub fn next_gain(&mut self, target: f32, dt: f32) -> f32 {
        let gap = target - self.volume;
        self.volume = if gap.abs() < 1e-3 { target } else { self.volume + gap * dt / VOLUME_GLIDE };
        // Loudness grows roughly as the square root of amplitude, so half the volume sounds half as loud.
        self.volume * self.volume
    }
}
