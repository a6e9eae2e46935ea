//! Results, records and replays.

use downstack_core::{Board, EventKind, Goal, Micros, PieceKind, Rules, SpinRule};
use downstack_kit::KeyState;
use downstack_kit::host::Wake;
use downstack_profile::{Choice, Key, Record};

use crate::driver::{COUNTDOWN_MS, Driver, mode, seeded};
use crate::poses::SampleGame;

fn short_sprint() -> Choice {
    let mut choice = mode("sprint");
    choice.setup.goal = Goal::Lines(8);
    choice
}

fn games(game: &mut Driver) -> Vec<Record> {
    game.stage.store().records().tables().flat_map(|table| table.games()).cloned().collect()
}

#[test]
fn a_run_is_measured_against_the_best_live_and_at_the_end() {
    let mut game = Driver::empty();
    game.play_through(short_sprint(), 100);
    assert!(game.says("NEW BEST"));

    let mut slower = SampleGame::start(&mut game.stage, game.now, short_sprint(), 150);
    game.wait(0);
    assert_eq!(game.figure("VS BEST"), "–");
    game.now = slower.end() - std::time::Duration::from_millis(1);
    slower.play_until(&mut game.stage, game.now);
    game.wait(0);
    assert!(game.figure("VS BEST").starts_with('+'));
    game.now = slower.finish(&mut game.stage);
    let pieces = games(&mut game)[1].pieces;
    assert_eq!(game.figure("COMPLETE"), format!("+{:.3}", f64::from(pieces) * 0.05));

    game.play_through(short_sprint(), 50);
    assert_eq!(game.figure("NEW BEST"), format!("−{:.3}", f64::from(pieces) * 0.05));
}

#[test]
fn the_menu_shows_the_bests_and_the_handling_as_they_are_now() {
    let mut game = Driver::empty();
    game.play_through(short_sprint(), 100);
    let best = downstack_kit::wording::result(&games(&mut game)[0]).to_string();
    game.open("menu");
    game.tap(Key::Escape);
    game.reach("Your bests");
    assert!(game.says("Sprint · ") && game.says(&best), "{:?}", game.texts());

    game.reach("Handling, keys");
    assert!(!game.says(&best) && !game.says("83 ms"));
    game.tap(Key::Enter);
    game.stage.store().change_settings(|settings| settings.handling.das = Micros::from_millis(83));
    game.tap(Key::Escape);
    assert!(game.scene() == "menu" && game.says("83 ms"), "{:?}", game.texts());
}

#[test]
fn a_chosen_seed_sets_no_best_a_pause_is_marked_and_an_abandoned_game_is_not_kept() {
    let mut game = Driver::empty();
    game.play_through(Choice { seed: Some(5), ..short_sprint() }, 0);
    assert!(game.says("COMPLETE") && game.says("no best"));
    assert!(game.find("Chosen seed: no best").unwrap().y - game.find("COMPLETE").unwrap().y < 1.5);

    game.tap(Key::KeyR);
    game.wait(2000);
    game.taps(&[Key::Space, Key::KeyR]);
    game.wait(2000);
    game.taps(&[Key::Escape, Key::Escape]);
    game.top_out();
    assert!(game.says("Paused run"));

    let marks: Vec<_> = games(&mut game).iter().map(|record| (record.chosen_seed, record.paused)).collect();
    assert_eq!(marks, [(true, false), (false, true)]);
    game.open("records");
    assert!(game.says("seeded") && game.says("paused") && !game.says("best"));
}

/// The starting board and the first pieces of a game, as its replay has them, in which Down is tapped every `millis`.
fn dealt(choice: &Choice, millis: u64) -> (Board, Vec<PieceKind>) {
    let mut game = Driver::empty().begin(Some(choice.clone()));
    game.wait(COUNTDOWN_MS);
    for state in [KeyState::Pressed, KeyState::Released].into_iter().cycle().take(8) {
        game.wait(millis);
        game.key(Key::ArrowDown, state);
    }
    game.top_out();

    let [record] = &games(&mut game)[..] else { panic!("one game was played") };
    assert_eq!(record.table, choice.table());
    let playback = game.stage.host().cx.read_replay(record).take().unwrap().unwrap();
    let pieces = playback.history().iter().filter_map(|event| match event.kind {
        EventKind::Locked(lock) => Some(lock.piece.kind()),
        _ => None,
    });
    (playback.game().board().clone(), pieces.take(6).collect())
}

