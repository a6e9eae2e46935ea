//! A pattern of queues, as the player wrote it.

use downstack_core::{Pattern, PatternError, PieceKind};
use downstack_words::tr;

use super::note::sentence;

pub(super) const MOST_PIECES: usize = 1000;

#[derive(Clone)]
pub(super) struct TypedPattern {
    pub text: String,
    pub pattern: Pattern,
}

impl TypedPattern {
    /// The error is a sentence for the player.
    pub fn new(text: &str) -> Result<Self, String> {
        let pattern: Pattern = text.parse().map_err(explain)?;
        if pattern.piece_count() > MOST_PIECES {
            return Err(too_long());
        }
        Ok(Self { text: text.into(), pattern })
    }
}

fn explain(error: PatternError) -> String {
    match error {
        PatternError::Unknown(symbol) => {
            tr!("practice-pattern-unknown", symbol = format!("{symbol:?}")).to_string()
        }
        PatternError::Unclosed => tr("practice-pattern-unclosed").into(),
        PatternError::Count => tr("practice-pattern-count").into(),
        PatternError::Length => tr("practice-pattern-length").into(),
        other => sentence(other),
    }
}

pub(super) fn too_long() -> String {
    tr!("practice-queue-too-long", count = MOST_PIECES).to_string()
}

pub(super) fn piece(symbol: char) -> Option<PieceKind> {
    PieceKind::from_letter(symbol.to_ascii_uppercase())
}

/// Whether a pattern can have it.
pub(super) fn is_symbol(symbol: char) -> bool {
    piece(symbol).is_some() || "*[]^!,pP1234567".contains(symbol)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_english_an_error_reads_as_the_core_has_it() {
        use PatternError::{Count, Length, Unclosed, Unknown};
        for error in [Unknown('p'), Unclosed, Count, Length] {
            assert_eq!(explain(error.clone()), sentence(error));
        }
    }
}
