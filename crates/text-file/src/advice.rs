//! Turns the parser's errors into words for someone who has never seen RON.

use ron::error::{Error, Position, SpannedError};

use crate::suggest;

const ENDS_EARLY: &str = "the file ends early; close every `(` and `\"`, or write `()` to change nothing";

/// Where to look. A span covers the last thing read: a bad name or value, or what precedes bad punctuation.
pub(crate) fn position(error: &SpannedError) -> Position {
    match error.code {
        Error::Message(_)
        | Error::NoSuchStructField { .. }
        | Error::NoSuchEnumVariant { .. }
        | Error::DuplicateStructField { .. }
        | Error::ExpectedDifferentStructName { .. }
        | Error::InvalidValueForType { .. } => error.span.start,
        _ => error.span.end,
    }
}

/// What is wrong and how to mend it.
pub(crate) fn words(SpannedError { code, span }: &SpannedError, text: &str) -> String {
    let line = text.split('\n').nth(span.end.line - 1).unwrap_or_default();
    let is_at_the_end = span.end.line == text.split('\n').count() && span.end.col > line.chars().count();
    let fixed = match code {
        Error::Message(message) => message,
        Error::ExpectedComma | Error::ExpectedNamedStructLike(_) | Error::ExpectedStructLikeEnd
            if is_at_the_end =>
        {
            ENDS_EARLY
        }
        Error::ExpectedString if line.contains(['“', '”']) => {
            "the quotes are curly; type straight ones, like \"this\""
        }
        Error::ExpectedAttribute => "`#` does not start a comment here; use `//`",
        Error::SuggestRawIdentifier(name)
            if name.parse::<u64>().is_ok() && line.contains(&format!(",{name}")) =>
        {
            "a number has a comma in it; write decimals with a point, like 0.5"
        }
        Error::NoSuchStructField { expected, found, .. } => {
            return format!("there is no field `{found:.40}`; {}", suggest(found, expected));
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            return format!("`{found:.40}` is not a choice here; {}", suggest(found, expected));
        }
        Error::DuplicateStructField { field, .. } => return format!("`{field}` is set twice; remove one"),
        Error::MissingStructField { field, .. } => return format!("`{field}` is missing; add it"),
        Error::InvalidValueForType { expected, found } => {
            return format!("{found:.60} does not fit here; write {expected}");
        }
        Error::Eof => ENDS_EARLY,
        Error::ExpectedComma => "expected a comma; put one after the previous value",
        Error::ExpectedString => "expected text; put the value in double quotes",
        Error::ExpectedStringEnd => "text is left open; end it with a double quote",
        Error::InvalidEscape(_) => {
            r#"a backslash starts a special character; double each one or use `/`, like "C:\\games" or "C:/games""#
        }
        Error::ExpectedFloat | Error::FloatUnderscore => {
            "expected a number; write it like 0.5, without quotes"
        }
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => {
            "expected a whole number; write it without quotes, units or a decimal point"
        }
        Error::IntegerOutOfBounds => "the number is out of range; use a smaller one, with no minus sign",
        Error::ExpectedBoolean => "expected a switch; write true or false",
        Error::ExpectedMapColon => "expected a colon; write each field as `name: value`",
        Error::ExpectedIdentifier if is_at_a_path(line, span.start.col) => {
            r#"expected a name; a file goes in brackets after one, like `File("mine.ron")` or `Picture("sky.png")`"#
        }
        Error::ExpectedIdentifier => {
            "expected a name; write it without quotes, and start a comment with `//`"
        }
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. } => {
            "expected `(`; put fields in round brackets, like `(name: value)` or `(0, 1)`, and start a comment with `//`"
        }
        Error::ExpectedStructLikeEnd => "expected `)`; put commas between fields and close every `(`",
        Error::SuggestRawIdentifier(name) if name.starts_with(char::is_alphabetic) => {
            "a name has only letters, digits and `_`, like `SrsPlus` or `lock_delay`"
        }
        Error::SuggestRawIdentifier(_) => {
            "expected the name of a choice, and not a number; the manual lists them. Some take a number in brackets, like `Lines(40)`"
        }
        Error::ExpectedArray => "expected a list; put it in square brackets, like `[first, second]`",
        Error::ExpectedArrayEnd => "expected `]`; put commas between items and close every `[`",
        Error::ExpectedMap => "expected `{`; put the entries in curly brackets, like `{name: value}`",
        Error::ExpectedMapEnd => "expected `}`; put commas between entries and close every `{`",
        Error::ExceededRecursionLimit => "brackets are nested too deeply; remove some",
        Error::TrailingCharacters => "there is more after the closing `)`; move it inside or remove it",
        other => return format!("{other}; compare this line with a file that works"),
    };
    fixed.into()
}

/// Whether the quoted text that starts about `column` has a dot in it.
fn is_at_a_path(line: &str, column: usize) -> bool {
    let rest: String = line.chars().skip(column.saturating_sub(2)).collect();
    rest.split('"').nth(1).is_some_and(|quoted| quoted.contains('.'))
}
