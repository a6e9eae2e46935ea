//! `contest.ron`, through `init` and `check`.

use crate::contest::{Contest, sample};

#[test]
fn init_writes_the_defaults_and_spares_what_is_there() {
    let (written, bare) = (Contest::empty(), Contest::empty());
    written.run(&["init"]);
    bare.write("contest.ron", "()");
    assert_eq!(written.run(&["check"]), bare.run(&["check"]));
    assert!(bare.run(&["check"]).contains("quiz.pack: 30 questions"));
    bare.fails(&["init"], "contest.ron: exists already");

    let own = Contest::empty();
    own.write("questions.csv", "mine");
    own.run(&["init"]);
    assert_eq!(own.read("questions.csv"), b"mine");
}

#[test]
fn the_examples_in_the_written_file_are_valid() {
    let contest = Contest::empty();
    contest.run(&["init"]);
    let mut text = String::from_utf8(contest.read("contest.ron")).unwrap();
    for field in ["public_url:", "opens:", "closes:"] {
        text = text.replace(&format!("// {field}"), field);
    }
    contest.write("contest.ron", text);
    assert!(!contest.run(&["check"]).contains("not set"));
}

#[test]
fn every_field_of_version_one_is_read() {
    let shown = Contest::empty().run(&["check", "--config", sample("contest-v1.ron").to_str().unwrap()]);
    let settings: Vec<&str> = shown.lines().take(17).filter(|line| !line.starts_with("theme")).collect();
    let expected = [
        "title: Café Conf",
        "public_url: https://play.example.org",
        "game_seconds: 90",
        "opens: 2130-05-17 07:00:00 UTC",
        "closes: 2130-05-17 17:30:00 UTC",
        "consent: Café Conf may write to me once.",
        "quiz.min_rows: 2",
        "quiz.answer_seconds: 20",
        "quiz.bonus: 750",
        "quiz.pack: 3 questions",
        "limits.games: 40",
        "limits.connections: 300",
        "limits.actions_per_second: 25",
        "limits.pause_seconds: 45",
        "limits.lag_ms: 80",
        "limits.name_length: 12",
    ];
    assert_eq!(settings, expected);
}

#[test]
fn every_field_that_version_two_added_is_read() {
    let shown = Contest::empty().run(&["check", "--config", sample("contest-v2.ron").to_str().unwrap()]);
    assert!(
        shown.contains("entry.min_lines: 4\nentry.email: Always\nentry.attendees: 2 attendees\n"),
        "{shown}"
    );
}

#[test]
fn a_theme_file_is_found_beside_the_settings() {
    let (contest, elsewhere) = (Contest::empty(), Contest::empty());
    contest.write("ours.ron", r#"(about: "Our colours.")"#);
    for name in ["ours", "ours.ron"] {
        contest.write("contest.ron", format!("(theme: {name:?})"));
        let shown = elsewhere.run(&["check", "--config", contest.path("contest.ron").to_str().unwrap()]);
        assert!(shown.contains(&format!("theme: {name}\n")), "{shown}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line_and_remedy() {
    let mistakes = [
        ("titel: \"x\"", "did you mean `title`?"),
        ("title: \" \"", "`title` is empty"),
        ("game_seconds: 0", "`game_seconds` is 0; use a whole number from 1 to 3600"),
        ("quiz: (min_rows: 5)", "`min_rows` is 5; use a whole number from 0 to 4"),
        ("limits: (games: 0)", "`games` is 0"),
        ("theme: \"papre\"", "did you mean `paper`?"),
        ("public_url: \"example.org\"", "write a whole address"),
        ("public_url: \"https://example.org/play\"", "use \"https://example.org\""),
        ("closes: \"2030-05-17\"", "write a date and time"),
        ("closes: \"05/06/2030 18:00\"", "write a date and time"),
        ("opens: \"2030-05-17 18:00Z\", closes: \"2030-05-17 09:00Z\"", "is not after `opens`"),
        ("entry: (email: Sometimes)", "Always"),
        ("entry: (attendees: \"guests.csv\")", "`attendees` needs players' addresses"),
        ("version: 3, prizes: 3", "this server reads up to 2"),
    ];
    let contest = Contest::empty();
    for (field, words) in mistakes {
        contest.write("contest.ron", format!("(\n    {field},\n)"));
        contest.fails(&["check"], "contest.ron:2:");
        contest.fails(&["check"], words);
    }
}

#[test]
fn the_server_does_not_start_on_bad_or_missing_settings() {
    let contest = Contest::empty();
    contest.fails(&["--listen", "127.0.0.1:0", "--config", "missing.ron"], "missing.ron: cannot be read");
    contest.write("contest.ron", "(game_seconds: 0)");
    contest.fails(&["--listen", "127.0.0.1:0"], "contest.ron:1:2:");
}
