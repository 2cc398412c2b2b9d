//! As many of the mDNS library's threads as it takes to serve every interface.

use std::time::Duration;

use mdns_sd::{IfKind, ServiceDaemon};

use crate::link::interfaces;
use crate::logging::rate_limited;

/// A daemon has one IPv4 socket, and Linux and macOS let a socket join a group on 20 interfaces.
const INTERFACES_PER_DAEMON: usize = 16;
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(500);

/// The daemons withdraw their records and stop when this is dropped.
pub(super) struct Daemons {
    all: Vec<ServiceDaemon>,
    /// The indexes of the interfaces whose IPv4 the first daemon leaves to the others.
    overflow: Vec<u32>,
}

impl Daemons {
    pub(super) fn start() -> mdns_sd::Result<Self> {
        let mut daemons = Self { all: Vec::new(), overflow: overflow() };
        let ipv4_of =
            |indexes: &[u32]| Vec::from_iter(indexes.iter().copied().map(IfKind::IndexV4));
        daemons.all.push(ServiceDaemon::new()?);
        if !daemons.overflow.is_empty() {
            daemons.all[0].disable_interface(ipv4_of(&daemons.overflow))?;
            // It may have joined the overflow first, and then had no room for its own share.
            daemons.all[0].enable_interface(IfKind::LoopbackV4)?;
        }
        for share in daemons.overflow.chunks(INTERFACES_PER_DAEMON) {
            let daemon = daemons.all.push_mut(ServiceDaemon::new()?);
            daemon.disable_interface(IfKind::All)?;
            daemon.enable_interface(ipv4_of(share))?;
        }
        Ok(daemons)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &ServiceDaemon> {
        self.all.iter()
    }

    /// Whether the interfaces have to be shared out anew. The first daemon follows its own by itself.
    pub(super) fn are_outdated(&self) -> bool {
        self.overflow != overflow()
    }
}

fn overflow() -> Vec<u32> {
    interfaces::indexes_with_ipv4().into_iter().skip(INTERFACES_PER_DAEMON).collect()
}

impl Drop for Daemons {
    fn drop(&mut self) {
        for daemon in &self.all {
            match daemon.shutdown() {
                Ok(stopped) => {
                    let in_time = stopped.recv_timeout(SHUTDOWN_TIMEOUT).is_ok();
                    rate_limited!(DEBUG, in_time, "mDNS stopped");
                }
                Err(error) => rate_limited!(DEBUG, %error, "cannot stop mDNS"),
            }
        }
    }
}
