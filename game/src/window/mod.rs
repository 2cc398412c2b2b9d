//! The window: a stack of screens, drawn by ggez and egui in one logical layout.

mod app;
mod display;
mod gui;
mod probe;
mod screen;
mod screens;
mod shared;
mod table;
mod theme;

use std::error::Error;

use sealbound_rules::Dealer;
use sealbound_rules::bots::BotKind;

use crate::cli::Options;
use display::{Display, stage};
use screen::{Screen, Transition};
use shared::Shared;

/// Opens the window at the menu, and returns when the player closes it.
pub(crate) fn open(options: &Options) -> Result<(), Box<dyn Error>> {
    let egui = egui::Context::default();
    let shared = Shared::new(options, &egui)?;
    Ok(app::run(egui, shared, vec![Box::new(screens::Menu::default())])?)
}

/// Opens the window at a position, against a bot.
pub(crate) fn open_practice(
    options: &Options,
    dealer: Dealer,
    bot: BotKind,
) -> Result<(), Box<dyn Error>> {
    let egui = egui::Context::default();
    let shared = Shared::new(options, &egui)?;
    let table = Box::new(table::Table::position(&shared, dealer, bot));
    Ok(app::run(egui, shared, vec![table])?)
}
