//! Figures about a game, gathered from its events.

use downstack_core::{Event, EventKind, Micros, Spin};

const SLICES: usize = 128;

#[derive(Clone)]
pub(crate) struct Statistics {
    pub keys: u32,
    pub pieces: u32,
    pub quads: u32,
    pub spins: u32,
    pub best_combo: u32,
    /// Locks in each slice of time. When the slices run out they merge in pairs, so any game fits.
    locks: [u32; SLICES],
    slice_seconds: i64,
}

impl Default for Statistics {
    fn default() -> Self {
        Self { keys: 0, pieces: 0, quads: 0, spins: 0, best_combo: 0, locks: [0; SLICES], slice_seconds: 1 }
    }
}

impl Statistics {
    pub fn read(&mut self, event: &Event) {
        let EventKind::Locked(lock) = event.kind else { return };
        self.pieces += 1;
        self.quads += u32::from(lock.lines == 4);
        self.spins += u32::from(lock.spin != Spin::None && lock.lines > 0);
        self.best_combo = self.best_combo.max(lock.combo);
        let slice = self.slice_at(event.at);
        self.locks[slice] += 1;
    }

    pub fn pieces_per_second(&self, time: Micros) -> f32 {
        if time > Micros::ZERO { self.pieces as f32 / seconds(time) } else { 0.0 }
    }

    pub fn keys_per_piece(&self) -> f32 {
        self.keys as f32 / self.pieces.max(1) as f32
    }

    /// Seconds and pieces a second, through a game that lasted until `end`.
    pub fn pace(&self, end: Micros) -> Vec<(f32, f32)> {
        let mut merged = self.clone();
        let last = merged.slice_at(end);
        let (width, end) = (merged.slice_seconds as f32, seconds(end).max(0.001));
        // Each point averages the slices around it: whole pieces in a single second are too coarse.
        let point = |edge: usize| {
            let (from, to) = (edge.saturating_sub(2), (edge + 2).min(last + 1));
            let span = (to as f32 * width).min(end) - from as f32 * width;
            ((edge as f32 * width).min(end), merged.locks[from..to].iter().sum::<u32>() as f32 / span)
        };
        (0..=last + 1).map(point).collect()
    }

    fn slice_at(&mut self, time: Micros) -> usize {
        let second = time.as_micros().max(0) / 1_000_000;
        while second / self.slice_seconds >= SLICES as i64 {
            self.locks = std::array::from_fn(|slice| self.locks.iter().skip(2 * slice).take(2).sum());
            self.slice_seconds *= 2;
        }
        (second / self.slice_seconds) as usize
    }
}

fn seconds(time: Micros) -> f32 {
    time.as_micros() as f32 / 1e6
}
