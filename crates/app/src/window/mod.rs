//! The window and its event loop.
//!
//! The main thread stamps input, runs the scenes and publishes draw lists. It never waits for the GPU:
//! that is the presenter's job, on a thread of its own.

mod frames;
mod keys;
mod mailbox;
mod pacer;
mod presenter;
mod screen;

use std::panic;
use std::time::{Duration, Instant};

use downstack_canvas::Viewport;
use downstack_scene::{Choice, FrameReport, Request, Stage};
use winit::application::ApplicationHandler;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use self::frames::Frames;
pub(crate) use self::pacer::FrameCap;
use self::presenter::News;
use self::screen::Screen;
use crate::cli::{Size, View};
use crate::error::Cause;

/// A presenter stuck in a driver is left behind after this long.
const LONGEST_GOODBYE: Duration = Duration::from_secs(1);
const PIXELS_A_NOTCH: f32 = 60.0;

/// Shows `stage` until the player quits, starting at the splash or with the game `choice`.
pub(crate) fn run(stage: Stage, view: &View, choice: Option<Choice>) -> Result<(), Cause> {
    let event_loop = connect()?;
    event_loop.listen_device_events(DeviceEvents::Never);
    let mut game = Game {
        stage,
        first_choice: choice,
        has_begun: false,
        first_size: view.size,
        launch: Instant::now(),
        proxy: event_loop.create_proxy(),
        screen: None,
        frames: Frames::new(view.fps),
        has_focus: false,
        scrolled: 0.0,
        leave_by: None,
        outcome: Ok(()),
    };
    event_loop.run_app(&mut game).map_err(no_display)?;
    game.outcome
}

/// winit panics when a keyboard library is missing, which to a player is one more way to have no display.
fn connect() -> Result<EventLoop<News>, Cause> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| tracing::info!("{panic}")));
    let connection = panic::catch_unwind(|| EventLoop::with_user_event().build());
    panic::set_hook(hook);
    connection.map_err(|_| Cause::NoDisplay)?.map_err(no_display)
}

fn no_display(cause: impl std::fmt::Display) -> Cause {
    tracing::info!("{cause}");
    Cause::NoDisplay
}

struct Game {
    stage: Stage,
    first_choice: Option<Choice>,
    has_begun: bool,
    first_size: Option<Size>,
    launch: Instant,
    proxy: EventLoopProxy<News>,
    screen: Option<Screen>,
    frames: Frames,
    has_focus: bool,
    /// The part of a wheel notch that has not yet moved anything.
    scrolled: f32,
    /// Set once the game is closing and only waits for the presenter.
    leave_by: Option<Duration>,
    outcome: Result<(), Cause>,
}

impl Game {
    /// Waits for the GPU or a key, so that a slow driver does not eat the splash or the countdown.
    fn begin(&mut self, now: Duration) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.stage.begin(now, self.first_choice.take());
        }
    }

    fn close(&mut self) {
        self.leave_by.get_or_insert(self.launch.elapsed() + LONGEST_GOODBYE);
        if let Some(screen) = &mut self.screen {
            screen.presenter.stop();
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, cause: Cause) {
        self.outcome = Err(cause);
        event_loop.exit();
    }

    /// Makes a frame if one is due, and says when to look again.
    fn advance(&mut self) -> Option<Duration> {
        let screen = self.screen.as_mut().filter(|_| self.has_begun)?;
        let now = self.launch.elapsed();
        if self.frames.next_due(self.stage.wake()).is_some_and(|due| due <= now) {
            self.stage.frame(now);
            self.frames
                .made(now, self.stage.painter().list(), self.stage.wake(), |job| screen.presenter.show(job));
        }
        for request in self.stage.requests() {
            match request {
                Request::ToggleFullScreen => screen.toggle_full_screen(),
                Request::RestartGraphics => screen.presenter.stop(),
            }
        }
        if self.stage.has_ended() {
            self.close();
        }
        self.frames.next_due(self.stage.wake())
    }

    fn scroll(&mut self, now: Duration, delta: MouseScrollDelta) {
        self.scrolled += match delta {
            MouseScrollDelta::LineDelta(_, notches) => notches,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_NOTCH,
        };
        if self.scrolled.abs() >= 1.0 {
            self.stage.scroll(now, std::mem::take(&mut self.scrolled) > 0.0);
            self.frames.hurry(None);
        }
    }

    fn point_at(&mut self, pixel: Option<(f32, f32)>) {
        let before = self.stage.painter().pointed_target();
        self.stage.point_at(pixel);
        // A gaming mouse reports thousands of times a second.
        if self.stage.painter().pointed_target() != before {
            self.frames.hurry(None);
        }
    }

    /// No event tells of a new refresh rate, so this runs on each one that might go with it.
    fn follow_window(&mut self) {
        let Some(screen) = &self.screen else { return };
        self.frames.pacer.set_display(screen.refresh_millihertz());
        let size = screen.size();
        self.frames.is_minimised = size.width == 0 || size.height == 0;
        if !self.frames.is_minimised {
            self.stage.resize(Viewport::new(size.width, size.height));
        }
        self.frames.hurry(None);
    }
}

