//! The window: a stack of screens, drawn by ggez and egui in one logical layout.
//!
//! Its modules form layers, and each imports only from those below it. From the top: the event
//! loop and the [`router`], the [`screens`], the [`table`], [`screen`] and [`route`], the widget
//! kit [`ui`], and [`app_state`] with the data modules under it.

mod app_state;
mod automation;
mod card_json;
mod challenge_alert;
mod display;
mod egui_backend;
mod error;
mod event_loop;
mod failure_dialog;
mod game_summary;
mod graphics;
mod hanging_punctuation;
#[cfg(test)]
mod import_order_tests;
mod lessons;
mod loaded_replay;
mod pool_panels;
mod route;
mod router;
mod screen;
mod screen_reader;
mod screen_stack;
mod screens;
mod table;
#[cfg(test)]
mod test_support;
mod texture_cache;
mod ui;

use std::path::PathBuf;

use sealbound_net::link::{CodeError, InviteCode};
use sealbound_rules::bots::BotKind;
use sealbound_rules::{Dealer, Seat};

use crate::global_flags::Options;
use crate::session::{self, InternetPlay, RoomStart, Setup, Start, WatchSetup};
use app_state::AppState;
pub(crate) use error::WindowError;
pub(crate) use loaded_replay::{LoadError, LoadedReplay};
use route::Route;

/// Opens the window at the menu, and returns when the player closes it.
pub(crate) fn open(options: &Options) -> Result<(), WindowError> {
    open_over_menu(options, None)
}

/// Opens the window at the dealer's position, with the player as the host against `bot`.
pub(crate) fn open_practice(
    options: &Options,
    dealer: Dealer,
    bot: BotKind,
) -> Result<(), WindowError> {
    let route = Route::PracticeFrom { dealer: Box::new(dealer), seat: Seat::Host, bot };
    open_over_menu(options, Some(route))
}

/// Opens the window in the replay viewer.
pub(crate) fn open_replay(options: &Options, replay: LoadedReplay) -> Result<(), WindowError> {
    open_over_menu(options, Some(Route::ReplayViewer(Box::new(replay))))
}

/// Opens the window in the replay viewer, or where it says why the file is no record.
pub(crate) fn open_record_file(options: &Options, path: PathBuf) -> Result<(), WindowError> {
    open_over_menu(options, Some(Route::RecordFile(path)))
}

/// Opens the window on the join screen, with what a link held.
pub(crate) fn open_link(
    options: &Options,
    invite: Result<InviteCode, CodeError>,
) -> Result<(), WindowError> {
    open_over_menu(options, Some(Route::JoinByLink(invite)))
}

/// Opens the window in the lobby of a new session.
pub(crate) fn open_session(
    options: &Options,
    setup: Setup,
    start: Start,
) -> Result<(), WindowError> {
    open_over_menu(options, Some(Route::LobbyWithSetup { start, setup: observed(setup, options) }))
}

/// Opens the window in a room.
pub(crate) fn open_room(
    options: &Options,
    setup: Setup,
    start: RoomStart,
) -> Result<(), WindowError> {
    open_over_menu(options, Some(Route::Room { start, setup: observed(setup, options) }))
}

/// Opens the window as a spectator.
pub(crate) fn open_watching(options: &Options, setup: WatchSetup) -> Result<(), WindowError> {
    open_over_menu(options, Some(Route::Watch(Box::new(setup))))
}

fn observed(setup: Setup, options: &Options) -> Box<Setup> {
    Box::new(Setup { observer: options.window_observer.clone(), ..setup })
}

fn open_over_menu(options: &Options, first: Option<Route>) -> Result<(), WindowError> {
    run(options, first)
        .inspect_err(|error| failure_dialog::show_unless_in_terminal(error, options.lang))
}

fn run(options: &Options, first: Option<Route>) -> Result<(), WindowError> {
    let egui = egui::Context::default();
    let named_servers = match &first {
        Some(Route::LobbyWithSetup { setup, .. } | Route::Room { setup, .. }) => {
            setup.internet.clone()
        }
        Some(Route::Watch(setup)) => setup.internet.clone(),
        _ => None,
    };
    let app = AppState::new(options, &egui, named_servers.filter(InternetPlay::is_named))?;
    ui::theme::install(&egui);
    let routes = [Route::Menu].into_iter().chain(first);
    let screens = routes.map(|route| router::open(route, &app)).collect();
    let closed = event_loop::run(egui, app, screens);
    session::wait_for_shutdown();
    closed
}
