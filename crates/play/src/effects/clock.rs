//! The time that effects are drawn at.
//!
//! They stand still for the one frame that answers a key. Little else in it has changed, so it is drawn sooner.

use downstack_core::Micros;

/// An older picture of an effect would be seen to jump.
const LONGEST_HOLD: Micros = Micros::from_millis(50);

#[derive(Default)]
pub(crate) struct EffectClock {
    /// That of the last frame, if effects moved in it.
    moved_at: Option<Micros>,
    has_key: bool,
    held_at: Option<Micros>,
}

impl EffectClock {
    pub fn key_pressed(&mut self) {
        self.has_key = true;
    }

    pub fn begin_frame(&mut self, now: Micros) {
        let has_key = std::mem::take(&mut self.has_key);
        self.held_at = self.moved_at.filter(|&at| has_key && at <= now && now - at <= LONGEST_HOLD);
        self.moved_at = self.held_at.is_none().then_some(now);
    }

    pub(super) fn time(&self, now: Micros) -> Micros {
        self.held_at.unwrap_or(now)
    }
}
