//! The card dialog, over the darkened table.

use std::f32::consts::FRAC_PI_4;

use egui::{Color32, pos2, vec2};
use sealbound_rules::Prompt;

use super::{Painter, USABLE};
use crate::art::Sprite;
use crate::window::table::controls::{DialogKind, Hotspot};
use crate::window::table::layout;
use crate::window::table::pose::Pose;
use crate::window::table::renderer::Picture;
use crate::window::ui::theme::{CREAM, GOLD, INK, MUTED};

const CROSS: Color32 = Color32::from_rgb(214, 48, 36);

impl Painter<'_> {
    pub(super) fn dialog(&mut self) {
        let Some(dialog) = self.controls.dialog.as_ref().filter(|dialog| !dialog.is_hidden) else {
            return;
        };
        self.shade(175);
        let (me, ribbon) = (self.context.view.seat(), Pose::at(pos2(640.0, 58.0), 84.0));
        self.draw_list.draw(Sprite::Banner, ribbon);
        self.text(dialog.title(me), ribbon.offset(vec2(0.0, -0.08)).scaled(0.44), 300.0, CREAM);
        let hint = Pose::at(pos2(640.0, 108.0), 22.0);
        match dialog.kind {
            DialogKind::Mulligan => self.mulligan(),
            DialogKind::Answer(Prompt::Search | Prompt::Show) => {
                self.text_background(hint);
                self.text("table-both-see-it", hint, 860.0, CREAM);
            }
            DialogKind::Call(id) => self.stakes(id),
            DialogKind::PoseAsSeal(_) if !dialog.cards.is_empty() => {
                self.text_background(hint);
                self.text("table-pose-how", hint, 860.0, CREAM);
            }
            _ if dialog.cards.is_empty() => {
                self.text("table-empty", layout::STATUS_LINE, 860.0, MUTED)
            }
            _ => {}
        }

        for (index, entry) in dialog.cards.iter().enumerate() {
            let pose = dialog.pose(index);
            let is_hovered = self.controls.hovered == Some(Hotspot::DialogCard(index));
            let glow = match dialog.kind {
                _ if is_hovered => Some(GOLD),
                DialogKind::Mode | DialogKind::Answer(_) => Some(USABLE.gamma_multiply(0.7)),
                _ => None,
            };
            self.shadow_or_glow(Sprite::CardGlow, pose.zoomed(0.96), glow);
            let picture = match dialog.kind {
                DialogKind::Mode => Picture::Option(entry.card, index as u8),
                _ => Picture::Card(entry.card),
            };
            self.card(picture.clone(), entry.card, None, pose);
            if entry.is_marked {
                self.draw_list.draw(picture, pose).tint(Color32::from_black_alpha(120));
                for (rim, colour) in [(6.0, INK), (0.0, CROSS)] {
                    for angle in [FRAC_PI_4, -FRAC_PI_4] {
                        let stroke = Pose::at(pose.offset(vec2(0.0, -0.24)).centre, 17.0 + rim);
                        let quad = self.draw_list.draw(Picture::Solid, stroke.rotated(angle));
                        quad.width(140.0 + rim).tint(colour);
                    }
                }
                self.caption("table-replaced", Pose::at(pose.offset(vec2(0.0, 0.58)).centre, 42.0));
            }
            if entry.copies > 1 {
                let wax = Pose::at(pose.offset(vec2(0.27, -0.41)).centre, 42.0);
                self.draw_list.draw(Sprite::DamageSplat, wax).tint(Color32::from_gray(40));
                self.draw_list.label(
                    self.texts.verbatim("×"),
                    wax.offset(vec2(-0.14, 0.0)).scaled(0.45),
                    20.0,
                );
                self.draw_list.number(entry.copies, wax.offset(vec2(0.12, 0.0)).scaled(0.55), GOLD);
            }
        }
    }
}
