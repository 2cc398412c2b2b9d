//! A member's side of a room: the link to the organiser, and what comes over it.

mod copy;

use std::time::Duration;

use sealbound_net::Identity;
use sealbound_net::control::room::{RoomMessage, Roster};
use sealbound_net::control::{
    Control, Envelope, EnvelopeError, JoinRefusal, MAX_CHAT_CHARS, RateLimit, single_line,
};
use sealbound_net::link::{Bind, Destination, Link, LinkLost};
use sealbound_net::tournament::Tournament;
use tokio::time::{Instant, sleep_until};

use super::attendance::{Attendance, Outgoing};
use super::tournament_file::{Outputs, TournamentFile};
use super::{Channels, MAX_MEMBERS, Role, RoomRequest, RoomView};
use crate::profile::{JoinedRoom, StoredRoom, random};
use crate::session::connector::Dialler;
use crate::session::lan_hosts::edition;
use crate::session::link_io::{receive_if_linked, send, send_in_room};
use crate::session::player_name::{own_name, sanitised_name};
use crate::session::{InternetPlay, Notice, SessionError, Setup, match_files};
use copy::TournamentCopy;

/// How long a player who comes back waits for the organiser before going by their own copy.
const OFFLINE_AFTER: Duration = Duration::from_secs(2);
/// The same for a copy that is finished, since the room may have gone on to another tournament.
const FINISHED_OFFLINE_AFTER: Duration = Duration::from_secs(10);
const RECORD_PIECE_BYTES: usize = 256 << 10;

struct Member {
    setup: Setup,
    destination: Destination,
    role: Role,
    enters: bool,
    name: String,
    channels: Channels,
    attendance: Attendance,
    link: Option<Link>,
    /// Whether a roster has come on this link.
    is_admitted: bool,
    /// Whether the player has been in this room before, so that a silent organiser is only away.
    is_known: bool,
    lost_at: Instant,
    roster: Roster,
    copy: TournamentCopy,
    /// Whether the copy was finished before this stay, and no roster has named it yet.
    is_copy_old: bool,
    chat: RateLimit,
}

pub(super) async fn run(
    mut setup: Setup,
    destination: Destination,
    role: Role,
    enters: bool,
    channels: Channels,
) -> Result<(), SessionError> {
    setup.record.iter().try_for_each(|path| match_files::check_writable(path))?;
    let (_lock, identity, stored) = match role {
        Role::Observer => (None, Identity::from_seed(&random()), None),
        _ => {
            let lock = JoinedRoom::lock(&setup.profile)?.ok_or(SessionError::AlreadyInRoom)?;
            let stored = JoinedRoom::read(&setup.profile).ok().flatten();
            let stored = stored.filter(|it| it.destination == destination.to_string());
            (Some(lock), setup.profile.store()?.identity()?, stored)
        }
    };
    setup.internet = setup.internet.or_else(|| InternetPlay::of(&stored.as_ref()?.connection));
    let mut dialler = Dialler::open(&identity, &destination, setup.internet.as_ref()).await?;
    let name = own_name(&setup.name, &setup.default_name, identity.public_key());
    let outputs = Outputs { notifier: channels.notifier.clone(), copy: setup.record.clone() };
    let profile = (role == Role::Member).then(|| setup.profile.clone());
    let mut copy = TournamentCopy::new(profile, setup.standard_cards.digest(), outputs);
    copy.begin(stored.as_ref().and_then(|stored| stored.tournament))?;
    let mut attendance =
        Attendance::new(identity, name.clone(), &setup, dialler.endpoint().local_address());
    if enters {
        attendance.take_request(&RoomRequest::EnterTournament, &Roster::default());
    }
    let mut member = Member {
        attendance,
        link: None,
        is_admitted: false,
        is_known: stored.is_some(),
        lost_at: Instant::now(),
        roster: Roster::default(),
        is_copy_old: copy.is_finished(),
        copy,
        chat: RateLimit::new(200, Duration::from_millis(50), Instant::now().into_std()),
        setup,
        destination,
        role,
        enters,
        name,
        channels,
    };
    let outcome = member.attend(&mut dialler).await;
    member.link = None;
    member.copy.file.iter().for_each(TournamentFile::write_copy);
    member.publish();
    dialler.close().await;
    outcome
}

