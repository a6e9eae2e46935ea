//! One Fluent file, parsed.

use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser::{ErrorKind, ParserError};
use text_file::FileError;

use crate::syntax::{Inline, inlines};

/// In one message. The parser goes a call deeper for each.
const MOST_BRACKETS: usize = 100;
/// Fluent panics on a number whose decimals do not fit an integer.
const LONGEST_NUMBER: usize = 9;

/// The messages that one file has for one language.
#[derive(Clone, Debug)]
pub struct Translation {
    code: String,
    file: String,
    pub(crate) resource: Arc<FluentResource>,
}

impl Translation {
    /// Reads `text` as the language `code`.
    ///
    /// # Errors
    /// The place in `file` of the first fault in its syntax, and the remedy.
    pub fn parse(code: &str, file: &str, text: &str) -> Result<Self, FileError> {
        // Fluent indents only with spaces, and a tab has no other use in a label.
        let text = text_file::with_lf(text).replace('\t', " ");
        if let Some(at) = past_most_brackets(&text) {
            let advice = format!("this message has over {MOST_BRACKETS} brackets; split it");
            return Err(FileError::at(file, &text, at, advice));
        }
        let resource = FluentResource::try_new(text).map_err(|(resource, errors)| {
            let at = errors[0].pos.start;
            // A brace that was left open is only noticed in the next message.
            let ends =
                errors[0].slice.as_ref().map_or(at, |junk| resource.source().floor_char_boundary(junk.end));
            let at = at.min(resource.source()[..ends].trim_end().len());
            FileError::at(file, resource.source(), at, advice(&errors[0]))
        })?;
        let this = Self { code: code.into(), file: file.into(), resource: resource.into() };
        if let Some((word, advice)) = this.patterns().flat_map(inlines).find_map(unsupported) {
            return Err(this.fault_at(word, advice));
        }
        Ok(this)
    }

    /// Its language, as in `pt-BR`.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// Its messages and terms.
    pub fn entries(&self) -> impl Iterator<Item = &Entry<&str>> {
        self.resource.entries()
    }

    /// The id and the value of each message.
    pub(crate) fn messages(&self) -> impl Iterator<Item = (&str, &Pattern<&str>)> {
        self.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
            _ => None,
        })
    }

    /// Of messages, terms and their attributes.
    pub(crate) fn patterns(&self) -> impl Iterator<Item = &Pattern<&str>> {
        self.entries().flat_map(|entry| {
            let (value, attributes) = match entry {
                Entry::Message(message) => (message.value.as_ref(), &message.attributes[..]),
                Entry::Term(term) => (Some(&term.value), &term.attributes[..]),
                _ => (None, &[][..]),
            };
            value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value))
        })
    }

    /// `word` is a slice of the source, as all the text in the syntax tree is.
    pub(crate) fn fault_at(&self, word: &str, advice: String) -> FileError {
        let source = self.resource.source();
        FileError::at(&self.file, source, word.as_ptr().addr().saturating_sub(source.as_ptr().addr()), advice)
    }
}

fn past_most_brackets(text: &str) -> Option<usize> {
    let is_in_id = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let (mut at, mut brackets) = (0, 0);
    for line in text.split_inclusive('\n') {
        if line.starts_with(is_in_id) && line.trim_start_matches(is_in_id).trim_start().starts_with('=') {
            brackets = 0;
        }
        brackets += if line.starts_with('#') { 0 } else { line.matches(['{', '(']).count() };
        if brackets > MOST_BRACKETS {
            return Some(at);
        }
        at += line.len();
    }
    None
}

fn unsupported<'a>(inline: &Inline<'a>) -> Option<(&'a str, String)> {
    match inline {
        Inline::FunctionReference { id, .. } => {
            Some((id.name, format!("there is no function `{:.40}`; use the variable by itself", id.name)))
        }
        Inline::NumberLiteral { value } if value.len() > LONGEST_NUMBER => {
            Some((value, "this number is too long; write it as plain text".into()))
        }
        _ => None,
    }
}

fn advice(error: &ParserError) -> String {
    match &error.kind {
        ErrorKind::ExpectedToken('=') | ErrorKind::ExpectedCharRange { .. } => {
            "write a message as `id = text` and a variable as `{ $name }`; indent further lines with spaces, and \
             start a comment with `# `"
        }
        ErrorKind::ExpectedToken(' ') => "put a space after the `#` of a comment",
        ErrorKind::ExpectedToken('}') => "a `{` is not closed; write a variable as `{ $name }`",
        ErrorKind::UnbalancedClosingBrace => "this `}` closes nothing; to show one, write `{ \"}\" }`",
        ErrorKind::MissingDefaultVariant => "one variant must be the default; start it with `*`, as in `*[other]`",
        ErrorKind::MultipleDefaultVariants => "only one variant can be the default; remove a `*`",
        ErrorKind::ExpectedMessageField { .. } | ErrorKind::MissingValue => {
            "there is no text here; write some, or remove the message to keep the English"
        }
        kind => return format!("{kind}; compare it with the message in `downstack lang show en`"),
    }
    .into()
}
