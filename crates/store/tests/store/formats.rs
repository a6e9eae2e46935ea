//! Opens a folder saved in each version of the formats. The samples are never edited; a new version adds one.

use std::fs;
use std::path::Path;

use downstack_core::{Ending, Failure, Goal, Region, Rules};
use downstack_profile::{Ranking, Record, Settings, Video, WindowState};
use downstack_store::Store;

use crate::home::{Home, choose, picks, replay, sprint, sprint_times, watch};
use crate::records::{full_record, won_round};
use crate::settings::change_everything;

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::write(to.join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}

#[test]
fn version_1_opens_takes_changes_and_keeps_everything() {
    let home = Home::new();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/formats/home-v1"), &home.path(""));
    let mut settings = Settings::default();
    change_everything(&mut settings);

    let mut store = home.open();
    assert_eq!(store.settings(), &settings);
    expect_version_1(&mut store);
    store.keep(sprint(30), Some(replay()));
    store.change_settings(|settings| settings.previews = 1);
    store.change_menu(|menu| menu.entry = "ultra".into());
    drop(store);

    let mut store = home.open();
    assert_eq!(store.settings(), &Settings { previews: 1, ..settings });
    assert_eq!((sprint_times(&store), store.menu().entry.as_str()), (vec![22, 30], "ultra"));
    expect_version_1(&mut store);
}

#[test]
fn settings_and_modes_of_version_2_and_the_windows_place_open() {
    let home = Home::new();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/formats/home-v2"), &home.path(""));
    let store = home.open();
    let video = Video { frames_in_flight: Some(1), ui_scale: 90, ..Video::default() };
    assert_eq!(store.settings(), &Settings { video, ..Settings::default() });
    let window = WindowState { size: Some((900, 700)), position: Some((-1200, 40)), maximised: true };
    assert_eq!(store.window(), window);
    let Rules::Modern(rules) = choose(&store, "league-drill", &[]).setup.rules else { panic!("other rules") };
    assert_eq!((rules.spawn, rules.opening_pieces), (downstack_core::Spawn::High, 14));
}

#[test]
fn a_game_with_every_rule_of_version_2_keeps_its_table_figures_and_replay() {
    let home = Home::new();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/formats/home-v2"), &home.path(""));
    let mut store = home.open();
    let choice = choose(&store, "every-rule", &[]);
    let record = store.records().table(choice.table()).unwrap().games()[0].clone();
    assert_eq!((record.ranking, record.perfect_clears, record.attack), (Ranking::FewestPieces, 23, 24));

    let playback = watch(&mut store, record.replay.as_ref().unwrap()).unwrap();
    assert_eq!(playback.replay().setup().fingerprint(), choice.setup.fingerprint());
    let game = playback.replay().verify().unwrap();
    assert_eq!(
        (game.pieces(), game.now(), game.ending()),
        (record.pieces, record.time, Some(Ending::Failed(Failure::OutOfPieces)))
    );
}

#[test]
fn kick_tables_packs_and_score_matches_of_version_2_open() {
    let home = Home::new();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/formats/home-v2"), &home.path(""));
    let mut store = home.open();
    let choice = choose(&store, "own-kicks", &[]);
    let record = store.records().table(choice.table()).unwrap().games()[0].clone();
    let playback = watch(&mut store, record.replay.as_ref().unwrap()).unwrap();
    assert_eq!(playback.replay().setup().fingerprint(), choice.setup.fingerprint());
    assert_eq!(playback.replay().verify().unwrap().score(), 2410);

    let round =
        store.records().tables().find(|table| table.title() == "Score match").unwrap().games()[0].clone();
    assert_eq!((round.rule_set, round.round.unwrap().attack), (downstack_core::RuleSet::Nes, None));
    assert!(watch(&mut store, round.replay.as_ref().unwrap()).unwrap().versus().unwrap().is_for_score());
    assert_eq!(
        store.find_mode("pack").unwrap().pack().unwrap().names().collect::<Vec<_>>(),
        ["Board", "Page"]
    );
}

#[test]
fn the_one_frame_in_flight_that_version_1_always_wrote_becomes_automatic() {
    for (text, expected) in [("version: 1,", None), ("", Some(1))] {
        let home = Home::new();
        home.write("settings.ron", format!("({text} video: (frames_in_flight: 1))"));
        assert_eq!(home.open().settings().video.frames_in_flight, expected);
        home.open().change_settings(|settings| settings.ghost = false);
        assert_eq!(home.open().settings().video.frames_in_flight, expected);
    }
}

fn expect_version_1(store: &mut Store) {
    assert_eq!(store.saved("puzzles"), Some("solved: \"1, 2\"\nnext: é"));
    assert_eq!(store.menu().picks["nes"], picks(&[("Level", "18")]));

    let first = store.records().table(full_record().table).unwrap().games()[0].clone();
    assert_eq!(watch(store, first.replay.as_ref().unwrap()).unwrap().replay().title(), "Sprint");
    assert_eq!(Record { replay: None, ..first }, full_record());

    let rounds = store.records().tables().find(|table| table.title() == "Versus").unwrap();
    assert_eq!(rounds.games()[0].round, won_round().round);

    // The sample has a game of every mode. If one is not found, table ids have changed and bests are orphaned.
    for id in ["sprint", "marathon", "ultra", "cheese", "nes", "gameboy", "arcade", "every-field"] {
        let table = store.records().table(choose(store, id, &[]).table());
        assert!(table.is_some_and(|table| table.best().is_some()), "{id}");
    }
    let setup = choose(store, "every-field", &[("Rules", "NES"), ("Level", "18")]).setup;
    assert!(matches!(setup.rules, Rules::Nes(rules) if rules.region == Region::Pal && rules.same_pieces));
    assert_eq!((setup.goal, setup.level, setup.start.height), (Goal::Lines(30), 18, 2));
}
