//! Cards laid out over the darkened table.

use std::f32::consts::FRAC_PI_4;

use egui::{Color32, Rect, pos2, vec2};
use sealbound_rules::Prompt;

use super::{Painter, READY};
use crate::art::Sprite;
use crate::window::table::controls::{Purpose, Spot};
use crate::window::table::layout;
use crate::window::table::pose::Pose;
use crate::window::table::sprites::Picture;
use crate::window::theme::{CREAM, GOLD, INK, MUTED};

const CROSS: Color32 = Color32::from_rgb(214, 48, 36);

impl Painter<'_> {
    pub(super) fn tray(&mut self) {
        let Some(tray) = self.controls.tray.as_ref().filter(|tray| !tray.is_aside) else { return };
        // It reaches past the stage, over a window of any shape.
        let everywhere = Rect::from_center_size(layout::BANNER.centre, vec2(8000.0, 8000.0));
        self.brush.fill(everywhere, Color32::from_black_alpha(175));
        let (me, ribbon) = (self.at.view.seat(), Pose::at(pos2(640.0, 58.0), 84.0));
        self.brush.draw(Sprite::Banner, ribbon);
        self.word(tray.title(me), ribbon.beside(vec2(0.0, -0.08)).part(0.44), 300.0, CREAM);
        let advice = Pose::at(pos2(640.0, 108.0), 22.0);
        match tray.purpose {
            Purpose::Mulligan => {
                self.band(Pose::at(pos2(640.0, 149.0), 72.0));
                let is_first = self.at.view.state().flow.first == me;
                let order = if is_first { "table-you-start" } else { "table-they-start" };
                self.word(order, advice.shifted(vec2(0.0, 24.0)).part(1.3), 900.0, GOLD);
                self.word("table-mulligan-how", advice.shifted(vec2(0.0, 58.0)), 900.0, CREAM);
            }
            Purpose::Answer(Prompt::Search | Prompt::Show) => {
                self.band(advice);
                self.word("table-both-see-it", advice, 900.0, CREAM);
            }
            _ if tray.cards.is_empty() => self.word("table-empty", layout::NOTICE, 900.0, MUTED),
            _ => {}
        }

        for (index, entry) in tray.cards.iter().enumerate() {
            let pose = layout::tray(index, tray.cards.len());
            let is_pointed = self.controls.pointed == Some(Spot::Tray(index));
            let glow = match tray.purpose {
                _ if is_pointed => Some(GOLD),
                Purpose::Mode | Purpose::Answer(_) => Some(READY.gamma_multiply(0.7)),
                _ => None,
            };
            self.halo(Sprite::CardGlow, pose.zoomed(0.96), glow);
            let picture = match tray.purpose {
                Purpose::Mode => Picture::Option(entry.card, index as u8),
                _ => Picture::Card(entry.card),
            };
            self.card(picture.clone(), entry.card, None, pose);
            if entry.is_marked {
                self.brush.draw(picture, pose).tint(Color32::from_black_alpha(120));
                for (rim, colour) in [(6.0, INK), (0.0, CROSS)] {
                    for angle in [FRAC_PI_4, -FRAC_PI_4] {
                        let stroke = Pose::at(pose.beside(vec2(0.0, -0.24)).centre, 17.0 + rim);
                        let quad = self.brush.draw(Picture::Solid, stroke.turned(angle));
                        quad.width(140.0 + rim).tint(colour);
                    }
                }
                self.caption("table-replaced", pose);
            }
            if entry.copies > 1 {
                let wax = Pose::at(pose.beside(vec2(0.27, -0.41)).centre, 42.0);
                self.brush.draw(Sprite::DamageSplat, wax).tint(Color32::from_gray(40));
                self.brush.label(
                    self.words.verbatim("×"),
                    wax.beside(vec2(-0.14, 0.0)).part(0.45),
                    20.0,
                );
                self.brush.number(entry.copies, wax.beside(vec2(0.12, 0.0)).part(0.55), GOLD);
            }
        }
    }
}
