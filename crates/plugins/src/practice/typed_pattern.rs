//! A pattern of queues, as the player wrote it.

use downstack_core::{Pattern, PieceKind};

use super::note::sentence;

pub(super) const MOST_PIECES: usize = 1000;
pub(super) const TOO_LONG: &str = "A queue holds 1,000 pieces at most.";

#[derive(Clone)]
pub(super) struct TypedPattern {
    pub text: String,
    pub pattern: Pattern,
}

impl TypedPattern {
    /// The error is a sentence for the player.
    pub fn new(text: &str) -> Result<Self, String> {
        let pattern: Pattern = text.parse().map_err(sentence)?;
        if pattern.piece_count() > MOST_PIECES {
            return Err(TOO_LONG.into());
        }
        Ok(Self { text: text.into(), pattern })
    }
}

pub(super) fn piece(symbol: char) -> Option<PieceKind> {
    PieceKind::from_letter(symbol.to_ascii_uppercase())
}

/// Whether a pattern can have it.
pub(super) fn is_symbol(symbol: char) -> bool {
    piece(symbol).is_some() || "*[]^!,pP1234567".contains(symbol)
}
