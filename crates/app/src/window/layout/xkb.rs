//! X11 and Wayland both describe the keyboard by an XKB keymap, which holds up to four layouts.

use std::error::Error;

use downstack_kit::host::Layout;
use kbvm::xkb::x11::KbvmX11Ext;
use kbvm::xkb::{Context, Keymap};
use kbvm::{GroupIndex, Keycode, ModifierMask};

pub(super) fn from_x11() -> Result<Vec<Layout>, Box<dyn Error>> {
    let (connection, _) = x11rb::connect(None)?;
    connection.setup_xkb_extension()?;
    let keyboard = connection.get_xkb_core_device_id()?;
    let active = connection.get_xkb_components(keyboard)?.group;
    Ok(layouts(&connection.get_xkb_keymap(keyboard)?, [active]))
}

/// Wayland tells the active layout only to the connection that has the focus, so this gives them all.
pub(super) fn from_wayland() -> Result<Vec<Layout>, Box<dyn Error>> {
    let keymap = Context::default().keymap_from_bytes(Vec::new(), None, super::wayland::keymap()?)?;
    Ok(layouts(&keymap, (0..4).map(GroupIndex)))
}

fn layouts(keymap: &Keymap, groups: impl IntoIterator<Item = GroupIndex>) -> Vec<Layout> {
    let table = keymap.to_builder().build_lookup_table();
    let symbol = |group, scancode| {
        table.lookup(group, ModifierMask::NONE, Keycode::from_evdev(scancode)).into_iter().next()?.char()
    };
    groups.into_iter().map(|group| super::layout_of(|scancode| symbol(group, scancode))).collect()
}
