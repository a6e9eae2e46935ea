//! The letters and numbers by which a sheet names its choices.

/// A label may start with one of these.
const WORDS: [&str; 10] = [
    "answeroption",
    "answerchoice",
    "answers",
    "answer",
    "options",
    "option",
    "choices",
    "choice",
    "alternative",
    "opt",
];
/// As many choices as a question may have, and some to spare for a clear refusal.
const MAX_CHOICES: u8 = 8;

#[derive(Clone, Copy)]
pub enum Label {
    /// A is 0.
    Letter(usize),
    Number(usize),
}

impl Label {
    /// Reads `B`, `2`, `2.0`, `(b)` or `Option 2`. Any other sign makes it a value, as in `.2`, `<2` or `B#`.
    pub fn of(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let bare = text.strip_suffix(".0").unwrap_or(&text);
        let bare = bare.trim_start_matches(['(', '[']).trim_end_matches([')', ']', '.', ':']);
        let bare = bare.replace([' ', '_'], "");
        let after_word = |word| bare.strip_prefix(word).map(|rest| rest.trim_start_matches(['-', '#', '(']));
        let rests = WORDS.into_iter().filter_map(after_word);
        rests.chain([bare.as_str()]).find_map(|rest| match *rest.as_bytes() {
            [letter @ b'a'..=b'z'] if letter - b'a' < MAX_CHOICES => {
                Some(Self::Letter((letter - b'a').into()))
            }
            [digit @ b'0'..=b'9'] if digit - b'0' <= MAX_CHOICES => Some(Self::Number((digit - b'0').into())),
            _ => None,
        })
    }

    /// The label and the text of `B) Mercury`.
    pub fn split(text: &str) -> Option<(Self, &str)> {
        let (label, rest) = text.split_once(' ')?;
        Some((Self::of(label.strip_suffix([')', '.', ':'])?)?, rest))
    }

    /// Whether the text is like `B,C` or `1 & 3`.
    pub fn are_several(text: &str) -> bool {
        let parts: Vec<_> = text.split([',', ';', '/', ' ', '&']).filter(|part| !part.is_empty()).collect();
        parts.len() > 1 && parts.iter().all(|part| Self::of(part).is_some())
    }

    /// From 0, where numbers count from `first_number`.
    pub fn place(self, first_number: usize) -> Option<usize> {
        match self {
            Self::Letter(place) => Some(place),
            Self::Number(number) => number.checked_sub(first_number),
        }
    }

    pub fn number(self) -> Option<usize> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}
