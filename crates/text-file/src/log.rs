//! A file that is only appended to, as lines, in whichever encoding and with whichever line ends an editor left it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::mem;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::with_lf;

/// Far longer than any record. Past it a line is broken up, so that rubbish cannot fill the memory.
const LONGEST_LINE: usize = 1 << 20;

/// Calls `each` with every line of `file` and its number. The file is never in memory whole.
///
/// `starts_in_utf8` recognises a line that was appended in UTF-8 to a file in another encoding.
pub fn read_lines(
    file: &File,
    starts_in_utf8: impl Fn(&[u8]) -> bool,
    each: impl FnMut(usize, &str),
) -> io::Result<()> {
    let encoding = encoding_of(file)?;
    let mut reader = BufReader::with_capacity(64 << 10, file);
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut lines = Lines { each, count: 0, unfinished: String::new() };
    let (mut bytes, mut offset, mut is_after_utf8) = (Vec::new(), 0_u64, false);
    while reader.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)? > 0 {
        if encoding != UTF_8 && starts_in_utf8(&bytes) {
            // Version 0.1.0 appended UTF-8 whatever the file was in, always after an LF byte.
            lines.finish();
            lines.unfinished += &String::from_utf8_lossy(&bytes);
            decoder = encoding.new_decoder_without_bom_handling();
            is_after_utf8 = true;
        } else {
            // UTF-16 goes on from an even offset.
            let padding = usize::from(mem::take(&mut is_after_utf8) && offset % 2 == 1);
            lines.unfinished.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
            let _ = decoder.decode_to_string(&bytes[padding..], &mut lines.unfinished, false);
        }
        lines.pass_on_whole_lines();
        offset += bytes.len() as u64;
        bytes.clear();
    }
    lines.finish();
    Ok(())
}

/// The bytes that add `line` to `file`, which has `length` bytes.
pub fn addition(mut file: &File, length: u64, line: &str) -> io::Result<Vec<u8>> {
    let encoding = if length == 0 { UTF_8 } else { encoding_of(file)? };
    let line_end = encode("\n", encoding);
    let unit = line_end.len() as u64;
    let mut last = Vec::new();
    file.seek(SeekFrom::Start(length.saturating_sub(unit)))?;
    file.take(length.min(unit)).read_to_end(&mut last)?;

    // A line that was cut short, even within a character, must not swallow this one.
    let padding = vec![0; (length % unit) as usize];
    let is_at_line_start = length == 0 || (padding.is_empty() && last == line_end);
    let gap = if is_at_line_start { "" } else { "\n" };
    Ok([padding, encode(&format!("{gap}{line}\n"), encoding)].concat())
}

/// Leaves `file` at its start.
fn encoding_of(mut file: &File) -> io::Result<&'static Encoding> {
    let mut mark = Vec::new();
    file.rewind()?;
    file.take(3).read_to_end(&mut mark)?;
    file.rewind()?;
    Ok(Encoding::for_bom(&mark).map_or(UTF_8, |(encoding, _)| encoding))
}

/// `encoding_rs` reads UTF-16 but does not write it.
fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        text.into()
    }
}

/// Cuts text into lines as it arrives.
struct Lines<F> {
    each: F,
    count: usize,
    unfinished: String,
}

impl<F: FnMut(usize, &str)> Lines<F> {
    fn pass_on_whole_lines(&mut self) {
        // A CR at the very end may be half of a CRLF.
        let text = self.unfinished.strip_suffix('\r').unwrap_or(&self.unfinished);
        match text.rfind('\n').max(text.rfind('\r')) {
            Some(last_end) => self.pass_on(last_end + 1),
            None if text.len() > LONGEST_LINE => self.finish(),
            None => {}
        }
    }

    fn finish(&mut self) {
        self.pass_on(self.unfinished.len());
    }

    fn pass_on(&mut self, length: usize) {
        let text = &self.unfinished[..length];
        let mended = text.contains('\r').then(|| with_lf(text));
        for line in mended.as_deref().unwrap_or(text).lines() {
            self.count += 1;
            // Logs that were joined have a byte-order mark at the start of each. Half a line end is padded to a NUL.
            (self.each)(self.count, line.trim_start_matches('\u{feff}').trim_end_matches('\0').trim());
        }
        self.unfinished.drain(..length);
    }
}
