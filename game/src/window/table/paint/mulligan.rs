//! What the mulligan shows besides the hand: who starts, and whom the player faces.

use egui::{pos2, vec2};

use super::Painter;
use crate::art;
use crate::window::table::layout;
use crate::window::table::pose::Pose;
use crate::window::table::renderer::Picture;
use crate::window::ui::theme::{CREAM, GOLD};

impl Painter<'_> {
    pub(super) fn mulligan(&mut self) {
        let view = self.context.view;
        let band = Pose::at(pos2(640.0, 149.0), 72.0);
        self.text_background(band);
        let is_first = view.state().flow.first == view.seat();
        let order = if is_first { "table-you-start" } else { "table-they-start" };
        self.text(order, Pose::at(band.centre - vec2(0.0, 17.0), 28.0), 820.0, GOLD);
        self.text(
            "table-mulligan-how",
            Pose::at(band.centre + vec2(0.0, 17.0), 22.0),
            820.0,
            CREAM,
        );
        self.opponent();
    }

    /// The opponent's portrait, power and class, under their name.
    fn opponent(&mut self) {
        let (view, seat) = (self.context.view, self.context.view.seat().other());
        let side = &self.context.animator.shown.sides[seat];
        self.name_plate(seat, CREAM);
        let (portrait, power) = (layout::MULLIGAN_PORTRAIT, layout::MULLIGAN_POWER);
        self.draw_list.draw(Picture::Portrait(side.hero.card), portrait);
        self.badge(art::PORTRAIT, art::PORTRAIT.health, portrait, side.hero.life, CREAM);
        self.draw_list.draw(Picture::Power(side.player.power), power);
        self.badge(art::POWER, art::POWER.cost, power, view.power_cost(seat), CREAM);
        let class = view.cards()[side.hero.card].class().name(self.texts.locale.language());
        self.draw_list.label(self.texts.verbatim(class), layout::MULLIGAN_CLASS, 190.0).tint(GOLD);
    }
}
