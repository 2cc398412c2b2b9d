//! Keeps a bounded list of the services of one type.

use std::collections::BTreeMap;
use std::future::poll_fn;
use std::net::SocketAddr;
use std::task::Poll;
use std::time::{Duration, Instant};

use mdns_sd::{Receiver, ResolvedService, ServiceEvent};
use tokio::time::sleep_until;

use super::LanError;
use super::daemons::Daemons;
use crate::link::code_format::MAX_ADDRESSES;
use crate::link::interfaces;
use crate::logging::{Untrusted, rate_limited};

const MAX_RECORDS: usize = 128;
const RESTART_PAUSE: Duration = Duration::from_secs(1);
const CHECK_INTERFACES_EVERY: Duration = Duration::from_secs(5);

/// A service that was found. None of it is authenticated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::link) struct Record {
    /// One to sixteen on the local network, the likeliest first.
    pub(in crate::link) addresses: Vec<SocketAddr>,
    pub(in crate::link) text: BTreeMap<String, String>,
}

/// Watches the local network for one type of service.
pub(in crate::link) struct Browser {
    kind: &'static str,
    /// One for each daemon.
    events: Vec<Receiver<ServiceEvent>>,
    records: Records,
    /// Whether it has to be restarted at the next check.
    is_broken: bool,
    next_check: Instant,
    daemons: Daemons,
}

impl Browser {
    /// Starts to browse for `kind`, such as `_sealbound._udp.local.`.
    pub(in crate::link) fn start(kind: &'static str) -> Result<Self, LanError> {
        let browser = Self::browse(kind).inspect_err(|error| {
            rate_limited!(WARN, kind, error = ?Untrusted(error), "cannot browse through mDNS");
        })?;
        rate_limited!(DEBUG, kind, "browsing through mDNS");
        Ok(browser)
    }

    fn browse(kind: &'static str) -> mdns_sd::Result<Self> {
        let daemons = Daemons::start()?;
        let events = daemons.iter().map(|daemon| daemon.browse(kind)).collect::<Result<_, _>>()?;
        let next_check = Instant::now() + CHECK_INTERFACES_EVERY;
        Ok(Self {
            kind,
            events,
            records: Records::default(),
            is_broken: false,
            next_check,
            daemons,
        })
    }

    /// Waits until a service appears, changes or leaves, and gives the latest 128, the oldest first.
    ///
    /// Cancelling this loses nothing.
    pub(in crate::link) async fn changed(&mut self) -> Vec<Record> {
        loop {
            let has_changed = tokio::select! {
                (daemon, event) = next_event(&self.events), if !self.is_broken => match event {
                    Some(event) => self.take_event(daemon, event),
                    // A daemon closes the channel of a browser that falls behind in a flood.
                    None => {
                        (self.is_broken, self.next_check) = (true, Instant::now() + RESTART_PAUSE);
                        false
                    }
                },
                () = sleep_until(self.next_check.into()) => {
                    self.next_check = Instant::now() + CHECK_INTERFACES_EVERY;
                    (self.is_broken || self.daemons.are_outdated()) && self.restart()
                }
            };
            if has_changed {
                return self.records.merged();
            }
        }
    }

    fn take_event(&mut self, daemon: usize, event: ServiceEvent) -> bool {
        match event {
            ServiceEvent::ServiceResolved(service) => {
                let record = Record::read(&service);
                let (name, addresses) = (Untrusted(&service.fullname), &record.addresses);
                rate_limited!(DEBUG, ?name, ?addresses, "mDNS found a service");
                !addresses.is_empty()
                    && self.records.put(Source { daemon, name: service.fullname }, record)
            }
            ServiceEvent::ServiceRemoved(_, name) => {
                rate_limited!(DEBUG, name = ?Untrusted(&name), "mDNS lost a service");
                self.records.remove(&Source { daemon, name })
            }
            _ => false,
        }
    }

    /// Says whether it worked, which empties the list.
    fn restart(&mut self) -> bool {
        rate_limited!(DEBUG, "restarting the mDNS browser");
        Self::start(self.kind).map(|fresh| *self = fresh).is_ok()
    }
}

