//! A browser, driven through WebDriver. Keys and touches enter where a user's would.
//!
//! WebKit's driver has no touch screen, so there a phone is a narrow window, and a script raises its pointer events.

use std::thread;
use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};
use ureq::Agent;

use crate::driver::{Driver, is_webkit};
use crate::wait::{PATIENCE, until};

const PRETEND_TOUCH_SCREEN: &str =
    "for (const { media } of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
    if (media) media.mediaText = media.mediaText.replace('pointer: coarse', 'min-width: 1px');
}";
const PRETEND_TOUCH: &str = "const [kind, x, y, timeStamp] = JSON.parse(arguments[0]);
    if (kind === 'pointerdown') window.touched = { target: document.elementFromPoint(x, y), x, y };
    const event = new PointerEvent(kind, { bubbles: true, pointerType: 'touch', clientX: x, clientY: y });
    touched.target.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
    if (kind === 'pointerup' && x === touched.x && y === touched.y) {
        touched.target.closest('input')?.focus();
        touched.target.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));
    }";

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
    _driver: Driver,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    Start,
    Move,
    End,
}

impl Browser {
    pub fn open(device: Device, url: &str) -> Self {
        let driver = Driver::start(device);
        let mut wanted = driver.capabilities.clone();
        wanted["timeouts"] = json!({ "script": PATIENCE.as_millis() });
        wanted["acceptInsecureCerts"] = json!(true);
        let config =
            Agent::config_builder().proxy(None).http_status_as_error(false).timeout_global(Some(PATIENCE));
        let session = format!("http://127.0.0.1:{}/session", driver.port);
        let mut browser = Self { device, agent: config.build().into(), session, _driver: driver };

        let opened = browser.post("", json!({ "capabilities": { "alwaysMatch": wanted } }));
        browser.session += &format!("/{}", opened["sessionId"].as_str().unwrap());
        browser.go(url);
        match (is_webkit(), device) {
            (true, Device::Phone) => browser.resize(360, 640),
            (true, Device::Desktop) => browser.resize(1280, 720),
            (false, _) => {}
        }
        browser
    }

    pub fn go(&self, url: &str) {
        self.post("/url", json!({ "url": url }));
        if is_webkit() && self.device == Device::Phone {
            self.run(PRETEND_TOUCH_SCREEN, &[]);
        }
    }

    /// Gives the page this much room.
    pub fn resize(&self, width: u32, height: u32) {
        if is_webkit() {
            let toolbar = self.run("return outerHeight - innerHeight", &[]).as_u64().unwrap();
            self.post("/window/rect", json!({ "width": width, "height": u64::from(height) + toolbar }));
        } else {
            let is_phone = self.device == Device::Phone;
            let params =
                json!({ "width": width, "height": height, "deviceScaleFactor": 0, "mobile": is_phone });
            self.post(
                "/goog/cdp/execute",
                json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": params }),
            );
        }
    }

    /// Sets the browser's language, in Chromium only.
    pub fn prefer(&self, language: &str) {
        let params =
            json!({ "userAgent": self.run("return navigator.userAgent", &[]), "acceptLanguage": language });
        self.post("/goog/cdp/execute", json!({ "cmd": "Emulation.setUserAgentOverride", "params": params }));
    }

    /// Returns the handle of the tab that it left.
    pub fn open_tab(&self, url: &str) -> Value {
        let left = value_of(self.agent.get(format!("{}/window", self.session)).call(), "/window");
        // WebKit's driver never brings a new tab to the front.
        let kind = if is_webkit() { "window" } else { "tab" };
        self.switch_to(&self.post("/window/new", json!({ "type": kind }))["handle"]);
        self.go(url);
        left
    }

    /// Puts the page out of sight, and brings it back.
    pub fn look_away(&self) {
        if is_webkit() {
            self.post("/window/minimize", json!({}));
            until("the page to be hidden", || self.run("return document.hidden", &[]) == true);
            self.resize(1280, 720);
        } else {
            self.switch_to(&self.open_tab("about:blank"));
        }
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
    pub fn expect_words(&self, selector: &str, words: &str) {
        until(&format!("{words:?} in {selector}"), || {
            self.shows(selector) && self.text(selector).contains(words)
        });
    }

    /// Clicks into a field, and types in place of what is there.
    pub fn fill(&self, field: &str, text: &str) {
        // `:focus` matches nothing in a window that is behind another.
        let has_focus = || self.run("return document.activeElement.matches(arguments[0])", &[field]) == true;
        self.press_for(field, "the focus", has_focus);
        self.run("document.querySelector(arguments[0]).value = ''", &[field]);
        self.keys(text);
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
        self.press_for(selector, outcome, || self.shows(outcome));
    }

    #[track_caller]
    fn press_for(&self, selector: &str, outcome: &str, happened: impl Fn() -> bool) {
        let mut next_try = Instant::now();
        until(&format!("{outcome} after pressing {selector}"), || {
            let done = happened();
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
    pub fn reach(&self, selector: &str) -> Option<(f64, f64)> {
        let script = "const target = document.querySelector(arguments[0]);
            if (!target || target.disabled) return null;
            target.scrollIntoView({ block: 'nearest' });
            const box = target.getBoundingClientRect();
            const middle = [box.x + box.width / 2, box.y + box.height / 2];
            return target.contains(document.elementFromPoint(...middle)) ? middle : null;";
        serde_json::from_value(self.run(script, &[selector])).unwrap()
    }

    fn touch(&self, path: &[(f64, f64)], ms: u32) {
        let began = SystemTime::now();
        let time = |step: usize| began + Duration::from_millis(ms.into()) * step as u32 / path.len() as u32;
        for (step, &at) in path.iter().enumerate() {
            self.finger(if step == 0 { Touch::Start } else { Touch::Move }, at, time(step));
        }
        self.finger(Touch::End, path[path.len() - 1], time(path.len()));
    }

    /// DevTools' touches, unlike WebDriver's, carry their own times, so a flick is a flick on any machine.
    pub fn finger(&self, touch: Touch, (x, y): (f64, f64), time: SystemTime) {
        let seconds = time.duration_since(SystemTime::UNIX_EPOCH).unwrap().as_secs_f64();
        if is_webkit() {
            let kind = ["pointerdown", "pointermove", "pointerup"][touch as usize];
            self.run(PRETEND_TOUCH, &[&json!([kind, x, y, seconds * 1000.0]).to_string()]);
            return;
        }
        let kind = ["touchStart", "touchMove", "touchEnd"][touch as usize];
        let points = if touch == Touch::End { json!([]) } else { json!([{ "x": x, "y": y }]) };
        let params = json!({ "type": kind, "touchPoints": points, "timestamp": seconds });
        self.post("/goog/cdp/execute", json!({ "cmd": "Input.dispatchTouchEvent", "params": params }));
    }

    fn keyboard(&self, actions: Value) {
        self.post("/actions", json!({ "actions": [{ "type": "key", "id": "keys", "actions": actions }] }));
    }

    fn post(&self, path: &str, body: Value) -> Value {
        value_of(
            self.agent.post(format!("{}{path}", self.session)).send_json(&body),
            &format!("{path} {body}"),
        )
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
    }
}

fn value_of(reply: Result<ureq::http::Response<ureq::Body>, ureq::Error>, request: &str) -> Value {
    let mut reply = reply.expect("the driver answers");
    let mut body: Value = reply.body_mut().read_json().unwrap();
    assert!(reply.status().is_success(), "WebDriver refused {request}: {}", body["value"]);
    body["value"].take()
}
