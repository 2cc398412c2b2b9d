//! PCP, and the older NAT-PMP on the same port.

use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU16;
use std::time::Duration;

use crab_nat::{
    InternetProtocol, MappingFailure, PortMappingOptions, PortMappingType, TimeoutConfig, natpmp,
    pcp,
};

use super::{LEASE_SECONDS, PortMapping, log_failure};

const TIMEOUTS: TimeoutConfig = TimeoutConfig {
    initial_timeout: Duration::from_millis(250),
    max_retries: 1,
    max_retry_timeout: None,
};

pub(super) struct Mapping(crab_nat::PortMapping);

impl Mapping {
    /// Gives the mapping and its external address.
    pub(super) async fn request(
        router: Ipv4Addr,
        local: SocketAddr,
    ) -> Result<(Self, SocketAddr), PortMapping> {
        let port = NonZeroU16::new(local.port()).ok_or(PortMapping::NoAnswer)?;
        let options = PortMappingOptions {
            external_port: Some(port),
            lifetime_seconds: Some(LEASE_SECONDS),
            timeout_config: Some(TIMEOUTS),
        };
        let (router, udp) = (router.into(), InternetProtocol::Udp);
        let mapping = match crab_nat::PortMapping::new(router, local.ip(), udp, port, options).await
        {
            // The library turns to NAT-PMP only when told to, and an old router may just stay silent.
            Err(MappingFailure::Pcp(error @ pcp::Failure::Timeout)) => {
                log_failure("PCP", error);
                natpmp::port_mapping(router, udp, port, options).await.map_err(classify)?
            }
            outcome => outcome.map_err(classify)?,
        };
        let mapping = Self(mapping);
        let external = mapping.external().await;
        Ok((mapping, external))
    }

    pub(super) fn lifetime(&self) -> Duration {
        Duration::from_secs(self.0.lifetime().into())
    }

    /// Gives the external address.
    pub(super) async fn renew(&mut self) -> Result<SocketAddr, PortMapping> {
        self.0.renew().await.map_err(classify)?;
        Ok(self.external().await)
    }

    pub(super) async fn release(self) {
        if let Err((error, _)) = self.0.try_drop().await {
            log_failure("PCP or NAT-PMP release", error);
        }
    }

    async fn external(&self) -> SocketAddr {
        let ip = match self.0.mapping_type() {
            PortMappingType::Pcp { external_ip, .. } => external_ip.to_canonical(),
            PortMappingType::NatPmp => natpmp::external_address(self.0.gateway(), Some(TIMEOUTS))
                .await
                .inspect_err(|error| log_failure("NAT-PMP external address", error))
                .unwrap_or(Ipv4Addr::UNSPECIFIED)
                .into(),
        };
        SocketAddr::new(ip, self.0.external_port().get())
    }
}

/// Also logs the failure.
fn classify(failure: impl Into<MappingFailure>) -> PortMapping {
    let failure = failure.into();
    log_failure(
        if matches!(failure, MappingFailure::Pcp(_)) { "PCP" } else { "NAT-PMP" },
        &failure,
    );
    match failure {
        MappingFailure::Pcp(pcp::Failure::Timeout | pcp::Failure::Socket(_))
        | MappingFailure::NatPmp(natpmp::Failure::Timeout | natpmp::Failure::Socket(_)) => {
            PortMapping::NoAnswer
        }
        _ => PortMapping::Refused,
    }
}
