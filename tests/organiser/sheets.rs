//! Question sheets in the shapes that other programs and their users give them.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use crate::packs::with_pack;

const PLANETS: &str = "Nearest the Sun? Mercury | Venus, Mars, Earth";

/// Each question as `text right | wrong, wrong`.
#[track_caller]
fn read(name: &str, contents: impl AsRef<[u8]>) -> Vec<String> {
    let shown = with_pack(name, contents).run(&["check"]);
    let question = |block: &str| {
        let text = block.trim_end().split_once(". ").unwrap().1;
        text.replace("\n   right:", "").replacen("\n   wrong:", " |", 1).replace("\n   wrong:", ",")
    };
    shown.split("\n\n").skip(1).map(question).collect()
}

#[test]
fn the_right_choice_may_be_marked_by_letter_number_or_text() {
    let headers = [
        "Question,A,B,C,D,Answer",
        "question,option_a,option_b,option_c,option_d,correct_option",
        "Prompt,Choice 1,Choice 2,Choice 3,Choice 4,Answer Key",
        "Question,Answer A,Answer B,Answer C,Answer D,Correct",
        "Question,1,2,3,4,Right answer",
    ];
    let letters = ["B", "b", "(B)", "B)", "Option B", "Answer 2", "Mercury", "mercury", "B. Mercury"];
    let cases = (headers.map(|header| (header, "B")).into_iter())
        .chain(letters.map(|mark| (headers[0], mark)))
        .chain(["2", "2.0", "2."].map(|mark| (headers[2], mark)));
    for (header, mark) in cases {
        let sheet = format!("{header}\nNearest the Sun?,Venus,Mercury,Mars,Earth,{mark}\n");
        assert_eq!(read("pack.csv", &sheet), [PLANETS], "{sheet}");
    }
}

#[test]
fn the_templates_of_quiz_sites_are_read() {
    let kahoot = ",Our quiz,,,,,,
,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Answer 3 - max 75 characters,\
Answer 4 - max 75 characters,Time limit (sec),Correct answer(s) - choose at least one
1,Nearest the Sun?,Venus,Mercury,Mars,Earth,20,2
2,,,,,,,";
    let blooket = "\"Blooket\nImport Template\",,,,,,,
Question #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Answer 4\n(Optional)\",Time Limit (sec),\
\"Correct Answer(s)\n(Only include Answer #)\"
1,Nearest the Sun?,Venus,Mercury,Mars,Earth,20,2";
    let quizizz = "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer,\
Time in seconds,Image Link,Answer explanation
\"Text of the question\n\n(required)\",Question Type,Text for option 1,Text for option 2,,,,The correct option,,,
Nearest the Sun?,Multiple Choice,Venus,Mercury,Mars,Earth,,2,20,,It is.";
    for sheet in [kahoot, blooket, quizizz] {
        assert_eq!(read("pack.csv", sheet), [PLANETS], "{sheet}");
    }
    let numbers = kahoot.replace("Nearest the Sun?,Venus,Mercury,Mars,Earth", "1 + 2?,2,3,4,5");
    assert_eq!(read("pack.csv", numbers), ["1 + 2? 3 | 2, 4, 5"]);
}

