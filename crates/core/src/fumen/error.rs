//! Why a fumen was refused.

use super::{Fumen, MAX_MIB, comment, field};

/// Why some text is not a fumen, or some pages cannot be one. Pages are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FumenError {
    /// There is no version mark.
    #[error("this is not a fumen; use a string that starts with v115@, or a link that holds one")]
    NotFumen,
    /// The version is neither 115 nor 110.
    #[error("this is a v{version:03} fumen; open it in a fumen editor and copy it again as v115")]
    Version {
        /// The number in the version mark.
        version: u16,
    },
    /// A character is not one of the format's digits.
    #[error("the fumen has {character:?} in it; copy it again with nothing else")]
    Character {
        /// The character.
        character: char,
    },
    /// The string ends in the middle of a page.
    #[error("the fumen is cut short in page {page}; copy the whole of it")]
    CutShort {
        /// The page.
        page: usize,
    },
    /// A page holds a number that means nothing.
    #[error("the fumen is damaged in page {page}; copy it again with nothing else")]
    Damaged {
        /// The page.
        page: usize,
    },
    /// After a whole page comes what is neither more pages nor plain words.
    #[error("other text follows page {page} of the fumen; copy the whole of it and nothing else")]
    Followed {
        /// The page.
        page: usize,
    },
    /// There is no page.
    #[error("the fumen has no pages; it needs at least one")]
    NoPages,
    /// There are too many pages.
    #[error("the fumen has over {} pages; split it", Fumen::MAX_PAGES)]
    TooManyPages,
    /// The string is too long.
    #[error("the fumen is over {MAX_MIB} MiB; split it")]
    TooLarge,
    /// A board is higher than the format's field.
    #[error("the board of page {page} is too tall; a fumen holds {} rows", field::HEIGHT)]
    TooTall {
        /// The page.
        page: usize,
    },
    /// A comment is longer than the format can say.
    #[error(
        "the comment of page {page} is too long; a fumen holds {} plain letters, and others count as 3 to 12",
        comment::MAX_LENGTH
    )]
    LongComment {
        /// The page.
        page: usize,
    },
}
