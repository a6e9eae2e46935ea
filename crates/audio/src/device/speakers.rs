//! The system's default output, through kira.

use std::convert::Infallible;
use std::iter;

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait};
use kira::backend::cpal::cpal::{self, BufferSize, ErrorKind, StreamConfig};
use kira::backend::cpal::{CpalBackend, CpalBackendSettings, Error};
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{AudioManager, AudioManagerSettings, Frame};

use super::{Device, Feed};

/// 5 ms at 48 kHz. The system's default is often four times that, which makes keys feel slow.
const SHORT_BUFFER: BufferSize = BufferSize::Fixed(256);
/// kira recovers from the odd error. This many at once means that every write is failing.
const ERROR_FLOOD: usize = 16;

#[derive(Default)]
pub struct Speakers {
    manager: Option<AudioManager<CpalBackend>>,
}

impl Device for Speakers {
    fn open(&mut self, feed: Feed) -> Result<(), String> {
        let mut manager = start_manager().map_err(|error| error.to_string())?;
        manager.play(feed).map_err(|error| error.to_string())?;
        self.manager = Some(manager);
        Ok(())
    }

    fn is_failing(&mut self) -> bool {
        let Some(manager) = &mut self.manager else { return false };
        let errors = iter::from_fn(|| manager.backend_mut().pop_error());
        // An underrun means a busy computer, which reopening would not cure.
        errors.filter(|error| error.kind() != ErrorKind::Xrun).count() >= ERROR_FLOOD
    }

    fn close(&mut self) {
        // kira's own thread notices within half a second, drops the stream and ends.
        self.manager = None;
    }
}

fn start_manager() -> Result<AudioManager<CpalBackend>, Error> {
    let device = cpal::default_host().default_output_device().ok_or(Error::NoDefaultOutputDevice)?;
    let usual = device.default_output_config()?.config();
    let start = |config| {
        // Naming the device would stop kira from following the system's default.
        let backend_settings = CpalBackendSettings { device: None, config: Some(config) };
        AudioManager::new(AudioManagerSettings { backend_settings, ..AudioManagerSettings::default() })
    };
    start(StreamConfig { buffer_size: SHORT_BUFFER, ..usual }).or_else(|_| start(usual))
}

impl SoundData for Feed {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for Feed {
    fn process(&mut self, out: &mut [Frame], dt: f64, _info: &Info) {
        self.fill(out, dt as f32);
    }

    fn finished(&self) -> bool {
        false
    }
}
