//! The tutorial: a short scripted game, with a panel that explains each move.

mod script;

use std::time::{Duration, Instant};

use egui::{Color32, Key, Painter, Rect, Stroke, StrokeKind, Ui};
use sealbound_assets::PUZZLES;
use sealbound_rules::{Command, PerSeat, Prompt, View};

use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::lessons::{self, LEARNER, Puzzle};
use crate::window::route::Route;
use crate::window::screen::Transition;
use crate::window::table::overlay::{self, Button, Hotspot, OverlayContext};
use crate::window::table::{Driver, LocalMatch, Mark, Participant, Table, Update};
use crate::window::ui::{self, LessonEndDialog, theme};
use script::{SCRIPT, Step};

/// How long the opponent seems to think.
const OPPONENT_DELAY: Duration = Duration::from_millis(700);

/// The table at the start of the tutorial.
pub(crate) fn table(app: &AppState) -> Table {
    Table::new(Tutorial::new(), app)
}

struct Tutorial {
    local_match: LocalMatch,
    /// The index of the current step of the script.
    step: usize,
    /// When the table's animations caught up with that step.
    reached_at: Option<Instant>,
    end_dialog: Option<LessonEndDialog>,
}

impl Tutorial {
    fn new() -> Self {
        let board = lessons::scenario(PUZZLES.file("tutorial.scenario").unwrap_or_default());
        Self {
            local_match: LocalMatch::new(board.dealer(), LEARNER),
            step: 0,
            reached_at: None,
            end_dialog: None,
        }
    }

    fn advance(&mut self) {
        (self.step, self.reached_at) = (self.step + 1, None);
    }

    /// Passes for the opponent, whose face-down card is a bluff.
    fn answer_for_opponent(&mut self) {
        if self.local_match.dealer().view(LEARNER.other()).prompt() == Some(Prompt::Answer) {
            self.local_match.play_automatically(Command::Pass);
        }
    }

    /// Makes the opponent's move, if the script has one now and the learner has no answer to give.
    fn move_opponent(&mut self) {
        if let Some(&Step::OpponentMove(scripted)) = SCRIPT.get(self.step)
            && let Some(command) = scripted.command(self.local_match.dealer().view(LEARNER.other()))
        {
            self.local_match.play_automatically(command);
            self.advance();
        }
    }

    /// Shows a step's text. Returns whether Next was pressed, which is shown only if `has_next`.
    fn show_text(&self, ui: &Ui, app: &AppState, id: &str, has_next: bool) -> bool {
        let has_text = |step: &&Step| !matches!(step, Step::OpponentMove(_));
        let count = |steps: &[Step]| steps.iter().filter(has_text).count().into();
        let place = [("number", count(&SCRIPT[..=self.step])), ("count", count(&SCRIPT))];
        let title = app.locale.format("tutorial-step", &place);
        let costs =
            [("set", self.view().setting_cost().into()), ("call", self.view().call_cost().into())];
        let text = app.locale.format(&format!("tutorial-{id}"), &costs);
        ui::lesson_panel(ui, &title, &text, |ui| {
            // A new panel is first laid out invisibly, and its button cannot be clicked yet.
            if ui.is_visible() {
                automation::expose("beat", || id);
            }
            has_next && overlay::button(ui, app, "tutorial-next", Key::Enter, true, 174.0)
        })
    }
}

/// Outlines one rectangle, or two with an arrow between them.
fn highlight(painter: &Painter, from: Option<Rect>, to: Option<Rect>) {
    for stroke in [Stroke::new(8.0, Color32::from_black_alpha(150)), Stroke::new(3.5, theme::GOLD)]
    {
        for rect in from.into_iter().chain(to) {
            painter.rect_stroke(rect.expand(6.0), 14, stroke, StrokeKind::Middle);
        }
        if let Some((from, to)) = from.zip(to) {
            let direction = (to.center() - from.center()).normalized();
            let tail = from.expand(10.0).intersects_ray_from_center(direction);
            let tip = to.expand(10.0).intersects_ray_from_center(-direction);
            let arrow_side = |side: f32| tip - direction * 16.0 + direction.rot90() * 11.0 * side;
            painter.line_segment([tail, tip], stroke);
            painter.line(vec![arrow_side(-1.0), tip, arrow_side(1.0)], stroke);
        }
    }
}

