//! The audit: replays what an honest client would have sealed, given its secret and its deck.

use sealbound_rules::{CardId, Deck, Format, Ledger, Seat};

use super::Breach;
use super::table::Table;
use crate::MatchSecret;

impl Table {
    /// Gives the card in each of the seat's slots, or the breach and the step that holds it.
    pub(super) fn audit(
        &self,
        seat: Seat,
        format: Format,
        secret: &MatchSecret,
        list: &[CardId],
    ) -> Result<Ledger, (u32, Breach)> {
        let (signer, own) = (self.signer(seat), &self.commitments[seat]);
        let deck = Deck::new(self.classes[seat], list.iter().copied());
        if list.len() != usize::from(format.deck_size())
            || !deck.problems(self.game.cards(), format).is_empty()
        {
            return Err((u8::from(seat).into(), Breach::IllegalDeck));
        }
        let mut ledger = Ledger::new(&deck);
        let mut sealed = own.slots.iter().map(|&(_, commitment)| commitment);
        let wrong_deck = own.decks.iter().find(|(_, pile)| {
            !secret.seal(signer, &mut ledger, pile).into_iter().eq(sealed.by_ref().take(pile.len()))
        });
        let wrong_beacon = own.beacons.iter().zip(0..).find(|&(&(_, sealed), round)| {
            sealed != signer.beacon_commitment(round, secret.beacon_value(round))
        });
        let wrong_steps = wrong_deck
            .map(|&(step, _)| step)
            .into_iter()
            .chain(wrong_beacon.map(|(&(step, _), _)| step));
        wrong_steps.min().map_or(Ok(ledger), |step| Err((step, Breach::AuditMismatch)))
    }
}

impl super::Referee {
    /// Whether all that `seat` has sealed so far follows from this secret and deck.
    pub(crate) fn is_sealed_by(&self, seat: Seat, secret: &MatchSecret, deck: &Deck) -> bool {
        self.table.audit(seat, self.hellos[seat].hello.format, secret, deck.cards()).is_ok()
    }
}
