//! Reads what can be read of a faulty file, so that one slip does not cost the player every binding.

use std::ops::Range;

use downstack_profile::document::Document;
use text_file::{Decoded, FileError};

/// A file with more faults than this has more than slips in it.
const MOST_FAULTS: usize = 8;

/// Reads `file` without its faulty fields.
pub fn salvage<D: Document>(mut file: Decoded) -> Option<D> {
    let mut lines: Vec<String> = file.text.lines().map(String::from).collect();
    for _ in 0..=MOST_FAULTS {
        file.text = lines.join("\n");
        match file.checked("").and_then(|text| D::parse("", text)) {
            Ok(value) => return Some(value),
            Err(FileError::Invalid { line, column, .. }) => {
                let line = lines.get_mut(line.checked_sub(1)?)?;
                let fault =
                    line.char_indices().nth(column.saturating_sub(1)).map_or(line.len(), |(at, _)| at);
                line.replace_range(field_around(line, fault).unwrap_or(0..line.len()), "");
            }
            Err(_) => break,
        }
    }
    None
}

/// The innermost `name: value,` that starts on `line` and has the byte `fault` in it.
fn field_around(line: &str, fault: usize) -> Option<Range<usize>> {
    // For each open bracket, where its present item starts and whether that has a name.
    let mut items = vec![(0, false)];
    let holds_fault = |(start, is_named), end| is_named && (start..=end).contains(&fault);
    let mut bytes = line.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'"' => loop {
                match bytes.next()?.1 {
                    b'"' => break,
                    b'\\' => _ = bytes.next(),
                    _ => {}
                }
            },
            b':' => items.last_mut()?.1 = true,
            b'(' | b'[' | b'{' => items.push((at + 1, false)),
            b',' | b')' | b']' | b'}' => {
                let item = items.pop()?;
                if holds_fault(item, at) {
                    return Some(item.0..at + usize::from(byte == b','));
                }
                if byte == b',' || items.is_empty() {
                    items.push((at + 1, false));
                }
            }
            _ => {}
        }
    }
    items.pop().filter(|&item| holds_fault(item, line.len())).map(|(start, _)| start..line.len())
}
