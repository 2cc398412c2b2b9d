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
