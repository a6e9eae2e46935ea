//! Times frames of the sample game through the real scenes and the real renderer.

use std::fmt;
use std::time::{Duration, Instant};

use downstack_core::Setup;
use downstack_kit::host::Wake;
use downstack_profile::Choice;
use downstack_render::{Counts, GpuError, Graphics, Offscreen};
use downstack_scene::Stage;
use serde::Serialize;

use crate::poses::SampleGame;
use crate::spread::Spread;

/// Game time between frames: a 240 Hz display.
const FRAME_STEP: Duration = Duration::from_nanos(1_000_000_000 / 240);
/// Drawn first and not timed: they compile shaders and bake the mask.
const WARM_UP_FRAMES: u32 = 30;

#[derive(Serialize)]
pub(super) struct Report {
    adapter: String,
    width: u32,
    height: u32,
    frames: u32,
    /// The most in any frame, as are the two counts below.
    draw_calls: u32,
    block_draw_calls: u32,
    blocks: usize,
    bakes: u32,
    backdrop_bakes: u32,
    /// Input, update and draw: the main thread's share.
    scene_us: Spread,
    /// From input to submit.
    cpu_frame_us: Spread,
    /// From input until the GPU has finished.
    frame_ms: Spread,
    /// The same for the frames in which an effect is moving, and for the others in which anything has changed.
    during_effects_ms: Option<Spread>,
    between_effects_ms: Option<Spread>,
}

struct Sample {
    scene: Duration,
    submitted: Duration,
    finished: Duration,
    counts: Counts,
    blocks: usize,
    is_moving: bool,
}

pub(super) fn measure(mut stage: Stage, frames: u32) -> Result<Report, GpuError> {
    let mut target = Offscreen::new(&Graphics::headless())?;
    let long_sprint = Choice { setup: Setup::sprint(1000), ..Choice::default() };
    let mut game = SampleGame::start(&mut stage, Duration::ZERO, long_sprint, 0);
    let mut now = game.showpiece();
    // A long run takes shorter steps, so that it never outlasts the game.
    let step = FRAME_STEP.min((game.end() - now) / (WARM_UP_FRAMES + frames));

    let mut samples = Vec::new();
    for _ in 0..WARM_UP_FRAMES + frames {
        now += step;
        let start = Instant::now();
        game.play_until(&mut stage, now);
        stage.frame(now);
        let (scene, list) = (start.elapsed(), stage.painter().list());
        let counts = target.submit(list)?;
        let submitted = start.elapsed();
        target.wait()?;
        samples.push(Sample {
            scene,
            submitted,
            finished: start.elapsed(),
            counts,
            blocks: list.blocks.len(),
            is_moving: stage.wake() == Wake::NextFrame,
        });
    }

    let samples = &samples[WARM_UP_FRAMES as usize..];
    let most =
        |count: fn(&Counts) -> u32| samples.iter().map(|sample| count(&sample.counts)).max().unwrap_or(0);
    let spread = |time: fn(&Sample) -> Duration, unit| Spread::of(samples.iter().map(time), unit);
    let changed = |is_moving| {
        let mut chosen = samples
            .iter()
            .filter(move |sample| sample.is_moving == is_moving && sample.counts.pixels_drawn > 0)
            .peekable();
        chosen
            .peek()
            .is_some()
            .then(|| Spread::of(chosen.map(|sample| sample.finished), Duration::from_millis(1)))
    };
    let size = stage.painter().viewport().pixels();
    Ok(Report {
        adapter: target.adapter(),
        width: size.x,
        height: size.y,
        frames,
        draw_calls: most(|counts| counts.draw_calls),
        block_draw_calls: most(|counts| counts.block_draw_calls),
        blocks: samples.iter().map(|sample| sample.blocks).max().unwrap_or(0),
        bakes: most(|counts| counts.bakes),
        backdrop_bakes: most(|counts| counts.backdrop_bakes),
        during_effects_ms: changed(true),
        between_effects_ms: changed(false),
        scene_us: spread(|sample| sample.scene, Duration::from_micros(1)),
        cpu_frame_us: spread(|sample| sample.submitted, Duration::from_micros(1)),
        frame_ms: spread(|sample| sample.finished, Duration::from_millis(1)),
    })
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{} frames at {}x{} on {}", self.frames, self.width, self.height, self.adapter)?;
        writeln!(
            out,
            "draw calls: {} ({} for up to {} blocks); bakes: {}, and {} of the backdrop",
            self.draw_calls, self.block_draw_calls, self.blocks, self.bakes, self.backdrop_bakes
        )?;
        write!(out, "{:<24}{:>10}{:>10}", "", "median", "p99")?;
        let rows = [
            ("update and draw, µs", Some(&self.scene_us)),
            ("update to submit, µs", Some(&self.cpu_frame_us)),
            ("whole frame, ms", Some(&self.frame_ms)),
            ("  during effects", self.during_effects_ms.as_ref()),
            ("  between effects", self.between_effects_ms.as_ref()),
        ];
        rows.into_iter().filter_map(|(name, spread)| Some((name, spread?))).try_for_each(
            |(name, Spread { median, p99 })| write!(out, "\n{name:<24}{median:>10.2}{p99:>10.2}"),
        )
    }
}
