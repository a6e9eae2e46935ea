//! The settings that are a number or one of a few names, as a table.

use std::fmt::{self, Display};

use downstack_core::{Handling, InitialAction, Kicks, Micros, SoftDrop};
use downstack_kit::wording;
use downstack_profile::{Backend, FigureLevel, FrameCap, PresentMode, Settings};

/// One setting, seen as a whole number from `least` to `most`.
pub(super) struct Dial {
    pub label: &'static str,
    pub about: &'static str,
    pub least: i64,
    pub most: i64,
    /// Whether it is a quantity, with a slider and two ends, and not a ring of names.
    pub is_quantity: bool,
    pub get: fn(&Settings) -> i64,
    pub set: fn(&mut Settings, i64),
    /// For a time of handling, which can also be typed.
    pub time: Option<fn(&mut Handling) -> &mut Micros>,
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
            time: Some(|handling| &mut handling.$field),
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
            time: None,
            show: |settings, out| write!(out, "{}%", settings.sound.$field),
        }
    };
}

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
            time: None,
            show: |settings, out| out.write_str(position(settings).map_or("Custom", |index| OPTIONS[index].1)),
        }
    }};
}

/// In percent.
const VOLUME_STEP: i64 = 5;
const COUNTDOWN_STEP_MS: i64 = 150;
const SWITCH: &[(bool, &str)] = &[(false, "Off"), (true, "On")];
const INITIAL: &[(InitialAction, &str)] =
    &[(InitialAction::Off, "Off"), (InitialAction::Tap, "Tap"), (InitialAction::Hold, "Hold")];
/// The place of an instant soft drop on its dial.
const INSTANT: i64 = SoftDrop::MAX_FACTOR as i64 + 1;

/// How many of the dials below set a `Handling`. Both players of a match share the rest.
pub(super) const OF_HANDLING: usize = 8;

pub(super) static HANDLING: &[Dial] = &[
    milliseconds!(
        "DAS",
        das,
        Handling::MAX_DAS,
        "From pressing a direction to its first automatic shift. Classic rules keep their own timing."
    ),
    milliseconds!(
        "ARR",
        arr,
        Handling::MAX_ARR,
        "Between automatic shifts. At 0 the piece goes straight to the wall."
    ),
    milliseconds!(
        "DCD",
        dcd,
        Handling::MAX_DCD,
        "How long automatic shifts wait after a new piece, a hold or a turn."
    ),
    Dial {
        label: "Soft drop",
        about: "How many times faster than gravity a soft drop is.",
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
        time: None,
        show: |settings, out| match settings.handling.soft_drop {
            SoftDrop::Factor(factor) => write!(out, "{factor}×"),
            _ => out.write_str("Instant"),
        },
    },
    milliseconds!(
        "Drop guard",
        drop_guard,
        Handling::MAX_DROP_GUARD,
        "A hard drop this soon after a lock is ignored, so a bounce cannot cost a piece."
    ),
    one_of!("Cancel DAS", handling.cancel_das: bool = SWITCH, "Whether a direction must charge again after the other one has overridden it."),
    one_of!("Initial rotation", handling.irs: InitialAction = INITIAL, "Turns a piece as it appears: by a key tapped beforehand, or by one that is held."),
    one_of!("Initial hold", handling.ihs: InitialAction = INITIAL, "Holds a piece as it appears: by a key tapped beforehand, or by one that is held."),
    one_of!("Kicks", kicks: Kicks = &[(Kicks::SrsPlus, "SRS+"), (Kicks::Srs, "SRS")], "SRS+ kicks the I piece the same way on both sides. Each has its own records."),
    one_of!("Ghost", ghost: bool = SWITCH, "Shows where the piece will land."),
    one_of!("Previews", previews: u8 = &[(0, "0"), (1, "1"), (2, "2"), (3, "3"), (4, "4"), (5, "5")], "How many of the coming pieces are shown."),
    Dial {
        label: "Retry countdown",
        about: "From a retry to its first piece. At 0 the game starts at once.",
        least: 0,
        most: Settings::MAX_RETRY_COUNTDOWN_MS as i64 / COUNTDOWN_STEP_MS,
        is_quantity: true,
        get: |settings| i64::from(settings.retry_countdown_ms) / COUNTDOWN_STEP_MS,
        set: |settings, steps| settings.retry_countdown_ms = (steps * COUNTDOWN_STEP_MS) as u16,
        time: None,
        show: |settings, out| write!(out, "{:.2} s", f32::from(settings.retry_countdown_ms) / 1e3),
    },
];

const PRESENT_MODES: &[(PresentMode, &str)] = &[
    (PresentMode::Auto, "Auto"),
    (PresentMode::Mailbox, "Mailbox"),
    (PresentMode::Fifo, "Fifo"),
    (PresentMode::Immediate, "Immediate"),
];

const FRAME_CAPS: &[(FrameCap, &str)] = &[
    (FrameCap::Display, "Display"),
    (FrameCap::Fixed(60), "60"),
    (FrameCap::Fixed(120), "120"),
    (FrameCap::Fixed(144), "144"),
    (FrameCap::Fixed(240), "240"),
    (FrameCap::Fixed(360), "360"),
    (FrameCap::Fixed(500), "500"),
    (FrameCap::Fixed(1000), "1000"),
    (FrameCap::Uncapped, "Uncapped"),
];

const BACKENDS: &[(Backend, &str)] = &[
    (Backend::Auto, "Auto"),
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
    one_of!("Full screen", video.full_screen: bool = SWITCH, "Alt+Enter or F11 does this too."),
    one_of!(
        "UI scale",
        video.ui_scale: u8 = &[(60, "60%"), (70, "70%"), (80, "80%"), (90, "90%"), (100, "100%")],
        "At 100% the game is as large as the window allows."
    ),
    one_of!("Frame cap", video.frame_cap: FrameCap = FRAME_CAPS, "The most frames a second while something moves. A key press never waits for it."),
    one_of!(
        "Present mode",
        video.present_mode: PresentMode = PRESENT_MODES,
        "Auto is the quickest that does not tear. Immediate may tear. F3 shows the mode in use."
    ),
    one_of!(
        "Frames in flight",
        video.frames_in_flight: Option<u8> = &[(None, "Auto"), (Some(1), "1"), (Some(2), "2"), (Some(3), "3")],
        "Auto is the fewest that do not hold back the present mode. More may be smoother on a slow GPU."
    ),
    one_of!(
        "Figures",
        figures: FigureLevel = &[(FigureLevel::Minimal, "Minimal"), (FigureLevel::Standard, "Standard"), (FigureLevel::Full, "Full")],
        "Minimal has the goal and the clock. Full adds a panel, where the window is wide enough."
    ),
    one_of!("Reduced motion", reduced_motion: bool = SWITCH, "Turns off effects, endings and fades, and holds the backdrop still."),
    one_of!("Graphics", video.backend: Backend = BACKENDS, "Try another if the picture stutters or is wrong."),
];

pub(super) static SOUND: &[Dial] = &[
    one_of!("Sound", sound.on: bool = SWITCH, "M does this too. No device is opened while it is off."),
    volume!("Effects", effects, "Moves, turns, locks and clears."),
    volume!("Music", music, "It follows the level and the height of the stack."),
    one_of!("Piece cues", sound.announce: bool = SWITCH, "Each piece has a tune of its own, played when it becomes the next."),
    volume!(
        "Piece cue volume",
        pieces,
        "The key for Play piece cues sounds those of the current and the next piece."
    ),
];
