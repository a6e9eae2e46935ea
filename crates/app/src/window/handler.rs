//! What the main thread does with each event.

use std::time::{Duration, Instant, SystemTime};

use arrayvec::ArrayVec;
use downstack_canvas::Viewport;
use downstack_kit::host::Request;
use downstack_profile::FrameCap;
use downstack_render::{GpuError, Trial};
use downstack_scene::{FrameReport, Stage};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::awake::Awake;
use super::backends::Backends;
use super::clipboard::Clipboard;
use super::devices::Devices;
use super::frames::Frames;
use super::news::News;
use super::placement::Placement;
use super::screen::Screen;
use super::sound::Sound;
use super::stalls::Stalls;
use super::{Meter, Opening, layout};
use crate::cli::View;
use crate::error::Cause;

/// A presenter stuck in a driver is left behind after this long.
const LONGEST_GOODBYE: Duration = Duration::from_secs(1);

pub(super) struct Handler {
    stage: Stage,
    /// Until it has been opened.
    opening: Option<Opening>,
    /// From the command line, in place of the setting.
    frame_cap: Option<FrameCap>,
    launch: Instant,
    proxy: EventLoopProxy<News>,
    screen: Option<Screen>,
    backends: Backends,
    placement: Placement,
    frames: Frames,
    stalls: Stalls,
    devices: Devices,
    awake: Awake,
    sound: Sound,
    clipboard: Clipboard,
    meter: Option<Meter>,
    /// Set once the game is closing and only waits for the presenter.
    leave_by: Option<Duration>,
    pub outcome: Result<(), Cause>,
}

impl Handler {
    pub fn new(mut stage: Stage, view: &View, opening: Opening, event_loop: &EventLoop<News>) -> Self {
        Self {
            opening: Some(opening),
            frame_cap: view.fps,
            launch: Instant::now(),
            proxy: event_loop.create_proxy(),
            screen: None,
            backends: Backends::new(
                event_loop.owned_display_handle(),
                stage.store().settings().video.backend,
            ),
            placement: Placement::new(stage.store(), view.size),
            frames: Frames::new(FrameCap::Display),
            stalls: Stalls::default(),
            devices: Devices::default(),
            awake: Awake::default(),
            sound: Sound::new(),
            clipboard: Clipboard::new(event_loop.create_proxy()),
            meter: None,
            leave_by: None,
            outcome: Ok(()),
            stage,
        }
    }

    /// The time since launch. Every time that reaches the scenes comes through here, so that a stall stops the
    /// game before any of it is played.
    fn stamp(&mut self) -> Duration {
        let now = self.launch.elapsed();
        if self.stalls.check(now, SystemTime::now()) {
            tracing::info!("the game stalled");
            self.stage.suspend();
            self.devices.ignore_backlog(now);
            self.frames.hurry(None);
        }
        now
    }

    /// Waits for the GPU or a key, so that a slow driver does not eat the splash or the countdown.
    fn begin(&mut self, now: Duration) {
        let Some(opening) = self.opening.take() else { return };
        self.meter = opening.open(&mut self.stage, now);
        if self.devices.has_lost_focus() {
            self.stage.lose_focus(now);
        }
    }

    fn close(&mut self) {
        self.leave_by.get_or_insert(self.launch.elapsed() + LONGEST_GOODBYE);
        self.stage.quit();
        if let Some(screen) = &mut self.screen {
            self.placement.note(screen.window(), self.stage.store());
            screen.stop_presenter();
        }
    }