impl Member {
    async fn attend(&mut self, dialler: &mut Dialler) -> Result<(), SessionError> {
        loop {
            let is_known = self.is_known;
            let mut dialling = std::pin::pin!(async {
                if is_known { Ok(dialler.redial().await) } else { dialler.dial().await }
            });
            let mut has_dialled = false;
            while !has_dialled || self.link.is_some() {
                self.update();
                tokio::task::yield_now().await;
                let next_look = self.next_look()?;
                tokio::select! {
                    link = &mut dialling, if !has_dialled => {
                        has_dialled = true;
                        self.attach(link?);
                    }
                    message = receive_if_linked(&mut self.link) => match message {
                        Ok(message) => self.take_message(&message)?,
                        Err(cause) => self.lose_link(cause)?,
                    },
                    request = self.channels.next_request() => match request {
                        RoomRequest::Suspend => return Ok(()),
                        RoomRequest::Quit => {
                            self.attendance.take_request(&RoomRequest::DropOut, &self.roster);
                            self.update();
                            self.forget();
                            return Ok(());
                        }
                        RoomRequest::Say(text) => self.send(&RoomMessage::Say { text }),
                        other => self.attendance.take_request(&other, &self.roster),
                    },
                    Some(event) = self.attendance.seat_events.recv() => self.attendance.take_seat_event(event),
                    () = sleep_until(next_look.unwrap_or_else(Instant::now)), if next_look.is_some() => {}
                }
            }
        }
    }

    /// When something changes with no message. The wait for the organiser does not run during a match.
    fn next_look(&mut self) -> Result<Option<Instant>, SessionError> {
        let now = Instant::now();
        if self.is_admitted {
            return Ok(None);
        }
        if self.attendance.is_playing() {
            self.lost_at = now.checked_sub(OFFLINE_AFTER).unwrap_or(now);
            return Ok(Some(now + OFFLINE_AFTER));
        }
        let give_up_at =
            self.setup.opponent_timeout.map(|time| self.lost_at + OFFLINE_AFTER + time);
        if give_up_at.is_some_and(|time| time <= now) && (self.is_known || self.link.is_some()) {
            return Err(SessionError::OrganiserGone);
        }
        let offline_at = [OFFLINE_AFTER, FINISHED_OFFLINE_AFTER].map(|time| self.lost_at + time);
        Ok(offline_at.into_iter().chain(give_up_at).filter(|&time| time > now).min())
    }

    fn attach(&mut self, link: Link) {
        let request = Control::EnterRoom {
            name: self.name.clone(),
            token: self.destination.invite().and_then(|invite| invite.token),
            edition: edition(&self.setup.standard_cards),
            is_observer: self.role == Role::Observer,
        };
        send(&link, request);
        self.link = Some(link);
    }

    fn lose_link(&mut self, cause: LinkLost) -> Result<(), SessionError> {
        self.link = None;
        if std::mem::take(&mut self.is_admitted) {
            self.lost_at = Instant::now();
            self.channels.notifier.notify(Notice::LinkLost(cause));
        }
        if self.is_known { Ok(()) } else { Err(cause.into()) }
    }

    fn send(&self, message: &RoomMessage) {
        if let Some(link) = self.link.as_ref().filter(|_| self.is_admitted) {
            send_in_room(link, message);
        }
    }

    fn take_message(&mut self, message: &[u8]) -> Result<(), SessionError> {
        match Envelope::from_bytes(message)? {
            Envelope::Room(json) => match RoomMessage::from_json(json) {
                Some(RoomMessage::Roster(roster)) => self.take_roster(*roster)?,
                Some(RoomMessage::File { text }) => self.take_text(&text)?,
                Some(RoomMessage::Chat { name, text })
                    if self.chat.allows(Instant::now().into_std()) =>
                {
                    let (name, text) = (sanitised_name(&name), single_line(&text, MAX_CHAT_CHARS));
                    self.channels.notifier.notify(Notice::RoomChat { name, text });
                }
                _ => {}
            },
            Envelope::Control(Control::Refused { reason }) => {
                if !matches!(reason, JoinRefusal::Replaced | JoinRefusal::Crowded) {
                    self.forget();
                }
                return Err(reason.into());
            }
            Envelope::Control(Control::Unknown) => {}
            _ => return Err(EnvelopeError::OutOfPlace.into()),
        }
        Ok(())
    }

