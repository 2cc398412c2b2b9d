//! The flags that the window and every command take alike.

use std::path::PathBuf;

use sealbound_rules::Language;

use crate::session::Observer;

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Options {
    /// Keep the profile (key, decks, matches) in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    /// Add this card file, or those in this folder, to the shipped cards
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) cards: Option<PathBuf>,
    /// The language of cards and of the window
    #[arg(long, global = true, value_name = "en|zh", value_parser = parse_language)]
    pub(crate) lang: Option<Language>,
    /// Prints the events of `--json` for the sessions of a window.
    #[arg(skip)]
    pub(crate) window_observer: Option<Observer>,
}

fn parse_language(code: &str) -> Result<Language, &'static str> {
    Language::from_code(code).ok_or("the languages are en and zh")
}
