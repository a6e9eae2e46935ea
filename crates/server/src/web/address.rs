//! Which address to tell people.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use url::{Host, Url};

/// The configured URL, or else this machine's address on the local network. Never a loopback address, which
/// on a phone would mean the phone.
pub fn public_url(configured: Option<&str>, listening: SocketAddr) -> Option<String> {
    if let Some(url) = configured.filter(|url| is_reachable_by_others(url)) {
        return Some(url.to_owned());
    }
    let ip = if listening.ip().is_unspecified() { local_network_ip()? } else { listening.ip() };
    Some(format!("http://{}", SocketAddr::new(ip, listening.port())))
        .filter(|url| is_reachable_by_others(url))
}

pub fn announce(listening: SocketAddr, public_url: Option<&str>) {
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
    // Whoever started the server may read one line and close the pipe, which would make `println!` panic.
    _ = writeln!(io::stdout(), "Listening on http://{local}\nThe projector view is at /screen\n{advice}");
}

fn is_reachable_by_others(url: &str) -> bool {
    let is_remote = |ip: IpAddr| !ip.to_canonical().is_loopback() && !ip.is_unspecified();
    Url::parse(url).is_ok_and(|url| match url.host() {
        Some(Host::Domain(name)) => name.trim_end_matches('.').rsplit('.').next() != Some("localhost"),
        Some(Host::Ipv4(ip)) => is_remote(ip.into()),
        Some(Host::Ipv6(ip)) => is_remote(ip.into()),
        None => false,
    })
}

fn local_network_ip() -> Option<IpAddr> {
    // Containers, virtual machines and VPNs add interfaces that no phone is on.
    const VIRTUAL: [&str; 8] = ["docker", "br-", "veth", "virbr", "vmnet", "tun", "utun", "tailscale"];
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    interfaces
        .filter(|interface| {
            interface.ip().is_ipv4() && !interface.is_loopback() && !interface.is_link_local()
        })
        .min_by_key(|interface| VIRTUAL.iter().any(|prefix| interface.name.starts_with(prefix)))
        .map(|interface| interface.ip())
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