impl Driver for Tutorial {
    fn view(&self) -> View<'_> {
        self.local_match.view()
    }

    fn poll(&mut self, has_caught_up: bool, app: &AppState) -> Option<Update> {
        if let Some(update) = self.local_match.next_update() {
            return Some(update);
        }
        if !has_caught_up {
            return None;
        }
        let Some(reached_at) = self.reached_at else {
            self.reached_at = Some(Instant::now());
            if self.step == SCRIPT.len() {
                self.end_dialog = Some(LessonEndDialog::success(lessons::TUTORIAL_ID, app));
            }
            // An empty update makes the table ask again which commands are allowed.
            return Some(Update::Happened(Vec::new()));
        };
        match OPPONENT_DELAY.div_f32(app.settings.animation_speed).checked_sub(reached_at.elapsed())
        {
            Some(left) => app.egui.request_repaint_after(left),
            None => self.move_opponent(),
        }
        self.local_match.next_update()
    }

    fn play(&mut self, command: Command) {
        self.local_match.play(command);
        self.answer_for_opponent();
        self.advance();
    }

    fn play_automatically(&mut self, command: Command) {
        self.local_match.play_automatically(command);
    }

    fn allows_marking(&self) -> bool {
        matches!(SCRIPT.get(self.step), Some(Step::MarkToAsk(..)))
    }

    fn lesson_hint(&self) -> &'static str {
        match SCRIPT.get(self.step) {
            Some(Step::Explain(..)) => "tutorial-read-first",
            _ => "tutorial-other-move",
        }
    }

    fn names(&self, app: &AppState) -> PerSeat<String> {
        lessons::player_names(app.player_name(), app.locale)
    }

    fn participant(&self) -> Participant {
        Participant::Learner
    }

    fn allows(&self, command: Command) -> bool {
        match SCRIPT.get(self.step) {
            Some(Step::PlayerMove(_, asked)) => asked.is_made_by(command, self.view()),
            _ => false,
        }
    }

    fn overlay(&mut self, ui: &Ui, app: &mut AppState, table: OverlayContext<'_>) -> Transition {
        if let Some(end_dialog) = &self.end_dialog {
            let choices = [("tutorial-puzzles", Puzzle::all().next()), ("tutorial-leave", None)];
            return match end_dialog.show(ui, app, "tutorial-done", &choices) {
                Some(Some(puzzle)) => Transition::Replace(Route::Puzzle(puzzle)),
                Some(None) => Transition::Home,
                None => Transition::Stay,
            };
        }
        if table.hides_lesson() {
            return Transition::Stay;
        }
        let (from, to) = match SCRIPT.get(self.step).filter(|_| self.reached_at.is_some()) {
            Some(&Step::Explain(id, target)) => {
                if self.show_text(ui, app, id, true) {
                    self.advance();
                }
                (target.spot(self.view()), None)
            }
            Some(&Step::PlayerMove(id, asked)) => {
                self.show_text(ui, app, id, false);
                let gesture = asked.command(self.view()).map(script::gesture);
                match gesture {
                    Some(_) if table.is_calling() => (Some(Hotspot::Button(Button::Dialog)), None),
                    Some((from, to)) => (Some(from), to),
                    None => (None, None),
                }
            }
            Some(&Step::MarkToAsk(id, card)) => {
                self.show_text(ui, app, id, false);
                if table.marks(self.view()).all(|mark| mark == Mark::Ask) {
                    self.advance();
                }
                match card.spot(self.view()) {
                    Some(Hotspot::Piece(id)) => (Some(Hotspot::Mark(id)), None),
                    _ => (None, None),
                }
            }
            _ => (None, None),
        };
        let [from, to] = [from, to].map(|spot| table.rect_of(spot?));
        for (name, rect) in [("tutorial.from", from), ("tutorial.to", to)] {
            rect.into_iter().for_each(|rect| automation::expose_rect(name, rect));
        }
        let is_clear = |rect: &Rect| !table.close_up_overlaps(*rect);
        highlight(ui.painter(), from.filter(is_clear), to.filter(is_clear));
        Transition::Stay
    }
}

#[cfg(test)]
mod tests {
    use sealbound_rules::{Language, Outcome};

    use super::*;
    use crate::locale::Locale;

    #[test]
    fn whatever_is_allowed_leads_to_a_win_by_the_unveiled_card() {
        for takes_the_last in [false, true] {
            let (mut tutorial, mut played) = (Tutorial::new(), Vec::new());
            while let Some(&step) = SCRIPT.get(tutorial.step) {
                let mut allowed = lessons::legal_commands(tutorial.view());
                allowed.retain(|&command| tutorial.allows(command));
                let before = tutorial.step;
                match (step, if takes_the_last { allowed.last() } else { allowed.first() }) {
                    (_, Some(&command)) => {
                        played.push(command);
                        tutorial.play(command);
                        continue;
                    }
                    (Step::Explain(_, target) | Step::MarkToAsk(_, target), None) => {
                        assert!(target.spot(tutorial.view()).is_some(), "{step:?}");
                        tutorial.advance();
                    }
                    // The learner's marks pass when nothing fits.
                    _ if tutorial.view().prompt() == Some(Prompt::Answer) => {
                        assert_eq!(lessons::legal_commands(tutorial.view()), [Command::Pass]);
                        tutorial.play_automatically(Command::Pass);
                        continue;
                    }
                    _ => tutorial.move_opponent(),
                }
                assert!(tutorial.step > before, "stuck at {step:?}");
            }
            assert!(matches!(played[..], [.., Command::Break(_), Command::Play { .. }]));
            assert_eq!(tutorial.local_match.dealer().outcome(), Some(Outcome::Win(LEARNER)));
        }
    }

    #[test]
    fn every_step_has_text() {
        for step in SCRIPT {
            let (Step::Explain(id, _) | Step::PlayerMove(id, _) | Step::MarkToAsk(id, _)) = step
            else {
                continue;
            };
            for locale in Language::ALL.map(Locale::new) {
                assert!(locale.has(&format!("tutorial-{id}")), "{id}");
            }
        }
    }
}
