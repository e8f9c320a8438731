//! Wi-Fi play: whether guests can reach this computer, and at which addresses.

use std::collections::hash_map::{Entry, HashMap};
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddrV4, TcpListener};
use std::sync::Mutex;

use narikin_app::store::lock;
use narikin_pages::Wifi;
use tokio::task::AbortHandle;

use super::entrance::Entrance;

pub struct Lan {
    entrance: Entrance,
    port: u16,
    /// What `--lan` has listened on from the start: one address, or with 0.0.0.0 all of them.
    fixed: Option<Ipv4Addr>,
    /// Without that flag, each address gets a listener of its own while Wi-Fi play is on. One for
    /// 0.0.0.0 could not share its port with the host's.
    listeners: Mutex<HashMap<Ipv4Addr, AbortHandle>>,
}

impl Lan {
    pub fn new(entrance: Entrance, port: u16, fixed: Option<Ipv4Addr>) -> Lan {
        entrance.let_guests_in(fixed.is_some());
        Lan { entrance, port, fixed, listeners: Mutex::default() }
    }

    /// Listens where it should now, since a laptop moves between networks. It fails only if it can
    /// listen nowhere.
    pub fn follow_the_network(&self) -> io::Result<()> {
        let mut listeners = lock(&self.listeners);
        let wanted =
            if self.is_on() && self.fixed.is_none() { own_addresses() } else { Vec::new() };
        listeners.extract_if(|ip, _| !wanted.contains(ip)).for_each(|(_, task)| task.abort());
        let mut failure = Ok(());
        for ip in wanted {
            if let Entry::Vacant(place) = listeners.entry(ip) {
                let task =
                    TcpListener::bind((ip, self.port)).and_then(|it| self.entrance.serve(it));
                failure = task.map(|task| _ = place.insert(task)).and(failure);
            }
        }
        if listeners.is_empty() { failure } else { Ok(()) }
    }
}

impl Wifi for Lan {
    fn is_on(&self) -> bool {
        self.entrance.lets_guests_in()
    }

    fn switch(&self, on: bool) -> io::Result<()> {
        self.entrance.let_guests_in(on);
        self.follow_the_network().inspect_err(|_| self.entrance.let_guests_in(false))
    }

    fn addresses(&self) -> Vec<SocketAddrV4> {
        addresses(self.fixed.unwrap_or(Ipv4Addr::UNSPECIFIED), self.port)
    }
}

/// Where a listener on `ip` can be reached, the likeliest first.
pub fn addresses(ip: Ipv4Addr, port: u16) -> Vec<SocketAddrV4> {
    let all = if ip.is_unspecified() { own_addresses() } else { vec![ip] };
    all.into_iter().map(|ip| SocketAddrV4::new(ip, port)).collect()
}

fn own_addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let up = interfaces.iter().filter(|it| it.is_oper_up() && !it.is_loopback());
    let found = up.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) => Some((interface.name.as_str(), ip)),
        IpAddr::V6(_) => None,
    });
    let mut found: Vec<_> = found.collect();
    found.sort_by_key(|&(name, ip)| unlikeliness(name, ip));
    found.into_iter().map(|(_, ip)| ip).collect()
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
