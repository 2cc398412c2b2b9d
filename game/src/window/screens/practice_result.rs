//! The result screen of a game against a bot.

use egui::{RichText, Ui};
use sealbound_rules::bots::BotKind;

use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::game_summary::GameSummary;
use crate::window::route::{PracticeOptions, Route};
use crate::window::screen::{Screen, Transition};
use crate::window::ui::{self, EndingAreas, EndingHeading, EndingPanel, OpponentDeck, theme};

pub(crate) struct PracticeResult {
    summary: GameSummary,
    bot_name_id: String,
    /// `None` for a game that began from a position.
    play_again: Option<PracticeOptions>,
    panel: EndingPanel,
    deck: OpponentDeck,
}

impl PracticeResult {
    pub(crate) fn new(
        summary: GameSummary,
        bot: BotKind,
        play_again: Option<PracticeOptions>,
    ) -> Self {
        let (panel, deck) = Default::default();
        Self { summary, bot_name_id: format!("table-bot-{bot}"), play_again, panel, deck }
    }
}

impl Screen for PracticeResult {
    fn name(&self) -> &'static str {
        "result"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let (locale, summary) = (app.locale, &self.summary);
        let heading = EndingHeading::of(summary, &locale.text(&self.bot_name_id), locale);
        automation::expose("winner", || summary.outcome?.winner().map(u8::from));
        let Some(EndingAreas { mut side, mut footer }) =
            self.panel.show(ui, app, summary, &heading)
        else {
            return Transition::Stay;
        };
        side.label(
            RichText::new(locale.text("result-practice-note")).size(17.0).color(theme::MUTED),
        );
        if summary.decks[summary.seat.other()].is_some() {
            let title = RichText::new(locale.text("ending-their-deck")).font(theme::bold(21.0));
            side.label(title.color(heading.mood.accent()));
            self.deck.show(&mut side, app, summary);
        }
        let Some(practice) = &self.play_again else {
            let is_back = ui::back_button(&mut footer, app, "page-back");
            return if is_back { Transition::Pop } else { Transition::Stay };
        };

        if ui::primary_button(&mut footer, app, "result-again").clicked() {
            return Transition::Replace(Route::Practice(practice.clone()));
        }
        if ui::button(&mut footer, app, "result-deck").clicked() {
            return Transition::Replace(Route::PracticeSetup(practice.clone()));
        }
        if ui::back_button(&mut footer, app, "result-menu") {
            Transition::Home
        } else {
            Transition::Stay
        }
    }
}
