//! Packs of puzzles as files.

use downstack_core::{Board, Fumen, FumenPage, PieceKind};
use downstack_profile::{Mode, Settings};

fn parse(puzzles: &str) -> Result<Mode, String> {
    let text = format!("(name: \"Mine\", goal: Lines(1), puzzles: [\n{puzzles}\n])");
    Mode::parse("mine", "mine.ron", &text).map_err(|error| error.to_string())
}

#[test]
fn each_page_of_a_fumen_is_a_puzzle_with_its_quiz_or_its_comment() {
    let board = Board::from_rows(&["XXX....XXX"]).unwrap();
    let pages = vec![
        FumenPage::with_quiz(board.clone(), Some(PieceKind::T), &[PieceKind::I, PieceKind::O]),
        FumenPage::new(board.clone(), "Fill the gap."),
    ];
    let fumen = Fumen::from_pages(pages).unwrap().encode();
    let pack = parse(&format!(
        r#"(name: "All", fumen: "{fumen}", start: (queue: "I")), (name: "One", fumen: "{fumen}", page: 1)"#
    ));
    let pack = pack.unwrap().pack().unwrap();
    assert_eq!(pack.names().collect::<Vec<_>>(), ["All 1", "All 2", "One"]);
    let [commented, quiz] = [1, 2].map(|index| pack.choice(index, &Settings::default()));
    assert_eq!((commented.task.as_deref(), &commented.setup.start.board), (Some("Fill the gap."), &board));
    assert_eq!(
        (quiz.setup.start.held, quiz.setup.start.queue),
        (Some(PieceKind::T), vec![PieceKind::I, PieceKind::O])
    );
}

#[test]
fn a_faulty_puzzle_is_named_with_its_line_and_remedy() {
    let good = r#"(name: "A", start: (queue: "I", board: ["XXX....XXX"]), solution: "hd"),"#;
    assert!(parse(good).is_ok());
    for (puzzle, expected) in [
        (r#"(name: "B")"#, "there are no pieces to play"),
        (r#"(name: "B", start: (queue: "II"))"#, "at least 3 pieces"),
        (r#"(name: "B", start: (queue: "III"), solution: "HD")"#, "stops short of the goal at piece 1"),
        (r#"(name: "B", start: (queue: "III"), solution: "HD HD HD")"#, "loses the game"),
        (r#"(name: "B", start: (queue: "III"), solution: "drop")"#, "`drop` is not a step"),
        (r#"(name: "B", start: (queue: "III"), goal: Endless)"#, "a goal that can be met"),
        (r#"(name: "B", fumen: "v115@vhAAgH", puzzles: [(name: "C")])"#, "a puzzle has no `puzzles`"),
        (r#"(name: "B", fumen: "v115@vhAAgH", page: 2)"#, "use 1 to 1"),
    ] {
        let error = parse(&format!("{good}\n{puzzle}")).unwrap_err();
        assert!(error.starts_with("mine.ron:3:") && error.contains(expected), "{error}");
    }
    assert!(parse(&format!("{good}{good}")).unwrap_err().contains("two puzzles are named `A`"));
}
