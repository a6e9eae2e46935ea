use std::collections::VecDeque;
use std::fmt::Display;
use std::rc::Rc;
use std::str::FromStr;
use std::time::Duration;

use downstack_canvas::Point;
use downstack_core::{Goal, Playback, RuleSet, Setup};
use downstack_store::{Bindings, Choice, Key, News, Ranking, Record, Store, TableId};
use downstack_theme::{Cue, Theme};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::input::{Controls, Mouse};
use crate::look::Look;
use crate::notices::Notices;
use crate::registry::MenuEntry;
use crate::scenes::practice::Origin;
use crate::{Ambience, ClipboardAnswer, FinishedGame, Input, Nav, Request, Wake};

/// With no window to take them, the oldest requests are dropped past this many.
const MOST_REQUESTS: usize = 256;

/// The services that a scene may use.
pub struct Context {
    pub(crate) now: Duration,
    pub(crate) wake: Wake,
    pub(crate) look: Look,
    pub(crate) store: Store,
    pub(crate) controls: Controls,
    pub(crate) mouse: Mouse,
    pub(crate) notices: Notices,
    pub(crate) requests: VecDeque<Request>,
    pub(crate) ambience: Ambience,
    pub(crate) menu_entries: Vec<MenuEntry>,
    pub(crate) seeds: Xoshiro256PlusPlus,

    // These belong to the top scene.
    /// Decides the bindings, and the look of a player who has chosen none. A new scene inherits it.
    pub(crate) rule_set: RuleSet,
    /// When the scene was last covered, and when it came back.
    pub(crate) absence: Option<(Duration, Duration)>,

    // These pass from one scene to the next.
    /// The game that the `play` scene starts.
    pub(crate) choice: Choice,
    /// Whether that game follows another at once, so that the player is ready.
    pub(crate) is_retry: bool,
    pub(crate) last_game: Option<Rc<FinishedGame>>,
    pub(crate) replay: ReplayToWatch,
    /// The match that the `versus` scene opens on, in place of one as last set up.
    pub(crate) ready_match: Option<Box<crate::scenes::Versus>>,
    /// The name and path of a theme that has just been copied for editing.
    pub(crate) copied_theme: Option<String>,
    /// What the `practice` scene opens on.
    pub(crate) practice: Option<Origin>,
    pub(crate) clipboard: Option<ClipboardAnswer>,
    /// For whichever scene is on top after the next transition.
    pub(crate) forwarded: Option<Input>,
}

#[derive(Default)]
pub(crate) enum ReplayToWatch {
    #[default]
    None,
    /// The store has been asked for the replay of this name.
    Loading(String),
    Ready(Box<Playback>),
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

    /// Whether `key` is down.
    pub fn is_key_down(&self, key: Key) -> bool {
        self.controls.holds(&[key])
    }

    /// Plays `cue` in the theme's voice, if sound is on.
    pub fn play(&mut self, cue: Cue) {
        self.request(Request::Cue(cue, 0.0));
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

    /// Sets the game that the built-in `play` scene starts next, with the player's handling and a fresh
    /// seed. Its records are kept under `title`, by time if its goal is rows and otherwise by score.
    pub fn choose_game(&mut self, title: &str, setup: &Setup) {
        let ranking =
            if matches!(setup.goal, Goal::Lines(_) | Goal::Dig(_)) { Ranking::Time } else { Ranking::Score };
        let mut setup = setup.clone();
        setup.handling = self.store.settings().handling;
        self.choice = Choice {
            title: title.into(),
            detail: setup.rules.rule_set().title().into(),
            setup,
            ranking,
            seed: None,
        };
    }

    /// From [`Scene::input`](crate::Scene::input), sends `nav` on to whichever scene is on top afterwards.
    /// This is how a pause scene restarts the game: it forwards [`Nav::Retry`] and pops.
    pub fn forward(&mut self, nav: Nav) {
        self.forwarded = Some(nav.into());
    }

    /// The last game that the built-in `play` scene finished.
    pub fn finished_game(&self) -> Option<&FinishedGame> {
        self.last_game.as_deref()
    }

    pub(crate) fn new(theme: Theme, store: Store, menu_entries: Vec<MenuEntry>, entropy: u64) -> Self {
        Self {
            now: Duration::ZERO,
            wake: Wake::NextFrame,
            look: Look::fixed(theme),
            store,
            controls: Controls::default(),
            mouse: Mouse::default(),
            notices: Notices::default(),
            requests: VecDeque::with_capacity(MOST_REQUESTS),
            ambience: Ambience::default(),
            menu_entries,
            seeds: Xoshiro256PlusPlus::seed_from_u64(entropy),
            rule_set: RuleSet::Modern,
            absence: None,
            choice: Choice::default(),
            is_retry: false,
            last_game: None,
            replay: ReplayToWatch::None,
            ready_match: None,
            copied_theme: None,
            practice: None,
            clipboard: None,
            forwarded: None,
        }
    }

    pub(crate) fn request(&mut self, request: Request) {
        if self.requests.len() == MOST_REQUESTS {
            self.requests.pop_front();
        }
        self.requests.push_back(request);
    }

    pub(crate) fn bindings(&self) -> &Bindings {
        self.store.settings().bindings_for(self.rule_set)
    }

    pub(crate) fn best(&self, table: TableId) -> Option<&Record> {
        self.store.records().table(table)?.best()
    }

    /// Takes in what the store has finished in the background.
    pub(crate) fn hear_from_store(&mut self) {
        while let Some(news) = self.store.poll() {
            match (news, &self.replay) {
                (News::Problem(problem) | News::ThemeCopied(Err(problem)), _) => self.notify(problem),
                (News::Replay(name, outcome), ReplayToWatch::Loading(wanted)) if name == *wanted => {
                    let outcome = outcome.inspect_err(|problem| self.notify(problem));
                    self.replay = outcome.map_or(ReplayToWatch::None, ReplayToWatch::Ready);
                }
                (News::Theme(name, outcome), _) => self.look.hear(&name, outcome),
                (News::ThemeCopied(Ok((name, _))), _) => self.copied_theme = Some(name),
                _ => {}
            }
        }
    }
}
