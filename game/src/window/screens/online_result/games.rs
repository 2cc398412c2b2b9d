//! The games of a match, and in a series the tabs that choose which one is shown.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Rect, Sense, StrokeKind, Ui, pos2, vec2};
use sealbound_net::Report;

use crate::session::{Ending, MatchStart};
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::display::stage;
use crate::window::game_summary::GameSummary;
use crate::window::loaded_replay::LoadedReplay;
use crate::window::ui::{self, Mood, accessibility, theme};

const TABS: Rect = Rect::from_min_max(pos2(480.0, 14.0), pos2(920.0, 64.0));
const WIDEST_TAB: f32 = 104.0;

/// Empty if the match ended before its first game.
pub(super) struct Games {
    summaries: Vec<GameSummary>,
    shown: usize,
}

impl Games {
    /// `last` is the game as the table saw it, which serves if there is no record.
    pub(super) fn new(last: Option<GameSummary>) -> Self {
        Self { summaries: last.into_iter().collect(), shown: 0 }
    }

    /// Takes every game from the record, with the cards that the audits have opened.
    pub(super) fn read_record(&mut self, app: &AppState, start: &MatchStart, ending: &Ending) {
        if let Some(Ok(mut replay)) = ending.record.as_deref().map(LoadedReplay::open) {
            replay.reveal_own_hand(&app.profile);
            let summaries = replay.summaries(start.seat.seat);
            if summaries.len() != self.summaries.len() {
                self.shown = summaries.len() - 1;
            }
            self.summaries = summaries;
        } else if let Some((summary, game)) =
            self.summaries.last_mut().zip(ending.report.games.last())
        {
            summary.end(game.outcome);
        }
    }

    pub(super) fn shown(&self) -> Option<&GameSummary> {
        self.summaries.get(self.shown)
    }

    pub(super) fn shown_index(&self) -> usize {
        self.shown
    }

    /// Returns whether the player chose another game.
    pub(super) fn show_tabs(&mut self, ui: &Ui, app: &AppState, report: &Report) -> bool {
        if report.terms.best_of() == 1 {
            return false;
        }
        let (row, before) = (TABS.translate(stage(ui.max_rect()).min.to_vec2()), self.shown);
        let count = self.summaries.len() as f32;
        let width = WIDEST_TAB.min(row.width() / count);
        for (index, summary) in self.summaries.iter().enumerate() {
            let corner = row.right_top() - vec2(width * (count - index as f32) - 4.0, 0.0);
            let rect = Rect::from_min_size(corner, vec2(width - 4.0, row.height()));
            let mood = Mood::of(summary.outcome, summary.seat);
            if tab(ui, app, rect, index + 1, mood, index == before) {
                self.shown = index;
            }
        }
        automation::expose("game", || self.shown + 1);
        self.shown != before
    }
}

/// Returns whether it was clicked.
fn tab(ui: &Ui, app: &AppState, rect: Rect, number: usize, mood: Mood, is_shown: bool) -> bool {
    let response = ui.interact(rect, ui.id().with(("game", number)), Sense::click());
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    let (result, colour) = match mood {
        Mood::Victory => ("past-won", theme::GOOD),
        Mood::Defeat => ("past-lost", theme::BAD),
        Mood::Draw => ("past-drawn", theme::CREAM),
        Mood::Undecided => ("result-game-open", theme::MUTED),
    };
    let light = if is_shown || response.hovered() { 0.28 } else { 0.0 };
    let edge = if is_shown { (2.5, theme::GOLD) } else { (1.0, theme::BRASS) };
    let painter = ui.painter();
    painter.rect(
        rect,
        6,
        theme::LEATHER.lerp_to_gamma(theme::BRASS, light),
        edge,
        StrokeKind::Inside,
    );
    let name = app.locale.format("result-game", &[("number", number.into())]);
    let result = app.locale.text(result);
    accessibility::describe(&response, Role::Tab, format_args!("{name}, {result}"));
    accessibility::edit(&response, |node| node.set_selected(is_shown));
    let lines =
        [(-11.0, name, theme::body(16.0), theme::CREAM), (9.0, result, theme::bold(18.0), colour)];
    for (down, text, font, colour) in lines {
        painter.text(rect.center() + vec2(0.0, down), Align2::CENTER_CENTER, text, font, colour);
    }
    if response.has_focus() {
        ui::focus_ring(ui, rect);
    }
    ui::register(response, app, &format!("result-game.{number}")).clicked()
}
