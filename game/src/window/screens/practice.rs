//! The bot that a practice game is played against.

use egui::{RichText, Ui};
use sealbound_rules::Class;
use sealbound_rules::bots::BotKind;

use super::page;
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
        page::control(theme::choice(ui, 230.0, &mut self.bot, &levels), shared, "decks-level");
        let mut classes: Vec<_> = shared.library.starters().iter().map(|deck| deck.deck().class()).collect();
        classes.sort();
        classes.dedup();
        let named = classes.into_iter().map(|class| (Some(class), class.name(locale.language()).to_owned()));
        let classes: Vec<_> = [(None, locale.text("practice-any"))].into_iter().chain(named).collect();
        page::control(theme::choice(ui, ui.available_width(), &mut self.class, &classes), shared, "decks-opponent");
    }

    /// A new game with the player's current deck, against a starter deck of the bot's class.
    pub(super) fn table(self, shared: &Shared) -> Box<dyn Screen> {
        TABLE
    }
}
