//! The system's fonts. None is looked for until a character needs one, and then on another thread.

mod advice;
mod search;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{mem, thread};

use fontique::{Collection, Language};
use rustc_hash::FxHashSet;

use self::advice::Adviser;
use self::search::Search;
use super::fonts::{OpenFont, survive};
use super::shaper::is_invisible;

/// Where to look, and whom to tell.
#[derive(Clone)]
pub(crate) struct Source {
    pub open: fn() -> Collection,
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

#[derive(Default)]
pub(super) struct SystemFonts {
    /// With none, nothing is looked for.
    pub source: Option<Source>,
    language: Option<Language>,
    searcher: Option<Searcher>,
    found: Vec<OpenFont>,
    /// Not yet sent to the searcher, which gets all that a frame needs at once.
    wanted: Vec<char>,
    awaited: FxHashSet<char>,
    answered: FxHashSet<char>,
    lacking: FxHashSet<char>,
    adviser: Adviser,
}

struct Searcher {
    questions: Sender<Vec<char>>,
    answers: Receiver<Answer>,
}

struct Answer {
    asked: Vec<char>,
    fonts: Vec<OpenFont>,
    lacking: Vec<char>,
}

impl SystemFonts {
    pub fn found(&self) -> &[OpenFont] {
        &self.found
    }

    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// Starts afresh, since Chinese, Japanese and Korean each have fonts of their own for the same characters.
    pub fn for_language(self, language: Option<Language>) -> Self {
        Self { source: self.source, language, adviser: self.adviser, ..Self::default() }
    }

    /// Says whether a font for `character` may yet come.
    pub fn ask_for(&mut self, character: char) -> bool {
        let needs_none = character.is_control() || is_invisible(character);
        if self.source.is_none() || needs_none || self.answered.contains(&character) {
            return false;
        }
        if self.awaited.insert(character) {
            self.wanted.push(character);
        }
        true
    }

    /// Starts the search for what has been asked for.
    pub fn search(&mut self) {
        let Some(source) = self.source.as_ref().filter(|_| !self.wanted.is_empty()) else { return };
        let searcher = self.searcher.get_or_insert_with(|| Searcher::start(source.clone(), self.language));
        // A searcher that has gone is noticed when its answers are read.
        _ = searcher.questions.send(mem::take(&mut self.wanted));
    }

    /// Takes in the answers so far, or if `is_patient` all that are due. Says whether there were any.
    pub fn hear(&mut self, is_patient: bool) -> bool {
        self.search();
        let before = self.awaited.len();
        while let Some(Searcher { answers, .. }) = self.searcher.as_ref().filter(|_| !self.awaited.is_empty())
        {
            let answer = if is_patient { answers.recv().map_err(Into::into) } else { answers.try_recv() };
            match answer {
                Ok(Answer { asked, fonts, lacking }) => {
                    asked.iter().for_each(|character| _ = self.awaited.remove(character));
                    self.answered.extend(asked);
                    self.found.extend(fonts);
                    lacking.iter().for_each(|&character| self.adviser.note_lack(character));
                    self.lacking.extend(lacking);
                }
                Err(mpsc::TryRecvError::Empty) => break,
                Err(mpsc::TryRecvError::Disconnected) => self.answered.extend(self.awaited.drain()),
            }
        }
        self.awaited.len() < before
    }

    pub fn lacks(&self, character: char) -> bool {
        self.lacking.contains(&character)
    }

    pub fn take_advice(&mut self) -> Option<String> {
        self.adviser.take()
    }
}

impl Searcher {
    fn start(Source { open, wake }: Source, language: Option<Language>) -> Self {
        let (questions, heard) = mpsc::channel::<Vec<char>>();
        let (answer, answers) = mpsc::channel();
        // If there is no thread to be had, the channels close, and the characters stay boxes.
        _ = thread::Builder::new().name("fonts".into()).spawn(move || {
            let mut search = survive(|| Search::new(open(), language));
            while let Ok(mut asked) = heard.recv() {
                asked.extend(heard.try_iter().flatten());
                let mut lacking = asked.clone();
                let fonts =
                    survive(|| Some(search.as_mut()?.cover(&mut lacking))).flatten().unwrap_or_default();
                _ = answer.send(Answer { asked, fonts, lacking });
                wake();
            }
        });
        Self { questions, answers }
    }
}
