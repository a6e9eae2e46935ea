//! The settings that are a number or one of a few names, as a table.

use std::fmt::{self, Display};

use downstack_core::{Handling, InitialAction, Kicks, Micros, SoftDrop};
use downstack_kit::wording;
use downstack_profile::{Backend, FigureLevel, FrameCap, PresentMode, Settings};
use downstack_words::tr;

use super::typed::Typed;

/// One setting, seen as a whole number from `least` to `most`.
pub(super) struct Dial {
    /// The id of a message, as is `about`.
    pub label: &'static str,
    pub about: &'static str,
    pub least: i64,
    pub most: i64,
    /// Whether it is a quantity, with a slider and two ends, and not a ring of names.
    pub is_quantity: bool,
    pub get: fn(&Settings) -> i64,
    pub set: fn(&mut Settings, i64),
    /// If its value can also be typed.
    pub typed: Option<Typed>,
    show: fn(&Settings, &mut fmt::Formatter) -> fmt::Result,
}

impl Dial {
    pub fn shown(&self, settings: &Settings) -> impl Display {
        fmt::from_fn(|out| (self.show)(settings, out))
    }
}

macro_rules! milliseconds {
    ($label:literal, $field:ident, $most:expr, $about:literal) => {
        Dial {
            label: $label,
            about: $about,
            least: 0,
            most: $most.as_micros() / 1000,
            is_quantity: true,
            get: |settings| settings.handling.$field.as_micros() / 1000,
            set: |settings, value| settings.handling.$field = Micros::from_millis(value),
            typed: Some(Typed::Time(|handling| &mut handling.$field, $most)),
            show: |settings, out| wording::milliseconds(settings.handling.$field).fmt(out),
        }
    };
}

macro_rules! volume {
    ($label:literal, $field:ident, $about:literal) => {
        Dial {
            label: $label,
            about: $about,
            least: 0,
            most: 100 / VOLUME_STEP,
            is_quantity: true,
            get: |settings| i64::from(settings.sound.$field) / VOLUME_STEP,
            set: |settings, steps| settings.sound.$field = (steps * VOLUME_STEP) as u8,
            typed: None,
            show: |settings, out| write!(out, "{}%", settings.sound.$field),
        }
    };
}

/// An option is named by the id of a message, or by a figure or a proper name that every language shares.
macro_rules! one_of {
    ($label:literal, $($field:ident).+: $type:ty = $options:expr, $about:literal) => {{
        const OPTIONS: &[($type, &str)] = $options;
        fn position(settings: &Settings) -> Option<usize> {
            OPTIONS.iter().position(|(value, _)| *value == settings.$($field).+)
        }
        Dial {
            label: $label,
            about: $about,
            least: 0,
            most: OPTIONS.len() as i64 - 1,
            is_quantity: false,
            get: |settings| position(settings).unwrap_or(0) as i64,
            set: |settings, index| settings.$($field).+ = OPTIONS[index as usize].0,
            typed: None,
            show: |settings, out| {
                out.write_str(tr(position(settings).map_or("settings-custom", |index| OPTIONS[index].1)))
            },
        }
    }};
}

/// In percent.
const VOLUME_STEP: i64 = 5;
const COUNTDOWN_STEP_MS: i64 = 150;
const SWITCH: &[(bool, &str)] = &[(false, "settings-off"), (true, "settings-on")];
const INITIAL: &[(InitialAction, &str)] = &[
    (InitialAction::Off, "settings-off"),
    (InitialAction::Tap, "settings-initial-tap"),
    (InitialAction::Hold, "settings-initial-held"),
];
/// The place of an instant soft drop on its dial.
const INSTANT: i64 = SoftDrop::MAX_FACTOR as i64 + 1;

/// How many of the dials below set a `Handling`. Both players of a match share the rest.
pub(super) const OF_HANDLING: usize = 8;

