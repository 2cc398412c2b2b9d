//! UPnP, through a library whose calls block.

use std::fmt::Display;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use igd_next::PortMappingProtocol::UDP;
use igd_next::{AddPortError, Gateway, SearchOptions};
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::timeout;

use super::{LEASE_SECONDS, PortMapping, is_public, log_failure};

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
            igd_next::search_gateway(options)
                .inspect_err(|error| log_failure("UPnP search", error))
                .ok()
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
        let request = move || {
            let added = mapping.add_same_or_any_port();
            let external = mapping.external();
            match added {
                Ok(()) => Ok((mapping, external)),
                // Such a router often refuses, since it knows that a mapping would not help.
                Err(_) if !is_public(external.ip()) => Err(PortMapping::BehindSecondRouter),
                Err(refused) => Err(refused),
            }
        };
        call(request).await
    }

    /// Gives the external address.
    pub(super) async fn renew(&self) -> Result<SocketAddr, PortMapping> {
        let mapping = self.clone();
        call(move || mapping.add().map(|()| mapping.external()).map_err(refused("UPnP renewal")))
            .await
    }

    pub(super) async fn release(self) {
        let Self { gateway, external_port, .. } = self;
        let _ =
            call(move || gateway.remove_port(UDP, external_port).map_err(refused("UPnP release")))
                .await;
    }

    fn add_same_or_any_port(&mut self) -> Result<(), PortMapping> {
        if let Err(error) = self.add() {
            log_failure("UPnP same port", error);
            let any = self.gateway.add_any_port(UDP, self.local, LEASE_SECONDS, DESCRIPTION);
            self.external_port = any.map_err(refused("UPnP any port"))?;
        }
        Ok(())
    }

    fn add(&self) -> Result<(), AddPortError> {
        let add = |seconds| {
            self.gateway.add_port(UDP, self.external_port, self.local, seconds, DESCRIPTION)
        };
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

/// Runs a blocking `request` to the router.
async fn call<T: Send + 'static>(
    request: impl FnOnce() -> Result<T, PortMapping> + Send + 'static,
) -> Result<T, PortMapping> {
    let Ok(Ok(answer)) = timeout(REQUEST_TIMEOUT, spawn_blocking(request)).await else {
        log_failure("UPnP", "no answer in time");
        return Err(PortMapping::NoAnswer);
    };
    answer
}

/// Logs the error of `request`, and turns it into a refusal.
fn refused<E: Display>(request: &'static str) -> impl FnOnce(E) -> PortMapping {
    move |error| {
        log_failure(request, error);
        PortMapping::Refused
    }
}
