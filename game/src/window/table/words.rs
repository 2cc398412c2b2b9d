//! The table's phrases, looked up once so that a frame allocates none.

use std::collections::HashMap;
use std::sync::Arc;

use sealbound_rules::{CardId, CardSet, Refusal, Tag, Tags};

use crate::art::Mark;
use crate::locale::Locale;

pub(crate) struct Words {
    pub(super) locale: Locale,
    known: HashMap<&'static str, Arc<str>>,
}

impl Words {
    pub(super) fn new(locale: Locale) -> Self {
        Self { locale, known: HashMap::new() }
    }

    pub(super) fn get(&mut self, id: &'static str) -> &Arc<str> {
        self.known.entry(id).or_insert_with(|| self.locale.text(id).into())
    }

    /// Text that is the same in every language.
    pub(super) fn verbatim(&mut self, text: &'static str) -> &Arc<str> {
        self.known.entry(text).or_insert_with(|| text.into())
    }
}

/// The tags that the table explains, each with its medal if it shows on a minion.
pub(crate) const KEYWORDS: [(Tag, Option<Mark>); 23] = [
    (Tag::Frozen, Some(Mark::Freeze)),
    (Tag::Silenced, Some(Mark::Silence)),
    (Tag::Burning, Some(Mark::Burn)),
    (Tag::Immune, Some(Mark::Immune)),
    (Tag::Pacified, Some(Mark::Pacified)),
    (Tag::Taunt, Some(Mark::Taunt)),
    (Tag::Shield, Some(Mark::Shield)),
    (Tag::Stealth, Some(Mark::Stealth)),
    (Tag::Poison, Some(Mark::Poison)),
    (Tag::Lifesteal, Some(Mark::Lifesteal)),
    (Tag::Windfury, Some(Mark::Windfury)),
    (Tag::Flying, Some(Mark::Flying)),
    (Tag::FirstStrike, Some(Mark::FirstStrike)),
    (Tag::Trample, Some(Mark::Trample)),
    (Tag::Charge, Some(Mark::Charge)),
    (Tag::Rush, Some(Mark::Rush)),
    (Tag::SpellDamage, Some(Mark::SpellDamage)),
    (Tag::Tempo, Some(Mark::Tempo)),
    (Tag::Deathrattle, Some(Mark::Deathrattle)),
    (Tag::Battlecry, None),
    (Tag::Overload, None),
    (Tag::ChooseOne, None),
    (Tag::Seal, None),
];

/// The id of a keyword's name. With `-text` added, it is that of its meaning.
pub(crate) fn keyword_id(tag: Tag) -> String {
    let name = tag.name().rsplit('.').next().unwrap_or_default();
    format!("keyword-{}", name.replace('_', "-"))
}

/// The ids of the keywords among `tags`, and of those that the text of `card` speaks of.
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
        (tags.has(tag) || bold.any(|words| words.contains(&name))).then_some(id)
    })
}

pub(super) fn explain(refusal: Refusal, locale: Locale) -> String {
    locale.text(match refusal {
        Refusal::NotEnoughMana { cost, mana } => {
            return locale.format("refusal-mana", &[("cost", cost.into()), ("mana", mana.into())]);
        }
        Refusal::MatchOver => "refusal-over",
        Refusal::NotYourMove => "refusal-not-your-move",
        Refusal::NoSuchCard => "refusal-no-card",
        Refusal::BoardFull => "refusal-board-full",
        Refusal::HandFull => "refusal-hand-full",
        Refusal::NeedsTarget => "refusal-needs-target",
        Refusal::NoTargets => "refusal-no-targets",
        Refusal::BadTarget => "refusal-bad-target",
        Refusal::Stealthed => "refusal-stealth",
        Refusal::TauntBlocks => "refusal-taunt",
        Refusal::SealsAreSet => "refusal-seals-are-set",
        Refusal::SealsFull => "refusal-seals-full",
        Refusal::NotASeal => "refusal-bluff",
        Refusal::SealDoesNotFit => "refusal-seal-unfit",
        Refusal::PowerUsed => "refusal-power-used",
        Refusal::NotYourCharacter => "refusal-not-yours",
        Refusal::NoAttack => "refusal-no-attack",
        Refusal::Pacified => "refusal-pacified",
        Refusal::Frozen => "refusal-frozen",
        Refusal::Asleep => "refusal-asleep",
        Refusal::Exhausted => "refusal-exhausted",
        Refusal::RushOnlyMinions => "refusal-rush",
        _ => "refusal-not-now",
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
