//! Where a request comes from, and whether others on the network could read it.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use anyhow::Context;
use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use url::Url;

use super::Server;
use super::address::is_this_machine;
use super::failure::Failure;
use crate::config::AskEmail;

/// The two ends of a connection.
#[derive(Clone, Copy)]
pub struct Ends {
    pub peer: SocketAddr,
    pub local: SocketAddr,
}

#[derive(Clone, Copy)]
pub struct Visitor {
    /// The network address, which a whole venue may share.
    pub source: IpAddr,
    pub is_https: bool,
    pub is_asked_for_email: bool,
}

impl FromRequestParts<Arc<Server>> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, server: &Arc<Server>) -> Result<Self, Failure> {
        let ends = *request.extensions.get().context("the request came on no connection")?;
        Ok(Self::of(&request.headers, ends, server.config.public_url.as_deref(), server.config.entry.email))
    }
}

impl Visitor {
    /// A client that lies in these headers exposes only its own address and changes only its own cookie.
    fn of(headers: &HeaderMap, ends: Ends, public_url: Option<&str>, email: AskEmail) -> Self {
        let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
        let is_secure_host =
            public_url.is_some_and(|url| header("host").is_some_and(|host| url == format!("https://{host}")));
        let scheme = header("x-forwarded-proto").unwrap_or(if is_secure_host { "https" } else { "http" });
        // A proxy may hide how the page was opened, but the page's own origin tells.
        let page =
            header("origin").map(str::to_owned).or_else(|| Some(format!("{scheme}://{}", header("host")?)));
        let page = page.and_then(|page| Url::parse(&page).ok());
        let is_https = page.as_ref().is_some_and(|page| page.scheme() == "https");

        let (peer, local) = (ends.peer.ip().to_canonical(), ends.local.ip().to_canonical());
        let is_peer_here = peer.is_loopback() || peer == local;
        let names_this_socket =
            |page: &Url| page.origin().ascii_serialization() == format!("http://{}", ends.local);
        let is_local = is_peer_here
            && page.as_ref().is_some_and(|page| is_this_machine(page) || names_this_socket(page));

        // Only the last entry is the proxy's own word, and only a proxy on this machine is believed.
        let forwarded = headers.get_all("x-forwarded-for").iter().next_back().filter(|_| is_peer_here);
        let forwarded =
            forwarded.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
        let source = match forwarded.unwrap_or(peer) {
            // One machine can use any address in its IPv6 network.
            IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
            address => address,
        };
        let is_asked_for_email = match email {
            AskEmail::Auto => is_https || is_local,
            AskEmail::Always => true,
            AskEmail::Never => false,
        };
        Self { source, is_https, is_asked_for_email }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn visitor(peer: &str, headers: &[(&'static str, &str)]) -> Visitor {
        let local = if peer == "127.0.0.1" { "127.0.0.1:8080" } else { "192.0.2.1:8080" };
        let ends =
            Ends { peer: SocketAddr::new(peer.parse().unwrap(), 50_000), local: local.parse().unwrap() };
        let headers = headers.iter().map(|&(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        Visitor::of(&headers.collect(), ends, Some("https://play.example"), AskEmail::Auto)
    }

    #[test]
    fn an_address_is_asked_for_only_over_tls_or_on_this_machine() {
        for (peer, origin, is_asked) in [
            ("127.0.0.1", "http://localhost:8080", true),
            ("192.0.2.1", "http://192.0.2.1:8080", true),
            ("127.0.0.1", "https://play.example", true),
            ("192.0.2.9", "http://192.0.2.1:8080", false),
            ("192.0.2.9", "http://localhost:8080", false),
            // A proxy without TLS.
            ("127.0.0.1", "http://play.example", false),
            ("192.0.2.1", "http://192.0.2.1", false),
        ] {
            let visitor = visitor(peer, &[("host", "play.example"), ("origin", origin)]);
            assert_eq!(visitor.is_asked_for_email, is_asked, "{origin} from {peer}");
        }
    }

    #[test]
    fn only_a_proxy_on_this_machine_can_name_the_source() {
        let source =
            |peer| visitor(peer, &[("x-forwarded-for", "198.51.100.1, 198.51.100.2")]).source.to_string();
        assert_eq!(
            ["127.0.0.1", "192.0.2.9", "2001:db8::7"].map(source),
            ["198.51.100.2", "192.0.2.9", "2001:db8::"]
        );
    }
}
