//! Settings that are written as text. Each error completes a sentence that begins with the field's name.

use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned, civil};
use url::Url;

/// Text for players to read.
pub fn words(text: &str, most: usize) -> Result<String, String> {
    match text.chars().count() {
        0 => Err("is empty; write something, or leave the field out".into()),
        length if length > most => Err(format!("has {length} characters; use at most {most}")),
        _ => Ok(text.replace("\r\n", "\n")),
    }
}

/// A date and time, which is in `local` time unless it names an offset or a zone.
pub fn instant(text: &str, local: &TimeZone) -> Result<Timestamp, String> {
    let mistake = || {
        format!(
            "is {text:?}; write a date and time such as \"2030-05-17 18:00\", \
             \"2030-05-17 18:00+02:00\" or \"2030-05-17 18:00[Europe/Berlin]\""
        )
    };
    if text.contains('[') {
        return text.parse::<Zoned>().map(|zoned| zoned.timestamp()).map_err(|_| mistake());
    }
    if let Ok(instant) = text.parse() {
        return Ok(instant);
    }
    // A bare date would be read as the start of that day, and `closes` would come a day early.
    let clock: civil::DateTime = text.parse().ok().filter(|_| text.contains(':')).ok_or_else(mistake)?;
    local.to_ambiguous_timestamp(clock).unambiguous().map_err(|_| {
        format!("is {text:?}, which a change of the clocks skips or repeats; add an offset such as +02:00")
    })
}

/// The address of the page, in the form that browsers give as `Origin`.
pub fn public_url(text: &str) -> Result<String, String> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .ok_or_else(|| format!("is {text:?}; write a whole address, such as \"https://play.example.org\""))?;
    let origin = url.origin().ascii_serialization();
    if url.as_str().trim_end_matches('/') != origin {
        return Err(format!("is {text:?}, but the contest needs a host name to itself; use \"{origin}\""));
    }
    Ok(origin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_local_time_must_name_one_instant() {
        let berlin = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        assert_eq!(instant("2030-05-17 18:00", &berlin).unwrap().to_string(), "2030-05-17T16:00:00Z");
        for twice_or_never in ["2030-10-27 02:30", "2030-03-31 02:30"] {
            assert!(instant(twice_or_never, &berlin).unwrap_err().contains("add an offset"));
        }
    }
}
