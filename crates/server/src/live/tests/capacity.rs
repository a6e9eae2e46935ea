use super::*;

fn admits(hall: &mut Hall) -> bool {
    hall.arrive().read()[0]["why"] != "busy"
}

fn lag_for(hall: &mut Hall, lag_millis: u64, time: Duration) {
    for _ in 0..time.as_millis() / 50 {
        hall.wait(Duration::from_millis(50));
        hall.arena.observe_lag(Duration::from_millis(lag_millis), hall.now);
    }
}

#[test]
fn a_full_server_opens_again_only_with_room_to_spare() {
    let mut hall = Hall::new(|config| config.limits.games = 40);
    let mut tabs: Vec<_> = (0..40).map(|_| hall.arrive()).collect();
    let mut admitted = vec![admits(&mut hall)];
    for tab in &mut tabs[..3] {
        hall.ask(tab, Request::Quit);
        hall.result(tab);
        admitted.push(admits(&mut hall));
    }
    assert_eq!(admitted, [false, false, false, true]);
}

#[test]
fn lag_turns_new_games_away_until_it_has_been_low_for_a_while() {
    let mut hall = Hall::new(|config| config.limits.lag = Duration::from_millis(100));
    let mut running = hall.playing();
    hall.arena.observe_lag(10 * SECOND, hall.now);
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
