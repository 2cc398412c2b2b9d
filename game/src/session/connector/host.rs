//! The host's connector: it listens, announces itself, and decides who may come in.

use std::convert::Infallible;
use std::io::ErrorKind;
use std::time::Duration;

use sealbound_net::control::{
    Admission, AdmissionPolicy, Control, Decision, Envelope, JoinRefusal,
};
use sealbound_net::link::{
    Announcement, Bind, Endpoint, EntryToken, Invite, KeyPin, Link, Listing, NatTraversal,
    Punching, Reachability, SocketError,
};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval};
use tracing::debug;

use super::pending_guests::{AdmittedGuest, PendingGuests};
use super::{Connector, Network, Purpose, ReadyLink, RunnerStatus};
use crate::session::lan_hosts::edition;
use crate::session::link_io::send;
use crate::session::{Notice, PendingGuest, Request, SessionError};

/// A guest who has given a reply code is dialling, and gets through in a second or not at all.
const PUNCH_TIMEOUT: Duration = Duration::from_secs(12);
const REFRESH_EVERY: Duration = Duration::from_secs(1);

struct Host<'a> {
    connector: Connector<'a>,
    endpoint: Endpoint,
    policy: AdmissionPolicy,
    key: KeyPin,
    token: EntryToken,
    /// The address as it was asked for, with the port that it got.
    bind: Bind,
    busy_port: Option<u16>,
    reach: Option<Reachability>,
    status: RunnerStatus,
    pending: PendingGuests,
    waiting: Option<Waiting>,
}

/// What the host keeps up while it wants a guest.
struct Waiting {
    invite: Invite,
    punching: Option<Punching>,
    punch_fails_at: Option<Instant>,
    _announcement: Option<Announcement>,
}

pub(super) async fn run(
    mut connector: Connector<'_>,
    network: &mut Network,
    asked: Bind,
    policy: AdmissionPolicy,
    mut requests: mpsc::Receiver<Request>,
) -> Result<Infallible, SessionError> {
    let status = connector.status.borrow_and_update().clone();
    let (endpoint, bind, busy_port) = bind(&connector, asked, &status)?;
    let mut listener = network.endpoint.insert(endpoint.clone()).listen();
    let reach = match connector.stun_servers.clone() {
        Some(stun) => {
            Some(network.nat_traversal.insert(NatTraversal::start(&endpoint, stun)).reach().await)
        }
        None => None,
    };
    let mut host = Host {
        key: connector.player.identity.public_key().into(),
        token: EntryToken::random(),
        pending: PendingGuests::new(connector.player.clone(), connector.notifier.clone()),
        waiting: None,
        connector,
        endpoint,
        policy,
        bind,
        busy_port,
        reach,
        status,
    };
    let mut refresh = interval(REFRESH_EVERY);
    loop {
        tokio::select! {
            biased;
            status = host.connector.next_status() => {
                host.status = status;
                host.refresh();
            }
            _ = refresh.tick() => host.refresh(),
            Some(request) = requests.recv() => host.take_request(request),
            admitted = host.pending.next() => host.finish_admission(admitted).await,
            Some((link, first)) = listener.accept() => host.answer_join_request(link, &first).await,
        }
    }
}

/// The endpoint, the address to store for a resume, and the port that was busy.
fn bind(
    connector: &Connector,
    asked: Bind,
    status: &RunnerStatus,
) -> Result<(Endpoint, Bind, Option<u16>), SocketError> {
    let endpoint = match (Endpoint::open(&connector.player.identity, asked), asked) {
        // The computer has moved since the match began, and only that match's opponent can enter.
        (Err(error), Bind::Exactly(old))
            if error.cause.kind() == ErrorKind::AddrNotAvailable && status.resumable.is_some() =>
        {
            return bind(connector, Bind::Everywhere(old.port()), status);
        }
        (endpoint, _) => endpoint?,
    };
    let got = endpoint.local_address();
    Ok(match asked {
        Bind::Exactly(_) => (endpoint, Bind::Exactly(got), None),
        Bind::Everywhere(port) => {
            (endpoint, Bind::Everywhere(got.port()), (port != got.port()).then_some(port))
        }
    })
}

