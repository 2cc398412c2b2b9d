//! Short-lived pictures over the table: numbers, sparks, bolts and wax.

use std::f32::consts::TAU;

use egui::emath::easing;
use egui::{Color32, Pos2, Vec2, vec2};

use crate::art::{Mark, Sprite};
use crate::window::table::pose::{Pose, phase, swell};
use crate::window::table::sprites::Brush;

/// How long a bolt flies, in seconds.
pub(crate) const FLIGHT: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effect {
    Damage(i32),
    Heal(i32),
    Armour(i32),
    /// A keyword's medal, rising from the minion that it concerns.
    Medal(Mark),
    /// Pieces of this shape and colour, flying apart.
    Burst(Sprite, Color32),
    Ripple(Color32),
    Bolt {
        from: Pos2,
        colour: Color32,
    },
    WaxPressed,
    WaxBroken,
}

impl Effect {
    fn seconds(self) -> f32 {
        match self {
            Self::Damage(_) | Self::Heal(_) | Self::Armour(_) => 1.2,
            Self::Medal(_) | Self::WaxBroken => 0.9,
            Self::Burst(..) | Self::Ripple(_) | Self::WaxPressed => 0.65,
            Self::Bolt { .. } => FLIGHT,
        }
    }

    /// Whether it is only there for show, and so left out under reduced motion.
    fn is_flourish(self) -> bool {
        matches!(self, Self::Burst(..) | Self::Ripple(_) | Self::WaxPressed)
    }
}

struct Running {
    effect: Effect,
    at: Pos2,
    /// From 0 to 1.
    progress: f32,
}

#[derive(Default)]
pub(crate) struct Effects {
    running: Vec<Running>,
}

impl Effects {
    pub(crate) fn start(&mut self, effect: Effect, at: Pos2) {
        // A second number on one minion takes the place of the first, which it would garble.
        if matches!(effect, Effect::Damage(_) | Effect::Heal(_)) {
            self.running.retain(|old| {
                !matches!(old.effect, Effect::Damage(_) | Effect::Heal(_))
                    || old.at.distance(at) > 30.0
            });
        }
        self.running.push(Running { effect, at, progress: 0.0 });
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.running.retain_mut(|running| {
            running.progress += seconds / running.effect.seconds();
            running.progress < 1.0
        });
    }

    pub(crate) fn is_still(&self) -> bool {
        self.running.is_empty()
    }

    pub(crate) fn paint(&self, brush: &mut Brush, calm: bool) {
        for running in self.running.iter().filter(|old| !(calm && old.effect.is_flourish())) {
            running.paint(brush, calm);
        }
    }

    /// Has every effect's pictures composed, so that none starts late.
    pub(crate) fn prepare(brush: &mut Brush) {
        use Sprite::{ArmourBadge, DamageSplat, HealSplat, WaxLeft, WaxRight, WaxSeal};
        for sprite in [DamageSplat, HealSplat, ArmourBadge, WaxSeal, WaxLeft, WaxRight] {
            brush.expect(sprite, BADGE);
        }
        for sprite in [Sprite::Spark, Sprite::Shard, Sprite::Smoke, Sprite::Orb] {
            brush.expect(sprite, MOTE);
        }
        brush.expect(Sprite::Ring, RING);
    }
}

const BADGE: f32 = 76.0;
const MOTE: f32 = 48.0;
const RING: f32 = 150.0;

impl Running {
    fn paint(&self, brush: &mut Brush, calm: bool) {
        let Self { effect, at, progress } = *self;
        let leaving = 1.0 - phase(progress, 0.7, 1.0);
        let moved = if calm { 0.0 } else { progress };
        let pop = if calm { 1.0 } else { easing::back_out(phase(progress, 0.0, 0.18)) };
        let badge = Pose::at(at, BADGE).zoomed(pop).faded(leaving);
        let floating = badge.shifted(vec2(0.0, -8.0 - 22.0 * moved));
        let mut numbered = |sprite, number: i32| {
            brush.draw(sprite, floating);
            brush.glyphs(format_args!("{number:+}"), floating.part(0.52), Color32::WHITE);
        };
        match effect {
            Effect::Damage(amount) => numbered(Sprite::DamageSplat, -amount),
            Effect::Heal(amount) => numbered(Sprite::HealSplat, amount),
            Effect::Armour(amount) => numbered(Sprite::ArmourBadge, amount),
            Effect::Medal(mark) => _ = brush.draw(Sprite::Mark(mark), floating.part(0.7)),
            Effect::Burst(sprite, colour) => self.burst(brush, sprite, colour),
            Effect::Ripple(colour) => {
                let ring = Pose::at(at, RING).zoomed(0.4 + 0.9 * easing::cubic_out(progress));
                brush.draw(Sprite::Ring, ring.faded(1.0 - progress)).shine(colour);
            }
            Effect::Bolt { from, colour } => self.bolt(brush, from, colour),
            Effect::WaxPressed => {
                let fall = easing::cubic_in(phase(progress, 0.0, 0.6));
                let wax = Pose::at(at, BADGE).zoomed(2.4 - 1.9 * fall);
                brush.draw(Sprite::WaxSeal, wax.faded(fall.sqrt() * leaving));
            }
            Effect::WaxBroken => {
                let apart = easing::cubic_out(phase(moved, 0.15, 1.0)) + 0.05;
                for (half, side) in [(Sprite::WaxLeft, -1.0), (Sprite::WaxRight, 1.0)] {
                    let fall = vec2(side * 44.0 * apart, 50.0 * moved * moved);
                    brush.draw(half, badge.shifted(fall).turned(side * 0.7 * apart));
                }
            }
        }
    }

    fn burst(&self, brush: &mut Brush, sprite: Sprite, colour: Color32) {
        const PIECES: usize = 14;
        let out = easing::cubic_out(self.progress);
        for piece in 0..PIECES {
            // The golden ratio scatters the pieces evenly with no generator.
            let scatter = (piece as f32 * 0.618 + self.at.x * 0.01).fract();
            let angle = (piece as f32 + scatter) / PIECES as f32 * TAU;
            let flown = Vec2::angled(angle) * (22.0 + (25.0 + 50.0 * scatter) * out);
            let pose = Pose::at(self.at + flown, MOTE).turned(angle + 3.0 * scatter * out);
            let pose = pose.faded(1.0 - self.progress.powi(2));
            if sprite == Sprite::Smoke {
                brush.draw(sprite, pose.zoomed(1.0 + out)).tint(colour);
            } else {
                brush.draw(sprite, pose.zoomed(0.8 - 0.4 * scatter)).shine(colour);
            }
        }
    }

    fn bolt(&self, brush: &mut Brush, from: Pos2, colour: Color32) {
        const TAIL: usize = 12;
        let bow = (self.at - from).rot90() * 0.12;
        for behind in (0..TAIL).rev() {
            let along =
                easing::quadratic_in(phase(self.progress - behind as f32 * 0.022, 0.0, 1.0));
            let strength = 1.0 - behind as f32 / TAIL as f32;
            let pose = Pose::at(from.lerp(self.at, along) + bow * swell(along), MOTE);
            brush.draw(Sprite::Orb, pose.zoomed(0.4 + strength).faded(strength)).shine(colour);
            if behind == 0 {
                brush.draw(Sprite::Spark, pose.turned(along * 6.0)).shine(Color32::WHITE);
            }
        }
    }
}
