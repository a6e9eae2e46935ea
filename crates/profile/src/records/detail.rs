//! What sets a game apart from others of its title. Records and replays store it as one line of text.

use std::fmt::{self, Display};

use downstack_core::Replay;

const BEFORE_VARIANT: &str = " · variant ";
const BETWEEN_NAMES: &str = " vs ";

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

/// The detail of a round's replay, which is the only place that the format has for its players' names.
pub fn match_detail(names: [&str; 2]) -> String {
    names.join(BETWEEN_NAMES)
}

/// The names that [`match_detail`] put in `replay`.
pub fn match_names(replay: &Replay) -> Option<[&str; 2]> {
    replay.detail().split_once(BETWEEN_NAMES).map(Into::into)
}
