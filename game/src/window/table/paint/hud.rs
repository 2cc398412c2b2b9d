//! The displays around the mat: the Tempo queue, the score, the clock, ping and the state hash.

use egui::{Color32, pos2, vec2};
use sealbound_net::link::PathKind;
use sealbound_rules::{CardId, Seat, Tag};

use super::Painter;
use crate::art::{Icon, Sprite};
use crate::window::table::controls::{Button, Hotspot};
use crate::window::table::driver::{Clock, ConnectionStatus, SeriesScore};
use crate::window::table::layout;
use crate::window::table::pose::Pose;
use crate::window::table::renderer::Picture;
use crate::window::table::tempo_gauges;
use crate::window::ui::theme::{BAD, CREAM, GOLD, MUTED};

/// The share of a thumbnail that its picture takes, within the ring.
const THUMBNAIL_SHARE: f32 = 0.92;
pub(crate) const OWN_COLOUR: Color32 = Color32::from_rgb(80, 160, 255);
pub(crate) const OPPONENT_COLOUR: Color32 = Color32::from_rgb(240, 70, 56);

impl Painter<'_> {
    pub(super) fn hud(&mut self) {
        self.tempo_queue();
        if let Some(connection) = self.connection {
            self.ping(connection);
            self.path(connection);
            if self.context.shows_details
                && self.controls.hitbox(Hotspot::Button(Button::Peek)).is_none()
            {
                self.state_hash(connection);
            }
        }
        let is_listed = self.controls.hitbox(Hotspot::Button(Button::Turn)).is_some();
        if !is_listed && !self.context.animator.layout.is_spectating {
            self.button(Button::Turn, layout::TURN_BUTTON);
        }
    }

    /// A card's picture alone, in a ring of its owner's colour.
    fn thumbnail(&mut self, card: CardId, seat: Seat, pose: Pose) {
        let colour = if seat == self.context.view.seat() { OWN_COLOUR } else { OPPONENT_COLOUR };
        self.shadow_or_glow(Sprite::RoundGlow, pose.zoomed(THUMBNAIL_SHARE), Some(colour));
        self.draw_list.draw(Picture::Thumbnail(card), pose.scaled(THUMBNAIL_SHARE));
    }

    /// The minions with Tempo, in the order that they will act.
    fn tempo_queue(&mut self) {
        let cards = self.context.view.cards();
        let queue = self.context.animator.shown.units().filter(|unit| unit.tags.has(Tag::Tempo));
        let turn_order = |unit| tempo_gauges::turn_order(unit, cards);
        let count = queue.clone().count();
        if count > 0 {
            let heading = Pose::at(layout::tempo(0, 1).centre - vec2(0.0, 34.0), 26.0);
            self.draw_list.draw(Sprite::Icon(Icon::Tempo), heading);
        }
        for unit in queue.clone() {
            let ahead = queue.clone().filter(|other| turn_order(other) < turn_order(unit)).count();
            let pose = layout::tempo(ahead, count);
            self.thumbnail(unit.card, unit.seat, pose);
            let rounds = tempo_gauges::rounds_to_go(unit, cards);
            self.draw_list.number(rounds, pose.offset(vec2(0.34, 0.3)).scaled(0.56), GOLD);
        }
    }

    fn state_hash(&mut self, connection: &ConnectionStatus) {
        const DIGITS: &str = "0123456789abcdef";
        let plate = layout::STATE_HASH;
        self.draw_list.draw(Sprite::Plate, plate);
        self.draw_list.draw(Sprite::WaxSeal, plate.offset(vec2(-1.5, 0.0)).scaled(0.9));
        let step = plate.offset(vec2(0.0, -0.18)).scaled(0.38);
        self.text("table-step", step.shifted(vec2(-8.0, 0.0)), 50.0, MUTED);
        self.draw_list.glyphs(
            format_args!("{}", connection.step),
            step.shifted(vec2(38.0, 0.0)),
            CREAM,
        );
        // Digit by digit, as a label for each step's hash would crowd the atlas.
        let nibbles = connection.hash.0[..4].iter().flat_map(|byte| [byte >> 4, byte & 15]);
        for (index, nibble) in nibbles.map(usize::from).enumerate() {
            let place = plate.offset(vec2(-0.42 + 0.22 * index as f32, 0.18)).scaled(0.38);
            self.draw_list
                .label(self.texts.verbatim(&DIGITS[nibble..=nibble]), place, 20.0)
                .tint(GOLD);
        }
    }

    fn ping(&mut self, connection: &ConnectionStatus) {
        if let Some(round_trip) = connection.round_trip.filter(|_| !connection.is_lost) {
            let (place, millis) = (Pose::at(pos2(1206.0, 24.0), 19.0), round_trip.as_millis());
            let colour = if millis < 300 { MUTED } else { BAD };
            let shift = -4.5 * millis.checked_ilog10().unwrap_or(0) as f32;
            self.draw_list.glyphs(
                format_args!("{millis}"),
                place.shifted(vec2(shift, 0.0)),
                colour,
            );
            self.text("table-ms", place.shifted(vec2(26.0, 0.0)), 40.0, colour);
        }
    }

    fn path(&mut self, connection: &ConnectionStatus) {
        let (id, colour) = match connection.path.filter(|_| !connection.is_lost) {
            Some(PathKind::Direct) => ("table-direct", MUTED),
            Some(PathKind::Relay) => ("table-relay", GOLD),
            None => return,
        };
        self.text(id, Pose::at(pos2(1146.0, 24.0), 19.0), 70.0, colour);
    }

    /// These two stay lit during a dialog, as a player needs them for a choice.
    pub(super) fn score_and_clock(&mut self) {
        if let Some(score) = self.score {
            self.series_score(score);
        }
        if let Some(clock) = self.connection.and_then(ConnectionStatus::clock) {
            self.clock(clock);
        }
    }

    fn series_score(&mut self, score: SeriesScore) {
        let (plate, me) = (layout::SERIES_SCORE, self.context.view.seat());
        self.draw_list.draw(Sprite::Plate, plate);
        let length = self.texts.numbered("table-best-of", score.best_of);
        self.draw_list.label(length, plate.scaled(0.36), 76.0).tint(GOLD);
        for (seat, across, text_id, colour) in [
            (me, -1.25, "table-score-you", OWN_COLOUR),
            (me.other(), 1.25, "table-score-them", OPPONENT_COLOUR),
        ] {
            self.text(text_id, plate.offset(vec2(across, -0.22)).scaled(0.28), 44.0, CREAM);
            let wins = plate.offset(vec2(across, 0.12)).scaled(0.5);
            self.draw_list.number(score.wins[seat], wins, colour);
        }
    }

    fn clock(&mut self, clock: Clock) {
        let (plate, seconds) = (layout::CLOCK, clock.seconds());
        let (text_id, colour) = match clock.is_own {
            true if seconds <= ConnectionStatus::URGENT_SECONDS => ("table-your-time", BAD),
            true => ("table-your-time", GOLD),
            false => ("table-their-time", MUTED),
        };
        self.draw_list.draw(Sprite::Plate, plate);
        self.text(text_id, plate.offset(vec2(-0.72, 0.0)).scaled(0.42), 90.0, colour);
        let digits = plate.offset(vec2(1.0, 0.0)).scaled(0.52);
        self.draw_list.glyphs(format_args!("{}:{:02}", seconds / 60, seconds % 60), digits, colour);
    }
}
