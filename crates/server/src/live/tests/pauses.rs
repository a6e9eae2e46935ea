use serde_json::json;

use super::*;

#[test]
fn a_pause_stops_the_clock_and_shows_nothing() {
    let mut hall = Hall::new(|_| {});
    let mut tab = hall.playing();
    hall.wait(2 * SECOND);
    hall.ask(&tab, Request::Pause);
    tab.read();
    hall.ask(&tab, Request::Act(Step::HardDrop));
    hall.wait(20 * SECOND);
    assert_eq!(tab.read(), [json!({"t": "g", "n": 1})]);
    let picture = hall.picture(&mut tab);
    assert_eq!((&picture["ms"], &picture["s"]), (&json!(178_000), &json!(0)));
}

#[test]
fn pauses_and_their_countdowns_add_up_to_the_cap_and_then_the_game_goes_on() {
    let mut hall = Hall::new(|config| config.limits.pause = 15 * SECOND);
    let mut tab = hall.playing();
    hall.ask(&tab, Request::Act(Step::Down));
    hall.ask(&tab, Request::Pause);
    hall.wait(4 * SECOND);
    hall.ask(&tab, Request::Resume);
    hall.wait(5 * SECOND);
    hall.ask(&tab, Request::Pause);
    assert_eq!(
        tab.read().pop().unwrap(),
        json!({"t": "phase", "phase": "paused", "ms": 8_000, "score": 1, "lines": 0, "game_ms": 178_000})
    );
    hall.wait(8 * SECOND + COUNTDOWN);
    assert_eq!(tab.phases(), ["countdown", "playing"]);

    hall.ask(&tab, Request::Pause);
    assert_eq!(tab.read()[0]["message"], "No pause time is left, so the game goes on.");
    hall.close(&tab);
    hall.wait(SECOND);
    let picture = hall.open(tab.player).read();
    assert_eq!((&picture[0]["phase"], &picture[1]["ms"]), (&json!("playing"), &json!(177_000)));
}

#[test]
fn a_forgotten_tab_that_reconnects_leaves_the_game_to_the_one_in_use() {
    let tab = |name: &str, idle| crate::live::Tab { name: Some(name.into()), idle };
    let mut hall = Hall::new(|_| {});
    let player = PlayerId::issue().unwrap().0;
    let mut in_use = hall.reconnect(player, tab("new", 5 * SECOND));
    hall.start(&in_use);
    hall.wait(COUNTDOWN);
    let mut forgotten = hall.reconnect(player, tab("old", 60 * SECOND));
    hall.close(&forgotten);
    assert_eq!(forgotten.read(), [json!({"t": "replaced"})]);
    assert_eq!(in_use.phases(), ["countdown", "playing"]);

    assert_eq!(
        hall.reconnect(player, tab("new", 60 * SECOND)).phases(),
        ["paused"],
        "its own dead socket gives way"
    );
}

#[test]
fn a_second_tab_takes_the_game_and_the_first_can_do_no_more() {
    let mut hall = Hall::new(|_| {});
    let mut first = hall.playing();
    let mut second = hall.open(first.player);
    assert_eq!(first.read(), [json!({"t": "replaced"})]);
    assert!(first.inbox.is_closed());
    hall.ask(&second, Request::Resume);
    hall.ask(&first, Request::Quit);
    hall.arena.handle(first.player, Command::Leave(first.id), hall.now);
    hall.wait(COUNTDOWN);
    assert_eq!(second.phases(), ["paused", "countdown", "playing"]);
}

#[test]
fn a_game_left_behind_ends_by_itself() {
    let mut hall = Hall::new(|_| {});
    let tab = hall.playing();
    hall.arena.handle(tab.player, Command::Leave(tab.id), hall.now);
    hall.wait(hall.config.limits.pause);
    let Some((_, Write::Finish(last, _))) = hall.arena.take_writes().pop() else { panic!("not finished") };
    assert_eq!((last.time.as_micros(), hall.arena.next_timer()), (0, None));
}

#[test]
fn a_page_that_stops_reading_is_let_go() {
    let mut hall = Hall::new(|_| {});
    let tab = hall.playing();
    (0..600).for_each(|_| hall.ask(&tab, Request::Skip));
    assert!(tab.inbox.is_closed());
}
