//! CSV and its kin.

use csv::ReaderBuilder;
use text_file::TextFile;

use super::{Row, Sheet};

/// Where the comma is the decimal mark, spreadsheets separate with semicolons; "Unicode text" has tabs.
const SEPARATORS: [u8; 4] = *b",;\t|";

/// The file as it reads with each separator in turn. Only its contents can tell which is meant.
pub fn readings(file: &TextFile) -> impl Iterator<Item = Sheet> {
    SEPARATORS.into_iter().map(|separator| Sheet {
        name: file.name.clone(),
        separator: Some(separator),
        rows: rows(file.text.as_bytes(), separator),
    })
}

fn rows(text: &[u8], separator: u8) -> Vec<Row> {
    let reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text);
    // Reading rows of any length from a string cannot fail.
    let rows = reader.into_records().flatten().map(|record| {
        // A row's position is where the last one ended, before any empty lines.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let line = line + text[byte..].iter().take_while(|&&byte| byte == b'\n').count();
        Row { line, cells: record.iter().map(Into::into).collect(), unreadable: Vec::new() }
    });
    rows.collect()
}
