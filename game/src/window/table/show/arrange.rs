//! Gives every card and unit of the scene its place.

use egui::{Pos2, vec2};
use sealbound_rules::{Action, CardId, Id, Seat, View};

use super::{Layer, Look, Show};
use crate::window::table::layout;
use crate::window::table::pose::Pose;

/// What the player's hand does to the arrangement.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Handling {
    pub(crate) carried: Option<(Id, Carry)>,
    /// The hand is spread on the tray for the mulligan.
    pub(crate) hand_on_tray: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Carry {
    /// Lifted and enlarged, to be read.
    Read,
    /// Pulled a little out of the hand, while it is aimed.
    Raised,
    At(Pos2),
    /// Stood on the board, with this many minions to its left.
    InGap(usize),
}

/// The cards on the stack, the lowest first, each with its place.
pub(crate) fn stacked_cards(stack: &[Action]) -> impl Iterator<Item = (Id, CardId, Pose)> {
    let cards = stack.iter().filter_map(|action| match *action {
        Action::Play { id, card, .. } | Action::Break { id, card, .. } => Some((id, card)),
        Action::Attack { .. } => None,
    });
    let places = (0..cards.clone().count()).rev().map(layout::stacked);
    cards.zip(places).map(|((id, card), pose)| (id, card, pose))
}

impl Show {
    pub(super) fn arrange(&mut self, view: View<'_>, handling: Handling) {
        self.pieces.begin();
        for seat in Seat::BOTH {
            self.arrange_units(seat, handling);
            self.arrange_cards(seat, view, handling);
        }
        for (id, card, pose) in stacked_cards(&self.scene.stack) {
            self.pieces.place(id, Look::Card { card: Some(card), cost: None }, pose, Layer::Stack);
        }
    }

    fn arrange_units(&mut self, seat: Seat, handling: Handling) {
        let (layout, side) = (self.layout, &self.scene.sides[seat]);
        let gap = match handling.carried {
            Some((_, Carry::InGap(gap))) if seat == layout.me => Some(gap),
            _ => None,
        };
        let minions = layout.row(seat, &side.board, gap);
        let weapon = side.weapon.iter().map(|weapon| (weapon, layout.weapon(seat)));
        for (unit, pose) in weapon.chain([(&side.hero, layout.hero(seat))]).chain(minions) {
            self.pieces.place(unit.id, Look::Unit(*unit), pose, Layer::Board);
        }
    }

    fn arrange_cards(&mut self, seat: Seat, view: View<'_>, handling: Handling) {
        let (layout, side) = (self.layout, &self.scene.sides[seat]);
        let is_mine = seat == layout.me;
        let seals = side.seals.iter().enumerate().map(|(index, held)| {
            (held, Look::Sealed(view.card(seat, held.face)), layout.seal(seat, index))
        });
        let hand = side.hand.iter().enumerate().map(|(index, held)| {
            let (card, count) = (view.card(seat, held.face), side.hand.len());
            let pose = match (is_mine, card) {
                (true, _) if handling.hand_on_tray => layout::tray(index, count).faded(0.0),
                // A known card of the opponent's comes out far enough to be recognised.
                (false, Some(_)) => layout.held(seat, index, count).shifted(vec2(0.0, 22.0)),
                _ => layout.held(seat, index, count),
            };
            (held, Look::Card { card, cost: is_mine.then(|| view.cost(held)) }, pose)
        });
        for (held, look, resting) in seals.chain(hand) {
            let carry = handling.carried.filter(|&(id, _)| id == held.id).map(|(_, carry)| carry);
            let (look, pose) = match (carry, view.card(seat, held.face)) {
                (None, _) | (_, None) => (look, resting),
                (Some(Carry::Read), _) => (look, layout::lifted(resting)),
                (Some(Carry::Raised), _) => (look, resting.beside(vec2(0.0, -0.22)).zoomed(1.1)),
                (Some(Carry::At(point)), _) => {
                    (look, Pose { centre: point, angle: 0.0, ..resting })
                }
                (Some(Carry::InGap(gap)), Some(card)) => {
                    (Look::Ghost(card), layout.minion(seat, gap, side.board.len() + 1))
                }
            };
            let layer = match carry {
                None | Some(Carry::Raised | Carry::InGap(_)) => Layer::Hand,
                Some(Carry::Read | Carry::At(_)) => Layer::Lifted,
            };
            self.pieces.place(held.id, look, pose, layer);
        }
    }
}
