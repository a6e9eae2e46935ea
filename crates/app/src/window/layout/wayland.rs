//! Fetches the text of the keymap from a Wayland compositor.

use std::error::Error;
use std::fs::File;
use std::os::unix::fs::FileExt;

use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_keyboard::{self, WlKeyboard};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{Connection, Dispatch, QueueHandle, WEnum};

pub(super) fn keymap() -> Result<Vec<u8>, Box<dyn Error>> {
    let (globals, mut queue) = registry_queue_init(&Connection::connect_to_env()?)?;
    globals.bind::<WlSeat, _, _>(&queue.handle(), 1..=1, ())?;
    let mut listener = Listener { keymap: None };
    // The seat says that it has a keyboard, and then the keyboard sends its keymap.
    queue.roundtrip(&mut listener)?;
    queue.roundtrip(&mut listener)?;
    let (file, size) = listener.keymap.ok_or("there is no keyboard")?;
    // The size counts a final zero. Other clients share the file, so its position must not move.
    let mut text = vec![0; size.saturating_sub(1) as usize];
    file.read_exact_at(&mut text, 0)?;
    Ok(text)
}

struct Listener {
    keymap: Option<(File, u32)>,
}

impl Dispatch<WlSeat, ()> for Listener {
    fn event(
        _: &mut Self,
        seat: &WlSeat,
        event: wl_seat::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        if let wl_seat::Event::Capabilities { capabilities: WEnum::Value(devices) } = event
            && devices.contains(Capability::Keyboard)
        {
            seat.get_keyboard(queue, ());
        }
    }
}

impl Dispatch<WlKeyboard, ()> for Listener {
    fn event(
        this: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_keyboard::Event::Keymap { fd, size, .. } = event {
            this.keymap = Some((fd.into(), size));
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Listener {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}
