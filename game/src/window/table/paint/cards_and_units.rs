//! Cards, minions, heroes and weapons.

use std::cmp::Ordering;

use egui::{Color32, vec2};
use sealbound_rules::{CardId, CardType, Id, Tag, Unit};

use super::{DIMMED, Painter, SHADOW, TARGET, USABLE};
use crate::art::{self, GLOW_SCALE, Icon, Sprite};
use crate::window::table::animator::{Appearance, Piece};
use crate::window::table::controls::{Drag, Hotspot};
use crate::window::table::inspected::Inspected;
use crate::window::table::pose::Pose;
use crate::window::table::renderer::Picture;
use crate::window::table::tempo_gauges;
use crate::window::ui::keywords::KEYWORDS;
use crate::window::ui::theme::GOLD;

const BETTER: Color32 = Color32::from_rgb(120, 255, 110);
const WORSE: Color32 = Color32::from_rgb(255, 96, 84);

/// The colour of a number, by whether it is `better` than the printed one.
fn number_colour(better: Ordering) -> Color32 {
    match better {
        Ordering::Greater => BETTER,
        Ordering::Equal => Color32::WHITE,
        Ordering::Less => WORSE,
    }
}

impl Painter<'_> {
    pub(super) fn piece(&mut self, piece: &Piece) {
        // The call shows its card itself.
        if self.context.animator.call.is_some_and(|call| call.id == piece.id) {
            return;
        }
        let (pose, glow) =
            (piece.pose(), piece.is_present().then(|| self.glow_colour(piece.id)).flatten());
        match piece.appearance {
            Appearance::Card { card, cost } => {
                self.shadow_or_glow(Sprite::CardGlow, pose, glow);
                match card {
                    Some(card) => self.held_card(Some(piece.id), card, cost, pose),
                    None => _ = self.draw_list.draw(Sprite::CardBack, pose),
                }
            }
            Appearance::Sealed { card, cost, wax, is_known } => {
                self.shadow_or_glow(Sprite::CardGlow, pose, glow);
                // On so small a card, one glow is easily missed.
                if glow.is_some() {
                    self.shadow_or_glow(Sprite::CardGlow, pose.zoomed(1.12), glow);
                }
                self.face_down(card, wax, pose);
                if is_known {
                    self.known_badge(pose);
                }
                if let Some((card, cost)) = card.zip(cost) {
                    let (gem, printed) =
                        (pose.offset(vec2(-0.26, -0.41)), self.context.view.cards()[card].cost());
                    self.draw_list.draw(Sprite::ManaFull, gem.scaled(0.32));
                    self.draw_list.number(
                        cost,
                        gem.scaled(0.27),
                        number_colour(printed.cmp(&cost)),
                    );
                }
            }
            Appearance::Unit(unit) => self.unit(&unit, pose, glow),
            Appearance::Ghost(card) => {
                let printed = &self.context.view.cards()[card];
                self.shadow_or_glow(Sprite::MinionGlow, pose, Some(GOLD));
                self.draw_list.draw(Picture::Minion(card), pose);
                self.badge(art::MINION, art::MINION.attack, pose, printed.attack(), Color32::WHITE);
                self.badge(art::MINION, art::MINION.health, pose, printed.health(), Color32::WHITE);
            }
        }
    }

    fn glow_colour(&self, id: Id) -> Option<Color32> {
        match self.controls.drag {
            None => self.controls.can_use(id, self.context.view).then_some(USABLE),
            Some(Drag::Card(held) | Drag::Attacker(held)) if held == id => Some(GOLD),
            Some(_) => self.controls.drop_targets.contains(&Hotspot::Piece(id)).then_some(TARGET),
        }
    }

    /// Draws the sprite `glow` behind a piece: in `colour`, or as a shadow if there is none.
    pub(super) fn shadow_or_glow(&mut self, glow: Sprite, pose: Pose, colour: Option<Color32>) {
        // A blur needs few pixels, so one size serves all.
        let shadow_or_glow = Pose { raster_height: 140.0, ..pose.zoomed(GLOW_SCALE) };
        match colour {
            Some(colour) => self.draw_list.draw(glow, shadow_or_glow).tint(colour),
            None => self
                .draw_list
                .draw(glow, shadow_or_glow.zoomed(0.95).shifted(vec2(0.0, 5.0)))
                .tint(SHADOW),
        };
    }

    /// A number on one of a frame's badges.
    pub(super) fn badge(
        &mut self,
        frame: art::FrameLayout,
        place: Option<[f32; 2]>,
        pose: Pose,
        number: impl Into<i32>,
        colour: Color32,
    ) {
        if let Some([x, y]) = place {
            let badge = pose.offset(vec2((x - 0.5) * frame.aspect, y - 0.5));
            self.draw_list.number(number, badge.scaled(frame.digit_height), colour);
        }
    }

    pub(super) fn printed_card(&mut self, card: CardId, pose: Pose) {
        self.shadow_or_glow(Sprite::CardGlow, pose, None);
        self.card(Picture::Card(card), card, None, pose);
    }

    pub(super) fn card(&mut self, picture: Picture, card: CardId, cost: Option<u8>, pose: Pose) {
        self.draw_list.draw(picture, pose);
        self.card_numbers(None, card, cost, pose);
    }

    /// A card whose numbers include the enchantments of the held card `id`.
    fn held_card(&mut self, id: Option<Id>, card: CardId, cost: Option<u8>, pose: Pose) {
        self.draw_list.draw(Picture::Card(card), pose);
        self.card_numbers(id, card, cost, pose);
    }

    fn card_numbers(&mut self, id: Option<Id>, card: CardId, cost: Option<u8>, pose: Pose) {
        let (view, frame) = (self.context.view, art::CARD);
        let printed = &view.cards()[card];
        let cost = cost.unwrap_or(printed.cost());
        // A seal's cost is that of setting any card, so it has no printed one to differ from.
        let colour = if printed.kind() == CardType::Seal {
            Color32::WHITE
        } else {
            number_colour(printed.cost().cmp(&cost))
        };
        self.badge(frame, frame.cost, pose, cost, colour);
        if !matches!(printed.kind(), CardType::Minion | CardType::Weapon) {
            return;
        }
        let base = [printed.attack(), printed.health()].map(i32::from);
        let enchantments = view.state().enchantments.iter().filter(|it| Some(it.target) == id);
        let numbers = enchantments.fold(base, |[attack, health], it| {
            [
                it.set_attack.map_or(attack, i32::from) + i32::from(it.attack),
                it.set_health.map_or(health, i32::from) + i32::from(it.health),
            ]
        });
        for (index, place) in [frame.attack, frame.health].into_iter().enumerate() {
            let number = numbers[index].max(0);
            self.badge(frame, place, pose, number, number_colour(number.cmp(&base[index])));
        }
    }

    pub(super) fn close_up(&mut self, inspected: &Inspected) {
        if let Some((card, pose)) = inspected.card.zip(inspected.close_up) {
            self.shadow_or_glow(Sprite::CardGlow, pose, None);
            self.held_card(inspected.held(), card, inspected.cost, pose);
        }
    }

    fn unit(&mut self, unit: &Unit, pose: Pose, glow: Option<Color32>) {
        let printed = &self.context.view.cards()[unit.card];
        let (picture, frame, shape) = match printed.kind() {
            CardType::Hero => (Picture::Portrait(unit.card), art::PORTRAIT, Sprite::PortraitGlow),
            CardType::Weapon => (Picture::Weapon(unit.card), art::WEAPON, Sprite::RoundGlow),
            _ => (Picture::Minion(unit.card), art::MINION, Sprite::MinionGlow),
        };
        let (is_hero, has_taunt) = (unit.tags.has(Tag::Hero), unit.tags.has(Tag::Taunt));
        let is_active = self.context.animator.shown.active == unit.seat;
        if has_taunt && glow.is_some() {
            self.shadow_or_glow(shape, pose.zoomed(1.17), glow);
        } else if !has_taunt {
            self.shadow_or_glow(shape, pose, glow);
        }
        if has_taunt {
            self.draw_list.draw(Sprite::TauntFrame, pose.scaled(GLOW_SCALE));
        }
        let is_idle_weapon = unit.tags.has(Tag::Weapon) && !is_active;
        let is_dim = is_idle_weapon || is_hero && unit.is_dying();
        self.draw_list.draw(picture, pose).tint(if is_dim { DIMMED } else { Color32::WHITE });
        for (tag, cover) in [
            (Tag::Stealth, Sprite::StealthVeil),
            (Tag::Frozen, Sprite::FrostCover),
            (Tag::Shield, Sprite::ShieldBubble),
        ] {
            if unit.tags.has(tag) {
                self.draw_list.draw(cover, pose.scaled(GLOW_SCALE));
            }
        }

        let attack_colour = number_colour(unit.attack.cmp(&printed.attack().into()));
        self.badge(frame, frame.attack, pose, unit.attack, attack_colour);
        let life_colour = match unit.life.cmp(&unit.max_life) {
            Ordering::Less => Color32::from_rgb(255, 214, 90),
            _ if is_hero => Color32::WHITE,
            _ => number_colour(unit.life.cmp(&printed.health().into()).max(Ordering::Equal)),
        };
        self.badge(frame, frame.health, pose, unit.life, life_colour);
        if is_hero {
            self.hero_badges(unit, pose);
        }
        self.keyword_icons(unit, pose);
        let is_quick = unit.tags.has(Tag::Charge) || unit.tags.has(Tag::Rush);
        if unit.tags.has(Tag::Asleep) && is_active && !is_quick {
            self.draw_list.draw(Sprite::Sleep, pose.offset(vec2(0.3, -0.2)).scaled(0.32));
        }
    }

    fn hero_badges(&mut self, hero: &Unit, pose: Pose) {
        let can_attack = hero.attack > 0 && self.context.animator.shown.active == hero.seat;
        for (is_shown, sprite, place, number) in [
            (hero.armor > 0, Sprite::ArmourBadge, vec2(0.36, -0.02), hero.armor),
            (can_attack, Sprite::AttackBadge, vec2(-0.31, 0.33), hero.attack),
        ] {
            if is_shown {
                self.draw_list.draw(sprite, pose.offset(place).scaled(0.38));
                let digits = pose.offset(place).scaled(art::PORTRAIT.digit_height);
                self.draw_list.number(number, digits, Color32::WHITE);
            }
        }
    }

    /// An icon for each keyword, down the left edge and then down the right.
    fn keyword_icons(&mut self, unit: &Unit, pose: Pose) {
        const ROWS: usize = 3;
        let printed = &self.context.view.cards()[unit.card];
        let has_text = !unit.tags.has(Tag::Silenced);
        let keywords = KEYWORDS.iter().filter(|(tag, _)| unit.tags.has(*tag));
        let icons = (keywords.filter_map(|&(_, icon)| icon))
            .chain((has_text && printed.has_trigger()).then_some(Icon::Trigger))
            .chain((has_text && printed.has_aura()).then_some(Icon::Aura));
        for (index, icon) in icons.enumerate() {
            let (row, column) = (index % ROWS, index / ROWS);
            let across = [-0.27, -0.35, -0.36][row] + 0.2 * (column / 2) as f32;
            let side = if column % 2 == 0 { 1.0 } else { -1.0 };
            let place = pose.offset(vec2(across * side, -0.38 + 0.21 * row as f32));
            let icon_pose =
                Pose { raster_height: 26.0, ..place.zoomed(26.0 / place.raster_height) };
            self.draw_list.draw(Sprite::Icon(icon), icon_pose);
            if icon == Icon::Tempo {
                let rounds = tempo_gauges::rounds_to_go(unit, self.context.view.cards());
                self.draw_list.number(rounds, icon_pose.offset(vec2(0.42, 0.2)).scaled(0.8), GOLD);
            }
        }
    }
}
