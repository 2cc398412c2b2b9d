//! A loaded card.

use serde::{Deserialize, Serialize};

use super::{Ability, Art, Class, Definition, Rarity, Stat, Tag, Tags};
use super::{Selector, Side, TestCount, Trigger, WatchMask, Zone};
use crate::Language;

/// A card's index in its [`CardSet`](super::CardSet), where cards are sorted by their id.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct CardId(pub(crate) u16);

impl CardId {
    /// The index, for tables with one entry per card.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A card's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CardType {
    /// Stays on the board and fights.
    Minion,
    /// Happens once.
    Spell,
    /// Lets the hero attack.
    Weapon,
    /// Lies face down until it is broken.
    Seal,
    /// The player's own character.
    Hero,
    /// What a hero can do once a turn.
    Power,
}

impl CardType {
    /// The type among `tags`, if they hold exactly one.
    pub(crate) fn among(tags: Tags) -> Option<Self> {
        [
            (Tag::Minion, Self::Minion),
            (Tag::Spell, Self::Spell),
            (Tag::Weapon, Self::Weapon),
            (Tag::Seal, Self::Seal),
            (Tag::Hero, Self::Hero),
            (Tag::Power, Self::Power),
        ]
        .into_iter()
        .find_map(|(tag, kind)| (tags & Tags::TYPES == tag.into()).then_some(kind))
    }

    /// Whether a card of this type stays in play as a [`Unit`](crate::Unit).
    pub(crate) fn stays_in_play(self) -> bool {
        matches!(self, Self::Minion | Self::Weapon | Self::Hero)
    }
}

/// A card as printed.
#[derive(Debug)]
pub struct Card {
    pub(crate) definition: Definition,
    pub(crate) kind: CardType,
    pub(crate) cost: u8,
    pub(crate) tags: Tags,
    pub(crate) watch_mask: WatchMask,
    /// The triggers of its `while_held` abilities.
    pub(crate) held_watch_mask: WatchMask,
    /// Whether playing it can ask for a target or a mode.
    pub(crate) has_choices: bool,
    /// The same, leaving out its **Unveil** abilities.
    has_choices_from_hand: bool,
    /// Where its target lies, if playing it always asks for any minion or character of a side.
    pub(crate) plain_target: Option<(Side, Zone)>,
    /// No more than it costs to play, before any change from outside. A seal is out of all reach.
    pub(crate) least_cost: i16,
    /// Whether an effect or aura of it asks who stands next to whom.
    pub(crate) affects_neighbours: bool,
    /// What evaluating all of its expressions once can take.
    pub(crate) tests: TestCount,
}

impl Card {
    /// Works out once what the engine and the bots ask of a card at every decision.
    pub(super) fn new(
        definition: Definition,
        kind: CardType,
        cost: u8,
        tags: Tags,
        watch_mask: WatchMask,
        tests: TestCount,
    ) -> Self {
        Self {
            held_watch_mask: WatchMask::while_held(&definition),
            has_choices: definition.choose_one
                || definition.abilities.iter().any(|ability| ability.target.is_some()),
            has_choices_from_hand: definition.choose_one
                || definition
                    .abilities
                    .iter()
                    .any(|it| it.target.is_some() && it.when != Trigger::Unveil),
            plain_target: plain_target(&definition),
            least_cost: match kind {
                CardType::Seal => i16::MAX,
                _ if definition.cost_change.is_some() => i16::MIN,
                _ => cost.into(),
            },
            affects_neighbours: affects_neighbours(&definition),
            definition,
            kind,
            cost,
            tags,
            watch_mask,
            tests,
        }
    }

    /// The id in card files, such as `ash_wolf`.
    pub fn id(&self) -> &str {
        &self.definition.id
    }

    /// The name that players see.
    pub fn name(&self, language: Language) -> &str {
        self.definition.name.get(language)
    }

    /// Its type.
    pub fn kind(&self) -> CardType {
        self.kind
    }

    /// Its class.
    pub fn class(&self) -> Class {
        self.definition.class.unwrap_or_default()
    }

    /// Its rarity.
    pub fn rarity(&self) -> Rarity {
        self.definition.rarity
    }

    /// Whether a deck may hold it.
    pub fn is_collectible(&self) -> bool {
        !self.definition.token && !matches!(self.kind, CardType::Hero | CardType::Power)
    }

