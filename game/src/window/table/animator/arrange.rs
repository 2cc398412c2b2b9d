//! Gives every card and unit of the shown state its goal pose.

use egui::{Pos2, vec2};
use sealbound_rules::{Action, CardId, CardType, HeldCard, Id, Seat, View};

use super::{Animator, Appearance, Layer};
use crate::window::table::layout;
use crate::window::table::pose::Pose;

/// How the player's input moves cards from their resting poses.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Interaction {
    pub(crate) moved_card: Option<(Id, CardPlacement)>,
    /// The card dialog shows the hand for the mulligan, so the hand itself is hidden.
    pub(crate) hand_in_dialog: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CardPlacement {
    /// Lifted and enlarged, to be read.
    Enlarged,
    /// Pulled a little out of the hand, while it is aimed.
    Raised,
    At(Pos2),
    /// On the board, with this many minions to its left.
    InGap(usize),
}

/// The cards on the stack, the lowest first, each with its pose.
pub(crate) fn stacked_cards(stack: &[Action]) -> impl Iterator<Item = (Id, CardId, Pose)> {
    let cards = stack.iter().filter_map(|action| match *action {
        Action::Play { id, card, .. } | Action::Break { id, card, .. } => Some((id, card)),
        Action::Attack { .. } => None,
    });
    let places = (0..cards.clone().count()).rev().map(layout::stacked);
    cards.zip(places).map(|((id, card), pose)| (id, card, pose))
}

/// How a face-down card of `seat` looks.
pub(super) fn sealed(held: &HeldCard, seat: Seat, view: View<'_>) -> Appearance {
    let card = view.card(seat, held.face);
    let can_unveil = seat == view.seat()
        && view.game().rules_version().has_wax()
        && card.is_some_and(|card| view.cards()[card].kind() != CardType::Seal);
    // A replay can turn a card up in the shown state, although it was hidden in the match.
    let is_public = |held: &HeldCard| held.face.known().is_some();
    let is_known = is_public(held) && view.state().held(held.id).is_none_or(is_public);
    let cost = can_unveil.then(|| view.cost(held));
    Appearance::Sealed { card, cost, wax: held.wax, is_known }
}

impl Animator {
    pub(super) fn arrange(&mut self, view: View<'_>, interaction: Interaction) {
        self.pieces.begin();
        for seat in Seat::BOTH {
            self.arrange_units(seat, interaction);
            self.arrange_cards(seat, view, interaction);
        }
        for (id, card, pose) in stacked_cards(&self.shown.stack) {
            self.pieces.place(
                id,
                Appearance::Card { card: Some(card), cost: None },
                pose,
                Layer::Stack,
            );
        }
    }

    fn arrange_units(&mut self, seat: Seat, interaction: Interaction) {
        let (layout, side) = (self.layout, &self.shown.sides[seat]);
        let gap = match interaction.moved_card {
            Some((_, CardPlacement::InGap(gap))) if seat == layout.me => Some(gap),
            _ => None,
        };
        let minions = layout.row(seat, &side.board, gap);
        let place = if self.shown.active == seat {
            layout.weapon(seat)
        } else {
            layout.sheathed_weapon(seat)
        };
        let weapon = side.weapon.iter().map(|weapon| (weapon, place));
        for (unit, pose) in weapon.chain([(&side.hero, layout.hero(seat))]).chain(minions) {
            self.pieces.place(unit.id, Appearance::Unit(*unit), pose, Layer::Board);
        }
    }

    fn arrange_cards(&mut self, seat: Seat, view: View<'_>, interaction: Interaction) {
        let (layout, side) = (self.layout, &self.shown.sides[seat]);
        let is_mine = seat == layout.me;
        let seals = side
            .seals
            .iter()
            .enumerate()
            .map(|(index, held)| (held, sealed(held, seat, view), layout.seal(seat, index)));
        let hand = side.hand.iter().enumerate().map(|(index, held)| {
            let (card, count) = (view.card(seat, held.face), side.hand.len());
            let pose = match (is_mine, card) {
                (true, _) if interaction.hand_in_dialog => {
                    layout::mulligan_card(index, count).faded(0.0)
                }
                // A revealed card of the opponent's sticks out far enough to be recognised.
                (false, Some(_)) => layout.hand_card(seat, index, count).shifted(vec2(0.0, 22.0)),
                _ => layout.hand_card(seat, index, count),
            };
            (held, Appearance::Card { card, cost: is_mine.then(|| view.cost(held)) }, pose)
        });
        for (held, appearance, resting) in seals.chain(hand) {
            let placement = interaction
                .moved_card
                .filter(|&(id, _)| id == held.id)
                .map(|(_, placement)| placement);
            let (appearance, pose) = match (placement, view.card(seat, held.face)) {
                (None, _) | (_, None) => (appearance, resting),
                (Some(CardPlacement::Enlarged), _) => {
                    (appearance, layout.lifted(resting, side.seals.len()))
                }
                (Some(CardPlacement::Raised), _) => {
                    (appearance, resting.offset(vec2(0.0, -0.22)).zoomed(1.1))
                }
                (Some(CardPlacement::At(point)), _) => {
                    (appearance, Pose { centre: point, angle: 0.0, ..resting })
                }
                (Some(CardPlacement::InGap(gap)), Some(card)) => {
                    (Appearance::Ghost(card), layout.minion(seat, gap, side.board.len() + 1))
                }
            };
            let layer = match placement {
                None | Some(CardPlacement::Raised | CardPlacement::InGap(_)) => Layer::Hand,
                Some(CardPlacement::Enlarged | CardPlacement::At(_)) => Layer::Lifted,
            };
            self.pieces.place(held.id, appearance, pose, layer);
        }
    }
}