impl ApplicationHandler<News> for Game {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_some() {
            return;
        }
        match Screen::open(event_loop, self.first_size, self.proxy.clone()) {
            Ok(screen) => self.screen = Some(screen),
            Err(cause) => return self.fail(event_loop, cause),
        }
        self.follow_window();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        // winit's events carry no time, so this stamp comes before anything else.
        let now = self.launch.elapsed();
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                self.begin(now);
                self.stage.key(now, keys::key(event.physical_key), keys::state(&event));
                self.frames.hurry((event.state.is_pressed() && !event.repeat).then_some(now));
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, button: MouseButton::Left, .. } => {
                self.stage.click(now);
                self.frames.hurry(None);
            }
            WindowEvent::MouseWheel { delta, .. } => self.scroll(now, delta),
            WindowEvent::CursorMoved { position, .. } => self.point_at(Some(position.into())),
            WindowEvent::CursorLeft { .. } => self.point_at(None),
            WindowEvent::Focused(has_focus) => {
                // A new window may be told that it has no focus just before it is given it.
                if std::mem::replace(&mut self.has_focus, has_focus) && !has_focus {
                    self.stage.lose_focus(now);
                }
                self.follow_window();
            }
            WindowEvent::Moved(_) | WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.follow_window()
            }
            WindowEvent::Occluded(is_occluded) => {
                self.frames.is_occluded = is_occluded;
                self.frames.show_again();
            }
            WindowEvent::RedrawRequested => {
                self.frames.show_again();
                // While a window is dragged on Windows or macOS, this is the only event that comes.
                self.advance();
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.close(),
            _ => {}
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, news: News) {
        let Some(screen) = &mut self.screen else { return };
        match news {
            News::Started(device) => {
                self.stage.set_device(device);
                self.begin(self.launch.elapsed());
            }
            News::Presented { serial, at, key_at, counts } => {
                screen.note_success();
                self.frames.presented(serial);
                let presented = at - self.launch;
                self.stage.record(FrameReport {
                    presented,
                    key_to_present: key_at.map(|key_at| presented.saturating_sub(key_at)),
                    draw_calls: counts.draw_calls,
                    block_draw_calls: counts.block_draw_calls,
                });
            }
            News::Stopped(_) if self.leave_by.is_some() => event_loop.exit(),
            News::Stopped(why) => match screen.restart(why) {
                Ok(()) => self.frames.show_again(),
                Err(error) => self.fail(event_loop, error.into()),
            },
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let next = if self.leave_by.is_none() { self.advance() } else { None };
        if self.leave_by.is_some_and(|deadline| deadline <= self.launch.elapsed()) {
            event_loop.exit();
        }
        let next = self.leave_by.or(next).and_then(|time| self.launch.checked_add(time));
        event_loop.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }
}
