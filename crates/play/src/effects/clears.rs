//! A clear as the effects remember it, and how long each of its effects lasts.

use downstack_core::{Board, Cell, Lock, Micros, Position, Spin};

use super::Strengths;
use super::motion::{Fading, fading};

const WIDTH: usize = Board::WIDTH as usize;
const SPARKS_END: Micros = Micros::from_millis(380);
const BACKDROP_SETTLES: Micros = Micros::from_secs(4);
pub(crate) const FLIGHT_ENDS: Micros = Micros::from_millis(480);

pub(super) struct Clear {
    pub at: Micros,
    pub lock: Lock,
    /// Whether it is long enough after the last that did.
    pub may_flash: bool,
    /// The rows of garbage that left for the opponent.
    pub sent: u32,
    /// Its lowest four rows.
    cells: [[Cell; WIDTH]; 4],
}

impl Clear {
    pub fn new(at: Micros, lock: Lock, before: &Board, may_flash: bool) -> Self {
        let own = Cell::Piece(lock.piece.kind());
        let mut cells = [[own; WIDTH]; 4];
        for (row, y) in cells.iter_mut().zip(cleared_rows(&lock)) {
            *row = std::array::from_fn(|x| before.get(Position { x: x as i8, y }).unwrap_or(own));
        }
        Self { at, lock, may_flash, sent: 0, cells }
    }

    pub fn cells(&self) -> impl Iterator<Item = (Position, Cell)> {
        let row =
            |(row, y): (&[Cell; WIDTH], i8)| (0..).zip(*row).map(move |(x, cell)| (Position { x, y }, cell));
        self.cells.iter().zip(cleared_rows(&self.lock)).flat_map(row)
    }

    pub fn power(&self) -> f32 {
        power(&self.lock)
    }

    pub fn sparks(&self, now: Micros, strengths: Strengths) -> Option<Fading<&Self>> {
        fading(Some((self.at, self)), now, SPARKS_END, strengths.clear_burst)
    }

    pub fn shards(&self, now: Micros, strengths: Strengths) -> Option<Fading<&Self>> {
        fading(Some((self.at, self)), now, self.lasting(450.0, 350.0), strengths.clear_burst)
    }

    pub fn beams(&self, now: Micros, strengths: Strengths) -> Option<Fading<&Self>> {
        fading(self.may_flash.then_some((self.at, self)), now, self.lasting(260.0, 220.0), strengths.beams)
    }

    pub fn pulse(&self, now: Micros, strengths: Strengths) -> Option<Fading<&Self>> {
        let happening = (self.may_flash && !strengths.is_calm).then_some((self.at, self));
        fading(happening, now, self.lasting(260.0, 220.0), strengths.edge_light)
    }

    pub fn flight(&self, now: Micros, strengths: Strengths) -> Option<Fading<&Self>> {
        fading((self.sent > 0).then_some((self.at, self)), now, FLIGHT_ENDS, strengths.attacks)
    }

    /// Whether any of its effects is under way. The shards outlast the sparks.
    pub fn is_moving(&self, now: Micros, strengths: Strengths) -> bool {
        self.shards(now, strengths).is_some()
            || self.beams(now, strengths).is_some()
            || self.pulse(now, strengths).is_some()
            || self.flight(now, strengths).is_some()
            || (strengths.backdrop_follows_clears && now - self.at < BACKDROP_SETTLES)
    }

    /// Both are in milliseconds.
    fn lasting(&self, least: f32, per_power: f32) -> Micros {
        Micros::from_millis((least + per_power * self.power()) as i64)
    }
}

pub(super) fn cleared_rows(lock: &Lock) -> impl Iterator<Item = i8> + use<> {
    let rows = lock.rows;
    (0..Board::HEIGHT).filter(move |y| rows >> y & 1 == 1)
}

/// How great a deed it was: 0.15 for a single, 1 for a quad, and at most 1.6.
pub(super) fn power(lock: &Lock) -> f32 {
    let plain = [0.0, 0.15, 0.35, 0.6, 1.0][usize::from(lock.lines.min(4))];
    let clear = match lock.spin {
        _ if lock.perfect_clear => 1.4,
        Spin::Full => 0.5 + 0.25 * f32::from(lock.lines),
        Spin::Mini => plain + 0.2,
        _ => plain,
    };
    (clear + 0.15 * f32::from(lock.back_to_back > 0) + 0.06 * lock.combo.min(10) as f32).min(1.6)
}
