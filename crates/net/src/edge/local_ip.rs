//! Which of this machine's addresses to tell people.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// This machine's address on the local network, if it is on one. Nothing is sent.
pub fn local_network_ip() -> Option<IpAddr> {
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
}
