//! Measurements of recorded sound. Levels are in decibels from full scale.

use std::f32::consts::TAU;

use kira::Frame;
use realfft::RealFftPlanner;

use crate::wav::SAMPLE_RATE;

pub const SECOND: usize = SAMPLE_RATE as usize;

pub fn decibels(amplitude: f32) -> f32 {
    20.0 * amplitude.log10()
}

pub fn peak(frames: &[Frame]) -> f32 {
    assert!(frames.iter().all(|frame| frame.left.is_finite() && frame.right.is_finite()));
    decibels(frames.iter().map(|frame| frame.left.abs().max(frame.right.abs())).fold(0.0, f32::max))
}

pub fn rms(frames: &[Frame]) -> f32 {
    let energy: f32 = frames.iter().map(|frame| frame.left.powi(2) + frame.right.powi(2)).sum();
    decibels((energy / (2 * frames.len()) as f32).sqrt())
}

/// The loudest 50 ms, which is about how loud a short sound seems.
pub fn loudness(frames: &[Frame]) -> f32 {
    frames.windows(SECOND / 20).step_by(SECOND / 100).map(rms).fold(f32::MIN, f32::max)
}

pub fn dc_offset(frames: &[Frame]) -> f32 {
    decibels((frames.iter().map(|frame| frame.left).sum::<f32>() / frames.len() as f32).abs())
}

/// The largest fourth difference, with silence before and after. A smooth tone under 2 kHz all but vanishes
/// from it, whereas a jump comes through three times its size.
pub fn sharpest_edge(frames: &[Frame]) -> f32 {
    let samples: Vec<f32> =
        [0.0; 4].into_iter().chain(frames.iter().map(|f| f.left)).chain([0.0; 4]).collect();
    let edges = samples.windows(5).map(|s| (s[0] - 4.0 * s[1] + 6.0 * s[2] - 4.0 * s[3] + s[4]).abs());
    decibels(edges.fold(0.0, f32::max))
}

/// The magnitude at each frequency, in cycles per frame, under a Blackman-Harris window.
pub fn spectrum(frames: &[Frame]) -> Vec<(f32, f32)> {
    let length = frames.len() as f32;
    let window =
        |at: f32| 0.35875 - 0.48829 * at.cos() + 0.14128 * (2.0 * at).cos() - 0.01168 * (3.0 * at).cos();
    let mut samples: Vec<f32> = frames
        .iter()
        .enumerate()
        .map(|(index, frame)| frame.left * window(TAU * index as f32 / length))
        .collect();
    let fft = RealFftPlanner::new().plan_fft_forward(frames.len());
    let mut bins = fft.make_output_vec();
    fft.process(&mut samples, &mut bins).unwrap();
    bins.iter().enumerate().map(|(index, bin)| (index as f32 / length, bin.norm())).collect()
}

/// The strongest frequency, as a MIDI pitch.
pub fn pitch(frames: &[Frame]) -> f32 {
    let silence = [Frame::ZERO; SECOND / 4];
    let bins = spectrum(&[&silence, frames, &silence].concat());
    let (frequency, _) = bins.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
    69.0 + 12.0 * (frequency * SECOND as f32 / 440.0).log2()
}

/// The lowest and highest of some levels.
pub fn range(levels: impl IntoIterator<Item = f32>) -> (f32, f32) {
    levels.into_iter().fold((f32::MAX, f32::MIN), |(low, high), level| (low.min(level), high.max(level)))
}
