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

pub(super) fn escape(comment: &str) -> String {
    let mut escaped = String::with_capacity(comment.len());
    for unit in comment.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => {
                escaped.push(byte.into())
            }
            Ok(byte) => escaped += &format!("%{byte:02X}"),
            Err(_) => escaped += &format!("%u{unit:04X}"),
        }
    }
    escaped
}

/// As in JavaScript, a `%` that starts no escape stands for itself.
fn unescape(mut escaped: &[u8]) -> String {
    let mut units = Vec::with_capacity(escaped.len());
    while let Some(&first) = escaped.first() {
        let code = match escaped {
            [b'%', b'u', rest @ ..] => hexadecimal(rest, 4).map(|unit| (unit, 6)),
            [b'%', rest @ ..] => hexadecimal(rest, 2).map(|unit| (unit, 3)),
            _ => None,
        };
        let (unit, length) = code.unwrap_or((first.into(), 1));
        units.push(unit);
        escaped = &escaped[length..];
    }
    String::from_utf16_lossy(&units)
}

fn hexadecimal(text: &[u8], length: usize) -> Option<u16> {
    text.get(..length)?
        .iter()
        .try_fold(0, |unit, &byte| Some(unit * 16 + char::from(byte).to_digit(16)? as u16))
}
