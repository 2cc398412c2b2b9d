//! Each kind of error as a sentence in the player's language.

use std::fmt::Display;
use std::io::ErrorKind;
use std::path::Path;

use sealbound_net::control::JoinRefusal;
use sealbound_net::link::{
    CodeError, DestinationError, DialError, LinkLost, PortMapping, PublicAddress, Reachability,
    RelayError, RelayUrl, SocketError,
};
use sealbound_net::{Mismatch, Term};

use crate::io_error::IoError;
use crate::locale::Locale;
use crate::profile::ProfileError;
use crate::session::SessionError;
use crate::settings::{SettingsError, UnreadableSettings};

/// The message `id`, with its variables taken as text.
pub(in crate::window) fn message(
    locale: Locale,
    id: &str,
    variables: &[(&str, &dyn Display)],
) -> String {
    let texts: Vec<_> =
        variables.iter().map(|(name, value)| (*name, value.to_string().into())).collect();
    locale.format(id, &texts)
}

/// An I/O error in the player's language if it is of a usual kind, and otherwise quoted.
pub(in crate::window) fn explain_io(error: &IoError, locale: Locale) -> String {
    locale.text(match error.kind() {
        ErrorKind::NotFound => "cause-not-found",
        ErrorKind::PermissionDenied => "cause-denied",
        ErrorKind::ReadOnlyFilesystem => "cause-read-only",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "cause-full",
        ErrorKind::IsADirectory => "cause-folder",
        ErrorKind::NotADirectory => "cause-no-folder",
        _ => return quote(error, locale),
    })
}

/// A cause that has no translation.
fn quote(cause: &dyn Display, locale: Locale) -> String {
    message(locale, "cause-other", &[("words", cause)])
}

/// The message `id`, about the file at `path`.
pub(in crate::window) fn about_file(id: &str, path: &Path, cause: &str, locale: Locale) -> String {
    message(locale, id, &[("path", &path.display()), ("cause", &cause)])
}

