//! Handling as players write it.

use downstack_core::{Handling, Micros, SoftDrop};
use downstack_words::tr;

const HOW: &str = "settings-type-how";
/// Other games count handling in these, whatever the display's rate.
const FRAMES_A_SECOND: f64 = 60.0;

/// A value that can be typed.
#[derive(Clone, Copy)]
pub(super) enum Typed {
    /// With the most that it may be.
    Time(fn(&mut Handling) -> &mut Micros, Micros),
    SoftDrop,
}

impl Typed {
    /// What to type.
    pub fn how(self) -> String {
        match self {
            Self::Time(..) => tr(HOW).into(),
            Self::SoftDrop => tr!("settings-type-factor", most = SoftDrop::MAX_FACTOR).to_string(),
        }
    }

    pub fn example(self) -> &'static str {
        if let Self::Time(..) = self { tr("settings-type-example") } else { "20" }
    }

    /// The error has the remedy.
    pub fn set(self, text: &str, handling: &mut Handling) -> Result<(), String> {
        match self {
            Self::Time(time, most) => *time(handling) = parse_time(text, most)?,
            Self::SoftDrop => handling.soft_drop = parse_soft_drop(text).ok_or_else(|| self.how())?,
        }
        Ok(())
    }
}

/// Reads a factor, such as `20` or `20x`, or `inf`.
fn parse_soft_drop(text: &str) -> Option<SoftDrop> {
    match text.to_lowercase().trim_matches([' ', 'x', '×']) {
        "inf" | "infinite" | "instant" | "∞" => Some(SoftDrop::Instant),
        factor => {
            factor.parse().ok().filter(|it| (1..=SoftDrop::MAX_FACTOR).contains(it)).map(SoftDrop::Factor)
        }
    }
}

pub(super) fn in_frames(time: Micros) -> f64 {
    (time.as_micros() as f64 * FRAMES_A_SECOND / 1e4).round() / 100.0
}

/// Reads milliseconds, such as `133` or `133 ms`, or frames, such as `7.5f`. The error has the remedy.
fn parse_time(text: &str, most: Micros) -> Result<Micros, String> {
    let text = text.trim().to_lowercase().replace(',', ".");
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let micros = match (number.trim().parse::<f64>(), unit) {
        (Ok(millis), "" | "ms") => millis * 1e3,
        (Ok(frames), "f" | "frame" | "frames") => frames * 1e6 / FRAMES_A_SECOND,
        _ => return Err(tr(HOW).into()),
    };
    if !(0.0..=most.as_micros() as f64).contains(&micros) {
        let (count, most) = (in_frames(most) as u32, most.as_micros() / 1000);
        return Err(tr!("settings-type-range", most, count).to_string());
    }
    Ok(Micros::from_micros(micros.round() as i64))
}
