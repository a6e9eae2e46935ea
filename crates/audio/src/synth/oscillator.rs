//! Band-limited oscillators.
//!
//! A plain saw or square has harmonics above half the sample rate, which fold back as out-of-tune whistles.
//! So each wave is summed from its harmonics into several tables, and a note reads the richest that fits.

use std::array;
use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use downstack_theme::Wave;

const WAVES: [Wave; 5] = [Wave::Sine, Wave::Triangle, Wave::Saw, Wave::Square, Wave::Pulse];
const TABLE_LENGTH: usize = 2048;
/// Table `n` of a wave holds its first 2ⁿ harmonics.
const TABLES_PER_WAVE: usize = 8;
const PULSE_WIDTH: f32 = 0.25;

type Table = [f32; TABLE_LENGTH];

static TABLES: LazyLock<[Vec<Table>; WAVES.len()]> = LazyLock::new(|| {
    let sine: Table = array::from_fn(|index| (TAU * index as f32 / TABLE_LENGTH as f32).sin());
    WAVES.map(|wave| (0..TABLES_PER_WAVE).map(|n| sum_harmonics(wave, 1 << n, &sine)).collect())
});

#[derive(Clone, Copy)]
pub struct Oscillator {
    table: &'static Table,
    phase: f32,
}

impl Oscillator {
    /// Builds the tables now, so that the audio thread never has to.
    pub fn prepare() {
        LazyLock::force(&TABLES);
    }

    /// `highest_step` is the highest frequency it will be asked for, in cycles per sample.
    pub fn new(wave: Wave, highest_step: f32, phase: f32) -> Self {
        let tables = &TABLES[WAVES.iter().position(|&known| known == wave).unwrap_or(0)];
        let harmonics_that_fit = (0.5 / highest_step) as usize;
        let richest = harmonics_that_fit.max(1).ilog2() as usize;
        Self { table: &tables[richest.min(TABLES_PER_WAVE - 1)], phase }
    }

    /// Returns a sample and moves on by `step` cycles.
    pub fn advance(&mut self, step: f32) -> f32 {
        let position = self.phase * TABLE_LENGTH as f32;
        let index = position as usize;
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase = self.phase.fract();
        }
        let (before, after) = (self.table[index % TABLE_LENGTH], self.table[(index + 1) % TABLE_LENGTH]);
        super::blend(before, after, position - index as f32)
    }
}

/// One cycle, scaled to the power of a sine so that every wave is about as loud.
fn sum_harmonics(wave: Wave, count: usize, sine: &Table) -> Table {
    let mut table = [0.0; TABLE_LENGTH];
    let power: f32 = (1..=count).map(|harmonic| amplitude(wave, harmonic).powi(2)).sum();
    // A pulse is a sum of cosines; the other waves are sums of sines.
    let shift = if wave == Wave::Pulse { TABLE_LENGTH / 4 } else { 0 };
    for harmonic in 1..=count {
        let gain = amplitude(wave, harmonic) / power.sqrt();
        for (index, sample) in table.iter_mut().enumerate() {
            *sample += gain * sine[(index * harmonic + shift) % TABLE_LENGTH];
        }
    }
    table
}

/// The wave's Fourier series.
pub fn amplitude(wave: Wave, harmonic: usize) -> f32 {
    let n = harmonic as f32;
    match wave {
        Wave::Saw => 1.0 / n,
        Wave::Square if harmonic % 2 == 1 => 1.0 / n,
        Wave::Triangle => (n * PI / 2.0).sin() / (n * n),
        Wave::Pulse => (n * PI * PULSE_WIDTH).sin() / n,
        Wave::Sine if harmonic == 1 => 1.0,
        _ => 0.0,
    }
}