impl Host<'_> {
    /// Brings the invite, the announcement and the punching in line with the status and the network.
    fn refresh(&mut self) {
        if !self.status.new_match {
            self.pending.refuse_all();
        }
        if self.status.linked && !self.status.new_match {
            self.waiting = None;
            return;
        }
        let mut addresses = self.reach.as_ref().map(Reachability::addresses).unwrap_or_default();
        let own: Vec<_> = self.endpoint.addresses();
        addresses.retain(|address| !own.contains(address));
        addresses.extend(own);
        let invite = Invite { addresses, key: self.key, token: Some(self.token) };

        let mut waiting = match self.waiting.take() {
            Some(waiting) if waiting.invite == invite => waiting,
            _ => self.start_waiting(invite),
        };
        let punch_failed = waiting.punch_fails_at.take_if(|at| *at <= Instant::now()).is_some();
        if let (true, Some(reach)) = (punch_failed, self.reach) {
            self.connector.notifier.notify(Notice::Warning(SessionError::PunchingFailed(reach)));
        }
        self.waiting = Some(waiting);
    }

    fn start_waiting(&self, invite: Invite) -> Waiting {
        let (player, notifier) = (&self.connector.player, &self.connector.notifier);
        let listing = Listing {
            name: player.name.clone(),
            edition: edition(&player.standard_cards),
            resuming: !self.status.new_match,
        };
        let announced = Announcement::start(&self.endpoint, self.key, &listing);
        let (busy_port, reach) = (self.busy_port, self.reach);
        notifier.notify(Notice::Listening { invite: invite.clone(), busy_port, reach });
        let _announcement = announced.unwrap_or_else(|error| {
            notifier.notify(Notice::Warning(error.into()));
            None
        });
        // The router may have forgotten the guest while the link was down.
        let absent = self.status.resumable.as_ref().filter(|_| reach.is_some());
        let punching =
            absent.map(|guest| Punching::start(&self.endpoint, self.key, &guest.addresses));
        Waiting { invite, punching, punch_fails_at: None, _announcement }
    }

    fn take_request(&mut self, request: Request) {
        match (request, &mut self.waiting) {
            (Request::Answer { guest_id, accept }, _) => self.pending.answer(guest_id, accept),
            (Request::Punch(code), Some(waiting)) => {
                waiting.punching = Some(Punching::start(&self.endpoint, self.key, &code.addresses));
                waiting.punch_fails_at = Some(Instant::now() + PUNCH_TIMEOUT);
            }
            _ => {}
        }
    }

    async fn answer_join_request(&mut self, link: Link, first_message: &[u8]) {
        let from = link.peer_address();
        let Ok(Envelope::Control(Control::Join(request))) = Envelope::from_bytes(first_message)
        else {
            return debug!(%from, "dropped a connection that began with no join request");
        };
        if let Some(waiting) = &mut self.waiting {
            waiting.punch_fails_at = None;
        }
        let decision = self.admission().decide(&request, link.peer_key());
        debug!(%from, ?decision, "join request");
        match decision {
            Decision::Resume(id) => {
                send(&link, Control::Resume { id: id.clone() });
                self.deliver(link, true, Purpose::Resume(id)).await;
            }
            Decision::EnterInvited => self.pending.admit(link, request, true),
            Decision::EnterUninvited => self.pending.admit(link, request, false),
            Decision::Ask => {
                let guest = self.connector.describe_opponent(&link, request.name());
                let id = self.pending.keep_waiting(link, request);
                self.connector.notifier.notify(Notice::JoinRequest(PendingGuest { id, guest }));
            }
            Decision::Refuse(JoinRefusal::OtherMatch)
                if !self.connector.hosted_matches.iter().any(|id| request.allows_resuming(id)) =>
            {
                send(&link, Control::Refused { reason: JoinRefusal::UnknownMatch });
            }
            Decision::Refuse(reason) => send(&link, Control::Refused { reason }),
            _ => send(&link, Control::Refused { reason: JoinRefusal::Declined }),
        }
    }

    fn admission(&self) -> Admission {
        let mut admission = Admission::new(self.policy, self.token);
        if let Some(resumable) = &self.status.resumable {
            admission = admission.with_match(resumable.id.clone(), resumable.key);
        }
        if self.status.new_match { admission } else { admission.full() }
    }

    async fn finish_admission(&mut self, admitted: Result<AdmittedGuest, SessionError>) {
        match admitted {
            Ok(AdmittedGuest { link, invited, new_match }) => {
                self.deliver(link, invited, Purpose::New(new_match)).await;
            }
            Err(failure) => self.connector.notifier.notify(Notice::Warning(failure)),
        }
    }

    async fn deliver(&mut self, link: Link, invited: bool, purpose: Purpose) {
        let connection = self.connector.connection(self.bind, vec![link.peer_address()]);
        self.connector.deliver(ReadyLink { link, connection, invited, purpose }).await;
    }
}
