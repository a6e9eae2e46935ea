//! The handle that the game holds.

use std::borrow::Cow;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use downstack_core::{Playback, Replay, RuleSet};
use downstack_profile::document::Change;
use downstack_profile::{Choice, KeyNames, MenuState, Mode, Record, Records, Settings, WindowState};
use downstack_theme::Library;
use downstack_words::PlayersFiles;

use crate::disk::{Disk, replay_name};
use crate::openers::Openers;
use crate::profile::Profile;
use crate::runner::Runner;
use crate::storage::{DocumentChange, Memory};
use crate::themes::Themes;
use crate::wake::Wake;
use crate::worker::{Job, Report, Worker};
use crate::{AddedOpener, ChoiceError, Folders, News, OpenerList, Reply, modes};

/// How long quitting waits for a disk that does not answer.
const CLOSING_PATIENCE: Duration = Duration::from_secs(5);

/// Everything the player has saved. No method waits for the disk once it is open.
pub struct Store {
    folders: Option<Folders>,
    profile: Profile,
    records: Records,
    has_all_records: bool,
    themes: Themes,
    openers: Openers,
    /// `None` with no folder to follow.
    mode_files: Option<modes::Follower>,
    runner: Runner,
    reports: Receiver<Report>,
    wake: Wake,
}

impl Store {
    /// Reads the settings, the other small files and the modes, and starts to load the records.
    ///
    /// `wake` is called, from any thread, whenever [`poll`](Self::poll) has something new.
    pub fn open(folders: Folders, wake: impl Fn() + Send + 'static) -> Self {
        let mut problems = Vec::new();
        let (disk, profile) = Disk::open(&folders, &mut problems);
        let wake = Wake::new(wake);
        let mode_files =
            modes::Follower::spawn(folders.modes(), profile.modes.clone(), problems.clone(), wake.clone());
        let (sender, reports) = mpsc::channel();
        let mut worker = Worker { storage: Box::new(disk), problems, reports: sender, wake: wake.clone() };
        worker.report_problems();
        let mut runner = Runner::spawn(worker);
        // First in the queue, so that the log cannot yet hold a game of this run.
        runner.run(Job::LoadRecords);
        runner.run(Job::Sweep);
        let mut store = Self::new(Some(folders), profile, runner, reports, wake);
        store.mode_files = Some(mode_files);
        store
    }

    /// A store with no disk and no thread, for tests and screenshots.
    pub fn in_memory() -> Self {
        let wake = Wake::new(|| {});
        let (sender, reports) = mpsc::channel();
        let storage = Box::new(Memory::default());
        let worker = Worker { storage, problems: Vec::new(), reports: sender, wake: wake.clone() };
        let profile = Profile { modes: Mode::built_in(), ..Profile::default() };
        Self::new(None, profile, Runner::Caller(Box::new(worker)), reports, wake)
    }

    fn new(
        folders: Option<Folders>,
        profile: Profile,
        runner: Runner,
        reports: Receiver<Report>,
        wake: Wake,
    ) -> Self {
        let themes = Themes::open(folders.as_ref().map(Folders::themes), wake.clone());
        let (records, has_all_records) = (Records::default(), folders.is_none());
        let in_folder = |folders: &Folders| Openers::Folder(folders.openers(), wake.clone());
        let openers = folders.as_ref().map_or(Openers::Memory(Vec::new()), in_folder);
        Self {
            folders,
            profile,
            records,
            has_all_records,
            themes,
            openers,
            mode_files: None,
            runner,
            reports,
            wake,
        }
    }

    fn note(&mut self, change: DocumentChange) {
        self.runner.run(Job::Change(change));
    }

    /// The callback given to [`open`](Self::open), for other slow work to call when it has a result.
    pub fn waker(&self) -> impl Fn() + Send + 'static + use<> {
        let wake = self.wake.clone();
        move || wake.call()
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    /// Changes the settings, brings each into its range, and saves those that differ.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut before = self.profile.settings.clone();
        change(&mut self.profile.settings);
        self.profile.settings.clamp();
        let mut after = self.profile.settings.clone();

