//! The spots that can be pointed at, and where they are.

use egui::{Pos2, Rect, Vec2, pos2};
use sealbound_rules::{Id, Seat};

use super::{Controls, Grip, Purpose, Situation};
use crate::art::{CARD, PORTRAIT, TOKEN};
use crate::window::table::layout;
use crate::window::table::pose::Pose;
use crate::window::table::show::stacked_cards;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Piece(Id),
    Power(Seat),
    Mana(Seat),
    Deck(Seat),
    Graveyard(Seat),
    /// The history entry with this index.
    History(usize),
    /// The seal with the agreed hash.
    Proof,
    /// A place on the player's board, with this many minions to its left.
    Gap(usize),
    Field,
    SealArea,
    HandArea,
    Tray(usize),
    Button(Button),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    /// Ends the turn, or passes.
    Turn,
    Hold,
    Tray,
    Peek,
    Menu,
    Chat,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Zone {
    pub(crate) spot: Spot,
    pub(crate) pose: Pose,
    aspect: f32,
}

impl Zone {
    pub(crate) fn rect(&self) -> Rect {
        self.pose.rect(self.aspect)
    }

    pub(super) fn contains(&self, point: Pos2) -> bool {
        self.pose.contains(self.aspect, point)
    }

    /// How far away it seems when looking from `from` in `direction`, if it is that way at all.
    pub(super) fn distance(&self, from: Pos2, direction: Vec2) -> Option<f32> {
        let way = self.pose.centre - from;
        let (ahead, aside) = (way.dot(direction), way.dot(direction.rot90()).abs());
        // Up and down go from row to row, whatever the height differences within a fan.
        let (least, bias) = if direction.x == 0.0 { (30.0, 0.6) } else { (1.0, 4.0) };
        (ahead > least).then_some(ahead + bias * aside)
    }
}

impl Controls {
    pub(crate) fn zone(&self, spot: Spot) -> Option<&Zone> {
        self.zones.iter().find(|zone| zone.spot == spot)
    }

    fn add(&mut self, spot: Spot, pose: Pose, aspect: f32) {
        self.zones.push(Zone { spot, pose, aspect });
    }

    fn add_area(&mut self, spot: Spot, area: Rect) {
        self.add(spot, Pose::at(area.center(), area.height()), area.aspect_ratio());
    }

    fn add_button(&mut self, button: Button, pose: Pose) {
        self.add(Spot::Button(button), pose, 2.6);
    }

    pub(super) fn list_zones(&mut self, at: Situation<'_>) {
        self.zones.clear();
        if self.is_tray_up() {
            self.list_tray();
        } else if let Some(grip) = self.grip {
            self.list_places(grip, at);
        } else {
            self.list_margins(at);
            self.list_units(at);
            self.list_cards(at);
        }
        let purpose = self.tray.as_ref().map(|tray| tray.purpose);
        if matches!(purpose, Some(Purpose::Mode | Purpose::Answer(_))) {
            self.add_button(Button::Peek, layout::PEEK_BUTTON);
        }
        if !at.show.layout.is_watched {
            self.add_button(Button::Menu, layout::MENU_BUTTON);
        }
        if at.is_online {
            self.add_button(Button::Chat, layout::CHAT_BUTTON);
        }
    }

    fn list_tray(&mut self) {
        let Some(tray) = &self.tray else { return };
        let (count, has_button) = (tray.cards.len(), tray.button().is_some());
        for index in 0..count {
            self.add(Spot::Tray(index), layout::tray(index, count), CARD.aspect);
        }
        if has_button {
            self.add_button(Button::Tray, layout::TRAY_BUTTON);
        }
    }

