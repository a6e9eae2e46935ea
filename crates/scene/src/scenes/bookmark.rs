//! Where a game that resumes was left, among the saved data.

use std::fmt::{self, Display};
use std::str::FromStr;

use downstack_core::{Board, Game, PieceKind, Start};
use downstack_kit::Context;
use downstack_profile::Choice;

const VERSION: &str = "1";

/// As text: the version, lines, score, held piece, queue and rows, with `;` between. Rows have `/` between.
pub(super) struct Bookmark(pub Start);

impl Bookmark {
    pub fn of(game: &Game) -> Self {
        let mut start = Start::default();
        // The rows of a clear are gone already, so the board is always one that a game can start from.
        (start.board, start.held) = (game.board().clone(), game.held());
        (start.lines, start.score) = (game.lines(), game.score());
        start.queue =
            game.active().map(|piece| piece.kind()).into_iter().chain(game.pieces_to_come()).collect();
        Self(start)
    }

    pub fn load(choice: &Choice, cx: &Context) -> Option<Self> {
        cx.saved(&key(choice)).filter(|_| choice.resumes)
    }

    pub fn save(&self, choice: &Choice, cx: &mut Context) {
        cx.save(&key(choice), self);
    }

    pub fn forget(choice: &Choice, cx: &mut Context) {
        cx.save(&key(choice), "");
    }
}

/// By the mode alone, so that a change of options or kicks loses nothing.
fn key(choice: &Choice) -> String {
    format!("resume/{}", choice.id)
}

impl Display for Bookmark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Start { board, queue, held, lines, score, .. } = &self.0;
        let [held, queue] = [held.as_slice(), queue]
            .map(|pieces| pieces.iter().map(|kind| kind.letter()).collect::<String>());
        write!(out, "{VERSION};{lines};{score};{held};{queue};{}", board.to_rows().join("/"))
    }
}

impl FromStr for Bookmark {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [VERSION, lines, score, held, queue, rows] = text.split(';').collect::<Vec<_>>()[..] else {
            return Err(());
        };
        let pieces =
            |letters: &str| letters.chars().map(PieceKind::from_letter).collect::<Option<Vec<_>>>().ok_or(());
        let mut start = Start::default();
        (start.lines, start.score) = (lines.parse().map_err(drop)?, score.parse().map_err(drop)?);
        (start.held, start.queue) = (pieces(held)?.pop(), pieces(queue)?);
        start.board = Board::from_rows(&rows.split_terminator('/').collect::<Vec<_>>()).map_err(drop)?;
        Ok(Self(start))
    }
}
