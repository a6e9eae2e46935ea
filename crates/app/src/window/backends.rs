//! Which graphics API to draw with: the player's choice or the best one, and then the next whenever one fails.

use std::time::Duration;

use downstack_profile::Backend;
use downstack_render::{GpuError, Graphics};
use downstack_scene::Stage;
use downstack_words::tr;
use winit::event_loop::OwnedDisplayHandle;

/// A device that is lost more often than this within the period is not opened again.
const MOST_LOSSES: usize = 3;
const LOSS_PERIOD: Duration = Duration::from_secs(60);

pub(super) struct Backends {
    graphics: Graphics,
    /// The setting that `graphics` answers to.
    setting: Backend,
    display: OwnedDisplayHandle,
    losses: Vec<Duration>,
    /// The first API that failed, until the player has been told.
    failed: Option<&'static str>,
}

impl Backends {
    pub fn new(display: OwnedDisplayHandle, setting: Backend) -> Self {
        let name = match setting {
            Backend::Auto => None,
            Backend::Vulkan => Some("vulkan"),
            Backend::Gl => Some("gl"),
            Backend::Dx12 => Some("dx12"),
            Backend::Metal => Some("metal"),
        };
        let graphics = Graphics::for_display(display.clone(), name);
        Self { graphics, setting, display, losses: Vec::new(), failed: None }
    }

    pub fn graphics(&self) -> &Graphics {
        &self.graphics
    }

    pub fn setting(&self) -> Backend {
        self.setting
    }

    /// Decides what the next presenter uses, after the last one stopped on request or because of `why`.
    ///
    /// Says whether it needs a new window. On Windows, one that an API has drawn on shows no frames of another.
    pub fn choose_next(
        &mut self,
        now: Duration,
        why: Option<GpuError>,
        stage: &mut Stage,
    ) -> Result<bool, GpuError> {
        let last = self.graphics.backend_name();
        let wanted = stage.store().settings().video.backend;
        if wanted != self.setting {
            *self = Self::new(self.display.clone(), wanted);
            return Ok(last.is_some());
        }
        let Some(error) = why.filter(|error| !self.may_reopen(now, error)) else { return Ok(false) };
        self.graphics = self.graphics.fallback().ok_or(error)?;
        self.losses.clear();
        if self.setting == Backend::Auto {
            self.failed = self.failed.or(last);
        } else {
            // A setting must never keep the game from starting.
            let name = last.map_or(format!("{:?}", self.setting), String::from);
            stage.notify(now, tr!("notice-graphics-reset", failed = name).to_string());
            stage.store().change_settings(|settings| settings.video.backend = Backend::Auto);
            self.setting = Backend::Auto;
        }
        Ok(last.is_some())
    }

    /// Tells of a fallback once it is known to work.
    pub fn frame_shown(&mut self, now: Duration, stage: &mut Stage) {
        if let Some((failed, working)) = self.failed.take().zip(self.graphics.backend_name()) {
            tracing::warn!("{failed} does not work here, so the game is drawn with {working}.");
            stage.notify(now, tr!("notice-graphics-fallback", failed, working).to_string());
        }
    }

    fn may_reopen(&mut self, now: Duration, why: &GpuError) -> bool {
        self.losses.retain(|&lost| now < lost + LOSS_PERIOD);
        self.losses.push(now);
        matches!(why, GpuError::Lost) && self.losses.len() <= MOST_LOSSES
    }
}
