//! Tries each step of internet play: the router, the STUN servers and the relays.

use std::time::Duration;

use sealbound_net::Identity;
use sealbound_net::link::{
    Bind, DEFAULT_PORT, Destination, Endpoint, NatTraversal, PortMapping, PublicAddress,
    Reachability, RelayError, RelayUrl,
};
use tokio::runtime;
use tokio::task::JoinSet;

use super::{Finding, InternetFinding};
use crate::profile::random;
use crate::session::InternetPlay;

/// The findings about the router, STUN and the relay, in that order.
pub(super) fn check(servers: &InternetPlay) -> [Finding; 3] {
    let runtime = match runtime::Builder::new_current_thread().enable_all().build() {
        Ok(runtime) => runtime,
        Err(error) => return std::array::from_fn(|_| Finding::NoSocket(error.to_string())),
    };
    let ([router, stun], relay) = runtime.block_on(async {
        tokio::join!(check_direct_path(&servers.stun_servers), check_relays(servers.relays()))
    });
    // A name lookup that hangs must not hold up the report.
    runtime.shutdown_background();
    [router, stun, Finding::Internet(relay)]
}

/// Asks as a host does, with a key that is thrown away, and gives the port back.
async fn check_direct_path(stun_servers: &[Destination]) -> [Finding; 2] {
    let endpoint =
        match Endpoint::open(&Identity::from_seed(&random()), Bind::Everywhere(DEFAULT_PORT)) {
            Ok(endpoint) => endpoint,
            Err(error) => {
                return std::array::from_fn(|_| Finding::NoSocket(error.cause.to_string()));
            }
        };
    let mut traversal = NatTraversal::start(&endpoint, stun_servers.to_vec());
    let Reachability { mapping, public, .. } = traversal.reach().await;
    traversal.release().await;

    let is_public = matches!(public, PublicAddress::Seen(seen) if seen.is_ipv4() && endpoint.addresses().contains(&seen));
    let router = match mapping {
        PortMapping::Mapped(_) => InternetFinding::PortMapped,
        _ if is_public => InternetFinding::NoRouterNeeded,
        PortMapping::BehindSecondRouter => InternetFinding::SecondRouter,
        PortMapping::Refused => InternetFinding::MappingRefused,
        PortMapping::NoAnswer => InternetFinding::NoMapping,
    };
    let stun = match public {
        _ if stun_servers.is_empty() => InternetFinding::NoStunNamed,
        PublicAddress::Seen(_) => InternetFinding::AddressSeen,
        PublicAddress::Varies(_) => InternetFinding::PortVaries,
        PublicAddress::NoAnswer => InternetFinding::StunSilent,
    };
    [router, stun].map(Finding::Internet)
}

/// One relay is enough, so the first that answers ends the check.
async fn check_relays(relays: Vec<RelayUrl>) -> InternetFinding {
    let mut checks: JoinSet<Result<Duration, RelayError>> =
        relays.into_iter().map(|relay| async move { relay.check().await }).collect();
    let mut finding = InternetFinding::NoRelayNamed;
    while let Some(Ok(outcome)) = checks.join_next().await {
        match outcome {
            Ok(round_trip) => return InternetFinding::RelayAnswers(round_trip),
            Err(error) => finding = InternetFinding::RelayFails(error),
        }
    }
    finding
}