#[test]
fn a_chosen_seed_deals_the_same_pieces_and_garbage_whatever_the_keys() {
    for (id, height) in [("sprint", 0), ("cheese", 0), ("gameboy", 1), ("arcade", 0), ("nes", 0), ("nes", 1)]
    {
        let mut choice = Choice { seed: Some(7), ..mode(id) };
        choice.setup.start.height = height;
        let first = dealt(&choice, 100);
        assert_eq!((first.0.stack_height() > 0, first.1.len()), (height > 0 || id == "cheese", 6), "{id}");
        assert_eq!(dealt(&choice, 170), first, "{id}");
    }
}

#[test]
fn a_mode_can_have_the_nes_deal_by_timing_as_the_console_does() {
    let text = r#"(name: "Console", rules: Nes, nes: (same_pieces: false))"#;
    let mode = downstack_profile::Mode::parse("", "", text).unwrap();
    let choice = mode.choice(&Default::default(), &Default::default());
    assert_ne!(dealt(&choice, 100), dealt(&choice, 170));
}

#[test]
fn finesse_and_keys_are_counted_from_the_presses() {
    let mut game = Driver::playing();
    game.taps(&[Key::ArrowLeft, Key::Space]);
    game.taps(&[Key::ArrowLeft, Key::ArrowRight, Key::Space]);
    assert_eq!((game.figure("FINESSE"), game.figure("KEYS / PIECE")), ("50%", "2.5"));
}

#[test]
fn an_s_spin_is_one_s_spin_and_no_t_spin_in_results_history_and_replay() {
    let mut choice = seeded("sprint");
    choice.setup.goal = Goal::Lines(2);
    choice.setup.start.board = Board::from_rows(&["XXXX..XXXX", "XXX..XXXXX"]).unwrap();
    choice.setup.start.queue = vec![PieceKind::S];
    let Rules::Modern(rules) = &mut choice.setup.rules else { unreachable!() };
    rules.spins = Some(SpinRule::AllFull);
    let mut game = Driver::empty().begin(Some(choice));
    game.wait(COUNTDOWN_MS);
    game.taps(&[Key::KeyX, Key::ArrowLeft]);
    game.key(Key::ArrowDown, KeyState::Pressed);
    game.wait(1000);
    game.taps(&[Key::KeyX, Key::Space, Key::Enter]);
    game.show_all_figures();

    let summary = "Singles 0  ·  Doubles 1  ·  Triples 0  ·  Quads 0  ·  S-spins 1  ·  Perfect clears 1";
    assert!(game.scene() == "game-over" && game.find(summary).is_some());
    game.open("records");
    assert!(game.find(summary).is_some());
    game.taps(&[Key::Enter, Key::Enter]);
    game.wait(5000);
    assert_eq!((game.scene(), game.figure("S-spins"), game.says("T-spin")), ("replay", "1", false));
}

#[test]
fn the_viewer_pauses_steps_seeks_and_changes_speed() {
    let mut game = Driver::empty();
    game.play_through(mode("sprint"), 0);
    game.show_all_figures();
    game.tap(Key::KeyV);
    game.wait(10_000);
    let at_ten = (game.blocks(), game.figure("Quads").to_owned());
    assert_eq!(game.figure("TIME"), "0:10.0");

    (0..9).for_each(|_| game.tap(Key::ArrowUp));
    game.wait(2000);
    assert_eq!((game.figure("TIME"), game.says("10×")), ("0:30.0", true));
    (0..4).for_each(|_| game.tap(Key::ArrowLeft));
    assert_eq!((game.blocks(), game.figure("Quads").to_owned()), at_ten);
    (0..9).for_each(|_| game.tap(Key::ArrowDown));
    game.wait(2000);
    assert_eq!(game.figure("TIME"), "0:10.5");

    game.tap(Key::Space);
    game.wait(60_000);
    assert_eq!((game.figure("TIME"), game.stage.wake()), ("0:10.5", Wake::OnInput));
    game.tap(Key::ArrowRight);
    let stepped = game.stage.painter().list().clone();
    game.tap(Key::ArrowRight);
    assert!(game.stage.painter().list().front != stepped.front, "a key lights up or goes out");
    game.tap(Key::ArrowLeft);
    assert!(game.stage.painter().list().front == stepped.front && game.blocks() == stepped.blocks);

    game.tap(Key::Enter);
    game.wait(600_000);
    assert_eq!((game.figure("LINES LEFT"), game.stage.wake()), ("0", Wake::OnInput));
}

