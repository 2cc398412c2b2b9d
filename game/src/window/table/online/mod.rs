//! An online match against another person, from its first stage to its result.
//!
//! One [`MatchSession`] passes back and forth between the table, which plays a game, and the
//! [`Interlude`], which is everything outside a game.

mod between_games;
mod game_driver;
mod interlude;
mod match_session;
mod own_decks;
mod series_score;
mod spectator_list;
mod waiting;

use egui::Ui;
use ggez::graphics::{Canvas, GraphicsContext};

use super::Table;
use super::animator::Animator;
use super::panels::Chat;
use crate::session::{MatchStart, Session};
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::screen::{Screen, Transition};
use game_driver::{OnlineGame, ReturnSlot};
use interlude::Interlude;
use match_session::MatchSession;

/// The screen of an online match.
pub(in crate::window) struct OnlineScreen {
    place: Place,
    /// Holds the session outside a game. During one it is empty, as the table's driver has it.
    session: ReturnSlot,
}

enum Place {
    Interlude(Box<Interlude>),
    Table(Box<Table>),
}

impl OnlineScreen {
    pub(in crate::window) fn new(session: Session, start: MatchStart) -> Self {
        let slot = ReturnSlot::default();
        slot.replace(Some(MatchSession::new(session, start)));
        Self { place: Place::Interlude(Box::new(Interlude::new(Chat::default()))), session: slot }
    }

    /// Leaves a table whose game is over, and opens one for a game that has begun.
    fn follow_session(&mut self, app: &AppState) {
        let mut slot = self.session.borrow_mut();
        let Some(online) = slot.as_mut() else { return };
        if let Place::Table(table) = &mut self.place {
            let chat = std::mem::take(&mut table.chat);
            self.place = Place::Interlude(Box::new(Interlude::new(chat)));
        }
        if let Place::Interlude(interlude) = &mut self.place
            && let Some(view) = interlude.take_updates(online, app)
        {
            // The first step is a commitment, in which nothing happens that could be shown.
            let animator = Animator::new(view.view());
            let driver = OnlineGame::new(slot.take(), view, self.session.clone());
            let mut table = Table::with_animator(Box::new(driver), animator, app);
            table.chat = interlude.take_chat();
            self.place = Place::Table(Box::new(table));
        }
    }
}

impl Screen for OnlineScreen {
    fn name(&self) -> &'static str {
        match &self.place {
            Place::Interlude(interlude) => interlude.name(),
            Place::Table(table) => table.name(),
        }
    }

    fn has_session(&self) -> bool {
        true
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        self.follow_session(app);
        // The name that the stack read is that of the frame before.
        automation::expose("screen", || self.name());
        match &mut self.place {
            Place::Interlude(interlude) => interlude.ui(ui, app, &mut self.session.borrow_mut()),
            Place::Table(table) => {
                let transition = table.ui(ui, app);
                if self.session.borrow().is_some() {
                    ui.ctx().request_repaint();
                }
                transition
            }
        }
    }

    fn draw(&mut self, gfx: &GraphicsContext, canvas: &mut Canvas) {
        if let Place::Table(table) = &mut self.place {
            table.draw(gfx, canvas);
        }
    }

    fn covered(&mut self, app: &mut AppState) {
        match &mut self.place {
            Place::Table(table) => table.covered(app),
            Place::Interlude(interlude) => {
                self.session.borrow().iter().for_each(|online| interlude.covered(online, app));
            }
        }
    }

    fn wake(&mut self, app: &AppState) {
        self.follow_session(app);
        if let Place::Table(table) = &mut self.place {
            table.wake(app);
        }
    }
}
