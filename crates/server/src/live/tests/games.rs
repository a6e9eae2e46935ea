use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use super::*;

#[test]
fn only_changes_are_sent_and_every_action_is_answered() {
    let mut hall = Hall::new(|_| {});
    let mut tab = hall.playing();
    for _ in 0..9 {
        hall.ask(&tab, Request::Act(Step::Left));
    }
    let updates = tab.read();
    assert_eq!(updates[0].as_object().unwrap().len(), 3, "{}", updates[0]);
    assert!(updates[0]["p"].is_array());
    assert_eq!(updates[8], json!({"t": "g", "n": 9}));
}

#[test]
fn a_game_is_over_at_its_length_but_says_so_only_once_it_is_saved() {
    let mut hall = Hall::new(|config| config.game_length = 5 * SECOND);
    let mut tab = hall.playing();
    hall.ask(&tab, Request::Act(Step::HardDrop));
    hall.wait(5 * SECOND + SECOND / 50);
    hall.start(&tab);
    assert!(tab.phases().is_empty());
    let over = hall.result(&mut tab);
    assert_eq!(over["reason"], "time");
    assert!(over["score"].as_u64().unwrap() > 0);
    hall.start(&tab);
    assert_eq!(tab.phases(), ["countdown"]);
}

#[test]
fn a_full_well_is_a_top_out() {
    let mut hall = Hall::new(|_| {});
    let mut tab = hall.playing();
    (0..30).for_each(|_| hall.ask(&tab, Request::Act(Step::HardDrop)));
    assert_eq!(hall.result(&mut tab)["reason"], "top-out");
}

#[test]
fn a_panic_ends_one_game_with_its_score_and_no_other() {
    let mut hall = Hall::new(|_| {});
    let (mut unlucky, mut other) = (hall.playing(), hall.playing());
    hall.ask(&unlucky, Request::Act(Step::Down));
    hall.arena.change(unlucky.player, hall.now, |_| panic!("a bug"));
    let over = hall.result(&mut unlucky);
    assert_eq!((&over["reason"], &over["score"]), (&json!("fault"), &json!(1)));
    hall.ask(&other, Request::Act(Step::Down));
    assert_eq!(other.read().last().unwrap()["s"], 1);
}

#[test]
fn a_crash_keeps_everything_older_than_a_second() {
    let mut hall = Hall::new(|config| config.quiz.min_rows = 1);
    let mut tab = hall.playing();
    hall.play_until_asked(&mut tab);
    hall.ask(&tab, Request::Answer(0));
    let before = hall.picture(&mut tab);
    hall.wait(SECOND);
    hall.crash();
    let mut tab = hall.open(tab.player);
    assert_eq!(tab.phases(), ["paused"]);
    let after = hall.picture(&mut tab);
    assert_eq!(after["r"], before["r"]);
    assert_eq!(
        [&after["p"], &after["q"], &after["s"], &after["ms"]],
        [&before["p"], &before["q"], &before["s"], &before["ms"]]
    );
}

#[test]
fn closing_ends_running_games_and_refuses_new_ones() {
    let mut hall = Hall::new(|_| {});
    let mut tab = hall.playing();
    hall.arena.enter_period(Period::Closing, hall.now);
    assert_eq!(hall.result(&mut tab)["reason"], "closed");
    assert_eq!(hall.arrive().read()[0]["why"], "closed");
    hall.arena.enter_period(Period::NotOpen, hall.now);
    assert_eq!(hall.arrive().read()[0]["why"], "not-open");
}

#[test]
fn registration_outlasts_closing_by_ten_minutes() {
    let at = |seconds| Timestamp::UNIX_EPOCH + SignedDuration::from_secs(seconds);
    let config = Config { opens: Some(at(100)), closes: Some(at(200)), ..Config::default() };
    let periods = [99, 100, 199, 200, 799, 800].map(|seconds| Period::at(at(seconds), &config));
    use Period::*;
    assert_eq!(periods, [NotOpen, Open, Open, Closing, Closing, Closed]);
}

#[test]
fn the_projector_shows_the_best_game_that_is_not_paused() {
    let mut hall = Hall::new(|_| {});
    let (first, second) = (hall.playing(), hall.playing());
    hall.ask(&first, Request::Act(Step::HardDrop));
    let leader = |hall: &mut Hall| hall.arena.spotlight(|_| false, hall.now).leader.map(|(player, _)| player);
    assert_eq!(leader(&mut hall), Some(first.player));
    let without_first = hall.arena.spotlight(|player| player == first.player, hall.now);
    assert_eq!(without_first.leader.unwrap().0, second.player, "a hidden player's game is not shown");
    hall.ask(&first, Request::Pause);
    assert_eq!(leader(&mut hall), Some(second.player));
    hall.ask(&second, Request::Pause);
    assert_eq!(leader(&mut hall), None);
}