#[test]
fn the_other_rows_settle_a_mark_that_could_be_a_number_or_a_text() {
    let sum = "question,1,2,3,answer\n1 + 1?,2,3,4,2\n";
    with_pack("pack.csv", sum)
        .fails(&["check"], r#"pack.csv:2: the right answer "2" could mean the choice "2" or "3""#);
    for (other_row, first) in
        [("Red?,Sky,Rose,Grass,Rose", "1 + 1? 2 | 3, 4"), ("Red?,Sky,Rose,Grass,2", "1 + 1? 3 | 2, 4")]
    {
        assert_eq!(read("pack.csv", format!("{sum}{other_row}")), [first, "Red? Rose | Sky, Grass"]);
    }
    let from_zero = "question,A,B,C,answer\nRed?,Sky,Rose,Grass,1\nBlue?,Sky,Rose,Grass,0";
    assert_eq!(read("pack.csv", from_zero), ["Red? Rose | Sky, Grass", "Blue? Sky | Rose, Grass"]);
}

#[test]
fn lists_in_one_cell_are_opened_and_labels_come_off() {
    for sheet in [
        "question,correct_answer,incorrect_answers\nNearest the Sun?,Mercury,\"[\"\"Venus\"\",\"\"Mars\"\",\"\"Earth\"\"]\"",
        "question,correct_answer,incorrect_answers\nNearest the Sun?,Mercury,\"['Venus', \"\"Mars\"\", 'Earth']\"",
        "question,correct_answer,incorrect_answers\nNearest the Sun?,Mercury,Venus | Mars | Earth",
        "question,choices,answer\nNearest the Sun?,\"['Venus' 'Mercury' 'Mars' 'Earth']\",B",
        "question,A,B,C,D,answer\nNearest the Sun?,A) Venus,B) Mercury,C) Mars,D) Earth,B",
    ] {
        assert_eq!(read("pack.csv", sheet), [PLANETS], "{sheet}");
    }
    assert_eq!(
        read("pack.csv", "question,right,wrong\nA list?,[1],\"['a', 'b']\""),
        ["A list? [1] | ['a', 'b']"]
    );
}

#[test]
fn entities_are_decoded_unless_a_question_is_about_them() {
    for header in ["question,correct_answer,incorrect_1,incorrect_2", "Question,Correct,Wrong,Wrong"] {
        let sheet =
            format!("{header}\nWho wrote &quot;Emma&quot;?,Bront&euml;,O&#039;Brien,&amp;amp; at 0&deg;C");
        assert_eq!(read("pack.csv", sheet), ["Who wrote \"Emma\"? Brontë | O'Brien, &amp; at 0°C"]);
    }
    for header in ["question,right,wrong", "Question,Answer,Wrong"] {
        let sheet = format!("{header}\nWhat is &amp; in HTML?,&,&lt;");
        assert_eq!(read("pack.csv", sheet), ["What is &amp; in HTML? & | &lt;"]);
    }
}

#[test]
fn what_would_make_a_wrong_answer_right_is_refused_with_its_cause() {
    let own = "question,right,wrong 1,wrong 2,wrong 3";
    for (sheet, words) in [
        (
            "question,wrong 1,wrong 2,wrong 3,right\nNearest?,Venus,Mercury,Mars,B".into(),
            ":2: the right answer \"B\" seems to be the letter",
        ),
        (format!("{own}\nIn binary, is 10 even?,Yes,No"), ":2: the comma after \"In binary\""),
        (
            format!("{own}\nRed?,Rose,Sky\nCapital?,Washington, D.C.,Paris"),
            ":3: the comma after \"Washington\"",
        ),
        (format!("{own}\nRed?,Rose,Sky\nMetres in a km?,1,000,100"), ":3: the comma after \"1\""),
        ("question,A,B,C,answer\nEven?,Two,Four,Five,\"1,2\"".into(), ":2: \"1,2\" marks several"),
        ("question,A,B,C,answer\nRed?,Rose,Sky,,C".into(), ":2: the right answer \"C\" is not"),
        ("question,A,B,C,answer\nLike it?,Yes,No,,".into(), ":2: no answer is marked"),
        (
            "question,A,B,C,answer index\nRed?,Sky,Rose,Grass,1".into(),
            ":2: the right answer \"1\" could mean",
        ),
        ("question,A,B,answer,correct\nRed?,Sky,Rose,A,B".into(), ":1: both \"answer\" and \"correct\""),
        ("question,answer,wrong answers\nRed?,Rose,\"Sky, Grass\"".into(), ":2: \"Sky, Grass\" has commas"),
    ] {
        with_pack("pack.csv", sheet).fails(&["check"], words);
    }
}

#[test]
fn what_only_looks_like_such_a_slip_is_read() {
    for (rows, first) in [
        ("Which language came first?,C,Java,Rust,Go", "Which language came first? C | Java, Rust, Go"),
        ("1 + 1?,2,3,4\n2 + 1?,1,4,5", "1 + 1? 2 | 3, 4"),
        (
            "It is nearest the Sun,What is Mercury?,What is Mars?",
            "It is nearest the Sun What is Mercury? | What is Mars?",
        ),
        ("Name a fruit, Apple, Brick", "Name a fruit Apple | Brick"),
    ] {
        assert_eq!(read("pack.csv", format!("question,right,wrong 1,wrong 2,wrong 3\n{rows}"))[0], first);
    }
}

#[test]
fn a_workbook_is_read_with_its_numbers_and_a_date_is_refused() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(1_048_575, 16_383, "Notes, far away").unwrap();
    let sheet = workbook.add_worksheet().set_name("Quiz").unwrap();
    sheet.write_row(2, 1, ["Question", "1", "2", "3", "4", "Answer"]).unwrap();
    sheet
        .write_row(3, 1, ["Nearest the Sun?", "Venus", "Mercury", "Mars", "Earth"])
        .unwrap()
        .write(3, 6, 2)
        .unwrap();
    sheet
        .write(5, 1, "A sum?")
        .unwrap()
        .write_row(5, 2, [0.1 + 0.2, 1969.0])
        .unwrap()
        .write(5, 4, true)
        .unwrap();
    sheet.write(5, 6, 1).unwrap();
    assert_eq!(read("pack.XLSX", workbook.save_to_buffer().unwrap()), [PLANETS, "A sum? 0.3 | 1969, True"]);

    let (date, format) =
        (ExcelDateTime::from_ymd(2030, 1, 2).unwrap(), Format::new().set_num_format("d-mmm"));
    workbook.worksheet_from_name("Quiz").unwrap().write_with_format(5, 5, &date, &format).unwrap();
    with_pack("pack.xlsx", workbook.save_to_buffer().unwrap())
        .fails(&["check"], "pack.xlsx[Quiz]:6: the cell under \"4\" is a date");
}

#[test]
fn a_small_workbook_that_grows_huge_is_refused() {
    let mut workbook = Workbook::new();
    let (sheet, long) = (workbook.add_worksheet(), "a".repeat(32_000));
    (0..3_000).for_each(|row| _ = sheet.write(row, 0, &long).unwrap());
    with_pack("pack.xlsx", workbook.save_to_buffer().unwrap()).fails(&["check"], "over 64 MiB");
}

