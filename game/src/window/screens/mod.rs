//! One module per screen. A screen imports no other screen: it returns a route to it.

pub(super) mod card_editor;
pub(super) mod collection;
pub(super) mod deck_choice;
pub(super) mod deck_import;
pub(super) mod deck_win_rates;
pub(super) mod doctor;
pub(super) mod file_browser;
pub(super) mod friends;
pub(super) mod glossary;
pub(super) mod history;
pub(super) mod host_terms;
pub(super) mod join;
pub(super) mod learn;
pub(super) mod lobby;
pub(super) mod menu;
pub(super) mod name_prompt;
pub(super) mod online_result;
pub(super) mod practice;
pub(super) mod practice_result;
pub(super) mod puzzle;
pub(super) mod replay_viewer;
pub(super) mod room;
pub(super) mod run;
pub(super) mod settings;
pub(super) mod tutorial;
pub(super) mod unfinished_matches;
