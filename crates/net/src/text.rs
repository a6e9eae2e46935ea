//! Text from another machine.

use std::fmt;
use std::ops::Deref;

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use serde::{Deserialize, Serialize};

/// One line of at most `MAX` characters, with nothing that steers a terminal or hides. It is tidied as it is made and
/// again as it is read, so neither end relies on the other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Text<const MAX: usize>(String);

/// What a member is called.
pub type Name = Text<20>;
/// A line of chat, or of description.
pub type Line = Text<120>;

impl<const MAX: usize> Text<MAX> {
    /// The most characters.
    pub const MAX_CHARS: usize = MAX;

    /// What is left of `text`.
    pub fn new(text: &str) -> Self {
        let words = text.split_whitespace().map(|word| word.chars().filter(|&symbol| is_kept(symbol)));
        let words = words.filter(|word| word.clone().any(|symbol| !is_invisible(symbol)));
        let spaced: String =
            words.flat_map(|word| std::iter::once(' ').chain(word)).skip(1).take(MAX).collect();
        Self(spaced.trim_end().into())
    }
}

fn is_invisible(symbol: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(symbol)
}

/// Emoji and several scripts are shaped by the two joiners and the emoji selector.
fn is_kept(symbol: char) -> bool {
    !symbol.is_control() && (!is_invisible(symbol) || matches!(symbol, '\u{200c}' | '\u{200d}' | '\u{fe0f}'))
}

impl<const MAX: usize> From<String> for Text<MAX> {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl<const MAX: usize> Deref for Text<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> fmt::Display for Text<MAX> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_one_short_visible_line() {
        for (typed, kept) in [
            ("  Ada \r\n\t Byron ", "Ada Byron"),
            ("\u{1b}[2Ja\u{7}\u{202e}b", "[2Jab"),
            ("\u{200d} \u{3164}", ""),
            ("<b>=1+1 \"x\" 👩‍💻", "<b>=1+1 \"x\" 👩‍💻"),
            ("nineteen characters and more", "nineteen characters"),
        ] {
            assert_eq!(&*Name::new(typed), kept);
            let sent = postcard::to_allocvec(typed).unwrap();
            assert_eq!(&*postcard::from_bytes::<Name>(&sent).unwrap(), kept);
        }
    }
}
