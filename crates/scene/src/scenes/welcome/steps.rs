//! What the lesson asks, and the game that follows it.

use downstack_core::{Board, Button, Game, Micros, PieceKind, Position, RuleSet, Rules, Setup};
use downstack_kit::Context;
use downstack_profile::Choice;

const FIRST_GAME_LINES: u32 = 10;

/// One piece to put in one place. Its words are ids.
pub(super) struct Step {
    pub title: &'static str,
    pub task: &'static str,
    /// What the player has then seen.
    pub moral: &'static str,
    /// The controls that it needs.
    pub buttons: &'static [Button],
    /// The top row first, with `*` where the piece goes.
    rows: &'static [&'static str],
    queue: &'static [PieceKind],
}

pub(super) const STEPS: [Step; 4] = [
    Step {
        title: "lesson-move",
        task: "lesson-move-task",
        moral: "lesson-move-moral",
        buttons: &[Button::Left, Button::HardDrop],
        rows: &["JJJSSLL**L", "JZZZSSL**L"],
        queue: &[PieceKind::O],
    },
    Step {
        title: "lesson-turn",
        task: "lesson-turn-task",
        moral: "lesson-turn-moral",
        buttons: &[Button::Left, Button::Clockwise, Button::HardDrop],
        rows: &["J*TTTOOSSL", "J*ZTZOOSLL", "J*ZZZJJJTL", "J*LLLSSTTT"],
        queue: &[PieceKind::I],
    },
    Step {
        title: "lesson-hold",
        task: "lesson-hold-task",
        moral: "lesson-hold-moral",
        buttons: &[Button::Hold, Button::HardDrop],
        rows: &["LLL****JJJ"],
        queue: &[PieceKind::S, PieceKind::I],
    },
    Step {
        title: "lesson-slide",
        task: "lesson-slide-task",
        moral: "lesson-slide-moral",
        buttons: &[Button::SoftDrop, Button::Left, Button::HardDrop],
        rows: &["JJJ.......", "J**.....OO", "J**.....OO"],
        queue: &[PieceKind::O],
    },
];

impl Step {
    pub fn target(&self) -> impl Iterator<Item = Position> {
        let row = |(y, row): (i8, &&'static str)| {
            row.match_indices('*').map(move |(x, _)| Position { x: x as i8, y })
        };
        (0..).zip(self.rows.iter().rev()).flat_map(row)
    }

    pub fn game(&self, cx: &Context) -> Game {
        let mut setup = cx.settings().setup(RuleSet::Modern);
        let rows: Vec<_> = self.rows.iter().map(|row| row.replace('*', ".")).collect();
        setup.start.board = Board::from_rows(&rows).expect("the lesson's boards are valid");
        setup.start.queue = self.queue.into();
        if let Rules::Modern(rules) = &mut setup.rules {
            rules.hold = self.buttons.contains(&Button::Hold);
        }
        let mut game = Game::new(&setup);
        game.advance_to(Micros::ZERO, &mut Vec::new());
        game
    }
}

/// A short race at the slowest speed, with twice the usual time to slide a piece.
pub(super) fn first_game(cx: &Context) -> Choice {
    let mut setup = Setup::sprint(FIRST_GAME_LINES);
    if let Rules::Modern(rules) = &mut setup.rules {
        rules.lock_delay = Micros::from_secs(1);
    }
    Choice {
        detail: format!("{FIRST_GAME_LINES} lines").as_str().into(),
        ..Choice::new("First game", cx.with_handling(&setup))
    }
}