        let [old_names, new_names] =
            [&mut before, &mut after].map(|settings| mem::take(&mut settings.key_names));
        if old_names != new_names {
            self.note(DocumentChange::KeyNames(Change {
                before: KeyNames(old_names),
                after: KeyNames(new_names),
            }));
        }
        if before != after {
            self.note(DocumentChange::Settings(Box::new(Change { before, after })));
        }
    }

    /// The built-in modes, then the player's.
    pub fn modes(&self) -> &[Mode] {
        &self.profile.modes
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
        modes::find_choice(&self.profile.modes, folder.as_deref(), &self.profile.settings, mode, rules, level)
    }

    /// The mode with this id, or that in this file.
    ///
    /// # Errors
    ///
    /// If there is no such mode, or its file is faulty.
    pub fn find_mode(&self, name: &str) -> Result<Mode, ChoiceError> {
        let folder = self.folders.as_ref().map(Folders::modes);
        modes::find_mode(&self.profile.modes, folder.as_deref(), name, &[]).map(Cow::into_owned)
    }

    /// Lists the mode in `file` with the others from now on, and follows it as it is edited.
    pub fn follow_mode_file(&self, file: &Path) {
        if let Some(follower) = &self.mode_files {
            follower.include(file.into());
        }
    }

    /// Asks for the built-in openers and the player's, as their files are now.
    pub fn openers(&self) -> Reply<OpenerList> {
        self.openers.list()
    }

    /// Writes the opener in a fumen to a new file in the player's folder.
    pub fn add_opener(&mut self, fumen: String) -> Reply<AddedOpener> {
        self.openers.add(fumen)
    }

    /// The player's translations, as they were at the start.
    pub fn translations(&self) -> &PlayersFiles {
        &self.profile.translations
    }

    /// Has them read again. They arrive as [`News::Translations`].
    pub fn reload_translations(&mut self) {
        if let Some(folders) = &self.folders {
            self.runner.run(Job::LoadTranslations(folders.clone()));
        }
    }

    /// The menu's last choices.
    pub fn menu(&self) -> &MenuState {
        &self.profile.menu
    }

    /// Changes what the menu remembers, and saves it if it differs.
    pub fn change_menu(&mut self, change: impl FnOnce(&mut MenuState)) {
        let before = self.profile.menu.clone();
        change(&mut self.profile.menu);
        if before != self.profile.menu {
            self.note(DocumentChange::Menu(Change { before, after: self.profile.menu.clone() }));
        }
    }

    /// Where the window was last.
    pub fn window(&self) -> WindowState {
        self.profile.window
    }

    /// Notes where the window is, and saves that if it differs.
    pub fn set_window(&mut self, after: WindowState) {
        let before = mem::replace(&mut self.profile.window, after);
        if before != after {
            self.note(DocumentChange::Window(Change { before, after }));
        }
    }

    /// What a scene last [saved](Self::save) under `key`.
    pub fn saved(&self, key: &str) -> Option<&str> {
        self.profile.saved.get(key)
    }

    /// Keeps any text under `key`, for this run and later ones.
    ///
    /// # Errors
    ///
    /// A sentence, unless the key has 1 to 256 bytes, the value at most 256 KiB, and all scenes together at
    /// most 10,000 keys and 4 MiB. The old value stays.
    pub fn save(&mut self, key: &str, value: String) -> Result<(), String> {
        if self.saved(key) != Some(&value) {
            let before = self.profile.saved.clone();
            self.profile.saved.set(key, value)?;
            self.note(DocumentChange::Saved(Change { before, after: self.profile.saved.clone() }));
        }
        Ok(())
    }

    /// The games of this run and, from [`News::RecordsLoaded`] on, of all earlier ones.
    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Whether the games of earlier runs have been read.
    pub fn has_all_records(&self) -> bool {
        self.has_all_records
    }

    /// Keeps a finished game. Returns its record with the replay's name and, unless it had one, the time it ended.
    pub fn keep(&mut self, mut record: Record, replay: Option<Replay>) -> Record {
        record.tidy();
        if record.ended_at == 0 {
            record.end_now();
        }
        record.replay = replay.is_some().then(|| replay_name(&record));
        self.records.add(record.clone());
        self.runner.run(Job::Keep(Box::new((record.clone(), replay))));
        record
    }

    /// Asks for the replay that a [`Record`] names.
    pub fn open_replay(&mut self, name: &str) -> Reply<Playback> {
        let (responder, reply) = Reply::channel();
        self.runner.run(Job::OpenReplay(name.into(), responder));
        reply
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

    /// Copies a theme to the player's folder for editing. The reply has the copy's name and path.
    pub fn copy_theme(&mut self, name: &str) -> Reply<(String, PathBuf)> {
        let (responder, reply) = Reply::channel();
        self.themes.copy(name, responder);
        reply
    }

    /// Installs the theme in a zip, a folder or a file. [`poll`](Self::poll) tells how that went.
    pub fn install_theme(&mut self, source: PathBuf) {
        self.themes.install(source);
    }

    /// The next piece of news, if there is any.
    pub fn poll(&mut self) -> Option<News> {
        let Ok(report) = self.reports.try_recv() else {
            return self.themes.poll().or_else(|| self.poll_modes());
        };
        Some(match report {
            Report::Problem(problem) => News::Problem(problem),
            Report::Translations(files) => News::Translations(files),
            Report::Records(earlier) => {
                let of_this_run = mem::replace(&mut self.records, earlier);
                self.records.append(of_this_run);
                self.has_all_records = true;
                News::RecordsLoaded
            }
        })
    }

    fn poll_modes(&mut self) -> Option<News> {
        Some(match self.mode_files.as_ref()?.poll()? {
            modes::Report::Modes(modes) => News::ModesReplaced(mem::replace(&mut self.profile.modes, modes)),
            modes::Report::Problems(problems) => News::ModeProblems(problems),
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
