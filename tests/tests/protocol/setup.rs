//! Cards, decks and decisions for the protocol's tests.

use std::sync::{Arc, LazyLock};

use sealbound_net::{Entrant, Handshake, Identity, MatchSecret, Terms};
use sealbound_rules::pools::DeckFormat;
use sealbound_rules::simulation::random_deck;
use sealbound_rules::{
    CardId, CardSet, Class, Command, Deck, Format, Hash, PerSeat, RulesVersion, Seat, SeededRng,
    View,
};

static SMALL: LazyLock<Arc<CardSet>> = LazyLock::new(|| {
    Arc::new(CardSet::load([("cards.json", include_str!("cards.json"))]).unwrap())
});
static SHIPPED: LazyLock<Arc<CardSet>> =
    LazyLock::new(|| Arc::new(CardSet::load(sealbound_assets::CARDS.files()).unwrap()));

/// A small deck that never forces a card of the opponent open.
pub(crate) const WITHOUT_PURGE: &str =
    "bat bat snare snare sow sow spark spark titan_a titan_a titan_b titan_b";

/// Makes the small match with a given seed.
pub(crate) type Small = fn(u64) -> MatchSetup;

/// The small match under each protocol.
pub(crate) const PROTOCOLS: [Small; 2] = [MatchSetup::small_under_protocol_1, MatchSetup::small];

/// Everything that determines a match.
#[derive(Clone)]
pub(crate) struct MatchSetup {
    pub(crate) rules: RulesVersion,
    /// `None` means protocol 1.
    pub(crate) terms: Option<Terms>,
    pub(crate) cards: Arc<CardSet>,
    pub(crate) format: Format,
    pub(crate) decks: PerSeat<Deck>,
    pub(crate) seed: u64,
}

impl MatchSetup {
    /// A short match on a few cards, which between them need every kind of frame.
    pub(crate) fn small(seed: u64) -> Self {
        let deck =
            small_deck("bat bat purge purge snare snare sow sow spark spark titan_a titan_a");
        Self {
            rules: RulesVersion::LATEST,
            terms: Some(Terms::default()),
            cards: SMALL.clone(),
            format: Format::new(12, 6).unwrap(),
            decks: PerSeat([deck.clone(), deck]),
            seed,
        }
    }

    pub(crate) fn small_under_protocol_1(seed: u64) -> Self {
        Self { terms: None, ..Self::small(seed) }
    }

    /// The same as a series in `format`.
    pub(crate) fn series(self, format: DeckFormat, best_of: u8) -> Self {
        Self { terms: Terms::default().with_format(format).with_best_of(best_of), ..self }
    }

    /// A full match with random decks of the shipped cards.
    pub(crate) fn shipped(seed: u64) -> Self {
        let mut rng = SeededRng::from_number(seed);
        let decks = PerSeat::from_fn(|_| random_deck(&SHIPPED, Format::STANDARD, &mut rng));
        Self {
            rules: RulesVersion::LATEST,
            terms: Some(Terms::default()),
            cards: SHIPPED.clone(),
            format: Format::STANDARD,
            decks,
            seed,
        }
    }

    pub(crate) fn with_deck(mut self, seat: Seat, ids: &str) -> Self {
        self.decks[seat] = small_deck(ids);
        self
    }

    pub(crate) fn secret(&self, seat: Seat) -> Hash {
        Hash::derive("test secret", &[&self.seed.to_le_bytes(), &[seat.into()]])
    }

    pub(crate) fn handshake(&self, seat: Seat) -> Handshake {
        match self.terms {
            Some(terms) => Handshake::with_terms(self.rules, terms, self.entrant(seat)),
            None => Handshake::with_rules(self.rules, self.entrant(seat)),
        }
        .unwrap()
    }

    pub(crate) fn entrant(&self, seat: Seat) -> Entrant {
        Entrant {
            seat,
            identity: identity(seat),
            name: seat.to_string(),
            cards: self.cards.clone(),
            format: self.format,
            deck: self.decks[seat].clone(),
            secret: MatchSecret::from_bytes(self.secret(seat).0),
        }
    }
}

pub(crate) fn key_seed(seat: Seat) -> [u8; 32] {
    [1 + u8::from(seat); 32]
}

pub(crate) fn identity(seat: Seat) -> Identity {
    Identity::from_seed(&key_seed(seat))
}

pub(crate) fn small_card(id: &str) -> CardId {
    SMALL.find(id).unwrap()
}

fn small_deck(ids: &str) -> Deck {
    Deck::new(Class::Warden, ids.split_whitespace().map(small_card))
}

pub(crate) fn legal_commands(view: View) -> Vec<Command> {
    let mut commands = Vec::new();
    view.legal_commands(&mut commands);
    commands
}

/// A random legal command that depends on the view alone, so that it survives a restart.
pub(crate) fn decide(view: View) -> Command {
    let commands = legal_commands(view);
    commands[SeededRng::new(view.state().hashes().whole()).below(commands.len())]
}
