//! One page of a fumen.

use super::action::Placed;
use super::quiz::Quiz;
use crate::{Board, BoardError, PieceKind, Position};

/// A board and its comment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FumenPage {
    board: Board,
    comment: String,
    pub(super) piece: Option<Placed>,
}

impl FumenPage {
    /// A page with any comment, or an empty one.
    pub fn new(board: Board, comment: impl Into<String>) -> Self {
        Self { board, comment: comment.into(), piece: None }
    }

    /// A page whose comment gives the held piece and the queue, current piece first.
    pub fn with_quiz(board: Board, held: Option<PieceKind>, queue: &[PieceKind]) -> Self {
        Self::new(board, Quiz { held, queue: queue.to_vec(), after: None }.to_string())
    }

    /// A page from rows of letters, of which any may be full.
    ///
    /// # Errors
    ///
    /// Otherwise as [`Board::from_rows`].
    pub fn from_rows(rows: &[impl AsRef<str>], comment: impl Into<String>) -> Result<Self, BoardError> {
        Ok(Self::new(Board::from_any_rows(rows)?, comment))
    }

    /// The field before the page's piece is placed. Unlike a game's board, it may have full rows.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn showing(self, piece: Option<Placed>) -> Self {
        Self { piece, ..self }
    }

    /// The piece that the page shows on its board, and the cells that it covers.
    pub fn piece(&self) -> Option<(PieceKind, [Position; 4])> {
        self.piece.map(|piece| (piece.kind, piece.cells().map(|(x, y)| Position { x: x as _, y: y as _ })))
    }

    /// The comment; empty if there is none.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// The held piece and the queue, current piece first, if the comment is a quiz such as `#Q=[I](T)SZ`.
    pub fn quiz(&self) -> Option<(Option<PieceKind>, Vec<PieceKind>)> {
        Quiz::parse(&self.comment).map(|quiz| (quiz.held, quiz.queue))
    }
}
