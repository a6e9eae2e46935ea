//! Modes that players write.

use std::time::Duration;

use downstack_core::{Kicks, Setup};
use downstack_profile::Ranking;
use downstack_store::{News, Store};

use crate::home::{Home, assert_says, choose, next_news};

#[test]
fn files_in_the_folder_follow_the_built_in_modes_in_name_order() {
    let home = Home::new();
    home.write("modes/Zen.RON", "(name: \"Zen\")");
    home.write("modes/mine.ron", "\u{feff}(name: \"Mine\",\r\n goal: Lines(10))\r\n");
    home.write("modes/sprint.ron", "(name: \"My sprint\")");
    home.write("modes/bad.ron", "(name: 3)");
    home.write("modes/._mine.ron", [0, 5, 22]);
    home.write("modes/notes.txt", "");
    let (store, problems) = home.start();

    let ids: Vec<_> = store.modes().iter().map(|mode| mode.id.as_str()).collect();
    assert_eq!(ids[..8], ["sprint", "marathon", "ultra", "cheese", "survival", "combo", "puzzles", "zen"]);
    assert_eq!(ids[8..15], ["nes", "gameboy", "arcade", "nes-drills", "perfect-clear", "invisible", "20g"]);
    assert_eq!(ids[15..], ["mine", "sprint-2", "Zen-2"]);
    assert_eq!(problems.len(), 1);
    assert_says(&problems[0], "bad.ron:1:");
    let mine = choose(&store, "mine", &[]);
    assert_eq!(
        (mine.setup, mine.ranking, mine.detail.to_string().as_str()),
        (Setup::sprint(10), Ranking::Time, "10 lines")
    );
}

#[test]
fn a_mode_s_kicks_beat_the_player_s() {
    let home = Home::new();
    home.write("modes/mine.ron", "(name: \"Mine\", modern: (kicks: SrsPlus))");
    let mut store = home.open();
    store.change_settings(|settings| settings.kicks = Kicks::Srs);
    assert_eq!(choose(&store, "mine", &[]).detail.words, "Endless");
    assert_eq!(choose(&store, "sprint", &[]).detail.words, "40 lines · SRS");
}

#[test]
fn editing_the_rules_starts_a_new_table_with_new_words() {
    let home = Home::new();
    let [first, second] = [400, 300].map(|millis| {
        home.write("modes/mine.ron", format!("(name: \"Mine\", modern: (lock_delay_ms: {millis}))"));
        choose(&home.open(), "mine", &[])
    });
    assert!(first.table() != second.table() && first.detail != second.detail);
}

