//! A game in stretches, to set beside another of its kind.

use downstack_core::{Board, Cell, Goal, Micros, PlayedPiece, Position};

const STRETCHES: u32 = 4;
/// Of a game that has no goal.
const ENDLESS_LINES: u32 = 30;

/// What one stretch of a game took and brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    /// Where it ends: in seconds for a game against the clock, and otherwise in what the goal counts.
    pub mark: u32,
    /// How long it took.
    pub time: Micros,
    /// What it scored.
    pub score: u64,
}

/// Each quarter of the goal that was completed or, with no goal, each of the first four times 30 lines.
pub fn splits<'a>(pieces: impl IntoIterator<Item = &'a PlayedPiece>) -> Vec<Split> {
    let (mut splits, mut last) = (Vec::new(), (Micros::ZERO, 0));
    let mut pieces = pieces.into_iter().peekable();
    while let Some(piece) = pieces.next().filter(|_| splits.len() < STRETCHES as usize) {
        let (done, whole) = match (piece.game.goal(), pieces.peek()) {
            // The stretch is over if no further piece locks within it.
            (Goal::Time(limit), next) => {
                let until = next.map_or(piece.locked_at + Micros::from_secs(3), |next| next.locked_at);
                (whole_seconds(until), whole_seconds(limit))
            }
            (_, Some(next)) if let Some(progress) = next.game.progress() => progress,
            _ if let Some((done, whole)) = piece.game.progress() => {
                (if meets_goal(piece) { whole } else { done }, whole)
            }
            _ => (piece.game.lines() + u32::from(piece.lock.lines), STRETCHES * ENDLESS_LINES),
        };
        let stretches = whole.min(STRETCHES);
        let marks =
            (1..=stretches).map(|nth| (u64::from(whole) * u64::from(nth)).div_ceil(stretches.into()) as u32);
        for mark in marks.skip(splits.len()).take_while(|&mark| mark <= done) {
            splits.push(Split {
                mark,
                time: piece.locked_at - last.0,
                score: piece.lock.score.saturating_sub(last.1),
            });
            last = (piece.locked_at, piece.lock.score);
        }
    }
    splits
}

/// Whether it clears the last rows that a race asks for.
pub(super) fn meets_goal(PlayedPiece { game, lock, .. }: &PlayedPiece) -> bool {
    let has_garbage = |y: i8| (0..2).any(|x| game.board().get(Position { x, y }) == Some(Cell::Garbage));
    let dug = (0..Board::HEIGHT).filter(|&y| lock.rows >> y & 1 == 1 && has_garbage(y)).count();
    match game.goal() {
        Goal::Lines(lines) => game.lines() + u32::from(lock.lines) >= lines,
        Goal::Dig(rows) => game.dug() + dug as u32 >= rows,
        _ => false,
    }
}

fn whole_seconds(time: Micros) -> u32 {
    (time.as_micros() / 1_000_000).try_into().unwrap_or(0)
}