#[test]
fn numbers_count_from_where_the_sheet_shows() {
    for (header, mark) in [
        ("option0,option1,option2,option3", "1"),
        ("option0,option1,option2,option3", "option1"),
        ("option0,option1,option2,option3", "B"),
        ("choices/0,choices/1,choices/2,choices/3", "Mercury"),
    ] {
        let sheet = format!("question,{header},answer\nNearest the Sun?,Venus,Mercury,Mars,Earth,{mark}");
        assert_eq!(read("pack.csv", &sheet), [PLANETS], "{sheet}");
    }
    for sheet in
        ["question,A,B,C,answer\nRed?,Sky,Rose,Grass,2", "question,choices,answer\nRed?,Sky|Rose|Grass,2"]
    {
        with_pack("pack.csv", sheet).fails(&["check"], "count from 0 or from 1");
    }
    let settled = "question,choices,answer\nRed?,Sky|Rose|Grass,2\nGreen?,Sky|Rose|Grass,3";
    assert_eq!(read("pack.csv", settled)[0], "Red? Rose | Sky, Grass");
    let quizizz = "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds
1 + 1?,Multiple Choice,1,3,2,3,20";
    assert_eq!(read("pack.csv", quizizz), ["1 + 1? 2 | 1, 3"]);
}

#[test]
fn a_value_is_not_taken_for_a_choices_number() {
    let sheet = |mark| format!("question,1,2,3,answer\n1/5?,0.2,0.5,5,{mark}");
    assert_eq!(read("pack.csv", sheet(".2")), ["1/5? 0.2 | 0.5, 5"]);
    for mark in [".3", "<2", "2°", "€2", "B♭", "2 (approx.)"] {
        with_pack("pack.csv", sheet(mark)).fails(&["check"], "is not the letter, number or text");
    }
}

#[test]
fn marks_beside_wrong_answers_and_answers_beside_choices_are_refused() {
    let wrong = "question,wrong 1,wrong 2,wrong 3,right";
    for rows in [
        "Nearest?,Venus,Mercury,Mars,B\nLegs?,2,4,6,B",
        "Nearest?,Venus,Mercury,Mars,B\nGases?,Iron,Neon,Argon,\"B,C\"",
        "2 + 2?,3,4,5,B\n3 x 3?,6,8,9,C",
        "Largest?,Mars,Jupiter,Io,B) Jupiter",
        "Gases?,Iron,Neon,Argon,\"B,C\"\nRed?,Sky,Grass,Snow,Rose",
    ] {
        with_pack("pack.csv", format!("{wrong}\n{rows}"))
            .fails(&["check"], "letter or number of one called wrong");
    }
    for sheet in [
        "Question,Correct Answer,Option 1,Option 2,Option 3\nMoons of Mars?,2,1,3,4\nOf Earth?,1,2,3,4",
        "Question,Correct Answer,Option 2,Option 3\nNearest?,Mercury,Venus,Mars",
        "Question,Correct Answer,Option 1,Option 2,Option 3\nVitamin?,C,Iron,Zinc,Calcium",
    ] {
        with_pack("pack.csv", sheet).fails(&["check"], "name their columns `wrong 1`");
    }
    with_pack("pack.csv", "Question,A,B,C\nNearest?,Venus,*Mercury,Mars")
        .fails(&["check"], ":1: no column says which answer is right");
}

#[test]
fn a_row_keeps_no_list_or_label_because_other_rows_have_none() {
    let lists = |rows| format!("question,correct_answer,incorrect_answers\n{rows}");
    assert_eq!(
        read(
            "pack.csv",
            lists("Nearest the Sun?,Mercury,Venus|Mars|Earth\nFlat?,False,True\nHot?,True,[False]")
        ),
        [PLANETS, "Flat? False | True", "Hot? True | False"]
    );
    for (rows, words) in [
        ("Nearest?,Mercury,\"[Venus, Mars]\"\nFlat?,False,[True]\nHot?,True,[False]", "has commas"),
        ("Nearest?,Mercury,Venus|Mars\nRed?,Rose,Sky\nBlue?,Sky,Rose", "may be a list"),
    ] {
        with_pack("pack.csv", lists(rows)).fails(&["check"], words);
    }
    with_pack("pack.csv", "question,correct,wrong\nNearest?,Mercury,Venus|Mars|Earth")
        .fails(&["check"], "may be a list");
    let labels = "Question,A,B,C,D,Answer
Nearest the Sun?,A. Venus,B. Mercury,C. Mars,D. Earth,B
Red?,Sky,Rose,,,B";
    assert_eq!(read("pack.csv", labels), [PLANETS, "Red? Rose | Sky"]);
    let initials = "Question,A,B,C,Answer
Narnia?,A. A. Milne,B. Potter,C. S. Lewis,C
Pooh?,A. A. Milne,B. Potter,C. S. Lewis,A";
    assert_eq!(read("pack.csv", initials)[0], "Narnia? C. S. Lewis | A. A. Milne, B. Potter");
}
