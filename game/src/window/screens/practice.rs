//! The bot that a practice game is played against.

use egui::{RichText, Ui};
use sealbound_rules::bots::BotKind;
use sealbound_rules::{Class, PerSeat};

use super::{Lobby, page};
use crate::library::SavedDeck;
use crate::profile;
use crate::session::Failure;
use crate::window::table::Table;
use crate::window::{Screen, Shared, theme};

#[derive(Clone, Copy, Debug)]
pub(in crate::window) struct Practice {
    bot: BotKind,
    /// `None` leaves the bot's class to chance.
    class: Option<Class>,
}

impl Default for Practice {
    fn default() -> Self {
        Self { bot: BotKind::Greedy, class: None }
    }
}

impl Practice {
    /// The choice of the bot's level and class, in one row.
    pub(super) fn controls(&mut self, ui: &mut Ui, shared: &Shared) {
        let locale = shared.locale;
        ui.label(RichText::new(locale.text("practice-bot")).font(theme::bold(20.0)));
        let levels = BotKind::ALL.map(|bot| (bot, locale.text(&format!("practice-{bot}"))));
        page::control(theme::choice(ui, 210.0, &mut self.bot, &levels), shared, "decks-level");
        let mut classes: Vec<_> =
            shared.library.starters().iter().map(|deck| deck.deck().class()).collect();
        classes.sort();
        classes.dedup();
        let named = classes
            .into_iter()
            .map(|class| (Some(class), class.name(locale.language()).to_owned()));
        let classes: Vec<_> =
            [(None, locale.text("practice-any"))].into_iter().chain(named).collect();
        page::control(
            theme::choice(ui, ui.available_width(), &mut self.class, &classes),
            shared,
            "decks-opponent",
        );
    }

    /// A new game with the player's current deck, against a starter deck of the bot's class.
    pub(super) fn table(self, shared: &Shared) -> Box<dyn Screen> {
        let of_class =
            |deck: &&SavedDeck| self.class.is_none_or(|class| deck.deck().class() == class);
        let starters: Vec<_> = shared.library.starters().iter().filter(of_class).collect();
        let pick = usize::from(u16::from_le_bytes(profile::random())) % starters.len().max(1);
        let theirs = starters.get(pick).copied().unwrap_or(shared.library.default_deck());
        let decks = PerSeat([shared.current_deck().deck().clone(), theirs.deck().clone()]);
        match Table::practice(shared, decks, self.bot, self) {
            Ok(table) => Box::new(table),
            Err(error) => Box::new(Lobby::failed(Failure::System(error.to_string()))),
        }
    }
}
