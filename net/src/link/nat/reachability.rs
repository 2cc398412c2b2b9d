//! What the router and the STUN servers said about a socket.

use std::fmt;
use std::net::SocketAddr;

/// The result of asking the router for a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PortMapping {
    /// The router forwards this address to the game.
    Mapped(SocketAddr),
    /// The router forwards a port, but sits behind another router itself.
    BehindSecondRouter,
    /// The router answered and said no.
    Refused,
    /// No router answered PCP, NAT-PMP or UPnP.
    NoAnswer,
}

/// The result of asking STUN servers for the public address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PublicAddress {
    /// Every server that answered saw this address.
    Seen(SocketAddr),
    /// The router takes a new port for each destination; this was one of them.
    Varies(SocketAddr),
    /// No server answered.
    NoAnswer,
}

impl PublicAddress {
    /// The result of a round in which the servers saw these addresses.
    pub(super) fn from_answers(seen: &[SocketAddr]) -> Self {
        let Some(&first) = seen.iter().min() else { return Self::NoAnswer };
        if seen.iter().any(|other| other.is_ipv4() == first.is_ipv4() && *other != first) {
            Self::Varies(first)
        } else {
            Self::Seen(first)
        }
    }
}

/// Whether and where a socket can be reached from the internet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reachability {
    /// The result of port mapping.
    pub mapping: PortMapping,
    /// The result of STUN.
    pub public: PublicAddress,
}

impl Reachability {
    /// The public addresses to put in an invite or a reply code.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        let mut addresses = Vec::new();
        if let PortMapping::Mapped(address) = self.mapping {
            addresses.push(address);
        }
        if let PublicAddress::Seen(address) | PublicAddress::Varies(address) = self.public {
            addresses.push(address);
        }
        addresses.dedup();
        addresses
    }
}

impl fmt::Display for Reachability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mapping {
            PortMapping::Mapped(address) => write!(f, "the router forwards {address}"),
            PortMapping::BehindSecondRouter => write!(f, "the router sits behind a second one"),
            PortMapping::Refused => write!(f, "the router refused to map a port"),
            PortMapping::NoAnswer => write!(f, "no router offered UPnP, NAT-PMP or PCP"),
        }?;
        match self.public {
            PublicAddress::Seen(address) => write!(f, ", and STUN saw {address}"),
            PublicAddress::Varies(_) => write!(f, ", and the public port changes with each peer"),
            PublicAddress::NoAnswer => write!(f, ", and no STUN server answered"),
        }
    }
}
