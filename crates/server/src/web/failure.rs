//! The answer to a request that is refused or goes wrong.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::language::Sentence;
use crate::{db, log};

/// A sentence for the player, sent as `{"error": …}` in English and as `sentence` for the page to translate.
pub struct Failure {
    status: StatusCode,
    sentence: Sentence,
}

impl Failure {
    pub fn new(status: StatusCode, sentence: Sentence) -> Self {
        Self { status, sentence }
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        if db::is_disk_trouble(&error) {
            let sentence = Sentence::new("request-cannot-save");
            return Self::new(StatusCode::SERVICE_UNAVAILABLE, sentence);
        }
        log::warn(format_args!("a request failed: {error:#}"));
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, Sentence::new("request-failed"))
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, Json(json!({ "error": self.sentence.to_string(), "sentence": self.sentence })))
            .into_response()
    }
}
