//! Builds a frame's draw list from the animator and the controls.

mod buttons;
mod call;
mod cards_and_units;
mod dialog;
mod face_down;
mod hud;
mod mulligan;
mod player_areas;
mod targeting;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use egui::{Color32, Rect, vec2};
use sealbound_rules::{Action, CardType, Command, Event, PerSeat, Prompt};

use super::SeriesScore;
use super::animator::{Layer, Particles};
use super::controls::{Controls, MatchContext};
use super::driver::ConnectionStatus;
use super::expiring::Expiring;
use super::inspected::Inspected;
use super::layout::{self, CLOSE_UP_HEIGHT};
use super::pose::Pose;
use super::renderer::{DrawList, Picture};
use super::text_cache::TextCache;
use crate::art::Sprite;
use crate::window::ui::theme::{BAD, CREAM, GOLD};
pub(crate) use hud::{OPPONENT_COLOUR, OWN_COLOUR};

/// The glow of a piece that can be used.
const USABLE: Color32 = Color32::from_rgb(90, 255, 110);
/// The glow of a legal target.
const TARGET: Color32 = Color32::from_rgb(255, 110, 70);
const SHADOW: Color32 = Color32::from_black_alpha(150);
/// The tint of what is used up or out of play.
const DIMMED: Color32 = Color32::from_gray(120);

pub(super) struct Painter<'a> {
    pub(super) draw_list: &'a mut DrawList,
    pub(super) texts: &'a mut TextCache,
    pub(super) context: MatchContext<'a>,
    pub(super) controls: &'a Controls,
    pub(super) names: &'a PerSeat<Arc<str>>,
    pub(super) connection: Option<&'a ConnectionStatus>,
    pub(super) score: Option<SeriesScore>,
    /// The message about the player's last refused input.
    pub(super) toast: Option<&'a Expiring<Arc<str>>>,
    pub(super) reduced_motion: bool,
}

