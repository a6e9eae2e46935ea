//! `export`, `draw`, `hide`, `backup` and `replay`.

use std::collections::HashSet;

use downstack_core::Replay;

use crate::contest::Contest;

/// Without the last column, since a migration gives out new tickets.
const EXPORT: &str = r#"rank,nickname,email,best_score,games,best_game,pieces_per_second
1,Second Ada,ada@EXAMPLE.org,1322,3,5,1.67
2,"Zoë, ""Z""",zoe@example.org,275,1,3,1.67
3,Sam,sam@example.org,275,1,4,1.67
4,'=1+1;'@A1,'+sum@example.org,137,1,8,1.67
"#;

fn export(contest: &Contest) -> String {
    contest.run(&["export"]).lines().map(|line| line.rsplit_once(',').unwrap().0.to_owned() + "\n").collect()
}

#[test]
fn export_gives_each_address_its_best_game_and_defuses_formulas() {
    let contest = Contest::played();
    let (csv, remarks) = contest.ends_with(0, &["export"]);
    assert_eq!(export(&contest), EXPORT);
    assert_eq!(HashSet::<String>::from_iter(contest.column("ticket", &["export"])).len(), 4);
    for remark in ["1 game still in play", "1 player not registered"] {
        assert!(remarks.contains(remark), "{remarks}");
    }
    assert!(!remarks.contains("closing"), "this contest has no closing time");

    contest.run(&["export", "--out", "ranking.csv"]);
    assert_eq!(contest.read("ranking.csv"), format!("\u{feff}{csv}").as_bytes());
}

#[test]
fn a_draw_stops_for_an_unfinished_game_that_would_change_it() {
    let contest = Contest::played();
    let set_score =
        |score: u32| contest.database().execute("UPDATE games SET score = ? WHERE id = 9", [score]).unwrap();
    set_score(1322);
    assert_eq!(contest.column("best_game", &["draw"]), ["5"]);
    assert_eq!(contest.column("best_game", &["draw", "--now"]), ["5"]);
    set_score(1323);
    contest.fails(&["draw"], "game 9 has not ended, and its 1323 points");
    assert_eq!(contest.column("best_game", &["draw", "2", "--now"]), ["9", "3"]);
    contest.run(&["draw", "--lot"]);
    contest.run(&["hide", "--game", "9"]);
    assert_eq!(contest.column("best_game", &["draw"]), ["5"]);
}

/// Adds players who enter a second apart from one source, `typing` seconds after a game that lasted `playing` seconds.
fn add_crowd(contest: &Contest, name: &str, playing: u32, typing: u32) {
    let crowd = format!(
        "CREATE TEMP TABLE crowd AS WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 200)
             SELECT i + (SELECT max(id) + 100 FROM players) AS id, i * 1000000 AS at FROM n;
         INSERT INTO players (id, cookie_hash, ticket, games, best_game, best_score, best_finished_at)
             SELECT id, randomblob(16), id, 1, id, 100, at FROM crowd;
         INSERT INTO games (id, player, seed, length, started_at, finished_at, time, score)
             SELECT id, id, 0, 0, 0, at, {playing} * 1000000, 100 FROM crowd;
         INSERT INTO registrations (player, nickname, email, email_key, consent, registered_at, entered_at, source)
             SELECT id, '{name}', id || '@example.org', id || '@example.org', '', 0, at + {typing} * 1000000, x'01' FROM crowd;"
    );
    contest.database().execute_batch(&crowd).unwrap();
}

#[test]
fn a_venue_behind_one_address_is_no_burst_and_is_spared_when_one_is_hidden() {
    let contest = Contest::played();
    contest.run(&["export"]);
    add_crowd(&contest, "Person", 90, 20);
    contest.run(&["draw", "--lot"]);
    contest.fails(&["hide", "--burst"], "no burst");

    add_crowd(&contest, "Quick game", 2, 20);
    add_crowd(&contest, "Quick form", 90, 0);
    contest.fails(&["draw"], "`hide --burst` takes out 400 such players");
    contest.run(&["draw", "--allow-bursts"]);
    contest.run(&["hide", "--burst"]);
    assert_eq!(contest.ranking().len(), 204);
    contest.run(&["draw"]);
    contest.run(&["hide", "--burst", "--undo"]);
    assert_eq!(contest.ranking().len(), 604);
}

#[test]
fn a_draw_from_the_top_follows_the_ranking() {
    let contest = Contest::played();
    let call = ["draw", "2", "--reserves", "5"];
    assert_eq!(contest.column("best_game", &call), contest.ranking());
    assert_eq!(contest.column("role", &call), ["winner", "winner", "reserve", "reserve"]);
    contest.fails(&["draw", "5"], "cannot draw 5 winners from 4 ranked players");
}

#[test]
fn a_lot_repeats_from_its_printed_seed() {
    let contest = Contest::played();
    let (drawn, remarks) = contest.ends_with(0, &["draw", "4", "--lot"]);
    let seed = remarks.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(contest.run(&["draw", "4", "--lot", "--seed", seed]), drawn);
}

