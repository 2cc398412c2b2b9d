//! Two sessions on loopback, driven as the window drives them.

use std::net::SocketAddr;
use std::time::Duration;

use sealbound_net::control::{AdmissionPolicy, ChatMessage, Emote, JoinRefusal};
use sealbound_net::link::{Bind, Destination, Invite};
use sealbound_net::{Record, Step, Verdict};
use sealbound_rules::{Command, Format, Need, Prompt, Seat};
use tempfile::TempDir;

use super::*;
use crate::library::Library;
use crate::profile::Profile;

const HUNG_AFTER: Duration = Duration::from_secs(60);

/// Reads a session's notices up to the first that fits the pattern.
macro_rules! next {
    ($session:expr, $pattern:pat $(if $guard:expr)? $(=> $value:expr)?) => {
        loop {
            match $session.notices.recv_timeout(HUNG_AFTER).expect(stringify!($pattern)) {
                $pattern $(if $guard)? => break $($value)?,
                _ => {}
            }
        }
    };
}

struct Person {
    setup: Setup,
    library: Library,
    _folder: TempDir,
}

impl Person {
    fn new(name: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let profile = Profile::open(Some(folder.path())).unwrap();
        let library = Library::open(None, &profile).unwrap();
        let deck = library.legal_deck(None, Format::STANDARD).unwrap().deck().clone();
        let setup = Setup::new(profile, &library, deck, name.to_owned());
        Self { setup, library, _folder: folder }
    }

    fn start(&self, start: Start) -> Session {
        Session::start(self.setup.clone(), start, || {})
    }

    fn host(&self) -> (Session, Invite) {
        let bind = Bind::Exactly(SocketAddr::from(([127, 0, 0, 1], 0)));
        let host = self.start(Start::Host { bind, admission: AdmissionPolicy::Ask });
        let invite = next!(host, Notice::Listening { invite, .. } => invite.invite);
        (host, invite)
    }
}

/// Both sessions once their match has begun, and its id.
fn start_match(ann: &Person, bo: &Person) -> ([Session; 2], String) {
    let (host, invite) = ann.host();
    let sessions = [host, bo.start(Start::Join(Destination::Invite(invite)))];
    let [id, _] =
        sessions.each_ref().map(|one| next!(one, Notice::Started(start) => start.seat.id));
    (sessions, id)
}

/// The first step at which a player is asked something.
fn first_prompt(session: &Session) -> Box<Step> {
    let is_prompt = |step: &Step| matches!(step.view.view().game().need(), Need::Command(..));
    next!(session, Notice::Step(step) if is_prompt(&step) => step)
}

#[test]
fn a_guest_without_the_token_waits_for_the_host_under_the_same_check_words() {
    let (ann, bo) = (Person::new("Ann"), Person::new("Bo"));
    let (host, invite) = ann.host();
    let ask_to_join = || {
        let guest =
            bo.start(Start::Join(Destination::Invite(Invite { token: None, ..invite.clone() })));
        let asked = next!(host, Notice::JoinRequest(asking) => asking);
        let waiting = next!(guest, Notice::AwaitingHost(host) => host);
        assert_eq!((&*asked.guest.name, &*waiting.name), ("Bo", "Ann"));
        assert_eq!(asked.guest.check_words.unwrap(), waiting.check_words.unwrap());
        (guest, asked.id)
    };

    let (leaving, guest_id) = ask_to_join();
    drop(leaving);
    assert_eq!(next!(host, Notice::GuestLeft(id) => id), guest_id);

    let (unwanted, guest_id) = ask_to_join();
    host.send(Request::Answer { guest_id, accept: false });
    assert_eq!(
        next!(unwanted, Notice::Failed(SessionError::Refused(why)) => why),
        JoinRefusal::Declined
    );

    let ((late, _), (welcome, guest_id)) = (ask_to_join(), ask_to_join());
    host.send(Request::Answer { guest_id, accept: true });
    assert_eq!(next!(welcome, Notice::Started(start) => start.opponent.name), "Ann");
    assert_eq!(
        next!(late, Notice::Failed(SessionError::Refused(why)) => why),
        JoinRefusal::TableFull
    );
}

#[test]
fn chat_reaches_the_opponent_until_it_is_muted() {
    let (ann, bo) = (Person::new("Ann"), Person::new("Bo"));
    let ([host, guest], _) = start_match(&ann, &bo);
    next!(host, Notice::RoundTrip(_));
    guest.send(Request::Chat(ChatMessage::Text("你好\u{1b}[2J".into())));
    let heard = next!(host, Notice::Chat(Seat::Guest, message) => message);
    assert_eq!(heard, ChatMessage::Text("你好 [2J".into()));

    host.send(Request::Mute(true));
    host.send(Request::Chat(ChatMessage::Emote(Emote::Oops)));
    next!(guest, Notice::Chat(Seat::Host, _));
    guest.send(Request::Chat(ChatMessage::Emote(Emote::Wow)));
    guest.send(Request::ConcedeMatch);
    let first = next!(host, notice @ (Notice::Chat(Seat::Guest, _) | Notice::Ended(_)) => notice);
    assert!(matches!(first, Notice::Ended(_)));
}

