//! Cards, minions, heroes and weapons.

use std::cmp::Ordering;

use egui::{Color32, vec2};
use sealbound_rules::{CardId, CardType, Id, Tag, Unit};

use super::{Painter, READY, SHADE, SPENT, TARGET};
use crate::art::{self, HALO, Mark, Sprite};
use crate::window::table::controls::{Grip, Spot};
use crate::window::table::pose::Pose;
use crate::window::table::show::{Look, Piece};
use crate::window::table::sprites::Picture;
use crate::window::table::subject::Subject;
use crate::window::table::words::KEYWORDS;
use crate::window::theme::GOLD;

const BETTER: Color32 = Color32::from_rgb(120, 255, 110);
const WORSE: Color32 = Color32::from_rgb(255, 96, 84);

/// The colour of a number that is `better` than printed, or the same, or worse.
fn ink(better: Ordering) -> Color32 {
    match better {
        Ordering::Greater => BETTER,
        Ordering::Equal => Color32::WHITE,
        Ordering::Less => WORSE,
    }
}

impl Painter<'_> {
    pub(super) fn piece(&mut self, piece: &Piece) {
        let (pose, glow) =
            (piece.pose(), piece.is_present().then(|| self.glow(piece.id)).flatten());
        match piece.look {
            Look::Card { card, cost } => {
                self.halo(Sprite::CardGlow, pose, glow);
                match card {
                    Some(card) => self.card(Picture::Card(card), card, cost, pose),
                    None => _ = self.brush.draw(Sprite::CardBack, pose),
                }
            }
            Look::Sealed(card) => {
                self.halo(Sprite::CardGlow, pose, glow);
                // On so small a card, one glow is easily missed.
                if glow.is_some() {
                    self.halo(Sprite::CardGlow, pose.zoomed(1.12), glow);
                }
                let Some(card) = card else {
                    self.brush.draw(Sprite::SealedCard, pose);
                    return;
                };
                self.brush.draw(Picture::Card(card), pose).tint(Color32::from_gray(215));
                self.brush.draw(Sprite::WaxSeal, pose.beside(vec2(0.0, 0.27)).part(0.44));
            }
            Look::Unit(unit) => self.unit(&unit, pose, glow),
            Look::Ghost(card) => {
                let printed = &self.at.view.cards()[card];
                self.halo(Sprite::TokenGlow, pose, Some(GOLD));
                self.brush.draw(Picture::Token(card), pose);
                self.badge(art::TOKEN, art::TOKEN.attack, pose, printed.attack(), Color32::WHITE);
                self.badge(art::TOKEN, art::TOKEN.health, pose, printed.health(), Color32::WHITE);
            }
        }
    }

    fn glow(&self, id: Id) -> Option<Color32> {
        match self.controls.grip {
            None => self.controls.is_ready(id, self.at.view).then_some(READY),
            Some(Grip::Card(held) | Grip::Attacker(held) | Grip::Seal(held)) if held == id => {
                Some(GOLD)
            }
            Some(_) => self.controls.drops.contains(&Spot::Piece(id)).then_some(TARGET),
        }
    }

    /// A shadow in the shape `glow`, and a light around it if there is a `colour`.
    pub(super) fn halo(&mut self, glow: Sprite, pose: Pose, colour: Option<Color32>) {
        // A blur needs few pixels, so one size serves all.
        let halo = Pose { detail: 140.0, ..pose.zoomed(HALO) };
        match colour {
            Some(colour) => self.brush.draw(glow, halo).tint(colour),
            None => self.brush.draw(glow, halo.zoomed(0.95).shifted(vec2(0.0, 5.0))).tint(SHADE),
        };
    }

    /// A number on one of a frame's badges.
    pub(super) fn badge(
        &mut self,
        frame: art::Layout,
        place: Option<[f32; 2]>,
        pose: Pose,
        number: impl Into<i32>,
        colour: Color32,
    ) {
        if let Some([x, y]) = place {
            let badge = pose.beside(vec2((x - 0.5) * frame.aspect, y - 0.5));
            self.brush.number(number, badge.part(frame.digit_height), colour);
        }
    }

    pub(super) fn printed_card(&mut self, card: CardId, pose: Pose) {
        self.halo(Sprite::CardGlow, pose, None);
        self.card(Picture::Card(card), card, None, pose);
    }

    pub(super) fn card(&mut self, picture: Picture, card: CardId, cost: Option<u8>, pose: Pose) {
        let (printed, frame) = (&self.at.view.cards()[card], art::CARD);
        self.brush.draw(picture, pose);
        let cost = cost.unwrap_or(printed.cost());
        self.badge(frame, frame.cost, pose, cost, ink(printed.cost().cmp(&cost)));
        if matches!(printed.kind(), CardType::Minion | CardType::Weapon) {
            self.badge(frame, frame.attack, pose, printed.attack(), Color32::WHITE);
            self.badge(frame, frame.health, pose, printed.health(), Color32::WHITE);
        }
    }

    pub(super) fn close_up(&mut self, subject: &Subject) {
        if let Some((card, pose)) = subject.card.zip(subject.close_up) {
            self.halo(Sprite::CardGlow, pose, None);
            self.card(Picture::Card(card), card, subject.cost, pose);
        }
    }

    fn unit(&mut self, unit: &Unit, pose: Pose, glow: Option<Color32>) {
        let printed = &self.at.view.cards()[unit.card];
        let (picture, frame, shape) = match printed.kind() {
            CardType::Hero => (Picture::Portrait(unit.card), art::PORTRAIT, Sprite::PortraitGlow),
            CardType::Weapon => (Picture::Weapon(unit.card), art::WEAPON, Sprite::RoundGlow),
            _ => (Picture::Token(unit.card), art::TOKEN, Sprite::TokenGlow),
        };
        let (is_hero, has_taunt) = (unit.tags.has(Tag::Hero), unit.tags.has(Tag::Taunt));
        let is_active = self.at.show.scene.active == unit.seat;
        if has_taunt && glow.is_some() {
            self.halo(shape, pose.zoomed(1.17), glow);
        } else if !has_taunt {
            self.halo(shape, pose, glow);
        }
        if has_taunt {
            self.brush.draw(Sprite::TauntFrame, pose.part(HALO));
        }
        let is_sheathed = unit.tags.has(Tag::Weapon) && !is_active;
        let is_dim = is_sheathed || is_hero && unit.is_dying();
        self.brush.draw(picture, pose).tint(if is_dim { SPENT } else { Color32::WHITE });
        for (tag, cover) in [
            (Tag::Stealth, Sprite::StealthVeil),
            (Tag::Frozen, Sprite::FrostCover),
            (Tag::Shield, Sprite::ShieldBubble),
        ] {
            if unit.tags.has(tag) {
                self.brush.draw(cover, pose.part(HALO));
            }
        }

        let attack_ink = ink(unit.attack.cmp(&printed.attack().into()));
        self.badge(frame, frame.attack, pose, unit.attack, attack_ink);
        let life_ink = match unit.life.cmp(&unit.max_life) {
            Ordering::Less => Color32::from_rgb(255, 214, 90),
            _ if is_hero => Color32::WHITE,
            _ => ink(unit.life.cmp(&printed.health().into()).max(Ordering::Equal)),
        };
        self.badge(frame, frame.health, pose, unit.life, life_ink);
        if is_hero {
            self.hero_badges(unit, pose);
        }
        self.medals(unit, pose);
        let is_quick = unit.tags.has(Tag::Charge) || unit.tags.has(Tag::Rush);
        if unit.tags.has(Tag::Asleep) && is_active && !is_quick {
            self.brush.draw(Sprite::Sleep, pose.beside(vec2(0.3, -0.2)).part(0.32));
        }
    }

    fn hero_badges(&mut self, hero: &Unit, pose: Pose) {
        let swings = hero.attack > 0 && self.at.show.scene.active == hero.seat;
        for (is_shown, sprite, place, number) in [
            (hero.armor > 0, Sprite::ArmourBadge, vec2(0.36, -0.02), hero.armor),
            (swings, Sprite::AttackBadge, vec2(-0.31, 0.33), hero.attack),
        ] {
            if is_shown {
                self.brush.draw(sprite, pose.beside(place).part(0.38));
                let digits = pose.beside(place).part(art::PORTRAIT.digit_height);
                self.brush.number(number, digits, Color32::WHITE);
            }
        }
    }

    /// A medal for each keyword, down the left edge and then down the right.
    fn medals(&mut self, unit: &Unit, pose: Pose) {
        const ROWS: usize = 3;
        let printed = &self.at.view.cards()[unit.card];
        let has_text = !unit.tags.has(Tag::Silenced);
        let keywords = KEYWORDS.iter().filter(|(tag, _)| unit.tags.has(*tag));
        let marks = (keywords.filter_map(|&(_, mark)| mark))
            .chain((has_text && printed.has_trigger()).then_some(Mark::Trigger))
            .chain((has_text && printed.has_aura()).then_some(Mark::Aura));
        for (index, mark) in marks.enumerate() {
            let (row, column) = (index % ROWS, index / ROWS);
            let across = [-0.27, -0.35, -0.36][row] + 0.2 * (column / 2) as f32;
            let side = if column % 2 == 0 { 1.0 } else { -1.0 };
            let place = pose.beside(vec2(across * side, -0.38 + 0.21 * row as f32));
            let medal = Pose { detail: 26.0, ..place.zoomed(26.0 / place.detail) };
            self.brush.draw(Sprite::Mark(mark), medal);
        }
    }
}
