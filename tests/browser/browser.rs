//! Chromium, driven through WebDriver. Keys and touches enter where a user's would.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::Agent;

use crate::wait::{PATIENCE, until};

/// WebDriver's names for keys that type nothing.
pub mod key {
    pub const ENTER: &str = "\u{e007}";
    pub const ESCAPE: &str = "\u{e00c}";
    pub const LEFT: &str = "\u{e012}";
    pub const RIGHT: &str = "\u{e014}";
}

#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Desktop,
    Phone,
}

pub struct Browser {
    pub device: Device,
    agent: Agent,
    session: String,
    driver: Child,
    profile: TempDir,
}

impl Browser {
    pub fn open(device: Device, url: &str) -> Self {
        let profile = TempDir::new().unwrap();
        let (driver, port) = start_driver();
        let config =
            Agent::config_builder().proxy(None).http_status_as_error(false).timeout_global(Some(PATIENCE));
        let session = format!("http://127.0.0.1:{port}/session");
        let mut browser = Self { device, agent: config.build().into(), session, driver, profile };

        let wanted = json!({ "goog:chromeOptions": browser.options(), "timeouts": { "script": PATIENCE.as_millis() } });
        let opened = browser.post("", json!({ "capabilities": { "alwaysMatch": wanted } }));
        browser.session += &format!("/{}", opened["sessionId"].as_str().unwrap());
        browser.go(url);
        browser
    }

    pub fn go(&self, url: &str) {
        self.post("/url", json!({ "url": url }));
    }

    /// Returns the handle of the tab that it left.
    pub fn open_tab(&self, url: &str) -> Value {
        let left = value_of(self.agent.get(format!("{}/window", self.session)).call());
        self.switch_to(&self.post("/window/new", json!({ "type": "tab" }))["handle"]);
        self.go(url);
        left
    }

    pub fn switch_to(&self, handle: &Value) {
        self.post("/window", json!({ "handle": handle }));
    }

    /// Runs the body of a function, and waits if it returns a promise.
    pub fn run(&self, script: &str, args: &[&str]) -> Value {
        self.post("/execute/sync", json!({ "script": script, "args": args }))
    }

    pub fn text(&self, selector: &str) -> String {
        let text = self.run("return document.querySelector(arguments[0])?.textContent", &[selector]);
        text.as_str().unwrap_or_default().to_owned()
    }

    pub fn figure(&self, selector: &str) -> u64 {
        self.text(selector).replace(',', "").parse().unwrap()
    }

    pub fn shows(&self, selector: &str) -> bool {
        self.run("return document.querySelector(arguments[0])?.checkVisibility()", &[selector]) == true
    }

    pub fn view(&self) -> Value {
        self.run("return document.body.dataset.view", &[])
    }

    pub fn fits_its_width(&self) -> bool {
        self.run("return document.documentElement.scrollWidth <= document.documentElement.clientWidth", &[])
            == true
    }

    #[track_caller]
    pub fn expect_text(&self, selector: &str, text: &str) {
        until(&format!("{text:?} in {selector}"), || self.text(selector) == text);
    }

    #[track_caller]
    pub fn expect_shown(&self, selector: &str) {
        until(selector, || self.shows(selector));
    }

    #[track_caller]
    pub fn expect_view(&self, view: &str) {
        until(&format!("the view {view:?}"), || self.view() == view);
    }

    pub fn keys(&self, keys: &str) {
        let strokes =
            keys.chars().flat_map(|key| ["keyDown", "keyUp"].map(|way| json!({ "type": way, "value": key })));
        self.keyboard(strokes.collect());
    }

    pub fn key_down(&self, key: &str) {
        self.keyboard(json!([{ "type": "keyDown", "value": key }]));
    }

    pub fn key_up(&self, key: &str) {
        self.keyboard(json!([{ "type": "keyUp", "value": key }]));
    }

    /// Clicks or taps an element, and returns whether it was there to be pressed.
    pub fn press(&self, selector: &str) -> bool {
        let Some(at) = self.reach(selector) else { return false };
        match self.device {
            Device::Phone => self.touch(&[at], 30),
            Device::Desktop => {
                let click = json!([
                    { "type": "pointerMove", "x": at.0.round() as i64, "y": at.1.round() as i64 },
                    { "type": "pointerDown", "button": 0 },
                    { "type": "pointerUp", "button": 0 },
                ]);
                self.post(
                    "/actions",
                    json!({ "actions": [{ "type": "pointer", "id": "mouse", "actions": click }] }),
                );
            }
        }
        true
    }

