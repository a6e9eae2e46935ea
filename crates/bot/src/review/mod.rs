//! Reviewing a game: each placement against the bot's, and where the time went.
//!
//! Every search here has a fixed width and no clock, so the same replay always gives the same review.

mod aim;
mod assessment;
mod classic;
mod grading;
mod habits;
mod reasons;
mod reviewer;
mod shape;
mod splits;
mod task;
mod timing;

use downstack_core::{PlayedPiece, Replay, RuleSet};
use downstack_words::tr;

pub use self::aim::Aim;
pub use self::assessment::{Assessment, Grade, Mistake};
pub use self::grading::Grader;
pub use self::habits::{Habit, HabitCost};
pub use self::reasons::Reason;
pub use self::reviewer::Reviewer;
pub use self::splits::{Split, splits};
pub use self::task::Task;
pub use self::timing::{Delay, shortest_keys};

/// Some two minutes of work, and more than an hour of fast play.
pub const MOST_PIECES: usize = 10_000;
/// So near a goal, a stack need not be fit to go on with.
const LAST_PIECES: usize = 3;

/// All that a review says of one player's game.
#[derive(Clone, Debug)]
pub struct Review {
    /// What the placements were judged by.
    pub aim: Aim,
    /// In turn.
    pub pieces: Vec<ReviewedPiece>,
    /// Every habit that cost anything, the dearest first.
    pub habits: Vec<HabitCost>,
}

/// One piece of a review.
#[derive(Clone, Debug)]
pub struct ReviewedPiece {
    /// What the player saw and did.
    pub played: PlayedPiece,
    /// How good the placement was.
    pub assessment: Assessment,
    /// Whatever else it cost.
    pub delays: Vec<Delay>,
}

/// Why there is no review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReviewError {
    /// The player locked nothing.
    #[error("{}", tr("review-no-pieces"))]
    NoPieces,
    /// They locked more than [`MOST_PIECES`].
    #[error("{}", tr("review-too-long"))]
    TooLong,
    /// The caller asked.
    #[error("{}", tr("review-stopped"))]
    Stopped,
}

impl Review {
    /// Reviews one `player`, counted from 0. `go_on` is told how many pieces are done, and of how many.
    ///
    /// # Errors
    /// If the game has no pieces or too many, or `go_on` says no.
    pub fn of(
        replay: &Replay,
        player: usize,
        mut go_on: impl FnMut(usize, usize) -> bool,
    ) -> Result<Self, ReviewError> {
        let played: Vec<_> = replay.played_pieces(player).take(MOST_PIECES + 1).collect();
        let last = played.last().ok_or(ReviewError::NoPieces)?;
        if played.len() > MOST_PIECES {
            return Err(ReviewError::TooLong);
        }
        let aim = Aim::of(replay, &last.game);
        let forgiven_from =
            if splits::meets_goal(last) { played.len().saturating_sub(LAST_PIECES) } else { usize::MAX };
        let (mut grader, mut assessments) = (Grader::new(aim), Vec::with_capacity(played.len()));
        for (index, piece) in played.iter().enumerate() {
            if !go_on(index, played.len()) {
                return Err(ReviewError::Stopped);
            }
            assessments.push(match piece.game.rules().rule_set() {
                _ if index >= forgiven_from && aim != Aim::Dig => Assessment::FINE,
                RuleSet::Modern => grader.grade(&piece.game, &piece.lock, piece.is_held),
                _ => classic::grade(&piece.game, &piece.lock, &played[index + 1..]),
            });
        }
        let (pace, delays) = timing::delays(&played, replay.handling_of(player).half_turn_bound);
        let pieces = played.into_iter().zip(assessments).zip(delays);
        let pieces: Vec<_> = pieces
            .map(|((played, assessment), delays)| ReviewedPiece { played, assessment, delays })
            .collect();
        Ok(Self { aim, habits: habits::costs(&pieces, pace), pieces })
    }

    /// From 0 to 100: the mean over its placements.
    pub fn accuracy(&self) -> f32 {
        self.pieces.iter().map(|piece| piece.assessment.accuracy()).sum::<f32>() / self.pieces.len() as f32
    }

    /// How many placements have `grade`.
    pub fn count(&self, grade: Grade) -> usize {
        self.pieces.iter().filter(|piece| piece.assessment.grade == grade).count()
    }
}
