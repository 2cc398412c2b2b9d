//! What a player is told about the other side before a match: who it is, and how it can be reached.

use egui::{RichText, Ui};
use sealbound_net::link::Reach;

use super::explain::reach_sentences;
use super::page::{self, Tick};
use crate::locale::Locale;
use crate::profile::Acquaintance;
use crate::session::Opponent;
use crate::window::{probe, theme};

/// Whether the profile knows this player, and the words that both should see.
pub(super) fn introduce(ui: &mut Ui, locale: Locale, other: &Opponent) {
    match &other.acquaintance {
        Acquaintance::Stranger => page::check(ui, Tick::Open, locale.text("friend-stranger")),
        Acquaintance::Friend(name) if *name == other.name => {
            page::check(ui, Tick::Passed, locale.text("friend-known"))
        }
        Acquaintance::Friend(name) => page::check(
            ui,
            Tick::Passed,
            locale.format("friend-renamed", &[("name", name.as_str().into())]),
        ),
        Acquaintance::NewKey => page::trouble(ui, &locale.text("friend-new-key")),
    }
    if let Some(words) = &other.check_words {
        probe::fact("check_words", || words.to_string());
        ui.add_space(14.0);
        ui.label(locale.text("friend-words"));
        page::inset(ui, theme::SEPIA, |ui| {
            ui.vertical_centered(|ui| {
                ui.add_space(18.0);
                ui.label(RichText::new(words.to_string()).font(theme::bold(42.0)));
                ui.add_space(18.0);
            });
        });
        page::aside(ui, locale.text("friend-words-note"));
    }
}

/// Each step of internet play, and how it went.
pub(super) fn reach_steps(ui: &mut Ui, locale: Locale, reach: Reach) {
    for (worked, sentence) in reach_sentences(reach, locale) {
        page::check(ui, if worked { Tick::Passed } else { Tick::Failed }, sentence);
    }
}
