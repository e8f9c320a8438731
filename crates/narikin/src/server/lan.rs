//! The addresses at which guests can reach this computer.

use std::net::{IpAddr, Ipv4Addr, SocketAddrV4};

/// What `--lan` listens on: one address, or with 0.0.0.0 all of them.
#[derive(Clone, Copy)]
pub struct Lan(pub SocketAddrV4);

impl Lan {
    /// The likeliest first. It is asked each time, since a laptop moves between networks.
    pub fn addresses(self) -> Vec<SocketAddrV4> {
        if !self.0.ip().is_unspecified() {
            return vec![self.0];
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let up = interfaces.iter().filter(|it| it.is_oper_up() && !it.is_loopback());
        let found = up.filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) => Some((interface.name.as_str(), ip)),
            IpAddr::V6(_) => None,
        });
        let mut found: Vec<_> = found.collect();
        found.sort_by_key(|&(name, ip)| unlikeliness(name, ip));
        found.into_iter().map(|(_, ip)| SocketAddrV4::new(ip, self.0.port())).collect()
    }
}

/// A phone is on the Wi-Fi, not on a bridge for containers or in a tunnel.
fn unlikeliness(name: &str, ip: Ipv4Addr) -> [bool; 4] {
    let made_up = ["docker", "br-", "vir", "vm", "vbox", "lx", "vEthernet", "tun", "utun", "wg"];
    let is_virtual = made_up.iter().any(|prefix| name.starts_with(prefix));
    [is_virtual, ip.is_link_local(), !ip.is_private(), ip.octets()[0] != 192]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wifi_outranks_bridges_and_tunnels() {
        let mut found = [
            ("virbr0", [192, 168, 122, 1]),
            ("eth1", [169, 254, 3, 4]),
            ("tailscale0", [100, 64, 0, 1]),
            ("eth0", [10, 0, 0, 5]),
            ("wlan0", [192, 168, 0, 7]),
        ];
        found.sort_by_key(|&(name, ip)| unlikeliness(name, ip.into()));
        assert_eq!(found.map(|it| it.0), ["wlan0", "eth0", "tailscale0", "eth1", "virbr0"]);
    }
}
