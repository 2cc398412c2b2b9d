//! Where things can go, the arrow, and what it would do.

use std::f32::consts::FRAC_PI_2;

use egui::{Color32, Pos2, Rect, vec2};
use sealbound_rules::Action;

use super::{Painter, READY};
use crate::art::{Mark, Sprite};
use crate::window::table::controls::{Grip, Spot};
use crate::window::table::layout;
use crate::window::table::pose::{Pose, swell};
use crate::window::theme::GOLD;

const LINK_STEP: f32 = 27.0;
const LINK: f32 = 34.0;
const HEAD: f32 = 54.0;
/// How much larger a picture is composed, to stay crisp at a slant.
const SLANTED: f32 = 1.5;

impl Painter<'_> {
    /// Lights the areas in which the gripped card may be let go.
    pub(super) fn drop_areas(&mut self) {
        let (layout, pointed) = (self.at.show.layout, self.controls.pointed);
        let [left, right] = [0, 6].map(|index| layout.minion(layout.me, index, 7).rect(1.0));
        for &spot in self.controls.drops.iter().filter(|_| !self.controls.is_tray_up()) {
            let (area, is_pointed) = match spot {
                Spot::Gap(0) => (left.union(right), matches!(pointed, Some(Spot::Gap(_)))),
                Spot::Field => {
                    let area = left.union(right);
                    (
                        area.with_min_y(2.0 * layout::BANNER.centre.y - area.bottom()),
                        pointed == Some(spot),
                    )
                }
                Spot::SealArea => (layout.seal_area(), pointed == Some(spot)),
                Spot::HandArea => (layout::HAND_AREA.shrink(6.0), pointed == Some(spot)),
                _ => continue,
            };
            let colour = if spot == Spot::SealArea { GOLD } else { READY };
            self.brush.fill(area, Color32::from_black_alpha(50));
            self.brush.fill(area, colour.gamma_multiply(if is_pointed { 0.2 } else { 0.1 }));
            self.corners(area, colour);
            if spot == Spot::SealArea {
                self.setting_price(area);
            }
        }
    }

    fn setting_price(&mut self, area: Rect) {
        let line = Pose::at(area.center_top() - vec2(0.0, 4.0), 22.0);
        self.word("table-set-here", line.shifted(vec2(12.0, 0.0)), 140.0, GOLD);
        let gem = line.shifted(vec2(36.0 - area.width() / 2.0, 0.0));
        self.brush.draw(Sprite::ManaFull, gem.part(1.3));
        self.brush.number(self.at.view.setting_cost(), gem, Color32::WHITE);
    }

    /// Brackets around `area`.
    fn corners(&mut self, area: Rect, colour: Color32) {
        let arm = (area.height() / 4.0).min(20.0);
        for corner in [area.left_top(), area.right_top(), area.left_bottom(), area.right_bottom()] {
            let inward = area.center() - corner;
            let inward = vec2(inward.x.signum(), inward.y.signum());
            for size in [vec2(arm, 3.0), vec2(3.0, arm)] {
                self.brush.fill(Rect::from_two_pos(corner, corner + inward * size), colour);
            }
        }
    }

    pub(super) fn keyboard_focus(&mut self) {
        let spot = self.controls.pointed.filter(|_| self.controls.pointer.is_keyboard());
        let Some(zone) = spot.and_then(|spot| self.controls.zone(spot)) else { return };
        let area = match zone.spot {
            Spot::Field | Spot::SealArea | Spot::HandArea => return,
            Spot::Piece(id) => {
                self.at.show.pieces.place_of(id).map(|pose| pose.rect(zone.rect().aspect_ratio()))
            }
            _ => None,
        };
        self.corners(area.unwrap_or(zone.rect()).expand(5.0), Color32::WHITE);
    }

    /// The arrow of the topmost action on the stack that is aimed at something.
    pub(super) fn declared_aim(&mut self) {
        let place = |id| self.at.show.pieces.place_of(id).map(|pose| pose.centre);
        let mut arrows = self.at.show.scene.stack.iter().filter_map(|action| match *action {
            Action::Attack { attacker, target, .. } => place(attacker).zip(place(target)),
            Action::Play { id, target, .. } => place(id).zip(place(target?)),
            Action::Break { .. } => None,
        });
        if let Some((from, to)) = arrows.next_back() {
            self.arrow(from, to);
        }
    }

    pub(super) fn aim(&mut self) {
        let (show, controls) = (self.at.show, self.controls);
        let source = match controls.grip.filter(|_| controls.is_aiming()) {
            Some(Grip::Card(id) | Grip::Placed { id, .. } | Grip::Attacker(id)) => {
                show.pieces.place_of(id)
            }
            Some(Grip::Power) => Some(show.layout.power(show.layout.me)),
            Some(Grip::Seal(_)) | None => None,
        };
        if let Some((source, tip)) = source.zip(controls.aim()) {
            let is_on_target =
                |spot| matches!(spot, Spot::Piece(_)) && controls.drops.contains(&spot);
            if controls.pointed.is_some_and(is_on_target) {
                self.brush.draw(Sprite::Reticle, Pose::at(tip, 84.0));
            }
            self.arrow(source.centre, tip);
        }
        for forecast in &controls.forecasts {
            let Some(unit) = show.pieces.place_of(forecast.id) else { continue };
            let note = Pose::at(unit.centre + vec2(28.0, -40.0), 54.0);
            if forecast.dies {
                self.brush.draw(Sprite::Skull, Pose::at(unit.centre + vec2(-20.0, -34.0), 54.0));
            }
            if forecast.change != 0 {
                let splat =
                    if forecast.change < 0 { Sprite::DamageSplat } else { Sprite::HealSplat };
                self.brush.draw(splat, note);
                let change = forecast.change;
                self.brush.glyphs(format_args!("{change:+}"), note.part(0.52), Color32::WHITE);
            } else if forecast.loses_shield {
                self.brush.draw(Sprite::Mark(Mark::Shield), note.part(0.7));
                self.brush.glyphs(format_args!("/"), note.part(0.9), super::TARGET);
            }
        }
    }

    /// Has the arrow composed before the first card is picked up.
    pub(super) fn prepare_aim(&mut self) {
        self.brush.expect(Sprite::ArrowLink, LINK * SLANTED);
        for sprite in [Sprite::ArrowHead, Sprite::Reticle, Sprite::Skull] {
            self.brush.expect(sprite, HEAD * SLANTED);
        }
    }

    fn arrow(&mut self, from: Pos2, to: Pos2) {
        let (way, length) = (to - from, from.distance(to));
        if length < 50.0 {
            return;
        }
        let bow = way.rot90() * 0.1 * way.x / length;
        let point = |share: f32| from + way * share + bow * swell(share);
        let pose = |before_tip: f32, height| {
            let share = 1.0 - before_tip / length;
            let heading = (point(share + 0.01) - point(share - 0.01)).angle() + FRAC_PI_2;
            Pose { detail: height * SLANTED, ..Pose::at(point(share), height).turned(heading) }
        };
        for link in (0..((length - 70.0) / LINK_STEP) as usize).rev() {
            self.brush.draw(Sprite::ArrowLink, pose(52.0 + LINK_STEP * link as f32, LINK));
        }
        self.brush.draw(Sprite::ArrowHead, pose(22.0, HEAD));
    }
}
