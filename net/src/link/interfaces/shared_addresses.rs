//! Chooses which of this computer's addresses to tell others.

use std::collections::HashSet;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use super::{is_link_local_v6, live, route};

/// How the names of interfaces begin that lead only to this computer's containers and machines.
const INTERNAL_NAMES: [&str; 8] =
    ["br-", "docker", "podman", "vEthernet", "vboxnet", "veth", "virbr", "vmnet"];
const NETWORK_BITS: u32 = 64;

/// An address of this computer.
struct Own {
    interface: String,
    ip: IpAddr,
}

/// The addresses at which others may reach a socket bound to `bound`, the likeliest first.
///
/// A computer with no network has only loopback.
pub(in crate::link) fn addresses_of(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let own = live().into_iter().map(|entry| Own { ip: entry.ip(), interface: entry.name });
    let own: Vec<_> = own.filter(|own| own.ip.is_ipv4() || bound.is_ipv6()).collect();
    let chosen = choose(&own, &route::default_sources()).into_iter();
    chosen.map(|ip| SocketAddr::new(source_on_network_of(ip), bound.port())).collect()
}

/// Keeps an invite short, with one address for each IPv6 network.
///
/// A link-local address is for a direct cable: an interface with no other, on a computer with no
/// default route. Elsewhere many idle interfaces have one.
fn choose(own: &[Own], default_sources: &[IpAddr]) -> Vec<IpAddr> {
    let is_direct_cable = |interface: &str| {
        let mut addresses = own.iter().filter(|own| own.interface == interface);
        default_sources.is_empty() && addresses.all(|own| is_link_local_v6(own.ip))
    };
    let mut chosen: Vec<_> = own
        .iter()
        .filter(|own| !is_link_local_v6(own.ip) || is_direct_cable(&own.interface))
        .collect();
    chosen.sort_by_key(|own| {
        let is_internal = INTERNAL_NAMES.iter().any(|name| own.interface.starts_with(name));
        (!default_sources.contains(&own.ip), is_internal, is_link_local_v6(own.ip), own.ip)
    });
    let mut networks = HashSet::new();
    let ips: Vec<_> = chosen
        .iter()
        .map(|own| own.ip)
        .filter(|&ip| networks.insert(network_of(ip).map_or(ip, IpAddr::V6)))
        .collect();
    if ips.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { ips }
}

/// The prefix of an IPv6 address that is not link-local.
fn network_of(ip: IpAddr) -> Option<Ipv6Addr> {
    match ip {
        IpAddr::V6(ip) if !ip.is_unicast_link_local() => {
            Some(ip & Ipv6Addr::from_bits(u128::MAX << NETWORK_BITS))
        }
        _ => None,
    }
}

/// Of several addresses on one IPv6 network the system sends from one, usually a temporary one.
/// A firewall that our packets have opened lets answers in only to that one.
fn source_on_network_of(ip: IpAddr) -> IpAddr {
    let Some(network) = network_of(ip) else { return ip };
    let neighbour = network | Ipv6Addr::from_bits(u128::MAX >> NETWORK_BITS);
    let source = route::source_towards(neighbour.into());
    source.filter(|&source| network_of(source) == Some(network)).unwrap_or(ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `own` is a list such as `eth0=10.0.0.1 eth0=fe80::1`.
    fn chosen(own: &str, default_source: Option<&str>) -> String {
        let own = own.split_whitespace().map(|entry| entry.split_once('=').unwrap());
        let own: Vec<_> =
            own.map(|(name, ip)| Own { interface: name.into(), ip: ip.parse().unwrap() }).collect();
        let sources = Vec::from_iter(default_source.map(|ip| ip.parse().unwrap()));
        choose(&own, &sources).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn every_network_is_shared_once() {
        let own = "a=2001:db8::7 a=fe80::1 a=192.168.1.20 a=2001:db8::9 b=10.8.0.2 b=fd00::2";
        assert_eq!(chosen(own, None), "10.8.0.2 192.168.1.20 2001:db8::7 fd00::2");
    }

    #[test]
    fn the_default_route_comes_first_and_containers_last() {
        let own = "docker0=172.17.0.1 veth1=fe80::5 wlan0=192.168.1.20 eth0=192.168.0.3";
        assert_eq!(chosen(own, Some("192.168.1.20")), "192.168.1.20 192.168.0.3 172.17.0.1");
    }

    #[test]
    fn a_direct_cable_is_shared_beside_a_busy_bridge() {
        let own = "docker0=172.17.0.1 docker0=fe80::1 eth0=fe80::2";
        assert_eq!(chosen(own, None), "fe80::2 172.17.0.1");
    }

    #[test]
    fn loopback_is_the_last_resort() {
        assert_eq!(chosen("", None), "127.0.0.1");
    }
}
