//! A rate limit that forgives bursts.

use std::time::{Duration, Instant};

/// After a stall on the Wi-Fi, this much honest play may arrive all at once.
const BURST: Duration = Duration::from_secs(2);

pub struct Allowance {
    cost: Duration,
    /// When all that has been spent will have been earned back.
    repaid_at: Instant,
}

impl Allowance {
    pub fn per_second(rate: u32, now: Instant) -> Self {
        Self { cost: Duration::from_secs(1) / rate.max(1), repaid_at: now }
    }

    /// Returns whether one more is allowed.
    pub fn spend(&mut self, now: Instant) -> bool {
        let repaid_at = self.repaid_at.max(now) + self.cost;
        let is_allowed = repaid_at <= now + BURST;
        if is_allowed {
            self.repaid_at = repaid_at;
        }
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_two_seconds_worth_and_is_earned_back_at_the_rate() {
        let start = Instant::now();
        let mut allowance = Allowance::per_second(10, start);
        let mut allowed_at =
            |seconds| (0..99).filter(|_| allowance.spend(start + Duration::from_secs(seconds))).count();
        assert_eq!([allowed_at(0), allowed_at(1), allowed_at(60)], [20, 10, 20]);
    }
}
