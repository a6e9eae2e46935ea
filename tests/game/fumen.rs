//! `downstack fumen`, against another program's answers.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// Standard output on success, or the message of exit status 1.
fn fumen(arguments: &[&str], input: &str) -> Result<String, String> {
    let mut child = Command::new(env!("CARGO_BIN_EXE_downstack"))
        .arg("fumen")
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    if output.status.success() {
        return Ok(String::from_utf8(output.stdout).unwrap());
    }
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    Err(String::from_utf8(output.stderr).unwrap())
}

#[test]
fn reference_strings_decode_and_survive_a_round_trip() {
    let cases: Vec<Value> =
        include_str!("vectors/fumen.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 18);
    for case in cases {
        let json = fumen(&["decode", case["fumen"].as_str().unwrap()], "").unwrap();
        assert_eq!(serde_json::from_str::<Value>(&json).unwrap(), case["expect"], "{}", case["id"]);
        assert_eq!(fumen(&["decode", "-"], &fumen(&["encode"], &json).unwrap()), Ok(json));
    }
}

#[test]
fn a_long_quiz_decodes_and_survives_a_round_trip() {
    let json = fumen(&["decode", "-"], include_str!("vectors/fumen-long-quiz.txt")).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["pages"].as_array().unwrap().len(), 3000);
    assert!(fumen(&["decode", "-"], &fumen(&["encode"], &json).unwrap()) == Ok(json));
}

#[test]
fn a_japanese_comment_is_read() {
    let text = "v115@bhD8CeC8JeAgWkAlfjzBypDfETYcHBlvs2AWDEfEW2?2RBlvs2A1178AQ+T7B";
    assert!(fumen(&["decode", text], "").unwrap().contains(r#""comment":"次々に消す TSD""#));
}

#[test]
fn too_many_pages_or_rows_are_refused_before_the_rest_is_parsed() {
    for (opening, item, words) in
        [(r#"{"pages":["#, "{},", "over 10000 pages"), (r#"{"pages":[{"board":["#, r#""","#, "over 40 rows")]
    {
        let message = fumen(&["encode"], &format!("{opening}{}no JSON", item.repeat(20_000))).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
    assert!(fumen(&["encode"], &format!(r#"{{"pages":[{}{{}}]}}"#, "{},".repeat(9999))).is_ok());
}

#[test]
fn a_file_with_a_byte_order_mark_and_a_full_row_is_encoded() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\u{feff}{\"pages\":\r\n[{\"board\":[\"XXXXXXXXXX\"]}]}\r\n").unwrap();
    assert_eq!(fumen(&["encode", file.path().to_str().unwrap()], "").unwrap(), "v115@bhJ8JeAgH\n");
}

#[test]
fn bad_input_is_explained() {
    for (arguments, input, words) in [
        (&["decode", "v115@vhAAg"][..], "", "cut short in page 1"),
        (&["encode", "missing.json"], "", "missing.json"),
        (&["encode"], r#"{"pages":[{},{"board":["XX"]}]}"#, "page 2: row 1"),
        (&["encode"], r#"{"pages":[{"bord":[]}]}"#, "unknown field `bord`"),
        (&["encode"], r#"{"pages":[]}"#, "no pages"),
    ] {
        let message = fumen(arguments, input).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
}
