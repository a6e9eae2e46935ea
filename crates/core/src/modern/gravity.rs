//! How fast a piece falls, and when it next does.

use crate::{Micros, SoftDrop};

/// Whether pieces fall by themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gravity {
    /// From a row a second at level 1 to instant at level 19.
    #[default]
    ByLevel,
    /// Only when dropped. Soft drop is as fast as at level 1.
    Off,
}

/// Microseconds a row from level 1 on: (0.8 − 0.007 n)ⁿ seconds at level n + 1, rounded. Beyond it, instant.
const ROW_TIMES: [i64; 18] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218,
    18_153, 11_439, 7_059, 4_264, 2_520, 1_457,
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Speed {
    #[default]
    Still,
    RowEvery(Micros),
    Instant,
}

impl Gravity {
    /// `row_time` is that of a speed curve. `soft_drop` is the player's setting while the button is down.
    pub(super) fn speed(self, level: u32, row_time: Option<Micros>, soft_drop: Option<SoftDrop>) -> Speed {
        let usual = ROW_TIMES.get(level as usize - 1).copied().unwrap_or(0);
        let row_time = match (self, soft_drop) {
            (Self::ByLevel, _) => row_time.map_or(usual, Micros::as_micros),
            (Self::Off, Some(_)) => ROW_TIMES[0],
            (Self::Off, None) => return Speed::Still,
        };
        let factor = match soft_drop {
            None => 1,
            Some(SoftDrop::Factor(factor)) => i64::from(factor),
            Some(SoftDrop::Instant) => return Speed::Instant,
        };
        match row_time / factor {
            0 => Speed::Instant,
            row_time => Speed::RowEvery(Micros::from_micros(row_time)),
        }
    }
}

/// One piece's progress towards the next row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct FallTimer {
    speed: Speed,
    /// When the wait for the next row began; `None` while the piece is grounded.
    since: Option<Micros>,
}

impl FallTimer {
    pub(super) fn new(speed: Speed) -> Self {
        Self { speed, since: None }
    }

    pub(super) fn is_instant(&self) -> bool {
        self.speed == Speed::Instant
    }

    pub(super) fn due(&self) -> Option<Micros> {
        let since = self.since?;
        match self.speed {
            Speed::Still => None,
            Speed::RowEvery(interval) => Some(since + interval),
            Speed::Instant => Some(since),
        }
    }

    /// Begins the wait for another row, unless the piece has landed.
    pub(super) fn restart(&mut self, now: Micros) {
        self.since = self.since.and(Some(now));
    }

    pub(super) fn piece_moved(&mut self, now: Micros, grounded: bool) {
        self.since = if grounded { None } else { self.since.or(Some(now)) };
    }

    /// Keeps the fraction of a row already fallen, so that soft drop neither jumps nor stalls the piece.
    pub(super) fn set_speed(&mut self, now: Micros, speed: Speed) {
        if let Some(since) = &mut self.since {
            let waited = match (self.speed, speed) {
                (Speed::RowEvery(old), Speed::RowEvery(new)) => {
                    (now - *since).as_micros() * new.as_micros() / old.as_micros()
                }
                _ => 0,
            };
            *since = now - Micros::from_micros(waited);
        }
        self.speed = speed;
    }
}