    /// Where something in hand can be let go, rightly or not.
    fn list_places(&mut self, grip: Grip, at: Situation<'_>) {
        let layout = at.show.layout;
        self.add_area(Spot::Field, layout::FIELD);
        self.add_area(Spot::HandArea, layout::HAND_AREA);
        if self.is_aiming() {
            self.list_units(at);
        }
        let gaps = self.drops.iter().filter(|spot| matches!(spot, Spot::Gap(_))).count();
        // Each gap is its own place, which the keyboard finds, and a column of the mat for the mouse.
        for gap in 0..gaps {
            let place = layout.minion(layout.me, gap, gaps);
            self.add(Spot::Gap(gap), place, TOKEN.aspect);
        }
        for gap in 0..gaps {
            let x = layout.minion(layout.me, gap, gaps).centre.x - layout::MINION_STEP / 2.0;
            let left = if gap == 0 { layout::FIELD.left() } else { x };
            let column = Rect::from_min_max(pos2(left, layout::FIELD.top()), layout::FIELD.max);
            self.add_area(Spot::Gap(gap), column);
        }
        if matches!(grip, Grip::Card(_)) {
            self.add_area(Spot::SealArea, layout.seal_area());
        }
    }

    fn list_units(&mut self, at: Situation<'_>) {
        let layout = at.show.layout;
        let has_ghost = |seat| match self.grip {
            Some(Grip::Placed { gap, .. }) if seat == layout.me => gap,
            _ => None,
        };
        for (seat, gap) in Seat::BOTH.map(|seat| (seat, has_ghost(seat))) {
            let side = &at.show.scene.sides[seat];
            self.add(Spot::Piece(side.hero.id), layout.hero(seat), PORTRAIT.aspect);
            if let Some(weapon) = side.weapon {
                self.add(Spot::Piece(weapon.id), layout.weapon(seat), 1.0);
            }
            for (minion, pose) in layout.row(seat, &side.board, gap) {
                self.add(Spot::Piece(minion.id), pose, TOKEN.aspect);
            }
        }
    }

    fn list_cards(&mut self, at: Situation<'_>) {
        let layout = at.show.layout;
        for seat in Seat::BOTH {
            let side = &at.show.scene.sides[seat];
            for (index, held) in side.seals.iter().enumerate() {
                self.add(Spot::Piece(held.id), layout.seal(seat, index), CARD.aspect);
            }
            for (index, held) in side.hand.iter().enumerate() {
                if at.view.card(seat, held.face).is_some() {
                    let pose = layout.held(seat, index, side.hand.len());
                    self.add(Spot::Piece(held.id), pose, CARD.aspect);
                }
            }
        }
        for (id, _, pose) in stacked_cards(&at.show.scene.stack) {
            self.add(Spot::Piece(id), pose, CARD.aspect);
        }
    }

    fn list_margins(&mut self, at: Situation<'_>) {
        let layout = at.show.layout;
        for seat in Seat::BOTH {
            self.add(Spot::Power(seat), layout.power(seat), 1.0);
            self.add(Spot::Mana(seat), layout.mana(seat), 4.0);
            self.add(Spot::Deck(seat), layout.deck(seat), CARD.aspect);
            self.add(Spot::Graveyard(seat), layout.graveyard(seat), 1.0);
        }
        for (entry, pose) in self.history_tiles(at) {
            self.add(Spot::History(entry), pose, 1.0);
        }
        if !layout.is_watched {
            self.add_button(Button::Turn, layout::TURN_BUTTON);
        }
        if self.pause.is_some_and(|pause| !pause.is_held) {
            self.add_button(Button::Hold, layout::HOLD_BUTTON);
        }
        if at.is_online && self.tray.is_none() {
            self.add(Spot::Proof, layout::PROOF, 4.0);
        }
    }

    /// The index and place of each history entry in sight.
    pub(crate) fn history_tiles(
        &self,
        at: Situation<'_>,
    ) -> impl Iterator<Item = (usize, Pose)> + use<> {
        let entries = (0..at.show.history.entries.len()).rev().skip(self.history_scroll);
        entries.zip((0..layout::HISTORY_TILES).map(layout::history))
    }
}
