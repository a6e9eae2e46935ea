//! The practice room, on a page of a short lesson.

use std::time::Duration;

use downstack_core::PieceKind::{I, J, L, O, S, T, Z};
use downstack_core::{Board, Fumen, FumenPage, RuleSet};
use downstack_kit::Destination;
use downstack_plugins::practice::PracticeStart;
use downstack_scene::Stage;

const BOARD: [&str; 6] = ["J.........", "J.........", "JJZZ....OO", "LLL...SSOO", "LIII.SSJJJ", "XXXXXXX.XX"];
const COMMENT: &str = "Soft drop the T upright, then turn it under the Z for a T-spin double.";

/// Returns the time.
pub(super) fn pose(stage: &mut Stage, rule_set: RuleSet) -> Duration {
    let board = Board::from_rows(&BOARD).unwrap_or_default();
    let quiz = FumenPage::with_quiz(board.clone(), Some(I), &[T, L, Z, O, S, J]);
    let pages = vec![FumenPage::new(board, format!("{};{COMMENT}", quiz.comment())), quiz];
    let fumen = Fumen::from_pages(pages).ok();
    let start = PracticeStart { rule_set, level: None, seed: Some(0), fumen };
    stage.begin(Duration::ZERO, Some(Destination::of(start)));
    Duration::ZERO
}
