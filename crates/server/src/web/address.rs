//! Which address to tell people.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use url::{Host, Url};

use crate::config::AskEmail;
use crate::listening::ip_to_share;

/// The configured URL, or else this machine's address on the local network. Never a loopback address, which
/// on a phone would mean the phone.
pub fn public_url(configured: Option<&str>, listening: SocketAddr) -> Option<String> {
    if let Some(url) = configured.filter(|url| is_reachable_by_others(url)) {
        return Some(url.to_owned());
    }
    let ip = ip_to_share(listening)?;
    Some(format!("http://{}", SocketAddr::new(ip, listening.port())))
        .filter(|url| is_reachable_by_others(url))
}

pub fn announce(listening: SocketAddr, public_url: Option<&str>, email: AskEmail) {
    let port = listening.port();
    let local = match listening.ip().is_unspecified() {
        true => SocketAddr::from((Ipv4Addr::LOCALHOST, port)),
        false => listening,
    };
    let advice = match public_url {
        Some(url) => format!("Players open {url}"),
        None if listening.ip().is_unspecified() => {
            "No network was found. Join one and start again.".to_owned()
        }
        None => format!("Only this machine can reach it. For the local network, add --listen 0.0.0.0:{port}"),
    };
    let asking = email_notice(email, public_url.is_some_and(|url| url.starts_with("https:")));
    // Whoever started the server may read one line and close the pipe, which would make `println!` panic.
    _ = writeln!(
        io::stdout(),
        "Listening on http://{local}\nThe projector view is at /screen\n{advice}\n{asking}"
    );
}

fn email_notice(email: AskEmail, has_tls: bool) -> &'static str {
    match (email, has_tls) {
        (AskEmail::Auto | AskEmail::Always, true) => {
            "Players are asked for an e-mail address, which HTTPS protects."
        }
        (AskEmail::Always, false) => {
            "Players are always asked for an e-mail address. Over plain HTTP, others on the network can read it."
        }
        (AskEmail::Auto, false) => {
            "Players are asked for an e-mail address only over HTTPS or on this machine. The others enter with a \
             nickname and a ticket, and `draw --reveal` tells the winners. To change this, set `entry.email`."
        }
        (AskEmail::Never, _) => {
            "Players are never asked for an e-mail address. `draw --reveal` tells the winners."
        }
    }
}

/// Whether an address means the machine that opens it.
pub fn is_this_machine(url: &Url) -> bool {
    let is_here = |ip: IpAddr| ip.to_canonical().is_loopback() || ip.is_unspecified();
    match url.host() {
        Some(Host::Domain(name)) => name.trim_end_matches('.').rsplit('.').next() == Some("localhost"),
        Some(Host::Ipv4(ip)) => is_here(ip.into()),
        Some(Host::Ipv6(ip)) => is_here(ip.into()),
        None => false,
    }
}

fn is_reachable_by_others(url: &str) -> bool {
    Url::parse(url).is_ok_and(|url| !is_this_machine(&url))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loopback_address_is_never_public() {
        let listening = "127.0.0.1:8080".parse().unwrap();
        for url in [
            "http://localhost:8080",
            "http://a.localhost",
            "http://127.0.0.2",
            "http://[::1]",
            "http://0.0.0.0",
        ] {
            assert_eq!(public_url(Some(url), listening), None, "{url}");
        }
        assert_eq!(public_url(None, listening), None);
    }

    #[test]
    fn the_configured_address_comes_before_the_listening_one() {
        let listening = "192.0.2.7:8080".parse().unwrap();
        assert_eq!(public_url(None, listening).unwrap(), "http://192.0.2.7:8080");
        assert_eq!(public_url(Some("https://play.example"), listening).unwrap(), "https://play.example");
    }
}
