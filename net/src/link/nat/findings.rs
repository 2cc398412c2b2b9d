//! Joins the results of port mapping and STUN, which come apart, and publishes each change.

use std::net::SocketAddr;
use std::sync::{Mutex, PoisonError};

use tokio::sync::watch;

use super::{PortMapping, PublicAddress, Reachability, port_mapping};
use crate::logging::rate_limited;

/// The external address that the router granted, or why it granted none.
pub(super) type Grant = Result<SocketAddr, PortMapping>;

#[derive(Default)]
pub(super) struct Findings {
    latest: Mutex<Latest>,
    reach: watch::Sender<Option<Reachability>>,
    addresses: watch::Sender<Vec<SocketAddr>>,
}

#[derive(Default)]
struct Latest {
    grant: Option<Grant>,
    /// What the servers saw in the last whole round of STUN.
    round: Option<Vec<SocketAddr>>,
    /// What they have seen in the round that is running.
    answers: Vec<SocketAddr>,
}

impl Findings {
    pub(super) fn reach(&self) -> watch::Receiver<Option<Reachability>> {
        self.reach.subscribe()
    }

    pub(super) fn addresses(&self) -> watch::Receiver<Vec<SocketAddr>> {
        self.addresses.subscribe()
    }

    pub(super) fn set_grant(&self, grant: Grant) {
        self.update(|latest| latest.grant = Some(grant));
    }

    pub(super) fn add_stun_answer(&self, seen: SocketAddr) {
        self.update(|latest| latest.answers.push(seen));
    }

    pub(super) fn finish_stun_round(&self) {
        self.update(|latest| latest.round = Some(std::mem::take(&mut latest.answers)));
    }

    fn update(&self, change: impl FnOnce(&mut Latest)) {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut latest);
        publish(&self.addresses, latest.addresses());
        if let Some(reach @ Reachability { mapping, public }) = latest.reach()
            && publish(&self.reach, Some(reach))
        {
            rate_limited!(INFO, ?mapping, ?public, "NAT traversal finished");
        }
    }
}

impl Latest {
    fn mapping(&self) -> Option<PortMapping> {
        let seen = self.round.as_deref().unwrap_or_default();
        let granted = self.grant?.map(|external| port_mapping::outcome(external, seen));
        Some(granted.unwrap_or_else(|failure| failure))
    }

    fn reach(&self) -> Option<Reachability> {
        let public = PublicAddress::from_answers(self.round.as_ref()?);
        Some(Reachability { mapping: self.mapping()?, public })
    }

    /// The mapped address first. The order of the rest does not depend on which server was faster.
    fn addresses(&self) -> Vec<SocketAddr> {
        let mut addresses: Vec<_> =
            self.round.iter().flatten().chain(&self.answers).copied().collect();
        addresses.sort();
        addresses.dedup();
        if let Some(PortMapping::Mapped(mapped)) = self.mapping() {
            addresses.retain(|&address| address != mapped);
            addresses.insert(0, mapped);
        }
        addresses
    }
}

/// Wakes the receivers only for a new value, and says whether it was one.
fn publish<T: PartialEq>(sender: &watch::Sender<T>, value: T) -> bool {
    sender.send_if_modified(|known| std::mem::replace(known, value) != *known)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn public(port: u16) -> SocketAddr {
        ([192, 0, 2, 1], port).into()
    }

    #[test]
    fn an_answer_is_published_before_its_round_ends_and_before_the_router_answers() {
        let findings = Findings::default();
        findings.add_stun_answer(public(1));
        assert_eq!(*findings.addresses().borrow(), [public(1)]);
        findings.finish_stun_round();
        assert_eq!(*findings.reach().borrow(), None);

        findings.set_grant(Ok(public(2)));
        assert_eq!(*findings.addresses().borrow(), [public(2), public(1)]);
        assert_eq!(findings.reach().borrow().unwrap().addresses(), [public(2), public(1)]);
    }

    #[test]
    fn a_later_round_replaces_the_last_and_an_equal_one_wakes_nobody() {
        let findings = Findings::default();
        let round = |ports: &[u16]| {
            ports.iter().for_each(|&port| findings.add_stun_answer(public(port)));
            findings.finish_stun_round();
        };
        findings.set_grant(Err(PortMapping::NoAnswer));
        round(&[1, 2]);
        let (reach, addresses) = (findings.reach(), findings.addresses());
        assert_eq!(reach.borrow().unwrap().public, PublicAddress::Varies(public(1)));

        round(&[2, 1]);
        assert!(!reach.has_changed().unwrap() && !addresses.has_changed().unwrap());
        round(&[3, 3]);
        assert_eq!(reach.borrow().unwrap().public, PublicAddress::Seen(public(3)));
        assert_eq!(*addresses.borrow(), [public(3)]);
    }
}
