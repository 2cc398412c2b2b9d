//! Whether this computer is on a network, and can connect to its own address there.

use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

use sealbound_net::Identity;
use sealbound_net::link::{Bind, DEFAULT_PORT, Endpoint, SocketError};
use tokio::runtime;
use tokio::time::timeout;

use super::Finding;
use crate::profile::random;

const DIAL_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) fn check() -> Finding {
    match runtime::Builder::new_current_thread().enable_all().build() {
        Ok(runtime) => runtime
            .block_on(connect_to_self())
            .unwrap_or_else(|error| Finding::NoSocket(error.cause.to_string())),
        Err(error) => Finding::NoSocket(error.to_string()),
    }
}

/// Hosts and joins as a match does, with keys that are thrown away and with no announcement.
async fn connect_to_self() -> Result<Finding, SocketError> {
    let open = |port| Endpoint::open(&Identity::from_seed(&random()), Bind::Everywhere(port));
    let host = open(DEFAULT_PORT)?;
    let (addresses, port) = (host.addresses(), host.local_address().port());
    if addresses.iter().all(|address| address.ip().is_loopback()) {
        return Ok(Finding::NoNetwork);
    }
    // A link-local address would be tried on every network, where another computer may have it.
    let is_link_local = |ip| matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    let mut targets = addresses;
    if targets.iter().any(|address| is_link_local(address.ip())) {
        targets = vec![(Ipv6Addr::LOCALHOST, port).into()];
    }
    let (_listener, guest) = (host.listen(), open(0)?);
    Ok(match timeout(DIAL_TIMEOUT, guest.dial(&targets, None)).await {
        Ok(Ok(_)) => Finding::Network(port),
        _ => Finding::Blocked(port),
    })
}
