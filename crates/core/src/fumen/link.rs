//! Between digits and the text around them: version marks, links and line breaks.

use percent_encoding::percent_decode_str;

use super::{FumenError, field};

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Editors put a `?` after this many characters, where a forum may break the line.
const LINE: usize = 47;

/// The height of the field, and the digits after the first version mark.
pub(super) fn find(text: &str) -> Result<(usize, Vec<u8>), FumenError> {
    let joined: String = text.split_whitespace().collect();
    let text = percent_decode_str(&joined).decode_utf8_lossy();
    let (version, rest) = text
        .match_indices('@')
        .find_map(|(at, _)| Some((version_ending(&text[..at])?, &text[at + 1..])))
        .ok_or(FumenError::NotFumen)?;
    let height = match version {
        115 => field::HEIGHT,
        110 => field::OLD_HEIGHT,
        _ => return Err(FumenError::Version { version }),
    };
    // A link may go on with other parameters, and chat programs put links in brackets or quotes.
    let data = rest.split(['&', '#']).next().unwrap_or(rest).trim_end_matches(['>', ')', '"', '\'', '`']);
    let digits = data.chars().filter(|&character| character != '?' && !character.is_whitespace()).map(digit);
    Ok((height, digits.collect::<Result<_, _>>()?))
}

/// The letter only tells a viewer which of its modes to open in.
fn version_ending(text: &str) -> Option<u16> {
    let [letter, number @ ..] = text.as_bytes().last_chunk::<4>()?;
    let is_mark = b"vmd".contains(&letter.to_ascii_lowercase()) && number.iter().all(u8::is_ascii_digit);
    is_mark.then(|| number.iter().fold(0, |version, digit| version * 10 + u16::from(digit - b'0')))
}

fn digit(character: char) -> Result<u8, FumenError> {
    let digit = ALPHABET.iter().position(|&letter| char::from(letter) == character);
    digit.map(|digit| digit as u8).ok_or(FumenError::Character { character })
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
