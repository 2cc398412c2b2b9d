//! Picking something up, and putting it somewhere.

use sealbound_rules::{CardId, CardType, Command, Id, Prompt, View};

use super::{Controls, Situation, Spot, Tray, Wish};
use crate::window::table::show::{Carry, Handling};

/// What the player is in the middle of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grip {
    /// A card that has just left the hand.
    Card(Id),
    /// A card that has been put down, and lacks only its option or its target.
    Placed {
        id: Id,
        /// For a minion, how many of the shown minions are to its left.
        gap: Option<usize>,
        mode: u8,
    },
    Attacker(Id),
    Power,
    /// A face-down card, on its way back to the hand.
    Seal(Id),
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

fn has_options(view: View<'_>, id: Id) -> bool {
    held_card(view, id).is_some_and(|card| view.cards()[card].modes() > 1)
}

/// The engine's position for a gap of the shown board, which may still hold minions that have died.
fn position(gap: Option<usize>, at: Situation<'_>) -> u8 {
    let seat = at.view.seat();
    let (shown, real) = (&at.show.scene.sides[seat].board, &at.view.state().boards[seat]);
    let mut left = shown.iter().take(gap.unwrap_or(0)).rev();
    let neighbour = left.find_map(|left| real.iter().position(|minion| minion.id == left.id));
    neighbour.map_or(0, |index| index as u8 + 1)
}

impl Grip {
    /// The command that dropping it on `spot` stands for, legal or not.
    pub(super) fn command(self, spot: Spot, at: Situation<'_>) -> Command {
        let target = if let Spot::Piece(id) = spot { Some(id) } else { None };
        match self {
            Self::Card(id) if spot == Spot::SealArea || is_seal(at.view, id) => Command::Set(id),
            Self::Card(card) => {
                let gap = if let Spot::Gap(gap) = spot { Some(gap) } else { None };
                Command::Play { card, position: position(gap, at), target, mode: 0 }
            }
            Self::Placed { id, gap, mode } => {
                Command::Play { card: id, position: position(gap, at), target, mode }
            }
            Self::Attacker(attacker) => {
                Command::Attack { attacker, target: target.unwrap_or(attacker) }
            }
            Self::Power => Command::Power { target },
            Self::Seal(id) => Command::TakeBack(id),
        }
    }

    /// Where `command` would have it dropped, if that command is about it. Any gap stands for all.
    fn spot_for(self, command: Command, view: View<'_>) -> Option<Spot> {
        match (self, command) {
            (Self::Card(id), Command::Set(card)) if card == id => Some(Spot::SealArea),
            (Self::Card(id), Command::Play { card, target, position: 0, .. }) if card == id => {
                Some(match target {
                    _ if kind(view, id) == Some(CardType::Minion) => Spot::Gap(0),
                    Some(target) if !has_options(view, id) => Spot::Piece(target),
                    _ => Spot::Field,
                })
            }
            (Self::Placed { id, mode: chosen, .. }, Command::Play { card, target, mode, .. })
                if (card, mode) == (id, chosen) =>
            {
                target.map(Spot::Piece)
            }
            (Self::Attacker(id), Command::Attack { attacker, target }) if attacker == id => {
                Some(Spot::Piece(target))
            }
            (Self::Power, Command::Power { target }) => target.map(Spot::Piece),
            (Self::Seal(id), Command::TakeBack(card)) if card == id => Some(Spot::HandArea),
            _ => None,
        }
    }
}

impl Controls {
    pub(super) fn list_drops(&mut self, at: Situation<'_>) {
        self.drops.clear();
        let Some(grip) = self.grip else { return };
        for spot in self.legal.iter().filter_map(|&command| grip.spot_for(command, at.view)) {
            if spot == Spot::Gap(0) && !self.drops.contains(&spot) {
                let minions = at.show.scene.sides[at.view.seat()].board.len();
                self.drops.extend((0..=minions).map(Spot::Gap));
            } else if !self.drops.contains(&spot) {
                self.drops.push(spot);
            }
        }
    }

    /// Whether an arrow runs from the gripped thing to the pointer.
    pub(crate) fn is_aiming(&self) -> bool {
        !self.is_tray_up() && self.drops.iter().any(|spot| matches!(spot, Spot::Piece(_)))
    }

