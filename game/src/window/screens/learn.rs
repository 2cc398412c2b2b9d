//! The Learn screen: the tutorial, the puzzles and the glossary, with the player's progress.

use std::collections::BTreeSet;

use egui::accesskit::Role;
use egui::{Align, Align2, CursorIcon, Layout, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::art::Sprite;
use crate::profile::ProfileError;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::lessons::{self, Puzzle};
use crate::window::route::Route;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::error_text::explain;
use crate::window::ui::{self, Button, Page, accessibility, theme};

const COLUMNS: usize = 4;
const TILE: Vec2 = vec2(221.0, 56.0);

#[derive(Default)]
pub(crate) struct Learn {
    /// The lessons that are done, read again whenever another screen has been on top.
    done: Option<Result<BTreeSet<String>, ProfileError>>,
}

impl Screen for Learn {
    fn name(&self) -> &'static str {
        "learn"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let locale = app.locale;
        let done = &*self.done.get_or_insert_with(|| app.profile.lessons());
        let is_done = |id: &str| done.as_ref().is_ok_and(|done| done.contains(id));
        automation::expose("done", || Vec::from_iter(done.iter().flatten().cloned()));
        let mut page = Page::open(ui, app, &locale.text("menu-learn"), vec2(1020.0, 640.0));
        let mut next = tutorial_row(&mut page.body, app, is_done(lessons::TUTORIAL_ID));

        let puzzles: Vec<_> = Puzzle::all().collect();
        let solved = puzzles.iter().filter(|puzzle| is_done(puzzle.id)).count();
        let counts = [("solved", solved.into()), ("count", puzzles.len().into())];
        page.body.add_space(10.0);
        ui::heading(&mut page.body, locale.format("learn-puzzles", &counts));
        match done {
            Ok(_) => ui::hint(&mut page.body, locale.text("learn-puzzles-text")),
            Err(error) => ui::error_box(&mut page.body, &explain(&error.clone().into(), locale)),
        }
        let next_unsolved =
            puzzles.iter().find(|puzzle| !is_done(puzzle.id)).map(|puzzle| puzzle.id);
        for row in puzzles.chunks(COLUMNS) {
            page.body.horizontal(|ui| {
                for puzzle in row {
                    if tile(ui, app, *puzzle, is_done(puzzle.id), next_unsolved == Some(puzzle.id))
                    {
                        next = Some(Route::Puzzle(*puzzle));
                    }
                }
            });
        }
        if ui::button(&mut page.footer, app, "learn-glossary").clicked() {
            next = Some(Route::Glossary);
        }
        if page.back(app, "page-back") {
            return Transition::Pop;
        }
        next.map_or(Transition::Stay, Transition::Push)
    }

    fn covered(&mut self, _: &mut AppState) {
        self.done = None;
    }
}

fn tutorial_row(ui: &mut Ui, app: &AppState, is_done: bool) -> Option<Route> {
    let (locale, mut is_clicked) = (app.locale, false);
    let row = |ui: &mut Ui| {
        let label = locale.text(if is_done { "learn-tutorial-again" } else { "welcome-start" });
        let button = ui.add(Button::new(label).primary(!is_done).size(vec2(190.0, 46.0)));
        if !is_done {
            ui::focus_by_default(&button);
        }
        is_clicked = ui::register(button, app, "learn-tutorial").clicked();
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui::heading(ui, locale.text("learn-tutorial"));
            ui::hint(ui, locale.text("welcome-text"));
        });
    };
    ui::tinted_box(ui, theme::SEPIA, |ui| {
        let size = vec2(ui.available_width(), 60.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), row);
    });
    is_clicked.then_some(Route::Tutorial)
}

/// A puzzle's number, or a seal once it is solved, and its title. Returns whether it was pressed.
fn tile(ui: &mut Ui, app: &mut AppState, puzzle: Puzzle, is_solved: bool, is_next: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(TILE, Sense::click());
    let colour = if is_solved { theme::MOSS } else { theme::SEPIA };
    let fill = colour.gamma_multiply(if response.hovered() { 0.24 } else { 0.1 });
    ui.painter().rect(rect, 5, fill, Stroke::new(1.2, colour), StrokeKind::Inside);
    let badge = Rect::from_center_size(rect.left_center() + vec2(29.0, 0.0), Vec2::splat(46.0));
    if is_solved {
        ui::paint_sprite(ui, app, Sprite::WaxSeal, badge);
    } else {
        ui.painter().circle(badge.center(), 18.0, theme::LEATHER, (1.5, theme::BRASS));
        let (centre, font) = (badge.center(), theme::bold(20.0));
        ui.painter().text(centre, Align2::CENTER_CENTER, puzzle.number, font, theme::GOLD);
    }
    let (corner, title) = (rect.left_center() + vec2(58.0, -11.0), puzzle.title(app.locale));
    ui::paint_line(ui, corner, TILE.x - 64.0, &title, theme::bold(20.0), theme::INK);
    let message = if is_solved { "spoken-puzzle-solved" } else { "spoken-puzzle" };
    let name =
        app.locale.format(message, &[("number", puzzle.number.into()), ("title", title.into())]);
    accessibility::describe(&response, Role::Button, name);
    if is_next {
        ui::focus_by_default(&response);
    }
    if response.has_focus() {
        ui::focus_ring(ui, rect);
    }
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    ui::register(response, app, &format!("learn-puzzle.{}", puzzle.number)).clicked()
}
