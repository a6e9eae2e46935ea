//! What programs leave in the cells that they export: lists, and HTML's entities.

use html_escape::decode_html_entities;

use super::draft::{Draft, Fault};
use super::header::{Header, Others};

/// What may part the answers in one cell, surest first.
const LIST_MARKS: [char; 3] = ['|', ';', ','];

/// Opens up a column such as `incorrect_answers`, which has all of them in one cell.
pub fn split_lists(header: &Header, drafts: &mut [Draft]) -> Result<(), Fault> {
    let [column] = header.other_columns()[..] else { return Ok(()) };
    let must_be_list = matches!(header.others, Others::ChoiceList(_));
    if !must_be_list && !header.name(column).ends_with('s') {
        return drafts.iter().try_for_each(|draft| refuse_bars(draft, 2));
    }
    // A mark that the right answer lacks, on most rows that could have a list, is no part of the answers.
    let has_one_opposite =
        |draft: &&Draft| ["true", "false", "yes", "no"].contains(&&*draft.right.to_lowercase());
    let open: Vec<_> = drafts.iter().filter(|draft| must_be_list || !has_one_opposite(draft)).collect();
    let parts_most = |mark: &char| {
        let parted =
            open.iter().filter(|draft| draft.others[0].contains(*mark) && !draft.right.contains(*mark));
        2 * parted.count() > open.len()
    };
    let separator = LIST_MARKS.into_iter().find(parts_most);
    for draft in drafts {
        let cell = &draft.others[0];
        if let Some(list) = quoted_list(cell) {
            draft.others = list;
            continue;
        }
        let inner = cell.strip_prefix('[').and_then(|cell| cell.strip_suffix(']'));
        let inner = inner.filter(|_| !draft.right.starts_with('['));
        let parted_here = inner.and_then(|inner| LIST_MARKS.into_iter().find(|&mark| inner.contains(mark)));
        let text = inner.unwrap_or(cell);
        let answers = match parted_here.or(separator).filter(|&mark| text.contains(mark)) {
            Some(',') => {
                let advice = "has commas, which may part answers or belong to them; part them with |, or give each a column";
                return Err((draft.line, format!("{cell:?} {advice}")));
            }
            Some(mark) => text.split(mark).map(|answer| answer.trim().into()).collect(),
            None => refuse_bars(draft, 1).map(|()| vec![text.trim().into()])?,
        };
        draft.others = answers;
    }
    Ok(())
}

/// For a cell that is about to be taken as one answer.
fn refuse_bars(draft: &Draft, fewest: usize) -> Result<(), Fault> {
    let cell = &draft.others[0];
    if draft.right.contains('|') || cell.matches('|').count() < fewest {
        return Ok(());
    }
    Err((
        draft.line,
        format!("{cell:?} may be a list or one answer; give the wrong answers two columns or more"),
    ))
}

/// A list of strings as JSON or Python writes it.
fn quoted_list(cell: &str) -> Option<Vec<String>> {
    serde_json::from_str(cell).ok().or_else(|| python_list(cell))
}

fn python_list(cell: &str) -> Option<Vec<String>> {
    let mut characters = cell.strip_prefix('[')?.strip_suffix(']')?.chars();
    let mut items = Vec::new();
    while let Some(quote) = characters.find(|c| !matches!(c, ' ' | ',')) {
        if !matches!(quote, '\'' | '"') {
            return None;
        }
        let mut item = String::new();
        loop {
            match characters.next()? {
                '\\' => item.push(characters.next()?),
                end if end == quote => break,
                other => item.push(other),
            }
        }
        items.push(item);
    }
    Some(items)
}

/// Turns `&quot;` and the like into their characters, in a sheet that came from the web.
///
/// That is one with Open Trivia DB's column names, or with an entity inside a word. Under this program's own `right`
/// nothing is decoded, so that a question can be about an entity.
pub fn decode_entities(header: &Header, drafts: &mut [Draft]) {
    let name = header.name(header.right);
    let is_in_a_word = |text: &mut String| {
        text.split(' ').any(|word| {
            let decoded = decode_html_entities(word);
            decoded != word
                && !decoded.contains(['<', '>'])
                && decoded.chars().filter(|c| c.is_alphanumeric()).count() > 1
        })
    };
    if name != "right" && (name == "correct_answer" || texts(drafts).any(is_in_a_word)) {
        texts(drafts).for_each(|text| *text = decode_html_entities(text).into_owned());
    }
}

fn texts(drafts: &mut [Draft]) -> impl Iterator<Item = &mut String> {
    drafts
        .iter_mut()
        .flat_map(|draft| [&mut draft.question, &mut draft.right].into_iter().chain(&mut draft.others))
}
