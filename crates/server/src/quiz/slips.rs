//! Signs that a sheet does not say what its author meant. Read as it stands, it would make a wrong answer right.

use super::draft::{Draft, Fault};
use super::header::Header;
use super::label::Label;
use crate::sheet::Row;

/// Looks for cells that have no text, and for a separator outside quotes, which shifts the answers along.
pub fn check_cells(header: &Header, rows: &[&Row], separator: Option<u8>) -> Result<(), Fault> {
    let mut counts: Vec<usize> = rows.iter().map(|row| filled(row)).collect();
    counts.sort_unstable();
    let usual = counts.get(counts.len().saturating_sub(1) / 2).copied().unwrap_or(0);
    for row in rows {
        let fault = |advice| Err((row.line, advice));
        if let Some(&column) = row.unreadable.iter().find(|column| header.used_columns().contains(column)) {
            let name = header.name(column);
            return fault(format!(
                "the cell under {name:?} is a date or an error; format it as text and type it again"
            ));
        }
        let Some(separator) = separator else { continue };
        if let Some(stray) =
            (header.width..row.cells.len()).map(|column| row.cell(column)).find(|cell| !cell.is_empty())
        {
            return fault(format!(
                "{stray:?} is in a column with no name; name the column, or put quotes around any cell that holds \
                 the separator ({:?})",
                char::from(separator)
            ));
        }
        if separator == b','
            && let Some(column) = cut_at_comma(header, row, filled(row) > usual)
        {
            let (before, after) = (row.cell(column), &row.cells[column + 1]);
            return fault(format!(
                "the comma after {before:?} seems to belong to it; if so put quotes around \"{before},{after}\", \
                 and if not, end the question with its mark and leave no space after the comma"
            ));
        }
    }
    Ok(())
}

/// The column whose text seems to go on in the next.
fn cut_at_comma(header: &Header, row: &Row, is_unusually_long: bool) -> Option<usize> {
    let used = header.used_columns();
    let is_spaced = |column: usize| row.cells[column].starts_with(' ') && !row.cell(column).is_empty();
    // Some people put a space after every comma.
    let has_tight_cell =
        (1..row.cells.len()).any(|column| !is_spaced(column) && !row.cell(column).is_empty());
    (1..row.cells.len()).filter(|next| used.contains(&(next - 1))).find_map(|next| {
        let (before, after) = (row.cell(next - 1), row.cell(next));
        let is_cut = if next - 1 == header.question {
            // Unless the answers are all questions, as in some shows.
            let ends_question =
                after.contains(' ') && after.ends_with('?') && !row.cell(filled(row) - 1).ends_with('?');
            !before.ends_with(['?', ':', '.', '!']) && (ends_question || (is_spaced(next) && has_tight_cell))
        } else {
            let is_thousands = after == "000" && before.ends_with(|c: char| c.is_ascii_digit());
            is_unusually_long && (is_thousands || (is_spaced(next) && has_tight_cell))
        };
        is_cut.then_some(next - 1)
    })
}

/// Up to the last cell with something in it.
fn filled(row: &Row) -> usize {
    row.cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1)
}

/// Looks for a sheet of choices and marks whose choices have all been called wrong.
pub fn check_for_marks(header: &Header, drafts: &[Draft]) -> Result<(), Fault> {
    let comes_last = header.other_columns().iter().all(|&column| column < header.right);
    // A right answer that comes first may well be `C` now and then, but not in most rows.
    let is_usual =
        drafts.len() > 1 && 2 * drafts.iter().filter(|draft| could_be_mark(draft)).count() > drafts.len();
    let is_mark = |draft: &&Draft| {
        let repeats_a_choice =
            Label::split(&draft.right).is_some_and(|(_, text)| draft.others.iter().any(|it| it == text));
        repeats_a_choice || ((comes_last || is_usual) && could_be_mark(draft) && stands_out(draft))
    };
    let Some(draft) = drafts.iter().find(is_mark) else { return Ok(()) };
    let advice = format!(
        "the right answer {:?} seems to be the letter or number of one called wrong; name those columns A, B, C and \
         so on{}",
        draft.right,
        if comes_last && !is_usual {
            ", or if it is the answer itself, put its column before them"
        } else {
            ""
        }
    );
    Err((draft.line, advice))
}

fn could_be_mark(draft: &Draft) -> bool {
    let place = Label::of(&draft.right).map(|label| label.place(1).unwrap_or(0));
    Label::are_several(&draft.right)
        || place.and_then(|place| draft.others.get(place)).is_some_and(|it| !it.is_empty())
}

/// Where a wrong answer is a letter, or a number, so may the right one be.
fn stands_out(draft: &Draft) -> bool {
    let is_number =
        |text: &str| text.contains(|c: char| c.is_ascii_digit()) && !text.contains(char::is_alphabetic);
    let is_label = |text: &str| Label::of(text).is_some() || Label::are_several(text);
    match is_number(&draft.right) {
        true => !draft.others.iter().any(|wrong| is_number(wrong)),
        false => !draft.others.iter().any(|wrong| is_label(wrong) && !is_number(wrong)),
    }
}