#[test]
fn a_fault_is_named_with_its_line_and_remedy() {
    let many = |count, text: &str| (0..count).map(|n| text.replace('#', &n.to_string())).collect::<String>();
    let six_pickers = format!("pickers: [{}]", many(6, r#"(name: "P#", levels: (from: 1, to: 2)),"#));
    let option = r#"(name: "O#", pickers: [(name: "L", levels: (from: 0, to: 99))]),"#;
    let too_many_options = format!(r#"pickers: [(name: "P", options: [{}])]"#, many(20, option));
    for (line, advice) in [
        ("gaol: Lines(10)", "there is no field `gaol`; did you mean `goal`?"),
        ("goal: Line(10)", "did you mean `Lines`?"),
        ("goal: 40", "like `Lines(40)`"),
        ("goal: Lines(0)", "use a whole number from 1 to 100000"),
        ("rules: Snes", "did you mean `Nes`?"),
        ("version: 3, wind: 3", "newer version"),
        ("about: \"\"", "use one line of 1 to 120 characters"),
        ("level: 21", "cannot start at level 21; use 1 to 20"),
        ("nes: (region: Pal)", "`nes` has no effect here; remove it, or set `rules: Nes`"),
        ("ranking: Time", "rank by `Score`"),
        ("ranking: Rows", "use the goal `Dig`"),
        ("modern: (lock_delay_ms: 0)", "use 1 to 60000 milliseconds"),
        ("ranking: FewestPieces", "`FewestPieces` needs a finish line"),
        ("goal: Clears(Tsd, 1)", "is not a choice here"),
        ("rules: Nes, goal: Attack(9)", "only the modern rules count what this `goal` needs"),
        ("rules: Nes, ranking: Combo", "set `rules: Modern`"),
        ("rules: Arcade, limits: (keep_combo: true)", "set `rules: Modern`"),
        ("goal: Lines(4), limits: (pieces: 9)", "at least 10 pieces; allow that many"),
        ("goal: Combo(4), limits: (pieces: 4)", "at least 5 pieces"),
        ("goal: Seconds(60), limits: (seconds: 59)", "remove `seconds`"),
        ("goal: Clears(TSpinDouble, 1), limits: (forbid: [Spin])", "take it out of `forbid`"),
        ("goal: Clears(SSpin, 1)", "add `modern: (spins: AllMini)`"),
        ("goal: Dig(9), modern: (well_width: 4)", "the walls would cover the holes"),
        ("ranking: PerfectClears, modern: (well_width: 4)", "the board is never empty"),
        ("ranking: Survival, modern: (top_out: false)", "nothing to survive"),
        ("modern: (well_width: 9)", "from 2 to 8"),
        ("modern: (rising: (every_ms: 3))", "use 100 to 60000 milliseconds"),
        ("modern: (rising: (every_ms: 500, shortest_ms: 600))", "lower it or remove it"),
        ("modern: (speeds: [(level: 3), (level: 2)])", "the lowest first"),
        ("modern: (randomizer: Pattern(\"[SZ]p3\"))", "a number from 1 to its size"),
        ("start: (queue: \"TIQ\")", "'Q' is not a piece"),
        ("start: (board: [\"XXXXXXXXXX\"])", "is full"),
        ("start: (height: 2)", "only the NES and Game Boy rules"),
        ("rules: Nes, start: (held: \"T\")", "these rules have no hold"),
        ("goal: Lines(5), start: (lines: 5)", "already meet the goal"),
        (r#"pickers: [(name: "P")]"#, "has 0 options"),
        (r#"pickers: [(name: "P", levels: (from: 0, to: 100))]"#, "has 101 options"),
        (r#"pickers: [(name: "P", levels: (from: 19, to: 21))]"#, "cannot start at level 21"),
        (r#"pickers: [(name: "P", default: "3", levels: (from: 1, to: 2))]"#, "has no option `3`"),
        (r#"pickers: [(name: "P", options: [(name: "A"), (name: "A")])]"#, "two options named `A`"),
        (r#"pickers: [(name: "P", options: [(name: "A", group: "G")])]"#, "only a whole mode has `group`"),
        (&six_pickers, "keep at most 5"),
        (&too_many_options, "keep at most 1000"),
        (
            &format!("pickers: {}", r#"[(name: "P", options: [(name: "O", pickers: "#.repeat(500)),
            "too deeply",
        ),
    ] {
        let home = Home::new();
        home.write("modes/mine.ron", format!("// level: pickers:\n(name: \"Mine\",\n{line})"));
        let problems = home.start().1.concat();
        assert_says(&problems, "mine.ron:3:");
        assert_says(&problems, advice);
    }
}

fn next_about_modes(store: &mut Store) -> Result<(), String> {
    loop {
        match next_news(store) {
            News::ModesReplaced(_) => return Ok(()),
            News::ModeProblems(problems) if !problems.is_empty() => return Err(problems.concat()),
            _ => {}
        }
    }
}

#[test]
fn a_mode_follows_its_file_and_a_mistake_leaves_it_as_it_was() {
    let home = Home::new();
    let mut store = home.open();
    for lines in [10, 20] {
        home.write("modes/mine.ron", format!("(name: \"Mine\", goal: Lines({lines}))"));
        assert_eq!(next_about_modes(&mut store), Ok(()));
        assert_eq!(choose(&store, "mine", &[]).setup, Setup::sprint(lines));
    }

    home.write("modes/mine.ron", "(name: \"Mine\",\n gaol: Lines(30))");
    assert_says(&next_about_modes(&mut store).unwrap_err(), "mine.ron:2:");
    assert_eq!(choose(&store, "mine", &[]).setup, Setup::sprint(20));

    std::fs::remove_file(home.path("modes/mine.ron")).unwrap();
    assert_eq!(next_about_modes(&mut store), Ok(()));
    assert!(store.modes().iter().all(|mode| mode.id != "mine"));
}

#[test]
fn a_save_that_is_half_done_is_no_mistake() {
    let home = Home::new();
    home.write("modes/mine.ron", "(name: \"Mine\", goal: Lines(10))");
    let mut store = home.open();
    home.write("modes/mine.ron", "");
    std::thread::sleep(Duration::from_millis(250));
    home.write("modes/mine.ron", "(name: \"Mine\", goal: Lines(20))");
    assert_eq!(next_about_modes(&mut store), Ok(()));
    assert_eq!(choose(&store, "mine", &[]).setup, Setup::sprint(20));

    home.write("modes/mine.ron", "");
    assert_says(&next_about_modes(&mut store).unwrap_err(), "the file is empty");
}

#[test]
fn a_mistake_is_withdrawn_once_it_is_mended_and_a_file_elsewhere_can_be_followed() {
    let home = Home::new();
    let mut store = home.open();
    home.write("draft.ron", "(name: \"Draft\", goal: Lines(10))");
    store.follow_mode_file(&home.path("draft.ron"));
    assert_eq!(next_about_modes(&mut store), Ok(()));
    home.write("draft.ron", "(oops");
    assert_says(&next_about_modes(&mut store).unwrap_err(), "draft.ron:1:");
    home.write("draft.ron", "(name: \"Draft\", goal: Lines(20))");
    assert_eq!(next_about_modes(&mut store), Ok(()));
    assert!(matches!(next_news(&mut store), News::ModeProblems(problems) if problems.is_empty()));
    assert_eq!(choose(&store, "draft", &[]).setup, Setup::sprint(20));
}

#[test]
fn a_followed_file_that_is_moved_into_the_folder_is_no_mistake() {
    let home = Home::new();
    home.write("modes/other.ron", "(name: \"Other\", goal: Lines(5))");
    let mut store = home.open();
    home.write("draft.ron", "(name: \"Draft\", goal: Lines(10))");
    store.follow_mode_file(&home.path("draft.ron"));
    assert_eq!(next_about_modes(&mut store), Ok(()));
    std::fs::rename(home.path("draft.ron"), home.path("modes/draft.ron")).unwrap();
    // This change is heard of after the move, and so after any complaint about it.
    home.write("modes/other.ron", "(name: \"Other\", goal: Lines(6))");
    while choose(&store, "other", &[]).setup != Setup::sprint(6) {
        assert_eq!(next_about_modes(&mut store), Ok(()));
    }
    home.write("modes/other.ron", "(oops");
    assert_says(&next_about_modes(&mut store).unwrap_err(), "other.ron:1:");
    assert_eq!(choose(&store, "draft", &[]).setup, Setup::sprint(10));
}

#[test]
fn an_impossible_goal_and_a_field_in_the_wrong_place_get_their_own_remedies() {
    for (fields, advice) in [
        ("goal: Lines(4), limits: (forbid: [Single, Double, Triple, Quad, Spin])", "all are forbidden"),
        ("rules: Nes, goal: Lines(4), limits: (forbid: [Single, Double, Triple, Quad])", "all are forbidden"),
        (r#"goal: Clears(Quad, 1), modern: (randomizer: Pattern("O"))"#, "no piece that is dealt"),
        (r#"goal: Clears(TSpin, 1), modern: (randomizer: Pattern("[^T]p4"))"#, "no piece that is dealt"),
        ("goal: Clears(TSpinTriple, 1), modern: (kicks: NoKicks)", "only by a kick"),
        ("modern: (gravity: Off, speeds: [(level: 1, row_ms: 0)])", "nothing without gravity"),
        ("rising: (every_ms: 100)", "write it as `modern: (rising: …)`"),
        (r#"modern: (kicks: "kicks/mine.ron")"#, "like `File("),
        (
            r#"puzzles: [(name: "A", goal: Lines(1), fumen: "v115@vhAAgH", start: (board: ["X........."]))]"#,
            "gives the board",
        ),
    ] {
        let home = Home::new();
        home.write("modes/mine.ron", format!("(name: \"Mine\",\n{fields})"));
        let problems = home.start().1.concat();
        assert_says(&problems, "mine.ron:2:");
        assert_says(&problems, advice);
    }
}
