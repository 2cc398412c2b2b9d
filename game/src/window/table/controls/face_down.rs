//! Marking the player's face-down cards, and calling the opponent's.

use sealbound_rules::{CardId, CardType, Command, HeldCard, Id, View};

use super::{CardDialog, Controls, Hotspot, Intent, MatchContext};
use crate::window::table::face_down_marks::Mark;

/// The seals that a deck of the player's class could hold.
fn credible_seals(view: View<'_>) -> impl Iterator<Item = CardId> {
    let class = view.cards()[view.state().heroes[view.seat()].card].class();
    let seals = view.cards().iter().filter(|(_, card)| card.kind() == CardType::Seal);
    seals.filter(move |(_, card)| card.copies_allowed(class) > 0).map(|(id, _)| id)
}

impl Controls {
    pub(crate) fn can_call(&self, id: Id) -> bool {
        self.legal.contains(&Command::Call(id))
    }

    /// Shows what is at stake in a call, or why the card cannot be called.
    pub(super) fn offer_call(&mut self, id: Id, context: MatchContext<'_>) {
        if self.can_call(id) {
            self.intents.push(Intent::PlayClick);
            self.dialog = Some(CardDialog::of_call(id));
        } else if context.has_wax() {
            self.refuse(Command::Call(id), context);
        }
    }

    /// Gives a card its next mark. A bluff that is to ask first needs a seal to pose as.
    pub(super) fn cycle_mark(&mut self, id: Id, context: MatchContext<'_>) {
        let view = context.view;
        let Some(held) = context.face_down(view.seat(), id) else { return };
        if !context.can_mark {
            return self.intents.push(Intent::ShowLessonHint);
        }
        let is_seal = view
            .card(view.seat(), held.face)
            .is_some_and(|card| view.cards()[card].kind() == CardType::Seal);
        match self.marks.of(held, view) {
            Mark::Spring => self.set_mark(id, Mark::Ask, context),
            Mark::Ask | Mark::AskAs(_) => self.set_mark(id, Mark::Wait, context),
            Mark::Wait if is_seal => self.set_mark(id, Mark::Spring, context),
            Mark::Wait => self.dialog = Some(CardDialog::of_poses(id, credible_seals(view))),
        }
        self.intents.push(Intent::PlayClick);
    }

    pub(super) fn set_mark(&mut self, id: Id, mark: Mark, context: MatchContext<'_>) {
        let (view, me) = (context.view, context.view.seat());
        if let Some(card) = context.face_down(me, id).and_then(|held| view.card(me, held.face)) {
            self.marks.set(id, card, mark);
            self.intents.push(Intent::MarkChanged);
        }
    }

    /// The card among `cards` that a key acts on: the hovered one, or the only one. Otherwise the
    /// focus goes to `hotspot` of the first, so that the player can choose.
    pub(super) fn card_for_key(
        &mut self,
        cards: &[HeldCard],
        hotspot: fn(Id) -> Hotspot,
    ) -> Option<Hotspot> {
        let is_hovered = |held: &&HeldCard| matches!(self.hovered, Some(Hotspot::Piece(id) | Hotspot::Mark(id)) if id == held.id);
        match (cards.iter().find(is_hovered), cards) {
            _ if self.drag.is_some() || self.is_dialog_open() => None,
            (Some(held), _) | (None, [held]) => Some(hotspot(held.id)),
            (None, _) => {
                self.pointer.focus = cards.first().map(|held| hotspot(held.id));
                None
            }
        }
    }
}
