//! Rotation systems as files.

use downstack_core::{Command, Game, KickTable, Kicks, Micros, PieceKind, Rules, Setup, Step};
use downstack_profile::{BUILT_IN_KICKS, Picks, Settings, parse_kicks};
use downstack_store::{ChoiceError, find_mode};

fn setup(kicks: &str, file: &str) -> Result<Setup, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("kicks")).unwrap();
    std::fs::write(folder.path().join("kicks/mine.ron"), file).unwrap();
    let path = folder.path().join("mode.ron");
    std::fs::write(&path, format!("(name: \"Mine\",\nmodern: (kicks: {kicks}))")).unwrap();
    let mode =
        find_mode(&[], None, path.to_str().unwrap(), &[]).map_err(|error: ChoiceError| error.to_string())?;
    Ok(mode.choice(&Picks::new(), &Settings::default()).setup)
}

#[test]
fn the_files_of_srs_and_srs_plus_are_the_engines_own_and_keep_their_records() {
    for (index, kicks) in [Kicks::SrsPlus, Kicks::Srs].into_iter().enumerate() {
        let (name, text) = BUILT_IN_KICKS[index];
        assert_eq!(parse_kicks(name, text).unwrap(), KickTable::from(kicks));
        let own = setup(r#"File("kicks\\mine.ron")"#, text).unwrap();
        assert!(
            matches!(&own.rules, Rules::Modern(rules) if rules.kicks == kicks && rules.kick_table.is_none())
        );
        assert_eq!(own, setup(&name.to_lowercase(), "").unwrap());
    }
}

#[test]
fn under_arcade_kicks_a_piece_turns_on_the_floor_and_s_z_and_i_have_two_places() {
    for kind in PieceKind::ALL {
        let mut setup = setup("Arcade", "").unwrap();
        setup.start.queue = vec![kind];
        let mut game = Game::untimed(&setup);
        let mut after = |step| {
            game.apply(Micros::ZERO, Command::Step(step), &mut Vec::new());
            let mut cells = game.active().unwrap().cells();
            cells.sort();
            cells
        };
        let start = after(if kind == PieceKind::I { Step::Down } else { Step::FarDown });
        let turned = [(); 4].map(|()| after(Step::Clockwise));
        let has_two_places = matches!(kind, PieceKind::I | PieceKind::S | PieceKind::Z | PieceKind::O);
        assert_eq!(
            (turned[3], turned[1] == start, turned[0] == turned[2]),
            (start, has_two_places, has_two_places)
        );
        assert!(
            kind == PieceKind::I || turned.iter().all(|cells| cells.iter().any(|cell| cell.y == 0)),
            "{kind:?}"
        );
    }
}

#[test]
fn a_faulty_table_is_named_with_its_line_and_remedy() {
    let mine = r#"File("kicks/mine.ron")"#;
    for (kicks, row, expected) in [
        (mine, r#"("T", "0X", [])"#, ["mine.ron:2:", "`0X` is not a turn"]),
        (mine, r#"("O", "*", [])"#, ["mine.ron:2:", "a piece other than O"]),
        (mine, r#"("T", "0->R", [(400, 0)])"#, ["mine.ron:2:", "from -3 to 3"]),
        (r#"File("../mine.ron")"#, "", ["mode.ron:2:", "beside or below"]),
        (r#"File("gone.ron")"#, "", ["mode.ron:2:", "gone.ron"]),
        ("Arcde", "", ["mode.ron:2:", "did you mean `Arcade`"]),
    ] {
        let error = setup(kicks, &format!("(kicks: [\n{row}])")).unwrap_err();
        assert!(expected.iter().all(|part| error.contains(part)), "{error}");
    }
}
