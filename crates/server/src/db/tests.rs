use std::fs;
use std::time::Duration;

use anyhow::bail;
use downstack_core::{Micros, Step};
use jiff::Timestamp;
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
    db.finish_game(game, "time", second(at)).unwrap();
    game
}

fn register(db: &Db, number: u32, nickname: &str, email: &str) {
    let email = Some(email.to_owned()).filter(|email| !email.is_empty());
    let registration = Registration {
        nickname: nickname.into(),
        email,
        consent: "I agree.".into(),
        source: "192.0.2.1".into(),
    };
    db.register(player(number), &registration, second(0)).unwrap();
}

fn board(db: &Db) -> Vec<String> {
    let rows = (1..).zip(db.ranking().unwrap());
    rows.map(|(rank, row)| format!("{rank} {} {}", row.nickname, row.key.score())).collect()
}

fn hide(db: &Db, game: GameId) {
    let person = db.player_of(game).unwrap().unwrap();
    db.hide(&person).unwrap();
    db.bar_address_of(&person).unwrap();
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
    db.finish_game(id, "time", second(1)).unwrap();
    assert_eq!(db.running_games().unwrap(), []);
    assert_eq!(db.game(id).unwrap(), Some(SavedGame { question: None, ..saved }));
}

#[test]
fn a_finished_game_is_counted_once_and_never_changes() {
    let (_folder, db) = fresh();
    let game = finish(&db, 1, 50, 1);
    db.save_progress(game, &Progress { score: 99, ..Progress::default() }).unwrap();
    db.finish_game(game, "quit", second(2)).unwrap();
    let profile = db.profile(player(1)).unwrap();
    assert_eq!((profile.best.map(RankKey::score), profile.games), (Some(50), 1));
    assert_eq!(
        profile.last,
        Some(LastGame { score: 50, lines: 0, reason: Some("time".into()), saved: true })
    );
    assert_eq!(db.game(game).unwrap().unwrap().score, 50);
}

