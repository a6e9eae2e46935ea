//! The window together with whatever is presenting to it.

use std::sync::Arc;

use downstack_render::{GpuError, Graphics};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::{Fullscreen, Window};

use super::no_display;
use super::presenter::{News, Presenter};
use crate::cli::Size;
use crate::error::Cause;

/// The game gives up after this many losses with no frame between them.
const MOST_LOSSES: u32 = 5;

pub(super) struct Screen {
    pub presenter: Presenter,
    graphics: Graphics,
    /// Outlives the presenter's copy: on macOS a window must be dropped on the main thread.
    window: Arc<Window>,
    proxy: EventLoopProxy<News>,
    losses: u32,
}

impl Screen {
    pub fn open(
        event_loop: &ActiveEventLoop,
        size: Option<Size>,
        proxy: EventLoopProxy<News>,
    ) -> Result<Self, Cause> {
        let size: winit::dpi::Size = match size {
            Some(Size { width, height }) => PhysicalSize::new(width, height).into(),
            None => LogicalSize::new(Size::DEFAULT.width, Size::DEFAULT.height).into(),
        };
        let attributes = Window::default_attributes()
            .with_title("Downstack")
            .with_inner_size(size)
            .with_min_inner_size(PhysicalSize::new(*Size::SIDES.start(), *Size::SIDES.start()));
        let graphics = Graphics::for_display(event_loop.owned_display_handle());
        let window = Arc::new(event_loop.create_window(attributes).map_err(no_display)?);
        let presenter = Presenter::start(graphics.surface(window.clone())?, proxy.clone())?;
        Ok(Self { presenter, graphics, window, proxy, losses: 0 })
    }

    /// Starts a new presenter, on a new surface and device, after the last one stopped because of `why`.
    pub fn restart(&mut self, why: Option<GpuError>) -> Result<(), GpuError> {
        match why {
            Some(GpuError::Lost) if self.losses < MOST_LOSSES => self.losses += 1,
            Some(error) => return Err(error),
            None => {}
        }
        self.presenter = Presenter::start(self.graphics.surface(self.window.clone())?, self.proxy.clone())?;
        Ok(())
    }

    pub fn note_success(&mut self) {
        self.losses = 0;
    }

    pub fn size(&self) -> PhysicalSize<u32> {
        self.window.inner_size()
    }

    pub fn refresh_millihertz(&self) -> Option<u32> {
        self.window.current_monitor()?.refresh_rate_millihertz()
    }

    pub fn toggle_full_screen(&self) {
        self.window
            .set_fullscreen(self.window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
    }
}
