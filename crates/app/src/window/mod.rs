//! The window and its event loop.
//!
//! The main thread stamps input, runs the scenes and publishes draw lists. It never waits for the GPU or
//! the disk: those have threads of their own.

mod awake;
mod backends;
mod clipboard;
mod devices;
mod frames;
mod handler;
mod identity;
mod input_method;
mod keys;
mod layout;
mod mailbox;
mod meter;
mod news;
mod pacer;
mod pads;
mod placement;
mod presenter;
mod screen;
mod shifts;
mod sound;
mod stalls;

use std::panic;
use std::time::Duration;

use downstack_kit::Destination;
use downstack_scene::Stage;
use winit::event_loop::{DeviceEvents, EventLoop};

use self::handler::Handler;
pub(crate) use self::meter::Meter;
use self::news::News;
pub(crate) use self::news::Waker;
use crate::cli::View;
use crate::error::Cause;

pub(crate) const BENCH_SCENE: &str = "bench";

/// What the window shows first.
pub(crate) enum Opening {
    Splash,
    /// With the menu beneath it.
    Scene(Destination),
    /// The scene called [`BENCH_SCENE`], until the meter is done.
    Bench(Meter),
}

impl Opening {
    /// Opens it on `stage`, and returns a benchmark's meter.
    fn open(self, stage: &mut Stage, now: Duration) -> Option<Meter> {
        match self {
            Self::Splash => stage.begin(now, None),
            Self::Scene(destination) => stage.begin(now, Some(destination)),
            Self::Bench(meter) => return stage.open(now, BENCH_SCENE).ok().map(|()| meter),
        }
        None
    }
}

/// Shows `stage` until the player quits.
pub(crate) fn run(stage: Stage, view: &View, opening: Opening, waker: &Waker) -> Result<(), Cause> {
    let event_loop = connect()?;
    event_loop.listen_device_events(DeviceEvents::Never);
    waker.connect(event_loop.create_proxy());
    let proxy = event_loop.create_proxy();
    crate::signals::listen(move || proxy.send_event(News::Terminated).is_ok());
    pads::listen(event_loop.create_proxy());
    let mut handler = Handler::new(stage, view, opening, &event_loop);
    event_loop.run_app(&mut handler).map_err(no_display)?;
    handler.outcome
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
