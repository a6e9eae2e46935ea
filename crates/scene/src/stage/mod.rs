//! What the window drives: the stack, its host and the painter.

mod devices;
mod text;

use std::time::Duration;

use downstack_canvas::{DrawList, Painter, TextStyle, Viewport, extras};
use downstack_kit::host::{Ambience, Host, Request, UnknownScene, Wake};
use downstack_kit::{Destination, Registry, Transition};
use downstack_store::Store;
use downstack_theme::Theme;

use crate::performance::Performance;
use crate::scenes::{CONFIRM_QUIT, MENU, SPLASH};
use crate::stack::Stack;
use crate::{Device, FrameReport};

/// The scenes and all that they share. Inputs and the time go in; draw lists and requests come out.
pub struct Stage {
    stack: Stack,
    host: Host,
    painter: Painter,
    performance: Performance,
}

impl Stage {
    /// A stage with nothing open, fixed in `theme`. The seeds of its games follow from `entropy`.
    pub fn new(registry: Registry, theme: Theme, store: Store, viewport: Viewport, entropy: u64) -> Self {
        let (host, mut painter) = (Host::new(registry, theme, store, entropy), Painter::new(viewport));
        painter.set_language(host.cx.language());
        Self { stack: Stack::default(), host, painter, performance: Performance::default() }
    }

    /// Opens the splash or, given a `destination`, that with the menu beneath it.
    pub fn begin(&mut self, now: Duration, destination: Option<Destination>) {
        self.host.tick(now);
        self.follow(Transition::push(if destination.is_some() { MENU } else { SPLASH }));
        self.follow(destination.map_or(Transition::Stay, Transition::Push));
    }

    /// Opens a scene on top of any others.
    pub fn open(&mut self, now: Duration, destination: impl Into<Destination>) -> Result<(), UnknownScene> {
        self.host.tick(now);
        self.stack.try_follow(Transition::push(destination), &mut self.host)
    }

    /// What the scenes share.
    pub fn host(&mut self) -> &mut Host {
        &mut self.host
    }

    /// Whether the last scene has closed.
    pub fn has_ended(&self) -> bool {
        self.stack.top().is_none()
    }

    /// The player wants the window closed. If that would lose a game they are asked first, and wanting it again
    /// is a yes. Otherwise the stage [ends](Self::has_ended).
    pub fn request_quit(&mut self, now: Duration) {
        self.host.tick(now);
        if self.stack.has_game_in_progress() && self.top() != Some(CONFIRM_QUIT) {
            self.suspend();
            self.follow(Transition::push(CONFIRM_QUIT));
        } else {
            self.quit();
        }
    }

    /// Closes every scene, so that each can save.
    pub fn quit(&mut self) {
        self.follow(Transition::Quit);
        self.host.end_trial();
    }

    /// The name that the top scene was opened by.
    pub fn top(&self) -> Option<&str> {
        self.stack.top_name()
    }

    /// The player's settings, records and modes.
    pub fn store(&mut self) -> &mut Store {
        self.host.store()
    }

    /// Shows `message` over the scenes for a while.
    pub fn notify(&mut self, now: Duration, message: String) {
        self.host.tick(now);
        self.host.cx.notify(message);
        self.host.cx.animate();
    }

    /// The window changed size.
    pub fn resize(&mut self, viewport: Viewport) {
        self.painter.resize(viewport.scaled(f32::from(self.host.cx.settings().video.ui_scale) / 100.0));
    }

    /// The renderer started on `device`.
    pub fn set_device(&mut self, device: Device) {
        self.performance.device = device;
    }

    /// A frame reached the display.
    pub fn record(&mut self, report: FrameReport) {
        self.performance.record(report);
    }

    /// Takes the oldest thing that the scenes have asked of the window.
    pub fn take_request(&mut self) -> Option<Request> {
        self.host.take_request()
    }

    /// The theme, for its sounds, and what the music should follow.
    pub fn sound(&self) -> (&Theme, Ambience) {
        (self.host.cx.theme(), self.host.ambience())
    }

    /// Brings the scenes up to `now` and draws.
    pub fn frame(&mut self, now: Duration) -> &DrawList {
        self.update(now);
        // The UI scale may have changed.
        self.resize(self.painter.viewport());
        self.paint(now);
        self.settle_text(now);
        self.painter.list()
    }

    /// When [`frame`](Self::frame) is next needed, unless an input comes first.
    pub fn wake(&self) -> Wake {
        if self.performance.is_shown() || self.painter.list().is_backdrop_moving {
            Wake::NextFrame
        } else {
            self.host.wake()
        }
    }

    /// What the last frame holds.
    pub fn painter(&self) -> &Painter {
        &self.painter
    }

    /// Brings the scenes up to `now`, without drawing.
    pub fn update(&mut self, now: Duration) {
        self.host.tick(now);
        if let Some(repeat) = self.host.repeat(now) {
            self.deliver(now, repeat);
        }
        self.host.begin_update();
        self.follow_language();
        self.stack.update(&mut self.host);
        self.host.end_update();
    }

    fn paint(&mut self, now: Duration) {
        let Self { stack, host, performance, .. } = self;
        self.painter.paint(host.cx.theme(), |canvas| {
            if !host.cx.prefers_reduced_motion() {
                // It starts again before a 32-bit number grows too coarse for a smooth frame.
                extras::set_time(canvas, (now.as_secs_f64() % 3600.0).max(1e-6) as f32);
            }
            // Measuring it finds out whether the language has a font.
            canvas.text_width(text::language_name(), TextStyle::Body);
            stack.draw(canvas);
            canvas.in_front(|canvas| {
                host.draw_margins(canvas, stack.top().map_or(&[], |top| top.hints()));
                performance.draw(canvas);
            });
        });
    }

    fn follow(&mut self, transition: Transition) {
        self.stack.follow(transition, &mut self.host);
    }
}
