//! What other threads tell the main thread. Each message wakes it.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use downstack_kit::host::Layout;
use downstack_render::{Counts, GpuError};
use downstack_scene::Device;
use winit::event_loop::EventLoopProxy;

use super::pads::PadEvent;

pub(super) enum News {
    /// The presenter has a device.
    Started(Device),
    /// Also the request for the next frame of an animation.
    Presented {
        serial: u64,
        at: Instant,
        key_at: Option<Duration>,
        counts: Counts,
    },
    /// The presenter has released the surface and the device.
    Stopped(Option<GpuError>),
    Pad {
        at: Instant,
        device: usize,
        event: PadEvent,
    },
    /// Some work in the background has a result for the scenes.
    Finished,
    /// The keyboard has one of these layouts.
    #[cfg_attr(not(any(windows, target_os = "linux")), expect(dead_code, reason = "the system is not asked"))]
    Layout(Vec<Layout>),
    /// The process has been asked to end.
    Terminated,
}

pub(super) fn tell(proxy: &EventLoopProxy<News>, news: News) {
    // This fails only when the event loop has ended, and then nobody needs to know.
    let _ = proxy.send_event(news);
}

/// Wakes the event loop for work that starts before the loop exists.
#[derive(Clone, Default)]
pub(crate) struct Waker(Arc<Mutex<Option<EventLoopProxy<News>>>>);

impl Waker {
    pub(super) fn connect(&self, proxy: EventLoopProxy<News>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(proxy);
    }

    pub fn into_callback(self) -> impl Fn() + Send + 'static {
        move || {
            // An earlier call needs no answer: the first frame looks for results anyway.
            if let Some(proxy) = &*self.0.lock().unwrap_or_else(PoisonError::into_inner) {
                tell(proxy, News::Finished);
            }
        }
    }
}
