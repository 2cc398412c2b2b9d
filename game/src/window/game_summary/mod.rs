//! The summary of one game: how it ended, its last board, its face-down cards and a few statistics.

mod face_down;
mod statistics;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use sealbound_rules::{CardSet, Deck, Event, Face, Outcome, PerSeat, Seat, View, VisibleState};

pub(crate) use face_down::{FaceDownCard, Fate};
pub(crate) use statistics::Statistics;

/// Follows a game by its events, which are public. [`reveal`](Self::reveal) adds a seat's secrets.
#[derive(Clone)]
pub(crate) struct GameSummary {
    /// The seat from which the game is told.
    pub(crate) seat: Seat,
    pub(crate) cards: Arc<CardSet>,
    pub(crate) board: VisibleState,
    /// `None` while the game has not ended.
    pub(crate) outcome: Option<Outcome>,
    pub(crate) is_conceded: bool,
    /// In the order in which they were set. A card that was set twice is here twice.
    pub(crate) face_down: Vec<FaceDownCard>,
    pub(crate) statistics: PerSeat<Statistics>,
    /// The decks as they were before the deal, of the seats that have been revealed.
    pub(crate) decks: PerSeat<Option<Deck>>,
    /// The slots of the whole decks. `None` for a game that began from a position.
    deck_slots: Option<PerSeat<Vec<Face>>>,
}

impl GameSummary {
    /// The summary of a game in which nothing has happened since `start`, told from its seat.
    pub(crate) fn new(start: View<'_>) -> Self {
        let (state, board) = (start.state(), VisibleState::of(start.state()));
        let lying = Seat::BOTH.into_iter().flat_map(|seat| {
            state.seals[seat].iter().map(move |held| FaceDownCard::new(seat, held))
        });
        let is_undealt = board.turn == 0 && board.sides.0.iter().all(|side| side.hand.is_empty());
        let slots = |seat| state.decks[seat].slots().map(Face::Hidden).collect();
        Self {
            seat: start.seat(),
            cards: Arc::clone(start.game().cards()),
            outcome: None,
            is_conceded: false,
            face_down: lying.collect(),
            statistics: PerSeat::default(),
            decks: PerSeat::default(),
            deck_slots: is_undealt.then(|| PerSeat::from_fn(slots)),
            board,
        }
    }

    pub(crate) fn apply(&mut self, events: &[Event]) {
        for &event in events {
            statistics::count(&mut self.statistics, event, &self.board);
            face_down::follow(&mut self.face_down, event, &self.board);
            if let Event::Ended(outcome) = event {
                self.outcome = Some(outcome);
            }
            self.board.apply(event);
        }
    }

    /// Adds the deck and the face-down cards of the seat of `last`, its latest view of this game.
    pub(crate) fn reveal(&mut self, last: View<'_>) {
        let seat = last.seat();
        for set in self.face_down.iter_mut().filter(|set| set.owner == seat) {
            set.card = set.card.or(last.card(seat, set.face));
        }
        let class = self.cards[self.board.sides[seat].hero.card].class();
        self.decks[seat] = self.deck_slots.as_ref().and_then(|slots| {
            let cards: Option<Vec<_>> =
                slots[seat].iter().map(|&face| last.card(seat, face)).collect();
            Some(Deck::new(class, cards?))
        });
    }

    /// Sets the outcome. One that the events did not reach is a concession.
    pub(crate) fn end(&mut self, outcome: Outcome) {
        self.is_conceded |= self.outcome.is_none();
        self.outcome = Some(outcome);
    }

    pub(crate) fn face_down_of(&self, seat: Seat) -> impl Iterator<Item = &FaceDownCard> + Clone {
        self.face_down.iter().filter(move |set| set.owner == seat)
    }
}
