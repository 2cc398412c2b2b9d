//! Drag and drop of cards, attackers and the hero power. Two clicks or keys do the same.

use sealbound_rules::{CardId, CardType, Command, HeldCard, Id, Prompt, View};

use super::{CardDialog, Controls, Hotspot, Intent, MatchContext};
use crate::window::table::animator::{CardPlacement, Interaction};

/// What the player is dragging or aiming.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Drag {
    /// A card from the hand, or a face-down one.
    Card(Id),
    /// A card that has been dropped, and still needs its option or its target.
    Placed {
        id: Id,
        /// For a minion, how many of the shown minions are to its left.
        gap: Option<usize>,
        mode: u8,
    },
    Attacker(Id),
    Power,
}

pub(super) fn held_card(view: View<'_>, id: Id) -> Option<CardId> {
    view.card(view.seat(), view.state().held(id)?.face)
}

fn kind(view: View<'_>, id: Id) -> Option<CardType> {
    held_card(view, id).map(|card| view.cards()[card].kind())
}

pub(super) fn is_seal(view: View<'_>, id: Id) -> bool {
    kind(view, id) == Some(CardType::Seal)
}

fn is_face_down(id: Id, context: MatchContext<'_>) -> bool {
    context.face_down(context.view.seat(), id).is_some()
}

fn has_options(view: View<'_>, id: Id) -> bool {
    held_card(view, id).is_some_and(|card| view.cards()[card].modes() > 1)
}

/// The engine's position for a gap of the shown board, which may still hold minions that have died.
fn position(gap: Option<usize>, context: MatchContext<'_>) -> u8 {
    let seat = context.view.seat();
    let (shown, real) =
        (&context.animator.shown.sides[seat].board, &context.view.state().boards[seat]);
    let mut left = shown.iter().take(gap.unwrap_or(0)).rev();
    let neighbour = left.find_map(|left| real.iter().position(|minion| minion.id == left.id));
    neighbour.map_or(0, |index| index as u8 + 1)
}

impl Drag {
    /// The command for a drop on `hotspot`, legal or not.
    pub(super) fn command(self, hotspot: Hotspot, context: MatchContext<'_>) -> Command {
        let target = if let Hotspot::Piece(id) = hotspot { Some(id) } else { None };
        match self {
            Self::Card(id) if hotspot == Hotspot::HandArea => Command::TakeBack(id),
            Self::Card(id)
                if !is_face_down(id, context)
                    && (hotspot == Hotspot::SealArea || is_seal(context.view, id)) =>
            {
                Command::Set(id)
            }
            Self::Card(card) => {
                let gap = if let Hotspot::Gap(gap) = hotspot { Some(gap) } else { None };
                Command::Play { card, position: position(gap, context), target, mode: 0 }
            }
            Self::Placed { id, gap, mode } => {
                Command::Play { card: id, position: position(gap, context), target, mode }
            }
            Self::Attacker(attacker) => {
                Command::Attack { attacker, target: target.unwrap_or(attacker) }
            }
            Self::Power => Command::Power { target },
        }
    }

    /// The drop target that gives `command`, if this drag can give it. `Gap(0)` stands for every
    /// gap.
    fn hotspot_for(self, command: Command, view: View<'_>) -> Option<Hotspot> {
        match (self, command) {
            (Self::Card(id), Command::Set(card)) if card == id => Some(Hotspot::SealArea),
            (Self::Card(id), Command::Play { card, target, position: 0, .. }) if card == id => {
                Some(match target {
                    _ if kind(view, id) == Some(CardType::Minion) => Hotspot::Gap(0),
                    Some(target) if !has_options(view, id) => Hotspot::Piece(target),
                    _ => Hotspot::Field,
                })
            }
            (Self::Placed { id, mode: chosen, .. }, Command::Play { card, target, mode, .. })
                if (card, mode) == (id, chosen) =>
            {
                target.map(Hotspot::Piece)
            }
            (Self::Attacker(id), Command::Attack { attacker, target }) if attacker == id => {
                Some(Hotspot::Piece(target))
            }
            (Self::Power, Command::Power { target }) => target.map(Hotspot::Piece),
            (Self::Card(id), Command::TakeBack(card)) if card == id => Some(Hotspot::HandArea),
            _ => None,
        }
    }
}

impl Controls {
    pub(super) fn list_drop_targets(&mut self, context: MatchContext<'_>) {
        self.drop_targets.clear();
        let Some(drag) = self.drag else { return };
        for hotspot in
            self.legal.iter().filter_map(|&command| drag.hotspot_for(command, context.view))
        {
            if hotspot == Hotspot::Gap(0) && !self.drop_targets.contains(&hotspot) {
                let minions = context.animator.shown.sides[context.view.seat()].board.len();
                self.drop_targets.extend((0..=minions).map(Hotspot::Gap));
            } else if !self.drop_targets.contains(&hotspot) {
                self.drop_targets.push(hotspot);
            }
        }
    }

    /// Whether an arrow runs from the dragged piece to the pointer.
    pub(crate) fn is_aiming(&self) -> bool {
        !self.is_dialog_open()
            && self.drop_targets.iter().any(|hotspot| matches!(hotspot, Hotspot::Piece(_)))
    }

