//! Better remedies for text that is right, but in the wrong place.

use serde::de::DeserializeOwned;
use text_file::FileError;

use super::challenge::LimitOptions;
use super::options::{ModernOptions, StartOptions};
use super::parse_kicks;

const NO_FIELD: &str = "there is no field `";

/// `error` is the parser's, for the mode whose text is `text`.
pub fn explain(mut error: FileError, text: &str) -> FileError {
    let FileError::Invalid { advice, .. } = &mut error else { return error };
    if text.trim().is_empty() {
        *advice = "the file is empty; start with `(name: \"Mine\")`".into();
    } else if parse_kicks("", text).is_ok() {
        *advice =
            "this is a kick table; check a mode that names it, with `modern: (kicks: File(\"…\"))`".into();
    } else if let Some((field, _)) = advice.strip_prefix(NO_FIELD).and_then(|rest| rest.split_once('`')) {
        let sections = [
            ("modern", has::<ModernOptions>(field)),
            ("start", has::<StartOptions>(field)),
            ("limits", has::<LimitOptions>(field)),
        ];
        if let Some((section, _)) = sections.into_iter().find(|&(_, has_field)| has_field) {
            *advice = format!("`{field}` does not belong here; write it as `{section}: ({field}: …)`");
        }
    }
    error
}

fn has<T: DeserializeOwned>(field: &str) -> bool {
    text_file::parse_ron::<T>("", &format!("({field}: ?)"))
        .is_err_and(|error| !error.to_string().contains(NO_FIELD))
}
