//! The window together with whatever is presenting to it.

use std::sync::Arc;

use downstack_render::{self as render, GpuError, Graphics, Presenting};
use downstack_store::{Backend, PresentMode, Video};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy, OwnedDisplayHandle};
use winit::window::{Fullscreen, Window};

use super::news::{News, tell};
use super::presenter::Presenter;
use super::{identity, no_display};
use crate::cli::Size;
use crate::error::Cause;

/// The game gives up after this many losses with no frame between them.
const MOST_LOSSES: u32 = 5;
/// Of the monitor, for a window whose size was not asked for.
const LARGEST_SHARE: f64 = 0.9;

pub(super) struct Screen {
    /// `None` while a failed start is on its way to the main thread as news.
    pub presenter: Option<Presenter>,
    /// With the backend that it was made for.
    graphics: (Backend, Graphics),
    /// Outlives the presenter's copy: on macOS a window must be dropped on the main thread.
    window: Arc<Window>,
    display: OwnedDisplayHandle,
    proxy: EventLoopProxy<News>,
    video: Video,
    losses: u32,
}

impl Screen {
    pub fn open(
        event_loop: &ActiveEventLoop,
        size: Option<Size>,
        video: Video,
        proxy: EventLoopProxy<News>,
    ) -> Result<Self, Cause> {
        let attributes = identity::attributes()
            .with_inner_size(size.map_or_else(
                || default_size(event_loop),
                |size| PhysicalSize::new(size.width, size.height).into(),
            ))
            .with_min_inner_size(PhysicalSize::new(*Size::SIDES.start(), *Size::SIDES.start()))
            .with_fullscreen(full_screen(video));
        let display = event_loop.owned_display_handle();
        let graphics = graphics(&display, video.backend);
        let window = Arc::new(event_loop.create_window(attributes).map_err(no_display)?);
        let mut screen = Self { presenter: None, graphics, window, display, proxy, video, losses: 0 };
        screen.start_presenter();
        Ok(screen)
    }

    /// Follows a change in the settings.
    pub fn set_video(&mut self, video: Video) {
        let before = std::mem::replace(&mut self.video, video);
        if before.full_screen != video.full_screen {
            self.window.set_fullscreen(full_screen(video));
        }
        if (presenting(before), before.backend) != (presenting(video), video.backend) {
            self.stop_presenter();
        }
    }

    /// Notes whether the window is full screen now, which the desktop can change too, and returns it.
    pub fn check_full_screen(&mut self) -> bool {
        self.video.full_screen = self.window.fullscreen().is_some();
        self.video.full_screen
    }

    /// [`News::Stopped`] follows.
    pub fn stop_presenter(&mut self) {
        if let Some(presenter) = &mut self.presenter {
            presenter.stop();
        }
    }

    /// Whether it is worth starting a presenter again after the last one stopped because of `why`.
    pub fn can_recover(&mut self, why: &GpuError) -> bool {
        self.losses += 1;
        matches!(why, GpuError::Lost) && self.losses <= MOST_LOSSES
    }

    pub fn note_success(&mut self) {
        self.losses = 0;
    }

    /// Starts a presenter on a new surface and device. The last one must have stopped.
    pub fn start_presenter(&mut self) {
        if self.graphics.0 != self.video.backend {
            self.graphics = graphics(&self.display, self.video.backend);
        }
        let surface = self.graphics.1.surface(self.window.clone(), presenting(self.video));
        self.presenter = match surface.and_then(|surface| Presenter::start(surface, self.proxy.clone())) {
            Ok(presenter) => Some(presenter),
            Err(error) => {
                tell(&self.proxy, News::Stopped(Some(error)));
                None
            }
        };
    }

    /// Takes the window down now, so that it cannot cover an error dialog. The presenter must have stopped.
    pub fn destroy(self, event_loop: &ActiveEventLoop) {
        drop(self);
        // On X11 winit only queues that request, and opening an unseen window sends the queue. Merely hiding
        // ours would lose the race with a window manager that has yet to show it.
        _ = event_loop.create_window(Window::default_attributes().with_visible(false));
    }

    /// The backend of the last presenter.
    pub fn backend(&self) -> Backend {
        self.graphics.0
    }

    pub fn size(&self) -> PhysicalSize<u32> {
        self.window.inner_size()
    }

    pub fn refresh_millihertz(&self) -> Option<u32> {
        self.window.current_monitor()?.refresh_rate_millihertz()
    }
}

fn default_size(event_loop: &ActiveEventLoop) -> winit::dpi::Size {
    let wanted = LogicalSize::new(f64::from(Size::DEFAULT.width), f64::from(Size::DEFAULT.height));
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let fit = room.map(|room| (room.width / wanted.width).min(room.height / wanted.height));
    // Some monitors report a size of zero.
    let scale = fit.filter(|fit| *fit > 0.1).map_or(1.0, |fit| (fit * LARGEST_SHARE).min(1.0));
    LogicalSize::new(wanted.width * scale, wanted.height * scale).into()
}

fn full_screen(video: Video) -> Option<Fullscreen> {
    video.full_screen.then_some(Fullscreen::Borderless(None))
}

fn graphics(display: &OwnedDisplayHandle, backend: Backend) -> (Backend, Graphics) {
    let name = match backend {
        Backend::Auto => None,
        Backend::Vulkan => Some("vulkan"),
        Backend::Gl => Some("gl"),
        Backend::Dx12 => Some("dx12"),
        Backend::Metal => Some("metal"),
    };
    (backend, Graphics::for_display(display.clone(), name))
}

fn presenting(video: Video) -> Presenting {
    let mode = match video.present_mode {
        PresentMode::Auto => None,
        PresentMode::Mailbox => Some(render::PresentMode::Mailbox),
        PresentMode::Fifo => Some(render::PresentMode::Fifo),
        PresentMode::Immediate => Some(render::PresentMode::Immediate),
    };
    Presenting { mode, frames_in_flight: video.frames_in_flight.into() }
}
