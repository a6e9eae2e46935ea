//! What programs leave in the cells that they export: lists, and HTML's entities.

use html_escape::decode_html_entities;

use super::header::{Header, Others};
use super::sheet_pack::{Draft, Fault};

/// Opens up a column such as `incorrect_answers`, which has all of them in one cell.
pub fn split_lists(header: &Header, drafts: &mut [Draft]) -> Result<(), Fault> {
    let [column] = header.other_columns()[..] else { return Ok(()) };
    let must_be_list = matches!(header.others, Others::ChoiceList(_));
    if !must_be_list && !header.name(column).ends_with('s') {
        return Ok(());
    }
    // A mark that the right answer lacks, on most rows, is no part of the answers.
    let parts_most = |mark: &char| {
        let parted =
            drafts.iter().filter(|draft| draft.others[0].contains(*mark) && !draft.right.contains(*mark));
        2 * parted.count() > drafts.len()
    };
    let separator = ['|', ';', ','].into_iter().find(parts_most);
    for draft in drafts {
        let cell = &draft.others[0];
        draft.others = match (quoted_list(cell), separator) {
            (Some(list), _) => list,
            (None, Some(',')) if cell.contains(',') => {
                let advice = "has commas, which may part answers or belong to them; part them with |, or give each a column";
                return Err((draft.line, format!("{cell:?} {advice}")));
            }
            (None, Some(separator)) => cell.split(separator).map(|answer| answer.trim().into()).collect(),
            (None, None) => continue,
        };
    }
    Ok(())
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
