//! Chooses a visitor's language, and gives their page its words.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_LANGUAGE, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};

use super::Server;
use super::identity::cookies;

/// The page's picker sets it.
const COOKIE_NAME: &str = "downstack-language";
/// Each costs a search of the languages, and a header has room for thousands.
const MOST_WANTED: usize = 16;
const WORDS_TAG: &str = r#"<script id="words" type="application/json">"#;

/// The words travel inside the page, so that it is never seen without them or in another language first.
pub fn fill(html: &str, server: &Server, headers: &HeaderMap) -> String {
    let picked = cookies(headers).find(|cookie| cookie.name() == COOKIE_NAME);
    let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok()).unwrap_or_default();
    // Browsers list them best first, so the weights add nothing.
    let accepted = accepted.split(',').filter_map(|item| item.split(';').next()).map(str::trim);
    let wanted: Vec<&str> =
        picked.iter().map(|cookie| cookie.value()).chain(accepted).take(MOST_WANTED).collect();
    let language = server.languages.best_for(&wanted);
    let notice = html_escape::encode_text(&language.needs_script);
    html.replacen(r#"<html lang="en">"#, &format!(r#"<html lang="{}">"#, language.code), 1)
        .replacen("<noscript>", &format!(r#"<noscript><p class="sheet">{notice}</p>"#), 1)
        .replacen(WORDS_TAG, &format!("{WORDS_TAG}{}", language.json), 1)
}

pub async fn json(State(server): State<Arc<Server>>, Path(code): Path<String>) -> Response {
    ([(CONTENT_TYPE, "application/json")], server.languages.best_for(&[&code]).json.clone()).into_response()
}
