//! A start position with full rows, such as a fumen's page may have.

use downstack_core::{
    Board, Button, Command, EventKind, FumenPage, Game, Lock, Micros, PieceKind, RuleSet, Setup, perft,
};

fn full_rows(count: usize) -> Board {
    FumenPage::from_rows(&vec!["XXXXXXXXXX"; count], "").unwrap().board().clone()
}

fn first_lock(rule_set: RuleSet, board: Board) -> Option<Lock> {
    let mut setup = Setup::endless(rule_set.default_rules(), 1);
    setup.start.board = board;
    let (mut game, mut events) = (Game::new(&setup), Vec::new());
    game.apply(Micros::from_secs(2), Command::Press(Button::SoftDrop), &mut events);
    game.advance_to(Micros::from_secs(60), &mut events);
    events.iter().find_map(|event| if let EventKind::Locked(lock) = event.kind { Some(lock) } else { None })
}

#[test]
fn the_first_lock_clears_them_all_under_every_rule_set() {
    for rule_set in RuleSet::ALL {
        let cleared = (0..=40).map(|count| first_lock(rule_set, full_rows(count)).map(|lock| lock.lines));
        let cleared: Vec<_> = cleared.collect();
        assert_eq!(cleared[..=12], Vec::from_iter((0..=12).map(Some)), "{rule_set:?}");
    }
}

#[test]
fn more_than_four_score_as_four() {
    for rule_set in [RuleSet::Modern, RuleSet::Nes, RuleSet::GameBoy] {
        let points = |count| first_lock(rule_set, full_rows(count)).unwrap().points;
        assert_eq!(points(9), points(4), "{rule_set:?}");
    }
}

#[test]
fn a_search_clears_them_too() {
    let queue = [PieceKind::O, PieceKind::T];
    assert_eq!(perft(&full_rows(12), &queue), perft(&Board::default(), &queue));
    assert_eq!(perft(&full_rows(40), &queue), 0);
}