impl Painter<'_> {
    pub(super) fn paint(mut self) {
        let animator = self.context.animator;
        self.draw_list.clear();
        self.player_areas();
        self.hud();
        self.drop_areas();
        for piece in animator.pieces.iter().filter(|piece| piece.layer < Layer::Stack) {
            self.piece(piece);
        }
        self.seal_tabs();
        self.stack_arrow();
        self.announced_card();
        for piece in animator.pieces.iter().filter(|piece| piece.layer == Layer::Stack) {
            self.piece(piece);
        }
        self.stack_count();
        self.drag_arrow();
        animator.particles.paint(self.draw_list, self.reduced_motion);
        self.dialog();
        self.score_and_clock();
        self.buttons();
        self.announcements();
        self.call_scene();
        for piece in animator.pieces.iter().filter(|piece| piece.layer == Layer::Lifted) {
            self.piece(piece);
        }
        self.keyboard_focus();
        if let Some(inspected) = Inspected::hovered(self.controls, self.context) {
            self.close_up(&inspected);
        }
        self.preload();
    }

    fn text(&mut self, id: &'static str, pose: Pose, max_width: f32, colour: Color32) {
        self.draw_list.label(self.texts.get(id), pose, max_width).tint(colour);
    }

    /// Darkens all that is drawn so far.
    fn shade(&mut self, alpha: u8) {
        // It reaches past the stage, to cover a window of any shape.
        let everywhere = Rect::from_center_size(layout::BANNER.centre, vec2(8000.0, 8000.0));
        self.draw_list.fill(everywhere, Color32::from_black_alpha(alpha));
    }

    /// A dark band across the mat, behind text, that fades out at both ends.
    fn text_background(&mut self, pose: Pose) {
        const STEPS: usize = 10;
        let shade = Color32::from_black_alpha((42.0 * pose.opacity) as u8);
        for step in 0..STEPS {
            let band = layout::text_band(pose).shrink2(vec2(13.0 * step as f32, 0.0));
            self.draw_list.fill(band, shade);
        }
    }

    fn announced_card(&mut self) {
        let Some(timed) = &self.context.animator.announced_card else { return };
        let ((card, text_id), pose) = (timed.value, layout::stacked(0).faded(timed.opacity()));
        self.printed_card(card, pose);
        self.caption(text_id, layout::STACK_CAPTION.faded(timed.opacity()));
    }

    /// Text on a plate.
    fn caption(&mut self, text_id: &'static str, plate: Pose) {
        self.draw_list.draw(Sprite::Plate, plate);
        self.text(text_id, plate.scaled(0.55), plate.height * 3.4, GOLD);
    }

    /// Shows the stack's depth when it is above one, since an attack on it has no card.
    fn stack_count(&mut self) {
        let depth = self.context.animator.shown.stack.len();
        if depth > 1 {
            let plate = layout::STACK_CAPTION;
            self.draw_list.draw(Sprite::Plate, plate);
            self.text("table-stack", plate.offset(vec2(-0.35, 0.0)).scaled(0.55), 86.0, GOLD);
            self.draw_list.number(depth as i32, plate.offset(vec2(1.2, 0.0)).scaled(0.6), CREAM);
        }
    }

    fn announcements(&mut self) {
        if let Some(banner) = &self.context.animator.banner {
            let shown = banner.opacity();
            let zoom = if self.reduced_motion { 1.0 } else { 0.85 + 0.15 * shown };
            let pose = layout::BANNER.zoomed(zoom).faded(shown);
            self.draw_list.draw(Sprite::Banner, pose);
            self.text(banner.value, pose.offset(vec2(0.0, -0.08)).scaled(0.5), 370.0, CREAM);
        } else if let Some(toast) = self.toast {
            let pose = layout::STATUS_LINE.scaled(1.25).faded(toast.opacity());
            self.text_background(pose);
            self.draw_list.label(&toast.value, pose, 760.0).tint(BAD);
        } else if let Some(text_id) = self.status_text() {
            self.text_background(layout::STATUS_LINE);
            self.text(text_id, layout::STATUS_LINE, 760.0, GOLD);
        }
    }

    /// The message id of what the table waits for, when that is not obvious.
    fn status_text(&self) -> Option<&'static str> {
        let (animator, controls) = (self.context.animator, self.controls);
        if controls.dialog.is_some() || !animator.has_caught_up() || animator.layout.is_spectating {
            return None;
        }
        let can_only_pass = controls.legal == [Command::Pass];
        Some(match controls.prompt {
            Some(Prompt::Answer) if can_only_pass => "table-posing",
            Some(_) if can_only_pass => "table-none-fits",
            Some(Prompt::Answer) if !controls.legal.is_empty() => "table-answer",
            None if animator.shown.turn == 0 => "table-their-mulligan",
            None if controls.is_kept_waiting
                && animator.shown.stack.last()?.seat() == animator.layout.me =>
            {
                "table-their-answer"
            }
            _ => return None,
        })
    }

    /// Preloads the pictures that the hand and the pending events will need.
    fn preload(&mut self) {
        const LOOK_AHEAD: usize = 24;
        let (animator, view) = (self.context.animator, self.context.view);
        Particles::preload(self.draw_list);
        self.preload_arrow();
        self.draw_list.preload(Sprite::Banner, layout::BANNER.height);
        let me = view.seat();
        let hand = view.state().hands[me].iter().filter_map(|held| view.card(me, held.face));
        let played = animator.pending_events().take(LOOK_AHEAD).filter_map(|event| match *event {
            Event::Declared(Action::Play { card, .. } | Action::Break { card, .. })
            | Event::Made(_, card)
            | Event::CallDecided { card, .. }
            | Event::PowerUsed { power: card, .. } => Some(card),
            _ => None,
        });
        for card in hand.chain(played) {
            self.draw_list.preload(Picture::Card(card), CLOSE_UP_HEIGHT);
            match view.cards()[card].kind() {
                CardType::Minion => {
                    self.draw_list
                        .preload(Picture::Minion(card), animator.layout.minion(me, 0, 1).height);
                }
                CardType::Weapon => {
                    self.draw_list
                        .preload(Picture::Weapon(card), animator.layout.weapon(me).height);
                }
                _ => {}
            }
        }
    }
}
