//! From a file's bytes to text that the parser can take.

use std::borrow::Cow;

use crate::FileError;
use crate::regions::{Region, regions};

/// A file's text, which may not have been decoded in full.
pub struct Decoded {
    /// Its lines end in LF or CRLF. U+FFFD stands for any bytes that made no sense.
    pub text: String,
    had_errors: bool,
}

/// Reads `bytes` as UTF-8, unless a byte-order mark says otherwise.
pub fn decode(bytes: &[u8]) -> Decoded {
    let (text, _, had_errors) = encoding_rs::UTF_8.decode(bytes);
    // RON does not end a comment at a lone CR, so the first one would swallow the file.
    let has_lone_cr = text.split('\r').skip(1).any(|rest| !rest.starts_with('\n'));
    Decoded { text: if has_lone_cr { with_lf(&text) } else { text.into() }, had_errors }
}

impl Decoded {
    /// The text, unless more than its comments is garbled. Errors say that it came from `file`.
    pub fn checked(&self, file: &str) -> Result<&str, FileError> {
        let garbled = regions(&self.text).find_map(|(region, range)| {
            let is_garbled = |character| match character {
                char::REPLACEMENT_CHARACTER => self.had_errors && region != Region::Comment,
                // Every other byte of UTF-16 that lacks its mark.
                '\0' => region == Region::Code,
                _ => false,
            };
            Some(range.start + self.text[range].find(is_garbled)?)
        });
        garbled.map_or(Ok(&self.text), |at| Err(FileError::garbled(file, &self.text, at)))
    }
}

/// `text` with `\n` for every kind of line ending.
pub fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// `text` with a plain space for each of the others that web pages and chat programs put between words.
pub(crate) fn with_plain_spaces(text: &str) -> Cow<'_, str> {
    let is_unusual_space = |character: char| {
        let has_no_width = matches!(character, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}');
        has_no_width || (character.is_whitespace() && !character.is_ascii())
    };
    if text.is_ascii() {
        return text.into();
    }
    let plain = regions(text).map(|(region, range)| match region {
        Region::Code => text[range].replace(is_unusual_space, " ").into(),
        Region::String | Region::Comment => Cow::from(&text[range]),
    });
    plain.collect::<String>().into()
}
