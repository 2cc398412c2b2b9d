//! The host's door: it listens, announces itself, and decides who may come in.

use std::convert::Infallible;
use std::time::Duration;

use sealbound_net::link::{
    Announcement, Bind, BindError, Endpoint, EntryToken, Internet, Invite, KeyPin, Link, Listing,
    Punching, Reach,
};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval};

use super::visitors::{Visit, Visitors};
use super::{Arrival, Door, Need, Network, Purpose};
use crate::session::envelope::{Envelope, Knock, Talk};
use crate::session::lan::edition;
use crate::session::{Admission, Failure, Knocker, Notice, Refusal, Request};

/// A guest who has given a reply code is dialling, and gets through in a second or not at all.
const PUNCH_TIMEOUT: Duration = Duration::from_secs(12);
const LOOK_AROUND_EVERY: Duration = Duration::from_secs(1);

struct Host<'a> {
    door: Door<'a>,
    endpoint: Endpoint,
    admission: Admission,
    key: KeyPin,
    token: EntryToken,
    /// The address as it was asked for, with the port that it got.
    bind: Bind,
    busy_port: Option<u16>,
    reach: Option<Reach>,
    need: Need,
    visitors: Visitors,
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
    mut door: Door<'_>,
    network: &mut Network,
    asked: Bind,
    admission: Admission,
    mut requests: mpsc::Receiver<Request>,
) -> Result<Infallible, Failure> {
    let need = door.need.borrow_and_update().clone();
    let (endpoint, bind, busy_port) = bind(&door, asked, &need)?;
    let mut listener = network.endpoint.insert(endpoint.clone()).listen();
    let reach = match door.stun_servers.clone() {
        Some(stun) => Some(network.internet.insert(Internet::start(&endpoint, stun)).reach().await),
        None => None,
    };
    let mut host = Host {
        key: door.player.identity.public_key().into(),
        token: EntryToken::random(),
        visitors: Visitors::new(door.player.clone(), door.notifier.clone()),
        waiting: None,
        door,
        endpoint,
        admission,
        bind,
        busy_port,
        reach,
        need,
    };
    let mut look_around = interval(LOOK_AROUND_EVERY);
    loop {
        tokio::select! {
            biased;
            need = host.door.next_need() => {
                host.need = need;
                host.look_around();
            }
            _ = look_around.tick() => host.look_around(),
            Some(request) = requests.recv() => host.take_request(request),
            visit = host.visitors.next() => host.finish_visit(visit).await,
            Some((link, greeting)) = listener.accept() => host.answer_knock(link, &greeting).await,
        }
    }
}

/// The endpoint, the address to store for a resume, and the port that was busy.
fn bind(door: &Door, asked: Bind, need: &Need) -> Result<(Endpoint, Bind, Option<u16>), BindError> {
    let endpoint = match (Endpoint::bind(&door.player.identity, asked), asked) {
        // The computer has moved since the match began, and only that match's opponent can enter.
        (Err(BindError::NotLocal(_)), Bind::Exactly(old)) if !need.new_match => {
            return bind(door, Bind::Everywhere(old.port()), need);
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
    /// Brings the invite, the announcement and the punching in line with the need and the network.
    fn look_around(&mut self) {
        if !self.need.new_match {
            self.visitors.turn_all_away();
        }
        if self.need.linked && !self.need.new_match {
            self.waiting = None;
            return;
        }
        let mut addresses = self.reach.as_ref().map(Reach::addresses).unwrap_or_default();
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
            self.door.notifier.tell(Notice::Setback(Failure::NoWayThrough(reach)));
        }
        self.waiting = Some(waiting);
    }

    fn start_waiting(&self, invite: Invite) -> Waiting {
        let (player, notifier) = (&self.door.player, &self.door.notifier);
        let listing = Listing {
            name: player.name.clone(),
            edition: edition(&player.standard_cards),
            resuming: !self.need.new_match,
        };
        let announced = Announcement::start(&self.endpoint, self.key, &listing);
        let (busy_port, reach) = (self.busy_port, self.reach);
        notifier.tell(Notice::Listening { invite: invite.clone(), busy_port, reach });
        let _announcement = announced.unwrap_or_else(|error| {
            notifier.tell(Notice::Setback(error.into()));
            None
        });
        // The router may have forgotten the guest while the link was down.
        let absent = self.need.reunion.as_ref().filter(|_| reach.is_some());
        let punching =
            absent.map(|guest| Punching::start(&self.endpoint, self.key, &guest.addresses));
        Waiting { invite, punching, punch_fails_at: None, _announcement }
    }

    fn take_request(&mut self, request: Request) {
        match (request, &mut self.waiting) {
            (Request::Answer { visitor, accept }, _) => self.visitors.answer(visitor, accept),
            (Request::Punch(code), Some(waiting)) => {
                waiting.punching = Some(Punching::start(&self.endpoint, self.key, &code.addresses));
                waiting.punch_fails_at = Some(Instant::now() + PUNCH_TIMEOUT);
            }
            _ => {}
        }
    }

    async fn answer_knock(&mut self, link: Link, greeting: &[u8]) {
        let Ok(Envelope::Talk(Talk::Knock(knock))) = Envelope::open(greeting) else { return };
        if let Some(waiting) = &mut self.waiting {
            waiting.punch_fails_at = None;
        }
        let invited = knock.token == Some(self.token);
        match self.decide(&link, &knock, invited) {
            Decision::Resume(id) => {
                Talk::Resume { id: id.clone() }.send(&link);
                self.seat(link, true, Purpose::Resume(id)).await;
            }
            Decision::Enter => self.visitors.let_in(link, knock, invited),
            Decision::Ask => {
                let guest = self.door.introduce(&link, &knock.name);
                let id = self.visitors.keep_waiting(link, knock);
                self.door.notifier.tell(Notice::Knock(Knocker { id, guest }));
            }
            Decision::Refuse(reason) => Talk::Refused { reason }.send(&link),
        }
    }

    fn decide(&self, link: &Link, knock: &Knock, invited: bool) -> Decision {
        let reunion = self.need.reunion.as_ref().filter(|reunion| reunion.key == link.peer_key());
        match (reunion, self.admission) {
            (Some(reunion), _) if knock.unfinished.contains(&reunion.id) => {
                Decision::Resume(reunion.id.clone())
            }
            _ if !knock.new_match => Decision::Refuse(Refusal::OtherMatch),
            _ if !self.need.new_match => Decision::Refuse(Refusal::TableFull),
            _ if invited => Decision::Enter,
            (_, Admission::Anyone) => Decision::Enter,
            (_, Admission::Ask) => Decision::Ask,
            (_, Admission::InviteOnly) => Decision::Refuse(Refusal::InviteOnly),
        }
    }

    async fn finish_visit(&mut self, visit: Result<Visit, Failure>) {
        match visit {
            Ok(Visit { link, invited, peer }) => {
                self.seat(link, invited, Purpose::New(peer)).await;
            }
            Err(failure) => self.door.notifier.tell(Notice::Setback(failure)),
        }
    }

    async fn seat(&mut self, link: Link, invited: bool, purpose: Purpose) {
        let route = self.door.route(self.bind, vec![link.peer_address()]);
        self.door.hand_over(Arrival { link, route, invited, purpose }).await;
    }
}

enum Decision {
    Resume(String),
    Enter,
    Ask,
    Refuse(Refusal),
}
