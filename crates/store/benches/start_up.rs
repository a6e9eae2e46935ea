//! What 50,000 stored games add to start-up: `cargo bench -p downstack-store --bench start_up`.

use std::fs;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use downstack_core::Micros;
use downstack_profile::{Mode, Picks, Record, Settings};
use downstack_store::{Folders, News, Store};

const GAMES: usize = 50_000;
const RUNS: usize = 15;

fn main() -> std::io::Result<()> {
    let home = tempfile::tempdir()?;
    let folders = Folders::at(home.path());
    measure(&folders, 0);

    // Each game that is kept waits for the disk, so a few are played and their lines repeated.
    let distinct = 100;
    let mut store = Store::open(folders.clone(), || {});
    for (number, mode) in (0..distinct).zip(Mode::built_in().iter().cycle()) {
        store.keep(game(number as u32, mode), None);
    }
    drop(store);
    let log = fs::read(folders.records())?.repeat(GAMES / distinct);
    fs::write(folders.records(), &log)?;
    measure(&folders, GAMES);
    println!("the log is {:.1} MB", log.len() as f64 / 1e6);
    Ok(())
}

fn game(number: u32, mode: &Mode) -> Record {
    let choice = mode.choice(&Picks::new(), &Settings::default());
    Record {
        table: choice.table(),
        title: choice.title,
        detail: choice.detail,
        ranking: choice.ranking,
        complete: true,
        time: Micros::from_millis(60_000 + i64::from(number)),
        score: 100_000 + u64::from(number),
        lines: 40,
        pieces: 102,
        keys: 330,
        splits: (1..=40).map(|line| line * 1500 + number).collect(),
        ..Record::default()
    }
}

fn measure(folders: &Folders, games: usize) {
    let runs: Vec<_> = (0..RUNS).map(|_| start(folders, games)).collect();
    let [open, load, take] = [0, 1, 2].map(|stage| {
        let mut times: Vec<_> = runs.iter().map(|run| run[stage]).collect();
        times.sort();
        times[RUNS / 2]
    });
    println!(
        "{games} games: open {open:.2?}, loaded on the worker after {load:.2?}, taken over in {take:.2?}"
    );
}

fn start(folders: &Folders, games: usize) -> [Duration; 3] {
    let (wake, woken) = mpsc::channel();
    let started = Instant::now();
    let mut store = Store::open(folders.clone(), move || wake.send(()).unwrap_or(()));
    let opened = started.elapsed();
    woken.recv().expect("the worker reports");
    let loaded = started.elapsed();
    let news = store.poll();
    let taken = started.elapsed() - loaded;

    assert!(matches!(news, Some(News::RecordsLoaded)), "{news:?}");
    assert_eq!(store.records().tables().map(|table| table.games().len()).sum::<usize>(), games);
    [opened, loaded, taken]
}
