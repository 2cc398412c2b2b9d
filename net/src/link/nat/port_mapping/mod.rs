//! Maps a port on the home router through PCP or NAT-PMP, or else UPnP.

mod pcp;
mod upnp;

use std::fmt::Display;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use tracing::debug;

use super::PortMapping;
use crate::link::interfaces::Route;
use crate::logging::{Untrusted, rate_limited};

/// The router drops the mapping of a game that crashed after this long.
const LEASE_SECONDS: u32 = 1200;
const LONGEST_RENEWAL: Duration = Duration::from_secs(300);
/// A router that grants a lifetime of zero must not make us ask without a pause.
const SHORTEST_RENEWAL: Duration = Duration::from_secs(5);

/// A port that the router forwards.
pub(super) struct Lease {
    pub(super) route: Route,
    protocol: Protocol,
    /// The IP is unspecified if the router did not name it.
    external: SocketAddr,
}

enum Protocol {
    Pcp(pcp::Mapping),
    Upnp(upnp::Mapping),
}

impl Lease {
    /// Asks for the same `port` outside as inside, so that a resumed host has its old address.
    ///
    /// When `cancelled` ends, the search for a router is given up. A request that may already have
    /// been granted is finished, so that it can be released.
    pub(super) async fn request(
        route: Route,
        port: u16,
        cancelled: impl Future<Output = ()>,
    ) -> Result<Self, PortMapping> {
        let local = SocketAddr::from((route.own, port));
        rate_limited!(DEBUG, router = %route.router, %local, "requesting a port mapping");
        // The search takes seconds where nothing answers, so it runs while PCP is tried.
        let search = upnp::Search::start(route.own);
        let (protocol, external) = match pcp::Mapping::request(route.router, local).await {
            Ok((mapping, external)) => (Protocol::Pcp(mapping), external),
            Err(pcp_failure) => {
                let gateway = tokio::select! {
                    biased;
                    () = cancelled => None,
                    gateway = search.finish() => gateway,
                };
                let (mapping, external) =
                    upnp::Mapping::request(gateway.ok_or(pcp_failure)?, local).await?;
                (Protocol::Upnp(mapping), external)
            }
        };
        debug!(%external, upnp = matches!(protocol, Protocol::Upnp(_)), "port mapped");
        Ok(Self { route, protocol, external })
    }

    pub(super) fn external(&self) -> SocketAddr {
        self.external
    }

    pub(super) fn renew_after(&self) -> Duration {
        match &self.protocol {
            Protocol::Pcp(mapping) => {
                (mapping.lifetime() / 2).clamp(SHORTEST_RENEWAL, LONGEST_RENEWAL)
            }
            Protocol::Upnp(_) => LONGEST_RENEWAL,
        }
    }

    /// Also learns the external address anew, which the router may have changed.
    pub(super) async fn renew(&mut self) -> Result<(), PortMapping> {
        self.external = match &mut self.protocol {
            Protocol::Pcp(mapping) => mapping.renew().await,
            Protocol::Upnp(mapping) => mapping.renew().await,
        }
        .inspect_err(|failure| rate_limited!(WARN, ?failure, "cannot renew the port mapping"))?;
        rate_limited!(DEBUG, external = %self.external, "port mapping renewed");
        Ok(())
    }

    /// If the router does not answer, the lease runs out by itself.
    pub(super) async fn release(self) {
        debug!(external = %self.external, "releasing the port mapping");
        match self.protocol {
            Protocol::Pcp(mapping) => mapping.release().await,
            Protocol::Upnp(mapping) => mapping.release().await,
        }
    }
}

/// What a mapping at `external` is worth, given the addresses that STUN has `seen`.
///
/// A router that names no address may still forward its port, at the address that STUN saw. If that
/// port is not the one that STUN saw, nothing shows that it is the outermost router.
pub(super) fn outcome(external: SocketAddr, seen: &[SocketAddr]) -> PortMapping {
    match external.ip() {
        ip if ip.is_unspecified() => seen
            .iter()
            .find(|seen| seen.is_ipv4() && seen.port() == external.port())
            .map_or(PortMapping::BehindSecondRouter, |&seen| PortMapping::Mapped(seen)),
        ip if is_public(ip) => PortMapping::Mapped(external),
        _ => PortMapping::BehindSecondRouter,
    }
}

/// Providers use 100.64.0.0/10 behind a router of their own.
fn is_public(ip: IpAddr) -> bool {
    let is_inner = |ip: Ipv4Addr| ip.is_private() || matches!(ip.octets(), [100, 64..128, ..]);
    !ip.is_unspecified() && !matches!(ip, IpAddr::V4(ip) if is_inner(ip))
}

/// A router's error can hold text of its choosing.
fn log_failure(request: &'static str, error: impl Display) {
    rate_limited!(DEBUG, request, error = ?Untrusted(error), "a request to the router failed");
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> SocketAddr {
        text.parse().unwrap()
    }

    #[test]
    fn a_private_external_address_means_a_second_router() {
        for external in ["192.168.0.2:7777", "100.64.0.9:7777"] {
            assert_eq!(outcome(at(external), &[]), PortMapping::BehindSecondRouter);
        }
        let public = at("192.0.2.1:7777");
        assert_eq!(outcome(public, &[]), PortMapping::Mapped(public));
    }

    #[test]
    fn stun_supplies_the_address_that_a_router_leaves_out() {
        let (unnamed, seen) = (at("0.0.0.0:7777"), at("192.0.2.1:7777"));
        assert_eq!(outcome(unnamed, &[seen]), PortMapping::Mapped(seen));
        assert_eq!(outcome(unnamed, &[at("192.0.2.1:40000")]), PortMapping::BehindSecondRouter);
        assert_eq!(outcome(unnamed, &[]), PortMapping::BehindSecondRouter);
    }
}
