//! A player's folder, and games to keep in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use downstack_core::{Command, Game, Micros, Playback, Recorder, Replay, Step};
use downstack_profile::{Choice, Picks, Record};
use downstack_store::{Folders, News, Reply, Store};
use tempfile::TempDir;

pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Whether any file at the top of the folder, other than `name`, holds exactly `bytes`.
    pub fn has_copy(&self, name: &str, bytes: &[u8]) -> bool {
        let mut paths = fs::read_dir(self.path("")).unwrap().map(|entry| entry.unwrap().path());
        paths.any(|path| path != self.path(name) && fs::read(path).is_ok_and(|found| found == bytes))
    }

    /// Starts the game. Returns once the records have loaded, with the problems so far.
    pub fn start(&self) -> (Store, Vec<String>) {
        let (store, problems) = start_in(&self.path(""));
        let folder = self.path("").display().to_string();
        (store, problems.iter().map(|problem| problem.replace(&folder, "")).collect())
    }

    /// Starts the game, and expects no problem.
    #[track_caller]
    pub fn open(&self) -> Store {
        let (store, problems) = self.start();
        assert_eq!(problems, [""; 0]);
        store
    }
}

pub fn start_in(folder: &Path) -> (Store, Vec<String>) {
    let mut store = Store::open(Folders::at(folder), || {});
    let mut problems = Vec::new();
    while let News::Problem(problem) = next_news(&mut store) {
        problems.push(problem);
    }
    (store, problems)
}

pub fn next_news(store: &mut Store) -> News {
    let started = Instant::now();
    loop {
        if let Some(news) = store.poll() {
            return news;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "no news came");
        thread::sleep(Duration::from_millis(1));
    }
}

#[track_caller]
pub fn next_problem(store: &mut Store) -> String {
    match next_news(store) {
        News::Problem(problem) => problem,
        other => panic!("expected a problem, not {other:?}"),
    }
}

pub fn wait_for<T>(mut reply: Reply<T>) -> Result<T, String> {
    let started = Instant::now();
    loop {
        if let Some(answer) = reply.take() {
            return answer;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "no answer came");
        thread::sleep(Duration::from_millis(1));
    }
}

pub fn watch(store: &mut Store, name: &str) -> Result<Playback, String> {
    wait_for(store.open_replay(name))
}

/// A completed game of `choice` that took `seconds`.
pub fn game_of(choice: &Choice, seconds: i64) -> Record {
    Record {
        table: choice.table(),
        title: choice.title.clone(),
        detail: choice.detail.clone(),
        ranking: choice.ranking,
        complete: true,
        time: Micros::from_secs(seconds),
        ..Record::default()
    }
}

pub fn sprint(seconds: i64) -> Record {
    game_of(&Choice::default(), seconds)
}

/// The seconds of each stored sprint, oldest first.
pub fn sprint_times(store: &Store) -> Vec<i64> {
    let games = store.records().table(Choice::default().table()).map_or(&[][..], |table| table.games());
    games.iter().map(|game| game.time.as_micros() / 1_000_000).collect()
}

/// A replay of three pieces.
pub fn replay() -> Replay {
    let setup = Choice::default().setup;
    let (mut game, mut recorder) = (Game::new(&setup), Recorder::new(&setup));
    for second in 1..=3 {
        recorder.apply(&mut game, Micros::from_secs(second), Command::Step(Step::HardDrop), &mut Vec::new());
    }
    recorder.finish(&game, "Sprint", "40 lines").unwrap()
}

pub fn picks(pairs: &[(&str, &str)]) -> Picks {
    pairs.iter().map(|&(picker, option)| (picker.into(), option.into())).collect()
}

pub fn choose(store: &Store, mode: &str, pairs: &[(&str, &str)]) -> Choice {
    let mode = store.modes().iter().find(|found| found.id == mode).unwrap();
    mode.choice(&picks(pairs), store.settings())
}

#[track_caller]
pub fn assert_says(message: &str, words: &str) {
    assert!(message.contains(words), "expected {words:?} in {message:?}");
}
