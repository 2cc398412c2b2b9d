//! This computer's own addresses and networks.

mod route;
mod shared_addresses;

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::net::{IpAddr, SocketAddr, SocketAddrV6};

use if_addrs::{IfAddr, Interface};

use crate::logging::rate_limited;
pub(super) use route::Route;
pub(super) use shared_addresses::addresses_of;

/// One entry for each address of each interface that is connected, except loopback.
///
/// An unplugged cable and an idle bridge keep their addresses, at which nobody can be reached.
fn live() -> Vec<Interface> {
    let mut interfaces = if_addrs::get_if_addrs()
        .inspect_err(|error| rate_limited!(WARN, %error, "cannot list the network interfaces"))
        .unwrap_or_default();
    interfaces.retain(|interface| interface.is_oper_up() && !interface.is_loopback());
    interfaces
}

/// Whether this computer is connected to any network, beyond its own loopback.
pub fn has_network() -> bool {
    !live().is_empty()
}

/// Whether a connected interface has `ip`.
pub(super) fn is_own(ip: IpAddr) -> bool {
    live().iter().any(|interface| interface.ip() == ip)
}

/// Whether `ip` is loopback, private, link-local, unique-local or on one of this computer's networks.
pub(super) fn is_on_local_network(ip: IpAddr) -> bool {
    on_local_network([ip]).next().is_some()
}

/// Those of `ips` that [`is_on_local_network`] takes. The interfaces are listed once at most.
pub(super) fn on_local_network(
    ips: impl IntoIterator<Item = IpAddr>,
) -> impl Iterator<Item = IpAddr> {
    let interfaces = LazyCell::new(live);
    ips.into_iter().filter(move |ip| {
        let ip = ip.to_canonical();
        is_never_public(ip) || interfaces.iter().any(|interface| is_in_network(ip, &interface.addr))
    })
}

fn is_never_public(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private() || ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local(),
    }
}

/// A netmask of zero is what the library gives where it knows none, so it holds nothing.
fn is_in_network(ip: IpAddr, own: &IfAddr) -> bool {
    match (ip, own) {
        (IpAddr::V4(ip), IfAddr::V4(own)) => {
            !own.netmask.is_unspecified() && ip & own.netmask == own.ip & own.netmask
        }
        (IpAddr::V6(ip), IfAddr::V6(own)) => {
            !own.netmask.is_unspecified() && ip & own.netmask == own.ip & own.netmask
        }
        _ => false,
    }
}

pub(super) fn is_link_local_v6(ip: IpAddr) -> bool {
    matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local())
}

/// A link-local address does not say which network it is on, so it is tried on each.
pub(super) fn on_each_interface(address: SocketAddr) -> Vec<SocketAddr> {
    match address {
        SocketAddr::V6(v6) if v6.ip().is_unicast_link_local() && v6.scope_id() == 0 => live()
            .iter()
            .filter(|interface| is_link_local_v6(interface.ip()))
            .filter_map(|interface| interface.index)
            .map(|index| SocketAddrV6::new(*v6.ip(), v6.port(), 0, index).into())
            .collect(),
        _ => vec![address],
    }
}

/// The index of the connected interface called `name`, as in `fe80::1%eth0`.
pub(super) fn index_of(name: &str) -> Option<u32> {
    live().into_iter().find(|interface| interface.name == name)?.index
}

/// The indexes of the connected interfaces that have an IPv4 address.
pub(super) fn indexes_with_ipv4() -> BTreeSet<u32> {
    live()
        .iter()
        .filter(|interface| interface.ip().is_ipv4())
        .filter_map(|interface| interface.index)
        .collect()
}

#[cfg(test)]
mod tests {
    use std::net::{Ipv4Addr, Ipv6Addr};

    use if_addrs::{Ifv4Addr, Ifv6Addr};

    use super::*;

    /// An interface's address, from text such as `192.168.1.20/24`.
    pub(super) fn with_prefix(text: &str) -> IfAddr {
        let (ip, length) = text.split_once('/').unwrap();
        let prefixlen: u8 = length.parse().unwrap();
        let mask = !(u128::MAX >> prefixlen);
        match ip.parse().unwrap() {
            IpAddr::V4(ip) => {
                let netmask = Ipv4Addr::from_bits((mask >> 96).try_into().unwrap());
                IfAddr::V4(Ifv4Addr { ip, netmask, prefixlen, broadcast: None })
            }
            IpAddr::V6(ip) => IfAddr::V6(Ifv6Addr {
                ip,
                netmask: Ipv6Addr::from_bits(mask),
                prefixlen,
                broadcast: None,
            }),
        }
    }

    #[test]
    fn addresses_that_no_internet_routes_are_local() {
        for ip in [
            "127.0.0.1",
            "10.1.2.3",
            "169.254.0.9",
            "::1",
            "fd00::2",
            "fe80::1",
            "::ffff:192.168.1.2",
        ] {
            assert!(is_on_local_network(ip.parse().unwrap()), "{ip}");
        }
        for ip in ["192.0.2.1", "100.64.0.1", "2001:db8::1"] {
            assert!(!is_never_public(ip.parse().unwrap()), "{ip}");
        }
    }

    #[test]
    fn a_network_holds_the_addresses_of_its_prefix() {
        let holds = |own, ip: &str| is_in_network(ip.parse().unwrap(), &with_prefix(own));
        assert!(holds("192.0.2.1/25", "192.0.2.127") && holds("2001:db8::1/64", "2001:db8::9:9"));
        assert!(!holds("192.0.2.1/25", "192.0.2.128") && !holds("2001:db8::1/64", "2001:db8:1::1"));
        assert!(!holds("192.0.2.1/0", "198.51.100.1") && !holds("192.0.2.1/24", "2001:db8::1"));
    }
}
