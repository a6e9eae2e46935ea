//! What version 2 of the rules corrects, beside version 1, which old replays still need.

use downstack_core::{
    Board, Button, Command, Edit, Game, Micros, PieceKind, Position, RuleSet, RulesVersion, Setup, Step,
};

/// Plays one position under both versions, the older first.
fn under_both<T>(
    rule_set: RuleSet,
    level: u32,
    rows: &[&str],
    queue: &str,
    play: impl Fn(&mut Game) -> T,
) -> [T; 2] {
    [RulesVersion::V1, RulesVersion::V2].map(|version| {
        let mut setup = Setup::endless(rule_set.default_rules(), level);
        setup.rules_version = version;
        setup.start.board = Board::from_rows(rows).unwrap();
        setup.start.queue = queue.chars().filter_map(PieceKind::from_letter).collect();
        let mut game = Game::new(&setup);
        game.advance_to(Micros::ZERO, &mut Vec::new());
        play(&mut game)
    })
}

fn steps(game: &mut Game, steps: &[Step]) {
    steps.iter().for_each(|&step| game.apply(game.now(), Command::Step(step), &mut Vec::new()));
}

fn wait(game: &mut Game, millis: i64) {
    game.advance_to(game.now() + Micros::from_millis(millis), &mut Vec::new());
}

fn leftmost(game: &Game) -> i8 {
    game.active().unwrap().cells().iter().map(|cell| cell.x).min().unwrap()
}

#[test]
fn an_nes_cell_above_the_well_is_unseen_and_blocks() {
    let ends = under_both(RuleSet::Nes, 0, &["..X......."; 18], "II", |game| {
        // An upright I locks on the tower, half above the well, and its other half is then taken away.
        steps(game, &[Step::Clockwise, Step::Left, Step::Left, Step::Left, Step::HardDrop]);
        [18, 19].into_iter().for_each(|y| game.edit(Edit::Cell(Position { x: 2, y }, None)));
        assert_eq!(game.board().stack_height(), 18);
        steps(game, &[Step::Clockwise, Step::FarLeft]);
        leftmost(game)
    });
    assert_eq!(ends, [0, 3]);
}

#[test]
fn clearing_the_top_row_of_the_nes_takes_the_floor_too() {
    let rows = [&["XXX....XXX"][..], &["...X......"; 18], &["XX.X......"]].concat();
    let ends = under_both(RuleSet::Nes, 0, &rows, "I", |game| {
        steps(game, &[Step::HardDrop]);
        (game.lines(), game.board().to_rows().pop().unwrap())
    });
    assert_eq!(ends, [(1, "XX.X......".into()), (2, "...X......".into())]);
}

#[test]
fn a_game_boy_clear_copies_the_top_row_once_for_each_row_but_the_last() {
    for (cleared, heights) in [(1, [17, 17]), (2, [16, 17]), (4, [14, 17])] {
        let rows = [vec!["X........."; 18 - cleared], vec!["XXXX.XXXXX"; cleared]].concat();
        let ends = under_both(RuleSet::GameBoy, 0, &rows, "I", |game| {
            steps(game, &[Step::Down, Step::Clockwise, Step::HardDrop]);
            assert_eq!(game.lines(), cleared as u32);
            game.board().stack_height()
        });
        assert_eq!(ends, heights);
    }
}

#[test]
fn after_a_lock_the_game_boy_ignores_a_soft_drop_that_was_pressed_under_a_direction() {
    let pieces = under_both(RuleSet::GameBoy, 0, &[], "OO", |game| {
        steps(game, &[Step::HardDrop]);
        for command in
            [Command::Press(Button::Left), Command::Press(Button::SoftDrop), Command::Release(Button::Left)]
        {
            wait(game, 100);
            game.apply(game.now(), command, &mut Vec::new());
        }
        wait(game, 2_000);
        game.pieces()
    });
    assert_eq!(pieces, [2, 1]);
}

#[test]
fn an_arcade_piece_that_lands_as_it_appears_has_thirty_frames_of_control() {
    let pieces = under_both(RuleSet::Arcade, 500, &[], "I", |game| {
        wait(game, 490);
        let after_29_frames = game.pieces();
        wait(game, 10);
        [after_29_frames, game.pieces()]
    });
    assert_eq!(pieces, [[1, 1], [0, 1]]);
}