pub(in crate::window) fn explain(error: &SessionError, locale: Locale) -> String {
    let steps = |reach: &Reachability| {
        reachability_sentences(*reach, locale).map(|(_, text)| text).join("\n")
    };
    let because =
        |id, cause: &dyn Display| message(locale, id, &[("cause", &quote(cause, locale))]);
    match error {
        SessionError::Profile(error) => explain_profile(error, locale),
        SessionError::Bind(error) => explain_socket(error, locale),
        SessionError::Dial(DialError::UnknownName(name)) => {
            message(locale, "error-unknown-name", &[("name", name)])
        }
        SessionError::Dial(DialError::NoAnswer(addresses)) => {
            let addresses: Vec<_> = addresses.iter().map(ToString::to_string).collect();
            message(locale, "error-no-answer", &[("addresses", &addresses.join(", "))])
        }
        SessionError::Dial(DialError::WrongKey(address)) => {
            message(locale, "error-wrong-key", &[("address", address)])
        }
        SessionError::Dial(_) => error.to_string(),
        SessionError::Lan(error) => because("error-lan", &error.0),
        SessionError::Refused(JoinRefusal::TableFull) => locale.text("error-table-full"),
        SessionError::Refused(JoinRefusal::InviteOnly) => locale.text("error-invite-only"),
        SessionError::Refused(JoinRefusal::OtherMatch) => locale.text("error-other-match"),
        SessionError::Refused(JoinRefusal::UnknownMatch) => locale.text("error-unknown-match"),
        SessionError::Refused(JoinRefusal::NoSpectators) => locale.text("error-no-spectators"),
        SessionError::Refused(JoinRefusal::Crowded) => locale.text("error-crowded"),
        SessionError::Refused(JoinRefusal::IsRoom) => locale.text("error-is-room"),
        SessionError::Refused(JoinRefusal::NoRoom) => locale.text("error-no-room"),
        SessionError::Refused(JoinRefusal::OtherEdition) => locale.text("error-other-edition"),
        SessionError::Refused(JoinRefusal::Replaced) | SessionError::AlreadyInRoom => {
            locale.text("error-already-in-room")
        }
        SessionError::Refused(JoinRefusal::RoomClosed) => locale.text("error-room-closed"),
        SessionError::Refused(_) => locale.text("error-declined"),
        SessionError::Mismatch(Mismatch { term, ours, theirs, .. }) => {
            let term = name_of(*term, locale);
            message(
                locale,
                "error-mismatch",
                &[("term", &term), ("ours", ours), ("theirs", theirs)],
            )
        }
        SessionError::OtherVersion { release, term, ours, theirs } => {
            let (term, older) =
                (name_of(*term, locale), if theirs < ours { "theirs" } else { "ours" });
            message(
                locale,
                "error-other-version",
                &[
                    ("term", &term),
                    ("ours", ours),
                    ("theirs", theirs),
                    ("release", release),
                    ("older", &older),
                ],
            )
        }
        SessionError::IllegalDeck(problem) => because("error-illegal-deck", problem),
        SessionError::PunchingFailed(reach) => {
            message(locale, "error-no-way", &[("steps", &steps(reach))])
        }
        SessionError::NoPublicAddress(reach) => {
            message(locale, "error-no-public-address", &[("steps", &steps(reach))])
        }
        SessionError::ReplyCodeUnused(reach) => {
            message(locale, "error-reply-code-unused", &[("steps", &steps(reach))])
        }
        SessionError::NeedsInternet(_) => locale.text("error-needs-internet"),
        SessionError::HostNotAtRelay(_) => locale.text("error-host-not-at-relay"),
        SessionError::FriendOffline(name) => {
            message(locale, "error-friend-offline", &[("name", name)])
        }
        SessionError::ChallengeDeclined(name) => {
            message(locale, "error-challenge-declined", &[("name", name)])
        }
        SessionError::ChallengeUnanswered(name) => {
            message(locale, "error-challenge-unanswered", &[("name", name)])
        }
        SessionError::LostBeforeStart(lost) => {
            message(locale, "error-lost-early", &[("cause", &explain_lost(*lost, locale))])
        }
        SessionError::TooManyCardsToOffer => locale.text("offer-too-large"),
        SessionError::OfferDeclined => locale.text("offer-declined"),
        SessionError::TermsDeclined => locale.text("error-terms-declined"),
        SessionError::CannotDeal(_) => locale.text("error-cannot-deal"),
        SessionError::OpponentSilent => locale.text("error-opponent-silent"),
        SessionError::OpponentGone => locale.text("error-opponent-gone"),
        SessionError::Unreadable(cause) => because("error-unreadable", cause),
        SessionError::NothingToResume | SessionError::UnknownMatch(_) => {
            locale.text("error-nothing-to-resume")
        }
        SessionError::HostGone => locale.text("error-host-gone"),
        SessionError::WatchedRecord(cause) => because("error-watched-record", cause),
        SessionError::OrganiserGone => locale.text("error-organiser-gone"),
        SessionError::TableClosed => locale.text("error-table-closed"),
        SessionError::OwnCardsInRoom => locale.text("error-own-cards-in-room"),
        SessionError::Tournament(cause) => because("error-tournament", cause),
        SessionError::TournamentRewound => locale.text("error-tournament-rewound"),
        SessionError::TournamentAbandoned => locale.text("error-tournament-abandoned"),
        SessionError::TournamentResumed => locale.text("error-tournament-resumed"),
        SessionError::Unrestorable(cause) => because("error-unrestorable", cause),
        SessionError::File(path, cause) => {
            about_file("error-file", path, &explain_io(cause, locale), locale)
        }
        SessionError::Io(cause) => {
            message(locale, "error-system", &[("cause", &explain_io(cause, locale))])
        }
        SessionError::Setup(cause) => because("error-cannot-start", cause),
        SessionError::Panic => locale.text("error-panic"),
    }
}

pub(in crate::window) fn explain_lost(lost: LinkLost, locale: Locale) -> String {
    locale.text(match lost {
        LinkLost::Closed => "error-left",
        LinkLost::Silent => "error-silent",
        LinkLost::NotReading => "error-not-reading",
        LinkLost::Oversized => "error-oversized",
        other => return other.to_string(),
    })
}

fn explain_socket(SocketError { address, cause, .. }: &SocketError, locale: Locale) -> String {
    match cause.kind() {
        ErrorKind::AddrInUse => message(locale, "error-port-busy", &[("port", &address.port())]),
        ErrorKind::AddrNotAvailable => {
            message(locale, "error-not-local", &[("address", &address.ip())])
        }
        _ => {
            let cause = explain_io(&cause.clone().into(), locale);
            message(locale, "error-cannot-listen", &[("address", address), ("cause", &cause)])
        }
    }
}

fn name_of(term: Term, locale: Locale) -> String {
    match term {
        Term::Protocol => locale.text("term-protocol"),
        Term::Rules => locale.text("term-rules"),
        Term::Cards => locale.text("term-cards"),
        Term::Format => locale.text("term-format"),
        Term::Terms => locale.text("term-terms"),
        other => other.to_string(),
    }
}

