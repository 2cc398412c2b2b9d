//! The hotspots, which are what can be hovered or pressed, and their hitboxes.

use egui::{Pos2, Rect, Vec2, pos2};
use sealbound_rules::{Id, Seat};

use super::{Controls, DialogKind, Drag, MatchContext};
use crate::art::{CARD, MINION, PORTRAIT};
use crate::window::table::animator::stacked_cards;
use crate::window::table::layout;
use crate::window::table::pose::Pose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hotspot {
    Piece(Id),
    /// The mark under one of the player's face-down cards.
    Mark(Id),
    Power(Seat),
    Mana(Seat),
    Deck(Seat),
    Graveyard(Seat),
    /// The history entry with this index.
    History(usize),
    /// The plate that shows the step and the state hash.
    StateHash,
    /// A place on the player's board, with this many minions to its left.
    Gap(usize),
    Field,
    SealArea,
    HandArea,
    DialogCard(usize),
    Button(Button),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    /// Ends the turn, or passes.
    Turn,
    Dialog,
    /// Closes the dialog of a call.
    Cancel,
    Peek,
    Menu,
    Chat,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hitbox {
    pub(crate) hotspot: Hotspot,
    pub(crate) pose: Pose,
    aspect: f32,
}

impl Hitbox {
    pub(crate) fn rect(&self) -> Rect {
        self.pose.rect(self.aspect)
    }

    pub(super) fn contains(&self, point: Pos2) -> bool {
        self.pose.contains(self.aspect, point)
    }

    /// The weighted distance from `from` for an arrow key, or `None` if it does not lie in
    /// `direction`.
    pub(super) fn distance(&self, from: Pos2, direction: Vec2) -> Option<f32> {
        let way = self.pose.centre - from;
        let (ahead, aside) = (way.dot(direction), way.dot(direction.rot90()).abs());
        // Up and down ignore the small height differences within a fanned hand.
        let (least, bias) = if direction.x == 0.0 { (30.0, 0.6) } else { (1.0, 4.0) };
        (ahead > least).then_some(ahead + bias * aside)
    }
}

impl Controls {
    pub(crate) fn hitbox(&self, hotspot: Hotspot) -> Option<&Hitbox> {
        self.hitboxes.iter().find(|hitbox| hitbox.hotspot == hotspot)
    }

    fn add(&mut self, hotspot: Hotspot, pose: Pose, aspect: f32) {
        self.hitboxes.push(Hitbox { hotspot, pose, aspect });
    }

    fn add_area(&mut self, hotspot: Hotspot, area: Rect) {
        self.add(hotspot, Pose::at(area.center(), area.height()), area.aspect_ratio());
    }

    fn add_button(&mut self, button: Button, pose: Pose) {
        self.add(Hotspot::Button(button), pose, 2.6);
    }

    pub(super) fn list_hitboxes(&mut self, context: MatchContext<'_>) {
        self.hitboxes.clear();
        if self.is_dialog_open() {
            self.list_dialog(context);
        } else if let Some(drag) = self.drag {
            self.list_drop_areas(drag, context);
        } else {
            self.list_hud(context);
            self.list_units(context);
            self.list_cards(context);
        }
        let kind = self.dialog.as_ref().map(|dialog| dialog.kind);
        if matches!(kind, Some(DialogKind::Mode | DialogKind::Answer(_))) {
            self.add_button(Button::Peek, layout::PEEK_BUTTON);
        }
        if !context.animator.layout.is_spectating {
            self.add_button(Button::Menu, layout::MENU_BUTTON);
        }
        if context.is_online {
            self.add_button(Button::Chat, layout::CHAT_BUTTON);
        }
    }

    fn list_dialog(&mut self, context: MatchContext<'_>) {
        let Some(dialog) = &self.dialog else { return };
        let has_button = dialog.button().is_some();
        let is_call = matches!(dialog.kind, DialogKind::Call(_));
        self.hitboxes.extend((0..dialog.cards.len()).map(|index| Hitbox {
            hotspot: Hotspot::DialogCard(index),
            pose: dialog.pose(index),
            aspect: CARD.aspect,
        }));
        if is_call {
            self.add_button(Button::Dialog, layout::CALL_BUTTON);
            self.add_button(Button::Cancel, layout::CANCEL_CALL_BUTTON);
        } else if has_button {
            self.add_button(Button::Dialog, layout::DIALOG_BUTTON);
        }
        if self.is_mulligan_open() {
            self.add(Hotspot::Power(context.view.seat().other()), layout::MULLIGAN_POWER, 1.0);
        }
    }

    /// Adds the areas in which a drag can end, whether or not the drop is legal.
    fn list_drop_areas(&mut self, drag: Drag, context: MatchContext<'_>) {
        let layout = context.animator.layout;
        self.add_area(Hotspot::Field, layout::FIELD);
        self.add_area(Hotspot::HandArea, layout::HAND_AREA);
        if self.is_aiming() {
            self.list_units(context);
        }
        let gaps =
            self.drop_targets.iter().filter(|hotspot| matches!(hotspot, Hotspot::Gap(_))).count();
        // Each gap has two hitboxes: its own place for the keyboard, and a column of the mat for
        // the mouse.
        for gap in 0..gaps {
            let place = layout.minion(layout.me, gap, gaps);
            self.add(Hotspot::Gap(gap), place, MINION.aspect);
        }
        for gap in 0..gaps {
            let x = layout.minion(layout.me, gap, gaps).centre.x - layout::MINION_STEP / 2.0;
            let left = if gap == 0 { layout::FIELD.left() } else { x };
            let column = Rect::from_min_max(pos2(left, layout::FIELD.top()), layout::FIELD.max);
            self.add_area(Hotspot::Gap(gap), column);
        }
        if matches!(drag, Drag::Card(_)) {
            self.add_area(Hotspot::SealArea, layout.seal_area());
        }
    }

    fn list_units(&mut self, context: MatchContext<'_>) {
        let layout = context.animator.layout;
        let ghost_gap = |seat| match self.drag {
            Some(Drag::Placed { gap, .. }) if seat == layout.me => gap,
            _ => None,
        };
        for (seat, gap) in Seat::BOTH.map(|seat| (seat, ghost_gap(seat))) {
            let side = &context.animator.shown.sides[seat];
            self.add(Hotspot::Piece(side.hero.id), layout.hero(seat), PORTRAIT.aspect);
            if let Some(weapon) = side.weapon {
                self.add(Hotspot::Piece(weapon.id), layout.weapon(seat), 1.0);
            }
            for (minion, pose) in layout.row(seat, &side.board, gap) {
                self.add(Hotspot::Piece(minion.id), pose, MINION.aspect);
            }
        }
    }

    fn list_cards(&mut self, context: MatchContext<'_>) {
        let layout = context.animator.layout;
        for seat in Seat::BOTH {
            let side = &context.animator.shown.sides[seat];
            for (index, held) in side.seals.iter().enumerate() {
                self.add(Hotspot::Piece(held.id), layout.seal(seat, index), CARD.aspect);
                if seat == layout.me && !layout.is_spectating {
                    self.add(Hotspot::Mark(held.id), layout.seal_tab(seat, index), 2.6);
                } else if self.can_call(held.id) {
                    self.add(Hotspot::Piece(held.id), layout.seal_tab(seat, index), 2.6);
                }
            }
            for (index, held) in side.hand.iter().enumerate() {
                if context.view.card(seat, held.face).is_some() {
                    let pose = layout.hand_card(seat, index, side.hand.len());
                    self.add(Hotspot::Piece(held.id), pose, CARD.aspect);
                }
            }
        }
        for (id, _, pose) in stacked_cards(&context.animator.shown.stack) {
            self.add(Hotspot::Piece(id), pose, CARD.aspect);
        }
    }

    fn list_hud(&mut self, context: MatchContext<'_>) {
        let layout = context.animator.layout;
        for seat in Seat::BOTH {
            self.add(Hotspot::Power(seat), layout.power(seat), 1.0);
            self.add(Hotspot::Mana(seat), layout.mana(seat), 4.0);
            self.add(Hotspot::Deck(seat), layout.deck(seat), CARD.aspect);
            self.add(Hotspot::Graveyard(seat), layout.graveyard(seat), 1.0);
        }
        for index in 0..self.log_rows.len() {
            let (entry, row) = self.log_rows[index];
            self.add_area(Hotspot::History(entry), row);
        }
        if !layout.is_spectating {
            self.add_button(Button::Turn, layout::TURN_BUTTON);
        }

        if context.is_online && context.shows_details && self.dialog.is_none() {
            self.add(Hotspot::StateHash, layout::STATE_HASH, 4.0);
        }
    }
}
