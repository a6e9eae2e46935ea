//! The services that a scene may use, by subject.

mod customise;
mod games;
mod language;
mod look;
mod notices;
mod requests;
mod themes;
mod trials;

use std::collections::VecDeque;
use std::fmt::Display;
use std::rc::Rc;
use std::str::FromStr;
use std::time::Duration;

use downstack_canvas::Point;
use downstack_core::{PieceKind, RuleSet};
use downstack_profile::{Bindings, Choice, Control, Key, Settings};
use downstack_store::Store;
use downstack_theme::{Cue, Theme};
use downstack_words::tr;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub use self::customise::Customise;
use self::language::LanguageChoice;
use self::look::Look;
pub(crate) use self::notices::Notices;
pub use self::requests::{Ambience, Request, Wake};
use crate::input::Mouse;
use crate::widgets::Legend;
use crate::{Action, Controls, FinishedGame, Input, Nav, Registry, Reply};

/// With no window to take them, the oldest requests are dropped past this many.
const MOST_REQUESTS: usize = 256;

/// The services that a scene may use.
pub struct Context {
    pub(crate) now: Duration,
    pub(crate) is_rehearsal: bool,
    pub(crate) is_live: bool,
    pub(crate) registry: Rc<Registry>,
    pub(crate) store: Store,
    pub(crate) look: Look,
    pub(crate) language: LanguageChoice,
    /// A mistake in the file of a mode. It stays up until it is mended.
    pub(crate) mode_problem: Option<String>,
    pub(crate) controls: Controls,
    pub(crate) mouse: Mouse,
    pub(crate) notices: Notices,
    pub(crate) seeds: Xoshiro256PlusPlus,
    pub(crate) scene: SceneState,
    pub(crate) wake: Wake,
    pub(crate) ambience: Ambience,
    pub(crate) requests: VecDeque<Request>,
    pub(crate) forwarded: Option<Input>,
    chosen_game: Choice,
    finished_game: Option<FinishedGame>,
    legends: Option<Legends>,
}

/// Gives the name and the controls of each person who is playing.
pub type Legends = Box<dyn Fn(&Context) -> Vec<(String, Legend)>>;

/// What the context knows of the scene that is running.
#[derive(Clone, Default)]
pub struct SceneState {
    /// What it was opened by.
    pub name: Option<Rc<str>>,
    /// Decides the bindings, and the look of a player who has chosen none. A new scene inherits it.
    pub rule_set: RuleSet,
    /// When it was last covered, and when it came back.
    pub absence: Option<(Duration, Duration)>,
    /// Whether it is running under another.
    pub is_covered: bool,
}

impl Context {
    /// The time since launch. During [`Scene::input`](crate::Scene::input), it is when that input arrived.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Asks for one more update, on the display's next frame. Call it from each update while things move.
    pub fn animate(&mut self) {
        self.wake = Wake::NextFrame;
    }

    /// Asks for an update when [`now`](Self::now) reaches `time`. Each update must ask afresh.
    pub fn wake_at(&mut self, time: Duration) {
        self.wake = self.wake.min(Wake::At(time));
    }

    /// The player's theme. It may change between any two frames.
    pub fn theme(&self) -> &Theme {
        &self.look.theme
    }

    /// Whether the player has asked for no decorative movement.
    pub fn prefers_reduced_motion(&self) -> bool {
        self.store.settings().reduced_motion
    }

    /// Where the mouse is, if it is over the window. An update that asks is run again when the mouse moves.
    pub fn pointer(&mut self) -> Option<Point> {
        self.mouse.is_watched = true;
        self.mouse.place
    }

    /// Whether the main mouse button is down.
    pub fn is_mouse_down(&self) -> bool {
        self.mouse.is_down
    }

    /// Whether either mouse button is down.
    pub fn is_dragging(&self) -> bool {
        self.mouse.is_down || self.mouse.is_right_down
    }

    /// Whether `key` is down.
    pub fn is_key_down(&self, key: Key) -> bool {
        self.controls.holds(&[key])
    }

    /// Plays `cue` in the theme's voice, if sound is on.
    pub fn play(&mut self, cue: Cue) {
        self.play_from(cue, 0.0);
    }

    /// Like [`play`](Self::play), from −1 on the left to 1 on the right.
    pub fn play_from(&mut self, cue: Cue, pan: f32) {
        self.request(Request::Cue(cue, pan));
    }

