//! What the lesson asks, and the game that follows it.

use downstack_core::{Board, Button, Game, Micros, PieceKind, Position, RuleSet, Rules, Setup};
use downstack_kit::Context;
use downstack_profile::Choice;

const FIRST_GAME_LINES: u32 = 10;

/// One piece to put in one place.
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
        title: "Move and drop",
        task: "Move the piece until its shadow is in the green outline. Then drop it.",
        moral: "Full rows vanish.",
        buttons: &[Button::Left, Button::HardDrop],
        rows: &["JJJSSLL**L", "JZZZSSL**L"],
        queue: &[PieceKind::O],
    },
    Step {
        title: "Turn",
        task: "Turn the bar upright, move it to the gap, and drop it.",
        moral: "Four rows at once score the most.",
        buttons: &[Button::Left, Button::Clockwise, Button::HardDrop],
        rows: &["J*TTTOOSSL", "J*ZTZOOSLL", "J*ZZZJJJTL", "J*LLLSSTTT"],
        queue: &[PieceKind::I],
    },
    Step {
        title: "Hold",
        task: "This piece does not fit. Hold it for later, and drop the next one.",
        moral: "In a game, holding again brings that piece back.",
        buttons: &[Button::Hold, Button::HardDrop],
        rows: &["LLL****JJJ"],
        queue: &[PieceKind::S, PieceKind::I],
    },
    Step {
        title: "Slide under",
        task: "Keep soft drop pressed until the piece is on the floor. Then slide it left, and drop it.",
        moral: "That is how to fill a gap under a roof.",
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
