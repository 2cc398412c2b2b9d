//! The audit: recomputes a seat's commitments from its secret and its decks, and compares them.

use sealbound_rules::{CardId, Class, Deck, PrivateCards, Seat};

use super::sealed_game::SealedGame;
use super::series::{POOL_DEAL, Series};
use super::{Breach, Referee};
use crate::MatchSecret;
use crate::protocol::Protocol;

/// What an audit gives, or the frame that it contradicts and the rule that this breaks.
type Audited<T> = Result<T, (u32, Breach)>;

impl Referee {
    /// Checks all that `seat` has committed to, and gives its hidden cards in each game.
    ///
    /// `lists` has one deck for each game in which the seat has shown its class.
    pub(crate) fn audit(
        &self,
        seat: Seat,
        secret: &MatchSecret,
        lists: &[Vec<CardId>],
    ) -> Audited<Vec<PrivateCards>> {
        let (series, first_frame) = (&self.series, u32::from(u8::from(seat)));
        match (series.protocol, lists) {
            (Protocol::V1, [list]) => {
                let game = series.sealed();
                let deck = series.legal_deck(first_frame, game.classes[seat], list)?;
                Ok(vec![game.audit(seat, secret, &deck)?])
            }
            (Protocol::V2, _)
                if secret.nonce() == self.hellos[seat].hello.nonce
                    && lists.len() == series.classes(seat).count() =>
            {
                series.audit(seat, secret, lists)
            }
            _ => Err((first_frame, Breach::AuditMismatch)),
        }
    }
}

impl Series {
    fn audit(
        &self,
        seat: Seat,
        secret: &MatchSecret,
        lists: &[Vec<CardId>],
    ) -> Audited<Vec<PrivateCards>> {
        let deal = self.pool_deal.as_ref();
        let pool_secret = secret.of_game(POOL_DEAL);
        if let Some(frame) = deal.and_then(|deal| deal.beacon.first_mismatch(seat, &pool_secret)) {
            return Err((frame, Breach::AuditMismatch));
        }
        let pool = deal.and_then(|deal| deal.pool(&self.cards, seat, secret));
        let (mut private_cards, mut last_deck) = (Vec::new(), None);
        for ((list, committed), number) in lists.iter().zip(&self.decks[seat]).zip(1..) {
            let ensure = |holds: bool, breach| holds.then_some(()).ok_or((committed.frame, breach));
            let deck =
                self.legal_deck(committed.frame, committed.class.unwrap_or_default(), list)?;
            let secret = secret.of_game(number);
            let commitment = self.game_seat(number, seat).deck_commitment(&deck, &secret);
            ensure(commitment == committed.list, Breach::AuditMismatch)?;
            let missing_card = pool.as_ref().and_then(|pool| pool.missing_card(&deck));
            ensure(missing_card.is_none(), Breach::OutsidePool)?;
            let may_change = self.winner_before(number) != Some(seat);
            ensure(may_change || last_deck.as_ref() == Some(&deck), Breach::ChangedDeck)?;
            if let Some(game) = self.games.get(usize::from(number) - 1) {
                private_cards.push(game.audit(seat, &secret, &deck)?);
            }
            last_deck = Some(deck);
        }
        Ok(private_cards)
    }

    fn legal_deck(&self, frame: u32, class: Class, list: &[CardId]) -> Audited<Deck> {
        // The size comes first, so that a huge list costs nothing.
        let has_size = list.len() == usize::from(self.format.deck_size());
        let deck = has_size.then(|| Deck::new(class, list.iter().copied()));
        deck.filter(|deck| deck.problems(&self.cards, self.format).is_empty())
            .ok_or((frame, Breach::IllegalDeck))
    }
}

impl SealedGame {
    /// Gives the card in each of the seat's slots.
    fn audit(&self, seat: Seat, secret: &MatchSecret, deck: &Deck) -> Audited<PrivateCards> {
        let (match_seat, own) = (self.match_seat(seat), &self.commitments[seat]);
        let mut private_cards = PrivateCards::new(deck);
        let mut committed = own.slots.iter().map(|&(_, commitment)| commitment);
        let wrong_deck = own.decks.iter().find(|(_, pile)| {
            !secret
                .commit_deck(match_seat, &mut private_cards, pile)
                .into_iter()
                .eq(committed.by_ref().take(pile.len()))
        });
        let wrong_frames =
            [wrong_deck.map(|&(frame, _)| frame), self.beacon.first_mismatch(seat, secret)];
        let first_wrong = wrong_frames.into_iter().flatten().min();
        first_wrong.map_or(Ok(private_cards), |frame| Err((frame, Breach::AuditMismatch)))
    }
}
