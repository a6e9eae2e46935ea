//! The scoring that the NES and the Game Boy share.

/// What the six digits of the originals can show.
const SCORE_CAP: u64 = 999_999;

pub(super) fn line_points(lines: u8, level: u32) -> u64 {
    let base = match lines {
        0 => 0,
        1 => 40,
        2 => 100,
        3 => 300,
        _ => 1200,
    };
    base * (u64::from(level) + 1)
}

pub(super) fn capped(score: u64, has_cap: bool) -> u64 {
    if has_cap { score.min(SCORE_CAP) } else { score }
}
