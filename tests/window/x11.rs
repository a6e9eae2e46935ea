//! A virtual X display, and what can be read from it.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use downstack_render::Image;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, GetPropertyReply, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::process::Process;

pub struct Xvfb {
    connection: RustConnection,
    /// For `DISPLAY`.
    pub name: String,
    _server: Process,
}

impl Xvfb {
    pub fn start() -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1280x960x24", "-nolisten", "tcp", "-noreset"];
        let mut server =
            Process::start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let name = format!(":{}", number.trim());
        Self { connection: x11rb::connect(Some(&name)).unwrap().0, name, _server: server }
    }

    /// The window of process `id`. It is looked up each time, since a change of backend replaces it.
    pub fn window_of(&self, id: u32) -> Option<u32> {
        let windows = self.property(self.root(), "_NET_CLIENT_LIST")?;
        windows.value32()?.find(|&window| self.number(window, "_NET_WM_PID") == Some(id))
    }

    pub fn active_window(&self) -> Option<u32> {
        self.number(self.root(), "_NET_ACTIVE_WINDOW")
    }

    /// The bytes of a property of the window that has the focus.
    pub fn active_property(&self, name: &str) -> Option<Vec<u8>> {
        self.property(self.active_window()?, name).map(|reply| reply.value)
    }

    /// Where the inside of `window` starts on the screen.
    pub fn position(&self, window: u32) -> Option<(i16, i16)> {
        let corner = self.connection.translate_coordinates(window, self.root(), 0, 0).ok()?.reply().ok()?;
        Some((corner.dst_x, corner.dst_y))
    }

    pub fn picture(&self, window: u32) -> Option<Image> {
        let size = self.connection.get_geometry(window).ok()?.reply().ok()?;
        let request =
            self.connection.get_image(ImageFormat::Z_PIXMAP, window, 0, 0, size.width, size.height, !0);
        let bytes = request.ok()?.reply().ok()?.data;
        let pixels = bytes.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect();
        Some(Image { width: size.width.into(), height: size.height.into(), pixels })
    }

    fn root(&self) -> u32 {
        self.connection.setup().roots[0].root
    }

    fn number(&self, window: u32, name: &str) -> Option<u32> {
        self.property(window, name)?.value32()?.next()
    }

    fn property(&self, window: u32, name: &str) -> Option<GetPropertyReply> {
        let name = self.connection.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom;
        self.connection.get_property(false, window, name, AtomEnum::ANY, 0, 1 << 20).ok()?.reply().ok()
    }
}
