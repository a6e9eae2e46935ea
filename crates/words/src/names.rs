//! Finds a message by its English, for text that is stored or comes from a file.

use fluent_syntax::ast::{Expression, Pattern, PatternElement};
use rustc_hash::FxHashMap;

use crate::Translation;
use crate::syntax::Part;

const PREFIX: &str = "name-";

#[derive(Default)]
pub(crate) struct Names {
    /// From English to id.
    whole: FxHashMap<String, String>,
    frames: Vec<Frame>,
}

/// English around one variable, such as "from level { $count }".
pub(crate) struct Frame {
    pub id: String,
    pub variable: String,
    before: String,
    after: String,
}

impl Names {
    /// Where two have the same English, the later is found.
    pub fn add(&mut self, english: &Translation) {
        for (id, pattern) in english.messages().filter(|(id, _)| id.starts_with(PREFIX)) {
            match &pattern.elements[..] {
                [PatternElement::Placeable { expression: Expression::Select { variants, .. } }] => {
                    variants.iter().for_each(|variant| self.add_form(id, &variant.value));
                }
                _ => self.add_form(id, pattern),
            }
        }
    }

    pub fn id_of(&self, text: &str) -> Option<&str> {
        self.whole.get(text).map(String::as_str)
    }

    /// Each frame that `text` fits, with what stands for its variable.
    pub fn frames_of<'a>(&self, text: &'a str) -> impl Iterator<Item = (&Frame, &'a str)> {
        (self.frames.iter().rev())
            .filter_map(|frame| Some((frame, text.strip_prefix(&frame.before)?.strip_suffix(&frame.after)?)))
    }

    fn add_form(&mut self, id: &str, pattern: &Pattern<&str>) {
        let (mut before, mut variable, mut after) = (String::new(), None, String::new());
        for element in &pattern.elements {
            match (Part::of(element), variable) {
                (Some(Part::Text(text)), None) => before += text,
                (Some(Part::Text(text)), Some(_)) => after += text,
                (Some(Part::Variable(name)), None) => variable = Some(name),
                _ => return,
            }
        }
        match variable {
            None => _ = self.whole.insert(before, id.into()),
            Some(name) => self.frames.push(Frame { id: id.into(), variable: name.into(), before, after }),
        }
    }
}
