//! What a theme says about the sound of the game.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde::de::{Deserializer, Error};

use crate::Fraction;
use crate::layers::{Leaf, layered, leaves};

layered! {
    /// What the synthesiser plays.
    pub struct Sound from SoundLayer as "Sound" {
        /// The home note of music and bleeps: `C`, `CSharp`, `D` and so on to `B`.
        pub key: Note,
        /// `Minor`, `Major`, `Dorian` or `Pentatonic`.
        pub scale: Scale,
        /// Beats a minute, 40 to 180.
        pub tempo: Tempo,
        /// The voice that answers moves, clears and menus.
        pub bleeps: Voice,
        /// The voice of the music.
        pub music: Voice,
    }
}

layered! {
    /// The settings of one synthesiser voice.
    pub struct Voice from VoiceLayer as "Voice" {
        /// `Sine`, `Triangle`, `Saw`, `Square` or `Pulse`.
        pub wave: Wave,
        /// How far the filter is open, 0 to 1.
        pub brightness: Fraction,
        /// How much the filter rings, 0 to 1.
        pub resonance: Fraction,
        /// How far apart the oscillators are tuned, 0 to 1.
        pub detune: Fraction,
        /// How slowly a note swells, 0 to 1.
        pub attack: Fraction,
        /// How slowly a note dies away, 0 to 1.
        pub release: Fraction,
    }
}

/// One of the twelve notes of an octave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub enum Note {
    /// C.
    #[default]
    C,
    /// C sharp, which a file may also call `DFlat`.
    #[serde(alias = "DFlat")]
    CSharp,
    /// D.
    D,
    /// D sharp, which a file may also call `EFlat`.
    #[serde(alias = "EFlat")]
    DSharp,
    /// E.
    E,
    /// F.
    F,
    /// F sharp, which a file may also call `GFlat`.
    #[serde(alias = "GFlat")]
    FSharp,
    /// G.
    G,
    /// G sharp, which a file may also call `AFlat`.
    #[serde(alias = "AFlat")]
    GSharp,
    /// A.
    A,
    /// A sharp, which a file may also call `BFlat`.
    #[serde(alias = "BFlat")]
    ASharp,
    /// B.
    B,
}

impl Note {
    /// How far above C it is, from 0 to 11.
    pub const fn semitones(self) -> u8 {
        self as u8
    }
}

/// The notes that music and bleeps are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[non_exhaustive]
pub enum Scale {
    /// The natural minor: dark.
    #[default]
    #[serde(alias = "minor")]
    Minor,
    /// Bright.
    #[serde(alias = "major")]
    Major,
    /// Minor with a raised sixth: cool.
    #[serde(alias = "dorian")]
    Dorian,
    /// Five notes, of which no two clash.
    #[serde(alias = "pentatonic")]
    Pentatonic,
}

/// The shape of an oscillator's wave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[non_exhaustive]
pub enum Wave {
    /// Pure.
    #[default]
    #[serde(alias = "sine")]
    Sine,
    /// Soft, like a flute.
    #[serde(alias = "triangle")]
    Triangle,
    /// Rich and buzzing.
    #[serde(alias = "saw")]
    Saw,
    /// Hollow.
    #[serde(alias = "square")]
    Square,
    /// A narrow square: thin, like an old console.
    #[serde(alias = "pulse")]
    Pulse,
}

leaves!(Note, Scale, Wave);

/// Beats a minute, from 40 to 180.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tempo(u32);

impl Tempo {
    const RANGE: RangeInclusive<u32> = 40..=180;

    /// The tempo nearest to `beats` a minute.
    pub fn new(beats: u32) -> Self {
        Self(beats.clamp(*Self::RANGE.start(), *Self::RANGE.end()))
    }

    /// The number of beats.
    pub const fn get(self) -> u32 {
        self.0
    }
}

impl Default for Tempo {
    fn default() -> Self {
        Self(80)
    }
}

impl Leaf for Tempo {
    fn to_ron(&self) -> String {
        self.0.to_string()
    }
}

impl<'de> Deserialize<'de> for Tempo {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Read as a decimal, so that `90.5` and `-1` get this remedy and not the parser's.
        let (beats, (least, most)) = (f32::deserialize(deserializer)?, Self::RANGE.into_inner());
        if beats.fract() == 0.0 && Self::RANGE.contains(&(beats as u32)) {
            Ok(Self(beats as u32))
        } else {
            Err(D::Error::custom(format!(
                "{beats} is not a tempo; use a whole number from {least} to {most}"
            )))
        }
    }
}
