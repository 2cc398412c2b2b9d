//! Compiles one whole card and checks its own fields.

use super::entity_kinds::Scope;
use super::{Compiler, EntityKinds};
use crate::RulesVersion;
use crate::cards::problem::{Path, ProblemList};
use crate::cards::problem_kind::ProblemKind;
use crate::cards::{Card, CardType, Class, Definition, Name, Tag, TagList, Tags, Trigger};
use crate::cards::{TestCount, WatchMask};

const MAX_ID_BYTES: usize = 48;
const MAX_NAME_CHARACTERS: usize = 48;
const MAX_MODES: usize = 4;

impl Compiler {
    /// The card, if it has a type, and its problems. `path` is its place in its file.
    pub(in crate::cards) fn card(
        &mut self,
        definition: Definition,
        path: Path,
    ) -> (Option<Card>, ProblemList) {
        (self.problem_list.path, self.tests) = (path, TestCount::default());
        let card = self.compile_card(definition);
        (card, std::mem::take(&mut self.problem_list))
    }

    /// The problems in the tags of a card that failed the schema check.
    pub(in crate::cards) fn check_tags(&mut self, tags: &mut TagList, path: Path) -> ProblemList {
        self.problem_list.path = path;
        self.granted_tags("tags", tags);
        std::mem::take(&mut self.problem_list)
    }

    fn compile_card(&mut self, mut definition: Definition) -> Option<Card> {
        self.names(&definition);
        self.granted_tags("tags", &mut definition.tags);
        let written = definition.tags.exact;
        let kind = CardType::among(written);
        self.at("tags", |compiler| {
            compiler.require(kind.is_some(), ProblemKind::NotOneType);
            compiler.require(!written.intersects(Tags::IMPLIED), ProblemKind::ImpliedKeyword);
        });
        let kind = kind?;
        self.fields(&mut definition, kind);

        let played = definition.abilities.iter().filter(|ability| ability.when == Trigger::Played);
        let mut targets = played.filter_map(|ability| ability.target.as_ref());
        let shared_target = match targets.next() {
            Some(target) if !definition.choose_one => {
                self.require(targets.next().is_none(), ProblemKind::SecondTarget);
                EntityKinds::of_zone(target.zone)
            }
            _ => EntityKinds::NONE,
        };
        let unveils = definition.abilities.iter().filter(|ability| ability.when == Trigger::Unveil);
        let unveil_targets = unveils.filter(|ability| ability.target.is_some()).count();
        let may_aim = shared_target == EntityKinds::NONE && !definition.choose_one;
        self.require(unveil_targets <= usize::from(may_aim), ProblemKind::SecondTarget);
        self.each("abilities", &mut definition.abilities, |compiler, ability| {
            compiler.ability(ability, kind, shared_target);
        });
        self.each("auras", &mut definition.auras, |compiler, aura| compiler.aura(aura, kind));
        self.each("cost_auras", &mut definition.cost_auras, |compiler, rule| {
            compiler.cost_rule(rule);
            compiler.require(!rule.once && rule.duration.is_none(), ProblemKind::AuraLimit);
        });
        self.scope = Scope { this: EntityKinds::OUT_OF_PLAY, ..Scope::default() };
        self.optional_amount("cost_change", &mut definition.cost_change);

        let watch_mask = WatchMask::of(&definition);
        let has = |trigger: Trigger| watch_mask.has(trigger);
        self.require(has(Trigger::Tempo) == (definition.tempo > 0), ProblemKind::LoneTempo);
        let implied = [
            (Tag::Battlecry, kind.stays_in_play() && has(Trigger::Played)),
            (Tag::Deathrattle, has(Trigger::Death)),
            (Tag::Unveil, has(Trigger::Unveil)),
            (Tag::Called, has(Trigger::Called)),
            (Tag::Overload, definition.overload > 0),
            (Tag::SpellDamage, definition.spell_damage > 0),
            (Tag::Tempo, definition.tempo > 0),
            (Tag::ChooseOne, definition.choose_one),
        ];
        let tags = implied
            .into_iter()
            .filter(|&(_, holds)| holds)
            .fold(written, |all, (tag, _)| all | tag);
        let cost = match kind {
            CardType::Seal => RulesVersion::of_card_file(self.file_version).setting_cost(),
            _ => definition.cost,
        };
        Some(Card::new(definition, kind, cost, tags, watch_mask, self.tests))
    }

    fn names(&mut self, definition: &Definition) {
        self.at("id", |compiler| {
            compiler.require(is_identifier(&definition.id), ProblemKind::BadId)
        });
        if let Some(problem) = name_problem(&definition.name) {
            self.at("name", |compiler| compiler.require(false, problem));
        }
        let is_plain_file_name =
            |file: &String| !file.contains(['/', '\\', ':']) && !file.starts_with('.');
        self.at("art", |compiler| {
            compiler.require(
                definition.art.file.iter().all(is_plain_file_name),
                ProblemKind::PictureElsewhere,
            );
        });
    }

    /// Checks that the card has the fields of its type, and no others.
    fn fields(&mut self, card: &mut Definition, kind: CardType) {
        let has_stats = matches!(kind, CardType::Minion | CardType::Weapon);
        let is_played = has_stats || kind == CardType::Spell;
        let misplaced = [
            ("attack", card.attack > 0 && !has_stats),
            ("health", card.health > 0 && !has_stats),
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
            self.at(field, |compiler| {
                compiler.require(!is_misplaced, ProblemKind::MisplacedField { field })
            });
        }
        self.require(!has_stats || card.health > 0, ProblemKind::NoHealth);
        self.require(kind.stays_in_play() || !card.abilities.is_empty(), ProblemKind::NoAbility);
        let modes = card.abilities.iter().filter(|ability| ability.when == Trigger::Played).count();
        self.require(!card.choose_one || (2..=MAX_MODES).contains(&modes), ProblemKind::ModeCount);
        if let Some(power) = &mut card.power {
            self.at("power", |compiler| compiler.card_ref(power, &[CardType::Power]));
        }
        if kind == CardType::Hero {
            let class = card.class.unwrap_or_default();
            self.require(card.power.is_some(), ProblemKind::NoPower);
            let is_first = class != Class::Neutral && !self.classes_with_hero.contains(&class);
            self.require(is_first, ProblemKind::SecondHero);
            self.classes_with_hero.push(class);
        }
    }
}

pub(in crate::cards) fn is_identifier(word: &str) -> bool {
    (1..=MAX_ID_BYTES).contains(&word.len())
        && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
}

pub(in crate::cards) fn name_problem(name: &Name) -> Option<ProblemKind> {
    let is_valid = |text: &String| {
        (1..=MAX_NAME_CHARACTERS).contains(&text.trim().chars().count())
            && !text.contains(|character: char| character.is_control() || character == '*')
    };
    let all_valid = is_valid(&name.en) && name.zh.iter().chain(&name.en_plural).all(is_valid);
    (!all_valid).then_some(ProblemKind::BadName { most: MAX_NAME_CHARACTERS })
}