#[test]
fn a_rematch_on_the_same_link_is_a_new_match_with_the_new_deck() {
    let (ann, bo) = (Person::new("Ann"), Person::new("Bo"));
    let ([host, guest], first_id) = start_match(&ann, &bo);
    host.send(Request::ConcedeMatch);
    for session in [&host, &guest] {
        let report = next!(session, Notice::Ended(ending) => ending.report);
        assert_eq!((report.verdict, report.winner()), (Verdict::Verified, Some(Seat::Guest)));
    }

    let mut decks = bo.library.starters().iter().map(|starter| starter.deck());
    let other_deck = decks.find(|deck| deck.class() != bo.setup.deck.class()).unwrap();
    guest.send(Request::Rematch(Some((other_deck.clone(), "Another".into()))));
    next!(host, Notice::RematchOffered);
    host.send(Request::Rematch(None));
    assert_ne!(next!(guest, Notice::Started(start) => start.seat.id), first_id);
    let first_step = next!(guest, Notice::Step(step) => step);
    assert_eq!(first_step.line.step, 0);
    assert_eq!(next!(guest, Notice::Step(step) => step).view.view().deck(), other_deck.cards());

    guest.send(Request::ConcedeMatch);
    assert_eq!(next!(host, Notice::Ended(ending) => ending.report.winner()), Some(Seat::Host));
    assert_eq!(ann.setup.profile.matches().unwrap().len(), 2);
}

#[test]
fn a_choice_that_was_open_when_the_link_dropped_is_open_again() {
    let (ann, bo) = (Person::new("Ann"), Person::new("Bo"));
    let (sessions, _) = start_match(&ann, &bo);
    let before = sessions.each_ref().map(first_prompt);
    let asked = before.iter().position(|step| step.view.view().prompt().is_some()).unwrap();
    let mut sessions = Vec::from(sessions);
    let leaving = sessions.remove(asked);
    leaving.send(Request::Leave);
    next!(leaving, Notice::Closed);
    next!(sessions[0], Notice::LinkLost(_));

    let back = [&ann, &bo][asked].start(Start::Resume(Resume::default()));
    let again = first_prompt(&back);
    assert_eq!(
        (&again.line, again.view.view().prompt()),
        (&before[asked].line, Some(Prompt::Mulligan))
    );
    back.send(Request::Command(Command::Mulligan { replace: 1 }));
    next!(sessions[0], Notice::LinkRestored);
    assert_eq!(next!(sessions[0], Notice::Step(step) => step.line.step), again.line.step + 1);
}

#[test]
fn a_match_that_ends_while_the_opponent_is_away_has_a_result_at_once_and_a_better_one_later() {
    let (ann, bo) = (Person::new("Ann"), Person::new("Bo"));
    let ([host, guest], _) = start_match(&ann, &bo);
    drop(guest);
    next!(host, Notice::LinkLost(_));
    host.send(Request::ConcedeMatch);
    assert_eq!(next!(host, Notice::Ended(ending) => ending.report.verdict), Verdict::Unverified);

    let _back = bo.start(Start::Resume(Resume::default()));
    let later = next!(host, Notice::Ended(ending) => ending);
    let record = Record::from_bytes(&std::fs::read(later.record.unwrap()).unwrap()).unwrap();
    assert_eq!([later.report.verdict, record.judge().unwrap().verdict], [Verdict::Verified; 2]);
}

#[test]
fn a_hosts_new_address_is_stored_before_any_frame_crosses() {
    let (ann, bo) = (Person::new("Ann"), Person::new("Bo"));
    let (sessions, _) = start_match(&ann, &bo);
    drop(sessions.each_ref().map(first_prompt));
    let [host, guest] = sessions;
    drop(host);
    next!(guest, Notice::LinkLost(_));

    let bind = Some(SocketAddr::from(([127, 0, 0, 1], 0)));
    let moved = ann.start(Start::Resume(Resume { bind, ..Resume::default() }));
    let invite = next!(moved, Notice::Listening { invite, .. } => invite.invite);
    guest.send(Request::Redirect(Destination::Invite(invite.clone())));
    next!(guest, Notice::LinkRestored);
    let stored = bo.setup.profile.matches().unwrap().remove(0);
    assert_eq!(stored.details.connection.opponent[0], invite.addresses[0]);
}

#[test]
fn turn_timers_play_an_absent_pair_to_a_verified_end() {
    let [mut ann, mut bo] = ["Ann", "Bo"].map(Person::new);
    for person in [&mut ann, &mut bo] {
        person.setup.turn_timer = Some(Duration::from_millis(1));
    }
    let ([host, _guest], _) = start_match(&ann, &bo);
    next!(host, Notice::Clock(Some(_)));
    assert_eq!(next!(host, Notice::Ended(ending) => ending.report.verdict), Verdict::Verified);
}
