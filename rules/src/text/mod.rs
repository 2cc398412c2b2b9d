//! Rules text, generated from the cards so that it cannot disagree with them.
//!
//! Each phrase is written once with [`say!`], its English and its Chinese side by side.

/// Formats the template of the writer's language.
macro_rules! say {
    ($writer:expr, $english:literal, $chinese:literal $(,)?) => {
        match $writer.language {
            $crate::Language::English => format!($english),
            $crate::Language::Chinese => format!($chinese),
        }
    };
}

mod amounts;
mod auras;
mod card_effects;
mod conditions;
mod costs;
mod counts;
mod display_names;
mod effects;
mod enchantments;
mod face_down;
mod grammar;
mod nouns;
mod number_ranges;
mod player_effects;
mod players;
mod queries;
mod role_names;
mod steps;
mod then_clauses;
mod triggers;
mod whole_card;
mod writer;

use crate::cards::{CostRule, Trigger};
use crate::effects::Effect;
use crate::{CardId, CardSet, CostChange, Language};
use players::Player;
use writer::Writer;

impl CardSet {
    /// A card's rules text, with keywords between `**`. It also says what the card's tokens do.
    pub fn text(&self, card: CardId, language: Language) -> String {
        Writer::new(self, card, language).card_with_tokens()
    }

    /// A card's [text](Self::text) without what its tokens do.
    pub fn own_text(&self, card: CardId, language: Language) -> String {
        Writer::new(self, card, language).card()
    }

    /// What one mode of a choose-one card does. A mode that the card lacks has no text.
    pub fn mode_text(&self, card: CardId, mode: u8, language: Language) -> String {
        let mut writer = Writer::new(self, card, language);
        let ability = self[card].abilities(Trigger::Played).nth(mode.into());
        let body = ability.map(|ability| writer.body(ability)).unwrap_or_default();
        writer.sentence(&body)
    }

    /// What a cost change does, said to the player who pays. Its `expiry` tells when it ends.
    pub fn cost_change_text(&self, change: &CostChange, language: Language) -> String {
        let Effect::CostRule(rule) = &self.step(change.step).effect else { return String::new() };
        let mut writer = Writer::new(self, change.source, language);
        let text = writer.cost_rule(&CostRule { duration: None, ..rule.clone() }, Player::You);
        writer.sentence(&text)
    }

    /// The names of a card's tribes, each after those that it belongs to. Most cards have none.
    pub fn tribe_line(&self, card: CardId, language: Language) -> String {
        let has = |tribe: &str| {
            let mut below = self.tag_names(self[card].tags()).filter_map(|t| t.strip_prefix(tribe));
            below.any(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        let tribes = self.declared_tags.iter().filter(|(t, _)| t.starts_with("tribe.") && has(t));
        tribes.map(|(_, name)| name.get(language)).collect::<Vec<_>>().join(" · ")
    }
}
