//! Walks over Fluent's syntax tree.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

pub type Inline<'a> = InlineExpression<&'a str>;

/// Every variable, reference and literal of `pattern`, in any variant.
pub fn inlines<'a>(pattern: &'a Pattern<&'a str>) -> Vec<&'a Inline<'a>> {
    let mut found = Vec::new();
    in_pattern(pattern, &mut found);
    found
}

pub fn variables<'a>(pattern: &'a Pattern<&'a str>) -> impl Iterator<Item = &'a str> {
    inlines(pattern).into_iter().filter_map(|inline| match inline {
        Inline::VariableReference { id } => Some(id.name),
        _ => None,
    })
}

fn in_pattern<'a>(pattern: &'a Pattern<&'a str>, found: &mut Vec<&'a Inline<'a>>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, found);
        }
    }
}

fn in_expression<'a>(expression: &'a Expression<&'a str>, found: &mut Vec<&'a Inline<'a>>) {
    let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
    in_inline(inline, found);
    if let Expression::Select { variants, .. } = expression {
        variants.iter().for_each(|variant| in_pattern(&variant.value, found));
    }
}

fn in_inline<'a>(inline: &'a Inline<'a>, found: &mut Vec<&'a Inline<'a>>) {
    found.push(inline);
    match inline {
        Inline::Placeable { expression } => in_expression(expression, found),
        Inline::TermReference { arguments: Some(arguments), .. } => {
            let named = arguments.named.iter().map(|argument| &argument.value);
            arguments.positional.iter().chain(named).for_each(|inline| in_inline(inline, found));
        }
        _ => {}
    }
}

/// A run of a pattern that has no selector and refers to no other message.
pub enum Part<'a> {
    Text(&'a str),
    Variable(&'a str),
}

impl<'a> Part<'a> {
    pub fn of(element: &PatternElement<&'a str>) -> Option<Self> {
        match element {
            PatternElement::TextElement { value } => Some(Self::Text(value)),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
                Inline::VariableReference { id } => Some(Self::Variable(id.name)),
                Inline::StringLiteral { value } if !value.contains('\\') => Some(Self::Text(value)),
                _ => None,
            },
            PatternElement::Placeable { .. } => None,
        }
    }
}
