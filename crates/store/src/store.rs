//! The handle that the game holds.

use std::mem;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use downstack_core::{Playback, Replay, RuleSet};
use downstack_theme::{Library, Theme};

use crate::disk::{Change, DocumentFile};
use crate::records::Log;
use crate::replays::{self, Replays};
use crate::runner::Runner;
use crate::saved::Saved;
use crate::settings::KeyNames;
use crate::themes::Themes;
use crate::wake::Wake;
use crate::worker::{Files, Job, Report, Worker};
use crate::{Choice, ChoiceError, Folders, MenuState, Mode, Record, Records, Settings, WindowState, modes};

/// How long quitting waits for a disk that does not answer.
const CLOSING_PATIENCE: Duration = Duration::from_secs(5);

/// Everything the player has saved. No method waits for the disk once it is open.
pub struct Store {
    folders: Option<Folders>,
    settings: Settings,
    menu: MenuState,
    window: WindowState,
    saved: Saved,
    modes: Vec<Mode>,
    records: Records,
    themes: Themes,
    runner: Runner,
    reports: Receiver<Report>,
    wake: Wake,
}

/// Something that the store has to tell.
#[derive(Debug)]
pub enum News {
    /// Something could not be read or saved. The words are for the player.
    Problem(String),
    /// [`Store::records`] now has the games of earlier runs too.
    RecordsLoaded,
    /// The answer to [`Store::open_replay`] for this name.
    Replay(String, Result<Box<Playback>, String>),
    /// The theme given to [`Store::follow_theme`], as it now is, or what is wrong with it.
    Theme(String, Result<Box<Theme>, String>),
    /// [`Store::theme_names`] has changed.
    ThemeNames,
    /// The answer to [`Store::copy_theme`]: the copy's name and path.
    ThemeCopied(Result<(String, PathBuf), String>),
}

impl Store {
    /// Reads the settings, the other small files and the modes, and starts to load the records.
    ///
    /// `wake` is called, from any thread, whenever [`poll`](Self::poll) has something new.
    pub fn open(folders: Folders, wake: impl Fn() + Send + 'static) -> Self {
        let mut problems = Vec::new();
        let (settings_file, settings) = DocumentFile::open(folders.settings(), &mut problems);
        let (key_names_file, KeyNames(key_names)) = DocumentFile::open(folders.keyboard(), &mut problems);
        let (menu_file, menu) = DocumentFile::open(folders.menu(), &mut problems);
        let (window_file, window) = DocumentFile::open(folders.window(), &mut problems);
        let (saved_file, saved) = DocumentFile::open(folders.saved(), &mut problems);
        let modes = modes::load_all(&folders.modes(), &mut problems);

        let wake = Wake::new(wake);
        let themes = Themes::open(Some(folders.themes()), wake.clone());

        let log = Log::new(folders.records());
        let files = Some(Files {
            settings: settings_file,
            key_names: key_names_file,
            menu: menu_file,
            window: window_file,
            saved: saved_file,
            log,
        });
        let (sender, reports) = mpsc::channel();
        let replays = Replays::new(Some(folders.replays()));
        let worker = Worker { files, replays, reports: sender, wake: wake.clone() };
        worker.report_problems(problems);

        let sweep = Job::Sweep(folders.clone());
        let settings = Settings { key_names, ..settings };
        let (folders, records, runner) = (Some(folders), Records::default(), Runner::spawn(worker));
        let mut store =
            Self { folders, settings, menu, window, saved, modes, records, themes, runner, reports, wake };
        // First in the queue, so that the log cannot yet hold a game of this run.
        store.runner.run(Job::LoadRecords);
        store.runner.run(sweep);
        store
    }

    /// A store with no disk and no thread, for tests and screenshots.
    pub fn in_memory() -> Self {
        let (sender, reports) = mpsc::channel();
        let mut worker =
            Worker { files: None, replays: Replays::new(None), reports: sender, wake: Wake::new(|| {}) };
        worker.work([Job::LoadRecords]);
        Self {
            folders: None,
            settings: Settings::default(),
            menu: MenuState::default(),
            window: WindowState::default(),
            saved: Saved::default(),
            modes: Mode::built_in(),
            records: Records::default(),
            themes: Themes::open(None, Wake::new(|| {})),
            runner: Runner::Caller(Box::new(worker)),
            reports,
            wake: Wake::new(|| {}),
        }
    }

    /// The callback given to [`open`](Self::open), for other slow work to call when it has a result.
    pub fn waker(&self) -> impl Fn() + Send + 'static + use<> {
        let wake = self.wake.clone();
        move || wake.call()
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, brings each into its range, and saves those that differ.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut before = self.settings.clone();
        change(&mut self.settings);
        self.settings.clamp();
        let mut after = self.settings.clone();