    pub(super) fn pick_up(&mut self, id: Id, at: Situation<'_>) {
        let me = at.view.seat();
        let side = &at.show.scene.sides[me];
        let is_among = |zone: &[sealbound_rules::Held]| zone.iter().any(|held| held.id == id);
        if is_among(&side.hand) {
            self.take(Grip::Card(id), Spot::Field, at);
        } else if is_among(&side.seals) && self.prompt == Some(Prompt::Answer) {
            self.attempt(Command::Break(id), at);
        } else if is_among(&side.seals) {
            self.take(Grip::Seal(id), Spot::HandArea, at);
        } else if at.show.scene.unit(id).is_some_and(|unit| unit.seat == me) {
            let is_weapon = side.weapon.is_some_and(|weapon| weapon.id == id);
            let attacker = if is_weapon { side.hero.id } else { id };
            let enemy = at.show.scene.sides[me.other()].hero.id;
            self.take(Grip::Attacker(attacker), Spot::Piece(enemy), at);
        }
    }

    pub(super) fn pick_up_power(&mut self, at: Situation<'_>) {
        let untargeted = Command::Power { target: None };
        if self.legal.contains(&untargeted) {
            self.send(untargeted);
        } else {
            self.take(Grip::Power, Spot::Field, at);
        }
    }

    /// Takes hold, or says why it cannot go to its `usual` place if it can go nowhere.
    fn take(&mut self, grip: Grip, usual: Spot, at: Situation<'_>) {
        self.grip = Some(grip);
        self.list_drops(at);
        if self.drops.is_empty() {
            self.refuse(grip.command(usual, at), at);
        } else {
            self.wishes.push(Wish::Click);
        }
    }

    pub(super) fn drop_on(&mut self, spot: Option<Spot>, at: Situation<'_>) {
        let (Some(grip), Some(spot)) = (self.grip, spot) else { return self.grip = None };
        let is_allowed = self.drops.contains(&spot);
        match (grip, spot) {
            (Grip::Card(id), Spot::Gap(gap)) => self.put_down(id, Some(gap), at),
            (Grip::Card(id), Spot::Field) if is_allowed => self.put_down(id, None, at),
            (Grip::Card(_), Spot::Field | Spot::SealArea) => {
                self.attempt(grip.command(spot, at), at)
            }
            _ if is_allowed => self.attempt(grip.command(spot, at), at),
            (_, Spot::Piece(id))
                if grip != Grip::Attacker(id) && at.show.scene.unit(id).is_some() =>
            {
                self.refuse(grip.command(spot, at), at);
            }
            _ => self.grip = None,
        }
    }

    fn put_down(&mut self, id: Id, gap: Option<usize>, at: Situation<'_>) {
        self.grip = Some(Grip::Placed { id, gap, mode: 0 });
        match held_card(at.view, id).filter(|_| has_options(at.view, id)) {
            Some(card) => self.tray = Some(Tray::of_options(card, at.view)),
            None => self.choose_option(0, at),
        }
    }

    /// Plays the placed card in `mode`, or goes on to ask for its target.
    pub(super) fn choose_option(&mut self, mode: u8, at: Situation<'_>) {
        let Some(Grip::Placed { id, gap, .. }) = self.grip else { return };
        let grip = Grip::Placed { id, gap, mode };
        self.grip = Some(grip);
        self.list_drops(at);
        if self.drops.is_empty() {
            self.attempt(grip.command(Spot::Field, at), at);
        }
    }

    /// How the cards are moved by what the player holds or points at.
    pub(crate) fn handling(&self, at: Situation<'_>) -> Handling {
        let hand = &at.show.scene.sides[at.view.seat()].hand;
        let carried = match (self.grip, self.pointed) {
            (Some(Grip::Placed { id, gap: Some(gap), .. }), _)
            | (Some(Grip::Card(id)), Some(Spot::Gap(gap))) => Some((id, Carry::InGap(gap))),
            (Some(Grip::Card(id) | Grip::Placed { id, .. }), _)
                if self.is_aiming() || self.is_tray_up() =>
            {
                Some((id, Carry::Raised))
            }
            (Some(Grip::Card(id) | Grip::Seal(id)), _) => self.aim().map(|at| (id, Carry::At(at))),
            (None, Some(Spot::Piece(id))) if hand.iter().any(|held| held.id == id) => {
                Some((id, Carry::Read))
            }
            _ => None,
        };
        let tray = self.tray.as_ref();
        let hand_on_tray = tray.is_some_and(|tray| tray.purpose == super::Purpose::Mulligan);
        Handling { carried, hand_on_tray }
    }
}
