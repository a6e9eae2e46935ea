//! Comments: text put through JavaScript's `escape`, then packed four characters to a number.

use super::digits::{self, Fault};

/// In characters once escaped, since the length has two digits.
pub(super) const MAX_LENGTH: usize = 4095;
/// One more than there are printable ASCII characters.
const BASE: usize = 96;

pub(super) fn read(digits: &mut &[u8]) -> Result<String, Fault> {
    let length = digits::take(digits, 2)?;
    let mut escaped = Vec::with_capacity(length);
    while escaped.len() < length {
        let packed = digits::take(digits, 5)?;
        escaped.extend((0..4).map(|place| b' ' + (packed / BASE.pow(place) % BASE) as u8));
    }
    escaped.truncate(length);
    if escaped.iter().any(u8::is_ascii_control) { Err(Fault::Damaged) } else { Ok(unescape(&escaped)) }
}

pub(super) fn write(digits: &mut Vec<u8>, comment: &str) {
    let escaped = escape(comment);
    digits::put(digits, escaped.len(), 2);
    for four in escaped.as_bytes().chunks(4) {
        digits::put(
            digits,
            four.iter().rfold(0, |packed, &byte| packed * BASE + usize::from(byte - b' ')),
            5,
        );
    }
}

/// As editors write it or, if that is too long, with only the escapes that a reader needs.
pub(super) fn escape(comment: &str) -> String {
    let usual = escape_but(comment, |rest| rest[0].is_ascii_alphanumeric() || b"@*_+-./".contains(&rest[0]));
    if usual.len() <= MAX_LENGTH {
        return usual;
    }
    escape_but(comment, |rest| matches!(rest[0], b' '..=b'~') && escaped_unit(rest).is_none())
}

/// `is_plain` is given the text from each character on.
fn escape_but(comment: &str, is_plain: impl Fn(&[u8]) -> bool) -> String {
    let mut escaped = String::with_capacity(comment.len());
    for (at, character) in comment.char_indices() {
        if is_plain(&comment.as_bytes()[at..]) {
            escaped.push(character);
            continue;
        }
        for unit in character.encode_utf16(&mut [0; 2]) {
            escaped += &if *unit < 256 { format!("%{unit:02X}") } else { format!("%u{unit:04X}") };
        }
    }
    escaped
}

/// As in JavaScript, a `%` that starts no escape stands for itself.
fn unescape(mut escaped: &[u8]) -> String {
    let mut units = Vec::with_capacity(escaped.len());
    while let Some(&first) = escaped.first() {
        let (unit, length) = escaped_unit(escaped).unwrap_or((first.into(), 1));
        units.push(unit);
        escaped = &escaped[length..];
    }
    String::from_utf16_lossy(&units)
}

/// The UTF-16 unit of the escape that `text` starts with, and the escape's length.
fn escaped_unit(text: &[u8]) -> Option<(u16, usize)> {
    match text {
        [b'%', b'u', rest @ ..] => hexadecimal(rest, 4).map(|unit| (unit, 6)),
        [b'%', rest @ ..] => hexadecimal(rest, 2).map(|unit| (unit, 3)),
        _ => None,
    }
}

fn hexadecimal(text: &[u8], length: usize) -> Option<u16> {
    text.get(..length)?
        .iter()
        .try_fold(0, |unit, &byte| Some(unit * 16 + char::from(byte).to_digit(16)? as u16))
}