pub(super) static HANDLING: &[Dial] = &[
    milliseconds!("settings-das", das, Handling::MAX_DAS, "settings-das-about"),
    milliseconds!("settings-arr", arr, Handling::MAX_ARR, "settings-arr-about"),
    milliseconds!("settings-dcd", dcd, Handling::MAX_DCD, "settings-dcd-about"),
    Dial {
        label: "settings-soft-drop",
        about: "settings-soft-drop-about",
        least: 1,
        most: INSTANT,
        is_quantity: true,
        get: |settings| {
            if let SoftDrop::Factor(factor) = settings.handling.soft_drop { factor.into() } else { INSTANT }
        },
        set: |settings, value| {
            settings.handling.soft_drop =
                if value == INSTANT { SoftDrop::Instant } else { SoftDrop::Factor(value as u8) }
        },
        typed: Some(Typed::SoftDrop),
        show: |settings, out| match settings.handling.soft_drop {
            SoftDrop::Factor(factor) => write!(out, "{factor}×"),
            _ => out.write_str(tr("settings-instant")),
        },
    },
    milliseconds!("settings-drop-guard", drop_guard, Handling::MAX_DROP_GUARD, "settings-drop-guard-about"),
    one_of!("settings-cancel-das", handling.cancel_das: bool = SWITCH, "settings-cancel-das-about"),
    one_of!("settings-initial-rotation", handling.irs: InitialAction = INITIAL, "settings-initial-rotation-about"),
    one_of!("settings-initial-hold", handling.ihs: InitialAction = INITIAL, "settings-initial-hold-about"),
    one_of!("settings-kicks", kicks: Kicks = &[(Kicks::SrsPlus, "SRS+"), (Kicks::Srs, "SRS")], "settings-kicks-about"),
    one_of!("settings-ghost", ghost: bool = SWITCH, "settings-ghost-about"),
    one_of!("settings-previews", previews: u8 = &[(0, "0"), (1, "1"), (2, "2"), (3, "3"), (4, "4"), (5, "5")], "settings-previews-about"),
    Dial {
        label: "settings-retry-countdown",
        about: "settings-retry-countdown-about",
        least: 0,
        most: Settings::MAX_RETRY_COUNTDOWN_MS as i64 / COUNTDOWN_STEP_MS,
        is_quantity: true,
        get: |settings| i64::from(settings.retry_countdown_ms) / COUNTDOWN_STEP_MS,
        set: |settings, steps| settings.retry_countdown_ms = (steps * COUNTDOWN_STEP_MS) as u16,
        typed: None,
        show: |settings, out| {
            let seconds = format!("{:.2}", f32::from(settings.retry_countdown_ms) / 1e3);
            tr!("settings-seconds", seconds = &seconds).fmt(out)
        },
    },
];

const PRESENT_MODES: &[(PresentMode, &str)] = &[
    (PresentMode::Auto, "settings-auto"),
    (PresentMode::Mailbox, "Mailbox"),
    (PresentMode::Fifo, "Fifo"),
    (PresentMode::Immediate, "Immediate"),
];

const FRAME_CAPS: &[(FrameCap, &str)] = &[
    (FrameCap::Display, "settings-cap-display"),
    (FrameCap::Fixed(60), "60"),
    (FrameCap::Fixed(120), "120"),
    (FrameCap::Fixed(144), "144"),
    (FrameCap::Fixed(240), "240"),
    (FrameCap::Fixed(360), "360"),
    (FrameCap::Fixed(500), "500"),
    (FrameCap::Fixed(1000), "1000"),
    (FrameCap::Uncapped, "settings-cap-none"),
];

const BACKENDS: &[(Backend, &str)] = &[
    (Backend::Auto, "settings-auto"),
    #[cfg(target_os = "macos")]
    (Backend::Metal, "Metal"),
    #[cfg(windows)]
    (Backend::Dx12, "DirectX 12"),
    #[cfg(not(target_os = "macos"))]
    (Backend::Vulkan, "Vulkan"),
    #[cfg(not(target_os = "macos"))]
    (Backend::Gl, "OpenGL"),
];

pub(super) static VIDEO: &[Dial] = &[
    one_of!("settings-full-screen", video.full_screen: bool = SWITCH, "settings-full-screen-about"),
    one_of!(
        "settings-ui-scale",
        video.ui_scale: u8 = &[(60, "60%"), (70, "70%"), (80, "80%"), (90, "90%"), (100, "100%")],
        "settings-ui-scale-about"
    ),
    one_of!("settings-frame-cap", video.frame_cap: FrameCap = FRAME_CAPS, "settings-frame-cap-about"),
    one_of!(
        "settings-present-mode",
        video.present_mode: PresentMode = PRESENT_MODES,
        "settings-present-mode-about"
    ),
    one_of!(
        "settings-frames-in-flight",
        video.frames_in_flight: Option<u8> = &[(None, "settings-auto"), (Some(1), "1"), (Some(2), "2"), (Some(3), "3")],
        "settings-frames-in-flight-about"
    ),
    one_of!(
        "settings-figures",
        figures: FigureLevel = &[(FigureLevel::Minimal, "settings-figures-minimal"), (FigureLevel::Standard, "settings-figures-standard"), (FigureLevel::Full, "settings-figures-full")],
        "settings-figures-about"
    ),
    one_of!("settings-reduced-motion", reduced_motion: bool = SWITCH, "settings-reduced-motion-about"),
    one_of!("settings-graphics", video.backend: Backend = BACKENDS, "settings-graphics-about"),
];

pub(super) static SOUND: &[Dial] = &[
    one_of!("settings-sound", sound.on: bool = SWITCH, "settings-sound-about"),
    volume!("settings-effects", effects, "settings-effects-about"),
    volume!("settings-music", music, "settings-music-about"),
    one_of!("settings-piece-cues", sound.announce: bool = SWITCH, "settings-piece-cues-about"),
    volume!("settings-piece-cue-volume", pieces, "settings-piece-cue-volume-about"),
];
