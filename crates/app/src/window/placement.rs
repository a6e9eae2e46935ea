//! The window's size and place: where it opens, and remembering where it was left.

use std::time::Duration;

use downstack_profile::WindowState;
use downstack_store::Store;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Window, WindowAttributes};

use super::identity;
use crate::cli::Size;

/// Of the monitor, for a window that would otherwise fill it and have no room for its frame.
const LARGEST_SHARE: f64 = 0.9;
/// A drag is saved once, and a window that is being maximised says so some time after its new size.
const SETTLES_IN: Duration = Duration::from_millis(400);
/// How far along and down its title bar a window must be on a monitor, to be within reach.
const GRIP: (i32, i32) = (100, 20);

pub(super) struct Placement {
    state: WindowState,
    /// From the command line. Such a window neither takes nor changes what is remembered.
    asked_size: Option<Size>,
    settles_at: Option<Duration>,
}

impl Placement {
    pub fn new(store: &Store, asked_size: Option<Size>) -> Self {
        let state = if asked_size.is_some() { WindowState::default() } else { store.window() };
        Self { state, asked_size, settles_at: None }
    }

    /// For a new window. Monitors come and go, so what is remembered counts only as far as it fits them.
    pub fn attributes(&self, event_loop: &ActiveEventLoop) -> WindowAttributes {
        let WindowState { size, position, maximised } = self.state;
        let home = position.and_then(|at| event_loop.available_monitors().find(|monitor| holds(monitor, at)));
        let position = position.filter(|_| home.is_some());
        // Wayland does not say where the window will open, so there it may be as large as any monitor.
        let monitor = home.or_else(|| event_loop.primary_monitor());
        let room = monitor.and_then(room).or_else(|| {
            event_loop.available_monitors().filter_map(room).max_by(|a, b| a.height.total_cmp(&b.height))
        });

        let least = *Size::SIDES.start();
        let size: winit::dpi::Size = match (size, self.asked_size) {
            (Some((width, height)), _) => {
                let side = |side: u32| f64::from(side.clamp(least, *Size::SIDES.end()));
                shrunk(LogicalSize::new(side(width), side(height)), room).into()
            }
            (None, Some(Size { width, height })) => PhysicalSize::new(width, height).into(),
            (None, None) => {
                let Size { width, height } = Size::DEFAULT;
                shrunk(LogicalSize::new(width, height).cast(), room).into()
            }
        };
        let mut attributes = identity::attributes()
            .with_inner_size(size)
            .with_min_inner_size(PhysicalSize::new(least, least))
            .with_maximized(maximised);
        attributes.position = position.map(|(x, y)| PhysicalPosition::new(x, y).into());
        attributes
    }

    /// The window was moved or resized at `now`.
    pub fn changed(&mut self, now: Duration) {
        self.settles_at = Some(now + SETTLES_IN);
    }

    /// Notes where the window is once it has settled, and says when to call again.
    pub fn follow(&mut self, now: Duration, window: &Window, store: &mut Store) -> Option<Duration> {
        if self.settles_at.take_if(|settles_at| *settles_at <= now).is_some() {
            self.note(window, store);
        }
        self.settles_at
    }

    pub fn note(&mut self, window: &Window, store: &mut Store) {
        if window.fullscreen().is_some() || window.is_minimized() == Some(true) {
            return;
        }
        self.state.maximised = window.is_maximized();
        if !self.state.maximised {
            self.state.size = Some(window.inner_size().to_logical::<u32>(window.scale_factor()).into());
            self.state.position = window.outer_position().ok().map(Into::into);
        }
        if self.asked_size.is_none() {
            store.set_window(self.state);
        }
    }
}

/// Whether a window with its corner at `x`, `y` has its title bar on `monitor`.
fn holds(monitor: &MonitorHandle, (x, y): (i32, i32)) -> bool {
    let (corner, size) = (monitor.position(), monitor.size());
    let is_within = |at: i32, start: i32, length: u32| {
        (0..i64::from(length)).contains(&(i64::from(at) - i64::from(start)))
    };
    is_within(x.saturating_add(GRIP.0), corner.x, size.width)
        && is_within(y.saturating_add(GRIP.1), corner.y, size.height)
}

fn room(monitor: MonitorHandle) -> Option<LogicalSize<f64>> {
    let size = monitor.size().to_logical(monitor.scale_factor());
    // Some monitors report a size of zero.
    (size.width > 0.0 && size.height > 0.0).then_some(size)
}

/// `wanted` in the same shape, but smaller than `room`.
fn shrunk(wanted: LogicalSize<f64>, room: Option<LogicalSize<f64>>) -> LogicalSize<f64> {
    let fit = room.map(|room| (room.width / wanted.width).min(room.height / wanted.height));
    let scale = fit.filter(|fit| *fit <= 1.0).map_or(1.0, |fit| fit * LARGEST_SHARE);
    LogicalSize::new(wanted.width * scale, wanted.height * scale)
}
