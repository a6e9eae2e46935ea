//! What the server tells a player, in a form that the page can put into any language.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::pattern::{self, Messages};
use super::{BUILT_IN, parse_built_in};

static ENGLISH: LazyLock<Messages> = LazyLock::new(|| pattern::messages_of(&parse_built_in(BUILT_IN[0])));

/// A message's id and its numbers. It displays in the built-in English, whatever the organiser's files say.
#[derive(Debug)]
pub struct Sentence {
    id: &'static str,
    values: Vec<(&'static str, usize)>,
}

impl Sentence {
    pub fn new(id: &'static str) -> Self {
        Self { id, values: Vec::new() }
    }

    pub fn with(mut self, variable: &'static str, value: usize) -> Self {
        self.values.push((variable, value));
        self
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match ENGLISH.get(self.id) {
            Some(message) => out.write_str(&pattern::plain(message, &self.values)),
            None => out.write_str(self.id),
        }
    }
}

impl Serialize for Sentence {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Sentence", 2)?;
        fields.serialize_field("id", self.id)?;
        fields.serialize_field("values", &self.values.iter().copied().collect::<BTreeMap<_, _>>())?;
        fields.end()
    }
}
