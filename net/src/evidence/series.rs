//! The course of a match: the pools, and then for each game the decks and the game itself.
//!
//! A match of protocol 1 is a series of one game that has already begun.

use std::sync::Arc;

use sealbound_rules::{
    CardSet, Class, Event, Format, Game, Hash, Need, Outcome, PerSeat, RulesVersion, Seat,
    SetupError,
};

use super::pool_deal::PoolDeal;
use super::sealed_game::SealedGame;
use super::{Breach, ExpectedFrame, GameResult, game_result};
use crate::protocol::{FrameBody, Hello, MatchSeat, Protocol, game_id};
use crate::{BadInput, Terms};

/// The number under which the pools are dealt. Games count from 1.
pub(crate) const POOL_DEAL: u8 = 0;

/// What one seat has signed of its deck for one game.
#[derive(Clone, Copy, Debug)]
pub(super) struct DeckCommitment {
    pub(super) frame: u32,
    pub(super) list: Hash,
    class_commitment: Hash,
    /// The class, once it is shown.
    pub(super) class: Option<Class>,
    /// Who starts, if this seat lost the game before.
    first: Option<Seat>,
}

#[derive(Clone, Debug)]
pub(crate) struct Series {
    pub(crate) protocol: Protocol,
    pub(crate) terms: Terms,
    pub(crate) format: Format,
    pub(crate) cards: Arc<CardSet>,
    pub(crate) pool_deal: Option<PoolDeal>,
    pub(crate) results: Vec<GameResult>,
    pub(super) match_id: Hash,
    /// The games that have begun.
    pub(super) games: Vec<SealedGame>,
    /// By game. Protocol 1 has none.
    pub(super) decks: PerSeat<Vec<DeckCommitment>>,
    /// The steps of all games so far.
    pub(super) steps: u32,
    rules: RulesVersion,
    stops_if_slow: bool,
    /// Stands in for the game until the first begins.
    empty_table: SealedGame,
}

impl Series {
    /// The caller has checked that the `Hello`s agree with each other and with `cards`.
    pub(super) fn new(
        cards: Arc<CardSet>,
        match_id: Hash,
        hellos: PerSeat<&Hello>,
    ) -> Result<Self, BadInput> {
        let host = hellos[Seat::Host];
        let (protocol, rules, terms) = (host.protocol(), host.rules_version()?, host.terms());
        terms.format().check(&cards, host.format)?;
        let mut every_class = Class::PLAYABLE.into_iter().chain([Class::Neutral]);
        let any_class = every_class.find(|&class| cards.hero(class).is_some()).unwrap_or_default();
        let classes = PerSeat(hellos.0.map(|hello| hello.class().unwrap_or(any_class)));
        let game = Game::with_rules(rules, cards.clone(), host.format, classes)?;
        let empty_table = SealedGame::new(protocol, game, match_id, classes);
        Ok(Self {
            games: host.class().map(|_| empty_table.clone()).into_iter().collect(),
            pool_deal: PoolDeal::new(protocol, game_id(match_id, POOL_DEAL), terms.format()),
            format: host.format,
            results: Vec::new(),
            decks: PerSeat::default(),
            steps: 0,
            protocol,
            terms,
            cards,
            match_id,
            rules,
            stops_if_slow: false,
            empty_table,
        })
    }

    /// Lets each game [stop](Game::stop_if_slow) if its rules do not bound the work of its cards.
    pub(super) fn stop_if_slow(&mut self) {
        self.stops_if_slow = true;
        self.sealed_mut().game.stop_if_slow();
    }

    /// The game that is being played, or else the last one.
    pub(crate) fn sealed(&self) -> &SealedGame {
        self.games.last().unwrap_or(&self.empty_table)
    }

    pub(super) fn sealed_mut(&mut self) -> &mut SealedGame {
        self.games.last_mut().unwrap_or(&mut self.empty_table)
    }

    /// The number of the last game that has begun, or 0.
    pub(crate) fn games_begun(&self) -> u8 {
        self.games.len() as u8
    }

    /// The number of the game that is being played or prepared.
    pub(crate) fn game_number(&self) -> u8 {
        self.results.len() as u8 + 1
    }

    pub(crate) fn is_in_game(&self) -> bool {
        self.games.len() > self.results.len()
    }

    pub(crate) fn is_dealing_pools(&self) -> bool {
        self.pool_deal.as_ref().is_some_and(|deal| deal.expected_frame().is_some())
    }

    /// What the commitments of `seat` for the game `number` name.
    pub(crate) fn game_seat(&self, number: u8, seat: Seat) -> MatchSeat {
        MatchSeat { match_id: game_id(self.match_id, number), seat }
    }

    /// Who won the game before the game `number`.
    pub(crate) fn winner_before(&self, number: u8) -> Option<Seat> {
        self.results.get(usize::from(number.checked_sub(2)?))?.outcome.winner()
    }

    /// The class of `seat` in each game for which it has shown one.
    pub(crate) fn classes(&self, seat: Seat) -> impl Iterator<Item = Class> {
        self.decks[seat].iter().filter_map(|deck| deck.class)
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        game_result::series_outcome(self.terms, self.results.iter().map(|game| game.outcome))
    }

