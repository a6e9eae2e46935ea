use std::fs;
use std::time::Duration;

use anyhow::bail;
use downstack_core::{Micros, Step};
use jiff::Timestamp;
use rusqlite::StatementStatus;
use tempfile::TempDir;

use super::*;

const LENGTH: Duration = Duration::from_secs(180);

fn fresh() -> (TempDir, Db) {
    let folder = TempDir::new().unwrap();
    let db = Db::open(folder.path()).unwrap();
    (folder, db)
}

fn player(number: u32) -> PlayerId {
    PlayerId::from_cookie(&format!("{number:032x}")).unwrap()
}

fn second(second: i64) -> Timestamp {
    Timestamp::from_second(second).unwrap()
}

fn finish(db: &Db, number: u32, score: u64, at: i64) -> GameId {
    let game = db.start_game(player(number), 1, LENGTH, second(0)).unwrap();
    db.save_progress(game, &Progress { score, ..Progress::default() }).unwrap();
    db.finish_game(game, second(at)).unwrap();
    game
}

fn register(db: &Db, number: u32, nickname: &str, email: &str) {
    let registration = Registration::new(nickname, email, 20).unwrap();
    db.register(player(number), &registration, "I agree.", second(0)).unwrap();
}

fn board(db: &Db) -> Vec<String> {
    db.standings(100)
        .unwrap()
        .iter()
        .map(|row| format!("{} {} {}", row.rank, row.nickname, row.score))
        .collect()
}

#[test]
fn a_running_game_comes_back_as_it_was_saved() {
    let (folder, db) = fresh();
    let actions = [(-1, Step::Left), (0, Step::Hold), (3_600_000_000, Step::HardDrop)]
        .map(|(at, step)| Action { at: Micros::from_micros(at), step });
    let (time, paused_for, question) =
        (Micros::from_secs(9), Duration::from_millis(1_500), Some(u64::MAX - 1));
    let id = db.start_game(player(1), u64::MAX, LENGTH, second(0)).unwrap();
    for new_actions in [&actions[..2], &[], &actions[2..]].map(<[Action]>::to_vec) {
        let progress =
            Progress { new_actions, time, score: 700, bonus: 500, lines: 3, pieces: 8, paused_for, question };
        db.save_progress(id, &progress).unwrap();
    }
    drop(db);

    let db = Db::open(folder.path()).unwrap();
    let saved = SavedGame {
        id,
        player: player(1),
        seed: u64::MAX,
        length: LENGTH,
        actions: actions.to_vec(),
        time,
        score: 700,
        bonus: 500,
        lines: 3,
        pieces: 8,
        paused_for,
        question,
    };
    assert_eq!(db.running_games().unwrap(), std::slice::from_ref(&saved));
    db.finish_game(id, second(1)).unwrap();
    assert_eq!(db.running_games().unwrap(), []);
    assert_eq!(db.game(id).unwrap(), Some(SavedGame { question: None, ..saved }));
}

#[test]
fn a_finished_game_is_counted_once_and_never_changes() {
    let (_folder, db) = fresh();
    let game = finish(&db, 1, 50, 1);
    db.save_progress(game, &Progress { score: 99, ..Progress::default() }).unwrap();
    db.finish_game(game, second(2)).unwrap();
    assert_eq!(db.profile(player(1)).unwrap(), Profile { nickname: None, best: Some(50), games: 1 });
    assert_eq!(db.game(game).unwrap().unwrap().score, 50);
}

#[test]
fn a_damaged_game_ends_alone() {
    let (_folder, db) = fresh();
    let [damaged, sound] = [1, 2].map(|number| db.start_game(player(number), 1, LENGTH, second(0)).unwrap());
    db.save_progress(damaged, &Progress { score: 40, ..Progress::default() }).unwrap();
    db.execute("INSERT INTO actions (game, packed) VALUES (?, x'ff')", [damaged.0]).unwrap();
    assert_eq!(db.running_games().unwrap().iter().map(|game| game.id).collect::<Vec<_>>(), [sound]);
    assert_eq!(db.profile(player(1)).unwrap().best, Some(40));
}

#[test]
fn a_tie_goes_to_the_earlier_finish_and_equalling_a_best_keeps_its_place() {
    let (_folder, db) = fresh();
    register(&db, 1, "Late", "late@example.org");
    register(&db, 2, "Early", "early@example.org");
    finish(&db, 1, 100, 20);
    finish(&db, 2, 100, 10);
    finish(&db, 2, 100, 30);
    finish(&db, 2, 5, 40);
    assert_eq!(board(&db), ["1 Early 100", "2 Late 100"]);
}

#[test]
fn giving_anothers_address_neither_reveals_nor_changes_their_entry() {
    let (_folder, db) = fresh();
    finish(&db, 1, 100, 1);
    finish(&db, 2, 900, 2);
    register(&db, 1, "First", "Éva@example.org");
    register(&db, 2, "Second", "éva@EXAMPLE.org");
    assert_eq!(board(&db), ["1 First 100"]);
    let own = Profile { nickname: Some("Second".into()), best: Some(900), games: 1 };
    assert_eq!(db.profile(player(2)).unwrap(), own);

    db.withdraw(player(2)).unwrap();
    register(&db, 2, "Second", "éva@example.org");
    register(&db, 1, "Renamed", "éva@example.org");
    assert_eq!(board(&db), ["1 Renamed 100"]);

    db.withdraw(player(1)).unwrap();
    assert_eq!(board(&db), ["1 Second 900"]);
}

