//! Fluent messages in the form that a page is sent, so that it needs no parser.

use std::collections::BTreeMap;

use downstack_words::Translation;
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::Serialize;

/// By the name that Fluent refers to each by: `message`, `-term` or `-term.attribute`.
pub type Messages = BTreeMap<String, Pattern>;
pub type Pattern = Vec<Part>;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Part {
    Text(String),
    Variable { variable: String },
    Reference { reference: String, values: Option<BTreeMap<String, Part>> },
    Select { select: Box<Part>, variants: Vec<(String, Pattern)>, default: usize },
}

pub fn messages_of(file: &Translation) -> Messages {
    let mut messages = Messages::new();
    for entry in file.entries() {
        let (name, value, attributes) = match entry {
            Entry::Message(message) => (message.id.name.into(), message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (format!("-{}", term.id.name), Some(&term.value), &term.attributes),
            _ => continue,
        };
        for attribute in attributes {
            messages.insert(path(&name, Some(&attribute.id)), pattern(&attribute.value));
        }
        messages.extend(value.map(|value| (name, pattern(value))));
    }
    messages
}

/// The text and numbers of a message. Selectors and references are left to the page.
pub fn plain(pattern: &Pattern, values: &[(&str, usize)]) -> String {
    let text = |part: &Part| match part {
        Part::Text(text) => Some(text.clone()),
        Part::Variable { variable } => {
            values.iter().find(|(name, _)| name == variable).map(|(_, n)| n.to_string())
        }
        Part::Reference { .. } | Part::Select { .. } => None,
    };
    pattern.iter().filter_map(text).collect()
}

fn pattern(written: &ast::Pattern<&str>) -> Pattern {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Part::Text((*value).into()),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    written.elements.iter().map(part).collect()
}

fn placeable(expression: &Expression<&str>) -> Part {
    let variant = |variant: &ast::Variant<&str>| {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
        (key.into(), pattern(&variant.value))
    };
    match expression {
        Expression::Inline(expression) => inline(expression),
        Expression::Select { selector, variants } => Part::Select {
            select: inline(selector).into(),
            variants: variants.iter().map(variant).collect(),
            default: variants.iter().position(|variant| variant.default).unwrap_or(0),
        },
    }
}

fn inline(expression: &InlineExpression<&str>) -> Part {
    match expression {
        InlineExpression::StringLiteral { value } => Part::Text(unescape_unicode_to_string(value).into()),
        InlineExpression::NumberLiteral { value } => Part::Text((*value).into()),
        InlineExpression::VariableReference { id } => Part::Variable { variable: id.name.into() },
        InlineExpression::MessageReference { id, attribute } => {
            Part::Reference { reference: path(id.name, attribute.as_ref()), values: None }
        }
        InlineExpression::TermReference { id, attribute, arguments } => {
            let named = arguments.iter().flat_map(|arguments| &arguments.named);
            Part::Reference {
                reference: path(&format!("-{}", id.name), attribute.as_ref()),
                values: Some(named.map(|given| (given.name.name.into(), inline(&given.value))).collect()),
            }
        }
        // `Translation::parse` refuses a file that has one.
        InlineExpression::FunctionReference { id, .. } => Part::Text(id.name.into()),
        InlineExpression::Placeable { expression } => placeable(expression),
    }
}

fn path(name: &str, attribute: Option<&ast::Identifier<&str>>) -> String {
    attribute.map_or_else(|| name.into(), |attribute| format!("{name}.{}", attribute.name))
}