    /// Presses one element until another shows, as a press can miss when the page moves beneath it.
    #[track_caller]
    pub fn press_until(&self, selector: &str, outcome: &str) {
        let mut next_try = Instant::now();
        until(&format!("{outcome} after pressing {selector}"), || {
            let done = self.shows(outcome);
            if !done && Instant::now() >= next_try && self.press(selector) {
                next_try = Instant::now() + Duration::from_secs(3);
            }
            done
        });
    }

    /// Draws a finger from the middle of an element, in what the page will take to be `ms`.
    pub fn stroke(&self, selector: &str, by: (f64, f64), ms: u32) {
        let Some((x, y)) = self.reach(selector) else { return };
        self.touch(&[0.0, 0.4, 0.7, 1.0].map(|part| (x + by.0 * part, y + by.1 * part)), ms);
    }

    /// The middle of an element, once scrolled to, unless it is hidden, covered or disabled.
    fn reach(&self, selector: &str) -> Option<(f64, f64)> {
        let script = "const target = document.querySelector(arguments[0]);
            if (!target || target.disabled) return null;
            target.scrollIntoView({ block: 'nearest' });
            const box = target.getBoundingClientRect();
            const middle = [box.x + box.width / 2, box.y + box.height / 2];
            return target.contains(document.elementFromPoint(...middle)) ? middle : null;";
        serde_json::from_value(self.run(script, &[selector])).unwrap()
    }

    /// DevTools' touches, unlike WebDriver's, carry their own times, so a flick is a flick on any machine.
    fn touch(&self, path: &[(f64, f64)], ms: u32) {
        let began = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64();
        let send = |kind: &str, points: Value, step: usize| {
            let timestamp = began + f64::from(ms) / 1000.0 * step as f64 / path.len() as f64;
            let params = json!({ "type": kind, "touchPoints": points, "timestamp": timestamp });
            self.post("/goog/cdp/execute", json!({ "cmd": "Input.dispatchTouchEvent", "params": params }));
        };
        for (step, (x, y)) in path.iter().enumerate() {
            send(if step == 0 { "touchStart" } else { "touchMove" }, json!([{ "x": x, "y": y }]), step);
        }
        send("touchEnd", json!([]), path.len());
    }

    fn keyboard(&self, actions: Value) {
        self.post("/actions", json!({ "actions": [{ "type": "key", "id": "keys", "actions": actions }] }));
    }

    fn post(&self, path: &str, body: Value) -> Value {
        value_of(self.agent.post(format!("{}{path}", self.session)).send_json(body))
    }

    fn options(&self) -> Value {
        let profile = format!("--user-data-dir={}", self.profile.path().display());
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
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--window-size=1280,860",
            &profile,
        ];
        // Chromium's sandbox refuses to start as root.
        if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0") {
            args.push("--no-sandbox");
        }
        let binary = env::split_paths(&env::var_os("PATH").unwrap_or_default())
            .map(|folder| folder.join("chromium"))
            .find(|path| path.is_file())
            .expect("`chromium` is on PATH (Debian: apt install chromium)");
        let mut options = json!({ "binary": binary, "args": args });
        if self.device == Device::Phone {
            let metrics =
                json!({ "width": 360, "height": 640, "pixelRatio": 2, "touch": true, "mobile": true });
            options["mobileEmulation"] = json!({ "deviceMetrics": metrics });
        }
        options
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        if thread::panicking() {
            let script = json!({ "script": "return document.body.innerText", "args": [] });
            let shown = self.agent.post(format!("{}/execute/sync", self.session)).send_json(script);
            eprintln!("the page showed {:?}", shown.and_then(|mut reply| reply.body_mut().read_to_string()));
        }
        let _ = self.agent.delete(&self.session).call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}

fn start_driver() -> (Child, u16) {
    let mut driver = Command::new("chromedriver")
        .arg("--port=0")
        .stdout(Stdio::piped())
        .spawn()
        .expect("`chromedriver` is on PATH (Debian: apt install chromium-driver)");
    let port = BufReader::new(driver.stdout.as_mut().unwrap()).lines().find_map(|line| {
        line.ok()?.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok()
    });
    (driver, port.expect("chromedriver tells its port"))
}

fn value_of(reply: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> Value {
    let mut reply = reply.expect("chromedriver answers");
    let mut body: Value = reply.body_mut().read_json().unwrap();
    assert!(reply.status().is_success(), "WebDriver refused: {}", body["value"]["message"]);
    body["value"].take()
}
