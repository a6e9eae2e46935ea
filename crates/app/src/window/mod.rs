//! The window and its event loop.
//!
//! The main thread stamps input, runs the scenes and publishes draw lists. It never waits for the GPU or
//! the disk: those have threads of their own.

mod clipboard;
mod devices;
mod frames;
mod identity;
mod keys;
mod mailbox;
mod meter;
mod news;
mod pacer;
mod pads;
mod presenter;
mod screen;
mod sound;

use std::panic;
use std::time::{Duration, Instant};

use arrayvec::ArrayVec;
use downstack_bot::Level;
use downstack_canvas::Viewport;
use downstack_core::Playback;
use downstack_render::GpuError;
use downstack_scene::{FrameReport, PracticeStart, Request, Stage};
use downstack_store::{Backend, Choice, FrameCap};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use self::clipboard::Clipboard;
use self::devices::Devices;
use self::frames::Frames;
pub(crate) use self::meter::Meter;
use self::news::News;
pub(crate) use self::news::Waker;
use self::screen::Screen;
use self::sound::Sound;
use crate::cli::{Size, View};
use crate::error::Cause;

/// A presenter stuck in a driver is left behind after this long.
const LONGEST_GOODBYE: Duration = Duration::from_secs(1);

pub(crate) const BENCH_SCENE: &str = "bench";

/// What the window shows first.
pub(crate) enum Opening {
    Splash,
    Game(Box<Choice>),
    Versus {
        level: Option<Level>,
        seed: Option<u64>,
    },
    Replay(Box<Playback>),
    Practice(PracticeStart),
    /// The scene called [`BENCH_SCENE`], until the meter is done.
    Bench(Meter),
}

/// Shows `stage` until the player quits.
pub(crate) fn run(stage: Stage, view: &View, opening: Opening, waker: &Waker) -> Result<(), Cause> {
    let event_loop = connect()?;
    event_loop.listen_device_events(DeviceEvents::Never);
    waker.connect(event_loop.create_proxy());
    let mut game = Game {
        stage,
        opening: Some(opening),
        first_size: view.size,
        frame_cap: view.fps,
        launch: Instant::now(),
        proxy: event_loop.create_proxy(),
        screen: None,
        frames: Frames::new(FrameCap::Display),
        devices: Devices::default(),
        sound: Sound::new(),
        clipboard: Clipboard::new(event_loop.create_proxy()),
        meter: None,
        leave_by: None,
        outcome: Ok(()),
    };
    pads::listen(event_loop.create_proxy());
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
    /// Until it has been opened.
    opening: Option<Opening>,
    first_size: Option<Size>,
    /// From the command line, in place of the setting.
    frame_cap: Option<FrameCap>,
    launch: Instant,
    proxy: EventLoopProxy<News>,
    screen: Option<Screen>,
    frames: Frames,
    devices: Devices,
    sound: Sound,
    clipboard: Clipboard,
    meter: Option<Meter>,
    /// Set once the game is closing and only waits for the presenter.
    leave_by: Option<Duration>,
    outcome: Result<(), Cause>,
}

impl Game {
    /// Waits for the GPU or a key, so that a slow driver does not eat the splash or the countdown.
    fn begin(&mut self, now: Duration) {
        match self.opening.take() {
            None => return,
            Some(Opening::Splash) => self.stage.begin(now, None),
            Some(Opening::Game(choice)) => self.stage.begin(now, Some(*choice)),
            Some(Opening::Versus { level, seed }) => self.stage.begin_versus(now, level, seed),
            Some(Opening::Replay(playback)) => self.stage.watch(now, *playback),
            Some(Opening::Bench(meter)) => {
                self.meter = self.stage.open(now, BENCH_SCENE).ok().map(|()| meter)
            }
            Some(Opening::Practice(start)) => self.stage.practise(now, start),
        }
        if self.devices.has_lost_focus() {
            self.stage.lose_focus(now);
        }
    }

