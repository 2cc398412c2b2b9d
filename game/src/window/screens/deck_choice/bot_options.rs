//! The row in which the player chooses the practice bot's level and class.

use egui::{RichText, Ui};
use sealbound_rules::bots::BotKind;
use sealbound_rules::pools::DeckFormat;

use crate::window::app_state::AppState;
use crate::window::route::PracticeOptions;
use crate::window::ui::{self, theme};

pub(super) fn show(options: &mut PracticeOptions, ui: &mut Ui, app: &AppState) {
    let locale = app.locale;
    ui.label(RichText::new(locale.text("practice-bot")).font(theme::bold(20.0)));
    let levels = BotKind::ALL.map(|bot| (bot, locale.text(&format!("practice-{bot}"))));
    ui::register(ui::segmented(ui, 210.0, &mut options.bot, &levels), app, "decks-level");
    if options.format != DeckFormat::Constructed {
        return;
    }
    let mut classes: Vec<_> =
        app.library.starters().iter().map(|deck| deck.deck().class()).collect();
    classes.sort();
    classes.dedup();
    let named =
        classes.into_iter().map(|class| (Some(class), class.name(locale.language()).to_owned()));
    let classes: Vec<_> = [(None, locale.text("practice-any"))].into_iter().chain(named).collect();
    ui::register(
        ui::segmented(ui, ui.available_width(), &mut options.class, &classes),
        app,
        "decks-opponent",
    );
}
