//! A Wayland compositor with no XWayland. Windows open on a headless output, whose rate and scale can be set.
//! Its keyboard is that of a virtual X display, since only there can physical keys be pressed.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use downstack_render::Image;
use serde_json::Value;
use tempfile::TempDir;

use crate::process::{Process, run, wait_for};

const CONFIG: &str = r#"
xwayland disable
swaybg_command -
default_border none
default_floating_border none
focus_follows_mouse no
mouse_warping none
output HEADLESS-1 mode --custom 1280x960@144Hz position 0 0
output X11-1 position 5000 0
for_window [app_id="downstack"] floating enable
"#;
const NOBODY: u32 = 65534;

pub struct Sway {
    _compositor: Process,
    folder: TempDir,
    control: PathBuf,
}

impl Sway {
    pub fn start(x_display: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("config"), CONFIG).unwrap();
        let mut sway = Command::new("sway");
        sway.args(["--config", "config", "--unsupported-gpu"]).current_dir(&folder).stderr(Stdio::null());
        sway.env("DISPLAY", x_display).env_remove("WAYLAND_DISPLAY").env_remove("SWAYSOCK");
        sway.env("XDG_RUNTIME_DIR", folder.path())
            .env("WLR_BACKENDS", "headless,x11")
            .env("WLR_RENDERER", "pixman");
        // It refuses to run as root.
        if folder.path().metadata().unwrap().uid() == 0 {
            for name in ["", "config"] {
                chown(folder.path().join(name), Some(NOBODY), Some(NOBODY)).unwrap();
            }
            sway.uid(NOBODY).gid(NOBODY);
        }
        let compositor = Process::start(&mut sway);
        let control = wait_for("the compositor", || {
            let mut paths = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
            paths.find(|path| path.extension().is_some_and(|extension| extension == "sock"))
        });
        let sway = Self { _compositor: compositor, folder, control };
        wait_for("its output", || {
            (sway.ask("get_outputs")?[0]["current_mode"]["refresh"] == 144_000).then_some(())
        });
        sway.order("focus output HEADLESS-1");
        sway
    }

    /// For `WAYLAND_DISPLAY`.
    pub fn socket(&self) -> PathBuf {
        self.folder.path().join("wayland-1")
    }

    /// Carries out a line of sway's configuration.
    #[track_caller]
    pub fn order(&self, line: &str) {
        run(self.swaymsg().args(["--", line]));
    }

    /// What sway knows of the window of process `id`.
    pub fn window_of(&self, id: u32) -> Option<Value> {
        let mut nodes = vec![self.ask("get_tree")?];
        while let Some(node) = nodes.pop() {
            if node["pid"] == id {
                return Some(node);
            }
            nodes.extend(
                ["nodes", "floating_nodes"]
                    .iter()
                    .filter_map(|list| node[list].as_array())
                    .flatten()
                    .cloned(),
            );
        }
        None
    }

    pub fn picture(&self, window: &Value) -> Option<Image> {
        let area = &window["rect"];
        let area = format!("{},{} {}x{}", area["x"], area["y"], area["width"], area["height"]);
        let mut grim = Command::new("grim");
        grim.args(["-t", "ppm", "-g", &area, "-"]).env("WAYLAND_DISPLAY", self.socket());
        let ppm = grim.output().expect("grim is needed").stdout;
        let mut parts = ppm.splitn(5, u8::is_ascii_whitespace).skip(1);
        let mut number = || str::from_utf8(parts.next()?).ok()?.parse().ok();
        let (width, height) = (number()?, number()?);
        Some(Image { width, height, pixels: parts.nth(1)?.as_chunks().0.to_vec() })
    }

    fn ask(&self, question: &str) -> Option<Value> {
        serde_json::from_slice(&self.swaymsg().args(["--type", question]).output().unwrap().stdout).ok()
    }

    fn swaymsg(&self) -> Command {
        let mut command = Command::new("swaymsg");
        command.arg("--socket").arg(&self.control);
        command
    }
}
