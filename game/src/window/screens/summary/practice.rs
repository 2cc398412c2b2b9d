//! The result of a game against a bot.

use egui::{Rect, RichText, Ui, Vec2, vec2};
use sealbound_rules::{Class, Outcome, PerSeat, Seat};

use super::{Fanfare, outcome_id};
use crate::art::Sprite;
use crate::window::screens::decks::Decks;
use crate::window::screens::page::{self, Page};
use crate::window::screens::{Practice, pictures};
use crate::window::{Screen, Shared, Transition, probe, theme};

pub(in crate::window) struct PracticeSummary {
    seat: Seat,
    classes: PerSeat<Class>,
    outcome: Outcome,
    /// `None` for a game that began from a position.
    again: Option<Practice>,
    fanfare: Fanfare,
}

impl PracticeSummary {
    pub(in crate::window) fn new(
        seat: Seat,
        classes: PerSeat<Class>,
        outcome: Outcome,
        again: Option<Practice>,
    ) -> Self {
        Self { seat, classes, outcome, again, fanfare: Fanfare::default() }
    }

    /// Both heroes, the loser smaller and under a skull.
    fn heroes(&self, ui: &Ui, shared: &mut Shared) {
        for (seat, side) in [(self.seat, -1.0), (self.seat.other(), 1.0)] {
            let has_lost = self.outcome == Outcome::Win(seat.other());
            let centre = ui.max_rect().center_top() + vec2(165.0 * side, 165.0);
            let height = if has_lost { 190.0 } else { 290.0 };
            pictures::hero(ui, shared, self.classes[seat], centre, height);
            if has_lost {
                let skull = Rect::from_center_size(centre + vec2(0.0, 84.0), Vec2::splat(70.0));
                page::sprite(ui, shared, Sprite::Skull, skull);
            }
        }
    }
}

impl Screen for PracticeSummary {
    fn name(&self) -> &'static str {
        "result"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        let (locale, title) = (shared.locale, outcome_id(self.outcome, self.seat));
        let mut page = Page::open(ui, shared, &locale.text(title), vec2(760.0, 600.0));
        self.fanfare.play(self.outcome.winner(), self.seat, shared);
        self.heroes(&page.body, shared);
        page.body.add_space(332.0);
        page.body.vertical_centered(|ui| {
            let sentence = locale.text(&format!("{title}-practice"));
            ui.label(RichText::new(sentence).font(theme::bold(28.0)));
            page::aside(ui, locale.text("result-practice-note"));
        });
        probe::fact("winner", || self.outcome.winner().map(u8::from));
        let Some(practice) = self.again else {
            return if page.back(shared, "page-back") { Transition::Pop } else { Transition::Stay };
        };

        if page::main_action(&mut page.footer, shared, "result-again").clicked() {
            return Transition::Replace(practice.table(shared));
        }
        if page::action(&mut page.footer, shared, "result-deck").clicked() {
            return Transition::Replace(Box::new(Decks::practice(shared, practice)));
        }
        if page.back(shared, "result-menu") { Transition::Home } else { Transition::Stay }
    }
}