pub(in crate::window) fn explain_profile(error: &ProfileError, locale: Locale) -> String {
    let (id, path, cause) = match error {
        ProfileError::NoHome => return locale.text("error-no-home"),
        ProfileError::AlreadyOpen => return locale.text("error-seat-taken"),
        ProfileError::DamagedMatch(id) => {
            return message(locale, "error-damaged-match", &[("id", id)]);
        }
        ProfileError::Deleted(path) => ("error-deleted", path, String::new()),
        ProfileError::Emptied(path) => ("error-emptied", path, String::new()),
        ProfileError::DiskFull(path) => ("error-disk-full", path, String::new()),
        ProfileError::ReadOnly(path) => ("error-read-only", path, String::new()),
        ProfileError::Damaged(path) => ("error-damaged", path, String::new()),
        ProfileError::Newer(path) => ("error-newer-profile", path, String::new()),
        ProfileError::Io(path, cause) => ("error-file", path, explain_io(cause, locale)),
        ProfileError::Database(path, cause) => ("error-file", path, quote(cause, locale)),
    };
    about_file(id, path, &cause, locale)
}

pub(in crate::window) fn explain_destination(error: DestinationError, locale: Locale) -> String {
    match error {
        DestinationError::Empty => locale.text("error-empty"),
        DestinationError::Invite(error) => explain_code(error, locale),
        DestinationError::Port => locale.text("error-port"),
        DestinationError::Unreadable => locale.text("error-no-destination"),
        other => other.to_string(),
    }
}

pub(in crate::window) fn explain_code(error: CodeError, locale: Locale) -> String {
    locale.text(match error {
        CodeError::Mistyped => "error-mistyped",
        CodeError::TooLong => "error-too-long",
        CodeError::Ambiguous => "error-several-codes",
        CodeError::Newer => "error-newer-code",
        CodeError::ReplyForInvite => "error-reply-for-invite",
        CodeError::InviteForReply => "error-invite-for-reply",
        other => return other.to_string(),
    })
}

pub(in crate::window) fn explain_settings(error: &SettingsError, locale: Locale) -> String {
    let (id, path, cause) = match error {
        SettingsError::Damaged { path, cause: UnreadableSettings::Io(cause) } => {
            ("error-settings-damaged", path, explain_io(cause, locale))
        }
        SettingsError::Damaged { path, cause } => {
            ("error-settings-damaged", path, quote(cause, locale))
        }
        SettingsError::Newer { path } => ("error-settings-newer", path, String::new()),
        SettingsError::Unsaved { path, cause } => {
            ("error-settings-unsaved", path, explain_io(cause, locale))
        }
    };
    about_file(id, path, &cause, locale)
}

/// Whether each step of internet play worked, and what came of it.
pub(in crate::window) fn reachability_sentences(
    reach: Reachability,
    locale: Locale,
) -> [(bool, String); 2] {
    let mapping = match reach.mapping {
        PortMapping::Mapped(address) => {
            (true, message(locale, "reach-mapped", &[("address", &address)]))
        }
        PortMapping::BehindSecondRouter => (false, locale.text("reach-second-router")),
        PortMapping::Refused => (false, locale.text("reach-refused")),
        PortMapping::NoAnswer => (false, locale.text("reach-no-router")),
    };
    let public = match reach.public {
        PublicAddress::Seen(address) => {
            (true, message(locale, "reach-seen", &[("address", &address)]))
        }
        PublicAddress::Varies(_) => (false, locale.text("reach-varies")),
        PublicAddress::NoAnswer => (false, locale.text("reach-no-stun")),
    };
    [mapping, public]
}

pub(in crate::window) fn explain_relay(
    state: &Result<RelayUrl, RelayError>,
    locale: Locale,
) -> String {
    let cause = match state {
        Ok(relay) => return message(locale, "relay-connected", &[("relay", &relay.host())]),
        Err(RelayError::UnknownName) => "name",
        Err(RelayError::Tls) => "tls",
        Err(RelayError::Refused) => "refused",
        Err(_) => "other",
    };
    message(locale, "relay-failed", &[("cause", &cause)])
}

#[cfg(test)]
mod tests {
    use sealbound_rules::Language;

    use super::*;

    #[test]
    fn a_version_mismatch_says_who_has_to_update() {
        let against = |release: &str, theirs| {
            let (release, term) = (release.to_owned(), Term::Protocol);
            let error = SessionError::OtherVersion { release, term, ours: 2, theirs };
            explain(&error, Locale::new(Language::English))
        };
        assert_eq!(
            against("0.1.0", 1),
            "The other player has an older Sealbound, release 0.1.0, which cannot play against \
             yours. Ask them to update. The protocol version is 2 here and 1 there."
        );
        assert!(against("9.0.0", 3).contains("release 9.0.0. Update yours"));
    }

    #[test]
    fn usual_io_errors_are_translated_and_others_are_quoted() {
        let (folder, chinese) = (tempfile::tempdir().unwrap(), Locale::new(Language::Chinese));
        let missing = std::fs::read(folder.path().join("missing")).unwrap_err();
        assert_eq!(explain_io(&missing.into(), chinese), "该路径不存在。");
        assert_eq!(explain_io(&std::io::Error::other("odd").into(), chinese), "原始信息为“odd”。");
    }
}
