use super::*;
use crate::live::queue::PLACE_KEPT;

fn admits(hall: &mut Hall) -> bool {
    let mut tab = hall.arrive();
    let is_admitted = tab.read()[0]["why"] != "busy";
    hall.close(&tab);
    is_admitted
}

fn position(tab: &mut Tab) -> Value {
    tab.read().pop().unwrap()["position"].take()
}

fn finish(hall: &mut Hall, tab: &mut Tab) {
    hall.ask(tab, Request::Quit);
    hall.result(tab);
    hall.beat();
}

fn lag_for(hall: &mut Hall, lag_millis: u64, time: Duration) {
    for _ in 0..time.as_millis() / 50 {
        hall.wait(Duration::from_millis(50));
        hall.arena.beat(Duration::from_millis(lag_millis), false, hall.now);
    }
}

#[test]
fn seats_go_in_order_of_arrival_however_often_anyone_asks() {
    let mut hall = Hall::new(|config| config.limits.games = 1);
    let [mut playing, mut first, mut second] = [(); 3].map(|()| hall.arrive());
    hall.ask(&playing, Request::Quit);
    hall.result(&mut playing);
    for tab in [&second, &playing, &second] {
        hall.start(tab);
    }
    assert_eq!([position(&mut second), position(&mut playing)], [2, 3]);
    hall.beat();
    assert_eq!(first.phases(), ["countdown"]);
    finish(&mut hall, &mut first);
    assert_eq!((second.phases(), playing.phases()), (vec!["countdown".into()], vec![]));
}

#[test]
fn a_place_survives_a_reload_and_holds_nobody_up_meanwhile() {
    let mut hall = Hall::new(|config| config.limits.games = 1);
    let [mut playing, first, mut second, mut third] = [(); 4].map(|()| hall.arrive());
    hall.close(&first);
    finish(&mut hall, &mut playing);
    assert_eq!(second.phases(), ["countdown"]);

    let mut first = hall.open(first.player);
    hall.start(&third);
    assert_eq!([position(&mut first), position(&mut third)], [1, 2]);

    hall.close(&first);
    hall.now += PLACE_KEPT + SECOND;
    hall.beat();
    assert!(hall.open(first.player).read().is_empty());
}

#[test]
fn quitting_or_closing_time_ends_the_wait() {
    let mut hall = Hall::new(|config| config.limits.games = 1);
    let [_playing, first, mut second] = [(); 3].map(|()| hall.arrive());
    hall.ask(&first, Request::Quit);
    hall.start(&second);
    assert_eq!(position(&mut second), 1);
    hall.arena.enter_period(Period::Closing, hall.now);
    assert_eq!(second.read()[0]["why"], "closed");
}

#[test]
fn games_that_are_started_and_left_keep_nobody_out_and_cost_no_real_one() {
    let mut hall = Hall::new(|config| (config.limits.games, config.limits.connections) = (1, 10));
    let real = hall.playing();
    hall.ask(&real, Request::Act(Step::HardDrop));
    hall.close(&real);
    assert!((0..100).all(|_| admits(&mut hall)));
    assert_eq!(hall.arena.take_writes().iter().filter(|(_, write)| write.ends_game()).count(), 91);

    let _newcomer = hall.arrive();
    let mut real = hall.open(real.player);
    hall.ask(&real, Request::Resume);
    assert_eq!(real.phases(), ["paused", "countdown"]);
}

#[test]
fn no_game_starts_while_the_disk_fails() {
    let mut hall = Hall::new(|_| {});
    hall.arena.beat(Duration::ZERO, true, hall.now);
    let mut tab = hall.arrive();
    assert!(tab.read()[0]["message"].as_str().unwrap().contains("cannot save"));
    hall.beat();
    assert_eq!(tab.phases(), ["countdown"]);
}

#[test]
fn lag_turns_new_games_away_until_it_has_been_low_for_a_while() {
    let mut hall = Hall::new(|config| config.limits.lag = Duration::from_millis(100));
    let mut running = hall.playing();
    hall.arena.beat(10 * SECOND, false, hall.now);
    assert!(admits(&mut hall), "one hiccup is not overload");
    lag_for(&mut hall, 150, 2 * SECOND);
    assert!(!admits(&mut hall));
    lag_for(&mut hall, 80, 10 * SECOND);
    assert!(!admits(&mut hall), "just under the limit is not yet calm");
    lag_for(&mut hall, 1, 3 * SECOND);
    assert!(!admits(&mut hall));
    assert!(running.phases().is_empty() && !running.inbox.is_closed());
    lag_for(&mut hall, 1, 3 * SECOND);
    assert!(admits(&mut hall));
}

#[test]
fn a_paused_game_gives_up_its_seat_and_can_still_go_on() {
    let mut hall = Hall::new(|config| config.limits.games = 1);
    let mut paused = hall.playing();
    let mut newcomer = hall.arrive();
    hall.ask(&paused, Request::Pause);
    hall.beat();
    assert_eq!(newcomer.phases(), ["countdown"]);
    hall.ask(&paused, Request::Resume);
    assert_eq!(paused.phases(), ["paused", "countdown"]);
    assert_eq!(hall.arena.spotlight(|_| false, hall.now).playing, 2);
}

#[test]
fn only_a_game_that_is_being_played_keeps_its_seat() {
    let mut hall = Hall::new(|config| config.limits.games = 1);
    let playing = hall.playing();
    let mut newcomer = hall.arrive();
    for _ in 0..4 {
        hall.ask(&playing, Request::Act(Step::Left));
        hall.wait(10 * SECOND);
        hall.beat();
    }
    assert!(newcomer.phases().is_empty());
    hall.ask(&playing, Request::Pause);
    hall.ask(&playing, Request::Resume);
    hall.wait(6 * SECOND);
    hall.beat();
    assert_eq!(newcomer.phases(), ["countdown"]);
}
