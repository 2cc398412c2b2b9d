//! Which address and which router this computer sends through.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use if_addrs::IfAddr;

use super::{is_in_network, live};
use crate::link::DEFAULT_PORT;

/// Addresses that are reserved for documentation, so only a default route leads to them.
const BEYOND_ANY_NETWORK: [IpAddr; 2] = [
    IpAddr::V4(Ipv4Addr::new(203, 0, 113, 1)),
    IpAddr::V6(Ipv6Addr::new(0x2001, 0xdb8, 0xffff, 0, 0, 0, 0, 1)),
];

/// The address that the system would send from to `target`. Connecting a UDP socket sends nothing.
pub(super) fn source_towards(target: IpAddr) -> Option<IpAddr> {
    let any: IpAddr =
        if target.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let socket = UdpSocket::bind((any, 0)).ok()?;
    socket.connect((target, DEFAULT_PORT)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// This computer's addresses on its default routes, of IPv4 and of IPv6.
pub(super) fn default_sources() -> Vec<IpAddr> {
    BEYOND_ANY_NETWORK.into_iter().filter_map(source_towards).collect()
}

/// A default IPv4 route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::link) struct Route {
    pub(in crate::link) router: Ipv4Addr,
    /// This computer's address on the router's network.
    pub(in crate::link) own: Ipv4Addr,
}

impl Route {
    /// The route of a socket that is bound to `bound`.
    pub(in crate::link) fn of(bound: SocketAddr) -> Option<Self> {
        let source = match bound.ip() {
            any if any.is_unspecified() => default_sources().into_iter().find(IpAddr::is_ipv4)?,
            ip => ip,
        };
        let interface = live().into_iter().find(|interface| interface.ip() == source)?;
        Self::from_address(
            &interface.addr,
            std::fs::read_to_string("/proc/net/route").ok().as_deref(),
        )
    }

    /// Without the routing `table` of Linux, the router is taken to hold its network's first address.
    fn from_address(address: &IfAddr, table: Option<&str>) -> Option<Self> {
        let IfAddr::V4(own) = address else { return None };
        let router = match table {
            Some(table) => {
                default_gateways(table).find(|&gateway| is_in_network(gateway.into(), address))
            }
            None => own.ip.is_private().then(|| (own.ip & own.netmask) | Ipv4Addr::from_bits(1)),
        };
        router.filter(|&router| router != own.ip).map(|router| Self { router, own: own.ip })
    }
}

fn default_gateways(table: &str) -> impl Iterator<Item = Ipv4Addr> {
    table.lines().filter_map(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [_, "00000000", gateway, ..] => {
            Some(u32::from_str_radix(gateway, 16).ok()?.to_ne_bytes().into())
        }
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::super::tests::with_prefix;
    use super::*;

    fn router(own: &str, table: Option<&str>) -> Option<String> {
        Route::from_address(&with_prefix(own), table).map(|route| route.router.to_string())
    }

    #[test]
    fn of_several_default_routes_the_one_on_our_network_is_taken() {
        let line = |gateway| format!("eth0\t00000000\t{:08X}\t0003\n", u32::from_ne_bytes(gateway));
        let table = [[0; 4], [10, 0, 0, 1], [192, 168, 1, 254]].map(line).concat();
        assert_eq!(router("192.168.1.20/24", Some(&table)).unwrap(), "192.168.1.254");
        assert_eq!(router("172.20.0.2/20", Some(&table)), None);
    }

    #[test]
    fn without_a_table_the_router_is_the_first_address_unless_that_is_ours() {
        assert_eq!(router("192.168.1.20/24", None).unwrap(), "192.168.1.1");
        assert_eq!(router("172.20.0.1/20", None), None);
        assert_eq!(router("192.0.2.7/24", None), None);
    }
}
