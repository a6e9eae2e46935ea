//! Socket messages under seeded damage, in any order and at any moment.

#[path = "../../../../../tests/support/mangler.rs"]
mod mangler;

use std::collections::BTreeSet;

use self::mangler::Mangler;
use super::*;

const MESSAGES: &[&str] = &[
    r#"{"t":"start"}"#,
    r#"{"t":"pause"}"#,
    r#"{"t":"resume"}"#,
    r#"{"t":"resume"}"#,
    r#"{"t":"answer","choice":0}"#,
    r#"{"t":"answer","choice":3}"#,
    "l",
    "x",
    "c",
    "h",
];

#[test]
fn no_run_of_damaged_messages_stops_a_game_from_ending_or_the_next_from_starting() {
    let (mut mangler, mut phases, mut refused) = (Mangler::new(6), BTreeSet::new(), 0);
    for round in 0..20 {
        let mut hall = Hall::new(|config| config.quiz.min_rows = 1);
        let mut tab = hall.playing();
        if round % 2 == 0 {
            hall.play_until_asked(&mut tab);
        }
        for _ in 0..300 {
            let message = mangler.pick(MESSAGES);
            match Incoming::parse(&String::from_utf8_lossy(&mangler.mangle(message))) {
                Some(Incoming::Action(step)) => hall.ask(&tab, Request::Act(step)),
                Some(Incoming::Start) => hall.start(&tab),
                Some(Incoming::Pause) => hall.ask(&tab, Request::Pause),
                Some(Incoming::Resume) => hall.ask(&tab, Request::Resume),
                Some(Incoming::Quit) => hall.ask(&tab, Request::Quit),
                Some(Incoming::Answer { choice }) => hall.ask(&tab, Request::Answer(choice)),
                Some(Incoming::Ping) => {}
                None => refused += 1,
            }
            hall.wait(mangler.pick(&[Duration::ZERO, Duration::ZERO, SECOND / 10, SECOND]));
            phases.extend(tab.phases());
        }
        hall.ask(&tab, Request::Quit);
        assert!(hall.result(&mut tab)["score"].is_u64());
        hall.start(&tab);
        assert_eq!(tab.phases(), ["countdown"]);
    }
    assert_eq!(Vec::from_iter(phases), ["countdown", "paused", "playing", "question"]);
    assert!(refused > 1_000, "only {refused} messages were refused");
}
