//! Starts a WebDriver for Chromium or, with `DOWNSTACK_TEST_WEBKIT` set, for WebKit, which needs a display.

use std::env;
use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::browser::Device;
use crate::programs::Programs;
use crate::proxy::free_address;
use crate::wait::until;

pub struct Driver {
    pub port: u16,
    /// What to ask it for.
    pub capabilities: Value,
    process: Child,
    _profile: TempDir,
}

pub fn is_webkit() -> bool {
    env::var_os("DOWNSTACK_TEST_WEBKIT").is_some()
}

impl Driver {
    pub fn start(device: Device) -> Self {
        if is_webkit() { Self::webkit() } else { Self::chromium(device) }
    }

    fn chromium(device: Device) -> Self {
        let (profile, programs) =
            (TempDir::new().unwrap(), Programs::find(&env::var_os("PATH").unwrap_or_default()));
        let own_profile = format!("--user-data-dir={}", profile.path().display());
        let mut args = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-dev-shm-usage",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-proxy-server",
            "--host-resolver-rules=MAP contest.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--window-size=1280,860",
            // The tests read English, whatever the machine's language.
            "--accept-lang=en",
        ];
        // A snap has a `/tmp` of its own, where its driver makes and removes a profile.
        if programs.browser.is_some() {
            args.push(&own_profile);
        }
        // Chromium's sandbox refuses to start as root.
        if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0") {
            args.push("--no-sandbox");
        }
        let mut options = json!({ "args": args });
        if let Some(binary) = programs.browser {
            options["binary"] = json!(binary);
        }
        if device == Device::Phone {
            let metrics =
                json!({ "width": 360, "height": 640, "pixelRatio": 2, "touch": true, "mobile": true });
            options["mobileEmulation"] = json!({ "deviceMetrics": metrics });
        }

        let start = || {
            let mut process = Command::new(&programs.driver)
                .arg("--port=0")
                .stdout(Stdio::piped())
                .spawn()
                .expect("`chromedriver` is on PATH (Debian: apt install chromium-driver)");
            let port = BufReader::new(process.stdout.as_mut().unwrap()).lines().find_map(|line| {
                line.ok()?.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok()
            });
            let Some(port) = port else {
                _ = process.wait();
                return None;
            };
            Some((port, process))
        };
        // It picks a port that is free for IPv6, and gives up if that one is taken for IPv4.
        let (port, process) = (0..5).find_map(|_| start()).expect("chromedriver tells its port");
        Self { port, capabilities: json!({ "goog:chromeOptions": options }), process, _profile: profile }
    }

    fn webkit() -> Self {
        let (profile, address) = (TempDir::new().unwrap(), free_address());
        let process = Command::new("WebKitWebDriver")
            .arg(format!("--port={}", address.port()))
            .env("HOME", profile.path())
            .env("LC_ALL", "C.UTF-8")
            // With no GPU, painting on the CPU is the quicker.
            .env("WEBKIT_DISABLE_COMPOSITING_MODE", "1")
            .spawn()
            .expect("`WebKitWebDriver` is on PATH (Debian: apt install webkit2gtk-driver)");
        let driver = Self { port: address.port(), capabilities: json!({}), process, _profile: profile };
        until("WebKit's driver to listen", || TcpStream::connect(address).is_ok());
        driver
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
