//! A time as players write it.

use downstack_core::Micros;
use downstack_words::tr;

pub(super) const HOW: &str = "settings-type-how";
/// Other games count handling in these, whatever the display's rate.
const FRAMES_A_SECOND: f64 = 60.0;

pub(super) fn in_frames(time: Micros) -> f64 {
    (time.as_micros() as f64 * FRAMES_A_SECOND / 1e4).round() / 100.0
}

/// Reads milliseconds, such as `133` or `133 ms`, or frames, such as `7.5f`. The error has the remedy.
pub(super) fn parse(text: &str, most: Micros) -> Result<Micros, String> {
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
