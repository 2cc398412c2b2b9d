//! Cards moving between decks and hands, and new cards entering the game.

use arrayvec::ArrayVec;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Engine, Suspendable, TriggerEvent, record};
use crate::cards::{CardSource, Trigger};
use crate::state::{AbilityContext, Task, Unrolled};
use crate::{CardId, CardType, EntityRef, Event, Face, HeldCard, Id, Need, Seat, Slot, limits};

/// Where a new card goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Destination {
    /// A minion is summoned, a weapon equipped.
    Play,
    Hand,
    Deck,
}

impl Face {
    /// The card, suspending for a reveal by its `owner` if it is hidden.
    pub(super) fn require_known(self, owner: Seat) -> Suspendable<CardId> {
        match self {
            Self::Hidden(slot) => Err(Need::Reveal(owner, slot)),
            Self::Known(card) => Ok(card),
        }
    }
}

impl Engine<'_> {
    /// Returns the card drawn, unless it burned or the deck was empty.
    #[inline(never)]
    pub(crate) fn draw(&mut self, seat: Seat) -> Suspendable<Option<EntityRef>> {
        match self.random_slot(seat)? {
            Some(slot) => Ok(self.take_from_deck(seat, slot, Face::Hidden(slot))),
            None => {
                self.emit(Event::Fatigue(seat));
                self.edit_player(seat, |player| player.fatigue = player.fatigue.saturating_add(1));
                let hero = self.state.heroes[seat].id;
                self.damage(
                    EntityRef::without_card(hero, seat),
                    hero,
                    self.state.players[seat].fatigue.into(),
                );
                Ok(None)
            }
        }
    }

    #[inline(always)]
    pub(crate) fn random_slot(&mut self, seat: Seat) -> Suspendable<Option<Slot>> {
        self.decks_committed()?;
        let index = self.roll(self.state.decks[seat].len())?;
        Ok(self.state.decks[seat].nth_slot(index))
    }

    #[inline(always)]
    pub(crate) fn take_from_deck(
        &mut self,
        seat: Seat,
        slot: Slot,
        face: Face,
    ) -> Option<EntityRef> {
        if self.state.hands[seat].is_full() {
            self.burn_from_deck(seat, slot, face);
            return None;
        }
        self.state.decks[seat].remove(slot);
        let held = self.push_held(seat, face);
        self.emit(Event::Drew(seat, held));
        self.emit_deck_size(seat);
        self.raise(TriggerEvent::about(Trigger::Drew, self.state.heroes[seat].entity()));
        Some(held.entity(seat))
    }

    pub(crate) fn burn_from_deck(&mut self, seat: Seat, slot: Slot, face: Face) {
        self.state.decks[seat].remove(slot);
        self.emit_deck_size(seat);
        self.state.agenda.raised.push(Task::Burn(seat, face));
    }

    pub(super) fn burn(&mut self, seat: Seat, card: CardId) {
        self.emit(Event::Burned(seat, card));
        let id = self.state.fresh_id();
        self.add_to_graveyard(seat, id, card);
    }

    pub(super) fn put_in_deck(&mut self, seat: Seat, face: Face) {
        self.state.decks[seat].incoming.push(face);
        self.dirty.may_await_commit = true;
        self.emit_deck_size(seat);
    }

    fn emit_deck_size(&mut self, seat: Seat) {
        self.dirty.card_changes[seat] += 1;
        record(&mut self.events, || Event::DeckSize(seat, self.state.decks[seat].len() as u8));
    }

    fn push_held(&mut self, seat: Seat, face: Face) -> HeldCard {
        let held = HeldCard { id: self.state.fresh_id(), face, cost_change: 0, wax: 0 };
        self.state.hands[seat].push(held);
        self.watch_while_held(face);
        held
    }

    fn watch_while_held(&mut self, face: Face) {
        if let Some(card) = face.known() {
            self.dirty.held |= self.cards[card].held_watch_mask;
        }
    }

    /// Adds a known card to a hand, or burns it if the hand is full.
    pub(crate) fn add_to_hand(&mut self, seat: Seat, card: CardId) -> Option<EntityRef> {
        if self.state.hands[seat].is_full() {
            self.burn(seat, card);
            return None;
        }
        let held = self.push_held(seat, Face::Known(card));
        self.emit(Event::Gained(seat, held));
        Some(held.entity(seat))
    }

    /// Brings a new card into the game, if it has room and can go there.
    pub(crate) fn create_card(
        &mut self,
        seat: Seat,
        card: CardId,
        to: Destination,
        context: Option<&AbilityContext>,
    ) -> Option<EntityRef> {
        let kind = self.cards[card].kind;
        let can_go = match (to, kind) {
            (_, CardType::Hero | CardType::Power) => false,
            (Destination::Play, _) => self.can_enter_play(seat, card),
            (Destination::Deck, _) => self.has_room_in_deck(seat),
            (Destination::Hand, _) => true,
        };
        if !can_go {
            return None;
        }
        self.emit(Event::Made(seat, card));
        if to == Destination::Hand {
            return self.add_to_hand(seat, card);
        }
        let made = EntityRef { id: self.state.fresh_id(), seat, card: Some(card) };
        if to == Destination::Deck {
            self.emit(Event::ShuffledIn(seat, card));
            self.put_in_deck(seat, Face::Known(card));
        } else {
            self.enter_play(seat, made.id, card, context);
        }
        Some(made)
    }

    /// Room is kept for the cards of a mulligan, which go back after their replacements are drawn.
    fn has_room_in_deck(&self, seat: Seat) -> bool {
        let goes_back = |task: &&Task| matches!(**task, Task::PutBack(owner, _) if owner == seat);
        let returning = self.state.agenda.tasks.iter().filter(goes_back).count();
        let size = self.state.decks[seat].len();
        size < limits::DECK && size + returning < self.rules.largest_deck()
    }

    /// [Creates](Self::create_card) the card that `source` names or picks. A random card for play
    /// is a minion.
    pub(crate) fn create_card_from(
        &mut self,
        source: &CardSource,
        context: &AbilityContext,
        seat: Seat,
        to: Destination,
    ) -> Suspendable<Option<EntityRef>> {
        let kind = (to == Destination::Play).then_some(CardType::Minion);
        let card = self.choose_card(source, context, kind)?;
        Ok(card.and_then(|card| self.create_card(seat, card, to, Some(context))))
    }

    /// The card that `source` names, or a random one of type `kind`, if any fits.
    pub(crate) fn choose_card(
        &mut self,
        source: &CardSource,
        context: &AbilityContext,
        kind: Option<CardType>,
    ) -> Suspendable<Option<CardId>> {
        let filter = match source {
            CardSource::Named(card) => return Ok(Some(card.id)),
            CardSource::Random(card) => &card.random,
        };
        let mut pool = self.evaluator().card_pool(context.owner(), filter, context);
        pool.retain(|&card| kind.is_none_or(|kind| self.cards[card].kind == kind));
        Ok(pool.get(self.roll(pool.len())?).copied())
    }

    /// The card of a held `entity`, suspending for a reveal if it is hidden. `None` if it is no
    /// longer held.
    pub(crate) fn require_revealed(&self, entity: EntityRef) -> Suspendable<Option<CardId>> {
        let held = self.state.held_of(entity.seat, entity.id);
        held.map(|held| held.face.require_known(entity.seat)).transpose()
    }

    /// Removes a card from a hand or from the seals.
    #[inline(always)]
    pub(crate) fn take_held(&mut self, seat: Seat, id: Id) -> Option<HeldCard> {
        match take(&mut self.state.hands[seat], id) {
            None => self.take_face_down(seat, id),
            from_hand => from_hand,
        }
    }

    #[inline(never)]
    pub(super) fn take_face_down(&mut self, seat: Seat, id: Id) -> Option<HeldCard> {
        let held = take(&mut self.state.seals[seat], id)?;
        let spent_wax = &mut self.state.agenda.spent_wax;
        // A card can be taken back and set again within one action.
        spent_wax.retain(|&(card, _)| card != id);
        if held.wax > 0 {
            spent_wax.push((id, held.wax));
        }
        Some(held)
    }

    /// Sends a held card, which is `card`, to the graveyard.
    pub(crate) fn discard(&mut self, seat: Seat, id: Id, card: CardId) -> EntityRef {
        self.take_held(seat, id);
        self.emit(Event::Lost { seat, id, card });
        self.add_to_graveyard(seat, id, card);
        let discarded = EntityRef { id, seat, card: Some(card) };
        self.raise(TriggerEvent::about(Trigger::Discarded, discarded));
        discarded
    }

    pub(crate) fn note_held_card_enchanted(&mut self) {
        self.dirty.may_have_enchanted_held = true;
    }

    pub(crate) fn edit_held(
        &mut self,
        seat: Seat,
        id: Id,
        change: impl FnOnce(&mut HeldCard),
    ) -> Option<EntityRef> {
        let held = self.state.held_by_mut(seat).find(|held| held.id == id)?;
        change(held);
        let held = *held;
        self.watch_while_held(held.face);
        self.emit(Event::HeldChanged(seat, held));
        Some(held.entity(seat))
    }
}

/// Removes a card and closes the gap. For so few cards this is quicker than `ArrayVec::remove`.
#[inline(always)]
fn take<const N: usize>(zone: &mut ArrayVec<HeldCard, N>, id: Id) -> Option<HeldCard> {
    let index = zone.unrolled().position(|held| held.id == id)?;
    let taken = zone[index];
    let cards = zone.as_mut_slice();
    for index in index + 1..N {
        let Some(&right) = cards.get(index) else { break };
        cards[index - 1] = right;
    }
    zone.pop();
    Some(taken)
}