    fn ask_to_close(&mut self, now: Duration) {
        self.stage.request_quit(now);
        if self.stage.has_ended() {
            self.close();
        } else {
            // The request may have come from a task bar, and the question must be seen.
            self.screen.iter().for_each(Screen::raise);
            self.frames.hurry(None);
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, cause: Cause) {
        self.outcome = Err(cause);
        self.stage.quit();
        if let Some(screen) = self.screen.take() {
            screen.destroy(event_loop);
        }
        event_loop.exit();
    }

    /// Makes a frame if one is due, and says when to look again.
    fn advance(&mut self) -> Option<Duration> {
        let now = self.stamp();
        let screen = self.screen.as_mut().filter(|_| self.opening.is_none() && self.leave_by.is_none())?;
        let shift_check = self.devices.check_shifts(now, &mut self.stage, &mut self.frames);
        if self.frames.next_due(self.stage.wake()).is_some_and(|due| due <= now) {
            if let Some(meter) = &mut self.meter {
                meter.frame_started(now, self.frames.pacer.next_slot(), self.frames.pacer.interval());
            }
            self.stage.frame(now);
            self.frames.made(now, self.stage.painter().list(), self.stage.wake(), |job| {
                screen.show(job);
                self.stalls.frame_sent(now);
            });
        }
        screen.follow_typing(&self.stage);
        let sound_check = self.sound.follow(now, &mut self.stage);
        while let Some(request) = self.stage.take_request() {
            match request {
                Request::ToggleFullScreen => {
                    let full_screen = !screen.check_full_screen();
                    self.stage.store().change_settings(|settings| settings.video.full_screen = full_screen);
                    self.frames.hurry(None);
                }
                Request::RestartGraphics => screen.stop_presenter(),
                Request::Copy(text, responder) => self.clipboard.copy(text, responder),
                Request::Paste(responder) => self.clipboard.paste(responder),
                Request::Cue(cue, pan) => self.sound.audio.play(cue, pan),
                Request::Announce(pieces) => {
                    self.sound.audio.announce(&pieces.into_iter().flatten().collect::<ArrayVec<_, 2>>())
                }
            }
        }
        let placement_check = self.placement.follow(now, screen.window(), self.stage.store());
        let video = self.stage.store().settings().video;
        screen.set_video(video);
        if self.backends.setting() != video.backend {
            screen.stop_presenter();
        }
        self.frames.pacer.cap = self.frame_cap.unwrap_or(video.frame_cap);
        if self.stage.has_ended() || self.meter.as_ref().is_some_and(Meter::is_done) {
            self.close();
        }
        let next_frame = self.frames.next_due(self.stage.wake());
        self.stalls.expect(next_frame.map(|due| due.max(now)));
        [next_frame, sound_check, shift_check, placement_check].into_iter().flatten().min()
    }

    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Cause> {
        let attributes = self.placement.attributes(event_loop);
        let video = self.stage.store().settings().video;
        let screen = self.screen.insert(Screen::open(event_loop, attributes, video, self.proxy.clone())?);
        screen.start_presenter(self.backends.graphics());
        let size = screen.window().inner_size();
        self.resize(size);
        layout::ask(event_loop, &self.proxy);
        Ok(())
    }

    fn resize(&mut self, size: PhysicalSize<u32>) {
        self.frames.is_minimised = size.width == 0 || size.height == 0;
        if !self.frames.is_minimised {
            self.stage.resize(Viewport::new(size.width, size.height));
        }
        self.frames.hurry(None);
    }

    /// Starts another presenter after the last one stopped, on request or because of `why`.
    fn restart_presenter(
        &mut self,
        event_loop: &ActiveEventLoop,
        now: Duration,
        why: Option<GpuError>,
    ) -> Result<(), Cause> {
        let Some(screen) = &mut self.screen else { return Ok(()) };
        if matches!(why, Some(GpuError::Lost))
            && self.stage.host().hear_of_trial(None, Err("stopped the GPU".into()))
        {
            self.frames.hurry(None);
        }
        let needs_new_window = self.backends.choose_next(now, why, &mut self.stage)?;
        self.frames.show_again();
        if !needs_new_window {
            screen.start_presenter(self.backends.graphics());
            return Ok(());
        }
        self.placement.note(screen.window(), self.stage.store());
        self.screen = None;
        self.devices = Devices::default();
        self.frames.is_occluded = false;
        if self.stalls.has_shown_a_frame() {
            self.stage.suspend();
        }
        self.open_window(event_loop)
    }
}

impl ApplicationHandler<News> for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none()
            && let Err(cause) = self.open_window(event_loop)
        {
            self.fail(event_loop, cause);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        // winit's events carry no time, so this stamp comes before anything else.
        let now = self.stamp();
        if self.screen.as_ref().is_none_or(|screen| screen.window().id() != id) {
            return;
        }
        if matches!(event, WindowEvent::KeyboardInput { is_synthetic: false, .. }) {
            self.begin(now);
        }
        self.devices.window_event(now, &event, &mut self.stage, &mut self.frames);
        match event {
            // The event's own size: a window manager may announce it before the window itself reports it.
            WindowEvent::Resized(size) => {
                self.resize(size);
                self.placement.changed(now);
            }
            WindowEvent::Moved(_) => self.placement.changed(now),
            // The layout may have been changed in another window.
            WindowEvent::Focused(true) => layout::ask(event_loop, &self.proxy),
            WindowEvent::Occluded(is_occluded) => {
                self.frames.is_occluded = is_occluded;
                self.frames.show_again();
            }
            WindowEvent::RedrawRequested => {
                self.frames.show_again();
                // While a window is dragged on Windows or macOS, no timer fires and `about_to_wait` never comes.
                self.advance();
            }
            WindowEvent::Ime(event) => {
                if let Some(screen) = &self.screen {
                    screen.input_method_event(now, event, &mut self.stage);
                }
                self.frames.hurry(None);
            }
            WindowEvent::DroppedFile(path) => self.stage.store().install_theme(path),
            WindowEvent::CloseRequested => self.ask_to_close(now),
            WindowEvent::Destroyed => self.close(),
            _ => {}
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, news: News) {
        let now = self.stamp();
        match news {
            News::Started(device) => {
                self.stage.set_device(device);
                self.begin(now);
            }
            News::Presented { serial, at, key_at, counts } => {
                self.frames.presented(serial);
                self.stalls.frame_shown();
                self.backends.frame_shown(now, &mut self.stage);
                self.frames.pacer.follow_display(now, || self.screen.as_ref()?.refresh_millihertz());
                if let Some(Trial { fingerprint, verdict }) = counts.trial
                    && self.stage.host().hear_of_trial(Some(fingerprint), verdict.outcome())
                {
                    self.frames.hurry(None);
                }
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
                if let Err(cause) = self.restart_presenter(event_loop, now, why) {
                    self.fail(event_loop, cause);
                }
            }
            News::Pad { at, device, event } => {
                let at = at.saturating_duration_since(self.launch);
                if self.devices.pad_event(at, device, event, &mut self.stage, &mut self.frames) {
                    self.awake.pad_pressed(now, event_loop);
                }
            }
            News::Layout(layouts) => {
                self.stage.host().set_layout(&layouts);
                self.frames.hurry(None);
            }
            News::Finished => self.frames.hurry(None),
            News::Terminated => self.close(),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let next = self.advance();
        if self.leave_by.is_some_and(|deadline| deadline <= self.launch.elapsed()) {
            event_loop.exit();
        }
        let next = self.leave_by.or(next).and_then(|time| self.launch.checked_add(time));
        event_loop.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// After Cmd+Q on macOS the process ends as this returns, and nothing is dropped.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
        self.stage.store().close();
    }
}
