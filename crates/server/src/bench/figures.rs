//! Numbers as the reports give them.

use std::time::Duration;

use hdrhistogram::Histogram;

/// In milliseconds.
pub fn p50_p99_max(delays: &[Duration]) -> [f64; 3] {
    let mut micros = Histogram::<u64>::new(3).expect("three digits is a valid precision");
    for delay in delays {
        micros += delay.as_micros() as u64;
    }
    [0.5, 0.99, 1.0].map(|quantile| micros.value_at_quantile(quantile) as f64 / 1_000.0)
}

pub fn round(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}

/// For a figure that only some systems tell.
pub fn or_unknown(figure: Option<f64>, unit: &str) -> String {
    figure.map_or("unknown".to_owned(), |figure| format!("{figure:.0}{unit}"))
}
