//! How frames reach the screen.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::fields::Named;

/// The settings of the window and the renderer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Video {
    /// When a finished frame is shown.
    pub present_mode: PresentMode,
    /// The most frames to draw in a second.
    pub frame_cap: FrameCap,
    /// How many frames may wait for the display, within [`Self::FRAMES_IN_FLIGHT`]. With `None` the renderer
    /// chooses.
    pub frames_in_flight: Option<u8>,
    /// The graphics API.
    pub backend: Backend,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// How much of the window the game fills, in percent, within [`Self::UI_SCALES`].
    pub ui_scale: u8,
}

impl Default for Video {
    fn default() -> Self {
        Self {
            present_mode: PresentMode::default(),
            frame_cap: FrameCap::default(),
            frames_in_flight: None,
            backend: Backend::default(),
            full_screen: false,
            ui_scale: 100,
        }
    }
}

impl Video {
    /// The range of [`frames_in_flight`](Self::frames_in_flight).
    pub const FRAMES_IN_FLIGHT: RangeInclusive<u8> = 1..=3;
    /// The range of [`ui_scale`](Self::ui_scale).
    pub const UI_SCALES: RangeInclusive<u8> = 60..=100;

    pub(super) fn clamp(&mut self) {
        if let Some(count) = &mut self.frames_in_flight {
            clamp(count, Self::FRAMES_IN_FLIGHT);
        }
        clamp(&mut self.ui_scale, Self::UI_SCALES);
        if let FrameCap::Fixed(rate) = &mut self.frame_cap {
            clamp(rate, FrameCap::RATES);
        }
    }
}

fn clamp<T: Copy + Ord>(value: &mut T, range: RangeInclusive<T>) {
    *value = (*value).clamp(*range.start(), *range.end());
}

/// When a finished frame is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PresentMode {
    /// The game chooses among those on offer.
    #[default]
    Auto,
    /// The newest frame, at each refresh.
    Mailbox,
    /// Every frame in turn, one at each refresh.
    Fifo,
    /// At once, which may tear.
    Immediate,
}

impl Named for PresentMode {
    const NAMES: &[(&str, Self)] = &[
        ("Auto", Self::Auto),
        ("Mailbox", Self::Mailbox),
        ("Fifo", Self::Fifo),
        ("Immediate", Self::Immediate),
    ];
}

/// The most frames to draw in a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrameCap {
    /// The display's refresh rate.
    #[default]
    Display,
    /// No limit.
    Uncapped,
    /// This many, within [`Self::RATES`].
    Fixed(u32),
}

impl FrameCap {
    /// The range of [`Fixed`](Self::Fixed).
    pub const RATES: RangeInclusive<u32> = 20..=2000;
}

impl FromStr for FrameCap {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "display" => Ok(Self::Display),
            "uncapped" => Ok(Self::Uncapped),
            number => match number.parse::<u32>() {
                Ok(rate) if Self::RATES.contains(&rate) => Ok(Self::Fixed(rate)),
                _ => {
                    let (least, most) = Self::RATES.into_inner();
                    Err(format!("use display, uncapped, or a number from {least} to {most}"))
                }
            },
        }
    }
}

/// A graphics API.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backend {
    /// The first that works.
    #[default]
    Auto,
    /// Vulkan.
    Vulkan,
    /// OpenGL.
    Gl,
    /// Direct3D 12.
    Dx12,
    /// Metal.
    Metal,
}

impl Named for Backend {
    const NAMES: &[(&str, Self)] = &[
        ("Auto", Self::Auto),
        ("Vulkan", Self::Vulkan),
        ("Gl", Self::Gl),
        ("Dx12", Self::Dx12),
        ("Metal", Self::Metal),
    ];
}
