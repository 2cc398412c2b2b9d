//! Keeps one service in the lists of the local network.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use data_encoding::HEXLOWER;
use mdns_sd::{IfKind, ServiceInfo};
use tracing::debug;

use super::LanError;
use super::daemons::Daemons;
use crate::link::random;
use crate::logging::{Untrusted, rate_limited};

/// A DNS label holds 63 bytes, and a service's label shares one with a random suffix.
const MAX_LABEL_BYTES: usize = 48;
/// A service is announced this often in the lifetime of its records, since some packets are lost.
const REPEATS_PER_LIFETIME: u32 = 5;

/// What to announce.
pub(in crate::link) struct Service<'a> {
    /// The type of service, such as `_sealbound._udp.local.`.
    pub(in crate::link) kind: &'static str,
    /// The beginning of its name in other programs' lists. A random suffix follows.
    pub(in crate::link) label: &'a str,
    /// The socket's address, which may be a wildcard.
    pub(in crate::link) bound: SocketAddr,
    pub(in crate::link) text: &'a [(&'a str, &'a str)],
    /// A game that crashes cannot withdraw its records, so they expire after this many seconds.
    pub(in crate::link) lifetime_seconds: u32,
}

/// Answers questions about a service until it is dropped.
///
/// It also announces the service unasked, since a firewall may drop every question.
pub(in crate::link) struct Announcer {
    /// Shared with the thread that repeats the announcement, which ends when this is `None`.
    registration: Arc<Mutex<Option<Registration>>>,
}

struct Registration {
    info: ServiceInfo,
    is_ipv4_only: bool,
    daemons: Daemons,
}

impl Announcer {
    /// Announces `service`, unless it is bound to loopback.
    pub(in crate::link) fn start(service: &Service) -> Result<Option<Self>, LanError> {
        let Service { kind, bound, .. } = *service;
        if bound.ip().is_loopback() {
            debug!(kind, "no mDNS announcement for a socket on loopback");
            return Ok(None);
        }
        let announcer = Self::register(service).inspect_err(log_failure)?;
        rate_limited!(DEBUG, kind, %bound, "announcing through mDNS");
        Ok(Some(announcer))
    }

    fn register(service: &Service) -> Result<Self, LanError> {
        let is_ipv4_only = service.bound.is_ipv4();
        let registration = Registration::start(service.info()?, is_ipv4_only)?;
        let registration = Arc::new(Mutex::new(Some(registration)));
        let shared = registration.clone();
        let pause = Duration::from_secs(service.lifetime_seconds.into()) / REPEATS_PER_LIFETIME;
        let repeat = move || {
            loop {
                thread::sleep(pause);
                let mut registration = shared.lock().unwrap_or_else(PoisonError::into_inner);
                let Some(registration) = registration.as_mut() else { return };
                if let Err(error) = registration.repeat() {
                    log_failure(&error.into());
                }
            }
        };
        let spawned = thread::Builder::new().name("mdns announcer".into()).spawn(repeat);
        spawned.map_err(|error| LanError(error.to_string()))?;
        Ok(Self { registration })
    }
}

impl Drop for Announcer {
    fn drop(&mut self) {
        self.registration.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}

fn log_failure(error: &LanError) {
    rate_limited!(WARN, error = ?Untrusted(error), "cannot announce through mDNS");
}

impl Service<'_> {
    fn info(&self) -> mdns_sd::Result<ServiceInfo> {
        let Self { kind, label, bound, text, lifetime_seconds } = *self;
        let suffix = HEXLOWER.encode(&random::<4>());
        let label = &label[..label.floor_char_boundary(MAX_LABEL_BYTES)];
        let (name, host) = (format!("{label} {suffix}"), format!("sealbound-{suffix}.local."));
        let mut info = if bound.ip().is_unspecified() {
            ServiceInfo::new(kind, &name, &host, (), bound.port(), text)?.enable_addr_auto()
        } else {
            ServiceInfo::new(kind, &name, &host, bound.ip(), bound.port(), text)?
        };
        // The random suffix makes the name unique without a second of probing.
        info.set_requires_probe(false);
        info.set_host_ttl(lifetime_seconds)?;
        info.set_other_ttl(lifetime_seconds)?;
        Ok(info)
    }
}

impl Registration {
    fn start(info: ServiceInfo, is_ipv4_only: bool) -> mdns_sd::Result<Self> {
        let daemons = Daemons::start()?;
        for daemon in daemons.iter() {
            if is_ipv4_only {
                daemon.disable_interface(IfKind::IPv6)?;
            }
            daemon.register(info.clone())?;
        }
        Ok(Self { info, is_ipv4_only, daemons })
    }

    /// Registering a service again makes the library announce it again.
    fn repeat(&mut self) -> mdns_sd::Result<()> {
        if self.daemons.are_outdated() {
            *self = Self::start(self.info.clone(), self.is_ipv4_only)?;
        }
        self.daemons.iter().try_for_each(|daemon| daemon.register(self.info.clone()))
    }
}
