//! The system's default output, through kira.

use std::convert::Infallible;
use std::iter;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait};
use kira::backend::cpal::cpal::{self, BufferSize, ErrorKind, StreamConfig};
use kira::backend::cpal::{CpalBackend, CpalBackendSettings, Error};
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{AudioManager, AudioManagerSettings, Frame};

use super::gaps::GapFinder;
use super::{Device, Feed, Health};

/// kira recovers from the odd error. This many at once means that every write is failing.
const ERROR_FLOOD: usize = 16;

#[derive(Default)]
pub struct Speakers {
    manager: Option<AudioManager<CpalBackend>>,
    had_gap: Arc<AtomicBool>,
}

/// The feed as kira plays it.
struct Output {
    feed: Feed,
    opened: Instant,
    gaps: GapFinder,
    had_gap: Arc<AtomicBool>,
}

impl Device for Speakers {
    fn open(&mut self, feed: Feed, buffer: u32) -> Result<(), String> {
        // ALSA would print several lines at each failed try. This catches them, on this thread, until the next.
        #[cfg(target_os = "linux")]
        drop(alsa::Output::local_error_handler());
        let mut manager = start_manager(buffer).map_err(|error| error.to_string())?;
        self.had_gap = Arc::default();
        let output = Output {
            feed,
            opened: Instant::now(),
            gaps: GapFinder::default(),
            had_gap: self.had_gap.clone(),
        };
        manager.play(output).map_err(|error| error.to_string())?;
        self.manager = Some(manager);
        Ok(())
    }

    fn health(&mut self) -> Health {
        let Some(manager) = &mut self.manager else { return Health::Good };
        let errors = iter::from_fn(|| manager.backend_mut().pop_error());
        let (underruns, failures): (Vec<_>, Vec<_>) =
            errors.partition(|error| error.kind() == ErrorKind::Xrun);
        if failures.len() >= ERROR_FLOOD {
            Health::Failing
        } else if self.had_gap.swap(false, Ordering::Relaxed) || !underruns.is_empty() {
            Health::Underran
        } else {
            Health::Good
        }
    }

    fn close(&mut self) {
        // kira's own thread notices within half a second, drops the stream and ends.
        self.manager = None;
    }
}

fn start_manager(buffer: u32) -> Result<AudioManager<CpalBackend>, Error> {
    let device = cpal::default_host().default_output_device().ok_or(Error::NoDefaultOutputDevice)?;
    let usual = device.default_output_config()?.config();
    let start = |config| {
        // Naming the device would stop kira from following the system's default.
        let backend_settings = CpalBackendSettings { device: None, config: Some(config) };
        AudioManager::new(AudioManagerSettings { backend_settings, ..AudioManagerSettings::default() })
    };
    start(StreamConfig { buffer_size: BufferSize::Fixed(buffer), ..usual }).or_else(|_| start(usual))
}

impl SoundData for Output {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for Output {
    fn process(&mut self, out: &mut [Frame], dt: f64, _info: &Info) {
        if cfg!(windows) && self.gaps.pulled(self.opened.elapsed(), out.len() as f64 * dt) {
            self.had_gap.store(true, Ordering::Relaxed);
        }
        self.feed.fill(out, dt as f32);
    }

    fn finished(&self) -> bool {
        false
    }
}
