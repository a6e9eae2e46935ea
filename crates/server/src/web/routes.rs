//! Every route, and the headers that all responses carry.

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::HeaderValue;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::Response;
use axum::routing::{get, post};

use super::{Server, api, assets, origin, player, screen, words};

const MAX_BODY_BYTES: usize = 4096;
/// Nothing inline and nothing from elsewhere, so text that somehow became markup still could not run.
const CONTENT_POLICY: &str =
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'";

pub fn router(server: Arc<Server>) -> Router {
    let for_our_pages_only = Router::new()
        .route("/ws", get(player::connect))
        .route("/ws/screen", get(screen::connect))
        .route("/api/me", get(api::me))
        .route("/api/ticket", post(api::redeem))
        .route("/api/register", post(api::register))
        .route("/api/withdraw", post(api::withdraw))
        .route("/api/not-me", post(api::not_me))
        .route_layer(from_fn_with_state(server.clone(), origin::check));
    assets::page_routes()
        .route("/theme.css", get(assets::theme))
        .route("/qr.svg", get(assets::qr_code))
        .route("/healthz", get(api::health))
        .route("/api/leaderboard", get(api::leaderboard))
        .route("/api/words/{code}", get(words::json))
        .merge(for_our_pages_only)
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(map_response(add_common_headers))
        .with_state(server)
}

async fn add_common_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
