//! The built-in bot, given a frontend's messages.

use std::io::Cursor;

use downstack_core::ModernRules;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

const SUGGEST: &str = r#"{"type":"suggest"}"#;

/// The answers after `info`, and the complaints.
fn serve(input: impl Into<Vec<u8>>) -> (Vec<Value>, Vec<String>) {
    let (mut output, mut complaints) = (Vec::new(), Vec::new());
    let complain = |line, problem: &str| complaints.push(format!("{line}: {problem}"));
    downstack_bot::serve(&ModernRules::default(), Cursor::new(input.into()), &mut output, complain).unwrap();
    let mut answers: Vec<Value> =
        serde_json::Deserializer::from_slice(&output).into_iter().map(Result::unwrap).collect();
    let info = answers.remove(0);
    assert_eq!(
        (&info["type"], &info["name"], &info["features"]),
        (&json!("info"), &json!("Downstack"), &json!([]))
    );
    (answers, complaints)
}

/// Four rows with a well on the right, under one more cell.
fn start(queue: &[&str]) -> String {
    let board: Vec<Vec<_>> = (0..40)
        .map(|y| (0..10).map(|x| (y < 4 && x < 9 || (x, y) == (0, 4)).then_some("G")).collect())
        .collect();
    let randomizer = json!({"type": "general_bag", "current_bag": {}});
    json!({"type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": true, "board": board, "randomizer": randomizer})
        .to_string()
}

fn play(kind: &str, orientation: &str, x: i32, y: i32) -> String {
    let location = json!({"type": kind, "orientation": orientation, "x": x, "y": y});
    json!({"type": "play", "move": {"location": location, "spin": "none"}}).to_string()
}

fn session() -> String {
    [
        r#"{"type":"rules","randomizer":"uniform","novelty":1}"#,
        r#"{"type":"gossip"}"#,
        "",
        &start(&["T", "I"]),
        &play("I", "east", 9, 2),
        r#"{"type":"new_piece","piece":"T"}"#,
        SUGGEST,
        r#"{"type":"stop"}"#,
        SUGGEST,
        r#"{"type":"quit"}"#,
        SUGGEST,
    ]
    .join("\r\n")
}

#[test]
fn a_session_follows_holds_clears_and_new_pieces() {
    let (answers, complaints) = serve(format!("\u{feff}{}", session()));
    assert_eq!((answers.len(), complaints), (3, vec![]));
    assert_eq!(answers[0], json!({"type": "ready"}));
    let moves = answers[1]["moves"].as_array().unwrap();
    assert!(!moves.is_empty());
    assert!(
        moves.iter().all(|best| best["location"]["type"] == "T" && best["location"]["y"].as_i64() < Some(3))
    );
    assert_eq!(answers[2], json!({"type": "suggestion", "moves": []}));
}

#[test]
fn every_suggestion_can_be_played() {
    for kind in ["I", "J", "L", "O", "S", "T", "Z"] {
        let (answers, _) = serve([&start(&[kind]), SUGGEST].join("\n"));
        let moves = answers[0]["moves"].as_array().unwrap();
        assert!(!moves.is_empty());
        for best in moves {
            let (_, complaints) =
                serve(format!("{}\n{}", start(&[kind]), json!({"type": "play", "move": best})));
            assert!(complaints.is_empty(), "{best}: {complaints:?}");
        }
    }
}

#[test]
fn a_bad_message_is_named_and_the_next_start_recovers() {
    for (bad, words) in [
        ("hello".to_owned(), "2: expected value"),
        ("x".repeat(3 << 20), "2: the line is over 1 MiB"),
        (play("T", "north", 4, 0), "does not fit"),
        (play("S", "north", 4, 4), "not on offer"),
        (start(&["Q"]), "'Q' is not one of"),
        (start(&["T"; 1001]), "over 1000 pieces"),
        (start(&["T"]).replacen("null]", "\"G\"]", 1), "none of them full"),
    ] {
        let (answers, complaints) =
            serve([&start(&["T"]), &bad, SUGGEST, &start(&["T"]), SUGGEST].join("\n"));
        assert!(complaints.len() == 1 && complaints[0].contains(words), "{complaints:?}");
        assert_eq!(answers[0]["moves"], json!([]));
        assert_ne!(answers[1]["moves"], json!([]));
    }
}

#[test]
fn no_damage_to_a_session_keeps_the_bot_from_answering() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let session = session().replace("quit", "stop");
    let words: Vec<_> = session.split_inclusive([',', ':', '\n']).collect();
    let spare = ["-128,", "127,", "4294967295,", "1e99,", "null,", "\"I\",", "[],", "\"é\",", "\n", ""];
    for _ in 0..300 {
        let mut damaged = words.clone();
        for _ in 0..random.random_range(1..4) {
            // Most words are cells, so the two ends are given their share.
            let reach = random.random_range(1..words.len());
            let from_end = random.random_range(0..reach);
            let index = if random.random() { from_end / 8 } else { words.len() - 1 - from_end };
            damaged[index] = spare[random.random_range(0..spare.len())];
        }
        let (answers, _) = serve([&damaged.concat(), &start(&["T"]), SUGGEST].join("\n"));
        assert!(answers.last().unwrap()["moves"][0].is_object());
    }
}

#[test]
fn the_longest_combo_and_queue_are_searched() {
    let start = start(&["I"; 1000]).replace(r#""combo":0"#, &format!(r#""combo":{}"#, u32::MAX));
    let (answers, complaints) = serve([&start, SUGGEST, &play("I", "east", 9, 2), SUGGEST].join("\n"));
    assert!(complaints.is_empty() && answers.iter().all(|answer| answer["moves"][0].is_object()));
}
