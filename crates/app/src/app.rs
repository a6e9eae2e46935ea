use clap::Parser;
use downstack_kit::{Context, Registry, Scene};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::cli::Cli;
use crate::error::Cause;
use crate::{Rehearsal, Result, bundled, commands, dialog};

/// The whole game, with any scenes of your own.
#[must_use = "call `run` to start it"]
pub struct App {
    registry: Registry,
}

impl Default for App {
    fn default() -> Self {
        Self { registry: bundled::registry() }
    }
}

impl App {
    /// The game with its built-in scenes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a whole plugin: a function that registers its scenes, menu entries and overlays.
    pub fn plugin(mut self, register: impl FnOnce(&mut Registry)) -> Self {
        register(&mut self.registry);
        self
    }

    /// Adds a scene to the main menu. Its name is `label` in lower case, with hyphens for spaces.
    pub fn menu_entry<S: Scene + 'static>(self, label: &str, make: impl Fn() -> S + 'static) -> Self {
        self.menu_scene(label, "", move |_| make())
    }

    /// Like [`menu_entry`](Self::menu_entry), with a sentence for the menu to show and a constructor that
    /// can use the [`Context`].
    pub fn menu_scene<S: Scene + 'static>(
        mut self,
        label: &str,
        about: &str,
        make: impl Fn(&mut Context) -> S + 'static,
    ) -> Self {
        self.registry.add_to_menu(label, about, make);
        self
    }

    /// Registers a scene that transitions and `screenshot` can open by `name`.
    ///
    /// It replaces any scene of that name, such as the built-in `menu`, `pause` or `game-over`.
    pub fn scene<S: Scene + 'static>(
        mut self,
        name: &str,
        make: impl Fn(&mut Context) -> S + 'static,
    ) -> Self {
        self.registry.add(name, make);
        self
    }

    /// Opens the scene called `name` over the menu, with no window, sound or files, for a test to drive.
    ///
    /// # Panics
    /// If no scene has that name.
    pub fn rehearse(self, name: &str) -> Rehearsal {
        Rehearsal::new(self.registry, name)
    }

    /// Does what the command line says: by default, opens the window until the player quits.
    ///
    /// A wrong call prints its usage and exits the process with status 2.
    ///
    /// # Errors
    /// A bad file, a failed check, or no display or GPU. The message says how to mend it. With
    /// `--error-dialog`, it is shown in a dialog before it is returned.
    pub fn run(self) -> Result<()> {
        start_log();
        let cli = Cli::parse();
        let wants_dialog = dialog::is_wanted(&cli);
        commands::run(cli, self.registry).map_err(Cause::into_error).inspect_err(|error| {
            if wants_dialog {
                dialog::show(error);
            }
        })
    }
}

fn start_log() {
    let asked = std::env::var("DOWNSTACK_LOG").ok().and_then(|filter| filter.parse().ok());
    let filter = asked.unwrap_or_else(|| Targets::new().with_target("downstack", LevelFilter::WARN));
    let to_stderr = tracing_subscriber::fmt::layer().without_time().with_writer(std::io::stderr);
    // This fails only if the program around us has set up a log of its own, which then serves.
    let _ = tracing_subscriber::registry().with(to_stderr).with(filter).try_init();
}
