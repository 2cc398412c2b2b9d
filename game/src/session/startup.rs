//! Starts a session: opens the profile, then runs its connector and its runner together.

use std::cell::Cell;

use sealbound_net::control::{AdmissionPolicy, cards_to_offer};
use sealbound_net::link::{Bind, DEFAULT_PORT};
use sealbound_rules::{Format, Seat};
use tokio::sync::{mpsc, watch};

use super::active_match::{ActiveMatch, resumable};
use super::audience::Audience;
use super::connector::{Connector, RunnerStatus, Side, Wanted, new_challenge};
use super::handshake::LocalPlayer;
use super::runner::{Channels, Runner};
use super::{InternetPlay, Notifier, Request, Resume, SessionError, Setup, Start, match_files};
use crate::profile::{ProfileError, RelayChoice, Store};

/// Answers and codes come from a person; more than this at once are dropped.
const CONNECTOR_QUEUE: usize = 32;

pub(super) async fn run(
    mut setup: Setup,
    start: Start,
    requests: mpsc::UnboundedReceiver<Request>,
    notifier: Notifier,
) -> Result<(), SessionError> {
    let room = if let Start::Room(seat) = &start { Some(seat.as_ref().clone()) } else { None };
    if let Some(seat) = &room {
        seat.sit_down(&mut setup)?;
    }
    let start = room.as_ref().map_or(Ok(start), |seat| seat.start(&setup.profile))?;
    let mut store = setup.profile.store()?;
    setup.profile.write_missing_records();
    let mut player = LocalPlayer::new(store.identity()?, &setup);
    let friends = setup.profile.friends()?;
    [&setup.record, &setup.hash_log]
        .into_iter()
        .flatten()
        .try_for_each(|path| match_files::check_writable(path))?;

    let mut internet = setup.internet.clone();
    let (side, active) = match start {
        Start::Host { bind, admission } => {
            player.check_hosting()?;
            (Side::Host { bind, admission, challenged: None }, None)
        }
        Start::Challenge(friend) => {
            player.check_hosting()?;
            let (bind, admission) = (Bind::Everywhere(DEFAULT_PORT), AdmissionPolicy::InviteOnly);
            (Side::Host { bind, admission, challenged: Some(friend) }, None)
        }
        Start::Join(destination) => (new_guest(&store, Wanted::Destination(destination))?, None),
        Start::Call(friend) => (new_guest(&store, Wanted::Friend(friend))?, None),
        // It names no stored match, or the host could resume an old one in place of this table's.
        Start::Room(_) => {
            (Side::Guest { wanted: Some(Wanted::Room), port: 0, unfinished: Vec::new() }, None)
        }
        Start::Resume(resume) => {
            let active = restore(&store, &player, &resume)?;
            let stored = InternetPlay::of(&active.details.connection);
            let stays = stored
                .as_ref()
                .is_some_and(|it| resume.keeps_relay && it.relay != RelayChoice::None);
            internet = if stays { stored } else { internet.or(stored) };
            // The opponent must go on looking for this player on the relay where they wait.
            let own_relay = internet.as_ref().and_then(|internet| internet.own_relay().cloned());
            setup.own_relay = own_relay.or(setup.own_relay);
            player.name.clone_from(&active.details.names[active.seat().seat]);
            if !active.should_be_shown() {
                player.propose_again(&active);
            }
            (side_of(&active, resume), Some(active))
        }
    };

    let is_settled = active.as_ref().is_some_and(|active| active.details.progress.settled);
    let resumable = active.as_ref().map(|active| resumable(active.seat(), &active.details));
    let is_unanswered = active.as_ref().is_some_and(ActiveMatch::is_unanswered);
    let new_match = !active.as_ref().is_some_and(ActiveMatch::should_be_shown);
    let (status, status_in) =
        watch::channel(RunnerStatus { new_match, resumable, is_unanswered, linked: false });
    let (ready_links, ready_links_in) = mpsc::channel(1);
    let (to_connector, connector_requests) = mpsc::channel(CONNECTOR_QUEUE);
    let seat = if let Side::Host { .. } = side { Seat::Host } else { Seat::Guest };
    let terms = active.as_ref().map_or(player.terms, |active| active.peer.terms());
    let (audience, feed) =
        (seat == Seat::Host && terms.allows_spectators()).then(Audience::start).unzip();
    let invite_only = match (&active, &side) {
        (Some(active), _) => active.details.connection.invite_only,
        (None, side) => matches!(side, Side::Host { admission: AdmissionPolicy::InviteOnly, .. }),
    };
    let connector = Connector {
        audience,
        invite_only,
        room: room.clone(),
        player: player.clone(),
        all_cards: setup.cards.clone(),
        ask_about_terms: setup.ask_about_terms,
        hosted_matches: match side {
            Side::Host { .. } => setup.profile.match_ids(Seat::Host)?,
            Side::Guest { .. } => Vec::new(),
        },
        friends: &friends,
        internet,
        presence: setup.presence.clone(),
        shows_table_through_relay: setup.shows_table_through_relay,
        recall: Cell::new((!new_match && room.is_none()).then(new_challenge)),
        opponent_timeout: setup.opponent_timeout,
        status: status_in,
        ready_links,
        notifier: notifier.clone(),
    };
    let channels =
        Channels { requests, notifier, status, ready_links_in, to_connector, feed, room };
    let runner = Runner::new(setup, seat, player, store, &friends, channels).run(active);
    // A settled match only shows its result again, which takes no network.
    if is_settled {
        runner.await
    } else {
        tokio::join!(biased; runner, connector.run(side, connector_requests)).0
    }
}

