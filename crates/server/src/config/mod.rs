//! The organiser's settings, checked and ready to use.

mod attendees;
mod file;
mod values;

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use downstack_core::{Goal, Micros, Setup};
use downstack_theme::Theme;
use jiff::Timestamp;
use serde::Deserialize;

use crate::quiz::Quiz;

/// The page shows it as the message `entry-consent`.
pub const DEFAULT_CONSENT: &str =
    "The organiser may show my nickname, and keep any e-mail address I give to contact me if I win.";

/// The name of the settings file in a data folder.
pub const FILE_NAME: &str = "contest.ron";

/// Everything that an organiser decides.
#[derive(Clone, Debug)]
pub struct Config {
    pub title: String,
    /// The address that players open, such as `https://play.example.org`, with no slash at its end.
    pub public_url: Option<String>,
    pub theme: Theme,
    /// The theme's name or file, as the settings give it.
    pub theme_name: String,
    pub game_length: Duration,
    pub opens: Option<Timestamp>,
    pub closes: Option<Timestamp>,
    /// What a player agrees to by entering.
    pub consent: String,
    pub entry: EntryRules,
    pub quiz: Quiz,
    pub limits: Limits,
}

/// Who may enter, and with what.
#[derive(Clone, Debug)]
pub struct EntryRules {
    /// What one of a player's games must have cleared.
    pub min_lines: u32,
    pub email: AskEmail,
    /// The keys of the only addresses that may enter.
    pub attendees: Option<HashSet<String>>,
}

/// When the form asks for an e-mail address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum AskEmail {
    /// Only where it would not cross a network in the clear.
    Auto,
    Always,
    Never,
}

/// How much the server takes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Games at once whose players are connected.
    pub games: usize,
    /// Connections open at once.
    pub connections: usize,
    /// For each player.
    pub actions_per_second: u32,
    /// All the pauses of one game together.
    pub pause: Duration,
    /// New games are turned away while the server runs later than this.
    pub lag: Duration,
    /// In graphemes.
    pub name_length: usize,
}

impl Config {
    /// Reads the settings at `path`, with the theme and the question pack that they name.
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        file::read(path)
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            title: "Downstack".into(),
            public_url: None,
            theme: Theme::default(),
            theme_name: "default".into(),
            game_length: Duration::from_secs(180),
            opens: None,
            closes: None,
            consent: DEFAULT_CONSENT.into(),
            entry: EntryRules { min_lines: 1, email: AskEmail::Auto, attendees: None },
            quiz: Quiz::default(),
            limits: Limits::default(),
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            games: 2_500,
            connections: 8_000,
            actions_per_second: 60,
            pause: Duration::from_secs(120),
            lag: Duration::from_millis(100),
            name_length: 20,
        }
    }
}

/// The one definition of a contest game: modern rules and rising levels, against the clock.
///
/// The database keeps only seed, length and actions, so a change here would change every stored game.
pub fn contest_setup(seed: u64, length: Duration) -> Setup {
    let mut setup = Setup::marathon(Goal::Time(Micros::from_duration(length)), 1);
    setup.seed = seed;
    setup
}
