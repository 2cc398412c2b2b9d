//! What an adversary follows outside a game under protocol 2: the pools, the decks and the score.

use sealbound_rules::bots::{suggest_deck, suggest_pick};
use sealbound_rules::pools::{DeckFormat, Draft, DraftNeed, Pool};
use sealbound_rules::{Class, Deck, Game, Hash, Outcome, PerSeat, PrivateCards, Seat};

use crate::adversary::Adversary;
use crate::wire::{FrameBody, encode, hash};

/// What the next frame belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Pools,
    /// This many of the four frames before a game are signed.
    Decks(usize),
    Game,
}

#[derive(Clone)]
pub(crate) struct Series {
    pub(crate) phase: Phase,
    /// The number of the game, or 0 for the pools.
    pub(crate) number: u8,
    pub(crate) outcomes: Vec<Outcome>,
    pub(crate) draft: Draft,
    pub(crate) pool: Option<Pool>,
    /// The lists of the games before this one.
    pub(crate) earlier_decks: Vec<Deck>,
    pub(crate) classes: PerSeat<Class>,
    first: Option<Seat>,
}

impl Series {
    pub(crate) fn new(format: Option<DeckFormat>, classes: PerSeat<Class>) -> Self {
        let (phase, number) = match format {
            None => (Phase::Game, 1),
            Some(DeckFormat::Constructed) => (Phase::Decks(0), 1),
            Some(_) => (Phase::Pools, 0),
        };
        let (outcomes, earlier_decks) = Default::default();
        let draft = Draft::default();
        Self { phase, number, outcomes, draft, pool: None, earlier_decks, classes, first: None }
    }

    pub(crate) fn has_lost_last_game(&self, seat: Seat) -> bool {
        self.outcomes.last() == Some(&Outcome::Win(seat.other()))
    }
}

impl Adversary {
    /// Who signs next while pools are dealt, unless it is a beacon value.
    pub(crate) fn pool_signer(&self) -> Option<Seat> {
        match self.series.draft.need() {
            _ if self.head.frames < 2 => Some(Seat::BOTH[self.head.frames as usize]),
            DraftNeed::Pick(seat) => Some(seat),
            DraftNeed::Seed | DraftNeed::Over => None,
        }
    }

    pub(crate) fn honest_pool_body(&self) -> FrameBody {
        match suggest_pick(&self.setup.cards, &self.series.draft, self.seat) {
            _ if self.pool_signer().is_none() => self.beacon_body(),
            Some(card) => FrameBody::DraftPick(card),
            None => {
                FrameBody::Commit { slots: vec![], beacon: Some(self.own_beacon_commitment(0)) }
            }
        }
    }

    pub(crate) fn deck_body(&self) -> FrameBody {
        let (id, secret) = (self.game_id(), self.game_secret());
        let class = (id, self.seat, self.deck.class(), self.class_salt());
        FrameBody::Deck {
            class: hash("class", &[&encode(&class)]),
            list: hash("deck", &[&encode(&(id, self.seat, self.deck.cards(), secret))]),
            first: self.series.has_lost_last_game(self.seat).then_some(self.seat),
        }
    }

    pub(crate) fn class_salt(&self) -> Hash {
        hash("class salt", &[&self.game_secret().0])
    }

    /// Follows a frame that is no step. `seed` is that of a beacon round which it completes.
    pub(crate) fn apply_outside_game(&mut self, seat: Seat, body: &FrameBody, seed: Option<Hash>) {
        let (series, cards) = (&mut self.series, &self.setup.cards);
        match (series.phase, body) {
            (Phase::Pools, &FrameBody::DraftPick(card)) => drop(series.draft.pick(card)),
            (Phase::Decks(_), &FrameBody::Deck { first, .. }) => {
                series.first = series.first.or(first)
            }
            (Phase::Decks(_), &FrameBody::Class(class, _)) => series.classes[seat] = class,
            _ => {}
        }
        let key = seed.map(|seed| hash("pool", &[&seed.0, &[self.seat.into()], &self.secret.0]));
        match (series.phase, self.setup.terms.map(|terms| terms.format())) {
            (Phase::Decks(3), _) => self.begin_game(),
            (Phase::Decks(signed), _) => series.phase = Phase::Decks(signed + 1),
            (_, Some(DeckFormat::Draft)) => {
                seed.inspect(|&seed| series.draft.deal(cards, seed));
                series.pool = series.draft.pools(cards).map(|pools| pools[self.seat].clone());
            }
            (_, Some(DeckFormat::Sealed)) => series.pool = key.map(|key| Pool::sealed(cards, key)),
            _ => series.pool = key.map(|key| Pool::random_deck(cards, key)),
        }
        if let (Phase::Pools, Some(pool)) = (self.series.phase, &self.series.pool) {
            self.deck = suggest_deck(&self.setup.cards, pool, None).unwrap();
            self.prepare_next_game();
        }
    }

    pub(crate) fn end_game(&mut self, outcome: Outcome) {
        self.series.outcomes.push(outcome);
        if self.outcome().is_none() {
            self.series.earlier_decks.push(self.deck.clone());
            self.prepare_next_game();
        }
    }

    /// The outcome of the match, once the chain has one.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let outcomes = &self.series.outcomes;
        let left =
            usize::from(self.setup.terms.map_or(1, |terms| terms.best_of())) - outcomes.len();
        let wins = |seat| outcomes.iter().filter(|&&game| game == Outcome::Win(seat)).count();
        let leader = Seat::BOTH.into_iter().find(|&seat| wins(seat) > wins(seat.other()) + left);
        leader.map(Outcome::Win).or((left == 0).then_some(Outcome::Draw))
    }

    fn prepare_next_game(&mut self) {
        (self.series.phase, self.series.first) = (Phase::Decks(0), None);
        self.series.number += 1;
    }

    fn begin_game(&mut self) {
        let (setup, series) = (&self.setup, &mut self.series);
        // A class without a hero leaves the old game in place. The honest side has stopped by then.
        if let Ok(game) =
            Game::with_rules(setup.rules, setup.cards.clone(), setup.format, series.classes)
        {
            self.game = game;
        }
        series.first.inspect(|&first| self.game.choose_first_player(first));
        series.phase = Phase::Game;
        self.private_cards = PrivateCards::new(&self.deck);
        self.restart_commitments();
    }
}
