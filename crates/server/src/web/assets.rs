//! The embedded page, and the two files that are made from the configuration.

#[path = "../../page/files.rs"]
mod files;

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use qrcodegen::{QrCode, QrCodeEcc};

use super::identity::Identity;
use super::{Server, words};

/// The light border, in modules, that scanners need.
const QUIET_ZONE: i32 = 4;

pub fn page_routes() -> Router<Arc<Server>> {
    let pages = Router::new().route("/", get(player_page)).route("/screen", get(screen_page));
    files::FILES.iter().fold(pages, |router, &(route, content_type, contents)| {
        // The font is most of the download. The rest must match the server, which may have been upgraded.
        let caching = if content_type.starts_with("font/") { "max-age=86400" } else { "no-store" };
        router.route(route, get(([(CONTENT_TYPE, content_type), (CACHE_CONTROL, caching)], contents)))
    })
}

async fn player_page(State(server): State<Arc<Server>>, who: Identity, headers: HeaderMap) -> Response {
    (who.set_cookie(), Html(words::fill(files::PLAYER_PAGE, &server, &headers))).into_response()
}

async fn screen_page(State(server): State<Arc<Server>>, headers: HeaderMap) -> Html<String> {
    Html(words::fill(files::SCREEN_PAGE, &server, &headers))
}

pub async fn theme(State(server): State<Arc<Server>>) -> Response {
    let theme = &server.config.theme;
    let colours = [
        ("background", theme.background),
        ("well", theme.well),
        ("grid", theme.grid),
        ("edge", theme.edge),
        ("panel", theme.panel),
        ("text", theme.text),
        ("dim", theme.dim),
        ("accent", theme.accent),
        ("highlight", theme.highlight),
        ("good", theme.good),
        ("bad", theme.bad),
        ("piece-i", theme.pieces.i),
        ("piece-j", theme.pieces.j),
        ("piece-l", theme.pieces.l),
        ("piece-o", theme.pieces.o),
        ("piece-s", theme.pieces.s),
        ("piece-t", theme.pieces.t),
        ("piece-z", theme.pieces.z),
        ("piece-x", theme.pieces.garbage),
    ];
    let properties = colours.map(|(name, colour)| format!("  --{name}: {colour};\n")).concat();
    ([(CONTENT_TYPE, "text/css; charset=utf-8")], format!(":root {{\n{properties}}}\n")).into_response()
}

pub async fn qr_code(State(server): State<Arc<Server>>) -> Response {
    match server.public_url.as_ref().and_then(|url| QrCode::encode_text(url, QrCodeEcc::Medium).ok()) {
        Some(code) => ([(CONTENT_TYPE, "image/svg+xml")], to_svg(&code)).into_response(),
        None => (StatusCode::NOT_FOUND, "No public address is known. Set public_url, or use --listen.\n")
            .into_response(),
    }
}

/// Always dark on light, whatever the theme, since not every scanner reads the reverse.
fn to_svg(code: &QrCode) -> String {
    let side = code.size() + 2 * QUIET_ZONE;
    let modules: String = (0..code.size())
        .flat_map(|y| (0..code.size()).map(move |x| (x, y)))
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE))
        .collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {side} {side}\" shape-rendering=\"crispEdges\">\
         <rect width=\"{side}\" height=\"{side}\" fill=\"#fff\"/><path d=\"{modules}\"/></svg>"
    )
}
