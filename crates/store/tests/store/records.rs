use std::thread;

use downstack_profile::{Choice, Ranking, Record, RoundResult, Verdict};
use downstack_store::{Folders, Store, read_replay};

use crate::home::{Home, assert_says, choose, game_of, replay, sprint, sprint_times, watch};

/// Leaves no field of version 1 at its default.
pub fn full_record() -> Record {
    Record {
        ended_at: 1_798_200_000,
        chosen_seed: true,
        paused: true,
        score: u64::MAX,
        lines: 1,
        level: 2,
        pieces: 3,
        keys: 4,
        dug: 5,
        finesse_judged: 6,
        finesse_clean: 7,
        clears: [8, 9, 10, 11],
        spins: [12, 13, 14, 15, 16, 17, 18],
        best_combo: 19,
        grade: Some("S9".into()),
        splits: vec![20, 21, u32::MAX],
        ..sprint(22)
    }
}

#[test]
fn a_game_and_its_replay_survive_a_restart() {
    let home = Home::new();
    let kept = home.open().keep(full_record(), Some(replay()));
    let name = kept.replay.clone().unwrap();
    assert_says(&name, "-sprint-40-lines-");

    let mut store = home.open();
    assert_eq!(store.records().table(kept.table).unwrap().games(), [kept]);
    assert_eq!(watch(&mut store, &name).unwrap().replay(), &replay());
    assert_eq!(read_replay(&home.path("replays").join(name)), Ok(replay()));
}

#[test]
fn each_ranking_prefers_the_game_that_is_better_by_its_own_figure() {
    let base = Record { pieces: 10, ..sprint(50) };
    let spins = |piece: usize| std::array::from_fn(|index| u32::from(index == piece));
    for (ranking, better) in [
        (Ranking::FewestPieces, Record { pieces: 9, ..sprint(60) }),
        (Ranking::Survival, sprint(51)),
        (Ranking::Pieces, Record { pieces: 11, ..base.clone() }),
        (Ranking::Lines, Record { lines: 99, ..base.clone() }),
        (Ranking::Combo, Record { best_combo: 1, ..base.clone() }),
        (Ranking::Attack, Record { attack: 1, ..base.clone() }),
        (Ranking::PerfectClears, Record { perfect_clears: 1, ..base.clone() }),
        (Ranking::Spins, Record { spins: spins(0), ..base.clone() }),
        (Ranking::TSpins, Record { spins: spins(5), ..base.clone() }),
    ] {
        let [better, worse] = [better, base.clone()].map(|record| Record { ranking, ..record });
        assert!(better.beats(&worse) && !worse.beats(&better), "{ranking:?}");
        assert_eq!(Record { complete: false, ..better }.counts(), ranking != Ranking::FewestPieces);
    }
}

pub fn won_round() -> Record {
    Record { round: Some(RoundResult { verdict: Verdict::Won, attack: Some(31) }), ..sprint(22) }
}

#[test]
fn a_round_of_a_match_is_kept_and_is_never_a_best() {
    let home = Home::new();
    let kept = home.open().keep(won_round(), None);
    let store = home.open();
    let table = store.records().table(kept.table).unwrap();
    assert_eq!((table.games(), table.best()), (&[kept][..], None));
}

#[test]
fn any_title_can_be_kept() {
    let home = Home::new();
    let odd = Record { title: "../a\tb\r\n落".repeat(99), splits: vec![1; 99], ..sprint(1) };
    let kept = home.open().keep(odd, Some(replay()));
    let mut store = home.open();
    assert!(watch(&mut store, kept.replay.as_ref().unwrap()).is_ok());
    assert_eq!(store.records().table(kept.table).unwrap().games(), [kept]);
}

#[test]
fn a_game_kept_before_the_log_has_loaded_shows_at_once_and_only_once() {
    let home = Home::new();
    home.open().keep(sprint(50), None);
    let mut store = Store::open(Folders::at(home.path("")), || {});
    store.keep(sprint(60), None);
    assert_eq!(sprint_times(&store), [60]);
    assert!(!store.has_all_records());
    assert!(matches!(crate::home::next_news(&mut store), downstack_store::News::RecordsLoaded));
    assert_eq!(sprint_times(&store), [50, 60]);
}

#[test]
fn the_best_is_the_fastest_finish_on_an_unchosen_seed() {
    let mut store = Store::in_memory();
    let best = |store: &Store| store.records().table(Choice::default().table()).unwrap().best().cloned();
    store.keep(Record { complete: false, ..sprint(10) }, None);
    store.keep(Record { chosen_seed: true, ..sprint(20) }, None);
    assert_eq!(best(&store), None);

    store.keep(Record { pieces: 105, ..sprint(50) }, None);
    let fewer_pieces = store.keep(Record { pieces: 100, paused: true, ..sprint(50) }, None);
    store.keep(Record { pieces: 100, ..sprint(50) }, None);
    store.keep(sprint(51), None);
    assert_eq!(best(&store), Some(fewer_pieces));
}

#[test]
fn scores_and_rows_count_after_a_top_out() {
    let topped_out = |ranking, score, dug| Record { ranking, score, dug, ..Record::default() };
    assert!(topped_out(Ranking::Score, 0, 0).counts() && topped_out(Ranking::Rows, 0, 0).counts());
    assert!(topped_out(Ranking::Score, 2, 1).beats(&topped_out(Ranking::Score, 1, 2)));
    assert!(topped_out(Ranking::Rows, 1, 2).beats(&topped_out(Ranking::Rows, 2, 1)));
}

#[test]
fn tables_are_listed_most_recent_first() {
    let home = Home::new();
    let mut store = home.open();
    for mode in ["ultra", "sprint", "cheese", "ultra"] {
        store.keep(game_of(&choose(&store, mode, &[]), 1), None);
    }
    let before = store.records().clone();
    assert_eq!(before.tables().map(|table| table.title()).collect::<Vec<_>>(), ["Ultra", "Cheese", "Sprint"]);
    drop(store);
    assert_eq!(home.open().records(), &before);
}

#[test]
fn two_copies_at_once_lose_no_game_and_share_no_replay() {
    let home = Home::new();
    thread::scope(|scope| {
        for (first, mut store) in [(0, home.open()), (30, home.open())] {
            scope.spawn(move || {
                for seconds in first..first + 30 {
                    let kept = store.keep(sprint(seconds), Some(replay()));
                    watch(&mut store, &kept.replay.unwrap()).unwrap();
                }
            });
        }
    });
    let mut times = sprint_times(&home.open());
    times.sort();
    assert_eq!(times, Vec::from_iter(0..60));
    assert_eq!(home.path("replays").read_dir().unwrap().count(), 60);
}

#[test]
fn a_store_in_memory_keeps_replays_too() {
    let mut store = Store::in_memory();
    let name = store.keep(sprint(1), Some(replay())).replay.unwrap();
    assert!(watch(&mut store, &name).is_ok());
    assert_eq!(sprint_times(&store), [1]);
}

#[test]
fn only_files_in_the_replays_folder_can_be_watched() {
    let home = Home::new();
    home.write("outside.replay", replay().to_bytes());
    home.write("replays/cut.replay", &replay().to_bytes()[..20]);
    let mut store = home.open();
    assert_says(&watch(&mut store, "../outside.replay").unwrap_err(), "is not in the replays folder");
    assert_says(&watch(&mut store, "cut.replay").unwrap_err(), "cut.replay: ");
}