#[test]
fn a_lot_follows_its_published_rule_and_keeps_its_order_when_someone_leaves() {
    let contest = Contest::played();
    // The order of `printf '7 %s' ADDRESS | sha256sum`.
    let mut order = vec!["3", "4", "8", "5"];
    let call = ["draw", "1", "--reserves", "3", "--lot", "--seed", "7"];
    assert_eq!(contest.column("best_game", &call), order);
    contest.run(&["hide", "--game", order.remove(1)]);
    assert_eq!(contest.column("best_game", &call), order);
}

#[test]
fn anyone_ranked_can_win_a_lot() {
    let contest = Contest::played();
    let winner = |seed: u32| contest.column("best_game", &["draw", "--lot", "--seed", &seed.to_string()]);
    assert_eq!((0..20).flat_map(winner).collect::<HashSet<_>>(), contest.ranking().into_iter().collect());
}

#[test]
fn hiding_is_reversible_by_name_address_ticket_or_game() {
    let contest = Contest::played();
    let ticket = contest.column("ticket", &["export"]).remove(2);
    for who in [&["s\u{200d}AM"][..], &["SAM+tag@example.org"], &[&ticket], &["--game", "4"]] {
        contest.run(&[&["hide"], who].concat());
        assert_eq!(contest.ranking(), ["5", "3", "8"]);
        assert_eq!(contest.column("nickname", &["hide"]), ["Sam", "Rude"]);
        contest.run(&[&["hide", "--undo"], who].concat());
        assert_eq!(export(&contest), EXPORT);
    }
    contest.fails(&["hide", "Nobody"], "nobody has that nickname");
    contest.fails(&["hide", "--game", "99"], "there is no game 99");
}

#[test]
fn hiding_one_holder_of_an_address_does_not_harm_the_other() {
    let contest = Contest::played();
    contest.run(&["hide", "Second Ada"]);
    assert_eq!(contest.ranking(), ["2", "3", "4", "8"]);
    contest.run(&["hide", "Second Ada", "--undo"]);
    contest.run(&["hide", "Ada"]);
    assert_eq!(contest.ranking(), ["5", "3", "4", "8"]);
    contest.run(&["hide", "ada@example.org"]);
    assert_eq!(contest.ranking(), ["3", "4", "8"]);
}

#[test]
fn a_shared_nickname_hides_nobody() {
    let contest = Contest::played();
    contest
        .database()
        .execute("UPDATE registrations SET nickname = 'ada' WHERE nickname = 'Sam'", [])
        .unwrap();
    contest.fails(&["hide", "Ada"], "2 players have that nickname");
    assert_eq!(contest.ranking().len(), 4);
}

#[test]
fn no_command_overwrites_a_file() {
    let contest = Contest::played();
    for call in [&["backup"][..], &["export", "--out"], &["replay", "1", "--out"], &["init", "--config"]] {
        contest.fails(&[call, &["contest.db"]].concat(), "contest.db: exists already");
    }
    contest.fails(&["backup", "missing/copy.db"], "missing/copy.db: cannot be written");
    assert_eq!(export(&contest), EXPORT);
}

#[test]
fn every_stored_game_replays_to_its_score() {
    let contest = Contest::played();
    for id in 1..=9 {
        let file = contest.run(&["replay", &id.to_string()]);
        let game = Replay::from_bytes(&contest.read(file.trim())).unwrap().verify().unwrap();
        let sql = "SELECT score - bonus, pieces FROM games WHERE id = ?";
        let stored: (u32, u32) = contest.database().query_row(sql, [id], |row| row.try_into()).unwrap();
        assert_eq!((game.score(), game.pieces()), (stored.0.into(), stored.1));
    }
    contest.fails(&["replay", "10"], "there is no game 10");
}

#[test]
fn replay_reports_a_score_that_the_actions_do_not_give() {
    let contest = Contest::played();
    contest.database().execute("UPDATE games SET score = 99999 WHERE id = 1", []).unwrap();
    contest.fails(&["replay", "1"], "is stored with 99999 points");
}

#[test]
fn a_wrong_call_ends_with_status_two() {
    let contest = Contest::played();
    let calls = [
        "dance",
        "--listen everywhere",
        "--listen 127.0.0.1:0 export",
        "draw 0",
        "draw --seed 7",
        "draw --clear --lot",
        "draw --interval 3",
        "hide --undo",
        "hide Sam --game 4",
        "forget",
        "forget sam@example.org --all",
        "backup",
        "replay best",
        "bench --players 0",
    ];
    for call in calls {
        assert_eq!(contest.ends_with(2, &call.split(' ').collect::<Vec<_>>()).0, "");
    }
    assert_eq!(export(&contest), EXPORT);
}

#[test]
fn a_port_without_an_address_is_shown_how_to_have_one() {
    for (wrong, right) in [("8080", "0.0.0.0:8080"), (":81", "0.0.0.0:81"), ("localhost:82", "127.0.0.1:82")]
    {
        let (_, message) = Contest::empty().ends_with(2, &["--listen", wrong]);
        assert!(message.contains(right), "{message}");
    }
}
