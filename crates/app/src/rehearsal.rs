use std::path::Path;
use std::time::Duration;

use downstack_canvas::Viewport;
use downstack_kit::host::Request;
use downstack_kit::{KeyState, Registry};
use downstack_profile::Key;
use downstack_scene::Stage;
use downstack_store::Store;
use downstack_theme::{Cue, Theme};

use crate::cli::Size;
use crate::error::Cause;
use crate::{Point, Result, commands};

/// About as long as a quick player takes between keys.
const KEY_GAP: Duration = Duration::from_millis(100);

/// The game with no window, on a clock that only moves when told to. Made by [`App::rehearse`](crate::App::rehearse).
///
/// It has the default theme, keys and handling, and starts with nothing saved. It uses none of the system's fonts,
/// so its pictures are the same on every machine.
///
/// ```
/// use downstack::{App, Key};
///
/// let mut game = App::new().rehearse("settings");
/// game.press(Key::ArrowLeft);
/// assert!(game.shows("166 ms"));
/// game.press(Key::Escape);
/// assert_eq!(game.scene(), Some("menu"));
/// ```
pub struct Rehearsal {
    stage: Stage,
    now: Duration,
}

impl Rehearsal {
    pub(crate) fn new(registry: Registry, name: &str) -> Self {
        let viewport = Viewport::new(Size::DEFAULT.width, Size::DEFAULT.height);
        let mut this = Self {
            stage: Stage::new(registry, Theme::default(), Store::in_memory(), viewport, 0),
            now: Duration::ZERO,
        };
        this.stage.host().rehearse();
        for scene in (name != "menu").then_some("menu").into_iter().chain([name]) {
            this.stage.open(this.now, scene).unwrap_or_else(|unknown| panic!("{unknown}"));
        }
        this.wait(Duration::ZERO);
        this
    }

    /// Lets `time` pass, and then updates and draws once.
    pub fn wait(&mut self, time: Duration) {
        self.now += time;
        self.stage.frame(self.now);
    }

    /// Waits a tenth of a second and taps `key`.
    pub fn press(&mut self, key: Key) {
        self.wait(KEY_GAP);
        self.hold(key, Duration::ZERO);
    }

    /// Keeps `key` down for `time`.
    pub fn hold(&mut self, key: Key, time: Duration) {
        self.stage.key(self.now, key, KeyState::Pressed);
        self.wait(time);
        self.stage.key(self.now, key, KeyState::Released);
        self.wait(Duration::ZERO);
    }

    /// Goes on in the language `code`, as if the player had chosen it.
    pub fn set_language(&mut self, code: &str) {
        self.stage.want_languages(Vec::new(), Some(code.into()));
        self.wait(Duration::ZERO);
    }

    /// Types `text` into a scene that [takes text](crate::Scene::takes_text).
    pub fn type_text(&mut self, text: &str) {
        for state in [KeyState::Pressed, KeyState::Released] {
            self.stage.key_with_text(self.now, Key::Other, state, text);
        }
        self.wait(Duration::ZERO);
    }

    /// Moves the mouse to `point` and clicks.
    pub fn click(&mut self, point: Point) {
        self.stage.point_at(Some(self.stage.painter().viewport().to_pixels(point).into()));
        self.stage.click(self.now);
        self.wait(Duration::ZERO);
        self.stage.host().let_go();
        self.wait(Duration::ZERO);
    }

    /// The name of the top scene; `None` if it was opened without one, or the game has quit.
    pub fn scene(&self) -> Option<&str> {
        self.stage.top()
    }

    /// Every line of text on screen, in the order drawn.
    pub fn texts(&self) -> Vec<&str> {
        self.stage.painter().written().map(|line| line.text).collect()
    }

    /// The middle of the topmost line of text that has `words` in it.
    pub fn find(&self, words: &str) -> Option<Point> {
        self.stage
            .painter()
            .written()
            .filter(|line| line.text.contains(words))
            .last()
            .map(|line| line.area.centre())
    }

    /// Whether any line of text has `words` in it.
    pub fn shows(&self, words: &str) -> bool {
        self.find(words).is_some()
    }

    /// The cues played since the last call, up to the latest 256.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        let requests = std::iter::from_fn(|| self.stage.take_request());
        requests
            .filter_map(|request| if let Request::Cue(cue, _) = request { Some(cue) } else { None })
            .collect()
    }

    /// Draws the screen to a PNG file with the real renderer. A new scene takes a moment to fade in.
    ///
    /// # Errors
    /// If there is no GPU or software driver, or the file cannot be written.
    pub fn screenshot(&self, path: impl AsRef<Path>) -> Result<()> {
        commands::screenshot::write_picture(self.stage.painter().list(), path.as_ref())
            .map_err(Cause::into_error)
    }
}