        let [old_names, new_names] =
            [&mut before, &mut after].map(|settings| mem::take(&mut settings.key_names));
        if old_names != new_names {
            self.runner
                .run(Job::KeyNames(Change { before: KeyNames(old_names), after: KeyNames(new_names) }));
        }
        if before != after {
            self.runner.run(Job::Settings(Box::new(Change { before, after })));
        }
    }

    /// The built-in modes, then the player's.
    pub fn modes(&self) -> &[Mode] {
        &self.modes
    }

    /// The game for `downstack play MODE [--rules R] [--level N]`. `mode` is an id, or a file to read now.
    ///
    /// # Errors
    ///
    /// If there is no such mode, its file is faulty, or the rules or level do not suit it.
    pub fn find_choice(
        &self,
        mode: &str,
        rules: Option<RuleSet>,
        level: Option<u32>,
    ) -> Result<Choice, ChoiceError> {
        let folder = self.folders.as_ref().map(Folders::modes);
        modes::find_choice(&self.modes, folder.as_deref(), &self.settings, (mode, rules, level))
    }

    /// The menu's last choices.
    pub fn menu(&self) -> &MenuState {
        &self.menu
    }

    /// Changes what the menu remembers, and saves it if it differs.
    pub fn change_menu(&mut self, change: impl FnOnce(&mut MenuState)) {
        let before = self.menu.clone();
        change(&mut self.menu);
        if before != self.menu {
            self.runner.run(Job::Menu(Change { before, after: self.menu.clone() }));
        }
    }

    /// Where the window was last.
    pub fn window(&self) -> WindowState {
        self.window
    }

    /// Notes where the window is, and saves that if it differs.
    pub fn set_window(&mut self, after: WindowState) {
        let before = mem::replace(&mut self.window, after);
        if before != after {
            self.runner.run(Job::Window(Change { before, after }));
        }
    }

    /// What a scene last [saved](Self::save) under `key`.
    pub fn saved(&self, key: &str) -> Option<&str> {
        self.saved.get(key)
    }

    /// Keeps any text under `key`, for this run and later ones.
    ///
    /// # Errors
    ///
    /// A sentence, unless the key has 1 to 256 bytes, the value at most 256 KiB, and all scenes together at
    /// most 10,000 keys and 4 MiB. The old value stays.
    pub fn save(&mut self, key: &str, value: String) -> Result<(), String> {
        if self.saved(key) != Some(&value) {
            let before = self.saved.clone();
            self.saved.set(key, value)?;
            self.runner.run(Job::Saved(Change { before, after: self.saved.clone() }));
        }
        Ok(())
    }

    /// The games of this run and, from [`News::RecordsLoaded`] on, of all earlier ones.
    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Keeps a finished game. Returns its record with the replay's name and, unless it had one, the time it ended.
    pub fn keep(&mut self, mut record: Record, replay: Option<Replay>) -> Record {
        record.tidy();
        if record.ended_at == 0 {
            record.ended_at = jiff::Timestamp::now().as_second();
        }
        record.replay = replay.is_some().then(|| replays::file_name(&record));
        self.records.add(record.clone());
        self.runner.run(Job::Keep(Box::new((record.clone(), replay))));
        record
    }

    /// Asks for the replay that a [`Record`] names. It arrives as [`News::Replay`].
    pub fn open_replay(&mut self, name: &str) {
        self.runner.run(Job::OpenReplay(name.into()));
    }

    /// The built-in themes and the player's. Unlike the store, it reads files on the thread that calls it.
    pub fn theme_library(&self) -> Library {
        self.themes.library()
    }

    /// The name of every theme. [`News::ThemeNames`] says when they have changed.
    pub fn theme_names(&self) -> &[String] {
        self.themes.names()
    }

    /// Asks for a theme, in place of the one followed so far, of which no more is heard.
    ///
    /// It arrives as [`News::Theme`], and again whenever a change to its files alters the outcome. A store
    /// [in memory](Self::in_memory) loads it during this call, and watches nothing.
    pub fn follow_theme(&mut self, name_or_path: &str) {
        self.themes.follow(name_or_path);
    }

    /// Copies a theme to the player's folder for editing. By [`News::ThemeCopied`] its name is listed.
    pub fn copy_theme(&mut self, name: &str) {
        self.themes.copy(name);
    }

    /// The next piece of news, if there is any.
    pub fn poll(&mut self) -> Option<News> {
        let Ok(report) = self.reports.try_recv() else { return self.themes.poll() };
        Some(match report {
            Report::News(news) => news,
            Report::Records(earlier) => {
                let of_this_run = mem::replace(&mut self.records, earlier);
                self.records.append(of_this_run);
                News::RecordsLoaded
            }
        })
    }

    /// Waits until all is saved, as dropping the store does. Later changes are not saved.
    pub fn close(&mut self) {
        // The worker finishes its jobs once their queue is closed, and then closes that of its reports.
        if !matches!(mem::replace(&mut self.runner, Runner::Stopped), Runner::Thread(_)) {
            return;
        }
        let deadline = Instant::now() + CLOSING_PATIENCE;
        while self.reports.recv_timeout(deadline.saturating_duration_since(Instant::now())).is_ok() {}
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}
