//! An organiser's own translations, through `check` and the server's start.

use std::fs;

use crate::contest::Contest;

fn with_language(name: &str, text: &str) -> Contest {
    let contest = Contest::empty();
    fs::create_dir(contest.path("lang")).unwrap();
    contest.write(&format!("lang/{name}"), text);
    contest
}

#[test]
fn check_lists_the_languages_and_what_they_lack() {
    let (shown, notes) = with_language("nl.ftl", "play = Spelen").ends_with(0, &["check"]);
    assert!(shown.contains("languages: de, en, es, fr, ja, ko, nl, pt-BR, ru, zh-Hans\n"), "{shown}");
    assert_eq!(notes.matches("messages in English").count(), 1, "{notes}");
    assert!(notes.contains("note: nl shows "), "{notes}");
}

#[test]
fn a_faulty_file_stops_check_and_the_server_with_its_line_and_a_remedy() {
    for (text, remedy) in [
        ("play = Spelen\ncancel = { $oops", "not closed"),
        ("play = Spelen\ncancle = Annuleren", "did you mean `cancel`?"),
        ("play = Spelen\nschedule-opens = Over { $tme }", "did you mean `time`?"),
    ] {
        let contest = with_language("nl.ftl", text);
        for arguments in [&["check"][..], &["--listen", "127.0.0.1:0"]] {
            contest.fails(arguments, "nl.ftl:2:");
            contest.fails(arguments, remedy);
        }
    }
    with_language("Nederlands.ftl", "play = Spelen").fails(&["check"], "a language's code");
}
