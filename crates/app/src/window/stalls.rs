//! Notices when the player could not see or steer the game: the process was stopped, the machine slept, the
//! window was held by its title bar, or the picture froze. Time is an argument, so tests need no clock.

use std::time::{Duration, SystemTime};

/// Far past any hitch of a busy machine, yet no longer than a lock delay.
const LONGEST_DELAY: Duration = Duration::from_millis(500);
/// More generous, since a driver may be compiling a shader.
const LONGEST_FREEZE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Stalls {
    /// When the scenes want to run next. With no such time, nothing is moving.
    due: Option<Duration>,
    /// The last check, by both clocks.
    checked: Option<(Duration, SystemTime)>,
    /// When the oldest frame that has not been shown was sent.
    unshown_since: Option<Duration>,
    /// The first frame may take any time, and there is no picture to freeze before it.
    has_shown_a_frame: bool,
}

impl Stalls {
    /// Whether a stall has ended at `now`, which is `date` by the calendar.
    pub fn check(&mut self, now: Duration, date: SystemTime) -> bool {
        // On Linux and macOS `now` stands still while the machine sleeps, so only the calendar tells.
        let slept = self.checked.replace((now, date)).map_or(Duration::ZERO, |(then, date_then)| {
            date.duration_since(date_then).unwrap_or_default().saturating_sub(now - then)
        });
        let is_late = self.due.is_some_and(|due| now + slept > due + LONGEST_DELAY || slept > LONGEST_DELAY);
        let is_frozen = self.unshown_since.is_some_and(|since| now > since + LONGEST_FREEZE);
        if is_late || is_frozen {
            self.due = None;
            self.unshown_since = None;
        }
        (is_late || is_frozen) && self.has_shown_a_frame
    }

    pub fn expect(&mut self, due: Option<Duration>) {
        self.due = due;
    }

    pub fn frame_sent(&mut self, now: Duration) {
        self.unshown_since.get_or_insert(now);
    }

    pub fn frame_shown(&mut self) {
        self.unshown_since = None;
        self.has_shown_a_frame = true;
    }

    pub fn has_shown_a_frame(&self) -> bool {
        self.has_shown_a_frame
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks at `ms` since launch, after `slept` more have passed by the calendar.
    fn check(stalls: &mut Stalls, ms: u64, slept: i64) -> bool {
        let date =
            SystemTime::UNIX_EPOCH + Duration::from_millis((1_000_000 + ms).saturating_add_signed(slept));
        stalls.check(Duration::from_millis(ms), date)
    }

    fn running_until(due_ms: Option<u64>) -> Stalls {
        let mut stalls = Stalls::default();
        stalls.frame_shown();
        check(&mut stalls, 0, 0);
        stalls.expect(due_ms.map(Duration::from_millis));
        stalls
    }

    #[test]
    fn a_hitch_is_played_through_and_a_stall_is_reported_once() {
        assert!(!check(&mut running_until(Some(100)), 400, 0));
        let mut stalls = running_until(Some(100));
        assert!(check(&mut stalls, 60_000, 0));
        assert!(!check(&mut stalls, 60_001, 0));
    }

    #[test]
    fn a_sleep_is_a_stall_though_the_games_clock_stood_still_but_a_calendar_set_back_is_none() {
        assert!(check(&mut running_until(Some(100)), 100, 3_600_000));
        assert!(!check(&mut running_until(Some(100)), 100, -900_000));
    }

    #[test]
    fn a_still_screen_may_wait_for_any_time() {
        assert!(!check(&mut running_until(None), 60_000, 3_600_000));
        assert!(!check(&mut running_until(Some(30_000)), 30_000, 0));
    }

    #[test]
    fn a_frozen_picture_is_a_stall_but_a_slow_first_frame_is_none() {
        for (mut stalls, is_stall) in [(running_until(None), true), (Stalls::default(), false)] {
            for ms in [0, 900] {
                stalls.frame_sent(Duration::from_millis(ms));
                assert!(!check(&mut stalls, ms, 0));
            }
            assert_eq!(check(&mut stalls, 1100, 0), is_stall);
        }
    }
}
