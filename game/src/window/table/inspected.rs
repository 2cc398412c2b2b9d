//! The hovered card, unit or pile, whose close-up and tooltip are shown.

use egui::{Rect, Vec2};
use sealbound_rules::{CardId, CardType, HeldCard, Id, Seat, Unit};

use super::animator::Appearance;
use super::controls::{Controls, DialogKind, Hotspot, MatchContext};
use super::placement::KeepClear;
use super::pose::Pose;
use crate::art::CARD;

/// A card of a dialog that is this high needs no close-up.
const LEGIBLE_HEIGHT: f32 = 270.0;

pub(crate) struct Inspected {
    pub(super) hotspot: Hotspot,
    pub(super) card: Option<CardId>,
    /// Which option of its card it is, in the dialog of a "choose one" card.
    pub(super) mode: Option<u8>,
    pub(super) cost: Option<u8>,
    pub(super) unit: Option<Unit>,
    /// Where its card is shown large, unless it is that large already.
    pub(super) close_up: Option<Pose>,
    /// Where it lies, or where it is lifted to.
    pub(super) source: Rect,
    keep_clear: KeepClear,
}

impl Inspected {
    pub(super) fn hovered(controls: &Controls, context: MatchContext<'_>) -> Option<Self> {
        let hotspot = controls.hovered.filter(|_| {
            controls.drag.is_none()
                && controls.pointer.wants_tooltip()
                && context.animator.call.is_none()
        })?;
        let (hitbox, animator) = (controls.hitbox(hotspot)?, context.animator);
        let mut inspected = Self {
            hotspot,
            card: None,
            mode: None,
            cost: None,
            unit: None,
            close_up: None,
            source: hitbox.rect(),
            keep_clear: if controls.is_dialog_open() {
                KeepClear::LOG
            } else {
                KeepClear::of(animator)
            },
        };
        match hotspot {
            Hotspot::Piece(id) => match animator.pieces.get(id)?.appearance {
                Appearance::Card { card, cost: Some(_) } => {
                    let face_down = animator.shown.sides[animator.layout.me].seals.len();
                    let source = animator.layout.lifted(hitbox.pose, face_down).rect(CARD.aspect);
                    return Some(Self { card, source, ..inspected });
                }
                Appearance::Card { card, .. } => inspected.card = card,
                Appearance::Sealed { card, cost, .. } => {
                    (inspected.card, inspected.cost) = (card, cost)
                }
                Appearance::Unit(unit) => {
                    (inspected.card, inspected.unit) = (Some(unit.card), Some(unit))
                }
                Appearance::Ghost(_) => return None,
            },
            Hotspot::Power(seat) => {
                inspected.card = Some(animator.shown.sides[seat].player.power);
                inspected.cost = Some(context.view.power_cost(seat));
            }
            Hotspot::History(index) => inspected.card = animator.history.entries.get(index)?.card(),
            Hotspot::DialogCard(index) => {
                let dialog = controls.dialog.as_ref()?;
                inspected.mode = (dialog.kind == DialogKind::Mode).then_some(index as u8);
                inspected.card = Some(dialog.cards.get(index)?.card);
            }
            Hotspot::Mana(_)
            | Hotspot::Deck(_)
            | Hotspot::Graveyard(_)
            | Hotspot::StateHash
            | Hotspot::Mark(_) => {}
            _ => return None,
        }
        let has_face = |card: CardId| context.view.cards()[card].kind() != CardType::Hero;
        let is_large = inspected.mode.is_some()
            || matches!(hotspot, Hotspot::DialogCard(_)) && hitbox.pose.height >= LEGIBLE_HEIGHT;
        if inspected.card.is_some_and(has_face) && !is_large {
            inspected.close_up = Some(inspected.keep_clear.close_up(inspected.source));
        }
        Some(inspected)
    }

    /// Where its tooltip goes, if that has this `size`.
    pub(super) fn tooltip(&self, size: Vec2) -> Rect {
        self.keep_clear.tooltip(size, self.source, self.close_up.map(|card| card.rect(CARD.aspect)))
    }

    /// Its id, if it is a card that is not in play.
    pub(super) fn held(&self) -> Option<Id> {
        match self.hotspot {
            Hotspot::Piece(id) if self.unit.is_none() => Some(id),
            _ => None,
        }
    }

    /// Its owner and its wax, if it is a face-down card.
    pub(super) fn face_down<'a>(&self, context: MatchContext<'a>) -> Option<(Seat, &'a HeldCard)> {
        let id = self.held()?;
        Seat::BOTH.into_iter().find_map(|seat| Some((seat, context.face_down(seat, id)?)))
    }
}
