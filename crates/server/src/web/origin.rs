//! Keeps other sites' pages from acting with a player's cookie.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use url::Url;

use super::Server;
use super::failure::Failure;
use crate::language::Sentence;

pub async fn check(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    if is_allowed(request.headers(), server.config.public_url.as_deref()) {
        return next.run(request).await;
    }
    let sentence = Sentence::new("request-other-site");
    Failure::new(StatusCode::FORBIDDEN, sentence).into_response()
}

fn is_allowed(headers: &HeaderMap, public_url: Option<&str>) -> bool {
    // Browsers always send it here. Other clients have no cookie but their own.
    let Some(origin) = headers.get(ORIGIN) else { return true };
    let Some(origin) = origin.to_str().ok().and_then(|origin| Url::parse(origin).ok()) else { return false };
    let host = headers.get(HOST).and_then(|host| host.to_str().ok());
    let requested = host.map(|host| format!("{}://{host}", origin.scheme()));
    let mut ours = [requested.as_deref(), public_url].into_iter().flatten();
    ours.any(|url| Url::parse(url).is_ok_and(|url| url.origin() == origin.origin()))
}
