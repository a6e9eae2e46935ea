//! `export`, `draw`, `hide`, `backup` and `replay`.

use std::collections::HashSet;

use downstack_core::Replay;

use crate::contest::Contest;

const EXPORT: &str = r#"rank,nickname,email,best_score,games,best_game,pieces_per_second
1,Ada,Ada@example.org,822,2,2,1.67
2,"Zoë, ""Z""",zoe@example.org,275,1,3,1.67
3,Sam,sam@example.org,275,1,4,1.67
4,'=1+1;'@A1,'+sum@example.org,137,1,8,1.67
"#;

#[test]
fn export_counts_each_address_once_and_defuses_formulas() {
    let contest = Contest::played();
    let (csv, remarks) = contest.ends_with(0, &["export"]);
    assert_eq!(csv, EXPORT);
    for remark in
        ["1 game still in play", "1 player not registered", "1 player whose address was given first"]
    {
        assert!(remarks.contains(remark), "{remarks}");
    }
    assert!(!remarks.contains("closing"), "this contest has no closing time");

    contest.run(&["export", "--out", "ranking.csv"]);
    assert_eq!(contest.read("ranking.csv"), format!("\u{feff}{EXPORT}").as_bytes());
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
    let mut order = vec!["3", "4", "8", "2"];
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
fn hiding_is_reversible_by_name_address_or_game() {
    let contest = Contest::played();
    for who in [&["sAM"][..], &["SAM@example.org"], &["--game", "4"]] {
        contest.run(&[&["hide"], who].concat());
        assert_eq!(contest.ranking(), ["2", "3", "8"]);
        assert_eq!(contest.column("nickname", &["hide"]), ["Sam", "Rude"]);
        contest.run(&[&["hide", "--undo"], who].concat());
        assert_eq!(contest.run(&["export"]), EXPORT);
    }
    contest.fails(&["hide", "Nobody"], "nobody has that nickname");
    contest.fails(&["hide", "--game", "99"], "there is no game 99");
}

#[test]
fn hiding_one_holder_of_an_address_neither_promotes_nor_harms_the_other() {
    let contest = Contest::played();
    contest.run(&["hide", "Second Ada"]);
    assert_eq!(contest.ranking(), ["2", "3", "4", "8"]);
    contest.run(&["hide", "Second Ada", "--undo"]);
    contest.run(&["hide", "Ada"]);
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
    assert_eq!(contest.run(&["export"]), EXPORT);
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
    assert_eq!(contest.run(&["export"]), EXPORT);
}

#[test]
fn a_port_without_an_address_is_shown_how_to_have_one() {
    for (wrong, right) in [("8080", "0.0.0.0:8080"), (":81", "0.0.0.0:81"), ("localhost:82", "127.0.0.1:82")]
    {
        let (_, message) = Contest::empty().ends_with(2, &["--listen", wrong]);
        assert!(message.contains(right), "{message}");
    }
}
