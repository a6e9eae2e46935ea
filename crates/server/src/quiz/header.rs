//! The row that names a sheet's columns.

use super::label::Label;
use crate::sheet::Row;

const QUESTION: [&str; 3] = ["question", "questions", "questiontext"];
const OTHER_QUESTION: [&str; 5] = ["prompt", "stem", "q", "questiontitle", "quizquestion"];
const RIGHT: [&str; 5] = ["right", "rightanswer", "correct", "correctanswer", "answer"];
const OTHER_RIGHT: [&str; 7] =
    ["answers", "ans", "answerkey", "key", "solution", "answerindex", "answerletter"];
const WRONG: [&str; 4] = ["wrong", "incorrect", "distractor", "false"];
const CHOICE_LIST: [&str; 4] = ["choices", "options", "answerchoices", "answeroptions"];

/// Where a sheet keeps each part of a question.
#[derive(PartialEq)]
pub struct Header {
    pub question: usize,
    pub right: usize,
    pub others: Others,
    /// The number of the first choice, if the choices' columns are numbered.
    pub first_number: Option<usize>,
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
        let is_choice = |name: &str| wrong.is_none() && label_of(name).is_some();
        let right = best(&[
            &|name| RIGHT.contains(&letters(name).as_str()) && !is_choice(name),
            &|name| gist(name).starts_with("correct") || RIGHT.contains(&gist(name).as_str()),
            &|name| OTHER_RIGHT.contains(&gist(name).as_str()),
        ]);
        let labels: Vec<_> =
            (0..).zip(&names).filter_map(|(column, name)| Some((column, label_of(name)?))).collect();
        let first_number =
            labels.iter().filter_map(|(_, label)| label.number()).min().map(|least| least.min(1));
        let choices: Vec<_> = (labels.iter())
            .filter_map(|&(column, label)| Some((column, label.place(first_number.unwrap_or(1))?)))
            .collect();
        let Some(right) = right else {
            let advice = "no column says which answer is right; add one named `answer`, with each right choice's \
                          letter. A star or a colour on a choice is not read";
            return (choices.len() > 1).then(|| Err(advice.into()));
        };
        // Two sets of labels, such as A to D for the choices and 1 to 4 for votes, cannot be told apart.
        let rival = |&(column, place): &(usize, usize)| {
            choices
                .iter()
                .find(|other| other.1 == place && other.0 > column)
                .map(|other| vec![column, other.0])
        };
        let rivals = choices.iter().find_map(rival).filter(|_| wrong.is_none()).unwrap_or_default();
        let others = match wrong {
            Some(wrong) => Others::Wrong(wrong),
            None if choices.len() > 1 => Others::Choices(choices),
            None => Others::ChoiceList(*columns(&|name| CHOICE_LIST.contains(&gist(name).as_str())).first()?),
        };

        let width = names.iter().rposition(|name| !name.is_empty())? + 1;
        for (columns, part) in [(&question, "question"), (&rivals, "same choice"), (&right, "right answer")] {
            if let [first, second, ..] = columns[..] {
                let (first, second) = (row.cell(first), row.cell(second));
                return Some(Err(format!(
                    "both {first:?} and {second:?} could hold the {part}; rename or remove one"
                )));
            }
        }
        let names = names[..width].to_vec();
        Some(Ok(Self { question: question[0], right: right[0], others, first_number, width, names }))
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

    /// Whether the right column stands before all the other answers.
    pub fn is_right_first(&self) -> bool {
        self.other_columns().iter().all(|&column| column > self.right)
    }

    /// Whether it is Kahoot's, Blooket's or Quizizz's, which mark a choice only by its number.
    pub fn is_template(&self) -> bool {
        let has = |wanted| self.names.iter().any(|name| gist(name) == wanted);
        self.name(self.right).contains("answer(s)") || (has("questiontype") && has("timeinseconds"))
    }

    /// In lower case.
    pub fn name(&self, column: usize) -> &str {
        &self.names[column]
    }
}

/// What a column's name such as `Answer 1 - max 75 characters` or `choices/0` calls its choice.
fn label_of(name: &str) -> Option<Label> {
    let whole: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
    Label::of(&whole).or_else(|| Label::of(&gist(name)))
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
