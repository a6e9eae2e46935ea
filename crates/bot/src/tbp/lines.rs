//! Lines from a program that cannot be trusted to end them.

use std::io::{self, BufRead, Read};

/// Hundreds of times the longest message that the protocol needs.
pub(super) const MAX_MIB: usize = 1;

pub(super) enum Line {
    Whole,
    /// The rest of it is still unread.
    TooLong,
    End,
}

/// Replaces `line` with the next one, without the byte order mark that some runtimes start their output with.
pub(super) fn read(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<Line> {
    line.clear();
    let length = input.take((MAX_MIB << 20) as u64 + 1).read_until(b'\n', line)?;
    if line.starts_with("\u{feff}".as_bytes()) {
        line.drain(..'\u{feff}'.len_utf8());
    }
    Ok(match length {
        0 => Line::End,
        _ if length > MAX_MIB << 20 && !line.ends_with(b"\n") => Line::TooLong,
        _ => Line::Whole,
    })
}
