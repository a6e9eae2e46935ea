//! A virtual display with a window manager, and the real game in a window on it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use downstack_render::Image;
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, GetPropertyReply, ImageFormat};
use x11rb::rust_connection::RustConnection;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// Ends its process when dropped.
pub struct Process(Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; ./downstack.sh test installs it")),
        )
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        wait_for("the program exit", || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked politely, so that the display removes its socket.
        if let Ok(None) = self.0.try_wait() {
            let _ = Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status();
            let _ = self.0.wait();
        }
    }
}

#[track_caller]
fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(found) = look() {
            return found;
        }
        sleep(Duration::from_millis(15));
    }
    panic!("never saw {what}");
}

pub struct Desktop {
    connection: RustConnection,
    display: String,
    pub home: TempDir,
    _window_manager: Process,
    _server: Process,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn start() -> Self {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let arguments = ["-displayfd", "1", "-screen", "0", "1280x960x24", "-nolisten", "tcp", "-noreset"];
        let mut server =
            Process::start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let (display, home) = (format!(":{}", number.trim()), tempfile::tempdir().unwrap());
        let (connection, _) = x11rb::connect(Some(&display)).unwrap();

        let ready = home.path().join("ready");
        let mut openbox = Command::new("openbox");
        openbox.args(["--startup", "touch ready"]).env("DISPLAY", &display).env("HOME", home.path());
        let window_manager =
            Process::start(openbox.current_dir(&home).stdout(Stdio::null()).stderr(Stdio::null()));
        wait_for("the window manager", || fs::remove_file(&ready).ok());
        Self { connection, display, home, _window_manager: window_manager, _server: server, _turn: turn }
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(&self.home);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("DOWNSTACK_HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        command
    }

    pub fn launch(&self, arguments: &str, environment: &[(&str, &str)]) -> Game<'_> {
        let mut command = self.command(env!("CARGO_BIN_EXE_downstack"), arguments);
        command
            .env("DOWNSTACK_LOG", "downstack=info")
            .stderr(File::create(self.home.path().join("log")).unwrap());
        let process = Process::start(command.envs(environment.iter().copied()));
        let id = process.0.id();
        let window = wait_for("the window", || {
            let active = self.property(self.connection.setup().roots[0].root, "_NET_ACTIVE_WINDOW")?;
            (self.property(active, "_NET_WM_PID")? == id).then_some(active)
        });
        Game { desktop: self, process, window }
    }

    /// Waits for a window to take the focus whose title is `title`.
    pub fn see_window(&self, title: &str) {
        wait_for(title, || (self.active_property("_NET_WM_NAME")? == title.as_bytes()).then_some(()));
    }

    /// The bytes of a property of the window that has the focus.
    pub fn active_property(&self, name: &str) -> Option<Vec<u8>> {
        let active = self.property(self.connection.setup().roots[0].root, "_NET_ACTIVE_WINDOW")?;
        self.whole_property(active, name).map(|reply| reply.value)
    }

    pub fn wait_for_file(&self, path: &Path) {
        wait_for("the file", || (fs::metadata(path).ok()?.len() > 0).then_some(()));
    }

    fn property(&self, window: u32, name: &str) -> Option<u32> {
        self.whole_property(window, name)?.value32()?.next()
    }

    fn whole_property(&self, window: u32, name: &str) -> Option<GetPropertyReply> {
        let name = self.connection.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom;
        self.connection.get_property(false, window, name, AtomEnum::ANY, 0, 1 << 20).ok()?.reply().ok()
    }
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Process,
    window: u32,
}

impl Drop for Game<'_> {
    fn drop(&mut self) {
        if let Some(picture) = std::thread::panicking().then(|| self.picture()).flatten() {
            let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/last-seen.png");
            let saved = picture.to_png().and_then(|png| fs::write(path, png));
            eprintln!("the window's last picture: {path} ({saved:?})");
        }
    }
}

impl Game<'_> {
    /// Runs xdotool, with `WINDOW` standing for the game's window.
    pub fn xdo(&self, script: &str) {
        let script = script.replace("WINDOW", &self.window.to_string());
        let status = self.desktop.command("xdotool", &script).status().expect("xdotool is needed");
        assert!(status.success(), "xdotool {script}");
    }

    pub fn keys(&self, keys: &str) {
        self.xdo(&format!("key --delay 30 {keys}"));
    }

    pub fn picture(&self) -> Option<Image> {
        let connection = &self.desktop.connection;
        let size = connection.get_geometry(self.window).ok()?.reply().ok()?;
        let image = connection
            .get_image(ImageFormat::Z_PIXMAP, self.window, 0, 0, size.width, size.height, !0)
            .ok()?
            .reply()
            .ok()?;
        let pixels =
            image.data.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect();
        Some(Image { width: size.width.into(), height: size.height.into(), pixels })
    }

    #[track_caller]
    pub fn see(&self, what: &str, is_shown: impl Fn(&Image) -> bool) -> Image {
        wait_for(what, || self.picture().filter(&is_shown))
    }

    /// Waits until the log has said `words` this many times.
    #[track_caller]
    pub fn hear(&self, words: &str, times: usize) {
        let log = self.desktop.home.path().join("log");
        wait_for(words, || (fs::read_to_string(&log).ok()?.matches(words).count() == times).then_some(()));
    }

    pub fn exit_status(mut self) -> ExitStatus {
        self.process.exit_status()
    }
}