#[test]
fn an_old_registration_cannot_jump_the_queue_by_changing_its_address() {
    let (_folder, db) = fresh();
    finish(&db, 1, 900, 1);
    finish(&db, 2, 100, 2);
    register(&db, 1, "Old", "old@example.org");
    register(&db, 2, "Owner", "owner@example.org");
    register(&db, 1, "Old", "owner@example.org");
    assert_eq!(board(&db), ["1 Owner 100"]);
}

#[test]
fn registering_again_does_not_lift_hiding() {
    let (_folder, db) = fresh();
    let game = finish(&db, 1, 100, 1);
    register(&db, 1, "Rude", "rude@example.org");
    db.set_hidden(&db.player_of(game).unwrap().unwrap(), true).unwrap();
    db.withdraw(player(1)).unwrap();
    register(&db, 1, "Ruder", "ruder@example.org");
    assert!(board(&db).is_empty());
    assert_eq!(db.public_name(player(1)).unwrap(), None);
}

#[test]
fn seen_questions_are_each_players_own() {
    let (_folder, db) = fresh();
    for (number, question) in [(1, u64::MAX), (1, u64::MAX), (2, 7)] {
        db.note_question(player(number), question).unwrap();
    }
    db.forget_questions(player(2)).unwrap();
    assert_eq!([1, 2].map(|number| db.seen_questions(player(number)).unwrap()), [vec![u64::MAX], vec![]]);
}

#[test]
fn a_failed_batch_is_undone_and_spares_the_one_around_it() {
    let (_folder, db) = fresh();
    let fail = |db: &Db| -> Result<()> {
        finish(db, 1, 100, 1);
        bail!("on purpose")
    };
    db.batch(fail).unwrap_err();
    db.batch(|db| {
        db.batch(fail).unwrap_err();
        Ok(finish(db, 2, 100, 1))
    })
    .unwrap();
    assert_eq!([1, 2].map(|number| db.profile(player(number)).unwrap().games), [0, 1]);
}

#[test]
fn only_another_connections_write_counts_as_a_change_elsewhere() {
    let (folder, db) = fresh();
    finish(&db, 1, 100, 1);
    let other = Db::open(folder.path()).unwrap();
    assert!(!db.changed_elsewhere().unwrap());
    finish(&other, 2, 100, 1);
    assert!(db.changed_elsewhere().unwrap());
    assert!(!db.changed_elsewhere().unwrap());
}

#[test]
fn the_top_of_the_standings_takes_no_more_work_in_a_larger_contest() {
    let steps_among = |players: u32| {
        let (_folder, db) = fresh();
        db.batch(|db| {
            for number in 0..players {
                finish(db, number, number.into(), 1);
                register(db, number, "Name", &format!("{number}@example.org"));
            }
            Ok(())
        })
        .unwrap();
        assert_eq!(db.standings(10).unwrap().len(), 10);
        db.connection.prepare_cached(&standings::top_query()).unwrap().get_status(StatementStatus::VmStep)
    };
    let (small, large) = (steps_among(20), steps_among(1_000));
    assert!(small > 0 && large <= small, "{small} steps grew to {large}");
}

#[test]
fn a_cookie_is_recognised_and_never_stored() {
    let (folder, db) = fresh();
    let (id, cookie) = PlayerId::issue().unwrap();
    assert_eq!((PlayerId::from_cookie(&cookie), PlayerId::from_cookie("short")), (Some(id), None));
    db.start_game(id, 1, LENGTH, second(0)).unwrap();
    drop(db);
    assert!(!String::from_utf8_lossy(&fs::read(folder.path().join(FILE_NAME)).unwrap()).contains(&cookie));
}

#[test]
fn the_first_sample_still_gives_its_running_game_and_its_players() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(FILE_NAME), include_bytes!("../../../../tests/formats/contest-v1.db"))
        .unwrap();
    let db = Db::open(folder.path()).unwrap();
    let [game] = &db.running_games().unwrap()[..] else { panic!("one game was running") };
    assert_eq!((game.player, game.seed, game.pieces, game.question), (player(1), u64::MAX - 9, 2, Some(7)));
    assert_eq!(game.actions[0], Action { at: Micros::from_millis(100), step: Step::Hold });
    assert_eq!(db.seen_questions(player(1)).unwrap(), [7]);
    assert_eq!(db.profile(player(1)).unwrap().nickname.unwrap(), "Ada");
}

#[test]
fn registrations_are_tidied_or_refused() {
    let tidy = Registration::new("  Zoë \t 👩‍💻 ", " o'neil+quiz@bücher.example ", 7).unwrap();
    assert_eq!((&*tidy.nickname, &*tidy.email), ("Zoë 👩‍💻", "o'neil+quiz@bücher.example"));
    for nickname in
        ["", " \u{200d} ", "\u{3164}", "a\u{202e}b", "a\u{1b}b", "ada@example.org", &"x".repeat(21)]
    {
        assert!(Registration::new(nickname, "a@example.org", 20).is_err(), "{nickname:?}");
    }
    let long = format!("{}@example.org", "x".repeat(250));
    for email in ["", "ada", "@example.org", "a@example", "a@example..org", "a@b@c.org", "a b@c.org", &long] {
        assert!(Registration::new("@ada", email, 20).is_err(), "{email:?}");
    }
}
