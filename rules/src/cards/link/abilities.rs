//! Links abilities and auras, and lays their steps out as the set's program.

use super::kinds::Scope;
use super::terms::Purpose;
use super::{Kinds, Linker};
use crate::cards::{Ability, Aura, CardType, LinkedStep, Pick, Role, Selector, Step, StepId};
use crate::cards::{Flaw, Tag, Tags, Trigger, Zone};

/// Tags that play uses up. An aura would put them straight back.
const USED_UP: Tags =
    Tags::of(&[Tag::Shield, Tag::Stealth, Tag::Frozen, Tag::Asleep, Tag::Silenced]);

impl Linker {
    /// `shared_target` is what another `played` ability of the card lets the player choose.
    pub(super) fn ability(&mut self, ability: &mut Ability, kind: CardType, shared_target: Kinds) {
        self.at("when", |linker| linker.trigger(ability.when, kind));
        let (subject, target) = Kinds::of_trigger(ability.when);
        let answering = (kind == CardType::Seal && !ability.after).then_some(ability.when);
        self.scope =
            Scope { this: Kinds::of_card(kind), subject, target, answering, ..Scope::default() };
        for (field, filter, kinds) in
            [("on", &mut ability.on, subject), ("against", &mut ability.against, target)]
        {
            let Some(filter) = filter else { continue };
            self.at(field, |linker| {
                linker.require(kinds != Kinds::NONE, Flaw::NothingToTest);
                linker.selector(filter, Purpose::Test);
            });
        }
        // These decide whether a target is asked for, so they come before it exists.
        self.each("if", &mut ability.conditions, Self::condition);
        if ability.when == Trigger::Played {
            self.scope.target = shared_target;
        }
        if let Some(query) = &mut ability.target {
            self.scope.target = self.at("target", |linker| {
                linker.require(ability.when == Trigger::Played, Flaw::UnplayedTarget);
                let is_character =
                    matches!(query.zone, Zone::Minions | Zone::Heroes | Zone::Characters);
                linker.require(is_character, Flaw::UnaimableZone);
                linker.query(query, Purpose::Test)
            });
        }
        self.at("after", |linker| {
            linker.require(!ability.after || kind == CardType::Seal, Flaw::AfterOutsideSeal);
        });
        self.require(!ability.effects.is_empty(), Flaw::NoEffect);
        ability.entry = self.steps("effects", &mut ability.effects);
    }

    fn trigger(&mut self, trigger: Trigger, kind: CardType) {
        match kind {
            CardType::Spell | CardType::Power => {
                self.require(trigger == Trigger::Played, Flaw::SpellTrigger);
            }
            CardType::Seal => self.require(
                matches!(trigger, Trigger::CardPlayed | Trigger::Attacks | Trigger::SealBroken),
                Flaw::SealTrigger,
            ),
            CardType::Hero => self
                .require(!matches!(trigger, Trigger::Played | Trigger::Death), Flaw::HeroTrigger),
            CardType::Minion | CardType::Weapon => {}
        }
    }

    /// Refuses an effect unless it is part of a seal that answers one of `triggers` in time.
    pub(crate) fn require_answer(&mut self, triggers: &[Trigger], flaw: Flaw) {
        self.require(self.scope.answering.is_some_and(|trigger| triggers.contains(&trigger)), flaw);
    }

    fn steps(&mut self, field: &str, steps: &mut [Step]) -> Option<StepId> {
        let mut linked = Vec::new();
        self.each(field, steps, |linker, step| linked.push(linker.step(step)));
        linked.into_iter().rev().fold(None, |next, step| {
            let id = u16::try_from(self.program.len());
            self.require(id.is_ok(), Flaw::ManyEffects);
            self.program.push(LinkedStep { next, ..step });
            id.ok().map(StepId)
        })
    }

    fn step(&mut self, step: &mut Step) -> LinkedStep {
        let outer = self.scope;
        self.each("if", &mut step.conditions, Self::condition);
        self.optional_amount("times", &mut step.times);
        let selected = self.at("to", |linker| match &mut step.to {
            Some(selector) => linker.selector(selector, Purpose::Act),
            None => Kinds::HERO,
        });
        self.scope.each = selected;
        let signature = self.at("do", |linker| step.effect.link(linker));
        self.scope = outer;

        let takes_known_cards_only =
            signature.takes.intersects(Kinds::KNOWN) && !signature.takes.intersects(Kinds::HIDDEN);
        let is_random =
            matches!(&step.to, Some(Selector::Query(query)) if query.pick == Some(Pick::Random));
        self.at("to", |linker| {
            if step.to.is_none() && signature.takes != Kinds::HERO {
                linker.require(false, Flaw::NoReceiver);
            } else if selected == Kinds::HIDDEN && takes_known_cards_only {
                linker.require_public(selected);
            } else if selected != Kinds::NONE && !selected.intersects(signature.takes) {
                let (wanted, found) = (signature.takes.describe(), selected.describe());
                linker.require(false, Flaw::WrongReceiver { wanted, found });
            }
            linker.require(is_random || step.effect.shots().is_none(), Flaw::AimedSplit);
        });
        self.at("else", |linker| {
            linker
                .require(step.otherwise.is_empty() || !step.conditions.is_empty(), Flaw::LoneElse);
        });
        let otherwise = self.steps("else", &mut step.otherwise);
        self.scope.it = signature.gives.unwrap_or(selected);
        let then = self.steps("then", &mut step.then);
        self.scope = outer;
        LinkedStep {
            effect: step.effect.clone(),
            to: step.to.clone().unwrap_or(Selector::Role(Role::YourHero)),
            times: step.times.clone(),
            conditions: step.conditions.clone(),
            otherwise,
            then,
            next: None,
        }
    }

    pub(super) fn aura(&mut self, aura: &mut Aura, kind: CardType) {
        self.scope = Scope { this: Kinds::of_card(kind), ..Scope::default() };
        self.each("if", &mut aura.conditions, Self::condition);
        self.scope.each = self.at("to", |linker| linker.selector(&mut aura.to, Purpose::Test));
        self.optional_amount("attack", &mut aura.attack);
        self.optional_amount("health", &mut aura.health);
        self.given_tags("add", &mut aura.add);
        let lasts = !aura.add.exact.intersects(USED_UP | Tags::TYPES);
        self.at("add", |linker| linker.require(lasts, Flaw::AuraTag));
    }
}
