//! Each way for a bot to forfeit gives a clear message and leaves no process.

use std::time::Duration;

use downstack_bot::{External, Mind, Situation};
use serde_json::json;

use crate::mock::{INFO, Mock, READY, at, game, play, setup};

#[track_caller]
fn forfeits(mock: &Mock, patience: Duration, words: &str) {
    let mut bot = External::launch(&mock.command(), patience).unwrap();
    let mut game = game(&setup(&[], "TOI"));
    let forfeit = play(&mut bot, &mut game).unwrap_err();
    assert!(forfeit.0.contains(words), "{forfeit}");
    mock.assert_gone();
    assert_eq!(play(&mut bot, &mut game), Err(forfeit));
}

/// Goes wrong once it has been asked for a move.
fn when_asked(script: &str) -> Mock {
    Mock::new(&format!("{INFO}; read -r rules; {READY}; read -r start; read -r suggest; {script}"))
}

#[test]
fn hanging() {
    let patience = Duration::from_secs(1);
    forfeits(&Mock::new("trap '' TERM; sleep 600"), patience, "sh hung: it sent no `info` message in 1 s");
    forfeits(&when_asked("printf '{'; sleep 600"), patience, "Mock hung: it sent no `suggestion`");
}

#[test]
fn exiting() {
    let mock = when_asked(r"printf 'out of \033cheese\n' >&2; exit 3");
    forfeits(
        &mock,
        External::PATIENCE,
        r#"Mock exited (exit status: 3); its last words were "out of cheese""#,
    );
    forfeits(&when_asked("exec >&-; sleep 600"), External::PATIENCE, "closed its output");
}

#[test]
fn flooding() {
    for flood in ["yes", r#"yes '{"type":"gossip"}'"#, r#"yes '{"type":"ready"}'"#, "cat /dev/zero"] {
        forfeits(&when_asked(&format!("{flood}; sleep 600")), External::PATIENCE, "Mock flooded");
    }
}

#[test]
fn a_long_log_is_no_fault_and_the_start_of_its_last_line_is_kept() {
    let answer = json!({"type": "suggestion", "moves": [at("T", "north", 4, 0)]});
    let log = r"seq 30000 >&2; printf 'The start' >&2; head -c 1200000 /dev/zero >&2; printf 'end\n\n' >&2";
    let mock = when_asked(&format!("{log}; echo '{answer}'; read -r play; exit 3"));
    let (mut bot, mut game) = (mock.start(), game(&setup(&[], "TOI")));
    assert_eq!(play(&mut bot, &mut game), Ok(()));
    let forfeit = play(&mut bot, &mut game).unwrap_err();
    assert!(forfeit.0.ends_with(r#"its last words were "The start""#), "{forfeit}");
}

#[test]
fn a_flood_of_logging_stalls_only_the_bot() {
    // Read without a pause, either would soon end in an exit.
    for flood in ["yes", "cat /dev/zero"] {
        let mock = when_asked(&format!("{flood} | head -c 30000000 >&2; exit"));
        forfeits(&mock, Duration::from_secs(1), "Mock hung");
    }
}

#[test]
fn suggesting_nothing_legal() {
    let illegal = Mock::suggesting(&[json!([at("T", "north", 4, 5), at("T", "west", -128, 127)])]);
    forfeits(&illegal, External::PATIENCE, "Mock suggested only illegal moves");
    forfeits(&Mock::suggesting(&vec![json!([]); 200]), External::PATIENCE, "Mock suggested no move");
    forfeits(
        &when_asked(r#"echo '{"type":"suggestion"}'; wait"#),
        External::PATIENCE,
        "missing field `moves`",
    );
}

#[test]
fn refusing_the_rules() {
    let mock = Mock::new(&format!(r#"{INFO}; echo '{{"type":"error","reason":"unsupported_rules"}}'; wait"#));
    forfeits(&mock, External::PATIENCE, "unsupported_rules");
}

#[test]
fn answering_without_reading() {
    let answer = json!({"type": "suggestion", "moves": [at("T", "north", 4, 0)]});
    let mock = Mock::new(&format!("{INFO}; {READY}; while :; do echo '{answer}'; sleep 0.01; done"));
    let (mut bot, situation) = (mock.start(), Situation::of(&game(&setup(&[], "T"))).unwrap());
    let forfeit = (0..5000).find_map(|_| bot.choose(&situation, Duration::ZERO).err()).unwrap();
    assert_eq!(forfeit.0, "Mock stopped reading its input");
    mock.assert_gone();
}

#[test]
fn a_command_that_cannot_run() {
    for (command, words) in
        [(" ", "empty"), ("'bot", "quote"), ("./no-such-bot; true", "Cannot run ./no-such-bot;")]
    {
        let forfeit = External::start(command).err().unwrap();
        assert!(forfeit.0.contains(words), "{forfeit}");
    }
}
