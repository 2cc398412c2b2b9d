//! The result screen of an online match: its ending, the audit, the chat and the rematch.

mod audit;
mod heading;
mod open_session;
mod rematch;
mod score;
mod side_tabs;
mod verdict_details;

use egui::Ui;

use crate::session::{Ending, MatchStart, Session};
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::game_summary::GameSummary;
use crate::window::loaded_replay::LoadedReplay;
use crate::window::route::Route;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::{self, ChatBox, EndingAreas, EndingPanel};

use audit::Audit;
use open_session::{News, OpenSession};
use rematch::Rematch;
use score::Score;
use side_tabs::SideTabs;

pub(crate) struct OnlineResult {
    start: MatchStart,
    ending: Ending,
    summary: GameSummary,
    score: Option<Score>,
    session: OpenSession,
    rematch: Rematch,
    panel: EndingPanel,
    audit: Audit,
    tabs: SideTabs,
}

impl OnlineResult {
    /// `summary` is the game as the table saw it. The record adds the opponent's cards to it.
    pub(crate) fn new(
        app: &AppState,
        session: Session,
        (start, ending): (MatchStart, Ending),
        summary: GameSummary,
        chat: ChatBox,
    ) -> Self {
        let mut result = Self {
            start,
            ending,
            summary,
            score: None,
            session: OpenSession::new(session),
            rematch: Rematch::default(),
            panel: EndingPanel::default(),
            audit: Audit::default(),
            tabs: SideTabs::new(chat),
        };
        result.read_profile(app);
        result
    }

    /// Takes from the record and the list of matches what the latest ending has added.
    fn read_profile(&mut self, app: &AppState) {
        if let Some(Ok(mut replay)) = self.ending.record.as_deref().map(LoadedReplay::open) {
            replay.reveal_own_hand(&app.profile);
            self.summary = replay.summary(self.start.seat.seat);
        } else if let Some(outcome) = self.ending.report.outcome {
            self.summary.end(outcome);
        }
        self.score = Score::read(&app.profile, &self.start.seat);
    }

    /// Returns the way to the table, once a rematch has begun.
    fn take_news(&mut self, app: &AppState) -> Option<Transition> {
        while let Some(news) = self.session.poll(app) {
            match news {
                News::Ended(ending) => {
                    self.ending = *ending;
                    self.read_profile(app);
                }
                News::Chat(seat, message) => self.tabs.push_chat(seat, message),
                News::ChatTooFast => self.tabs.refuse_chat(),
                News::RematchOffered => self.rematch.handle_offer(),
                News::Rematch(session, start) => {
                    return Some(Transition::Replace(Route::OnlineMatch { session, start }));
                }
            }
        }
        None
    }

    fn replay_button(&mut self, footer: &mut Ui, app: &AppState) -> Option<Route> {
        let record = self.ending.record.as_ref()?;
        if !ui::button(footer, app, "result-replay").clicked() {
            return None;
        }
        let opened = LoadedReplay::open(record);
        let replay =
            opened.map_err(|error| self.audit.show_error(error.explain(record, app.locale)));
        Some(Route::ReplayViewer(Box::new(replay.ok()?)))
    }
}

impl Screen for OnlineResult {
    fn name(&self) -> &'static str {
        "result"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let rematch = self.take_news(app);
        let report = &self.ending.report;
        automation::expose("verdict", || report.verdict.name());
        automation::expose("winner", || report.winner().map(u8::from));
        automation::expose("hash", || report.hash.to_string());

        let heading = heading::of(report, &self.summary, &self.start.opponent.name, app.locale);
        let Some(EndingAreas { mut side, mut footer }) =
            self.panel.show(ui, app, &self.summary, &heading)
        else {
            return rematch.unwrap_or(Transition::Stay);
        };
        self.audit.show(&mut side, app, &self.start, &self.ending);
        if let Some(score) = &self.score {
            score.show(&mut side, app.locale, &heading);
        }
        self.tabs.show(&mut side, app, (&self.start, &self.summary), &self.session, heading.mood);

        let deck_choice =
            self.rematch.buttons(&mut footer, app, &self.session, &self.start, &self.ending.report);
        let replay = self.replay_button(&mut footer, app);
        let is_leaving = ui::back_button(&mut footer, app, "result-menu");
        self.rematch.show_status(&footer, app, &self.session, &self.start);
        let next = if is_leaving { Transition::Home } else { Transition::Stay };
        rematch.or(deck_choice.or(replay).map(Transition::Push)).unwrap_or(next)
    }

    fn show_above(&mut self, ui: &Ui, app: &mut AppState) -> Transition {
        let rematch = self.take_news(app);
        self.rematch.show_banner(ui, app, &self.session, &self.start);
        rematch.unwrap_or(Transition::Stay)
    }
}
