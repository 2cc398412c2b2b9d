//! The way to the tutorial, the puzzles and the glossary, with what has been done.

use std::collections::BTreeSet;

use egui::{Align, Align2, CursorIcon, Layout, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::glossary::Glossary;
use super::puzzle::Puzzle;
use super::tutorial;
use crate::art::Sprite;
use crate::profile::ProfileError;
use crate::window::screens::explain;
use crate::window::screens::page::{self, Page};
use crate::window::{Screen, Shared, Transition, probe, theme};

const COLUMNS: usize = 4;
const TILE: Vec2 = vec2(221.0, 56.0);

#[derive(Default)]
pub(in crate::window) struct Learn {
    /// The lessons that are done, read again whenever another screen has been on top.
    done: Option<Result<BTreeSet<String>, ProfileError>>,
}

impl Screen for Learn {
    fn name(&self) -> &'static str {
        "learn"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        let locale = shared.locale;
        let done = &*self.done.get_or_insert_with(|| shared.profile.lessons());
        let is_done = |id: &str| done.as_ref().is_ok_and(|done| done.contains(id));
        probe::fact("done", || Vec::from_iter(done.iter().flatten().cloned()));
        let mut page = Page::open(ui, shared, &locale.text("menu-learn"), vec2(1020.0, 640.0));
        let mut next = tutorial_row(&mut page.body, shared, is_done(tutorial::ID));

        let puzzles: Vec<_> = Puzzle::all().collect();
        let solved = puzzles.iter().filter(|puzzle| is_done(puzzle.id)).count();
        let counts = [("solved", solved.into()), ("count", puzzles.len().into())];
        page.body.add_space(10.0);
        page::heading(&mut page.body, locale.format("learn-puzzles", &counts));
        match done {
            Ok(_) => page::aside(&mut page.body, locale.text("learn-puzzles-text")),
            Err(error) => page::trouble(&mut page.body, &explain(&error.clone().into(), locale)),
        }
        let due = puzzles.iter().find(|puzzle| !is_done(puzzle.id)).map(|puzzle| puzzle.id);
        for row in puzzles.chunks(COLUMNS) {
            page.body.horizontal(|ui| {
                for puzzle in row {
                    if tile(ui, shared, *puzzle, is_done(puzzle.id), due == Some(puzzle.id)) {
                        next = Some(puzzle.table(shared));
                    }
                }
            });
        }
        if page::action(&mut page.footer, shared, "learn-glossary").clicked() {
            next = Some(Box::new(Glossary));
        }
        if page.back(shared, "page-back") {
            return Transition::Pop;
        }
        next.map_or(Transition::Stay, Transition::Push)
    }

    fn covered(&mut self, _: &mut Shared) {
        self.done = None;
    }
}

fn tutorial_row(ui: &mut Ui, shared: &Shared, is_done: bool) -> Option<Box<dyn Screen>> {
    let (locale, mut is_clicked) = (shared.locale, false);
    let row = |ui: &mut Ui| {
        let label = locale.text(if is_done { "learn-tutorial-again" } else { "welcome-start" });
        let button = ui.add(theme::Button::new(label).primary(!is_done).size(vec2(190.0, 46.0)));
        if !is_done {
            page::keep_focus(&button);
        }
        is_clicked = page::control(button, shared, "learn-tutorial").clicked();
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            page::heading(ui, locale.text("learn-tutorial"));
            page::aside(ui, locale.text("welcome-text"));
        });
    };
    page::inset(ui, theme::SEPIA, |ui| {
        let size = vec2(ui.available_width(), 60.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), row);
    });
    is_clicked.then(|| tutorial::table(shared))
}

/// A puzzle's number, or a seal once it is solved, and its title. Says whether it was pressed.
fn tile(ui: &mut Ui, shared: &mut Shared, puzzle: Puzzle, is_solved: bool, is_due: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(TILE, Sense::click());
    let colour = if is_solved { theme::MOSS } else { theme::SEPIA };
    let fill = colour.gamma_multiply(if response.hovered() { 0.24 } else { 0.1 });
    ui.painter().rect(rect, 5, fill, Stroke::new(1.2, colour), StrokeKind::Inside);
    let badge = Rect::from_center_size(rect.left_center() + vec2(29.0, 0.0), Vec2::splat(46.0));
    if is_solved {
        page::sprite(ui, shared, Sprite::WaxSeal, badge);
    } else {
        ui.painter().circle(badge.center(), 18.0, theme::LEATHER, (1.5, theme::BRASS));
        let (centre, font) = (badge.center(), theme::bold(20.0));
        ui.painter().text(centre, Align2::CENTER_CENTER, puzzle.number, font, theme::GOLD);
    }
    let (corner, title) = (rect.left_center() + vec2(58.0, -11.0), puzzle.title(shared.locale));
    page::line_at(ui, corner, TILE.x - 64.0, &title, theme::bold(20.0), theme::INK);
    if is_due {
        page::keep_focus(&response);
    }
    if response.has_focus() {
        theme::focus_ring(ui, rect);
    }
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    page::control(response, shared, &format!("learn-puzzle.{}", puzzle.number)).clicked()
}
