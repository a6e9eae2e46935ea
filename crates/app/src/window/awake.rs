//! Keeps the screen on during play with a pad, which desktops do not count as activity.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use winit::event_loop::ActiveEventLoop;

/// Long enough to watch a replay.
const LASTS: Duration = Duration::from_secs(300);
/// Shorter than any screen saver's delay.
const RENEWED_EVERY: Duration = Duration::from_secs(10);
/// Whether each holds off the display's sleep and the system's. A Linux desktop may offer only one of the two, so
/// they are asked for apart. On Windows a thread's second request would replace its first.
const REQUESTS: &[(bool, bool)] =
    if cfg!(target_os = "linux") { &[(true, false), (false, true)] } else { &[(true, true)] };

#[derive(Default)]
pub(super) struct Awake {
    /// `None` until a pad is pressed, since most runs have none.
    presses: Option<Sender<()>>,
    next_renewal: Duration,
}

impl Awake {
    pub fn pad_pressed(&mut self, now: Duration, event_loop: &ActiveEventLoop) {
        if now < self.next_renewal {
            return;
        }
        self.next_renewal = now + RENEWED_EVERY;
        if self.presses.as_ref().is_some_and(|presses| presses.send(()).is_ok()) {
            return;
        }
        // Asking waits for the desktop, and on Windows the request lasts as long as its thread.
        let (sender, presses) = mpsc::channel();
        let renew = renewal(event_loop);
        _ = thread::Builder::new().name("awake".into()).spawn(move || hold(&presses, LASTS, renew));
        self.presses = Some(sender);
    }
}

/// Returns when no press has come for as long as one `lasts`.
fn hold(presses: &Receiver<()>, lasts: Duration, renew: fn()) {
    let _requests = REQUESTS
        .iter()
        .map(|&(display, idle)| {
            let mut request = keepawake::Builder::default();
            request.display(display).idle(idle).reason("Playing with a pad");
            let request = request.app_name("Downstack").app_reverse_domain("downstack").create();
            request.inspect_err(|cause| tracing::info!("the screen may go to sleep: {cause}"))
        })
        .collect::<Vec<_>>();
    renew();
    while presses.recv_timeout(lasts).is_ok() {
        renew();
    }
}

/// A bare X server blanks the screen by itself, unless its timer is started again.
#[cfg(target_os = "linux")]
fn renewal(event_loop: &ActiveEventLoop) -> fn() {
    use winit::platform::x11::ActiveEventLoopExtX11;

    if event_loop.is_x11() { || _ = reset_x11_screen_saver() } else { || {} }
}

#[cfg(not(target_os = "linux"))]
fn renewal(_: &ActiveEventLoop) -> fn() {
    || {}
}

#[cfg(target_os = "linux")]
fn reset_x11_screen_saver() -> Result<(), Box<dyn std::error::Error>> {
    use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};

    Ok(x11rb::connect(None)?.0.force_screen_saver(ScreenSaver::RESET)?.check()?)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::process::Command;

    use super::*;

    struct ScreenSaver(Sender<String>);

    #[zbus::interface(name = "org.freedesktop.ScreenSaver")]
    impl ScreenSaver {
        fn inhibit(&self, application: &str, reason: &str) -> u32 {
            self.0.send(format!("{application}: {reason}")).unwrap();
            7
        }

        fn un_inhibit(&self, cookie: u32) {
            self.0.send(format!("released {cookie}")).unwrap();
        }
    }

    #[test]
    fn the_screen_saver_is_held_off_until_the_pad_rests() {
        // The bus is named by the environment, so the test runs itself again on a bus of its own.
        if std::env::var_os("ON_PRIVATE_BUS").is_none() {
            let output = Command::new("dbus-run-session")
                .arg(std::env::current_exe().unwrap())
                .args(["--exact", thread::current().name().unwrap()])
                .env("ON_PRIVATE_BUS", "1")
                .env("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/dev/null")
                .output()
                .expect("dbus-run-session is needed; ./downstack.sh test installs it");
            return assert!(String::from_utf8_lossy(&output.stdout).contains("ok. 1 passed"), "{output:?}");
        }
        let (sender, calls) = mpsc::channel();
        let service = zbus::blocking::connection::Builder::session().unwrap();
        let service = service.serve_at("/org/freedesktop/ScreenSaver", ScreenSaver(sender)).unwrap();
        let _service = service.name("org.freedesktop.ScreenSaver").unwrap().build().unwrap();

        let (_pad, presses) = mpsc::channel();
        hold(&presses, Duration::from_millis(10), || {});
        assert_eq!(calls.try_iter().collect::<Vec<_>>(), ["downstack: Playing with a pad", "released 7"]);
    }
}
