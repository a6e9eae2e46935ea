//! Writes the game's sounds to files, to be heard or measured without playing.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use downstack_core::PieceKind;
use downstack_theme::{Cue, Theme};
use hound::{SampleFormat, WavSpec, WavWriter};
use kira::Frame;

use crate::mixer::Mixer;
use crate::requests::Requests;
use crate::score::Style;
use crate::tape::Recordings;
use crate::{Mood, Volumes};

pub const SAMPLE_RATE: u32 = 48_000;
const MUSIC_SECONDS: usize = 60;
const MUSIC_SEED: u64 = 1;
/// Sound is rendered a tenth of a second at a time.
const TENTH: usize = SAMPLE_RATE as usize / 10;
/// One step of a 16-bit sample.
const SILENCE: f32 = 1.0 / i16::MAX as f32;

pub const CUES: [(&str, Cue); 22] = [
    ("move", Cue::Move),
    ("turn", Cue::Turn),
    ("hold", Cue::Hold),
    ("drop", Cue::Drop),
    ("lock", Cue::Lock),
    ("clear-1", Cue::Clear(1)),
    ("clear-2", Cue::Clear(2)),
    ("clear-3", Cue::Clear(3)),
    ("clear-4", Cue::Clear(4)),
    ("spin", Cue::Spin),
    ("combo-1", Cue::Combo(1)),
    ("combo-2", Cue::Combo(2)),
    ("combo-3", Cue::Combo(3)),
    ("combo-6", Cue::Combo(6)),
    ("combo-12", Cue::Combo(12)),
    ("level-up", Cue::LevelUp),
    ("game-over", Cue::GameOver),
    ("complete", Cue::Complete),
    ("countdown", Cue::Countdown),
    ("go", Cue::Go),
    ("select", Cue::Select),
    ("confirm", Cue::Confirm),
];

#[derive(Clone)]
pub struct Instruments {
    style: Style,
    recordings: Arc<Recordings>,
}

impl From<Style> for Instruments {
    fn from(style: Style) -> Self {
        Self { style, recordings: Arc::default() }
    }
}

/// Writes every cue and a minute of music into `dir`, which is made if need be, and returns the paths.
///
/// The files are 16-bit stereo at 48 kHz and full volume, and are the same on every run.
pub fn write_wavs(dir: &Path, theme: &Theme) -> io::Result<Vec<PathBuf>> {
    fs::create_dir_all(dir)?;
    let instruments =
        Instruments { style: Style::from(&theme.sound), recordings: theme.sounds.clone().into() };
    let mut paths = Vec::new();
    for (name, cue) in CUES {
        paths.push(write(dir, name, &record(instruments.clone(), |requests| requests.play(cue, 0.0)))?);
    }
    for piece in PieceKind::ALL {
        let name = format!("piece-{}", piece.letter().to_ascii_lowercase());
        paths.push(write(dir, &name, &record(instruments.clone(), |requests| requests.announce(&[piece])))?);
    }
    paths.push(write(dir, "music", &record_music(instruments, MUSIC_SECONDS))?);
    Ok(paths)
}

/// The sound of one request, without music, until it has died away.
pub fn record(instruments: impl Into<Instruments>, request: impl FnOnce(&mut Requests)) -> Vec<Frame> {
    let Instruments { style, recordings } = instruments.into();
    let mut requests = Requests::new(Volumes { on: true, effects: 1.0, music: 0.0, pieces: 1.0 }, style);
    let mut mixer = Mixer::new(requests, recordings, SAMPLE_RATE, MUSIC_SEED);
    request(&mut requests);
    mixer.update(requests);

    let is_audible = |frame: &Frame| frame.left.abs().max(frame.right.abs()) >= SILENCE;
    let mut frames = Vec::new();
    // Longer than any rest within a cue.
    let mut chunk = vec![Frame::ZERO; 3 * TENTH];
    loop {
        mixer.render(&mut chunk);
        if !chunk.iter().any(is_audible) && !mixer.is_in_a_file() {
            return frames;
        }
        frames.extend(&chunk);
    }
}

/// Music that rises from the first level to the last, meets danger in its final third, and fades out.
pub fn record_music(instruments: impl Into<Instruments>, seconds: usize) -> Vec<Frame> {
    let Instruments { style, recordings } = instruments.into();
    let mut requests = Requests::new(Volumes { on: true, effects: 0.0, music: 1.0, pieces: 0.0 }, style);
    let mut mixer = Mixer::new(requests, recordings, SAMPLE_RATE, MUSIC_SEED);
    let tenths = seconds * 10;
    let mut frames = vec![Frame::ZERO; tenths * TENTH];
    for (tenth, chunk) in frames.chunks_mut(TENTH).enumerate() {
        let progress = tenth as f32 / tenths as f32;
        requests.mood = Mood { is_playing: true, intensity: progress, danger: progress * progress };
        requests.volumes.music = ((tenths - tenth) as f32 / 20.0).min(1.0);
        requests.volumes.on = tenth + 1 < tenths;
        mixer.update(requests);
        mixer.render(chunk);
    }
    frames
}

fn write(dir: &Path, name: &str, frames: &[Frame]) -> io::Result<PathBuf> {
    let path = dir.join(format!("{name}.wav"));
    encode(&path, frames).map_err(|error| match error {
        hound::Error::IoError(error) => error,
        other => io::Error::other(other),
    })?;
    Ok(path)
}

fn encode(path: &Path, frames: &[Frame]) -> hound::Result<()> {
    let spec = WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut writer = WavWriter::create(path, spec)?;
    for sample in frames.iter().flat_map(|frame| [frame.left, frame.right]) {
        writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()
}
