//! What sets a game apart from others of its title. Records and replays store it as one line of text.

use std::fmt::{self, Display};

const BEFORE_VARIANT: &str = " · variant ";

/// A few words about a game. It displays as it is stored, with its variant.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Detail {
    /// Such as "40 lines".
    pub words: String,
    /// A hash of whatever the words leave out, which is of use where tables stand side by side.
    pub variant: Option<u16>,
}

impl Display for Detail {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.words)?;
        self.variant.map_or(Ok(()), |variant| write!(out, "{BEFORE_VARIANT}{variant:04X}"))
    }
}

impl From<&str> for Detail {
    /// Reads the stored form.
    fn from(stored: &str) -> Self {
        let with_variant = || {
            let (start, digits) = stored.split_at_checked(stored.len().checked_sub(4)?)?;
            let words = start.strip_suffix(BEFORE_VARIANT)?.into();
            let detail = Self { words, variant: Some(u16::from_str_radix(digits, 16).ok()?) };
            (detail.to_string() == stored).then_some(detail)
        };
        with_variant().unwrap_or_else(|| Self { words: stored.into(), variant: None })
    }
}
