//! Asks the system what the keyboard's layout prints on each key. The answer comes as [`News::Layout`].
//!
//! winit has no such query. Where there is no answer, as on macOS, a key's name is learnt when it is pressed.

#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod xkb;

use winit::event_loop::{ActiveEventLoop, EventLoopProxy};

use super::news::News;

#[cfg(target_os = "linux")]
pub(super) fn ask(event_loop: &ActiveEventLoop, proxy: &EventLoopProxy<News>) {
    use winit::platform::wayland::ActiveEventLoopExtWayland;

    let (is_wayland, proxy) = (event_loop.is_wayland(), proxy.clone());
    // It waits for the display server, so it has a thread and a connection of its own.
    let work = move || match if is_wayland { xkb::from_wayland() } else { xkb::from_x11() } {
        Ok(layouts) => super::news::tell(&proxy, News::Layout(layouts)),
        Err(cause) => tracing::info!("the keyboard's layout is unknown: {cause}"),
    };
    _ = std::thread::Builder::new().name("layout".into()).spawn(work);
}

/// A layout belongs to a thread here, so the window's own must ask.
#[cfg(windows)]
pub(super) fn ask(_: &ActiveEventLoop, proxy: &EventLoopProxy<News>) {
    use winsafe::MapVirtualKey;
    use winsafe::co::MAPVK;

    let layout = layout_of(|scancode| {
        // The high bits mark a dead key.
        let symbol = MapVirtualKey(MapVirtualKey(scancode, MAPVK::VSC_TO_VK), MAPVK::VK_TO_CHAR) & 0xFFFF;
        char::from_u32(symbol)
    });
    super::news::tell(proxy, News::Layout(vec![layout]));
}

#[cfg(not(any(windows, target_os = "linux")))]
pub(super) fn ask(_: &ActiveEventLoop, _: &EventLoopProxy<News>) {}

/// `symbol_at` takes one of this system's scancodes.
#[cfg(any(windows, target_os = "linux"))]
fn layout_of(symbol_at: impl Fn(u32) -> Option<char>) -> downstack_kit::host::Layout {
    use winit::keyboard::PhysicalKey;
    use winit::platform::scancode::PhysicalKeyExtScancode;

    // Every key that types is among these.
    (1..128)
        .filter_map(|code| Some((super::keys::key(PhysicalKey::from_scancode(code)), symbol_at(code)?)))
        .collect()
}
