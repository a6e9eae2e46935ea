//! The figures that NES players go by.

use std::fmt::{self, Display};

use downstack_core::{Event, EventKind, Game, Goal, Micros, Region, Rules};
use downstack_kit::wording::seconds;
use downstack_words::tr;

/// Shifts further apart than the first delay of auto-shift are not one burst.
const BURST_GAP: Micros = Micros::from_millis(260);
/// Two shifts can be a frame apart by luck.
const FEWEST_TAPS: u32 = 3;
/// For one to four rows, at level 0.
const POINTS: [u64; 4] = [40, 100, 300, 1200];
/// Where most games end, and so where pace looks to.
const KILL_SCREEN: u32 = 29;
const PAL_KILL_SCREEN: u32 = 19;
/// More than any start level needs to get there.
const LINES_FORESEEN: u32 = 300;

/// Burn, tap rate and transition score. Give it each event.
#[derive(Clone, Copy, Default)]
pub struct ClassicFigures {
    /// Rows cleared since the last tetris.
    pub burn: u32,
    /// The most locks between two of an I.
    pub longest_drought: u32,
    /// The score at the first rise in level.
    pub transition: Option<u64>,
    /// Shifts a second, in the last burst of three or more.
    pub tap_rate: Option<f32>,
    /// The highest of any whole burst.
    pub best_tap_rate: Option<f32>,
    score: u64,
    /// The first and the last shift of the burst under way, and their number.
    burst: Option<(Micros, Micros, u32)>,
}

impl ClassicFigures {
    /// `drought` is the number of locks since an I, this event's included.
    pub(crate) fn read(&mut self, event: &Event, drought: u32) {
        match event.kind {
            EventKind::Locked(lock) => {
                self.end_burst();
                self.score = lock.score;
                self.burn = if lock.lines >= 4 { 0 } else { self.burn + u32::from(lock.lines) };
                self.longest_drought = self.longest_drought.max(drought);
            }
            EventKind::LevelUp(_) => _ = self.transition.get_or_insert(self.score),
            EventKind::Shifted => {
                if self.burst.is_some_and(|(_, last, _)| event.at - last > BURST_GAP) {
                    self.end_burst();
                }
                let (first, _, count) = self.burst.unwrap_or((event.at, event.at, 0));
                self.burst = Some((first, event.at, count + 1));
                self.tap_rate = self.rate_of_burst().or(self.tap_rate);
            }
            _ => {}
        }
    }

    fn rate_of_burst(&self) -> Option<f32> {
        let (first, last, count) = self.burst?;
        (count >= FEWEST_TAPS && last > first).then(|| (count - 1) as f32 / seconds(last - first))
    }

    fn end_burst(&mut self) {
        self.best_tap_rate = self.rate_of_burst().into_iter().chain(self.best_tap_rate).reduce(f32::max);
        self.burst = None;
    }
}

/// The score at the kill screen or at the goal, if the game goes on with the same mix of `clears`.
pub(crate) fn pace(game: &Game, clears: [u32; 4]) -> Option<u64> {
    let sum = |weights: [u64; 4]| {
        clears.into_iter().zip(weights).map(|(count, each)| u64::from(count) * each).sum::<u64>()
    };
    let last = if let Goal::Lines(goal) = game.goal() { goal } else { u32::MAX };
    let is_pal = matches!(game.rules(), Rules::Nes(rules) if rules.region == Region::Pal);
    let kill_screen = if is_pal { PAL_KILL_SCREEN } else { KILL_SCREEN };
    let levels = (game.lines()..last).take(LINES_FORESEEN as usize).map_while(|lines| game.level_at(lines));
    let multipliers: u64 =
        levels.take_while(|&level| level < kill_screen).map(|level| u64::from(level) + 1).sum();
    let to_come = (multipliers * sum(POINTS)).checked_div(sum([1, 2, 3, 4])).filter(|_| multipliers > 0)?;
    Some(game.score().saturating_add(to_come))
}

/// How many tetrises `game` needs for `points`, at its level.
pub(crate) fn in_tetrises(points: u64, game: &Game) -> f32 {
    points as f32 / (POINTS[3] * (u64::from(game.level()) + 1)) as f32
}

/// A rate of taps, with its unit.
pub(crate) fn hertz(rate: f32) -> impl Display {
    fmt::from_fn(move |out| {
        let rate = format_args!("{rate:.1}");
        tr!("figure-hertz", rate).fmt(out)
    })
}

#[cfg(test)]
mod tests {
    use downstack_core::{NesRules, Setup};

    use super::*;

    #[test]
    fn pace_ends_where_the_region_reaches_a_row_a_frame() {
        let paces = [Region::Ntsc, Region::Pal].map(|region| {
            let mut rules = NesRules::default();
            rules.region = region;
            pace(&Game::new(&Setup::endless(Rules::Nes(rules), 18)), [0, 0, 0, 1])
        });
        // From level 18 the first rise comes after 130 lines, and each line of a tetris is worth 300.
        let first_level = 130 * 19 * 300;
        assert_eq!(paces, [Some(first_level + (20..=29).sum::<u64>() * 10 * 300), Some(first_level)]);
    }
}
