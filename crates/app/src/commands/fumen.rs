//! `downstack fumen`: between fumen strings and JSON.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use downstack_core::{Board, Fumen, FumenPage};
use serde::{Deserialize, Deserializer, Serialize};

use super::short_list::ShortList;
use crate::error::Cause;

/// Room for the JSON of the largest fumen, however it is indented and escaped.
const MAX_MIB: u64 = 64;
const STANDARD_INPUT: &str = "standard input";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    #[serde(deserialize_with = "pages")]
    pages: Vec<Page>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Page {
    #[serde(default, deserialize_with = "rows")]
    board: Vec<String>,
    comment: Option<String>,
}

fn pages<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Page>, D::Error> {
    json.deserialize_any(ShortList::new(Fumen::MAX_PAGES, "pages"))
}

fn rows<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<String>, D::Error> {
    json.deserialize_any(ShortList::new(Board::HEIGHT as usize, "rows"))
}

pub(super) fn decode(text: String) -> Result<String, Cause> {
    let text = if text == "-" { read(io::stdin()).map_err(Cause::file(STANDARD_INPUT))? } else { text };
    let fumen = Fumen::decode(&text).map_err(|error| Cause::BadFile(error.to_string()))?;
    let page =
        |page: &FumenPage| Page { board: page.board().to_rows(), comment: Some(page.comment().into()) };
    Ok(serde_json::json!(Document { pages: fumen.pages().iter().map(page).collect() }).to_string())
}

pub(super) fn encode(file: Option<&Path>) -> Result<String, Cause> {
    let (name, json) = match file.filter(|path| *path != "-") {
        Some(path) => (path, File::open(path).and_then(read)),
        None => (Path::new(STANDARD_INPUT), read(io::stdin())),
    };
    let json = json.map_err(Cause::file(name.display()))?;
    let fumen =
        from_json(&json).map_err(|problem| Cause::BadFile(format!("{}: {problem}", name.display())))?;
    Ok(fumen.encode())
}

fn from_json(json: &str) -> Result<Fumen, String> {
    let document: Document = serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|error| {
        format!(r#"{error}; write it like {{"pages":[{{"board":["IIII......"],"comment":""}}]}}"#)
    })?;
    let pages = (1..).zip(document.pages).map(|(number, Page { board, comment })| {
        FumenPage::from_rows(&board, comment.unwrap_or_default())
            .map_err(|error| format!("page {number}: {error}"))
    });
    let pages = pages.collect::<Result<_, _>>()?;
    Fumen::from_pages(pages).map_err(|error| error.to_string())
}

fn read(input: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    if input.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes)? as u64 > MAX_MIB << 20 {
        return Err(io::Error::other(format!("this is over {MAX_MIB} MiB; split it")));
    }
    String::from_utf8(bytes).map_err(|_| io::Error::other("this is not UTF-8 text; save it as UTF-8"))
}
