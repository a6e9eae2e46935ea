//! Tests that listen: they render sound and measure it.

mod cues;
mod devices;
mod files;
mod measure;
mod music;
mod recordings;
mod signal;

use downstack_theme::{Cue, Scale, Theme, Wave};
use kira::Frame;

use crate::Volumes;
use crate::score::{Key, Style};
use crate::synth::Patch;
use crate::wav::record;

const WAVES: [Wave; 5] = [Wave::Sine, Wave::Triangle, Wave::Saw, Wave::Square, Wave::Pulse];
const SCALES: [Scale; 4] = [Scale::Minor, Scale::Major, Scale::Dorian, Scale::Pentatonic];
const FULL: Volumes = Volumes { on: true, effects: 1.0, music: 1.0, pieces: 1.0 };

fn default_style() -> Style {
    Style::from(&Theme::default().sound)
}

/// Sines alone, in which any treble is a click.
fn pure_style() -> Style {
    let patch = Patch { wave: Wave::Sine, brightness: 1.0, ..Patch::default() };
    Style { bleeps: patch, music: patch, ..default_style() }
}

/// Every wave with its settings at their ends, in the lowest and highest keys and at both ends of the tempo.
fn extreme_styles() -> impl Iterator<Item = Style> {
    let settings = [(0.0, 0.0, 0.0), (0.0, 1.0, 1.0), (1.0, 0.0, 1.0), (1.0, 1.0, 0.0)];
    WAVES.into_iter().flat_map(move |wave| {
        settings.into_iter().zip(SCALES).map(move |((brightness, resonance, slowness), scale)| {
            let patch =
                Patch { wave, brightness, resonance, detune: resonance, attack: slowness, release: slowness };
            let (tonic, beats_per_minute) = if brightness > 0.0 { (6, 180.0) } else { (7, 40.0) };
            Style { key: Key::new(tonic, scale), beats_per_minute, bleeps: patch, music: patch }
        })
    })
}

fn record_cue(style: Style, cue: Cue) -> Vec<Frame> {
    record(style, |requests| requests.play(cue, 0.0))
}
