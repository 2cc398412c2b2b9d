//! What a bot or a boss is called in the player's language.

use crate::locale::Locale;
use crate::solo::{BotOpponent, Content};

pub(crate) fn opponent_name(opponent: &BotOpponent, locale: Locale) -> String {
    match opponent.boss_card() {
        Some(boss) => Content::get().cards[boss].name(locale.language()).to_owned(),
        None => locale.text(&format!("table-bot-{}", opponent.level.0)),
    }
}
