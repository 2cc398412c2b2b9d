//! What each player has besides cards and units: power, mana, piles and name.

use egui::{Color32, vec2};
use sealbound_rules::{Command, Player, Seat, limits};

use super::{Painter, READY, SPENT};
use crate::art::{self, Mark, Sprite};
use crate::window::table::controls::Grip;
use crate::window::table::pose::Pose;
use crate::window::table::sprites::Picture;
use crate::window::theme::{BAD, CREAM, GOLD, MUTED};

const LAMPLIGHT: Color32 = Color32::from_rgb(112, 86, 40);

impl Painter<'_> {
    pub(super) fn sides(&mut self) {
        let (scene, layout) = (&self.at.show.scene, self.at.show.layout);
        if scene.turn > 0 {
            let hero = layout.hero(scene.active);
            let between = hero.towards(layout.minion(scene.active, 0, 1), 0.45);
            let light = Pose { detail: 128.0, height: 520.0, ..between };
            self.brush.draw(Sprite::Orb, light).width(1700.0).shine(LAMPLIGHT);
        }
        for seat in Seat::BOTH {
            self.power(seat);
            self.mana(scene.sides[seat].player, layout.mana(seat));
            self.piles(seat);
            let is_active = scene.turn > 0 && scene.active == seat;
            let (plate, colour) = (layout.name(seat), if is_active { GOLD } else { MUTED });
            self.brush.draw(Sprite::Plate, plate);
            self.brush.label(&self.names[seat], plate.part(0.52), 156.0).tint(colour);
        }
    }

    fn power(&mut self, seat: Seat) {
        let (show, controls) = (self.at.show, self.controls);
        let (player, pose) = (show.scene.sides[seat].player, show.layout.power(seat));
        let is_ready = || controls.legal.iter().any(|legal| matches!(legal, Command::Power { .. }));
        let glow = match controls.grip {
            _ if seat != show.layout.me => None,
            Some(Grip::Power) => Some(GOLD),
            grip => (grip.is_none() && is_ready()).then_some(READY),
        };
        self.halo(Sprite::RoundGlow, pose, glow);
        let tint = if player.power_used { Color32::from_gray(85) } else { Color32::WHITE };
        self.brush.draw(Picture::Power(player.power), pose).tint(tint);
        self.badge(art::POWER, art::POWER.cost, pose, self.at.view.power_cost(seat), tint);
    }

    fn mana(&mut self, player: Player, plate: Pose) {
        self.brush.draw(Sprite::Plate, plate);
        let count = plate.beside(vec2(-1.3, 0.0)).part(0.42);
        self.brush.glyphs(format_args!("{}/{}", player.mana, player.crystals), count, CREAM);
        let usable = player.crystals.saturating_sub(player.locked).max(player.mana);
        for index in 0..limits::MANA {
            let (column, row) = (f32::from(index % 5), f32::from(index / 5));
            let place = plate.beside(vec2(-0.35 + 0.46 * column, -0.19 + 0.38 * row)).part(0.39);
            match index {
                _ if index < player.mana => self.brush.draw(Sprite::ManaFull, place),
                _ if index < usable => self.brush.draw(Sprite::ManaEmpty, place),
                _ if index < usable + player.locked => self.brush.draw(Sprite::ManaLocked, place),
                _ => self.brush.draw(Sprite::ManaEmpty, place.zoomed(0.5).faded(0.35)),
            };
        }
        if player.overload > 0 {
            let medal = plate.beside(vec2(1.85, -0.5)).part(0.5);
            self.brush.draw(Sprite::Mark(Mark::Overload), medal);
            self.brush.number(player.overload, medal.beside(vec2(0.42, 0.2)).part(0.8), BAD);
        }
    }

    fn piles(&mut self, seat: Seat) {
        let (side, layout) = (&self.at.show.scene.sides[seat], self.at.show.layout);
        let deck = layout.deck(seat);
        self.halo(Sprite::CardGlow, deck, None);
        for depth in (0..side.deck.div_ceil(7).min(5)).rev() {
            let card = deck.shifted(vec2(2.0, 2.0) * depth as f32);
            let tint = if depth == 0 { Color32::WHITE } else { SPENT };
            self.brush.draw(Sprite::CardBack, card).tint(tint);
        }
        if side.deck == 0 {
            self.brush.draw(Sprite::Skull, deck.beside(vec2(0.0, -0.1)).part(0.4)).tint(SPENT);
        }
        let colour = if side.deck > 3 { Color32::WHITE } else { BAD };
        self.brush.number(side.deck as i32, deck.beside(vec2(0.0, 0.34)).part(0.27), colour);

        let grave = layout.graveyard(seat);
        let tint = if side.graveyard.is_empty() { SPENT } else { Color32::WHITE };
        self.brush.draw(Sprite::Grave, grave).tint(tint);
        let count = grave.beside(vec2(0.0, 0.56)).part(0.38);
        self.brush.number(side.graveyard.len() as i32, count, tint);
    }
}
