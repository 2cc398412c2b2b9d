//! The keywords that the window explains, with their icons and message ids.

use sealbound_rules::{CardId, CardSet, Tag, Tags};

use crate::art::Icon;
use crate::locale::Locale;

/// The tags that are explained, each with its icon if it shows on a minion.
pub(crate) const KEYWORDS: [(Tag, Option<Icon>); 27] = [
    (Tag::Frozen, Some(Icon::Freeze)),
    (Tag::Silenced, Some(Icon::Silence)),
    (Tag::Burning, Some(Icon::Burn)),
    (Tag::Immune, Some(Icon::Immune)),
    (Tag::Pacified, Some(Icon::Pacified)),
    (Tag::MinionsOnly, Some(Icon::MinionsOnly)),
    (Tag::Borrowed, Some(Icon::Borrowed)),
    (Tag::Taunt, Some(Icon::Taunt)),
    (Tag::Shield, Some(Icon::Shield)),
    (Tag::Stealth, Some(Icon::Stealth)),
    (Tag::Poison, Some(Icon::Poison)),
    (Tag::Lifesteal, Some(Icon::Lifesteal)),
    (Tag::Windfury, Some(Icon::Windfury)),
    (Tag::Flying, Some(Icon::Flying)),
    (Tag::FirstStrike, Some(Icon::FirstStrike)),
    (Tag::Trample, Some(Icon::Trample)),
    (Tag::Charge, Some(Icon::Charge)),
    (Tag::Rush, Some(Icon::Rush)),
    (Tag::SpellDamage, Some(Icon::SpellDamage)),
    (Tag::Tempo, Some(Icon::Tempo)),
    (Tag::Deathrattle, Some(Icon::Deathrattle)),
    (Tag::Battlecry, None),
    (Tag::Unveil, None),
    (Tag::Called, None),
    (Tag::Overload, None),
    (Tag::ChooseOne, None),
    (Tag::Seal, None),
];

/// The message id of a keyword's name. With `-text` added, it is the id of its explanation.
pub(crate) fn keyword_id(tag: Tag) -> String {
    let name = tag.name().rsplit('.').next().unwrap_or_default();
    format!("keyword-{}", name.replace('_', "-"))
}

/// The message ids of the keywords among `tags`, and of those that the text of `card` mentions.
pub(crate) fn keywords_of(
    cards: &CardSet,
    card: CardId,
    tags: Tags,
    locale: Locale,
) -> impl Iterator<Item = String> + use<> {
    let text = cards.text(card, locale.language());
    KEYWORDS.into_iter().filter_map(move |(tag, _)| {
        let (id, mut bold) = (keyword_id(tag), text.split("**").skip(1).step_by(2));
        let name = locale.text(&id);
        (tags.has(tag) || bold.any(|bold_text| bold_text.contains(&name))).then_some(id)
    })
}

#[cfg(test)]
mod tests {
    use sealbound_rules::Language;

    use super::*;

    #[test]
    fn every_keyword_of_the_rules_is_explained_in_both_languages() {
        for tag in Tag::ALL.iter().filter(|tag| tag.name().starts_with("keyword.")) {
            assert!(KEYWORDS.iter().any(|(listed, _)| listed == tag), "{tag:?}");
        }
        for locale in [Language::English, Language::Chinese].map(Locale::new) {
            for id in KEYWORDS.map(|(tag, _)| keyword_id(tag)) {
                assert!(locale.has(&id) && locale.has(&format!("{id}-text")), "{id}");
            }
        }
    }
}
