//! Shows a game that is reported in bursts at an even pace.

use downstack_core::Micros;

/// How far behind it starts: a report's wait, and a usual link.
const FIRST_LAG: Micros = Micros::from_millis(200);
/// What is kept in hand against the next late report.
const MARGIN: Micros = Micros::from_millis(30);
/// Whatever was in hand all through this long was not needed. A few good seconds may be only luck.
const WINDOW: Micros = Micros::from_secs(15);
/// With more than this in hand, as after a dropped link, it jumps.
const MOST_IN_HAND: Micros = Micros::from_millis(1_500);
/// It makes up time at this fraction more than full speed, which is too little to notice.
const HURRY: i64 = 10;

/// The time at which another machine's game is shown. Running dry adds to its lag, and spare lag is slowly given back.
pub(super) struct Playhead {
    shown: Micros,
    /// The session's time at the last call.
    last: Micros,
    least_in_hand: Micros,
    window_ends: Micros,
    to_make_up: Micros,
}

impl Playhead {
    pub fn new(time: Micros) -> Self {
        Self {
            shown: time - FIRST_LAG,
            last: time,
            least_in_hand: MOST_IN_HAND,
            window_ends: time + WINDOW,
            to_make_up: Micros::ZERO,
        }
    }

    pub fn shown(&self) -> Micros {
        self.shown
    }

    /// Moves on to the session's `time`, for a game that is `known` up to then or, with `None`, to its end.
    pub fn advance(&mut self, time: Micros, known: Option<Micros>) -> Micros {
        let passed = time - std::mem::replace(&mut self.last, time);
        let Some(known) = known else {
            self.shown = (self.shown + passed).max(time - MOST_IN_HAND);
            return self.shown;
        };
        let extra = Micros::from_micros(passed.as_micros() / HURRY).min(self.to_make_up);
        self.to_make_up -= extra;
        self.shown = (self.shown + passed + extra).min(known.max(self.shown));
        if known - self.shown > MOST_IN_HAND {
            self.shown = known - FIRST_LAG;
        }
        self.least_in_hand = self.least_in_hand.min(known - self.shown);
        if time >= self.window_ends {
            self.to_make_up = (self.least_in_hand - MARGIN).max(Micros::ZERO);
            (self.least_in_hand, self.window_ends) = (MOST_IN_HAND, time + WINDOW);
        }
        self.shown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each frame's step and lag in milliseconds, for reports every 100 ms that are `late` by some more.
    fn watch(late: impl Fn(i64) -> i64) -> Vec<(i64, i64)> {
        let (mut playhead, mut known) = (Playhead::new(Micros::ZERO), 0);
        let frame = |time: i64| {
            while known + 100 + late(known + 100) <= time {
                known += 100;
            }
            let before = playhead.shown();
            let shown = playhead.advance(Micros::from_millis(time), Some(Micros::from_millis(known)));
            assert!(shown <= Micros::from_millis(known));
            ((shown - before).as_micros() / 1000, time - shown.as_micros() / 1000)
        };
        (1..6_000).map(|count| 10 * count).map(frame).collect()
    }

    #[test]
    fn jitter_does_not_show_once_the_lag_covers_it() {
        let frames = watch(|sent| 75 + sent / 100 * 7_919 % 120);
        assert_eq!(frames[500..].iter().find(|&&(step, lag)| !(10..=11).contains(&step) || lag >= 340), None);
    }

    #[test]
    fn lag_that_a_stall_added_is_given_back() {
        for stall in [800, 9_000] {
            let frames = watch(|sent| if sent == 10_000 { stall } else { 20 });
            assert!(
                frames.iter().any(|&(_, lag)| lag >= stall) && frames[5_500].1 <= 160,
                "{:?}",
                frames[5_500]
            );
        }
    }
}
