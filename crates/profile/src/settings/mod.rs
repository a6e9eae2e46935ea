//! The player's preferences.

mod key_names;
mod merge;
mod read;
mod sound;
mod versus;
mod video;
mod write;

use std::collections::BTreeMap;

use downstack_core::{Button, Handling, Kicks, Micros, RuleSet, Rules, Setup, Side, SoftDrop};
use text_file::FileError;

pub use key_names::KeyNames;
pub use sound::SoundSettings;
pub use versus::{ExternalBot, VersusSettings};
pub use video::{Backend, FrameCap, PresentMode, Video};

use crate::document::{Change, Document};
use crate::{Bindable, Bindings, Key};

/// Enough for any path.
const MAX_THEME_BYTES: usize = 4096;

/// How many of the theme's figures a game shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FigureLevel {
    /// The goal and the clock.
    Minimal,
    /// Those beside the well.
    #[default]
    Standard,
    /// Also a panel with more, the clears and a graph.
    Full,
}

/// Everything the player can set.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// How the controls feel under the modern rules.
    pub handling: Handling,
    /// The kicks of the modern rules, unless a mode has its own.
    pub kicks: Kicks,
    /// Whether to show where the piece will land, where the rules allow it.
    pub ghost: bool,
    /// The most upcoming pieces to draw, up to [`Self::MAX_PREVIEWS`]. The game itself is the same.
    pub previews: u8,
    /// How many figures a game shows.
    pub figures: FigureLevel,
    /// From a retry to its first piece, up to [`Self::MAX_RETRY_COUNTDOWN_MS`].
    pub retry_countdown_ms: u16,
    /// The controls of every rule set that has none of its own.
    pub bindings: Bindings,
    /// The controls of the rule sets that do.
    pub own_bindings: BTreeMap<RuleSet, Bindings>,
    /// What the player's layout prints on each key, as far as the game has seen.
    pub key_names: BTreeMap<Key, String>,
    /// How frames reach the screen.
    pub video: Video,
    /// The name or path of the chosen theme. With none, each rule set has its own look.
    pub theme: Option<String>,
    /// The code of the chosen language. With none, it is the system's.
    pub language: Option<String>,
    /// Whether to leave out effects and transitions.
    pub reduced_motion: bool,
    /// What is heard.
    pub sound: SoundSettings,
    /// The second player, and other people's bots.
    pub versus: VersusSettings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            handling: Handling::default(),
            kicks: Kicks::default(),
            ghost: true,
            previews: Self::MAX_PREVIEWS,
            figures: FigureLevel::default(),
            retry_countdown_ms: 1050,
            bindings: Bindings::default(),
            own_bindings: BTreeMap::new(),
            key_names: BTreeMap::new(),
            video: Video::default(),
            theme: None,
            language: None,
            reduced_motion: false,
            sound: SoundSettings::default(),
            versus: VersusSettings::default(),
        }
    }
}

impl Settings {
    /// The most [`previews`](Self::previews).
    pub const MAX_PREVIEWS: u8 = 5;
    /// The longest [`retry_countdown_ms`](Self::retry_countdown_ms).
    pub const MAX_RETRY_COUNTDOWN_MS: u16 = 3000;

    /// The controls to play a rule set with.
    pub fn bindings_for(&self, rule_set: RuleSet) -> &Bindings {
        self.own_bindings.get(&rule_set).unwrap_or(&self.bindings)
    }

    /// An endless game from the first level, with the player's kicks and handling. Every game starts from this.
    pub fn setup(&self, rule_set: RuleSet) -> Setup {
        let mut setup = Setup::endless(rule_set.default_rules(), *rule_set.levels().start());
        if let Rules::Modern(rules) = &mut setup.rules {
            rules.kicks = self.kicks;
        }
        setup.handling = self.handling_for(Side::First, self.bindings_for(rule_set));
        setup
    }

    /// The handling of the first or the second player, when they play with `bindings`.
    pub fn handling_for(&self, player: Side, bindings: &Bindings) -> Handling {
        let mut handling = if player == Side::First { self.handling } else { self.versus.handling };
        handling.half_turn_bound = !bindings.controls(Bindable::Play(Button::HalfTurn)).is_empty();
        handling
    }

    /// Brings every value into its range, so that what is saved can be read again.
    pub fn clamp(&mut self) {
        clamp_handling(&mut self.handling);
        clamp_handling(&mut self.versus.handling);
        self.previews = self.previews.min(Self::MAX_PREVIEWS);
        self.retry_countdown_ms = self.retry_countdown_ms.min(Self::MAX_RETRY_COUNTDOWN_MS);
        self.video.clamp();
        self.sound.clamp();
        self.theme.take_if(|theme| !(1..=MAX_THEME_BYTES).contains(&theme.len()));
    }
}

fn clamp_handling(handling: &mut Handling) {
    for (time, longest) in [
        (&mut handling.das, Handling::MAX_DAS),
        (&mut handling.arr, Handling::MAX_ARR),
        (&mut handling.dcd, Handling::MAX_DCD),
        (&mut handling.drop_guard, Handling::MAX_DROP_GUARD),
    ] {
        *time = (*time).clamp(Micros::ZERO, longest);
    }
    if let SoftDrop::Factor(factor) = &mut handling.soft_drop {
        *factor = (*factor).clamp(1, SoftDrop::MAX_FACTOR);
    }
}

impl Document for Settings {
    const CONTENTS: &str = "settings";
    const VERSION: u32 = 2;

    fn parse(file: &str, text: &str) -> Result<Self, FileError> {
        read::parse(file, text)
    }

    fn to_text(&self) -> String {
        write::to_text(self)
    }

    fn merge(&mut self, change: Change<&Self>) {
        merge::settings(change, self);
    }
}
