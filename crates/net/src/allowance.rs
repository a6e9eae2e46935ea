//! A rate limit that forgives bursts.

use downstack_core::Micros;

#[derive(Clone, Debug)]
pub(crate) struct Allowance {
    per_second: i64,
    burst: Micros,
    /// When all that has been spent will have been earned back.
    repaid_at: Option<Micros>,
}

impl Allowance {
    /// As much as is earned in `burst` may be spent at once.
    pub fn new(per_second: u32, burst: Micros) -> Self {
        Self { per_second: per_second.into(), burst, repaid_at: None }
    }

    /// Returns whether that much more is allowed.
    pub fn spend(&mut self, amount: usize, now: Micros) -> bool {
        let cost = Micros::from_micros((amount as i64).saturating_mul(1_000_000) / self.per_second);
        let repaid_at = self.repaid_at.map_or(now, |at| at.max(now)) + cost;
        let is_allowed = repaid_at <= now + self.burst;
        if is_allowed {
            self.repaid_at = Some(repaid_at);
        }
        is_allowed
    }
}
