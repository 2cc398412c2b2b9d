//! UPnP, through a library whose calls block.

use std::fmt::Display;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use igd_next::PortMappingProtocol::UDP;
use igd_next::{AddPortError, Gateway, SearchOptions};
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::timeout;

use super::{LEASE_SECONDS, PortMapping, log_failure};

/// The search lets a router wait three seconds before it answers, and then reads two documents.
const SEARCH_TIMEOUT: Duration = Duration::from_secs(4);
/// The invite waits for this, and a device may take ten seconds over each of twenty requests.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(6);
const DESCRIPTION: &str = "Sealbound";

/// A running search for a router. It changes nothing there.
pub(super) struct Search(JoinHandle<Option<Gateway>>);

impl Search {
    pub(super) fn start(own: Ipv4Addr) -> Self {
        let mut options = SearchOptions::default();
        options.bind_addr = (own, 0).into();
        options.timeout = Some(SEARCH_TIMEOUT);
        Self(spawn_blocking(move || {
            igd_next::search_gateway(options).inspect_err(|error| log_failure("UPnP search", error)).ok()
        }))
    }

    pub(super) async fn finish(self) -> Option<Gateway> {
        self.0.await.ok().flatten()
    }
}

#[derive(Clone)]
pub(super) struct Mapping {
    gateway: Gateway,
    local: SocketAddr,
    external_port: u16,
}

impl Mapping {
    /// Gives the mapping and its external address.
    pub(super) async fn request(
        gateway: Gateway,
        local: SocketAddr,
    ) -> Result<(Self, SocketAddr), PortMapping> {
        let mut mapping = Self { gateway, local, external_port: local.port() };
        call("UPnP mapping", move || {
            if let Err(error) = mapping.add() {
                log_failure("UPnP same port", error);
                mapping.external_port =
                    mapping.gateway.add_any_port(UDP, local, LEASE_SECONDS, DESCRIPTION)?;
            }
            let external = mapping.external();
            Ok::<_, igd_next::AddAnyPortError>((mapping, external))
        })
        .await
    }

    /// Gives the external address.
    pub(super) async fn renew(&self) -> Result<SocketAddr, PortMapping> {
        let mapping = self.clone();
        call("UPnP renewal", move || mapping.add().map(|()| mapping.external())).await
    }

    pub(super) async fn release(self) {
        let _ = call("UPnP release", move || self.gateway.remove_port(UDP, self.external_port)).await;
    }

    fn add(&self) -> Result<(), AddPortError> {
        let add = |seconds| self.gateway.add_port(UDP, self.external_port, self.local, seconds, DESCRIPTION);
        match add(LEASE_SECONDS) {
            Err(AddPortError::OnlyPermanentLeasesSupported) => add(0),
            outcome => outcome,
        }
    }

    /// A router whose own address is private gives an empty one, which the library calls an error.
    fn external(&self) -> SocketAddr {
        let ip = self.gateway.get_external_ip().unwrap_or_else(|error| {
            log_failure("UPnP external address", error);
            Ipv4Addr::UNSPECIFIED.into()
        });
        SocketAddr::new(ip, self.external_port)
    }
}

/// Runs a blocking `request` to the router, and logs its failure under `name`.
async fn call<T: Send + 'static, E: Display + Send + 'static>(
    name: &'static str,
    request: impl FnOnce() -> Result<T, E> + Send + 'static,
) -> Result<T, PortMapping> {
    let Ok(Ok(answer)) = timeout(REQUEST_TIMEOUT, spawn_blocking(request)).await else {
        log_failure(name, "no answer in time");
        return Err(PortMapping::NoAnswer);
    };
    answer.inspect_err(|error| log_failure(name, error)).map_err(|_| PortMapping::Refused)
}
