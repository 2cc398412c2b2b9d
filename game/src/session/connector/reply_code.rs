//! The guest's way in when there is no relay: the host pastes its addresses, and punches through.

use std::convert::Infallible;
use std::future::pending;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use sealbound_net::link::{
    Bind, Endpoint, KeyPin, Link, NatTraversal, PortMapping, PublicAddress, Reachability, ReplyCode,
};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::host_search::{HostLocation, merged};
use super::{Connector, Network};
use crate::session::{Notice, SessionError};

/// How long the invite alone is tried before a reply code is made, without a relay and with one.
const DELAY: Duration = Duration::from_secs(3);
const DELAY_WITH_RELAY: Duration = Duration::from_secs(7);
const CHECK_ADDRESSES_EVERY: Duration = Duration::from_secs(1);

impl Connector<'_> {
    /// Gives the player a reply code, which holds for as long as this runs beside the dialling.
    ///
    /// That dialling can make the host's router give the host's punch another port. So the code also
    /// names a second socket, which sends nothing that far. It gives a link if the punch comes there.
    pub(super) async fn connect_by_reply_code(
        &self,
        network: &mut Network,
        endpoint: &Endpoint,
        host: &HostLocation,
        key: KeyPin,
    ) -> Result<Link, SessionError> {
        let Some(internet) = self.internet_from(endpoint) else { return pending().await };
        self.wait_until_reply_code_is_due(endpoint, host).await;
        let traversal = network.traversal(endpoint, internet);
        let (reach, changes) = (traversal.reach().await, traversal.changes());
        if own_addresses(endpoint, reach).is_empty() {
            sleep(DELAY).await;
            return Err(SessionError::NoPublicAddress(reach));
        }
        if network.spare.is_none() && needs_second_socket(reach) {
            let second = Endpoint::open(&self.player.identity, Bind::Everywhere(0))?;
            let traversal = NatTraversal::start(&second, internet.stun_servers.clone());
            network.spare = Some((second, traversal));
        }
        let second = network.spare.as_ref().map(|(_, traversal)| traversal.addresses());
        if let Some(mut addresses) = second.clone() {
            let _ = timeout(DELAY, addresses.wait_for(|found| !found.is_empty())).await;
        }
        let link = tokio::select! {
            never = self.keep_code_current(endpoint, changes, second) => match never {},
            link = answer_punch(network.spare.as_ref().map(|spare| &spare.0), host, key) => link,
            () = sleep(self.opponent_timeout.unwrap_or(Duration::MAX)) => {
                return Err(SessionError::ReplyCodeUnused(reach));
            }
        };
        network.take_spare();
        Ok(link)
    }

    /// While a relay works, the host is reached through it or not at all.
    async fn wait_until_reply_code_is_due(&self, endpoint: &Endpoint, host: &HostLocation) {
        if host.relay.is_none() {
            return sleep(DELAY).await;
        }
        loop {
            sleep(DELAY_WITH_RELAY).await;
            if let Some(Err(error)) = endpoint.relay_state() {
                return self.notifier.notify(Notice::Relay(Err(error)));
            }
        }
    }

    async fn keep_code_current(
        &self,
        endpoint: &Endpoint,
        results: watch::Receiver<Option<Reachability>>,
        second: Option<watch::Receiver<Vec<SocketAddr>>>,
    ) -> Infallible {
        let mut given = Vec::new();
        loop {
            if let Some(reach) = *results.borrow() {
                // The host punches in this order, and once its router has had to take another
                // port for one address, it keeps that port for the next.
                let first = second.as_ref().map(|it| it.borrow().clone()).unwrap_or_default();
                let addresses = merged(&first, &own_addresses(endpoint, reach));
                if !addresses.is_empty() && addresses != given {
                    given.clone_from(&addresses);
                    let code = ReplyCode { addresses };
                    self.notifier.notify(Notice::SendReplyCode { code, reach });
                }
            }
            sleep(CHECK_ADDRESSES_EVERY).await;
        }
    }
}

/// A mapped port takes a punch from anywhere, and a port that varies takes none.
fn needs_second_socket(Reachability { mapping, public, .. }: Reachability) -> bool {
    matches!(public, PublicAddress::Seen(_)) && !matches!(mapping, PortMapping::Mapped(_))
}

fn own_addresses(endpoint: &Endpoint, reach: Reachability) -> Vec<SocketAddr> {
    let mut global = endpoint.addresses();
    global.retain(|own| matches!(own.ip(), IpAddr::V6(ip) if !ip.is_unicast_link_local()));
    merged(&reach.addresses(), &global)
}

async fn answer_punch(second: Option<&Endpoint>, host: &HostLocation, key: KeyPin) -> Link {
    let Some(second) = second else { return pending().await };
    loop {
        let source = second.await_punch(&host.addresses, key).await;
        if let Ok(link) = second.dial(&[source], Some(key)).await {
            return link;
        }
    }
}
