//! The window: a stack of screens, drawn by ggez and egui in one logical layout.

mod app;
mod display;
mod gui;
mod probe;
mod roster;
mod screen;
mod screens;
mod shared;
mod study;
mod table;
mod theme;
mod workshop;

use std::error::Error;

use sealbound_rules::Dealer;
use sealbound_rules::bots::BotKind;

use crate::options::Options;
use crate::session::{self, Setup, Start};
use display::{Display, stage};
use screen::{Screen, Transition};
use shared::Shared;
pub(crate) use study::Film;

/// Opens the window at the menu, and returns when the player closes it.
pub(crate) fn open(options: &Options) -> Result<(), Box<dyn Error>> {
    open_over_menu(options, |_| None)
}

/// Opens the window at the dealer's position, with the player as the host against `bot`.
pub(crate) fn open_practice(
    options: &Options,
    dealer: Dealer,
    bot: BotKind,
) -> Result<(), Box<dyn Error>> {
    open_over_menu(options, |shared| Some(Box::new(table::Table::position(shared, dealer, bot))))
}

/// Opens the window in the replay viewer.
pub(crate) fn open_replay(options: &Options, film: Film) -> Result<(), Box<dyn Error>> {
    open_over_menu(options, |shared| Some(study::watch(film, shared)))
}

/// Opens the window in the lobby of a new session.
pub(crate) fn open_session(
    options: &Options,
    setup: Setup,
    start: Start,
) -> Result<(), Box<dyn Error>> {
    open_over_menu(options, |shared| Some(Box::new(screens::Lobby::with(shared, setup, start))))
}

fn open_over_menu(
    options: &Options,
    first: impl FnOnce(&Shared) -> Option<Box<dyn Screen>>,
) -> Result<(), Box<dyn Error>> {
    let egui = egui::Context::default();
    let shared = Shared::new(options, &egui)?;
    let menu: Box<dyn Screen> = Box::new(screens::Menu::default());
    let screens = [menu].into_iter().chain(first(&shared)).collect();
    let closed = app::run(egui, shared, screens);
    session::wait_for_goodbyes();
    Ok(closed?)
}
