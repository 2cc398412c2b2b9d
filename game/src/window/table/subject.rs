//! The thing that the player points at to learn about it.

use egui::Rect;
use sealbound_rules::{CardId, CardType, Seat, Unit};

use super::controls::{Controls, Purpose, Situation, Spot};
use super::layout;
use super::pose::Pose;
use super::show::Look;
use crate::art::CARD;

pub(crate) struct Subject {
    pub(super) spot: Spot,
    pub(super) card: Option<CardId>,
    pub(super) cost: Option<u8>,
    pub(super) unit: Option<Unit>,
    /// Where its card is shown large, unless it is that large already.
    pub(super) close_up: Option<Pose>,
    /// What notes about it must not cover.
    pub(super) room: Rect,
}

impl Subject {
    pub(super) fn pointed(controls: &Controls, at: Situation<'_>) -> Option<Self> {
        let spot =
            controls.pointed.filter(|_| controls.grip.is_none() && controls.pointer.is_asking())?;
        let (zone, show) = (controls.zone(spot)?, at.show);
        let mut subject =
            Self { spot, card: None, cost: None, unit: None, close_up: None, room: zone.rect() };
        match spot {
            Spot::Piece(id) => match show.pieces.get(id)?.look {
                Look::Card { card, cost: Some(_) } => {
                    let room = layout::lifted(zone.pose).rect(CARD.aspect);
                    return Some(Self { card, room, ..subject });
                }
                Look::Card { card, .. } | Look::Sealed(card) => subject.card = card,
                Look::Unit(unit) => (subject.card, subject.unit) = (Some(unit.card), Some(unit)),
                Look::Ghost(_) => return None,
            },
            Spot::Power(seat) => {
                subject.card = Some(show.scene.sides[seat].player.power);
                subject.cost = Some(at.view.power_cost(seat));
            }
            Spot::History(index) => subject.card = show.history.entries.get(index)?.card,
            Spot::Tray(index) => {
                let tray = controls.tray.as_ref().filter(|tray| tray.purpose != Purpose::Mode)?;
                subject.card = Some(tray.cards.get(index)?.card);
            }
            Spot::Mana(_) | Spot::Deck(_) | Spot::Graveyard(_) | Spot::Proof => {}
            _ => return None,
        }
        let has_face = |card: CardId| at.view.cards()[card].kind() != CardType::Hero;
        if subject.card.is_some_and(has_face) && zone.pose.height < layout::READING {
            let close_up = layout::close_up(subject.room);
            subject.close_up = Some(close_up);
            subject.room = subject.room.union(close_up.rect(CARD.aspect));
        }
        Some(subject)
    }

    /// Who holds it, if it is a face-down card.
    pub(super) fn sealed_by(&self, at: Situation<'_>) -> Option<Seat> {
        let holds = |seat: &Seat| {
            at.show.scene.sides[*seat].seals.iter().any(|held| Spot::Piece(held.id) == self.spot)
        };
        Seat::BOTH.into_iter().find(holds)
    }
}
