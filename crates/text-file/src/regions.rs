//! Tells the strings and comments of RON from the rest, even in text that does not parse.

use std::iter;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Region {
    Code,
    String,
    Comment,
}

/// All of `text`, in order. A string or comment that is left open runs to the end.
pub(crate) fn regions(text: &str) -> impl Iterator<Item = (Region, Range<usize>)> {
    let mut end = 0;
    iter::from_fn(move || {
        let (start, rest) = (end, &text[end..]);
        let (region, length) = match rest.as_bytes() {
            [] => return None,
            [b'/', b'/', ..] => (Region::Comment, rest.find('\n')),
            [b'/', b'*', ..] => (Region::Comment, block_comment_length(rest.as_bytes())),
            [b'"', ..] => (Region::String, string_length(rest, &text[..start])),
            [_, after @ ..] => {
                (Region::Code, after.iter().position(|byte| b"/\"".contains(byte)).map(|at| at + 1))
            }
        };
        end += length.unwrap_or(rest.len());
        Some((region, start..end))
    })
}

/// Block comments nest.
fn block_comment_length(bytes: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (2, 1_usize);
    while depth > 0 {
        (at, depth) = match bytes.get(at..at + 2)? {
            b"/*" => (at + 2, depth + 1),
            b"*/" => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    Some(at)
}

/// `text` starts at the opening quote, and what is `before` that says whether the string is raw.
fn string_length(text: &str, before: &str) -> Option<usize> {
    let prefix = before.trim_end_matches('#');
    if prefix.ends_with('r') {
        let closing = format!("\"{}", &before[prefix.len()..]);
        return Some(1 + text[1..].find(&closing)? + closing.len());
    }
    let mut at = 1;
    loop {
        match text.as_bytes().get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}
