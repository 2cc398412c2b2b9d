//! What each player has besides cards and units: power, mana, piles and name.

use egui::{Color32, vec2};
use sealbound_rules::{Command, Player, Seat, limits};

use super::{DIMMED, Painter, USABLE};
use crate::art::{self, Icon, Sprite};
use crate::window::table::controls::Drag;
use crate::window::table::pose::Pose;
use crate::window::table::renderer::Picture;
use crate::window::ui::theme::{BAD, CREAM, GOLD, MUTED};

const ACTIVE_SIDE_LIGHT: Color32 = Color32::from_rgb(112, 86, 40);

impl Painter<'_> {
    pub(super) fn player_areas(&mut self) {
        let (shown, layout) = (&self.context.animator.shown, self.context.animator.layout);
        if shown.turn > 0 {
            let hero = layout.hero(shown.active);
            let between = hero.lerp(layout.minion(shown.active, 0, 1), 0.45);
            let light = Pose { raster_height: 128.0, height: 520.0, ..between };
            self.draw_list.draw(Sprite::Orb, light).width(1700.0).additive(ACTIVE_SIDE_LIGHT);
        }
        for seat in Seat::BOTH {
            self.power(seat);
            self.mana(shown.sides[seat].player, layout.mana(seat));
            self.piles(seat);
            let is_active = shown.turn > 0 && shown.active == seat;
            self.name_plate(seat, if is_active { GOLD } else { MUTED });
        }
    }

    pub(super) fn name_plate(&mut self, seat: Seat, colour: Color32) {
        let plate = self.context.animator.layout.name(seat);
        self.draw_list.draw(Sprite::Plate, plate);
        self.draw_list.label(&self.names[seat], plate.scaled(0.52), 156.0).tint(colour);
    }

    fn power(&mut self, seat: Seat) {
        let (animator, controls) = (self.context.animator, self.controls);
        let (player, pose) = (animator.shown.sides[seat].player, animator.layout.power(seat));
        let is_ready = || controls.legal.iter().any(|legal| matches!(legal, Command::Power { .. }));
        let glow = match controls.drag {
            _ if seat != animator.layout.me => None,
            Some(Drag::Power) => Some(GOLD),
            drag => (drag.is_none() && is_ready()).then_some(USABLE),
        };
        self.shadow_or_glow(Sprite::RoundGlow, pose, glow);
        let tint = if player.power_used { Color32::from_gray(85) } else { Color32::WHITE };
        self.draw_list.draw(Picture::Power(player.power), pose).tint(tint);
        self.badge(art::POWER, art::POWER.cost, pose, self.context.view.power_cost(seat), tint);
    }

    fn mana(&mut self, player: Player, plate: Pose) {
        self.draw_list.draw(Sprite::Plate, plate);
        let count = plate.offset(vec2(-1.3, 0.0)).scaled(0.42);
        self.draw_list.glyphs(format_args!("{}/{}", player.mana, player.crystals), count, CREAM);
        let usable = player.crystals.saturating_sub(player.locked).max(player.mana);
        for index in 0..limits::MANA {
            let (column, row) = (f32::from(index % 5), f32::from(index / 5));
            let place = plate.offset(vec2(-0.35 + 0.46 * column, -0.19 + 0.38 * row)).scaled(0.39);
            match index {
                _ if index < player.mana => self.draw_list.draw(Sprite::ManaFull, place),
                _ if index < usable => self.draw_list.draw(Sprite::ManaEmpty, place),
                _ if index < usable + player.locked => {
                    self.draw_list.draw(Sprite::ManaLocked, place)
                }
                _ => self.draw_list.draw(Sprite::ManaEmpty, place.zoomed(0.5).faded(0.35)),
            };
        }
        if player.overload > 0 {
            let icon = plate.offset(vec2(1.85, -0.5)).scaled(0.5);
            self.draw_list.draw(Sprite::Icon(Icon::Overload), icon);
            self.draw_list.number(player.overload, icon.offset(vec2(0.42, 0.2)).scaled(0.8), BAD);
        }
    }

    fn piles(&mut self, seat: Seat) {
        let (side, layout) =
            (&self.context.animator.shown.sides[seat], self.context.animator.layout);
        let deck = layout.deck(seat);
        self.shadow_or_glow(Sprite::CardGlow, deck, None);
        for depth in (0..side.deck.div_ceil(7).min(5)).rev() {
            let card = deck.shifted(vec2(2.0, 2.0) * depth as f32);
            let tint = if depth == 0 { Color32::WHITE } else { DIMMED };
            self.draw_list.draw(Sprite::CardBack, card).tint(tint);
        }
        if side.deck == 0 {
            self.draw_list
                .draw(Sprite::Skull, deck.offset(vec2(0.0, -0.1)).scaled(0.4))
                .tint(DIMMED);
        }
        let colour = if side.deck > 3 { Color32::WHITE } else { BAD };
        self.draw_list.number(side.deck as i32, deck.offset(vec2(0.0, 0.34)).scaled(0.27), colour);

        let grave = layout.graveyard(seat);
        let tint = if side.graveyard.is_empty() { DIMMED } else { Color32::WHITE };
        self.draw_list.draw(Sprite::Grave, grave).tint(tint);
        let count = grave.offset(vec2(0.0, 0.56)).scaled(0.38);
        self.draw_list.number(side.graveyard.len() as i32, count, tint);
    }
}