    /// Plays the cues of up to two pieces in turn.
    pub fn announce(&mut self, pieces: [Option<PieceKind>; 2]) {
        self.request(Request::Announce(pieces));
    }

    /// Shows `message` over the scenes for a few seconds.
    pub fn notify(&mut self, message: impl Display) {
        self.notices.post(self.now, message);
    }

    /// What was last [saved](Self::save) under `key`, in this run or an earlier one, if it reads as a `T`.
    pub fn saved<T: FromStr>(&self, key: &str) -> Option<T> {
        self.store.saved(key)?.parse().ok()
    }

    /// Saves `value` as text, without waiting for the disk. All scenes share the keys, so start yours with
    /// a name of your own. The player is told if it cannot be saved.
    pub fn save(&mut self, key: &str, value: impl Display) {
        if let Err(refusal) = self.store.save(key, value.to_string()) {
            self.notify(refusal);
        }
    }

    /// A seed for a game that is different each time.
    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    /// From [`Scene::input`](crate::Scene::input), sends `nav` on to whichever scene is on top afterwards.
    /// This is how a pause scene restarts the game: it forwards [`Nav::Retry`] and pops.
    pub fn forward(&mut self, nav: Nav) {
        self.forwarded = Some(nav.into());
    }

    /// Has the next pause scene show these controls, in place of those of a single player.
    pub fn set_legends(&mut self, legends: Legends) {
        self.legends = Some(legends);
    }

    /// For a pause scene: the controls that it should show.
    pub fn take_legends(&mut self) -> Legends {
        self.legends
            .take()
            .unwrap_or_else(|| Box::new(|cx| vec![(tr("legend-title").into(), Legend::of_player(cx))]))
    }

    /// When the scene was last covered, and when it came back. One that runs while covered has no absence.
    pub fn last_absence(&self) -> Option<(Duration, Duration)> {
        self.scene.absence
    }

    /// Whether the scene is [running under another](crate::Scene::runs_while_covered), and so gets no input.
    pub fn is_covered(&self) -> bool {
        self.scene.is_covered
    }

    /// Whether time is made up, as in a test. Work on another thread must then be waited for to take no time.
    pub fn is_rehearsal(&self) -> bool {
        self.is_rehearsal
    }

    /// Whether a player is at the window, and so the local network may be used and work done unasked. For a test, a
    /// screenshot or a benchmark, nothing may leave the machine.
    pub fn is_live(&self) -> bool {
        self.is_live
    }

    /// A function that causes an update, for another thread to call when it has a result.
    pub fn waker(&self) -> impl Fn() + Send + 'static + use<> {
        self.store.waker()
    }

    /// The player's settings.
    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    /// What is down, and on which device.
    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    /// The bindings in force, which are those of the [rule set](Self::rule_set).
    pub fn bindings(&self) -> &Bindings {
        self.settings().bindings_for(self.scene.rule_set)
    }

    /// The first control for `action` on the device in use.
    pub fn control_for(&self, action: Action) -> Option<Control> {
        self.controls.shown_for(self.bindings(), action)
    }

    /// Puts `text` on the clipboard.
    pub fn copy(&mut self, text: String) -> Reply<()> {
        let (responder, reply) = Reply::channel();
        self.request(Request::Copy(text, responder));
        reply
    }

    /// Reads the clipboard. The text is empty if it holds none.
    pub fn paste(&mut self) -> Reply<String> {
        let (responder, reply) = Reply::channel();
        self.request(Request::Paste(responder));
        reply
    }

    pub(crate) fn new(registry: Registry, theme: Theme, store: Store, entropy: u64) -> Self {
        Self {
            language: LanguageChoice::new(registry.languages.clone(), store.translations().clone()),
            now: Duration::ZERO,
            is_rehearsal: false,
            is_live: false,
            registry: Rc::new(registry),
            store,
            look: Look::fixed(theme),
            controls: Controls::default(),
            mouse: Mouse::default(),
            notices: Notices::default(),
            seeds: Xoshiro256PlusPlus::seed_from_u64(entropy),
            scene: SceneState::default(),
            wake: Wake::NextFrame,
            ambience: Ambience::default(),
            requests: VecDeque::with_capacity(MOST_REQUESTS),
            forwarded: None,
            mode_problem: None,
            chosen_game: Choice::default(),
            finished_game: None,
            legends: None,
        }
    }

    pub(crate) fn request(&mut self, request: Request) {
        if self.requests.len() == MOST_REQUESTS {
            self.requests.pop_front();
        }
        self.requests.push_back(request);
    }
}
