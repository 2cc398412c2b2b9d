//! "Win this turn": a board from a scenario file, and as many tries as it takes.

#[cfg(test)]
mod tests;

use egui::{Align2, Key, Ui, pos2};
use sealbound_assets::PUZZLES;
use sealbound_rules::{Command, Dealer, Outcome, PerSeat, View};

use super::lesson::{self, Closing, LEARNER};
use crate::locale::Locale;
use crate::window::screens::page;
use crate::window::table::overlay::{self, Glance};
use crate::window::table::{Dealt, Duel, News, Role, Table};
use crate::window::{Screen, Shared, Transition, probe};

/// One of the shipped puzzles, from the file `NUMBER-ID.scenario`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Puzzle {
    pub(super) number: usize,
    /// What the profile and the translations know it by, wherever it stands in the order.
    pub(super) id: &'static str,
    text: &'static str,
}

impl Puzzle {
    /// Every puzzle, the easiest first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        PUZZLES.files().filter_map(|(path, text)| {
            let (number, id) = path.strip_suffix(".scenario")?.split_once('-')?;
            Some(Self { number: number.parse().ok()?, id, text })
        })
    }

    pub(super) fn title(self, locale: Locale) -> String {
        locale.text(&format!("puzzle-{}", self.id))
    }

    fn hint(self, locale: Locale) -> String {
        locale.text(&format!("puzzle-{}-hint", self.id))
    }

    fn next(self) -> Option<Self> {
        Self::all().find(|other| other.number > self.number)
    }

    fn dealer(self) -> Dealer {
        lesson::scenario(self.text).dealer()
    }

    pub(super) fn table(self, shared: &Shared) -> Box<dyn Screen> {
        let attempt = Attempt {
            puzzle: self,
            dealt: Dealt::new(self.dealer(), LEARNER),
            has_ended_turn: false,
            shows_hint: false,
            closing: None,
        };
        Box::new(Table::of(attempt, shared))
    }
}

/// The opponent's answer, if one is due: it breaks the first seal that fits.
fn answer(dealer: &Dealer) -> Option<Command> {
    let legal = lesson::legal_commands(dealer.view(LEARNER.other()));
    legal.into_iter().min_by_key(|&command| command == Command::Pass)
}

struct Attempt {
    puzzle: Puzzle,
    dealt: Dealt,
    /// The turn is never really ended, as nothing that follows could count.
    has_ended_turn: bool,
    shows_hint: bool,
    closing: Option<Closing>,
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
        probe::fact("hint", || hint.clone());
        lesson::slip(ui, &title, hint.as_deref(), |ui| page::aside(ui, locale.text("puzzle-goal")));
    }

    fn buttons(&self, ui: &Ui, shared: &Shared) -> Option<Choice> {
        let has_moved = self.dealt.can_undo();
        let buttons = [
            ("puzzle-hint", Key::I, true, Choice::Hint),
            ("puzzle-restart", Key::R, has_moved, Choice::Restart),
            ("table-undo", Key::U, has_moved, Choice::Undo),
        ];
        let area = overlay::area(ui, "puzzle", Align2::RIGHT_BOTTOM, pos2(1268.0, 660.0));
        let show = |ui: &mut Ui| {
            buttons.map(|(id, key, is_enabled, choice)| {
                overlay::button(ui, shared, id, key, is_enabled, 156.0).then_some(choice)
            })
        };
        area.show(ui.ctx(), show).inner.into_iter().flatten().next()
    }

    fn close(&self, closing: &Closing, ui: &Ui, shared: &Shared) -> Option<Choice> {
        let leave = ("puzzle-leave", Choice::Leave);
        match (closing.is_success(), self.puzzle.next()) {
            (true, Some(next)) => {
                let choices = [("puzzle-next", Choice::Open(next)), leave];
                closing.show(ui, shared, "puzzle-solved", &choices)
            }
            (true, None) => closing.show(ui, shared, "puzzle-last", &[leave]),
            (false, _) => {
                let again = [("puzzle-again", Choice::Restart), ("table-undo", Choice::Undo)];
                closing.show(ui, shared, "puzzle-failed", &[again[0], again[1], leave])
            }
        }
    }
}

impl Duel for Attempt {
    fn view(&self) -> View<'_> {
        self.dealt.view()
    }

    fn poll(&mut self, is_shown: bool, shared: &Shared) -> Option<News> {
        if let Some(news) = self.dealt.news() {
            return Some(news);
        }
        if !is_shown || self.closing.is_some() {
            return None;
        }
        self.closing = match self.dealt.outcome() {
            Some(Outcome::Win(LEARNER)) => Some(Closing::success(self.puzzle.id, shared)),
            None if !self.has_ended_turn => {
                self.dealt.answer(answer(self.dealt.dealer())?);
                return self.dealt.news();
            }
            _ => Some(Closing::failure(shared)),
        };
        Some(News::Happened(Vec::new()))
    }

    fn play(&mut self, command: Command) {
        match command {
            Command::EndTurn => self.has_ended_turn = true,
            _ => self.dealt.play(command),
        }
    }

    fn names(&self, shared: &Shared) -> PerSeat<String> {
        lesson::names(shared)
    }

    fn role(&self) -> Role {
        Role::Learner
    }

    fn overlay(&mut self, ui: &Ui, shared: &mut Shared, _: Glance<'_>) -> Transition {
        probe::fact("puzzle", || self.puzzle.id);
        self.goal(ui, shared.locale);
        let choice = match &self.closing {
            Some(closing) => self.close(closing, ui, shared),
            None => self.buttons(ui, shared),
        };
        match choice {
            None => return Transition::Stay,
            Some(Choice::Open(puzzle)) => return Transition::Replace(puzzle.table(shared)),
            Some(Choice::Leave) => return Transition::Pop,
            Some(Choice::Hint) => self.shows_hint ^= true,
            Some(Choice::Restart) => self.dealt.restart(),
            Some(Choice::Undo) if self.has_ended_turn => {}
            Some(Choice::Undo) => self.dealt.undo(),
        }
        (self.has_ended_turn, self.closing) = (false, None);
        Transition::Stay
    }
}
