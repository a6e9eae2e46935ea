//! How the desktop knows the window: its title, icon and application id.

use std::io::Cursor;

use winit::window::{Icon, Window, WindowAttributes};

pub(super) const TITLE: &str = "Downstack";
const ICON: &[u8] = include_bytes!("../../../../assets/icon.png");

pub(super) fn attributes() -> WindowAttributes {
    let attributes = Window::default_attributes().with_title(TITLE).with_window_icon(icon());
    // This is Wayland's app id too. It names the desktop entry, where Wayland looks for the icon.
    #[cfg(all(unix, not(target_os = "macos")))]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "downstack", "downstack");
    #[cfg(windows)]
    let attributes =
        winit::platform::windows::WindowAttributesExtWindows::with_taskbar_icon(attributes, icon());
    attributes
}

fn icon() -> Option<Icon> {
    let mut reader = png::Decoder::new(Cursor::new(ICON)).read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut rgba).ok()?;
    Icon::from_rgba(rgba, frame.width, frame.height).ok()
}