    /// How many copies a deck of `class` may hold.
    pub fn copies_allowed(&self, class: Class) -> usize {
        if !self.is_collectible() || ![Class::Neutral, class].contains(&self.class()) {
            0
        } else if self.rarity() == Rarity::Legendary {
            1
        } else {
            2
        }
    }

    /// The printed cost. For a seal, that of setting it.
    pub fn cost(&self) -> u8 {
        self.cost
    }

    /// The printed attack.
    pub fn attack(&self) -> u8 {
        self.definition.attack
    }

    /// The printed health, or a weapon's durability.
    pub fn health(&self) -> u8 {
        self.definition.health
    }

    /// What its Tempo gauge gains each round.
    pub fn tempo(&self) -> u8 {
        self.definition.tempo
    }

    /// Its tags, with the keywords that its abilities imply.
    pub fn tags(&self) -> Tags {
        self.tags
    }

    /// What its picture is made of.
    pub fn art(&self) -> &Art {
        &self.definition.art
    }

    /// A hero's power.
    pub fn power(&self) -> Option<CardId> {
        self.definition.power.as_ref().map(|power| power.id)
    }

    /// How many ways there are to play it: more than one for "choose one".
    pub fn modes(&self) -> u8 {
        if self.definition.choose_one { self.abilities(Trigger::Played).count() as u8 } else { 1 }
    }

    /// Whether it reacts to something while in play, its own keywords aside.
    pub fn has_trigger(&self) -> bool {
        self.watch_mask.has_trigger_besides(&[
            Trigger::Played,
            Trigger::Unveil,
            Trigger::Called,
            Trigger::Death,
            Trigger::Tempo,
        ])
    }

    /// Whether it changes other things for as long as it is in play.
    pub fn has_aura(&self) -> bool {
        self.watch_mask.has(WatchMask::AURA)
    }

    /// Whether playing it with this much wax can ask for a target or a mode.
    pub(crate) fn has_choices_with(&self, wax: u8) -> bool {
        self.has_choices && (wax > 0 || self.has_choices_from_hand)
    }

    pub(crate) fn abilities(&self, trigger: Trigger) -> impl Iterator<Item = &Ability> + Clone {
        self.definition
            .abilities
            .iter()
            .filter(move |ability| ability.when == trigger && !ability.while_held)
    }

    pub(crate) fn held_abilities(&self, trigger: Trigger) -> impl Iterator<Item = &Ability> {
        self.definition
            .abilities
            .iter()
            .filter(move |ability| ability.when == trigger && ability.while_held)
    }

    /// Visits the abilities that playing it in `mode` sets off, until `visit` gives a value.
    #[inline(always)]
    pub(crate) fn find_played<'a, T>(
        &'a self,
        mode: u8,
        is_unveiled: bool,
        mut visit: impl FnMut(&'a Ability) -> Option<T>,
    ) -> Option<T> {
        for (number, ability) in self.abilities(Trigger::Played).enumerate() {
            if (!self.definition.choose_one || number == usize::from(mode))
                && let Some(found) = visit(ability)
            {
                return Some(found);
            }
        }
        if is_unveiled { self.abilities(Trigger::Unveil).find_map(visit) } else { None }
    }

    pub(crate) fn printed(&self, stat: Stat) -> i32 {
        match stat {
            Stat::Attack => self.attack().into(),
            Stat::Health => self.health().into(),
            Stat::Cost => self.cost().into(),
            _ => 0,
        }
    }
}

fn plain_target(card: &Definition) -> Option<(Side, Zone)> {
    let first = card.abilities.iter().find(|ability| ability.target.is_some())?;
    let is_certain = first.when == Trigger::Played
        && !first.while_held
        && first.conditions.is_empty()
        && !card.choose_one;
    let query = first.target.as_ref().filter(|query| is_certain && !query.has_filters())?;
    matches!(query.zone, Zone::Minions | Zone::Characters).then_some((query.side, query.zone))
}

fn affects_neighbours(card: &Definition) -> bool {
    let steps = card.abilities.iter().flat_map(|ability| &ability.effects);
    let auras = card.auras.iter().map(|aura| &aura.to);
    (steps.filter_map(|step| step.to.as_ref()).chain(auras))
        .any(|selector| matches!(selector, Selector::Query(query) if query.next_to.is_some()))
}
