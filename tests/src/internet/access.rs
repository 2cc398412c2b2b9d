//! The kinds of internet access, and which two of them allow a direct path.

use std::fmt;

/// How a home reaches the internet. It has IPv4 alone, unless its kind says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Public IPv4 and IPv6 addresses, and no firewall.
    Public,
    /// A router that maps a port on request. Its other ports are random, so only that one helps.
    Upnp,
    /// A router that keeps source ports, and drops unsolicited packets.
    Dropping,
    /// A router that keeps source ports, and accepts unsolicited packets for itself.
    ///
    /// Such a packet takes up the port, so a later one to its sender leaves from another.
    Accepting,
    /// A router that takes a random port for each destination.
    RandomPorts,
    /// Two [`Dropping`](Self::Dropping) routers in a row.
    TwoRouters,
    /// IPv6 behind a stateful firewall. As on mobile networks, IPv4 has random ports.
    Ipv6Firewall,
    /// A router that lets no UDP through but DNS.
    UdpBlocked,
    /// IPv6 behind a stateful firewall, and no IPv4.
    Ipv6Only,
}

impl Access {
    /// The kinds of which every pair is tested and measured.
    pub const COMMON: [Self; 8] = [
        Self::Public,
        Self::Upnp,
        Self::Dropping,
        Self::Accepting,
        Self::RandomPorts,
        Self::TwoRouters,
        Self::Ipv6Firewall,
        Self::UdpBlocked,
    ];

    /// Whether UDP can pass between the two, short of guessing random ports.
    pub fn can_be_direct_with(self, other: Self) -> bool {
        let both = |holds: fn(Self) -> bool| holds(self) && holds(other);
        let one_can_be_dialled = self.has_open_port() || other.has_open_port();
        let over_ipv4 = both(Self::has_ipv4) && (one_can_be_dialled || both(Self::keeps_ports));
        both(|access| access != Self::UdpBlocked) && (over_ipv4 || both(Self::has_ipv6))
    }

    pub(super) fn has_ipv4(self) -> bool {
        self != Self::Ipv6Only
    }

    pub(super) fn has_ipv6(self) -> bool {
        matches!(self, Self::Public | Self::Ipv6Firewall | Self::Ipv6Only)
    }

    fn has_open_port(self) -> bool {
        matches!(self, Self::Public | Self::Upnp)
    }

    /// Whether a peer sees the IPv4 port that a STUN server saw.
    pub(super) fn keeps_ports(self) -> bool {
        !matches!(self, Self::Upnp | Self::RandomPorts | Self::Ipv6Firewall)
    }
}

impl fmt::Display for Access {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Public => "public",
            Self::Upnp => "UPnP",
            Self::Dropping => "NAT, drops",
            Self::Accepting => "NAT, accepts",
            Self::RandomPorts => "random ports",
            Self::TwoRouters => "two routers",
            Self::Ipv6Firewall => "IPv6 firewall",
            Self::UdpBlocked => "UDP blocked",
            Self::Ipv6Only => "IPv6 only",
        })
    }
}