#[test]
fn a_damaged_game_ends_alone() {
    let (_folder, db) = fresh();
    let [damaged, sound] = [1, 2].map(|number| db.start_game(player(number), 1, LENGTH, second(0)).unwrap());
    db.save_progress(damaged, &Progress { score: 40, ..Progress::default() }).unwrap();
    db.execute("INSERT INTO actions (game, packed) VALUES (?, x'ff')", [damaged.0]).unwrap();
    assert_eq!(db.running_games().unwrap().iter().map(|game| game.id).collect::<Vec<_>>(), [sound]);
    assert_eq!(db.profile(player(1)).unwrap().best.map(RankKey::score), Some(40));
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
fn players_who_share_an_address_are_each_ranked_whatever_the_other_does() {
    let (_folder, db) = fresh();
    finish(&db, 1, 100, 1);
    let second_game = finish(&db, 2, 900, 2);
    register(&db, 1, "First", "Éva@example.org");
    register(&db, 2, "Second", "éva@EXAMPLE.org");
    assert_eq!(board(&db), ["1 Second 900", "2 First 100"]);

    hide(&db, second_game);
    db.withdraw(player(2)).unwrap();
    finish(&db, 3, 50, 3);
    register(&db, 3, "Phone", "éva@example.org");
    assert_eq!(board(&db), ["1 First 100", "2 Phone 50"]);
}

#[test]
fn hiding_holds_for_the_player_and_for_their_address_until_it_is_undone() {
    let (_folder, db) = fresh();
    let game = finish(&db, 1, 100, 1);
    register(&db, 1, "Rude", "rude@example.org");
    hide(&db, game);
    db.withdraw(player(1)).unwrap();
    register(&db, 1, "Ruder", "ruder@example.org");
    finish(&db, 2, 200, 2);
    register(&db, 2, "Rudest", "RUDE+again@example.org");
    assert!(board(&db).is_empty());
    assert_eq!(db.hidden_players().unwrap(), [player(1), player(2)].into());
    assert_eq!(db.profile(player(2)).unwrap().left_out, Some(LeftOut::Hidden));

    db.unhide(&db.person_barring("rude@example.org").unwrap().unwrap()).unwrap();
    assert_eq!(board(&db), ["1 Rudest 200", "2 Ruder 100"]);
}

#[test]
fn a_new_nickname_alone_keeps_the_address() {
    let (_folder, db) = fresh();
    finish(&db, 1, 100, 1);
    register(&db, 1, "Ada", "ada@example.org");
    register(&db, 1, "Augusta", "");
    let [entrant] = &db.entrants().unwrap()[..] else { panic!("one has entered") };
    assert_eq!((&*entrant.nickname, &*entrant.email), ("Augusta", "ada@example.org"));
}

#[test]
fn a_ticket_keeps_only_its_latest_browsers_and_its_first() {
    let (_folder, db) = fresh();
    finish(&db, 1, 100, 1);
    let ticket = db.profile(player(1)).unwrap().ticket.unwrap();
    for number in 100..=120 {
        assert_eq!(db.redeem(ticket, player(number)).unwrap(), Some(player(1)));
    }
    let behind = [1, 100, 101, 120].map(|number| db.player_behind(player(number)).unwrap());
    assert_eq!(behind, [1, 100, 1, 1].map(player));
}

#[test]
fn rewriting_clears_what_deleted_registrations_left_in_the_tables_pages() {
    let (folder, db) = fresh();
    let address = |number| format!("{}-{number}@example.org", if number % 50 == 0 { "gone" } else { "kept" });
    db.batch(|db| {
        (0..1_000).for_each(|number| register(db, number, "Name", &address(number)));
        Ok(())
    })
    .unwrap();
    // These stand in for the copies that a page's split can leave.
    db.connection.pragma_update(None, "secure_delete", false).unwrap();
    db.execute("DELETE FROM registrations WHERE email LIKE 'gone%'", []).unwrap();
    db.connection.pragma_update(None, "secure_delete", true).unwrap();
    let traces = |word| {
        let files = [FILE_NAME, "contest.db-wal"].map(|name| fs::read(folder.path().join(name)).unwrap());
        String::from_utf8_lossy(&files.concat()).matches(word).count()
    };
    assert!(db.empty_log(Duration::ZERO).unwrap());
    assert!(traces("gone-") > 0);

    db.rewrite_registrations().unwrap();
    assert!(db.empty_log(Duration::ZERO).unwrap());
    assert_eq!(traces("gone-"), 0);
    assert_eq!(db.people().unwrap().len(), 980);
    let indices = "SELECT name FROM sqlite_schema WHERE name = 'registrations_by_email'";
    assert_eq!(db.query(indices, [], |_| Ok(())).unwrap().len(), 1);
}

#[test]
fn a_sync_reaches_the_platter_on_macos() {
    assert_eq!(fresh().1.connection.pragma_query_value(None, "fullfsync", |row| row.get(0)), Ok(true));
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
fn what_hiding_kept_out_of_the_first_sample_stays_out() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(FILE_NAME);
    fs::write(&path, include_bytes!("../../../../tests/formats/contest-v1.db")).unwrap();
    // Ada, whose address a second cookie gave too.
    Connection::open(&path).unwrap().execute("UPDATE players SET hidden = 1 WHERE id = 1", []).unwrap();
    let db = Db::open(folder.path()).unwrap();
    finish(&db, 99, 5_000, 1);
    register(&db, 99, "Rude again", "rude@example.org");
    assert_eq!(board(&db), ["1 Zoë, \"Z\" 275", "2 Sam 275", "3 =1+1;@A1 137"]);
}

#[test]
fn the_second_sample_keeps_its_tickets_its_bar_and_its_prize() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(FILE_NAME), include_bytes!("../../../../tests/formats/contest-v2.db"))
        .unwrap();
    let db = Db::open(folder.path()).unwrap();
    assert_eq!(db.player_behind(player(5)).unwrap(), player(3));
    assert_eq!(db.profile(player(3)).unwrap().ticket.unwrap().to_string(), "J44RE-X1DQ3");
    assert_eq!(db.prizes().unwrap().iter().map(|prize| prize.player).collect::<Vec<_>>(), [player(2)]);
    finish(&db, 99, 5_000, 9);
    register(&db, 99, "Rude again", "rude@example.org");
    assert_eq!(board(&db), ["1 Ada again 390", "2 Zoë 275", "3 Ada 104"]);
    assert_eq!(db.profile(player(99)).unwrap().left_out, Some(LeftOut::Hidden));
    let keys: Vec<_> = db.entrants().unwrap().iter().map(|it| crate::person::email::key(&it.email)).collect();
    assert!(keys[0] == "ada@example.org" && keys[2] == keys[0] && keys[1] != keys[0], "{keys:?}");
}

#[test]
fn a_prize_won_by_an_address_does_not_come_back_to_a_ticket_without_it() {
    let (_folder, db) = fresh();
    finish(&db, 1, 100, 1);
    register(&db, 1, "Mallory", "ada@example.org");
    db.set_prizes(&[Prize { place: 1, player: player(1), score: 100, reveal_at: second(0) }]).unwrap();
    db.withdraw(player(1)).unwrap();
    register(&db, 1, "Mallory", "");
    assert!(db.prizes().unwrap().is_empty());
}