    fn close(&mut self) {
        self.leave_by.get_or_insert(self.launch.elapsed() + LONGEST_GOODBYE);
        if let Some(screen) = &mut self.screen {
            screen.stop_presenter();
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, cause: Cause) {
        self.outcome = Err(cause);
        if let Some(screen) = self.screen.take() {
            screen.destroy(event_loop);
        }
        event_loop.exit();
    }

    /// Makes a frame if one is due, and says when to look again.
    fn advance(&mut self) -> Option<Duration> {
        let screen = self.screen.as_mut().filter(|_| self.opening.is_none())?;
        let now = self.launch.elapsed();
        if self.frames.next_due(self.stage.wake()).is_some_and(|due| due <= now) {
            if let Some(meter) = &mut self.meter {
                meter.frame_started(now, self.frames.pacer.next_slot(), self.frames.pacer.interval());
            }
            self.stage.frame(now);
            self.frames.made(now, self.stage.painter().list(), self.stage.wake(), |job| {
                screen.presenter.iter_mut().for_each(|presenter| presenter.show(job));
            });
        }
        let sound_check = self.sound.follow(now, &mut self.stage);
        while let Some(request) = self.stage.take_request() {
            match request {
                Request::ToggleFullScreen => {
                    let full_screen = !screen.check_full_screen();
                    self.stage.store().change_settings(|settings| settings.video.full_screen = full_screen);
                    self.frames.hurry(None);
                }
                Request::RestartGraphics => screen.stop_presenter(),
                Request::Copy(text) => self.clipboard.copy(text),
                Request::Paste => self.clipboard.paste(),
                Request::Cue(cue, pan) => self.sound.audio.play(cue, pan),
                Request::Announce(pieces) => {
                    self.sound.audio.announce(&pieces.into_iter().flatten().collect::<ArrayVec<_, 2>>())
                }
            }
        }
        let video = self.stage.store().settings().video;
        screen.set_video(video);
        self.frames.pacer.cap = self.frame_cap.unwrap_or(video.frame_cap);
        if self.stage.has_ended() || self.meter.as_ref().is_some_and(Meter::is_done) {
            self.close();
        }
        self.frames.next_due(self.stage.wake()).into_iter().chain(sound_check).min()
    }

    /// No event tells of a new refresh rate, so this runs on each one that might go with it.
    fn follow_display(&mut self) {
        self.frames.pacer.set_display(self.screen.as_ref().and_then(Screen::refresh_millihertz));
        self.frames.hurry(None);
    }

    fn resize(&mut self, size: PhysicalSize<u32>) {
        self.frames.is_minimised = size.width == 0 || size.height == 0;
        if !self.frames.is_minimised {
            self.stage.resize(Viewport::new(size.width, size.height));
        }
        self.follow_display();
    }

    /// Starts another presenter after the last one stopped, on request or because of `why`.
    fn restart_presenter(&mut self, why: Option<GpuError>) -> Result<(), GpuError> {
        let Some(screen) = &mut self.screen else { return Ok(()) };
        if let Some(error) = why.filter(|error| !screen.can_recover(error)) {
            // A setting must never keep the game from starting.
            if screen.backend() == Backend::Auto {
                return Err(error);
            }
            self.stage.notify(
                self.launch.elapsed(),
                format!("{:?} does not work here, so Graphics is back on Auto.", screen.backend()),
            );
            self.stage.store().change_settings(|settings| settings.video.backend = Backend::Auto);
            screen.presenter = None;
            screen.set_video(self.stage.store().settings().video);
        }
        screen.start_presenter();
        self.frames.show_again();
        Ok(())
    }
}

impl ApplicationHandler<News> for Game {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_some() {
            return;
        }
        let video = self.stage.store().settings().video;
        match Screen::open(event_loop, self.first_size, video, self.proxy.clone()) {
            Ok(screen) => {
                let size = self.screen.insert(screen).size();
                self.resize(size);
            }
            Err(cause) => self.fail(event_loop, cause),
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        // winit's events carry no time, so this stamp comes before anything else.
        let now = self.launch.elapsed();
        if matches!(event, WindowEvent::KeyboardInput { is_synthetic: false, .. }) {
            self.begin(now);
        }
        self.devices.window_event(now, &event, &mut self.stage, &mut self.frames);
        match event {
            // The event's own size: a window manager may announce it before the window itself reports it.
            WindowEvent::Resized(size) => self.resize(size),
            WindowEvent::Focused(_) | WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.follow_display();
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
        match news {
            News::Started(device) => {
                self.stage.set_device(device);
                self.begin(self.launch.elapsed());
            }
            News::Presented { serial, at, key_at, counts } => {
                self.screen.iter_mut().for_each(Screen::note_success);
                self.frames.presented(serial);
                let presented = at - self.launch;
                self.meter.iter_mut().for_each(|meter| meter.presented(presented));
                self.stage.record(FrameReport {
                    presented,
                    key_to_present: key_at.map(|key_at| presented.saturating_sub(key_at)),
                    draw_calls: counts.draw_calls,
                    block_draw_calls: counts.block_draw_calls,
                });
            }
            News::Stopped(_) if self.leave_by.is_some() => event_loop.exit(),
            News::Stopped(why) => {
                if let Err(error) = self.restart_presenter(why) {
                    self.fail(event_loop, error.into());
                }
            }
            News::Pad { at, device, event } => {
                self.devices.pad_event(at - self.launch, device, event, &mut self.stage, &mut self.frames);
            }
            News::Clipboard(answer) => {
                self.stage.hear_from_clipboard(answer);
                self.frames.hurry(None);
            }
            News::Finished => self.frames.hurry(None),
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
