//! A virtual desktop, X11 or Wayland, and the real game in a window on it.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use downstack_render::Image;
use tempfile::TempDir;

use crate::process::{Process, run, wait_for};
use crate::sway::Sway;
use crate::x11::Xvfb;

pub struct Desktop {
    manager: Manager,
    pub x11: Xvfb,
    pub home: TempDir,
    _turn: MutexGuard<'static, ()>,
}

enum Manager {
    Openbox { _process: Process },
    Sway(Sway),
}

impl Desktop {
    pub fn x11() -> Self {
        let desktop = Self::start(|x11, home| {
            let mut openbox = Command::new("openbox");
            openbox.args(["--startup", "touch ready"]).env("DISPLAY", &x11.name).env("HOME", home);
            let process =
                Process::start(openbox.current_dir(home).stdout(Stdio::null()).stderr(Stdio::null()));
            wait_for("the window manager", || fs::remove_file(home.join("ready")).ok());
            Manager::Openbox { _process: process }
        });
        // In the middle of the screen, the pointer would light up whatever lies under it.
        desktop.xdo("mousemove 0 0");
        desktop
    }

    pub fn wayland() -> Self {
        let desktop = Self::start(|x11, _| Manager::Sway(Sway::start(&x11.name)));
        // With no window manager, keys go to the window under the pointer, which is sway's.
        desktop.xdo("mousemove 10 10");
        desktop
    }

    /// Each kind in turn.
    pub fn each() -> impl Iterator<Item = Self> {
        [("X11", Self::x11 as fn() -> Self), ("Wayland", Self::wayland)].into_iter().map(|(name, start)| {
            eprintln!("under {name}");
            start()
        })
    }

    fn start(manager: impl FnOnce(&Xvfb, &Path) -> Manager) -> Self {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let (x11, home) = (Xvfb::start(), tempfile::tempdir().unwrap());
        // The player has been here before, so the splash leads to the menu.
        fs::write(home.path().join("saved.ron"), r#"(values: {"welcome/answered": "true"})"#).unwrap();
        Self { manager: manager(&x11, home.path()), x11, home, _turn: turn }
    }

    pub fn sway(&self) -> Option<&Sway> {
        if let Manager::Sway(sway) = &self.manager { Some(sway) } else { None }
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(&self.home);
        match self.sway() {
            Some(sway) => command.env("WAYLAND_DISPLAY", sway.socket()).env_remove("DISPLAY"),
            None => command.env("DISPLAY", &self.x11.name).env_remove("WAYLAND_DISPLAY"),
        };
        command.env("DOWNSTACK_HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        command
    }

    #[track_caller]
    pub fn xdo(&self, script: &str) {
        run(self.command("xdotool", script).env("DISPLAY", &self.x11.name));
    }

    pub fn launch(&self, arguments: &str, environment: &[(&str, &str)]) -> Game<'_> {
        let mut command = self.command(env!("CARGO_BIN_EXE_downstack"), arguments);
        command.env("DOWNSTACK_LOG", "downstack=info");
        command.stderr(File::create(self.home.path().join("log")).unwrap());
        let game = Game { desktop: self, process: Process::start(command.envs(environment.iter().copied())) };
        game.wait_for_focus();
        game
    }

    /// Waits for an X11 window to take the focus whose title is `title`.
    pub fn see_window(&self, title: &str) {
        wait_for(title, || (self.x11.active_property("_NET_WM_NAME")? == title.as_bytes()).then_some(()));
    }

    /// Waits until the file called `name` in the game's folder has `words` in it.
    #[track_caller]
    pub fn read_in(&self, name: &str, words: &str) {
        wait_for(words, || {
            fs::read_to_string(self.home.path().join(name)).ok()?.contains(words).then_some(())
        });
    }
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    pub process: Process,
}

impl Drop for Game<'_> {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            return;
        }
        eprintln!("the game's log:\n{}", self.log());
        if let Some(picture) = self.picture() {
            let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/last-seen.png");
            let saved = picture.to_png().and_then(|png| fs::write(path, png));
            eprintln!("the window's last picture: {path} ({saved:?})");
        }
    }
}

impl Game<'_> {
    /// Its X11 window.
    pub fn window(&self) -> u32 {
        wait_for("the window", || self.desktop.x11.window_of(self.process.0.id()))
    }

    pub fn wait_for_focus(&self) {
        let (id, x11) = (self.process.0.id(), &self.desktop.x11);
        wait_for("the window with the focus", || match self.desktop.sway() {
            Some(sway) => (sway.window_of(id)?["focused"] == true).then_some(()),
            None => (x11.window_of(id)? == x11.active_window()?).then_some(()),
        });
    }

    /// Runs xdotool, with `WINDOW` standing for the game's X11 window.
    #[track_caller]
    pub fn xdo(&self, script: &str) {
        self.desktop.xdo(&script.replace("WINDOW", &self.window().to_string()));
    }

    #[track_caller]
    pub fn keys(&self, keys: &str) {
        self.desktop.xdo(&format!("key --delay 30 {keys}"));
    }

    pub fn resize(&self, width: u32, height: u32) {
        match self.desktop.sway() {
            Some(sway) => sway.order(&format!("resize set {width} {height}, move position 0 0")),
            None => self.xdo(&format!("windowmove WINDOW 0 0 windowsize WINDOW {width} {height}")),
        }
    }

    /// As the button on its frame does.
    pub fn close(&self) {
        match self.desktop.sway() {
            Some(sway) => sway.order("kill"),
            None => self.keys("alt+F4"),
        }
    }

    pub fn picture(&self) -> Option<Image> {
        let (id, x11) = (self.process.0.id(), &self.desktop.x11);
        match self.desktop.sway() {
            Some(sway) => sway.picture(&sway.window_of(id)?),
            None => x11.picture(x11.window_of(id)?),
        }
    }

    #[track_caller]
    pub fn see(&self, what: &str, is_shown: impl Fn(&Image) -> bool) -> Image {
        wait_for(what, || self.picture().filter(&is_shown))
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.desktop.home.path().join("log")).unwrap_or_default()
    }

    /// Waits until the log has said `words` this many times.
    #[track_caller]
    pub fn hear(&self, words: &str, times: usize) {
        wait_for(words, || (self.log().matches(words).count() == times).then_some(()));
    }

    pub fn exit_status(mut self) -> ExitStatus {
        self.process.exit_status()
    }
}
