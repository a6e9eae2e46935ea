//! The row that names a sheet's columns.

use crate::sheet::Row;

const QUESTION: [&str; 3] = ["question", "questions", "questiontext"];
const OTHER_QUESTION: [&str; 5] = ["prompt", "stem", "q", "questiontitle", "quizquestion"];
const RIGHT: [&str; 5] = ["right", "rightanswer", "correct", "correctanswer", "answer"];
const OTHER_RIGHT: [&str; 7] =
    ["answers", "ans", "answerkey", "key", "solution", "answerindex", "answerletter"];
const WRONG: [&str; 4] = ["wrong", "incorrect", "distractor", "false"];
/// Each of these, or nothing, and then a letter or a number.
const CHOICE: [&str; 7] =
    ["answeroption", "answerchoice", "answer", "option", "choice", "alternative", "opt"];
const CHOICE_LIST: [&str; 4] = ["choices", "options", "answerchoices", "answeroptions"];
/// As many choices as a question may have, and some to spare for a clear refusal.
const MAX_CHOICES: u8 = 8;

/// Where a sheet keeps each part of a question.
#[derive(PartialEq)]
pub struct Header {
    pub question: usize,
    pub right: usize,
    pub others: Others,
    /// Up to the last column with a name.
    pub width: usize,
    /// Each column's name in lower case.
    names: Vec<String>,
}

/// How the answers stand beside the right one.
#[derive(PartialEq)]
pub enum Others {
    /// Wrong ones only, so the right column holds text.
    Wrong(Vec<usize>),
    /// Every choice, each column with its place among them from 0. The right column marks one.
    Choices(Vec<(usize, usize)>),
    /// The same, as a list in one column.
    ChoiceList(usize),
}

impl Header {
    /// `None` if the row is no header, and advice if it is one that cannot be used.
    pub fn of(row: &Row) -> Option<Result<Self, String>> {
        let names: Vec<String> = row.cells.iter().map(|cell| cell.trim().to_lowercase()).collect();
        let columns = |fits: &dyn Fn(&str) -> bool| -> Vec<usize> {
            (0..names.len()).filter(|&column| fits(&names[column])).collect()
        };
        // The plainest name wins, so `Question Text` does over `Question #`, and `Answer` over `Answer 1`.
        let best = |tests: &[&dyn Fn(&str) -> bool]| {
            tests.iter().map(|fits| columns(fits)).find(|found| !found.is_empty())
        };

        let question = best(&[
            &|name| QUESTION.contains(&letters(name).as_str()) && !name.contains('#'),
            &|name| QUESTION.contains(&gist(name).as_str()) && !name.contains('#'),
            &|name| OTHER_QUESTION.contains(&gist(name).as_str()),
        ])?;
        let wrong =
            best(&[&|name| WRONG[..2].iter().any(|start| letters(name).starts_with(start)), &|name| {
                WRONG.iter().any(|start| letters(name).starts_with(start)) && letters(name) != "false"
            }]);
        let is_choice = |name: &str| wrong.is_none() && place_of(name).is_some();
        let right = best(&[
            &|name| RIGHT.contains(&letters(name).as_str()) && !is_choice(name),
            &|name| gist(name).starts_with("correct") || RIGHT.contains(&gist(name).as_str()),
            &|name| OTHER_RIGHT.contains(&gist(name).as_str()),
        ])?;
        let choices: Vec<_> =
            (0..).zip(&names).filter_map(|(column, name)| Some((column, place_of(name)?))).collect();
        // Two sets of labels, such as A to D for the choices and 1 to 4 for votes, cannot be told apart.
        let rival = |&(column, place): &(usize, usize)| {
            choices
                .iter()
                .find(|other| other.1 == place && other.0 > column)
                .map(|other| vec![column, other.0])
        };
        let rivals = choices.iter().find_map(rival).filter(|_| wrong.is_none());
        let others = match wrong {
            Some(wrong) => Others::Wrong(wrong),
            None if choices.len() > 1 => Others::Choices(choices),
            None => Others::ChoiceList(*columns(&|name| CHOICE_LIST.contains(&gist(name).as_str())).first()?),
        };

        let only = |columns: Vec<usize>, part: &str| match columns[..] {
            [first, second, ..] => Err(format!(
                "both {:?} and {:?} could hold the {part}; rename or remove one",
                row.cell(first),
                row.cell(second)
            )),
            _ => Ok(columns[0]),
        };
        let width = names.iter().rposition(|name| !name.is_empty())? + 1;
        Some(only(question, "question").and_then(|question| {
            rivals.map(|rivals| only(rivals, "same choice")).transpose()?;
            Ok(Self {
                question,
                right: only(right, "right answer")?,
                others,
                width,
                names: names[..width].to_vec(),
            })
        }))
    }

    /// Those of the answers beside the right one.
    pub fn other_columns(&self) -> Vec<usize> {
        match &self.others {
            Others::Wrong(columns) => columns.clone(),
            Others::Choices(columns) => columns.iter().map(|&(column, _)| column).collect(),
            Others::ChoiceList(column) => vec![*column],
        }
    }

    /// Those that make up a question.
    pub fn used_columns(&self) -> Vec<usize> {
        [vec![self.question, self.right], self.other_columns()].concat()
    }

    /// In lower case.
    pub fn name(&self, column: usize) -> &str {
        &self.names[column]
    }
}

/// The place from 0 that a label such as `B`, `2`, `(b)` or `Option 2` gives a choice.
pub fn place_of(label: &str) -> Option<usize> {
    let whole: String = label.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    [whole, gist(label)].into_iter().find_map(|label| {
        let rest = CHOICE.iter().find_map(|start| label.strip_prefix(start)).unwrap_or(&label);
        let place = match rest.as_bytes() {
            [letter @ b'a'..=b'z'] => letter - b'a',
            [digit @ b'1'..=b'9'] => digit - b'1',
            _ => return None,
        };
        (place < MAX_CHOICES).then_some(place.into())
    })
}

fn letters(name: &str) -> String {
    name.chars().filter(|c| c.is_alphabetic()).collect()
}

/// A name without the remark that templates add, as in `Answer 1 - max 75 characters`.
fn gist(name: &str) -> String {
    let start =
        [" - ", " – ", "(", "\n"].iter().fold(name, |name, mark| name.split(mark).next().unwrap_or(name));
    start.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}
