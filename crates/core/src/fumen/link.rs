//! Between digits and the text around them: version marks, links and line breaks.

use percent_encoding::percent_decode_str;

use super::{FumenError, field};

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Editors put a `?` after this many characters, where a forum may break the line.
const LINE: usize = 47;
pub(super) const LONGEST_WORD: usize = 20;

/// A fumen in some text. Lines may be wrapped, so only reading it tells where it ends and words begin.
pub(super) struct Found {
    pub(super) height: usize,
    /// The digits, white space and `?` after the first version mark.
    data: String,
    /// The character that ends those, if more of the fumen seems to follow it.
    pub(super) intruder: Option<char>,
}

impl Found {
    pub(super) fn digits(&self) -> Vec<u8> {
        self.data.chars().filter_map(digit).collect()
    }

    /// The parts between white space, each with the number of digits before it.
    pub(super) fn parts(&self) -> impl Iterator<Item = (usize, &str)> {
        self.data.split_whitespace().scan(0, |digits, part| {
            Some((std::mem::replace(digits, *digits + part.chars().filter_map(digit).count()), part))
        })
    }
}

pub(super) fn find(text: &str) -> Result<Found, FumenError> {
    let text = unescaped(text);
    let (version, rest) = text
        .match_indices('@')
        .find_map(|(at, _)| Some((version_ending(&text[..at])?, &text[at + 1..])))
        .ok_or(FumenError::NotFumen)?;
    let height = match version {
        115 => field::HEIGHT,
        110 => field::OLD_HEIGHT,
        _ => return Err(FumenError::Version { version }),
    };
    let (data, after) = split_while(rest, |next| is_digit(next) || next == '?' || next.is_whitespace());
    let (gap, after) = split_while(after, |next| !is_digit(next));
    let next = split_while(after, is_digit).0;
    let is_apart = gap.contains(char::is_whitespace) && !data.trim_end().ends_with('?');
    // A link may go on with other parameters.
    let has_ended = gap.starts_with(['&', '#']) || is_word(next) || (is_apart && next.len() <= LONGEST_WORD);
    Ok(Found { height, data: data.into(), intruder: gap.chars().next().filter(|_| !has_ended) })
}

/// Short, with no figure and no capital but its first, as a fumen's digits hardly ever are.
pub(super) fn is_word(text: &str) -> bool {
    let fits = |(index, letter): (usize, char)| {
        letter.is_ascii_lowercase() || (index == 0 && letter.is_ascii_uppercase())
    };
    text.len() <= LONGEST_WORD && text.trim_end_matches('?').char_indices().all(fits)
}

/// Undoes the escapes of a link, which a line break may have split.
fn unescaped(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    for character in text.chars() {
        if !(character.is_whitespace() && mended.bytes().rev().take(2).any(|byte| byte == b'%')) {
            mended.push(character);
        }
    }
    percent_decode_str(&mended).decode_utf8_lossy().into_owned()
}

fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !belongs(character)).unwrap_or(text.len()))
}

/// The letter only tells a viewer which of its modes to open in.
fn version_ending(text: &str) -> Option<u16> {
    let mut backward = text.chars().rev().filter(|character| !character.is_whitespace());
    let version = [1, 10, 100].into_iter().map(|place| Some(place * backward.next()?.to_digit(10)? as u16));
    version.sum::<Option<u16>>().filter(|_| backward.next().is_some_and(|letter| "vmdVMD".contains(letter)))
}

fn digit(character: char) -> Option<u8> {
    let byte = u8::try_from(character).ok()?;
    match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' => Some(62),
        b'/' => Some(63),
        _ => None,
    }
}

fn is_digit(character: char) -> bool {
    digit(character).is_some()
}

pub(super) fn text(digits: &[u8]) -> String {
    let mut text = String::from("v115@");
    for (column, &digit) in (text.len()..).zip(digits) {
        if column % LINE == 0 {
            text.push('?');
        }
        text.push(char::from(ALPHABET[usize::from(digit)]));
    }
    text
}
