//! The parts of a mode file that make a new game of the rules: limits, randomizers, speeds and rising garbage.

use downstack_core::{
    self as core, ClearKind, Limits, Micros, ModernRules, PieceKind, RisingGarbage, SpeedStep,
};
use serde::Deserialize;

use crate::fields::{Millis, Named, Within, Word, set};

pub const MAX_DELAY: i64 = ModernRules::MAX_DELAY.as_micros();
pub type Delay = Millis<0, MAX_DELAY>;
pub type LockDelay = Millis<1000, MAX_DELAY>;
pub type Count = Within<1, 100_000>;
pub type Seconds = Within<1, 7200>;
type Interval = Millis<{ RisingGarbage::FASTEST.as_micros() }, MAX_DELAY>;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LimitOptions {
    pieces: Option<Count>,
    seconds: Option<Seconds>,
    keep_combo: Option<bool>,
    keep_back_to_back: Option<bool>,
    finesse_faults: Option<Within<0, 1000>>,
    forbid: Option<Vec<Word<ClearKind>>>,
}

impl LimitOptions {
    pub fn apply(&self, limits: &mut Limits) {
        set(&mut limits.pieces, self.pieces.map(|count| Some(count.0)));
        set(&mut limits.time, self.seconds.map(|seconds| Some(Micros::from_secs(seconds.0.into()))));
        set(&mut limits.keeps_combo, self.keep_combo);
        set(&mut limits.keeps_back_to_back, self.keep_back_to_back);
        set(&mut limits.finesse_faults, self.finesse_faults.map(|count| Some(count.0)));
        set(
            &mut limits.forbidden,
            self.forbid.as_ref().map(|kinds| kinds.iter().map(|word| word.0).collect()),
        );
    }
}

impl Named for ClearKind {
    const NAMES: &[(&str, Self)] = &[
        ("Single", Self::Single),
        ("Double", Self::Double),
        ("Triple", Self::Triple),
        ("Quad", Self::Quad),
        ("PerfectClear", Self::Perfect),
        ("Spin", Self::AnySpin),
        ("ISpin", Self::SpinOf(PieceKind::I)),
        ("JSpin", Self::SpinOf(PieceKind::J)),
        ("LSpin", Self::SpinOf(PieceKind::L)),
        ("OSpin", Self::SpinOf(PieceKind::O)),
        ("SSpin", Self::SpinOf(PieceKind::S)),
        ("TSpin", Self::SpinOf(PieceKind::T)),
        ("ZSpin", Self::SpinOf(PieceKind::Z)),
        ("TSpinSingle", Self::TSpinSingle),
        ("TSpinDouble", Self::TSpinDouble),
        ("TSpinTriple", Self::TSpinTriple),
    ];
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Randomizer {
    Bag,
    DoubleBag,
    Memoryless,
    History,
    Pattern(Pattern),
    Nothing,
}

impl From<Randomizer> for core::Randomizer {
    fn from(randomizer: Randomizer) -> Self {
        match randomizer {
            Randomizer::Bag => Self::Bag,
            Randomizer::DoubleBag => Self::DoubleBag,
            Randomizer::Memoryless => Self::Memoryless,
            Randomizer::Nothing => Self::Nothing,
            Randomizer::History => Self::History,
            Randomizer::Pattern(pattern) => Self::Pattern(pattern.0),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Pattern(core::Pattern);

impl TryFrom<String> for Pattern {
    type Error = core::PatternError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

/// Steps for rising levels.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Vec<StepFields>")]
pub struct Speeds(pub Vec<SpeedStep>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Speed")]
struct StepFields {
    level: Within<1, { ModernRules::MAX_SPEED_STEPS as u32 }>,
    row_ms: Option<Delay>,
    lock_delay_ms: Option<LockDelay>,
    entry_delay_ms: Option<Delay>,
    clear_delay_ms: Option<Delay>,
}

impl TryFrom<Vec<StepFields>> for Speeds {
    type Error = String;

    fn try_from(steps: Vec<StepFields>) -> Result<Self, String> {
        if let Some(pair) = steps.windows(2).find(|pair| pair[0].level.0 >= pair[1].level.0) {
            let (first, second) = (pair[0].level.0, pair[1].level.0);
            return Err(format!(
                "level {second} follows level {first}; give each level once, the lowest first"
            ));
        }
        let step = |fields: StepFields| {
            let mut step = SpeedStep::default();
            step.level = fields.level.0;
            step.row_time = fields.row_ms.map(|time| time.0);
            step.lock_delay = fields.lock_delay_ms.map(|time| time.0);
            step.entry_delay = fields.entry_delay_ms.map(|time| time.0);
            step.clear_delay = fields.clear_delay_ms.map(|time| time.0);
            step
        };
        Ok(Self(steps.into_iter().map(step).collect()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "RisingFields")]
pub struct Rising(pub RisingGarbage);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Rising")]
struct RisingFields {
    every_ms: Interval,
    speed_up_ms: Option<Delay>,
    shortest_ms: Option<Interval>,
    messiness: Option<Within<0, 100>>,
}

impl TryFrom<RisingFields> for Rising {
    type Error = &'static str;

    fn try_from(fields: RisingFields) -> Result<Self, Self::Error> {
        let mut rising = RisingGarbage::every(fields.every_ms.0);
        set(&mut rising.speed_up, fields.speed_up_ms.map(|time| time.0));
        set(&mut rising.shortest, fields.shortest_ms.map(|time| time.0));
        set(&mut rising.messiness, fields.messiness.map(|percent| percent.0 as u8));
        if rising.shortest > rising.interval {
            return Err("`shortest_ms` is longer than `every_ms`; lower it or remove it");
        }
        Ok(Self(rising))
    }
}
