//! The cookie that is the player.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header::{COOKIE, HOST, HeaderName, SET_COOKIE};
use axum::http::request::Parts;
use axum::response::AppendHeaders;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::Server;
use super::api::Failure;
use crate::db::PlayerId;

const NAME: &str = "downstack";
const LIFETIME: Duration = Duration::days(90);

/// Who is asking. A browser with no valid cookie is a new player.
pub struct Identity {
    pub player: PlayerId,
    /// The secret, if the browser has yet to be given it.
    fresh: Option<String>,
    is_https: bool,
}

impl Identity {
    fn fresh(is_https: bool) -> anyhow::Result<Self> {
        let (player, secret) = PlayerId::issue()?;
        Ok(Self { player, fresh: Some(secret), is_https })
    }

    /// A new player in the same browser.
    pub fn replaced(&self) -> anyhow::Result<Self> {
        Self::fresh(self.is_https)
    }

    pub fn is_new(&self) -> bool {
        self.fresh.is_some()
    }

    /// The header that gives a new player their cookie.
    pub fn set_cookie(&self) -> AppendHeaders<Option<(HeaderName, String)>> {
        AppendHeaders(self.fresh.as_ref().map(|secret| {
            let cookie = Cookie::build((NAME, secret))
                .path("/")
                .max_age(LIFETIME)
                .http_only(true)
                .same_site(SameSite::Lax)
                // Browsers refuse a secure cookie from a plain address on the local network.
                .secure(self.is_https);
            (SET_COOKIE, cookie.to_string())
        }))
    }
}

impl FromRequestParts<Arc<Server>> for Identity {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, server: &Arc<Server>) -> Result<Self, Failure> {
        let is_https = is_https(request, server.config.public_url.as_deref());
        let player = (request.headers.get_all(COOKIE).iter())
            .flat_map(|header| Cookie::split_parse(String::from_utf8_lossy(header.as_bytes())).flatten())
            .filter(|cookie| cookie.name() == NAME)
            .find_map(|cookie| PlayerId::from_cookie(cookie.value()));
        match player {
            Some(player) => Ok(Self { player, fresh: None, is_https }),
            None => Ok(Self::fresh(is_https)?),
        }
    }
}

/// A client that lies about this changes only its own cookie.
fn is_https(request: &Parts, public_url: Option<&str>) -> bool {
    let header = |name: &str| request.headers.get(name).and_then(|value| value.to_str().ok());
    let secure_host = public_url.and_then(|url| url.strip_prefix("https://")?.split('/').next());
    header("x-forwarded-proto") == Some("https")
        || (secure_host.is_some() && header(HOST.as_str()) == secure_host)
}
