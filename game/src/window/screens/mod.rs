//! The screens around the table.

mod codes;
pub(super) mod decks;
mod explain;
mod join;
mod lobby;
mod menu;
pub(super) mod page;
pub(super) mod pictures;
mod practice;
mod rendezvous;
mod settings;
mod summary;
mod unfinished;

pub(super) use explain::{explain, explain_lost};
pub(super) use lobby::Lobby;
pub(super) use menu::Menu;
pub(super) use practice::Practice;
pub(super) use rendezvous::Rendezvous;
pub(super) use settings::Settings;
pub(super) use summary::{PracticeSummary, Summary, explain_breach};
pub(super) use unfinished::ago;
