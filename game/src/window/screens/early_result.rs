//! The result of an online match that ended before its first game.

use egui::{RichText, Ui, vec2};
use sealbound_net::Verdict;

use crate::session::{Ending, MatchStart, Notice, Session};
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::{self, Mood, Page, theme};

pub(crate) struct EarlyResult {
    /// It stays open so that the opponent gets the end of the match too.
    session: Session,
    start: MatchStart,
    ending: Ending,
}

impl EarlyResult {
    pub(crate) fn new(session: Session, start: MatchStart, ending: Ending) -> Self {
        Self { session, start, ending }
    }
}

impl Screen for EarlyResult {
    fn name(&self) -> &'static str {
        "result"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        while let Some(notice) = self.session.poll() {
            if let Notice::Ended(ending) = notice {
                self.ending = *ending;
            }
        }
        let (report, seat, locale) = (&self.ending.report, self.start.seat.seat, app.locale);
        automation::expose("verdict", || report.verdict.name());
        automation::expose("winner", || report.winner().map(u8::from));
        let (title, sentence, subject) = match (report.verdict, report.winner()) {
            (Verdict::Verified, Some(winner)) => {
                let title = format!("result-{}", Mood::of(report.outcome, seat).name());
                (title, "early-conceded", Some(winner.other()))
            }
            (Verdict::Violation, _) => {
                ("result-rules-broken".into(), "result-broke-rule", report.blamed)
            }
            _ if report.claimed_by.is_some() => {
                ("result-no-result".into(), "early-claimed", report.claimed_by)
            }
            _ => ("result-no-result".into(), "early-stopped", None),
        };
        let who = if subject == Some(seat) { "you" } else { "they" };
        let variables = [("who", who.into()), ("name", self.start.opponent.name.as_str().into())];

        let mut page = Page::open(ui, app, &locale.text(&title), vec2(720.0, 320.0));
        page.body.add_space(30.0);
        page.body.vertical_centered(|ui| {
            ui.label(RichText::new(locale.format(sentence, &variables)).font(theme::bold(26.0)));
        });
        let is_done = ui::primary_button(&mut page.footer, app, "result-menu").clicked();
        if is_done || ui::escape_pressed(ui) { Transition::Home } else { Transition::Stay }
    }
}
