//! Draws in which someone could be passed over without a word.

use jiff::Timestamp;

use crate::contest::Contest;

fn migrated() -> Contest {
    let contest = Contest::played();
    contest.run(&["export"]);
    contest
}

/// A player whose one game, of the same id, took 90 s and ended at `second`.
fn add_player(contest: &Contest, id: u32, score: u32, second: i64) {
    let rows = format!(
        "INSERT INTO players (id, cookie_hash, ticket, games, best_game, best_score, best_finished_at)
             VALUES ({id}, randomblob(16), {id}, 1, {id}, {score}, {second}000000);
         INSERT INTO games (id, player, seed, length, started_at, finished_at, time, score)
             VALUES ({id}, {id}, 0, 0, 0, {second}000000, 90000000, {score});"
    );
    contest.database().execute_batch(&rows).unwrap();
}

fn enter(contest: &Contest, id: u32, email: &str, is_barred: bool, second: i64) {
    let row = "INSERT INTO registrations
            (player, nickname, email, email_key, consent, registered_at, entered_at, source, barred)
        VALUES (?1, 'Player ' || ?1, ?2, ?2, '', 0, ?3 * 1000000, x'01', ?4)";
    contest.database().execute(row, (id, email, second, is_barred)).unwrap();
}

#[test]
fn a_shared_address_wins_by_email_and_by_no_ticket() {
    let contest = migrated();
    let (_, remarks) = contest.ends_with(0, &["draw", "2"]);
    for words in ["2 players gave ada@EXAMPLE.org", "\"Second Ada\"", "\"Ada\"", "by e-mail", "no ticket"] {
        assert!(remarks.contains(words), "{remarks}");
    }
    assert!(!remarks.contains("zoe@"), "{remarks}");
    for call in [&["draw", "2"][..], &["export"]] {
        let tickets = contest.column("ticket", call);
        assert!(tickets[0].is_empty() && !tickets[1].is_empty(), "{tickets:?}");
    }
}

#[test]
fn a_barred_address_is_named_and_stops_a_draw_that_it_would_win() {
    let contest = migrated();
    let (_, remarks) = contest.ends_with(0, &["hide", "Sam"]);
    assert!(remarks.contains("`hide --unbar sam@example.org`"), "{remarks}");
    assert!(!contest.ends_with(0, &["hide", "Ada"]).1.contains("--unbar"), "Second Ada has it too");

    add_player(&contest, 100, 300, 1);
    enter(&contest, 100, "sam@example.org", true, 60);
    assert_eq!(contest.column("best_game", &["draw"]), ["5"]);
    contest.fails(&["draw", "2"], "\"Player 100\" would take place 2");
    contest.fails(&["draw", "2", "--lot", "--seed", "7"], "--seed 7");
    let (drawn, remarks) = contest.ends_with(0, &["draw", "2", "--skip-barred"]);
    assert!(!drawn.contains("Player 100") && remarks.contains("Player 100"), "{remarks}");

    contest.run(&["hide", "--unbar", "SAM+x@example.org"]);
    assert_eq!(contest.column("best_game", &["draw", "2"]), ["5", "100"]);
    assert!(contest.column("nickname", &["hide"]).contains(&"Sam".into()));
    contest.fails(&["hide", "--unbar", "sam@example.org"], "is not barred");
}

#[test]
fn a_draw_stops_for_a_better_game_whose_player_may_be_at_the_form() {
    let contest = migrated();
    let now = Timestamp::now().as_second();
    add_player(&contest, 100, 9_000, now - 700);
    add_player(&contest, 101, 1_000, now);
    assert_eq!(contest.column("best_game", &["draw"]), ["5"]);
    add_player(&contest, 102, 2_000, now - 30);
    contest.fails(&["draw"], "game 102 has ended with 2000 points");
    assert_eq!(contest.column("best_game", &["draw", "--now"]), ["5"]);
    enter(&contest, 102, "late@example.org", false, now);
    assert_eq!(contest.column("best_game", &["draw"]), ["102"]);

    let again = "INSERT INTO games (player, seed, length, started_at) VALUES (100, 0, 0, 0)";
    contest.database().execute(again, []).unwrap();
    contest.fails(&["draw"], "game 100 has ended with 9000 points");
}

#[test]
fn most_entries_within_seconds_stop_a_draw_and_go_only_when_asked_twice() {
    let contest = migrated();
    let add = |ids: std::ops::Range<u32>, second: &dyn Fn(i64) -> i64| {
        for id in ids {
            add_player(&contest, id, 100, 1);
            enter(&contest, id, &format!("{id}@example.org"), false, second(id.into()));
        }
    };
    add(100..130, &|id| 10 * id);
    add(200..225, &|id| 5_000 + id % 4);
    contest.run(&["draw", "--lot"]);

    add(300..325, &|id| 6_000 + id % 4);
    contest.fails(&["draw", "--lot"], "`hide --burst --patient` takes out 50 such players");
    contest.run(&["draw", "--lot", "--allow-bursts"]);
    contest.fails(&["hide", "--burst"], "add --patient");
    assert_eq!(contest.ranking().len(), 84);
    contest.run(&["hide", "--burst", "--patient"]);
    assert_eq!(contest.ranking().len(), 34);
    contest.run(&["draw", "--lot"]);
    contest.run(&["hide", "--burst", "--patient", "--undo"]);
    assert_eq!(contest.ranking().len(), 84);
}
