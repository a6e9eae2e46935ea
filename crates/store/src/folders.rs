//! Where each file lives.

use std::path::PathBuf;

use etcetera::{AppStrategy, AppStrategyArgs, app_strategy};

/// The folders that hold a player's files. They need not exist yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folders {
    /// What people edit.
    config: PathBuf,
    /// What only the game writes.
    data: PathBuf,
}

impl Folders {
    /// `DOWNSTACK_HOME` if it is set, and otherwise where the system expects.
    pub fn find() -> Self {
        if let Some(home) = std::env::var_os("DOWNSTACK_HOME").filter(|home| !home.is_empty()) {
            return Self::at(home);
        }
        let names = AppStrategyArgs { app_name: "Downstack".into(), ..AppStrategyArgs::default() };
        match app_strategy::choose_native_strategy(names) {
            Ok(system) => Self { config: system.config_dir(), data: system.data_dir() },
            Err(_no_home) => Self::at(".downstack"),
        }
    }

    /// Everything in one folder.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        Self { config: path.clone(), data: path }
    }

    /// The settings file.
    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    /// The folder of the player's own modes.
    pub fn modes(&self) -> PathBuf {
        self.config.join("modes")
    }

    /// The folder of the player's own openers.
    pub fn openers(&self) -> PathBuf {
        self.config.join("openers")
    }

    /// The folder of the player's own themes.
    pub fn themes(&self) -> PathBuf {
        self.config.join("themes")
    }

    /// The folder of the player's own translations.
    pub fn languages(&self) -> PathBuf {
        self.config.join("lang")
    }

    /// The log of finished games.
    pub fn records(&self) -> PathBuf {
        self.data.join("records.log")
    }

    /// The folder of replays.
    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub(crate) fn menu(&self) -> PathBuf {
        self.data.join("menu.ron")
    }

    pub(crate) fn window(&self) -> PathBuf {
        self.data.join("window.ron")
    }

    pub(crate) fn saved(&self) -> PathBuf {
        self.data.join("saved.ron")
    }

    pub(crate) fn keyboard(&self) -> PathBuf {
        self.data.join("keyboard.ron")
    }
}
