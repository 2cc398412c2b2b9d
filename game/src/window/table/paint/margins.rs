//! What stands around the mat: the history, the Tempo queue, the link's state and the buttons.

use std::cmp::Reverse;

use egui::{Color32, pos2, vec2};
use sealbound_rules::{CardId, Command, Prompt, Seat, Tag, limits};

use super::{Painter, SPENT};
use crate::art::{Lit, Mark, Sprite};
use crate::window::table::controls::{Button, Spot, Tray};
use crate::window::table::duel::Link;
use crate::window::table::layout;
use crate::window::table::pose::Pose;
use crate::window::table::show::history::Deed;
use crate::window::table::sprites::Picture;
use crate::window::theme::{BAD, CREAM, GOLD, MUTED};

/// The share of a tile that its picture takes, within the ring.
pub(super) const TILE: f32 = 0.92;
pub(crate) const MINE: Color32 = Color32::from_rgb(80, 160, 255);
pub(crate) const THEIRS: Color32 = Color32::from_rgb(240, 70, 56);

impl Painter<'_> {
    pub(super) fn margins(&mut self) {
        self.history();
        self.tempo_queue();
        if let Some(link) = self.link {
            self.clocks(link);
            if self.controls.zone(Spot::Button(Button::Peek)).is_none() {
                self.proof(link);
            }
        }
        let is_listed = self.controls.zone(Spot::Button(Button::Turn)).is_some();
        if !is_listed && !self.at.show.layout.is_watched {
            self.button(Button::Turn, layout::TURN_BUTTON);
        }
    }

    /// A card's picture alone, in a ring of its owner's colour.
    fn tile(&mut self, card: Option<CardId>, seat: Seat, pose: Pose) {
        let colour = if seat == self.at.view.seat() { MINE } else { THEIRS };
        self.halo(Sprite::RoundGlow, pose.zoomed(TILE), Some(colour));
        self.brush.draw(card.map_or(Sprite::WaxSeal.into(), Picture::Tile), pose.part(TILE));
    }

    fn history(&mut self) {
        for (index, pose) in self.controls.history_tiles(self.at) {
            let entry = &self.at.show.history.entries[index];
            self.tile(entry.card, entry.seat, pose);
            let sign = match entry.deed {
                Deed::Attacked => Sprite::Mark(Mark::FirstStrike),
                Deed::Triggered => Sprite::Mark(Mark::Trigger),
                Deed::Burning | Deed::Lost => Sprite::Mark(Mark::Burn),
                Deed::Fatigue => Sprite::Skull,
                Deed::Broke => Sprite::WaxLeft,
                _ => continue,
            };
            self.brush.draw(sign, pose.beside(vec2(0.36, 0.3)).part(0.42));
        }
    }

    /// The minions with Tempo, in the order that they will act.
    fn tempo_queue(&mut self) {
        let cards = self.at.view.cards();
        let queue = self.at.show.scene.units().filter(|unit| unit.tags.has(Tag::Tempo));
        let precedence = |unit: &sealbound_rules::Unit| {
            let gain = u16::from(cards[unit.card].tempo().max(1));
            let gauge = u16::from(unit.gauge);
            let rounds = u16::from(limits::FULL_GAUGE).saturating_sub(gauge).div_ceil(gain).max(1);
            (rounds, Reverse(gauge + rounds * gain), unit.id)
        };
        let count = queue.clone().count();
        if count > 0 {
            let heading = Pose::at(layout::tempo(0, 1).centre + vec2(18.0, -42.0), 22.0);
            self.word("keyword-tempo", heading, 100.0, GOLD);
        }
        for unit in queue.clone() {
            let ahead = queue.clone().filter(|other| precedence(other) < precedence(unit)).count();
            let pose = layout::tempo(ahead, count);
            self.tile(Some(unit.card), unit.seat, pose);
            let gauge = pose.beside(vec2(1.08, 0.0)).part(0.45);
            self.brush.glyphs(format_args!("{}/{}", unit.gauge, limits::FULL_GAUGE), gauge, CREAM);
        }
    }

    fn proof(&mut self, link: &Link) {
        const DIGITS: &str = "0123456789abcdef";
        let plate = layout::PROOF;
        self.brush.draw(Sprite::Plate, plate);
        self.brush.draw(Sprite::WaxSeal, plate.beside(vec2(-1.5, 0.0)).part(0.9));
        let step = plate.beside(vec2(0.0, -0.18)).part(0.38);
        self.word("table-step", step.shifted(vec2(-8.0, 0.0)), 50.0, MUTED);
        self.brush.glyphs(format_args!("{}", link.step), step.shifted(vec2(38.0, 0.0)), CREAM);
        // Digit by digit, as a label for each step's hash would crowd the atlas.
        let nibbles = link.hash.0[..4].iter().flat_map(|byte| [byte >> 4, byte & 15]);
        for (index, nibble) in nibbles.map(usize::from).enumerate() {
            let place = plate.beside(vec2(-0.42 + 0.22 * index as f32, 0.18)).part(0.38);
            self.brush.label(self.words.verbatim(&DIGITS[nibble..=nibble]), place, 20.0).tint(GOLD);
        }
    }

    fn clocks(&mut self, link: &Link) {
        if let Some(round_trip) = link.round_trip.filter(|_| !link.is_lost) {
            let (place, millis) = (Pose::at(pos2(1206.0, 24.0), 19.0), round_trip.as_millis());
            let colour = if millis < 300 { MUTED } else { BAD };
            let shift = -4.5 * millis.checked_ilog10().unwrap_or(0) as f32;
            self.brush.glyphs(format_args!("{millis}"), place.shifted(vec2(shift, 0.0)), colour);
            self.word("table-ms", place.shifted(vec2(26.0, 0.0)), 40.0, colour);
        }
        if let Some(seconds) = link.seconds_left() {
            let clock = Pose::at(pos2(1158.0, 100.0), 36.0);
            let colour = if seconds <= Link::LAST_SECONDS { BAD } else { CREAM };
            self.brush.draw(Sprite::Mark(Mark::Tempo), clock);
            self.brush.glyphs(format_args!("{seconds}"), clock.shifted(vec2(48.0, 0.0)), colour);
        }
    }

    pub(super) fn buttons(&mut self) {
        for zone in &self.controls.zones {
            if let Spot::Button(button) = zone.spot {
                self.button(button, zone.pose);
            }
        }
    }

    fn button(&mut self, button: Button, pose: Pose) {
        let tray = self.controls.tray.as_ref();
        let (phrase, lit) = match button {
            Button::Turn => self.turn_button(),
            Button::Hold => ("table-hold", Lit::On),
            Button::Tray => (tray.and_then(Tray::button).unwrap_or_default(), Lit::On),
            Button::Peek if self.controls.is_tray_up() => ("table-peek", Lit::Off),
            Button::Peek => ("table-unpeek", Lit::Done),
            Button::Menu => ("table-menu", Lit::Off),
            Button::Chat => ("table-chat", Lit::Off),
        };
        self.brush.draw(Sprite::TurnButton(lit), pose);
        if self.controls.pointed == Some(Spot::Button(button)) {
            self.brush.draw(Sprite::TurnButton(lit), pose).shine(SPENT);
        }
        let colour = if (button, lit) == (Button::Turn, Lit::Off) { MUTED } else { CREAM };
        let size = if pose.height > 50.0 { 0.42 } else { 0.52 };
        self.word(phrase, pose.part(size), pose.height * 1.95, colour);
    }

    fn turn_button(&self) -> (&'static str, Lit) {
        let (scene, controls) = (&self.at.show.scene, self.controls);
        match controls.prompt {
            _ if controls.legal.contains(&Command::Pass) => ("table-pass", Lit::On),
            Some(Prompt::Main) if !controls.legal.contains(&Command::EndTurn) => {
                ("table-end-turn", Lit::Off)
            }
            Some(Prompt::Main) if controls.end_asked => ("table-end-anyway", Lit::On),
            Some(Prompt::Main) if controls.has_moves() => ("table-end-turn", Lit::On),
            Some(Prompt::Main) => ("table-end-turn", Lit::Done),
            _ if scene.turn > 0 && scene.active != self.at.view.seat() => {
                ("table-their-turn", Lit::Off)
            }
            _ => ("table-end-turn", Lit::Off),
        }
    }
}
