//! Reads `settings.ron`, in which every field is optional.

use std::collections::BTreeMap;

use downstack_core::{Handling, InitialAction, Kicks, RuleSet, SoftDrop};
use serde::Deserialize;
use text_file::FileError;

use super::versus::VersusFields;
use super::{Backend, FrameCap, PresentMode, Settings, SoundSettings, Video};
use crate::fields::{Millis, Named, Within, Word, set};
use crate::{Bindable, Bindings, Control};

pub fn parse(file: &str, text: &str) -> Result<Settings, FileError> {
    let fields: SettingsFields = text_file::parse_ron(file, text)?;
    let mut settings = Settings::default();
    fields.handling.apply(&mut settings.handling);
    set(&mut settings.kicks, fields.kicks.map(|word| word.0));
    set(&mut settings.figures, fields.figures.map(|word| word.0));
    set(&mut settings.retry_countdown_ms, fields.retry_countdown_ms.map(|time| time.0 as u16));
    set(&mut settings.ghost, fields.ghost);
    set(&mut settings.previews, fields.previews.map(|count| count.0 as u8));
    settings.theme = fields.theme.filter(|theme| !theme.is_empty());
    settings.language = fields.language.filter(|code| !code.is_empty());
    set(&mut settings.reduced_motion, fields.reduced_motion);
    fields.sound.apply(&mut settings.sound);
    fields.versus.apply(&mut settings.versus);
    fields.video.apply(&mut settings.video);
    if fields.version == 1 {
        // Version 1 had no automatic count, and wrote its default of 1 into every file.
        settings.video.frames_in_flight.take_if(|count| *count == 1);
    }
    fields.bindings.apply(&mut settings.bindings);
    for (Word(rule_set), own) in fields.own_bindings {
        own.apply(settings.own_bindings.entry(rule_set).or_insert_with(|| settings.bindings.clone()));
    }
    Ok(settings)
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Settings")]
struct SettingsFields {
    version: u32,
    handling: HandlingFields,
    kicks: Option<Word<Kicks>>,
    figures: Option<Word<super::FigureLevel>>,
    retry_countdown_ms: Option<Within<0, { Settings::MAX_RETRY_COUNTDOWN_MS as u32 }>>,
    ghost: Option<bool>,
    previews: Option<Within<0, { Settings::MAX_PREVIEWS as u32 }>>,
    theme: Option<String>,
    language: Option<String>,
    reduced_motion: Option<bool>,
    sound: SoundFields,
    video: VideoFields,
    versus: VersusFields,
    bindings: BindingFields,
    own_bindings: BTreeMap<Word<RuleSet>, BindingFields>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct HandlingFields {
    das_ms: Option<Millis<0, { Handling::MAX_DAS.as_micros() }>>,
    arr_ms: Option<Millis<0, { Handling::MAX_ARR.as_micros() }>>,
    dcd_ms: Option<Millis<0, { Handling::MAX_DCD.as_micros() }>>,
    sdf: Option<SoftDropFactor>,
    cancel_das: Option<bool>,
    drop_guard_ms: Option<Millis<0, { Handling::MAX_DROP_GUARD.as_micros() }>>,
    irs: Option<Word<InitialAction>>,
    ihs: Option<Word<InitialAction>>,
}

impl HandlingFields {
    pub fn apply(self, handling: &mut Handling) {
        set(&mut handling.das, self.das_ms.map(|time| time.0));
        set(&mut handling.arr, self.arr_ms.map(|time| time.0));
        set(&mut handling.dcd, self.dcd_ms.map(|time| time.0));
        set(&mut handling.soft_drop, self.sdf.map(|factor| factor.0));
        set(&mut handling.cancel_das, self.cancel_das);
        set(&mut handling.drop_guard, self.drop_guard_ms.map(|time| time.0));
        set(&mut handling.irs, self.irs.map(|word| word.0));
        set(&mut handling.ihs, self.ihs.map(|word| word.0));
    }
}

impl Named for super::FigureLevel {
    const NAMES: &[(&str, Self)] =
        &[("Minimal", Self::Minimal), ("Standard", Self::Standard), ("Full", Self::Full)];
}

impl Named for InitialAction {
    const NAMES: &[(&str, Self)] = &[("Off", Self::Off), ("Tap", Self::Tap), ("Hold", Self::Hold)];
}

/// Written as a float, because RON has `inf` among those.
#[derive(Deserialize)]
#[serde(try_from = "f64")]
struct SoftDropFactor(SoftDrop);

impl TryFrom<f64> for SoftDropFactor {
    type Error = String;

    fn try_from(factor: f64) -> Result<Self, String> {
        let most = SoftDrop::MAX_FACTOR;
        if factor == f64::INFINITY {
            Ok(Self(SoftDrop::Instant))
        } else if factor.fract() == 0.0 && (1.0..=most.into()).contains(&factor) {
            Ok(Self(SoftDrop::Factor(factor as u8)))
        } else {
            Err(format!("{factor} does not fit; use a whole number from 1 to {most}, or `inf`"))
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct VideoFields {
    present_mode: Option<Word<PresentMode>>,
    frame_cap: Option<FrameCapField>,
    frames_in_flight: Option<
        Within<{ *Video::FRAMES_IN_FLIGHT.start() as u32 }, { *Video::FRAMES_IN_FLIGHT.end() as u32 }>,
    >,
    backend: Option<Word<Backend>>,
    full_screen: Option<bool>,
    ui_scale: Option<Within<{ *Video::UI_SCALES.start() as u32 }, { *Video::UI_SCALES.end() as u32 }>>,
}

#[derive(Deserialize)]
enum FrameCapField {
    Display,
    Uncapped,
    Fixed(Within<{ *FrameCap::RATES.start() }, { *FrameCap::RATES.end() }>),
}

impl VideoFields {
    fn apply(self, video: &mut Video) {
        let frame_cap = self.frame_cap.map(|cap| match cap {
            FrameCapField::Display => FrameCap::Display,
            FrameCapField::Uncapped => FrameCap::Uncapped,
            FrameCapField::Fixed(rate) => FrameCap::Fixed(rate.0),
        });
        set(&mut video.present_mode, self.present_mode.map(|word| word.0));
        set(&mut video.frame_cap, frame_cap);
        video.frames_in_flight = self.frames_in_flight.map(|count| count.0 as u8);
        set(&mut video.backend, self.backend.map(|word| word.0));
        set(&mut video.full_screen, self.full_screen);
        set(&mut video.ui_scale, self.ui_scale.map(|percent| percent.0 as u8));
    }
}

type Volume = Within<0, { SoundSettings::MAX_VOLUME as u32 }>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SoundFields {
    on: Option<bool>,
    effects: Option<Volume>,
    music: Option<Volume>,
    pieces: Option<Volume>,
    announce: Option<bool>,
}

impl SoundFields {
    fn apply(self, sound: &mut SoundSettings) {
        set(&mut sound.on, self.on);
        set(&mut sound.effects, self.effects.map(|volume| volume.0 as u8));
        set(&mut sound.music, self.music.map(|volume| volume.0 as u8));
        set(&mut sound.pieces, self.pieces.map(|volume| volume.0 as u8));
        set(&mut sound.announce, self.announce);
    }
}

/// Declares the field of each action, in the order of [`Bindable::ALL`].
macro_rules! actions {
    ($($action:ident),*) => {
        pub const ACTION_FIELDS: [&str; Bindable::ALL.len()] = [$(stringify!($action)),*];

        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct BindingFields {
            $($action: Option<Controls>,)*
        }

        impl BindingFields {
            fn apply(self, bindings: &mut Bindings) {
                for (action, controls) in Bindable::ALL.into_iter().zip([$(self.$action),*]) {
                    if let Some(Controls(controls)) = controls {
                        bindings.set(action, controls);
                    }
                }
            }
        }
    };
}

actions!(
    left,
    right,
    soft_drop,
    hard_drop,
    clockwise,
    anticlockwise,
    half_turn,
    hold,
    pause,
    retry,
    undo,
    redo,
    announce,
    hint,
    copy,
    paste
);

#[derive(Deserialize)]
#[serde(try_from = "Vec<Control>")]
pub(super) struct Controls(pub Vec<Control>);

impl TryFrom<Vec<Control>> for Controls {
    type Error = String;

    fn try_from(controls: Vec<Control>) -> Result<Self, String> {
        if controls.len() > Bindings::MOST {
            return Err(format!(
                "this action has {} controls; keep at most {}",
                controls.len(),
                Bindings::MOST
            ));
        }
        Ok(Self(controls))
    }
}