/// The next event of any daemon, with that daemon's number. `None` means that its channel is closed.
async fn next_event(channels: &[Receiver<ServiceEvent>]) -> (usize, Option<ServiceEvent>) {
    let mut waiting: Vec<_> = channels.iter().map(|events| Box::pin(events.recv_async())).collect();
    poll_fn(|context| {
        for (daemon, event) in waiting.iter_mut().enumerate() {
            if let Poll::Ready(event) = event.as_mut().poll(context) {
                return Poll::Ready((daemon, event.ok()));
            }
        }
        Poll::Pending
    })
    .await
}

impl Record {
    fn read(service: &ResolvedService) -> Self {
        let text = service
            .txt_properties
            .iter()
            .map(|field| (field.key().to_ascii_lowercase(), field.val_str().to_owned()));
        let mut record = Self { addresses: Vec::new(), text: text.collect() };
        // Anyone can announce anything, and nothing may lead out of the local network unasked.
        let local =
            interfaces::on_local_network(service.addresses.iter().map(|ip| ip.to_ip_addr()));
        record.add_addresses(local.map(|ip| (ip, service.port).into()));
        record
    }

    fn add_addresses(&mut self, more: impl IntoIterator<Item = SocketAddr>) {
        self.addresses.extend(more);
        self.addresses
            .sort_by_key(|&at| (at.ip().is_loopback(), interfaces::is_link_local_v6(at.ip()), at));
        self.addresses.dedup();
        self.addresses.truncate(MAX_ADDRESSES);
    }
}

/// A service's full name, and the daemon that heard of it.
#[derive(PartialEq)]
struct Source {
    daemon: usize,
    name: String,
}

/// The records in order of arrival. `put` and `remove` return whether the list changed.
#[derive(Default)]
struct Records(Vec<(Source, Record)>);

impl Records {
    /// A full list drops its oldest, so that stale entries cannot keep a real service out.
    fn put(&mut self, source: Source, record: Record) -> bool {
        if let Some((_, known)) = self.0.iter_mut().find(|(known, _)| *known == source) {
            return std::mem::replace(known, record) != *known;
        }
        if self.0.len() == MAX_RECORDS {
            self.0.remove(0);
        }
        self.0.push((source, record));
        true
    }

    fn remove(&mut self, source: &Source) -> bool {
        self.0.extract_if(.., |(known, _)| known == source).count() > 0
    }

    /// Each service once, with the addresses that all daemons heard.
    fn merged(&self) -> Vec<Record> {
        let mut merged: Vec<(&str, Record)> = Vec::new();
        for (Source { name, .. }, record) in &self.0 {
            match merged.iter_mut().find(|(known, _)| known == name) {
                Some((_, known)) => known.add_addresses(record.addresses.iter().copied()),
                None => merged.push((name, record.clone())),
            }
        }
        merged.into_iter().map(|(_, record)| record).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(daemon: usize, name: impl ToString) -> Source {
        Source { daemon, name: name.to_string() }
    }

    fn at_ports(ports: &[u16]) -> Record {
        let addresses = ports.iter().map(|&port| ([10, 0, 0, 1], port).into()).collect();
        Record { addresses, text: BTreeMap::new() }
    }

    #[test]
    fn a_full_list_still_takes_a_new_service() {
        let mut records = Records::default();
        assert!((0..=MAX_RECORDS).all(|name| records.put(source(0, name), at_ports(&[1]))));
        assert_eq!(records.merged().len(), MAX_RECORDS);
        assert_eq!([1, 2].map(|port| records.put(source(0, 1), at_ports(&[port]))), [false, true]);
        assert_eq!([0, 1].map(|name| records.remove(&source(0, name))), [false, true]);
    }

    #[test]
    fn a_service_that_two_daemons_hear_is_listed_once() {
        let mut records = Records::default();
        records.put(source(0, "Ann"), at_ports(&[2]));
        records.put(source(1, "Ann"), at_ports(&[1, 2]));
        assert_eq!(records.merged(), [at_ports(&[1, 2])]);
        records.remove(&source(1, "Ann"));
        assert_eq!(records.merged(), [at_ports(&[2])]);
    }
}
