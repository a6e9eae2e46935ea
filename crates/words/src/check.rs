//! Compares a translation with the English that it stands for.

use fluent_syntax::ast::{Entry, Pattern};
use rustc_hash::{FxHashMap, FxHashSet};
use text_file::{FileError, nearest, suggest};

use crate::Translation;
use crate::syntax::{Inline, inlines, variables};

/// How much of the English a translation covers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coverage {
    /// How many messages it has.
    pub translated: usize,
    /// The ids of those that it lacks, in their order.
    pub missing: Vec<String>,
}

impl Translation {
    /// # Errors
    /// The first message that stands twice, that `english` lacks, that has other variables, or that refers to nothing.
    pub fn check_against(&self, english: &[&Self]) -> Result<Coverage, FileError> {
        let originals: FxHashMap<_, _> = english.iter().flat_map(|file| file.messages()).collect();
        let mut seen = FxHashSet::default();
        for (id, pattern) in self.messages() {
            let Some(original) = originals.get(id) else {
                let remedy = nearest(id, originals.keys().copied())
                    .map_or("remove it".into(), |near| format!("did you mean `{near}`?"));
                return Err(self.fault_at(id, format!("there is no message `{id:.60}` in English; {remedy}")));
            };
            if !seen.insert(id) {
                return Err(self.fault_at(id, format!("`{id}` stands twice; remove one")));
            }
            if let Some((word, advice)) = wrong_variable(id, pattern, original) {
                return Err(self.fault_at(word, advice));
            }
        }
        if let Some(name) = self.dangling_reference() {
            let advice =
                format!("this file has no message or term `{name:.60}`; for a variable, write `${name:.60}`");
            return Err(self.fault_at(name, advice));
        }
        let ids = english.iter().flat_map(|file| file.messages()).map(|(id, _)| id);
        Ok(Coverage {
            translated: seen.len(),
            missing: ids.filter(|id| !seen.contains(id)).map(Into::into).collect(),
        })
    }

    fn dangling_reference(&self) -> Option<&str> {
        let defined: FxHashSet<_> = (self.entries())
            .filter_map(|entry| match entry {
                Entry::Message(message) => Some((false, message.id.name)),
                Entry::Term(term) => Some((true, term.id.name)),
                _ => None,
            })
            .collect();
        let mut references = self.patterns().flat_map(inlines).filter_map(|inline| match inline {
            Inline::MessageReference { id, .. } => Some((false, id.name)),
            Inline::TermReference { id, .. } => Some((true, id.name)),
            _ => None,
        });
        references.find(|reference| !defined.contains(reference)).map(|(_, name)| name)
    }
}

/// A variable that the game does not give, or one whose value would be lost: where, and the remedy.
pub(crate) fn wrong_variable<'a>(
    id: &'a str,
    pattern: &'a Pattern<&'a str>,
    original: &Pattern<&str>,
) -> Option<(&'a str, String)> {
    let (used, given): (Vec<_>, Vec<_>) = (variables(pattern).collect(), variables(original).collect());
    if let Some(name) = used.iter().find(|name| !given.contains(name)) {
        let remedy = if given.is_empty() { "it has none".into() } else { suggest(name, &given) };
        return Some((name, format!("`{id}` has no variable `${name:.40}`; {remedy}")));
    }
    // A language with no plural forms may have no use for a count.
    let lost = given.iter().find(|&&name| name != "count" && !used.contains(&name))?;
    Some((id, format!("`{id}` leaves out a variable; add `{{ ${lost} }}`")))
}
