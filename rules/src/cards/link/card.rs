//! Links one whole card and checks its own fields.

use super::kinds::Scope;
use super::{Kinds, Linker};
use crate::cards::Traits;
use crate::cards::flaw::Flaw;
use crate::cards::problem::{Findings, Path};
use crate::cards::{Card, CardType, Class, Definition, Name, Tag, TagList, Tags, Trigger};

const MAX_ID_BYTES: usize = 48;
const MAX_NAME_CHARACTERS: usize = 48;
const MAX_MODES: usize = 4;

impl Linker {
    /// The card, if it has a type, and its mistakes. `path` is its place in its file.
    pub(in crate::cards) fn card(
        &mut self,
        definition: Definition,
        path: Path,
    ) -> (Option<Card>, Findings) {
        self.findings.here = path;
        let card = self.link_card(definition);
        (card, std::mem::take(&mut self.findings))
    }

    /// The mistakes in the tags of a card that is too misshapen to link.
    pub(in crate::cards) fn tags_alone(&mut self, tags: &mut TagList, path: Path) -> Findings {
        self.findings.here = path;
        self.given_tags("tags", tags);
        std::mem::take(&mut self.findings)
    }

    fn link_card(&mut self, mut definition: Definition) -> Option<Card> {
        self.names(&definition);
        self.given_tags("tags", &mut definition.tags);
        let written = definition.tags.exact;
        let kind = CardType::among(written);
        self.at("tags", |linker| {
            linker.require(kind.is_some(), Flaw::NotOneType);
            linker.require(!written.intersects(Tags::IMPLIED), Flaw::ImpliedKeyword);
        });
        let kind = kind?;
        self.fields(&mut definition, kind);

        let played = definition.abilities.iter().filter(|ability| ability.when == Trigger::Played);
        let mut targets = played.filter_map(|ability| ability.target.as_ref());
        let shared_target = match targets.next() {
            Some(target) if !definition.choose_one => {
                self.require(targets.next().is_none(), Flaw::SecondTarget);
                Kinds::of_zone(target.zone)
            }
            _ => Kinds::NONE,
        };
        self.each("abilities", &mut definition.abilities, |linker, ability| {
            linker.ability(ability, kind, shared_target);
        });
        self.each("auras", &mut definition.auras, |linker, aura| linker.aura(aura, kind));
        self.each("cost_auras", &mut definition.cost_auras, |linker, rule| {
            linker.cost_rule(rule);
            linker.require(!rule.once && rule.duration.is_none(), Flaw::AuraLimit);
        });
        self.scope = Scope { this: Kinds::LOOSE, ..Scope::default() };
        self.optional_amount("cost_change", &mut definition.cost_change);

        let traits = Traits::of(&definition);
        let has = |trigger: Trigger| traits.has(trigger);
        self.require(has(Trigger::Tempo) == (definition.tempo > 0), Flaw::LoneTempo);
        let implied = [
            (Tag::Battlecry, kind.stays_in_play() && has(Trigger::Played)),
            (Tag::Deathrattle, has(Trigger::Death)),
            (Tag::Overload, definition.overload > 0),
            (Tag::SpellDamage, definition.spell_damage > 0),
            (Tag::Tempo, definition.tempo > 0),
            (Tag::ChooseOne, definition.choose_one),
        ];
        let tags = implied
            .into_iter()
            .filter(|&(_, holds)| holds)
            .fold(written, |all, (tag, _)| all | tag);
        let has_choices = definition.choose_one
            || definition.abilities.iter().any(|ability| ability.target.is_some());
        Some(Card { definition, kind, tags, traits, has_choices })
    }

    fn names(&mut self, definition: &Definition) {
        let id = &definition.id;
        let is_repeated = self.previous_id.replace(id.clone()).as_ref() == Some(id);
        self.at("id", |linker| {
            linker.require(is_identifier(id), Flaw::BadId);
            linker.require(!is_repeated, Flaw::RepeatedId { id: format!("{id:.48}") });
        });
        if let Some(flaw) = name_mistake(&definition.name) {
            self.at("name", |linker| linker.require(false, flaw));
        }
        let is_beside = |file: &String| !file.contains(['/', '\\', ':']) && !file.starts_with('.');
        self.at("art", |linker| {
            linker.require(definition.art.file.iter().all(is_beside), Flaw::PictureElsewhere);
        });
    }

    /// Checks that the card has the fields of its type, and no others.
    fn fields(&mut self, card: &mut Definition, kind: CardType) {
        let fights = matches!(kind, CardType::Minion | CardType::Weapon);
        let is_played = fights || kind == CardType::Spell;
        let misplaced = [
            ("attack", card.attack > 0 && !fights),
            ("health", card.health > 0 && !fights),
            ("cost", card.cost > 0 && matches!(kind, CardType::Seal | CardType::Hero)),
            ("cost_change", card.cost_change.is_some() && !is_played),
            ("overload", card.overload > 0 && !is_played),
            ("choose_one", card.choose_one && !is_played),
            ("spell_damage", card.spell_damage > 0 && !kind.stays_in_play()),
            ("auras", !card.auras.is_empty() && !kind.stays_in_play()),
            ("cost_auras", !card.cost_auras.is_empty() && !kind.stays_in_play()),
            ("power", card.power.is_some() && kind != CardType::Hero),
        ];
        for (field, is_misplaced) in misplaced {
            self.at(field, |linker| linker.require(!is_misplaced, Flaw::MisplacedField { field }));
        }
        self.require(!fights || card.health > 0, Flaw::NoHealth);
        self.require(kind.stays_in_play() || !card.abilities.is_empty(), Flaw::NoAbility);
        let modes = card.abilities.iter().filter(|ability| ability.when == Trigger::Played).count();
        self.require(!card.choose_one || (2..=MAX_MODES).contains(&modes), Flaw::ModeCount);
        if let Some(power) = &mut card.power {
            self.at("power", |linker| linker.card_ref(power, &[CardType::Power]));
        }
        if kind == CardType::Hero {
            let class = card.class.unwrap_or_default();
            self.require(card.power.is_some(), Flaw::NoPower);
            let is_first = class != Class::Neutral && !self.classes_with_hero.contains(&class);
            self.require(is_first, Flaw::SecondHero);
            self.classes_with_hero.push(class);
        }
    }
}

pub(in crate::cards) fn is_identifier(word: &str) -> bool {
    (1..=MAX_ID_BYTES).contains(&word.len())
        && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
}

pub(in crate::cards) fn name_mistake(name: &Name) -> Option<Flaw> {
    let is_fine = |text: &String| {
        (1..=MAX_NAME_CHARACTERS).contains(&text.trim().chars().count())
            && !text.contains(|character: char| character.is_control() || character == '*')
    };
    let all_fine = is_fine(&name.en) && name.zh.iter().chain(&name.en_plural).all(is_fine);
    (!all_fine).then_some(Flaw::BadName { most: MAX_NAME_CHARACTERS })
}
