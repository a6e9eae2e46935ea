//! Points for soft drop.

/// The score after a soft drop of `pushes` descents, counting the one that locked the piece.
///
/// The console adds a binary number to a score that it keeps as decimal digits, and then half mends the result.
/// A long drop thus earns less than its length.
pub(super) fn after_soft_drop(score: u64, pushes: u8) -> u64 {
    if pushes < 2 {
        return score;
    }
    let units = score % 10;
    let mut digits = units + u64::from(pushes - 1);
    if digits % 16 > 9 {
        digits += 6;
    }
    let sum = (score - units).saturating_add(digits / 16 * 10 + digits % 16);
    if sum / 100 > score / 100 { sum - sum % 10 } else { sum }
}
