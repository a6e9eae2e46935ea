//! Which of the many paths to a placement is chosen.

use downstack_core::Step::{Clockwise, Down, FarDown, FarLeft, HardDrop, Left, Right};
use downstack_core::{Board, Kicks, ModernRules, PieceKind, Placer, Position, Spin, Step};

use crate::position::{landing, placements, play, spawn};

fn path(rows: &[&str], kind: PieceKind, cells: [(i8, i8); 4], spin: Spin) -> Vec<Step> {
    let (rules, board) = (ModernRules::default(), Board::from_rows(rows).unwrap());
    let wanted = landing(cells.map(|(x, y)| Position { x, y }), spin);
    let all = placements(&rules, &board, kind);
    let to = all.into_iter().find(|found| landing(found.cells(), found.spin()) == wanted).unwrap();
    Placer::new(&rules).path(&board, spawn(&rules, &board, kind).active().unwrap(), to).unwrap()
}

#[test]
fn a_plain_drop_takes_the_finesse_minimum() {
    let board = Board::default();
    let mut drops = 0;
    for (kicks, half_turns) in
        [(Kicks::Srs, false), (Kicks::Srs, true), (Kicks::SrsPlus, false), (Kicks::SrsPlus, true)]
    {
        let mut rules = ModernRules::default();
        (rules.kicks, rules.half_turns) = (kicks, half_turns);
        for kind in PieceKind::ALL {
            let game = spawn(&rules, &board, kind);
            for to in placements(&rules, &board, kind).into_iter().filter(|to| to.spin() == Spin::None) {
                let path = Placer::new(&rules).path(&board, game.active().unwrap(), to).unwrap();
                let finesse = play(&game, &path).1.unwrap().finesse.unwrap();
                assert_eq!(
                    (path.len() - 1, finesse.faults()),
                    (finesse.minimum.into(), 0),
                    "{path:?} to {to:?}"
                );
                drops += 1;
            }
        }
    }
    assert_eq!(drops, 4 * (9 + 3 * 17 + 3 * 34));
}

#[test]
fn a_tuck_lines_up_before_it_descends() {
    let path = path(
        &["XXX.......", "..........", ".........."],
        PieceKind::O,
        [(0, 0), (1, 0), (0, 1), (1, 1)],
        Spin::None,
    );
    assert_eq!(path, [FarDown, FarLeft, HardDrop]);
    let rows = ["XX..XXXXXX", "X...XXXXXX", "X...XXXXXX"];
    let path = self::path(&rows, PieceKind::O, [(1, 0), (2, 0), (1, 1), (2, 1)], Spin::None);
    assert_eq!(path, [Left, Left, FarDown, Left, HardDrop]);
}

#[test]
fn a_t_spin_ends_with_its_turn() {
    let rows = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
    let path = path(&rows, PieceKind::T, [(3, 1), (4, 1), (5, 1), (4, 0)], Spin::Full);
    assert_eq!(path, [Clockwise, FarDown, Clockwise, HardDrop]);
}

#[test]
fn single_rows_down_are_for_a_niche_in_mid_air() {
    let rows = ["XXXX..XXXX", "XXXX...XXX", "XXXX...XXX", "XXXX..XXXX"];
    let path = path(&rows, PieceKind::O, [(5, 1), (6, 1), (5, 2), (6, 2)], Spin::None);
    assert_eq!(path, [Left, FarDown, Right, Down, Down, Down, Right, HardDrop]);
}

#[test]
fn there_is_no_path_for_another_kind_or_from_inside_the_stack() {
    let (rules, empty) = (ModernRules::default(), Board::default());
    let from = spawn(&rules, &empty, PieceKind::O).active().unwrap();
    let to = |kind| placements(&rules, &empty, kind)[0];
    assert_eq!(Placer::new(&rules).path(&empty, from, to(PieceKind::I)), None);
    let tower = Board::from_rows(&["....X....."; 20]).unwrap();
    assert_eq!(Placer::new(&rules).path(&tower, from, to(PieceKind::O)), None);
}
