//! The arithmetic that effects share.

use downstack_core::Micros;
use downstack_kit::wording::seconds;

/// An effect under way.
pub(super) struct Fading<T> {
    pub cause: T,
    /// From 0 to 1.
    pub progress: f32,
    pub strength: f32,
}

pub(super) fn fading<T>(
    event: Option<(Micros, T)>,
    now: Micros,
    ends: Micros,
    strength: f32,
) -> Option<Fading<T>> {
    let (at, cause) = event.filter(|(at, _)| strength > 0.0 && now - *at < ends)?;
    Some(Fading { cause, progress: seconds(now - at).max(0.0) / seconds(ends), strength })
}

/// From 0 to 1 as `progress` is, fast at first.
pub(super) fn slowing(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// Four numbers from 0 to 1 that look random, and are always the same for `particle` of the effect `at` that time.
pub(super) fn scatter(at: Micros, particle: usize) -> [f32; 4] {
    let mut bits =
        (at.as_micros() as u64).wrapping_add((particle as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    for _ in 0..2 {
        bits = (bits ^ (bits >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    }
    [0, 16, 32, 48].map(|shift| f32::from(((bits ^ (bits >> 29)) >> shift) as u16) / 65_536.0)
}
