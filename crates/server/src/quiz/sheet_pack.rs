//! Question packs as spreadsheets hold them.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use text_file::TextFile;

use super::draft::{Draft, Fault};
use super::header::{Header, Others};
use super::pack::{Pack, one_line};
use super::{Question, cells, marks, slips};
use crate::sheet::{Row, Sheet, delimited, workbook};

/// How the row under the header of Quizizz's template starts.
const INSTRUCTIONS: &str = "text of the question";

pub fn from_text(file: &TextFile) -> Result<Vec<Question>> {
    let mut pack = Pack::default();
    // The separator is the one that reveals a header.
    for sheet in delimited::readings(file) {
        if add_sheet(&sheet, &mut pack)? {
            return Ok(pack.questions);
        }
    }
    Err(anyhow!(no_header(&file.name)))
}

/// Reads every sheet that has a header.
pub fn from_workbook(path: &Path) -> Result<Vec<Question>> {
    let (mut pack, mut has_header) = (Pack::default(), false);
    for sheet in workbook::read(path)? {
        has_header |= add_sheet(&sheet, &mut pack)?;
    }
    ensure!(has_header, no_header(&path.display().to_string()));
    Ok(pack.questions)
}

fn no_header(file: &str) -> String {
    format!(
        "{file}:1: no row names the columns; put one above the questions. If a column marks the right choice by \
         its letter, number or text, write `question,A,B,C,D,answer`. If the right answer has a column of its own \
         and the others are all wrong, write `question,right,wrong 1,wrong 2`"
    )
}

/// Returns whether the sheet has a header. Rows above that are titles.
fn add_sheet(sheet: &Sheet, pack: &mut Pack) -> Result<bool> {
    let found = sheet.rows.iter().enumerate().find_map(|(index, row)| Some((index, Header::of(row)?)));
    let Some((index, header)) = found else { return Ok(false) };
    header
        .map_err(|advice| (sheet.rows[index].line, advice))
        .and_then(|header| add_rows(&header, &sheet.rows[index + 1..], sheet.separator, pack))
        .map_err(|(line, advice)| anyhow!("{}:{line}: {advice}", sheet.name))?;
    Ok(true)
}

fn add_rows(header: &Header, rows: &[Row], separator: Option<u8>, pack: &mut Pack) -> Result<(), Fault> {
    let rows: Vec<&Row> = rows.iter().filter(|row| holds_a_question(header, row)).collect();
    slips::check_cells(header, &rows, separator)?;
    let mut drafts: Vec<Draft> = rows.iter().map(|row| draft(header, row)).collect();
    cells::split_lists(header, &mut drafts)?;
    cells::decode_entities(header, &mut drafts);
    match header.others {
        Others::Wrong(_) => slips::check_for_marks(header, &drafts)?,
        _ => marks::take_out_right_answers(header, &mut drafts)?,
    }
    drafts.iter().try_for_each(|Draft { line, question, right, others }| {
        pack.add(question, right, others).map_err(|advice| (*line, advice))
    })
}

/// A row may instead have only a number that was filled down the sheet, or the header again, or instructions.
fn holds_a_question(header: &Header, row: &Row) -> bool {
    let is_filled = |column: &usize| !row.cell(*column).is_empty() || row.unreadable.contains(column);
    header.used_columns().iter().any(is_filled)
        && !row.cell(header.question).to_lowercase().starts_with(INSTRUCTIONS)
        && !Header::of(row).is_some_and(|other| other.as_ref() == Ok(header))
}

fn draft(header: &Header, row: &Row) -> Draft {
    let text = |column| one_line(row.cell(column));
    let others = match &header.others {
        Others::Choices(columns) => {
            let mut choices = Vec::new();
            for &(column, place) in columns {
                choices.resize(choices.len().max(place + 1), String::new());
                choices[place] = text(column);
            }
            choices
        }
        _ => header.other_columns().into_iter().map(text).collect(),
    };
    Draft { line: row.line, question: text(header.question), right: text(header.right), others }
}
