//! A session's sockets, and what must be undone before it ends.

use sealbound_net::link::{Endpoint, NatTraversal};

use crate::session::InternetPlay;

#[derive(Default)]
pub(super) struct Network {
    pub(super) endpoint: Option<Endpoint>,
    pub(super) nat_traversal: Option<NatTraversal>,
    /// A guest's second socket, for a reply code.
    pub(super) spare: Option<(Endpoint, NatTraversal)>,
}

impl Network {
    /// The NAT traversal of `endpoint`, which starts when it is first needed.
    pub(super) fn traversal(
        &mut self,
        endpoint: &Endpoint,
        internet: &InternetPlay,
    ) -> &mut NatTraversal {
        let start = || NatTraversal::start(endpoint, internet.stun_servers.clone());
        self.nat_traversal.get_or_insert_with(start)
    }

    /// Goes on with the spare socket, and keeps the other as the spare.
    pub(super) fn take_spare(&mut self) {
        if let Some((endpoint, traversal)) = self.spare.take() {
            self.spare = self.endpoint.replace(endpoint).zip(self.nat_traversal.replace(traversal));
        }
    }

    pub(super) async fn close(self) {
        let (spare, spare_traversal) = self.spare.unzip();
        for endpoint in self.endpoint.into_iter().chain(spare) {
            endpoint.close().await;
        }
        for traversal in self.nat_traversal.into_iter().chain(spare_traversal) {
            traversal.release().await;
        }
    }
}
