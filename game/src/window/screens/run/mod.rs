//! The screen of a boss run, between its games.

mod bosses;
mod possessions;
mod rewards;
mod start;

use egui::{Align, Layout, Ui, vec2};

use crate::profile::ProfileError;
use crate::solo::{Run, SavedRun, Stage};
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::route::Route;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::error_text::explain;
use crate::window::ui::{self, Page};
use possessions::Possessions;
use rewards::Rewards;
use start::Start;

const SIDE_WIDTH: f32 = 270.0;

#[derive(Default)]
pub(crate) struct RunScreen {
    /// `None` while a new one is being set up.
    saved: Option<SavedRun>,
    start: Start,
    rewards: Rewards,
    possessions: Possessions,
    /// Whether the player has pressed Give up once.
    is_giving_up: bool,
    /// Whether the profile has a run that could not be read.
    has_unread_run: bool,
    error: Option<ProfileError>,
}

impl RunScreen {
    pub(crate) fn open(app: &AppState) -> Self {
        match SavedRun::read(&app.profile) {
            Ok(saved) => Self { saved, ..Self::default() },
            Err(error) => Self { has_unread_run: true, error: Some(error), ..Self::default() },
        }
    }

    pub(crate) fn at(run: Run, app: &AppState) -> Self {
        let mut screen = Self::default();
        screen.advance_to(run, app);
        screen
    }

    /// The run goes on even if it cannot be saved.
    fn advance_to(&mut self, run: Run, app: &AppState) {
        let saved = self.saved.insert(SavedRun { run, game: None });
        (self.error, self.is_giving_up) = (saved.write(&app.profile).err(), false);
        app.egui.request_repaint();
    }

    fn set_up(&mut self, [main, side]: [&mut Ui; 2], footer: &mut Ui, app: &mut AppState) {
        let run = self.start.show(main, app);
        self.possessions.show(side, app, &run);
        let can_start = !run.seed.is_empty();
        if !footer
            .add_enabled_ui(can_start, |ui| ui::primary_button(ui, app, "run-start"))
            .inner
            .clicked()
        {
            return;
        }
        if self.has_unread_run
            && let Err(error) = SavedRun::put_aside(&app.profile)
        {
            self.error = Some(error);
            return;
        }
        self.has_unread_run = false;
        self.advance_to(run, app);
    }

    fn show_stage(
        &mut self,
        SavedRun { mut run, game }: SavedRun,
        main: &mut Ui,
        footer: &mut Ui,
        app: &mut AppState,
    ) -> Transition {
        automation::expose("run", || serde_json::json!(run));
        match &run.stage {
            Stage::Boss => {
                bosses::show(main, app, &run);
                let id = if game.is_some() { "run-resume" } else { "run-fight" };
                if ui::primary_button(footer, app, id).clicked() {
                    let game = Box::new(game.unwrap_or_else(|| run.next_game()));
                    return Transition::Replace(Route::RunGame(Box::new(run), game));
                }
            }
            Stage::Reward(offers) => {
                if let Some(reward) = self.rewards.show(main, app, &run, offers) {
                    run.take(reward);
                    self.advance_to(run, app);
                }
                return Transition::Stay;
            }
            Stage::Won | Stage::Lost => {
                bosses::show(main, app, &run);
                if ui::primary_button(footer, app, "run-new").clicked() {
                    (self.saved, self.start) = (None, Start::with_class(run.class));
                }
                if ui::button(footer, app, "run-again").clicked() {
                    self.advance_to(Run::new(&run.seed, run.class), app);
                }
                return Transition::Stay;
            }
        }
        let id = if self.is_giving_up { "run-really-give-up" } else { "run-give-up" };
        if ui::is_single_click(&ui::button(footer, app, id))
            && std::mem::replace(&mut self.is_giving_up, true)
        {
            run.stage = Stage::Lost;
            self.advance_to(run, app);
        }
        Transition::Stay
    }
}

impl Screen for RunScreen {
    fn name(&self) -> &'static str {
        "run"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let mut page = Page::open(ui, app, &app.locale.text("menu-run"), vec2(1250.0, 680.0));
        if let Some(error) = &self.error {
            ui::error_box(&mut page.body, &explain(&error.clone().into(), app.locale));
        }
        let body = page.body.available_rect_before_wrap();
        let (main, side) = body.split_left_right_at_x(body.right() - SIDE_WIDTH);
        let main = main.with_max_x(main.right() - 24.0);
        let [mut main, mut side] = [("stage", main), ("possessions", side)]
            .map(|(name, rect)| ui::ink_area(ui, name, rect, Layout::top_down(Align::Min)));
        let next = match self.saved.clone() {
            Some(saved) => {
                let run = saved.run.clone();
                let next = self.show_stage(saved, &mut main, &mut page.footer, app);
                self.possessions.show(&mut side, app, &run);
                next
            }
            None => {
                self.set_up([&mut main, &mut side], &mut page.footer, app);
                Transition::Stay
            }
        };
        if page.back(app, "page-back") { Transition::Pop } else { next }
    }
}
