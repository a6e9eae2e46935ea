//! The cookie that is the player.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::{COOKIE, HeaderName, SET_COOKIE};
use axum::http::request::Parts;
use axum::response::AppendHeaders;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::Server;
use super::failure::Failure;
use super::visitor::Visitor;
use crate::db::PlayerId;

const NAME: &str = "downstack";
const LIFETIME: Duration = Duration::days(90);

/// Who is asking. A browser with no valid cookie is a new player.
pub struct Identity {
    /// Their cookie, which may have been given for another player's ticket.
    pub cookie: PlayerId,
    /// The secret, if the browser has yet to be given it.
    fresh: Option<String>,
    is_https: bool,
}

impl Identity {
    fn fresh(is_https: bool) -> anyhow::Result<Self> {
        let (cookie, secret) = PlayerId::issue()?;
        Ok(Self { cookie, fresh: Some(secret), is_https })
    }

    pub async fn player(&self, server: &Server) -> anyhow::Result<PlayerId> {
        let cookie = self.cookie;
        server.hub.storage.read(move |db| db.player_behind(cookie)).await
    }

    /// A new cookie for the same browser.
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
        let is_https = Visitor::from_request_parts(request, server).await?.is_https;
        let cookie = cookies(&request.headers)
            .filter(|cookie| cookie.name() == NAME)
            .find_map(|cookie| PlayerId::from_cookie(cookie.value()));
        match cookie {
            Some(cookie) => Ok(Self { cookie, fresh: None, is_https }),
            None => Ok(Self::fresh(is_https)?),
        }
    }
}

pub fn cookies(headers: &HeaderMap) -> impl Iterator<Item = Cookie<'_>> {
    (headers.get_all(COOKIE).iter())
        .flat_map(|header| Cookie::split_parse(String::from_utf8_lossy(header.as_bytes())).flatten())
}
