//! The result screen of a game against a bot.

use egui::{Rect, RichText, Ui, Vec2, vec2};
use sealbound_rules::{Class, Outcome, PerSeat, Seat};

use crate::art::Sprite;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::route::{PracticeOptions, Route};
use crate::window::screen::{Screen, Transition};
use crate::window::ui::{self, Page, ResultSound, theme};

pub(crate) struct PracticeResult {
    seat: Seat,
    classes: PerSeat<Class>,
    outcome: Outcome,
    /// `None` for a game that began from a position.
    play_again: Option<PracticeOptions>,
    sound: ResultSound,
}

impl PracticeResult {
    pub(crate) fn new(
        seat: Seat,
        classes: PerSeat<Class>,
        outcome: Outcome,
        play_again: Option<PracticeOptions>,
    ) -> Self {
        Self { seat, classes, outcome, play_again, sound: ResultSound::default() }
    }

    /// Both heroes, the loser smaller and under a skull.
    fn heroes(&self, ui: &Ui, app: &mut AppState) {
        for (seat, side) in [(self.seat, -1.0), (self.seat.other(), 1.0)] {
            let has_lost = self.outcome == Outcome::Win(seat.other());
            let centre = ui.max_rect().center_top() + vec2(165.0 * side, 165.0);
            let height = if has_lost { 190.0 } else { 290.0 };
            ui::paint_hero(ui, app, self.classes[seat], centre, height);
            if has_lost {
                let skull = Rect::from_center_size(centre + vec2(0.0, 84.0), Vec2::splat(70.0));
                ui::paint_sprite(ui, app, Sprite::Skull, skull);
            }
        }
    }
}

impl Screen for PracticeResult {
    fn name(&self) -> &'static str {
        "result"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let (locale, title) = (app.locale, ui::outcome_title_id(self.outcome, self.seat));
        let mut page = Page::open(ui, app, &locale.text(title), vec2(760.0, 600.0));
        self.sound.play(self.outcome.winner(), self.seat, app);
        self.heroes(&page.body, app);
        page.body.add_space(332.0);
        page.body.vertical_centered(|ui| {
            let sentence = locale.text(&format!("{title}-practice"));
            ui.label(RichText::new(sentence).font(theme::bold(28.0)));
            ui::hint(ui, locale.text("result-practice-note"));
        });
        automation::expose("winner", || self.outcome.winner().map(u8::from));
        let Some(practice) = &self.play_again else {
            return if page.back(app, "page-back") { Transition::Pop } else { Transition::Stay };
        };

        if ui::primary_button(&mut page.footer, app, "result-again").clicked() {
            return Transition::Replace(Route::Practice(practice.clone()));
        }
        if ui::button(&mut page.footer, app, "result-deck").clicked() {
            return Transition::Replace(Route::PracticeSetup(practice.clone()));
        }
        if page.back(app, "result-menu") { Transition::Home } else { Transition::Stay }
    }
}
