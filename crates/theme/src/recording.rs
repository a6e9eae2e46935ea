//! Sound files in place of what the synthesiser plays.

use std::io::Cursor;
use std::path::Path;

use serde::Deserialize;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;

use crate::Cue;
use crate::asset::{Asset, Cache};

const LARGEST_FILE: u64 = 96 << 20;
const LONGEST_CUE_SECONDS: usize = 10;
const LONGEST_MUSIC_SECONDS: usize = 8 * 60;
const RATES: std::ops::RangeInclusive<u32> = 4_000..=96_000;

static CACHE: Cache<Samples> = Cache::new();

/// Something that a sound file can stand in for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[expect(missing_docs, reason = "each is a cue, a piece or the music")]
#[non_exhaustive]
pub enum SoundSlot {
    Move,
    Turn,
    Hold,
    Drop,
    Lock,
    Single,
    Double,
    Triple,
    Quad,
    Spin,
    Combo,
    LevelUp,
    GameOver,
    Complete,
    Countdown,
    Go,
    Select,
    Confirm,
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
    Music,
    MenuMusic,
}

impl From<Cue> for SoundSlot {
    fn from(cue: Cue) -> Self {
        match cue {
            Cue::Move => Self::Move,
            Cue::Turn => Self::Turn,
            Cue::Hold => Self::Hold,
            Cue::Drop => Self::Drop,
            Cue::Lock => Self::Lock,
            Cue::Clear(..=1) => Self::Single,
            Cue::Clear(2) => Self::Double,
            Cue::Clear(3) => Self::Triple,
            Cue::Clear(_) => Self::Quad,
            Cue::Spin => Self::Spin,
            Cue::Combo(_) => Self::Combo,
            Cue::LevelUp => Self::LevelUp,
            Cue::GameOver => Self::GameOver,
            Cue::Complete => Self::Complete,
            Cue::Countdown => Self::Countdown,
            Cue::Go => Self::Go,
            Cue::Select => Self::Select,
            Cue::Confirm => Self::Confirm,
        }
    }
}

/// A decoded sound file. Cloning and comparing are cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording(pub(crate) Asset<Samples>);

pub(crate) struct Samples {
    rate: u32,
    frames: Vec<[i16; 2]>,
}

impl Recording {
    /// Frames a second.
    pub fn rate(&self) -> u32 {
        self.0.value.rate
    }

    /// Left and right. There is at least one.
    pub fn frames(&self) -> &[[i16; 2]] {
        &self.0.value.frames
    }

    pub(crate) fn read(path: &Path, slot: SoundSlot) -> Result<Self, String> {
        let seconds = if slot >= SoundSlot::Music { LONGEST_MUSIC_SECONDS } else { LONGEST_CUE_SECONDS };
        let too_long = || format!("is too long; cut it to at most {seconds} seconds");
        let recording = Self(CACHE.read(path, LARGEST_FILE, |bytes| match decode(bytes, seconds) {
            Ok(Some(samples)) if !samples.frames.is_empty() => Ok(samples),
            Ok(Some(_)) => Err("has no sound in it; save it again".into()),
            Ok(None) => Err(too_long()),
            Err(error) => {
                Err(format!("cannot be played ({error}); use WAV, Ogg Vorbis, MP3 or FLAC at up to 96 kHz"))
            }
        })?);
        // It may have been decoded as music.
        let fits = recording.frames().len() <= seconds * recording.rate() as usize;
        fits.then_some(recording).ok_or_else(|| format!("{}: {}", path.display(), too_long()))
    }
}

/// `None` past `seconds`. kira's own loader has no such limit, and a small file can unpack to hours.
fn decode(bytes: Vec<u8>, seconds: usize) -> Result<Option<Samples>, Error> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let mut format = symphonia::default::get_probe().probe(
        &Default::default(),
        stream,
        Default::default(),
        Default::default(),
    )?;
    let track = format.default_track(TrackType::Audio).ok_or(Error::Unsupported("no audio"))?;
    let (id, Some(CodecParameters::Audio(parameters))) = (track.id, &track.codec_params) else {
        return Err(Error::Unsupported("no audio"));
    };
    let rate = parameters
        .sample_rate
        .filter(|rate| RATES.contains(rate))
        .ok_or(Error::Unsupported("sample rate"))?;
    let mut decoder = symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default())?;
    let (mut frames, mut interleaved) = (Vec::new(), Vec::<i16>::new());
    while let Some(packet) = format.next_packet()? {
        if packet.track_id == id {
            let decoded = decoder.decode(&packet)?;
            decoded.copy_to_vec_interleaved(&mut interleaved);
            // The first two channels, or the only one twice.
            let channels = interleaved.chunks_exact(decoded.num_planes().max(1));
            frames.extend(channels.map(|frame| [frame[0], *frame.get(1).unwrap_or(&frame[0])]));
        }
        if frames.len() > seconds * rate as usize {
            return Ok(None);
        }
    }
    frames.shrink_to_fit();
    Ok(Some(Samples { rate, frames }))
}