    /// Whether `seat` loses the series if it loses the present game.
    pub(crate) fn is_decisive_for(&self, seat: Seat) -> bool {
        let lost = Outcome::Win(seat.other());
        let outcomes = self.results.iter().map(|game| game.outcome).chain([lost]);
        game_result::series_outcome(self.terms, outcomes) == Some(lost)
    }

    /// The seat and kind of the next frame, unless the series is over.
    pub(crate) fn expected_frame(&self) -> Option<(Seat, ExpectedFrame)> {
        if self.is_in_game() {
            return self.sealed().expected_frame();
        }
        if self.outcome().is_some() {
            return None;
        }
        let deck = |seat: Seat| self.decks[seat].get(self.games.len());
        let lacks_deck = Seat::BOTH.into_iter().find(|&seat| deck(seat).is_none());
        let lacks_class =
            Seat::BOTH.into_iter().find(|&seat| deck(seat).is_some_and(|own| own.class.is_none()));
        (self.pool_deal.as_ref().and_then(PoolDeal::expected_frame))
            .or(lacks_deck.map(|seat| (seat, ExpectedFrame::Deck)))
            .or(lacks_class.map(|seat| (seat, ExpectedFrame::Class)))
    }

    /// Whether a frame with this body would be a step, and so have a state hash.
    pub(super) fn is_step(&self, body: &FrameBody) -> bool {
        self.is_in_game() && !matches!(body, FrameBody::Conceded { .. })
    }

    /// Checks and applies one frame's body. A step gives its description.
    ///
    /// The caller has checked the signature inside a `Conceded`.
    pub(super) fn apply(
        &mut self,
        frame: u32,
        seat: Seat,
        body: &FrameBody,
        events: &mut Vec<Event>,
    ) -> Result<Option<String>, Breach> {
        let due = self.expected_frame().filter(|&(sender, _)| sender == seat);
        let (_, expected) = due.ok_or(Breach::OutOfTurn)?;
        if self.is_step(body) {
            let description = self.sealed_mut().apply(frame, (seat, expected), body, events)?;
            self.steps += 1;
            if let Need::Over(outcome) = self.sealed().game.need() {
                self.results.push(self.result_at(frame + 1, outcome, false));
            }
            return Ok(Some(description));
        }
        match (expected, body) {
            (_, &FrameBody::Conceded { seat: loser, .. }) if self.is_in_game() => {
                self.results.push(self.result_at(frame + 1, Outcome::Win(loser.other()), true));
            }
            (ExpectedFrame::Deck, &FrameBody::Deck { class, list, first }) => {
                let has_lost = self.winner_before(self.game_number()) == Some(seat.other());
                if first.is_some() != has_lost {
                    return Err(Breach::WrongFrame);
                }
                let deck =
                    DeckCommitment { frame, list, class_commitment: class, class: None, first };
                self.decks[seat].push(deck);
            }
            (ExpectedFrame::Class, &FrameBody::Class { class, salt }) => {
                self.show_class(seat, class, salt)?;
                self.begin_game().map_err(|_| Breach::IllegalDeck)?;
            }
            _ => {
                let deal = self.pool_deal.as_mut().ok_or(Breach::WrongFrame)?;
                deal.apply(&self.cards, frame, (seat, expected), body)?;
            }
        }
        Ok(None)
    }

    /// The result of the present game if it ended now, after so many `frames`.
    pub(super) fn result_at(&self, frames: u32, outcome: Outcome, conceded: bool) -> GameResult {
        let SealedGame { game, classes, .. } = self.sealed();
        GameResult {
            number: self.games_begun(),
            outcome,
            conceded,
            classes: *classes,
            steps: self.steps,
            turns: game.state().flow.turn,
            hash: game.state().hashes().whole(),
            frames,
        }
    }

    fn show_class(&mut self, seat: Seat, class: Class, salt: Hash) -> Result<(), Breach> {
        let number = self.game_number();
        let commitment = self.game_seat(number, seat).class_commitment(class, salt);
        let must_keep = self.winner_before(number) == Some(seat);
        let has_changed = self.classes(seat).last() != Some(class);
        match self.decks[seat].last_mut().filter(|deck| deck.class_commitment == commitment) {
            None => Err(Breach::FalseClass),
            Some(_) if self.cards.hero(class).is_none() => Err(Breach::IllegalDeck),
            Some(_) if must_keep && has_changed => Err(Breach::ChangedDeck),
            Some(deck) => {
                deck.class = Some(class);
                Ok(())
            }
        }
    }

    /// Begins the next game, if both classes are shown.
    fn begin_game(&mut self) -> Result<(), SetupError> {
        let decks = self.decks.0.each_ref().map(|own| own.get(self.games.len()));
        let [Some(host), Some(guest)] = decks.map(|deck| deck?.class) else { return Ok(()) };
        let classes = PerSeat([host, guest]);
        let mut game = Game::with_rules(self.rules, self.cards.clone(), self.format, classes)?;
        if let Some(first) = decks.into_iter().find_map(|deck| deck?.first) {
            game.choose_first_player(first);
        }
        if self.stops_if_slow {
            game.stop_if_slow();
        }
        let id = game_id(self.match_id, self.game_number());
        self.games.push(SealedGame::new(self.protocol, game, id, classes));
        Ok(())
    }
}