#[test]
fn a_long_history_is_browsed_in_either_order_and_a_missing_replay_is_explained() {
    let mut game = Driver::empty();
    let choice = mode("sprint");
    for index in 0..5000 {
        let time = Micros::from_millis(40_000 + (index * 7 + 3) % 5000);
        let (table, title, ranking) = (choice.table(), choice.title.clone(), choice.ranking);
        game.stage
            .store()
            .keep(Record { table, title, ranking, complete: true, time, ..Record::default() }, None);
    }
    game.open("records");
    assert!(game.says("5,000 GAMES") && game.says("0:44.996"));
    game.taps(&[Key::Tab, Key::Enter]);
    assert!(game.says("0:40.001") && game.says("best"));
    game.taps(&[Key::ArrowUp, Key::Enter]);
    assert!(game.says("0:44.999") && game.says("no replay"));
}

#[test]
fn games_that_set_no_best_are_ordered_by_result_too_and_a_grade_is_named() {
    let mut game = Driver::empty();
    let sprint = Record { table: mode("sprint").table(), chosen_seed: true, ..Record::default() };
    for (seconds, complete, grade) in [(5, false, "9"), (50, true, "8"), (40, true, "7")] {
        let (time, grade) = (Micros::from_secs(seconds), Some(grade.into()));
        game.stage.store().keep(Record { time, complete, grade, ..sprint.clone() }, None);
    }
    game.open("records");
    game.tap(Key::Tab);
    let marks: Vec<_> = game.texts().into_iter().filter(|text| text.contains("seeded")).collect();
    assert_eq!(marks, ["grade 7 · seeded", "grade 8 · seeded", "grade 9 · seeded"]);
    assert!(game.says("NO RANKED GAMES YET") && game.says("3 GAMES"));
}

#[test]
fn the_viewers_clock_stops_with_a_game_whose_ending_plays_on() {
    let mut game = Driver::empty().begin(Some(seeded("arcade")));
    game.top_out();
    let length = game.figure("TIME").to_owned();
    game.wait(1000);
    game.tap(Key::KeyV);
    game.wait(3_600_000);
    let whole_seconds = length.split('.').next().unwrap();
    assert!(game.says(&format!("{length} / {whole_seconds}")), "{length}: {:?}", game.texts());
}

#[test]
fn the_hash_of_a_variant_is_shown_only_among_tables_that_read_the_same() {
    let mut game =
        Driver::empty().begin(Some(Choice { detail: "Odd · variant 8BF2".into(), ..mode("sprint") }));
    assert!(game.says("Odd") && !game.says("8BF2"));
    game.top_out();
    assert!(game.says("ODD") && !game.says("8BF2"));
    game.wait(1000);
    game.tap(Key::KeyV);
    assert!(game.scene() == "replay" && !game.says("8BF2"));
    game.open("records");
    assert!(game.says("Odd") && !game.says("8BF2"));
    let mut game = game.begin(Some(Choice {
        detail: "Odd · variant 1C01".into(),
        title: "Sprint".into(),
        ..mode("ultra")
    }));
    game.top_out();
    game.open("records");
    assert!(game.says("variant 8BF2") && game.says("variant 1C01"));
}

#[test]
fn finesse_is_at_the_top_of_the_margin_in_every_mode() {
    for id in ["sprint", "marathon", "ultra", "cheese"] {
        let game = Driver::empty().begin(Some(mode(id)));
        assert!(game.find("FINESSE").unwrap().y < game.find("PIECES / S").unwrap().y, "{id}");
    }
}

#[test]
fn no_best_is_claimed_before_the_log_has_been_read() {
    let home = tempfile::tempdir().unwrap();
    let store = downstack_store::Store::open(downstack_store::Folders::at(home.path()), || ());
    let viewport = downstack_canvas::Viewport::new(1280, 720);
    let stage =
        downstack_scene::Stage::new(crate::bundled::registry(), Default::default(), store, viewport, 0);
    let mut game = Driver { stage, now: Default::default() };
    // The sample is played with no frame, so the stage has yet to hear from the store.
    game.play_through(short_sprint(), 0);
    assert!(game.says("COMPLETE"), "{:?}", game.texts());
}
