//! Question packs as spreadsheets save them.

use anyhow::{Context, Result, anyhow};
use csv::{ReaderBuilder, StringRecord, Trim};

use super::Question;
use super::pack::Pack;
use crate::text_file::TextFile;

/// Where the comma is the decimal mark, spreadsheets separate with semicolons; "Unicode text" has tabs.
const SEPARATORS: [u8; 4] = *b",;\t|";

pub fn parse(file: &TextFile) -> Result<Vec<Question>> {
    // The separator is the one that reveals a header. Rows above the header are titles.
    let (header, rows) = SEPARATORS
        .into_iter()
        .find_map(|separator| {
            let mut rows = rows(&file.text, separator);
            Some((rows.find_map(|row| Header::of(&row))?, rows))
        })
        .with_context(|| {
            format!(
                "{}:1: no row names the columns; put one such as `question,right,wrong 1,wrong 2` above \
                 the questions, with one `question` and one `right`",
                file.name
            )
        })?;

    let mut pack = Pack::default();
    for row in rows.filter(|row| !header.is_blank(row) && Header::of(row).as_ref() != Some(&header)) {
        header
            .add(&row, &mut pack)
            .map_err(|advice| anyhow!("{}:{}: {advice}", file.name, line_of(&row, &file.text)))?;
    }
    Ok(pack.questions)
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    // Reading rows of any length from a string cannot fail.
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

fn line_of(row: &StringRecord, text: &str) -> usize {
    // A row's position is where the last one ended, before any empty lines.
    let (before, after) = text.as_bytes().split_at(row.position().map_or(0, |at| at.byte() as usize));
    let is_break = |byte: &&u8| **byte == b'\n';
    1 + before.iter().filter(is_break).count() + after.iter().take_while(is_break).count()
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Question,
    Right,
    Wrong,
    /// The organiser's own, such as an author or a topic.
    Other,
    Unnamed,
}

impl Column {
    fn named(name: &str) -> Self {
        let letters: String = name.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
        match letters.as_str() {
            "question" | "questions" | "questiontext" => Self::Question,
            "right" | "rightanswer" | "correct" | "correctanswer" | "answer" => Self::Right,
            wrong if wrong.starts_with("wrong") || wrong.starts_with("incorrect") => Self::Wrong,
            _ if name.is_empty() => Self::Unnamed,
            _ => Self::Other,
        }
    }
}

#[derive(PartialEq)]
struct Header(Vec<Column>);

impl Header {
    fn of(row: &StringRecord) -> Option<Self> {
        let columns: Vec<Column> = row.iter().map(Column::named).collect();
        let count = |kind| columns.iter().filter(|&&column| column == kind).count();
        let is_header = count(Column::Question) == 1 && count(Column::Right) == 1 && count(Column::Wrong) > 0;
        is_header.then_some(Self(columns))
    }

    /// Whether the row has nothing but, say, a number that was filled down the sheet.
    fn is_blank(&self, row: &StringRecord) -> bool {
        [Column::Question, Column::Right, Column::Wrong]
            .into_iter()
            .all(|kind| self.cells(row, kind).iter().all(|cell| cell.is_empty()))
    }

    fn add(&self, row: &StringRecord, pack: &mut Pack) -> Result<(), String> {
        // A separator outside quotes shifts the answers along, which would make a wrong one right.
        let width = self.0.iter().rposition(|&column| column != Column::Unnamed).map_or(0, |last| last + 1);
        if let Some(stray) = row.iter().skip(width).find(|cell| !cell.is_empty()) {
            return Err(format!(
                "{stray:?} is in a column with no name; name the column, or put quotes around any cell \
                 that holds the separator"
            ));
        }
        let only = |kind| self.cells(row, kind).concat();
        pack.add(&only(Column::Question), &only(Column::Right), &self.cells(row, Column::Wrong))
    }

    fn cells<'a>(&self, row: &'a StringRecord, kind: Column) -> Vec<&'a str> {
        row.iter().zip(&self.0).filter(|&(_, &column)| column == kind).map(|(cell, _)| cell).collect()
    }
}
