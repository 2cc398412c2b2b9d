//! Turns the show and the controls into one frame of sprites.

mod aim;
mod margins;
mod pieces;
mod sides;
#[cfg(test)]
mod tests;
mod tray;

use std::sync::Arc;

use egui::{Color32, Rect, vec2};
use sealbound_rules::{Action, CardType, Event, PerSeat, Prompt};

use super::controls::{Controls, Situation};
use super::duel::Link;
use super::layout::{self, READING};
use super::pose::Pose;
use super::show::{Effects, Layer, Timed};
use super::sprites::{Brush, Picture};
use super::subject::Subject;
use super::words::Words;
use crate::art::Sprite;
use crate::window::theme::{BAD, CREAM, GOLD};
pub(crate) use margins::{MINE, THEIRS};

/// What can be used.
const READY: Color32 = Color32::from_rgb(90, 255, 110);
/// What can be aimed at.
const TARGET: Color32 = Color32::from_rgb(255, 110, 70);
const SHADE: Color32 = Color32::from_black_alpha(150);
/// What is used up or out of play.
const SPENT: Color32 = Color32::from_gray(120);

pub(super) struct Painter<'a> {
    pub(super) brush: &'a mut Brush,
    pub(super) words: &'a mut Words,
    pub(super) at: Situation<'a>,
    pub(super) controls: &'a Controls,
    pub(super) names: &'a PerSeat<Arc<str>>,
    pub(super) link: Option<&'a Link>,
    /// Why the player's last try came to nothing.
    pub(super) complaint: Option<&'a Timed<Arc<str>>>,
    /// Reduced motion.
    pub(super) calm: bool,
}

impl Painter<'_> {
    pub(super) fn paint(mut self) {
        let show = self.at.show;
        self.brush.clear();
        self.sides();
        self.margins();
        self.drop_areas();
        for piece in show.pieces.iter().filter(|piece| piece.layer < Layer::Stack) {
            self.piece(piece);
        }
        self.declared_aim();
        self.spotlight();
        for piece in show.pieces.iter().filter(|piece| piece.layer == Layer::Stack) {
            self.piece(piece);
        }
        self.stack_count();
        self.aim();
        show.effects.paint(self.brush, self.calm);
        self.tray();
        self.buttons();
        self.announcements();
        for piece in show.pieces.iter().filter(|piece| piece.layer == Layer::Lifted) {
            self.piece(piece);
        }
        self.keyboard_focus();
        if let Some(subject) = Subject::pointed(self.controls, self.at) {
            self.close_up(&subject);
        }
        self.prepare();
    }

    fn word(&mut self, id: &'static str, pose: Pose, room: f32, colour: Color32) {
        self.brush.label(self.words.get(id), pose, room).tint(colour);
    }

    /// A dark band across the mat that fades out at both ends, for words to stand on.
    fn band(&mut self, pose: Pose) {
        const STEPS: usize = 10;
        let shade = Color32::from_black_alpha((42.0 * pose.opacity) as u8);
        for step in 0..STEPS {
            let size = vec2(860.0 - 26.0 * step as f32, pose.height + 6.0);
            self.brush.fill(Rect::from_center_size(pose.centre, size), shade);
        }
    }

    fn spotlight(&mut self) {
        let Some(timed) = &self.at.show.spotlight else { return };
        let ((card, phrase), pose) = (timed.what, layout::stacked(0).faded(timed.opacity()));
        self.printed_card(card, pose);
        self.caption(phrase, pose);
    }

    /// Words on a plate under a large card.
    fn caption(&mut self, phrase: &'static str, card: Pose) {
        let plate = Pose { height: 42.0, detail: 42.0, ..card.beside(vec2(0.0, 0.58)) };
        self.brush.draw(Sprite::Plate, plate);
        self.word(phrase, plate.part(0.55), 144.0, GOLD);
    }

    /// Says so when more than one action waits, as an attack has no card to show.
    fn stack_count(&mut self) {
        let depth = self.at.show.scene.stack.len();
        if depth > 1 {
            let plate = Pose::at(layout::stacked(0).beside(vec2(0.0, 0.58)).centre, 42.0);
            self.brush.draw(Sprite::Plate, plate);
            self.word("table-stack", plate.beside(vec2(-0.35, 0.0)).part(0.55), 100.0, GOLD);
            self.brush.number(depth as i32, plate.beside(vec2(1.2, 0.0)).part(0.6), CREAM);
        }
    }

    fn announcements(&mut self) {
        if let Some(banner) = &self.at.show.banner {
            let shown = banner.opacity();
            let zoom = if self.calm { 1.0 } else { 0.85 + 0.15 * shown };
            let pose = layout::BANNER.zoomed(zoom).faded(shown);
            self.brush.draw(Sprite::Banner, pose);
            self.word(banner.what, pose.beside(vec2(0.0, -0.08)).part(0.5), 370.0, CREAM);
        } else if let Some(complaint) = self.complaint {
            let pose = layout::NOTICE.part(1.25).faded(complaint.opacity());
            self.band(pose);
            self.brush.label(&complaint.what, pose, 760.0).tint(BAD);
        } else if let Some(phrase) = self.notice() {
            self.band(layout::NOTICE);
            self.word(phrase, layout::NOTICE, 760.0, GOLD);
        }
    }

    /// The id of what the table waits for, when that is not plain to see.
    fn notice(&self) -> Option<&'static str> {
        let (show, controls) = (self.at.show, self.controls);
        if controls.tray.is_some() || !show.has_caught_up() || show.layout.is_watched {
            return None;
        }
        Some(match (controls.prompt, controls.pause) {
            (_, Some(pause)) if pause.is_held => "table-held",
            (Some(Prompt::Answer), Some(_)) => "table-no-answer",
            (_, Some(_)) => "table-none-fits",
            (Some(Prompt::Answer), None) if !controls.legal.is_empty() => "table-answer",
            (None, _) if show.scene.turn == 0 => "table-their-mulligan",
            (None, _) if show.scene.stack.last()?.seat() == show.layout.me => "table-their-answer",
            _ => return None,
        })
    }

    /// Has the pictures composed that the next moments will need.
    fn prepare(&mut self) {
        const LOOK_AHEAD: usize = 24;
        let (show, view) = (self.at.show, self.at.view);
        Effects::prepare(self.brush);
        self.prepare_aim();
        self.brush.expect(Sprite::Banner, layout::BANNER.height);
        let me = view.seat();
        let hand = view.state().hands[me].iter().filter_map(|held| view.card(me, held.face));
        let played = show.coming().take(LOOK_AHEAD).filter_map(|event| match *event {
            Event::Declared(Action::Play { card, .. } | Action::Break { card, .. })
            | Event::Made(_, card)
            | Event::PowerUsed { power: card, .. } => Some(card),
            _ => None,
        });
        for card in hand.chain(played) {
            self.brush.expect(Picture::Card(card), READING);
            self.brush.expect(Picture::Tile(card), layout::history(0).height * margins::TILE);
            match view.cards()[card].kind() {
                CardType::Minion => {
                    self.brush.expect(Picture::Token(card), show.layout.minion(me, 0, 1).height);
                }
                CardType::Weapon => {
                    self.brush.expect(Picture::Weapon(card), show.layout.weapon(me).height);
                }
                _ => {}
            }
        }
    }
}
