//! Rules text, generated from the cards so that it cannot disagree with them.

mod names;

use crate::{CardId, CardSet, CostChange, Language};

impl CardSet {
    /// A card's rules text, with keywords between `**`.
    pub fn text(&self, card: CardId, language: Language) -> String {
        let titles = self[card].tags().built_in().filter_map(|tag| tag.title(language));
        titles.map(|title| format!("**{title}**")).collect::<Vec<_>>().join(", ")
    }

    /// What one mode of a choose-one card does.
    pub fn mode_text(&self, card: CardId, _mode: u8, language: Language) -> String {
        self.text(card, language)
    }

    /// What a cost change does to the player whom it is on.
    pub fn cost_change_text(&self, change: &CostChange, language: Language) -> String {
        self.text(change.source, language)
    }

    /// The names of a card's tribes, or nothing.
    pub fn tribe_line(&self, card: CardId, language: Language) -> String {
        let names = self.tag_names(self[card].tags()).filter(|name| name.starts_with("tribe."));
        let names = names.filter_map(|name| Some(self.declared_tags.get(name)?.get(language)));
        names.collect::<Vec<_>>().join(" · ")
    }
}
