//! Which address to tell people.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

use url::{Host, Url};

use crate::config::AskEmail;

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

fn local_network_ip() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let usable = interfaces.filter(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
    likeliest(usable.map(|interface| (interface.ip(), interface.name)), default_route_ip())
}

/// The default route's interface, unless that is a VPN's. An access point with no internet gives no such route.
fn likeliest(interfaces: impl Iterator<Item = (IpAddr, String)>, routed: Option<IpAddr>) -> Option<IpAddr> {
    const TUNNELS: [&str; 6] = ["tun", "utun", "tap", "wg", "tailscale", "ppp"];
    const VIRTUAL: [&str; 10] =
        ["docker", "podman", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "lx"];
    let doubt = |(ip, name): &(IpAddr, String)| {
        let is_among =
            |prefixes: &[&str]| prefixes.iter().any(|prefix| name.to_lowercase().starts_with(prefix));
        (is_among(&TUNNELS), Some(*ip) != routed, is_among(&VIRTUAL))
    };
    interfaces.min_by_key(doubt).map(|(ip, _)| ip)
}

fn default_route_ip() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    // This only looks up the route, and sends nothing. The address is one kept for examples, so is on no local network.
    socket.connect((Ipv4Addr::new(203, 0, 113, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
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
    fn the_default_route_wins_over_adapters_of_any_name_but_not_through_a_vpn() {
        let choice = |names: [&str; 2], routed: Option<u8>| {
            let ip = |last| IpAddr::from([192, 0, 2, last]);
            let chosen = likeliest([1, 2].map(ip).into_iter().zip(names.map(String::from)), routed.map(ip));
            names[usize::from(chosen == Some(ip(2)))].to_owned()
        };
        assert_eq!(choice(["Ethernet 2", "Wi-Fi"], Some(2)), "Wi-Fi");
        assert_eq!(choice(["Ethernet 2", "vEthernet (External)"], Some(2)), "vEthernet (External)");
        assert_eq!(choice(["wg0", "wlan0"], Some(1)), "wlan0");
        assert_eq!(choice(["docker0", "wlan0"], None), "wlan0");
    }

    #[test]
    fn the_configured_address_comes_before_the_listening_one() {
        let listening = "192.0.2.7:8080".parse().unwrap();
        assert_eq!(public_url(None, listening).unwrap(), "http://192.0.2.7:8080");
        assert_eq!(public_url(Some("https://play.example"), listening).unwrap(), "https://play.example");
    }
}
