//! Question packs, as people and spreadsheets save them.

use std::fs;

use crate::contest::{Contest, sample};

const QUESTIONS: &str = r#"
1. In "café", which letter is not ASCII?
   right: é
   wrong: c
   wrong: a
   wrong: f

2. Which ends a statement in C?
   right: ;
   wrong: ,
   wrong: <br>

3. Is 007 an octal literal in C?
   right: Yes
   wrong: No
"#;

pub fn with_pack(name: &str, contents: impl AsRef<[u8]>) -> Contest {
    let contest = Contest::empty();
    contest.write("contest.ron", format!("(quiz: (pack: {name:?}))"));
    contest.write(name, contents);
    contest
}

#[track_caller]
fn is_understood(name: &str, contents: impl AsRef<[u8]>) {
    let shown = with_pack(name, contents).run(&["check"]);
    assert!(shown.ends_with(QUESTIONS), "{shown}");
}

#[test]
fn both_formats_of_version_one_are_read() {
    for name in ["contest-pack-v1.ron", "contest-pack-v1.csv"] {
        is_understood(name, fs::read(sample(name)).unwrap());
    }
}

#[test]
fn encodings_and_line_endings_make_no_difference() {
    let text = fs::read_to_string(sample("contest-pack-v1.csv")).unwrap();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    is_understood("utf-8.csv", &marked);
    is_understood("utf-16.txt", marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    is_understood("windows-1252.CSV", text.chars().map(|c| c as u8).collect::<Vec<_>>());
    is_understood("old-mac.csv", text.replace('\n', "\r"));
}

#[test]
fn a_sheet_may_have_titles_gaps_semicolons_and_columns_of_its_own() {
    let sheet = "sep=;
Quiz, final version;;;;;;;
;;;;;;;
No.;Correct answer; Question ;Wrong answer 1;Wrong answer 2;Wrong answer 3;Author;
1;é;\"In \"\"café\"\",\nwhich letter is not ASCII?\";c;a;f;Kim;

2;\";\";Which ends a statement in C?;,;;<br>;;
No.;Correct answer; Question ;Wrong answer 1;Wrong answer 2;Wrong answer 3;Author;
3; Yes\u{a0};Is 007 an octal literal in C?;No
4;;;;;;;
";
    is_understood("sheet.csv", sheet);
    is_understood("sheet.tsv", sheet.replace(';', "\t").replace("\"\t\"", ";"));
}

#[test]
fn a_bad_row_is_named_by_its_line() {
    let long = format!("\"{},b,c", "a".repeat(300));
    let mistakes = [
        ("Why?,,b", "the right answer is empty"),
        (",a,b", "the question is empty"),
        ("Why?,a", "there are 0 wrong answers"),
        ("Why?,a,a", "the answer \"a\" is there twice"),
        ("Fine?,c,d", "this question is already in the pack"),
        ("Well, why?,a,b", "\"b\" is in a column with no name"),
        (&long, "the question has 304 characters"),
    ];
    for (row, words) in mistakes {
        let pack = format!("question,right,wrong\r\nFine?,a,b\r\n\r\n{row}\r\n");
        with_pack("pack.csv", pack).fails(&["check"], &format!("pack.csv:4: {words}"));
    }
}

#[test]
fn a_bad_ron_question_is_named_by_its_line() {
    let text = fs::read_to_string(sample("contest-pack-v1.ron")).unwrap().replace("[\"No\"]", "[]");
    with_pack("pack.ron", text).fails(&["check"], "pack.ron:6:10: question 3: there are 0 wrong answers");
}

#[test]
fn a_file_that_is_no_pack_is_refused() {
    with_pack("pack.csv", "Why?,a,b").fails(&["check"], "no row names the columns");
    with_pack("pack.csv", "question,right,wrong").fails(&["check"], "has no questions");
    with_pack("pack.xlsx", "PK").fails(&["check"], "pack.xlsx: cannot be read as a workbook");
    with_pack("pack.ods", "PK").fails(&["check"], "save it as .xlsx or CSV");
}
