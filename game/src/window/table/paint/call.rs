//! A call: the stakes that are shown before it, and the card that turns over.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Color32, pos2, vec2};
use sealbound_rules::{CardId, Id};

use super::Painter;
use super::face_down::wax_drops;
use crate::art::{CARD, Sprite};
use crate::window::table::animator::{CallScene, SUSPENSE_SECONDS, VERDICT_SECONDS};
use crate::window::table::layout::{CALL_RIBBON, CALL_VERDICT, CALLED_CARD};
use crate::window::table::pose::{Pose, progress_between};
use crate::window::table::renderer::Picture;
use crate::window::ui::theme::{BAD, CREAM, GOLD, GOOD};

impl Painter<'_> {
    /// The card of the call dialog, between what a right and a wrong call would do.
    pub(super) fn stakes(&mut self, id: Id) {
        let (view, owner) = (self.context.view, self.context.view.seat().other());
        let Some(held) = self.context.face_down(owner, id) else { return };
        self.shadow_or_glow(Sprite::CardGlow, CALLED_CARD, Some(GOLD));
        self.face_down(view.card(owner, held.face), held.wax, CALLED_CARD);
        let damage = view.wrong_call_damage(held);
        let right = ["table-if-bluff", "table-if-bluff-right", "table-if-bluff-result"];
        let hero = view.state().heroes[view.seat()];
        let is_lethal = i16::from(damage) >= hero.life + hero.armor;
        let price = if is_lethal { "table-if-seal-lethal" } else { "table-if-seal-damage" };
        let wrong = ["table-if-seal", price, "table-if-seal-result"];
        for (x, colour, [heading, lines @ ..]) in [(362.0, GOOD, right), (918.0, BAD, wrong)] {
            let area = Pose::at(pos2(x, CALLED_CARD.centre.y), 170.0).rect(1.8);
            self.draw_list.fill(area, Color32::from_black_alpha(215));
            self.corners(area, colour);
            self.text(heading, Pose::at(area.center() - vec2(0.0, 46.0), 34.0), 286.0, colour);
            for (line, y) in lines.into_iter().zip([6.0, 44.0]) {
                let pose = Pose::at(area.center() + vec2(0.0, y), 25.0);
                self.draw_list.label(self.texts.numbered(line, damage), pose, 286.0).tint(CREAM);
            }
        }
        let line = Pose::at(pos2(640.0, 588.0), 26.0);
        self.text_background(line);
        self.draw_list
            .label(self.texts.numbered("table-call-cost", view.call_cost()), line, 760.0)
            .tint(GOLD);
    }

    pub(super) fn call_scene(&mut self) {
        let Some(scene) = self.context.animator.call else { return };
        let is_mine = scene.caller == self.context.view.seat();
        let presence = match scene.verdict {
            None => progress_between(scene.age, 0.0, 0.3),
            Some(_) => 1.0 - progress_between(scene.age, VERDICT_SECONDS - 0.25, VERDICT_SECONDS),
        };
        let risen = if self.reduced_motion { 1.0 } else { easing::cubic_out(presence) };
        let pose = scene.place.lerp(CALLED_CARD, risen);
        self.shade((165.0 * presence) as u8);
        let title = match scene.verdict {
            None => {
                self.trembling_card(scene, pose);
                if is_mine { "table-you-call" } else { "table-they-call" }
            }
            Some((card, is_right)) => {
                let colour = if is_right == is_mine { GOOD } else { BAD };
                self.turning_card(scene, card, pose, colour);
                let text_id = match (is_mine, is_right) {
                    (true, true) => "table-you-were-right",
                    (true, false) => "table-you-were-wrong",
                    (false, true) => "table-they-were-right",
                    (false, false) => "table-they-were-wrong",
                };
                let line = CALL_VERDICT.faded(presence * progress_between(scene.age, 0.3, 0.5));
                self.text_background(line);
                self.text(text_id, line, 700.0, colour);
                if is_right { "table-a-bluff" } else { "table-a-seal" }
            }
        };
        let ribbon = CALL_RIBBON.faded(presence);
        self.draw_list.draw(Sprite::Banner, ribbon);
        self.text(title, ribbon.offset(vec2(0.0, -0.08)).scaled(0.56), 230.0, CREAM);
    }

    fn trembling_card(&mut self, scene: CallScene, pose: Pose) {
        let strain = if self.reduced_motion {
            0.0
        } else {
            progress_between(scene.age, 0.3, SUSPENSE_SECONDS)
        };
        let pose = pose.rotated(0.03 * strain * (strain * 10.0 * PI).sin());
        self.shadow_or_glow(Sprite::CardGlow, pose, Some(GOLD));
        self.face_down(None, scene.wax, pose);
        for half in [Sprite::WaxLeft, Sprite::WaxRight] {
            wax_drops(1, CALLED_CARD).for_each(|drop| self.draw_list.preload(half, drop.height));
        }
    }

    fn turning_card(&mut self, scene: CallScene, card: CardId, pose: Pose, glow: Color32) {
        let age = if self.reduced_motion { 1.0 } else { scene.age };
        let turned = progress_between(age, 0.12, 0.5);
        if turned < 1.0 {
            let side = if turned < 0.5 { Sprite::SealedCard.into() } else { Picture::Card(card) };
            self.draw_list.preload(Picture::Card(card), CALLED_CARD.height);
            self.draw_list
                .draw(side, pose)
                .width(pose.height * CARD.aspect * (turned * PI).cos().abs());
        } else {
            self.shadow_or_glow(Sprite::CardGlow, pose, Some(glow));
            self.card(Picture::Card(card), card, None, pose);
        }
        let fallen = progress_between(age, 0.0, 0.9);
        let apart = easing::cubic_out(fallen) + 0.04;
        for (index, drop) in wax_drops(scene.wax, CALLED_CARD).enumerate() {
            for (half, side) in [(Sprite::WaxLeft, -1.0), (Sprite::WaxRight, 1.0)] {
                let fall =
                    vec2(side * (150.0 + 40.0 * index as f32) * apart, 170.0 * fallen * fallen);
                let piece = drop.shifted(fall).rotated(side * 1.1 * apart);
                self.draw_list.draw(half, piece.faded(1.0 - progress_between(fallen, 0.6, 1.0)));
            }
        }
    }
}
