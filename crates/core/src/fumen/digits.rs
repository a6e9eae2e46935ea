//! Numbers of a fixed count of base-64 digits, lowest digit first.

pub(super) const BASE: usize = 64;

/// What is wrong with a page, before its number is known.
pub(super) enum Fault {
    CutShort,
    Damaged,
}

/// Reads a number off the front of `digits`.
pub(super) fn take(digits: &mut &[u8], count: usize) -> Result<usize, Fault> {
    let number = digits.split_off(..count).ok_or(Fault::CutShort)?;
    Ok(number.iter().rfold(0, |value, &digit| value * BASE + usize::from(digit)))
}

pub(super) fn put(digits: &mut Vec<u8>, value: usize, count: u32) {
    digits.extend((0..count).map(|place| (value / BASE.pow(place) % BASE) as u8));
}
