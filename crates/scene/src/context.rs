use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use downstack_core::Playback;
use downstack_store::{Choice, News, Record, Store, TableId};
use downstack_theme::Theme;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::input::Controls;
use crate::notices::Notices;
use crate::registry::MenuEntry;
use crate::scenes::FinishedGame;

/// The services that a scene may use.
pub struct Context {
    pub(crate) now: Duration,
    pub(crate) wake: Wake,
    pub(crate) theme: Theme,
    pub(crate) store: Store,
    pub(crate) controls: Controls,
    pub(crate) notices: Notices,
    pub(crate) requests: VecDeque<Request>,
    pub(crate) menu_entries: Vec<MenuEntry>,
    /// The game that the `play` scene starts.
    pub(crate) choice: Choice,
    /// Whether that game follows another at once, so that the player is ready.
    pub(crate) is_retry: bool,
    /// The game that the `game-over` scene shows.
    pub(crate) last_game: Option<Rc<FinishedGame>>,
    /// The game that the `replay` scene shows.
    pub(crate) replay: ReplayToWatch,
    pub(crate) seeds: Xoshiro256PlusPlus,
}

#[derive(Default)]
pub(crate) enum ReplayToWatch {
    #[default]
    None,
    /// The store has been asked for the replay of this name.
    Loading(String),
    Ready(Box<Playback>),
}

/// When the top scene next needs to run, the soonest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wake {
    /// As soon as the display can show another frame.
    NextFrame,
    /// At this time since launch.
    At(Duration),
    /// Not before the next input.
    OnInput,
}

/// Something that only the owner of the window can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Enter or leave full screen.
    ToggleFullScreen,
    /// Close the GPU device and the surface, and open them again.
    RestartGraphics,
}

impl Context {
    pub(crate) fn new(theme: Theme, store: Store, menu_entries: Vec<MenuEntry>, entropy: u64) -> Self {
        Self {
            now: Duration::ZERO,
            wake: Wake::NextFrame,
            theme,
            store,
            controls: Controls::default(),
            notices: Notices::default(),
            requests: VecDeque::new(),
            menu_entries,
            choice: Choice::default(),
            is_retry: false,
            last_game: None,
            replay: ReplayToWatch::None,
            seeds: Xoshiro256PlusPlus::seed_from_u64(entropy),
        }
    }

    /// The time since launch. During [`Scene::input`](crate::Scene::input), it is when that input arrived.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// The player's theme.
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// Asks for one more update, on the display's next frame. Call it from each update while things move.
    pub fn animate(&mut self) {
        self.wake = Wake::NextFrame;
    }

    /// Asks for an update when [`now`](Self::now) reaches `time`. Each update must ask afresh.
    pub fn wake_at(&mut self, time: Duration) {
        self.wake = self.wake.min(Wake::At(time));
    }

    pub(crate) fn best(&self, table: TableId) -> Option<&Record> {
        self.store.records().table(table)?.best()
    }

    /// Takes in what the store has finished in the background.
    pub(crate) fn hear_from_store(&mut self) {
        while let Some(news) = self.store.poll() {
            match (news, &self.replay) {
                (News::Problem(problem), _) => self.notices.post(self.now, problem),
                (News::Replay(name, outcome), ReplayToWatch::Loading(wanted)) if name == *wanted => {
                    let outcome = outcome.inspect_err(|problem| self.notices.post(self.now, problem));
                    self.replay = outcome.map_or(ReplayToWatch::None, ReplayToWatch::Ready);
                }
                _ => {}
            }
        }
    }

    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }
}
