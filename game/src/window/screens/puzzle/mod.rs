//! A puzzle on the table: win in one turn, with any number of attempts.

#[cfg(test)]
mod tests;

use egui::{Align2, Key, Ui, pos2};

use sealbound_rules::{Command, Dealer, Outcome, PerSeat, View};

use crate::locale::Locale;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::lessons::{self, LEARNER, Puzzle};
use crate::window::route::Route;
use crate::window::screen::Transition;
use crate::window::table::overlay::{self, OverlayContext};
use crate::window::table::{Driver, LocalMatch, Participant, Table, Update};
use crate::window::ui::{self, LessonEndDialog};

/// The table with a new attempt at `puzzle`.
pub(crate) fn table(puzzle: Puzzle, app: &AppState) -> Table {
    let attempt = Attempt {
        puzzle,
        local_match: LocalMatch::new(puzzle.dealer(), LEARNER),
        has_ended_turn: false,
        shows_hint: false,
        end_dialog: None,
    };
    Table::new(attempt, app)
}

/// The opponent's answer, if one is due: it breaks the first seal that fits.
fn answer(dealer: &Dealer) -> Option<Command> {
    let legal = lessons::legal_commands(dealer.view(LEARNER.other()));
    legal.into_iter().min_by_key(|&command| command == Command::Pass)
}

struct Attempt {
    puzzle: Puzzle,
    local_match: LocalMatch,
    /// Ending the turn only sets this, as it fails the puzzle whatever follows.
    has_ended_turn: bool,
    shows_hint: bool,
    end_dialog: Option<LessonEndDialog>,
}

#[derive(Clone, Copy)]
enum Choice {
    Open(Puzzle),
    Restart,
    Undo,
    Hint,
    Leave,
}

impl Attempt {
    fn goal(&self, ui: &Ui, locale: Locale) {
        let title = format!("{}. {}", self.puzzle.number, self.puzzle.title(locale));
        let hint = self.shows_hint.then(|| self.puzzle.hint(locale));
        automation::expose("hint", || hint.clone());
        ui::lesson_panel(ui, &title, &locale.text("puzzle-goal"), |ui| {
            hint.into_iter().for_each(|hint| ui::hint(ui, hint));
        });
    }

    fn buttons(&self, ui: &Ui, app: &AppState) -> Option<Choice> {
        let has_moved = self.local_match.can_undo();
        let buttons = [
            ("puzzle-hint", Key::I, true, Choice::Hint),
            ("puzzle-restart", Key::R, has_moved, Choice::Restart),
            ("table-undo", Key::U, has_moved, Choice::Undo),
        ];
        let area = ui::stage_area(ui, "puzzle", Align2::RIGHT_BOTTOM, pos2(1268.0, 660.0));
        let show = |ui: &mut Ui| {
            buttons.map(|(id, key, is_enabled, choice)| {
                overlay::button(ui, app, id, key, is_enabled, 156.0).then_some(choice)
            })
        };
        area.show(ui.ctx(), show).inner.into_iter().flatten().next()
    }

    fn show_end_dialog(
        &self,
        end_dialog: &LessonEndDialog,
        ui: &Ui,
        app: &AppState,
    ) -> Option<Choice> {
        let leave = ("puzzle-leave", Choice::Leave);
        match (end_dialog.is_success(), self.puzzle.next()) {
            (true, Some(next)) => {
                let choices = [("puzzle-next", Choice::Open(next)), leave];
                end_dialog.show(ui, app, "puzzle-solved", &choices)
            }
            (true, None) => end_dialog.show(ui, app, "puzzle-last", &[leave]),
            (false, _) => {
                let again = [("puzzle-again", Choice::Restart), ("table-undo", Choice::Undo)];
                end_dialog.show(ui, app, "puzzle-failed", &[again[0], again[1], leave])
            }
        }
    }
}

impl Driver for Attempt {
    fn view(&self) -> View<'_> {
        self.local_match.view()
    }

    fn poll(&mut self, has_caught_up: bool, app: &AppState) -> Option<Update> {
        if let Some(update) = self.local_match.next_update() {
            return Some(update);
        }
        if let Some(command) = answer(self.local_match.dealer()) {
            self.local_match.play_automatically(command);
            return self.local_match.next_update();
        }
        if !has_caught_up || self.end_dialog.is_some() {
            return None;
        }
        self.end_dialog = match self.local_match.outcome() {
            Some(Outcome::Win(LEARNER)) => Some(LessonEndDialog::success(self.puzzle.id, app)),
            None if !self.has_ended_turn => return None,
            _ => Some(LessonEndDialog::failure(app)),
        };
        Some(Update::Happened(Vec::new()))
    }

    fn play(&mut self, command: Command) {
        match command {
            Command::EndTurn => self.has_ended_turn = true,
            _ => self.local_match.play(command),
        }
    }

    fn play_automatically(&mut self, command: Command) {
        self.local_match.play_automatically(command);
    }

    fn names(&self, app: &AppState) -> PerSeat<String> {
        lessons::player_names(app.player_name(), app.locale)
    }

    fn participant(&self) -> Participant {
        Participant::Learner
    }

    fn overlay(&mut self, ui: &Ui, app: &mut AppState, table: OverlayContext<'_>) -> Transition {
        automation::expose("puzzle", || self.puzzle.id);
        if !table.hides_lesson() {
            self.goal(ui, app.locale);
        }
        let choice = match &self.end_dialog {
            Some(end_dialog) => self.show_end_dialog(end_dialog, ui, app),
            None => self.buttons(ui, app),
        };
        match choice {
            None => return Transition::Stay,
            Some(Choice::Open(puzzle)) => return Transition::Replace(Route::Puzzle(puzzle)),
            Some(Choice::Leave) => return Transition::Pop,
            Some(Choice::Hint) => self.shows_hint ^= true,
            Some(Choice::Restart) => self.local_match.restart(),
            Some(Choice::Undo) if self.has_ended_turn => {}
            Some(Choice::Undo) => self.local_match.undo(),
        }
        (self.has_ended_turn, self.end_dialog) = (false, None);
        Transition::Stay
    }
}