/// A guest whose host may turn out to be resuming one of their matches.
fn new_guest(store: &Store, wanted: Wanted) -> Result<Side, ProfileError> {
    let mut matches = store.profile().matches()?;
    matches.retain(|stored| {
        stored.seat.seat == Seat::Guest && stored.is_resumable() && store.is_free(&stored.seat)
    });
    let unfinished = matches.iter().map(|stored| resumable(&stored.seat, &stored.details));
    Ok(Side::Guest { wanted: Some(wanted), port: 0, unfinished: unfinished.collect() })
}

impl LocalPlayer {
    /// Finds out now what would fail with every guest.
    fn check_hosting(&self) -> Result<(), SessionError> {
        self.terms.format().check(&self.cards, Format::STANDARD)?;
        if self.cards.digest() != self.standard_cards.digest() {
            cards_to_offer(&self.cards)?;
        }
        Ok(())
    }

    /// Takes over what the host brought to a match that may have to begin again.
    fn propose_again(&mut self, ActiveMatch { peer, details, .. }: &ActiveMatch) {
        self.terms = peer.terms();
        if !peer.deck().cards().is_empty() {
            (self.cards, self.deck) = (peer.cards().clone(), peer.deck().clone());
            self.deck_name.clone_from(&details.deck);
        }
        self.prefer_standard_cards();
    }
}

/// The latest match that fits and that no other window holds.
fn restore(
    store: &Store,
    player: &LocalPlayer,
    resume: &Resume,
) -> Result<ActiveMatch, SessionError> {
    let id = resume.id.as_ref().map(|id| id.trim().to_ascii_lowercase());
    let mut failure = id.clone().map_or(SessionError::NothingToResume, SessionError::UnknownMatch);
    let profile = store.profile();
    let matches =
        if id.is_some() { profile.matches() } else { profile.unfinished_matches(u32::MAX) };
    for stored in matches? {
        let fits = id.as_ref().is_none_or(|id| stored.seat.id.starts_with(id));
        if !fits || resume.seat.is_some_and(|seat| seat != stored.seat.seat) {
            continue;
        }
        match ActiveMatch::restore(store, player, stored.seat) {
            Err(taken @ SessionError::Profile(ProfileError::AlreadyOpen)) => failure = taken,
            outcome => return outcome,
        }
    }
    Err(failure)
}

fn side_of(active: &ActiveMatch, resume: Resume) -> Side {
    let connection = &active.details.connection;
    match active.seat().seat {
        Seat::Host => Side::Host {
            bind: resume.bind.map_or(connection.bind, Bind::Exactly),
            admission: AdmissionPolicy::InviteOnly,
            challenged: None,
        },
        Seat::Guest => {
            let port = match connection.bind {
                Bind::Everywhere(port) => port,
                Bind::Exactly(address) => address.port(),
            };
            Side::Guest {
                wanted: resume.host.map(Wanted::Destination),
                port,
                unfinished: Vec::new(),
            }
        }
    }
}