    fn take_roster(&mut self, mut roster: Roster) -> Result<(), SessionError> {
        roster.organiser = sanitised_name(&roster.organiser);
        roster.members.truncate(2 * MAX_MEMBERS + 1);
        roster.members.iter_mut().for_each(|member| member.name = sanitised_name(&member.name));
        self.roster = roster;
        let is_first = !std::mem::replace(&mut self.is_admitted, true);
        if is_first {
            self.attendance.begin_link(self.link.as_ref().is_some_and(|link| !link.is_local()));
            self.channels.notifier.notify(Notice::LinkRestored);
        }
        if is_first || self.roster.tournament != self.copy.id {
            self.begin_copy()?;
        }
        if self.copy.bytes() > self.roster.file_bytes {
            Err(SessionError::TournamentRewound)
        } else {
            Ok(())
        }
    }

    /// Asks for the roster's tournament, and stores the way back.
    fn begin_copy(&mut self) -> Result<(), SessionError> {
        let tournament = self.roster.tournament;
        let is_other = tournament != self.copy.id;
        let is_abandoned = is_other && self.copy.tournament().is_some_and(Tournament::is_under_way);
        self.copy.begin(tournament)?;
        (self.is_known, self.is_copy_old) = (true, false);
        self.report_stored();
        if self.role == Role::Member {
            let connection =
                InternetPlay::stored(self.setup.internet.as_ref(), Bind::Everywhere(0));
            JoinedRoom { destination: self.destination.to_string(), connection, tournament }
                .write(&self.setup.profile)?;
        }
        // An organiser who could start again unnoticed could draw until the pairings please.
        match (is_abandoned, self.enters) {
            (true, true) => return Err(SessionError::TournamentAbandoned),
            (true, false) => {
                self.channels.notifier.notify(Notice::Warning(SessionError::TournamentAbandoned))
            }
            (false, true) if is_other => {
                self.attendance.take_request(&RoomRequest::EnterTournament, &self.roster)
            }
            (false, _) => {}
        }
        Ok(())
    }

    fn report_stored(&self) {
        if let Some(tournament) = self.roster.tournament {
            self.send(&RoomMessage::Stored { tournament, bytes: self.copy.bytes() });
        }
    }

    fn take_text(&mut self, text: &str) -> Result<(), SessionError> {
        let link =
            self.link.as_ref().filter(|_| self.is_admitted).ok_or(EnvelopeError::OutOfPlace)?;
        self.copy.extend(text, link.peer_key())?;
        if self.copy.is_finished() {
            self.report_stored();
        }
        Ok(())
    }

    /// Acts on the tournament only as it stands, and not on the rounds through which a copy catches up.
    fn update(&mut self) {
        let is_current = match self.is_admitted {
            true => self.copy.bytes() >= self.roster.file_bytes,
            false => !self.is_copy_old && self.lost_at.elapsed() >= OFFLINE_AFTER,
        };
        if is_current && self.role == Role::Member {
            for outgoing in self.attendance.update(&self.roster, self.copy.tournament()) {
                match (outgoing, self.link.as_ref().filter(|_| self.is_admitted)) {
                    (Outgoing::Message(message), _) => self.send(&message),
                    (Outgoing::Record(packed), Some(link)) => {
                        packed
                            .chunks(RECORD_PIECE_BYTES)
                            .for_each(|it| send(link, Envelope::Record(it)));
                        self.send(&RoomMessage::Report);
                    }
                    (Outgoing::Record(_), None) => {}
                }
            }
        }
        self.publish();
    }

    fn publish(&self) {
        let mut view = RoomView::new(self.role);
        view.is_connected = self.is_admitted && self.link.is_some();
        (view.invite, view.roster) = (self.destination.invite_code(), self.roster.clone());
        let is_hidden = self.is_copy_old && self.lost_at.elapsed() < FINISHED_OFFLINE_AFTER;
        if let Some(file) = self.copy.file.as_ref().filter(|_| !is_hidden) {
            (view.tournament, view.file) = (Some(file.tournament.clone()), file.path());
            // What the organiser has signed counts, not what the roster says.
            view.roster.terms = file.tournament.terms();
        }
        self.channels.publish(self.attendance.describe(view));
    }

    fn forget(&self) {
        if self.role == Role::Member && self.is_known {
            JoinedRoom::forget(&self.setup.profile);
        }
    }
}
