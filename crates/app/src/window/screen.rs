//! The window together with whatever is presenting to it.

use std::sync::Arc;
use std::time::Duration;

use downstack_profile::{PresentMode, Video};
use downstack_render::{self as render, GpuError, Graphics, Presenting};
use downstack_scene::Stage;
use winit::event::Ime;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::{Fullscreen, Window, WindowAttributes};

use super::input_method::InputMethod;
use super::mailbox::Job;
use super::news::{News, tell};
use super::no_display;
use super::presenter::Presenter;
use crate::error::Cause;

pub(super) struct Screen {
    /// `None` while a failed start is on its way to the main thread as news.
    presenter: Option<Presenter>,
    /// Outlives the presenter's copy: on macOS a window must be dropped on the main thread.
    window: Arc<Window>,
    proxy: EventLoopProxy<News>,
    video: Video,
    input_method: InputMethod,
}

impl Screen {
    pub fn open(
        event_loop: &ActiveEventLoop,
        attributes: WindowAttributes,
        video: Video,
        proxy: EventLoopProxy<News>,
    ) -> Result<Self, Cause> {
        let window = event_loop.create_window(attributes.with_fullscreen(full_screen(video)));
        let (window, input_method) = (Arc::new(window.map_err(no_display)?), InputMethod::new(event_loop));
        Ok(Self { presenter: None, window, proxy, video, input_method })
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    pub fn show(&mut self, job: &Job) {
        if let Some(presenter) = &mut self.presenter {
            presenter.show(job);
        }
    }

    /// Allows an input method while text is being typed on `stage`.
    pub fn follow_typing(&mut self, stage: &Stage) {
        self.input_method.follow(&self.window, stage);
    }

    pub fn input_method_event(&self, now: Duration, event: Ime, stage: &mut Stage) {
        self.input_method.event(now, event, &self.window, stage);
    }

    /// Follows a change in the settings.
    pub fn set_video(&mut self, video: Video) {
        let before = std::mem::replace(&mut self.video, video);
        if before.full_screen != video.full_screen {
            self.window.set_fullscreen(full_screen(video));
        }
        if presenting(before) != presenting(video) {
            self.stop_presenter();
        }
    }

    /// Notes whether the window is full screen now, which the desktop can change too, and returns it.
    pub fn check_full_screen(&mut self) -> bool {
        self.video.full_screen = self.window.fullscreen().is_some();
        self.video.full_screen
    }

    /// Brings the window to the front, where the desktop allows that.
    pub fn raise(&self) {
        self.window.set_minimized(false);
        self.window.focus_window();
    }

    /// [`News::Stopped`] follows.
    pub fn stop_presenter(&mut self) {
        if let Some(presenter) = &mut self.presenter {
            presenter.stop();
        }
    }

    /// Starts a presenter on a new surface and device. The last one must have stopped.
    pub fn start_presenter(&mut self, graphics: &Graphics) {
        let surface = graphics.surface(self.window.clone(), presenting(self.video));
        let failed = |error: GpuError| tell(&self.proxy, News::Stopped(Some(error)));
        self.presenter =
            surface.and_then(|surface| Presenter::start(surface, self.proxy.clone())).map_err(failed).ok();
    }

    /// Takes the window down now, so that it cannot cover an error dialog. The presenter must have stopped.
    pub fn destroy(self, event_loop: &ActiveEventLoop) {
        drop(self);
        // On X11 winit only queues that request, and opening an unseen window sends the queue. Merely hiding
        // ours would lose the race with a window manager that has yet to show it.
        _ = event_loop.create_window(Window::default_attributes().with_visible(false));
    }

    /// `None` on Wayland until the window's first frame has been shown on an output.
    pub fn refresh_millihertz(&self) -> Option<u32> {
        let current = self.window.current_monitor()?;
        // On X11 the window's own copy keeps the rate that the monitor had when the window last moved.
        let fresh = self.window.available_monitors().find(|monitor| *monitor == current);
        fresh.unwrap_or(current).refresh_rate_millihertz()
    }
}

fn full_screen(video: Video) -> Option<Fullscreen> {
    video.full_screen.then_some(Fullscreen::Borderless(None))
}

fn presenting(video: Video) -> Presenting {
    let mode = match video.present_mode {
        PresentMode::Auto => None,
        PresentMode::Mailbox => Some(render::PresentMode::Mailbox),
        PresentMode::Fifo => Some(render::PresentMode::Fifo),
        PresentMode::Immediate => Some(render::PresentMode::Immediate),
    };
    Presenting { mode, frames_in_flight: video.frames_in_flight.map(u32::from) }
}
