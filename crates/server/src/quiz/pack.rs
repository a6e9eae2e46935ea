//! What makes a question fit to ask, whichever kind of file it came from.

use std::collections::HashSet;

use sha2::{Digest, Sha256};

use super::Question;

// These keep a question and all of its choices on a phone's screen.
const MAX_QUESTION_LENGTH: usize = 300;
const MAX_ANSWER_LENGTH: usize = 120;
const MAX_WRONG_ANSWERS: usize = 5;

/// A pack that is being read.
#[derive(Default)]
pub struct Pack {
    pub questions: Vec<Question>,
    ids: HashSet<u64>,
}

impl Pack {
    /// Adds a question, or says what is wrong with it. Blank wrong answers are left out.
    pub fn add(&mut self, text: &str, right: &str, wrong: &[String]) -> Result<(), String> {
        let (text, right) = (one_line(text), one_line(right));
        let wrong = wrong.iter().map(|answer| one_line(answer)).filter(|answer| !answer.is_empty());
        let question = Question { id: id_of(&text), text, right, wrong: wrong.collect() };
        check(&question)?;
        if !self.ids.insert(question.id) {
            return Err("this question is already in the pack; remove one of the two".into());
        }
        self.questions.push(question);
        Ok(())
    }
}

fn check(Question { text, right, wrong, .. }: &Question) -> Result<(), String> {
    check_length("the question", text, MAX_QUESTION_LENGTH)?;
    check_length("the right answer", right, MAX_ANSWER_LENGTH)?;
    if !(1..=MAX_WRONG_ANSWERS).contains(&wrong.len()) {
        return Err(format!("there are {} wrong answers; give from 1 to {MAX_WRONG_ANSWERS}", wrong.len()));
    }
    for (index, answer) in wrong.iter().enumerate() {
        check_length("a wrong answer", answer, MAX_ANSWER_LENGTH)?;
        if answer == right || wrong[..index].contains(answer) {
            return Err(format!("the answer {answer:?} is there twice; make every choice different"));
        }
    }
    Ok(())
}

fn check_length(what: &str, text: &str, most: usize) -> Result<(), String> {
    match text.chars().count() {
        0 => Err(format!("{what} is empty; fill it in")),
        length if length > most => {
            Err(format!("{what} has {length} characters; use at most {most}, or look for an unclosed quote"))
        }
        _ => Ok(()),
    }
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn id_of(text: &str) -> u64 {
    Sha256::digest(text).iter().take(8).fold(0, |id, &byte| id << 8 | u64::from(byte))
}
