//! What a session is started with.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use sealbound_net::control::AdmissionPolicy;
use sealbound_net::link::{Bind, Destination, RelayUrl};
use sealbound_net::{PublicKey, Terms};
use sealbound_rules::bots::BotKind;
use sealbound_rules::pools::DeckFormat;
use sealbound_rules::{CardSet, Deck, Seat};

use super::player_name::DEFAULT_NAME;
use super::{InternetPlay, Observer, Presence, RoomSeat};
use crate::library::Library;
use crate::profile::{Profile, SeatId};

/// The player's side of a session.
#[derive(Clone)]
pub(crate) struct Setup {
    pub(crate) profile: Profile,
    /// The cards and the deck of a new match; one that is resumed keeps its own.
    pub(crate) cards: Arc<CardSet>,
    pub(crate) deck: Deck,
    /// What the history calls that deck.
    pub(crate) deck_name: String,
    /// `cards` without the player's own. A match uses these, unless the deck needs more.
    pub(crate) standard_cards: Arc<CardSet>,
    /// The name that the player chose, which may be empty.
    pub(crate) name: String,
    /// The word for a player who chose none.
    pub(crate) default_name: String,
    /// What a host proposes. A guest takes the host's.
    pub(crate) terms: Terms,
    pub(crate) ask_about_terms: AskAboutTerms,
    /// Set if the player asks for internet play.
    pub(crate) internet: Option<InternetPlay>,
    /// The relay on which opponents are told to look for the player later, if not a public one.
    pub(crate) own_relay: Option<RelayUrl>,
    pub(crate) presence: Presence,
    /// Whether all friends see an open table through the relay of `internet`.
    pub(crate) shows_table_through_relay: bool,
    /// How long this player may take for a turn before the session ends it.
    pub(crate) turn_timer: Option<Duration>,
    /// How long to wait for an opponent who is away; for ever if `None`.
    pub(crate) opponent_timeout: Option<Duration>,
    pub(crate) bot: Option<BotSetup>,
    /// The step at which to rehearse a desync.
    pub(crate) drift: Option<u32>,
    /// A file for the record, beside the copy in the profile.
    pub(crate) record: Option<PathBuf>,
    pub(crate) hash_log: Option<PathBuf>,
    pub(crate) observer: Option<Observer>,
}

impl Setup {
    /// A person at the window, on the local network, with no timer.
    pub(crate) fn new(profile: Profile, library: &Library, deck: Deck, name: String) -> Self {
        Self {
            presence: Presence::new(profile.clone(), || {}),
            profile,
            cards: library.cards().clone(),
            standard_cards: library.standard_cards().clone(),
            deck_name: deck.class().to_string(),
            deck,
            name,
            default_name: DEFAULT_NAME.to_owned(),
            terms: Terms::default(),
            ask_about_terms: AskAboutTerms::Never,
            internet: None,
            own_relay: None,
            shows_table_through_relay: false,
            turn_timer: None,
            opponent_timeout: None,
            bot: None,
            drift: None,
            record: None,
            hash_log: None,
            observer: None,
        }
    }

    /// What to call the player before the session has read their key.
    pub(crate) fn shown_name(&self) -> &str {
        if self.name.trim().is_empty() { &self.default_name } else { &self.name }
    }

    /// Whether the deck is played, and holds a card that is not a standard one.
    pub(crate) fn needs_own_cards(&self) -> bool {
        self.terms.format() == DeckFormat::Constructed
            && self.deck.remapped(&self.cards, &self.standard_cards).is_none()
    }
}

/// When a guest gets a [`Notice::TermsOffer`](super::Notice::TermsOffer). Otherwise it accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AskAboutTerms {
    Never,
    UnlessDefault,
    Always,
}

impl AskAboutTerms {
    pub(super) fn applies_to(self, terms: Terms) -> bool {
        self == Self::Always || self == Self::UnlessDefault && terms != Terms::default()
    }
}

/// A bot that plays in the player's place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BotSetup {
    pub(crate) kind: BotKind,
    /// Its pause before each command.
    pub(crate) pace: Duration,
}

#[derive(Clone, Debug)]
pub(crate) enum Start {
    /// Most hosts bind `Bind::Everywhere(DEFAULT_PORT)`.
    Host {
        bind: Bind,
        admission: AdmissionPolicy,
    },
    /// Hosts for this friend alone, who is asked to come.
    Challenge(PublicKey),
    Join(Destination),
    /// Joins this friend's table, or asks them to open one.
    Call(PublicKey),
    Resume(Resume),
    /// Hosts, joins or resumes the match at this seat of a room, whichever is due.
    Room(Box<RoomSeat>),
}

impl Start {
    /// Whether it opens a new table.
    pub(crate) fn is_host(&self) -> bool {
        matches!(self, Self::Host { .. } | Self::Challenge(_))
    }
}

/// Which stored match to go on with, and what has changed since. The default is the latest.
#[derive(Clone, Debug, Default)]
pub(crate) struct Resume {
    /// The match id, or its beginning.
    pub(crate) id: Option<String>,
    pub(crate) seat: Option<Seat>,
    /// Where a host listens now.
    pub(crate) bind: Option<SocketAddr>,
    /// Where a guest finds the host now.
    pub(crate) host: Option<Destination>,
    /// Whether a match that had a relay keeps its servers, in place of those of the setup.
    pub(crate) keeps_relay: bool,
}

impl Resume {
    /// Resumes this seat, and looks for the opponent where it was last.
    pub(crate) fn of(SeatId { id, seat }: SeatId) -> Self {
        Self { id: Some(id), seat: Some(seat), keeps_relay: true, ..Self::default() }
    }
}