    pub(super) fn pick_up(&mut self, id: Id, context: MatchContext<'_>) {
        let me = context.view.seat();
        let side = &context.animator.shown.sides[me];
        let is_among = |zone: &[HeldCard]| zone.iter().any(|held| held.id == id);
        if is_among(&side.hand) {
            self.start_drag(Drag::Card(id), Hotspot::Field, context);
        } else if is_among(&side.seals) && self.prompt == Some(Prompt::Answer) {
            self.try_send(Command::Break(id), context);
        } else if is_among(&side.seals) {
            self.start_drag(Drag::Card(id), Hotspot::HandArea, context);
        } else if context.face_down(me.other(), id).is_some() {
            self.offer_call(id, context);
        } else if context.animator.shown.unit(id).is_some_and(|unit| unit.seat == me) {
            let is_weapon = side.weapon.is_some_and(|weapon| weapon.id == id);
            let attacker = if is_weapon { side.hero.id } else { id };
            let enemy = context.animator.shown.sides[me.other()].hero.id;
            self.start_drag(Drag::Attacker(attacker), Hotspot::Piece(enemy), context);
        }
    }

    pub(super) fn pick_up_power(&mut self, context: MatchContext<'_>) {
        let untargeted = Command::Power { target: None };
        if self.legal.contains(&untargeted) {
            self.send(untargeted);
        } else {
            self.start_drag(Drag::Power, Hotspot::Field, context);
        }
    }

    /// Starts a drag. If it has no drop target, shows why a drop on `usual` is refused.
    fn start_drag(&mut self, drag: Drag, usual: Hotspot, context: MatchContext<'_>) {
        self.drag = Some(drag);
        self.list_drop_targets(context);
        if !self.drop_targets.is_empty() {
            return self.intents.push(Intent::PlayClick);
        }
        // The rules may refuse the usual drop, and allow another that only the lesson forbids.
        // Any card can be set, so that says nothing about why it cannot be played.
        let is_possible = |command: &Command| {
            !matches!(command, Command::Set(_))
                && drag.hotspot_for(*command, context.view).is_some()
        };
        let withheld = self.withheld.iter().copied().find(is_possible);
        self.refuse(withheld.unwrap_or(drag.command(usual, context)), context);
    }

    pub(super) fn drop_on(&mut self, hotspot: Option<Hotspot>, context: MatchContext<'_>) {
        let (Some(drag), Some(hotspot)) = (self.drag, hotspot) else { return self.drag = None };
        let is_allowed = self.drop_targets.contains(&hotspot);
        match (drag, hotspot) {
            (Drag::Card(id), Hotspot::Gap(gap)) => self.place_card(id, Some(gap), context),
            (Drag::Card(id), Hotspot::Field) if is_allowed => self.place_card(id, None, context),
            // A card that is dropped where it came from is only put down.
            (Drag::Card(id), Hotspot::SealArea) if is_face_down(id, context) => self.drag = None,
            (Drag::Card(id), Hotspot::HandArea) if !is_face_down(id, context) => self.drag = None,
            (Drag::Card(_), Hotspot::Field | Hotspot::SealArea | Hotspot::HandArea) => {
                self.try_send(drag.command(hotspot, context), context)
            }
            _ if is_allowed => self.try_send(drag.command(hotspot, context), context),
            (_, Hotspot::Piece(id))
                if drag != Drag::Attacker(id) && context.animator.shown.unit(id).is_some() =>
            {
                self.refuse(drag.command(hotspot, context), context);
            }
            _ => self.drag = None,
        }
    }

    fn place_card(&mut self, id: Id, gap: Option<usize>, context: MatchContext<'_>) {
        self.drag = Some(Drag::Placed { id, gap, mode: 0 });
        match held_card(context.view, id).filter(|_| has_options(context.view, id)) {
            Some(card) => self.dialog = Some(CardDialog::of_options(card, context.view)),
            None => self.choose_option(0, context),
        }
    }

    /// Plays the placed card in `mode`, or goes on to ask for its target.
    pub(super) fn choose_option(&mut self, mode: u8, context: MatchContext<'_>) {
        let Some(Drag::Placed { id, gap, .. }) = self.drag else { return };
        let drag = Drag::Placed { id, gap, mode };
        self.drag = Some(drag);
        self.list_drop_targets(context);
        if self.drop_targets.is_empty() {
            self.try_send(drag.command(Hotspot::Field, context), context);
        }
    }

    /// Which card the drag or the hover moves, for the animator.
    pub(crate) fn interaction(&self, context: MatchContext<'_>) -> Interaction {
        let hand = &context.animator.shown.sides[context.view.seat()].hand;
        let moved_card = match (self.drag, self.hovered) {
            (Some(Drag::Placed { id, gap: Some(gap), .. }), _)
            | (Some(Drag::Card(id)), Some(Hotspot::Gap(gap))) => {
                Some((id, CardPlacement::InGap(gap)))
            }
            (Some(Drag::Card(id) | Drag::Placed { id, .. }), _)
                if self.is_aiming() || self.is_dialog_open() =>
            {
                Some((id, CardPlacement::Raised))
            }
            (Some(Drag::Card(id)), _) => {
                self.pointer_position().map(|point| (id, CardPlacement::At(point)))
            }
            (None, Some(Hotspot::Piece(id)))
                if context.animator.call.is_none() && hand.iter().any(|held| held.id == id) =>
            {
                Some((id, CardPlacement::Enlarged))
            }
            _ => None,
        };
        let dialog = self.dialog.as_ref();
        let hand_in_dialog =
            dialog.is_some_and(|dialog| dialog.kind == super::DialogKind::Mulligan);
        Interaction { moved_card, hand_in_dialog }
    }
}
