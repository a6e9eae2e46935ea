//! The game as the desktop entry starts it.

use std::process::{Command, Stdio};

use crate::desktop::Desktop;
use crate::process::Process;

const GAME: &str = env!("CARGO_BIN_EXE_downstack");

fn entry(key: &str) -> &'static str {
    let mut lines = include_str!("../../packaging/downstack/downstack.desktop").lines();
    lines.find_map(|line| line.strip_prefix(key)?.strip_prefix('=')).unwrap()
}

fn entry_arguments() -> &'static str {
    entry("Exec").strip_prefix("downstack").unwrap()
}

/// The game with no GPU and, as under a launcher, no terminal.
fn doomed(desktop: &Desktop, arguments: &str) -> Command {
    let mut command = desktop.command(GAME, arguments);
    command.env("WGPU_BACKEND", "none").env("NO_AT_BRIDGE", "1");
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

#[test]
fn the_window_has_the_entrys_class_and_an_icon() {
    let desktop = Desktop::x11();
    let _game = desktop.launch(entry_arguments(), &[]);
    let class = format!("{0}\0{0}", entry("StartupWMClass"));
    assert!(desktop.x11.active_property("WM_CLASS").unwrap().starts_with(class.as_bytes()));
    let icon = desktop.x11.active_property("_NET_WM_ICON").unwrap();
    assert_eq!(icon.len(), 4 * (2 + 128 * 128), "a width, a height and the pixels");
}

#[test]
fn from_the_desktop_entry_a_start_up_error_waits_in_a_dialog() {
    let desktop = Desktop::x11();
    let mut game = Process::start(&mut doomed(&desktop, entry_arguments()));
    desktop.see_window("Downstack cannot run");
    let dead_windows =
        desktop.command("xdotool", "search --onlyvisible --name ^Downstack$").output().unwrap();
    assert_eq!(dead_windows.stdout, b"");
    desktop.xdo("key Escape");
    assert_eq!(game.exit_status().code(), Some(1));
}

#[test]
fn scripts_and_commands_get_no_dialog() {
    let desktop = Desktop::x11();
    for arguments in ["", "play sprint", "--error-dialog replay verify missing.replay"] {
        let status = Process::start(&mut doomed(&desktop, arguments)).exit_status();
        assert_eq!(status.code(), Some(1), "{arguments}");
    }
}

#[test]
fn with_no_display_for_a_dialog_the_error_is_still_printed() {
    let output = doomed(&Desktop::x11(), entry_arguments())
        .env_remove("DISPLAY")
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot open a window"));
}
