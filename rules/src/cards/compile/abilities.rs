//! Compiles abilities and auras, and flattens their steps into the set's program.

use super::entity_kinds::Scope;
use super::expressions::Purpose;
use super::{Compiler, EntityKinds};
use crate::cards::{Ability, Aura, CardType, CompiledStep, Pick, Role, Selector, Step, StepId};
use crate::cards::{ProblemKind, Tag, Tags, Trigger, Zone};

/// Tags that are consumed during play. An aura would restore them at once.
const CONSUMABLE_TAGS: Tags =
    Tags::of(&[Tag::Shield, Tag::Stealth, Tag::Frozen, Tag::Asleep, Tag::Silenced]);

impl Compiler {
    /// `shared_target` is what another `played` ability of the card lets the player choose.
    pub(super) fn ability(
        &mut self,
        ability: &mut Ability,
        kind: CardType,
        shared_target: EntityKinds,
    ) {
        self.at("when", |compiler| compiler.trigger(ability, kind));
        let (subject, target) = EntityKinds::of_trigger(ability.when);
        let is_answer =
            kind == CardType::Seal && ability.when.is_answerable() && !ability.while_held;
        let answering = (is_answer && !ability.after).then_some(ability.when);
        let this = match ability.when {
            _ if ability.while_held => EntityKinds::KNOWN,
            Trigger::Called if kind == CardType::Seal => EntityKinds::KNOWN,
            Trigger::Called => EntityKinds::OUT_OF_PLAY,
            _ => EntityKinds::of_card(kind),
        };
        let damage_source = match ability.when {
            Trigger::Damaged => EntityKinds::UNIT | EntityKinds::OUT_OF_PLAY,
            _ => EntityKinds::NONE,
        };
        self.scope = Scope { this, damage_source, subject, target, answering, ..Scope::default() };
        for (field, filter, kinds) in
            [("on", &mut ability.on, subject), ("against", &mut ability.against, target)]
        {
            let Some(filter) = filter else { continue };
            self.at(field, |compiler| {
                compiler.require(kinds != EntityKinds::NONE, ProblemKind::NothingToTest);
                compiler.selector(filter, Purpose::Test);
            });
        }
        // The conditions decide whether a target is asked for, so they cannot refer to it.
        self.each("if", &mut ability.conditions, Self::condition);
        if ability.when.is_on_play() {
            self.scope.target = shared_target;
        }
        if let Some(query) = &mut ability.target {
            self.scope.target = self.at("target", |compiler| {
                compiler.require(ability.when.is_on_play(), ProblemKind::UnplayedTarget);
                let is_character =
                    matches!(query.zone, Zone::Minions | Zone::Heroes | Zone::Characters);
                compiler.require(is_character, ProblemKind::UnaimableZone);
                compiler.query(query, Purpose::Test)
            });
        }
        self.at("after", |compiler| {
            compiler.require(!ability.after || is_answer, ProblemKind::AfterOutsideSeal);
        });
        self.require(!ability.effects.is_empty(), ProblemKind::NoEffect);
        ability.entry = self.steps("effects", &mut ability.effects);
    }

    fn trigger(&mut self, ability: &Ability, kind: CardType) {
        let trigger = ability.when;
        if ability.while_held {
            let can_be_held = !matches!(kind, CardType::Hero | CardType::Power);
            return self.require(can_be_held && !trigger.is_own(), ProblemKind::HeldTrigger);
        }
        match kind {
            CardType::Spell => self.require(
                trigger.is_on_play() || trigger == Trigger::Called,
                ProblemKind::SpellTrigger,
            ),
            CardType::Power => self.require(trigger == Trigger::Played, ProblemKind::SpellTrigger),
            CardType::Seal => self.require(
                trigger.is_answerable() || trigger == Trigger::Called,
                ProblemKind::SealTrigger,
            ),
            CardType::Hero => self
                .require(!trigger.is_own() || trigger == Trigger::Tempo, ProblemKind::HeroTrigger),
            CardType::Minion | CardType::Weapon => {}
        }
    }

    /// Refuses an effect outside a seal that answers one of `triggers` before the action resolves.
    pub(crate) fn require_answer(&mut self, triggers: &[Trigger], problem: ProblemKind) {
        self.require(
            self.scope.answering.is_some_and(|trigger| triggers.contains(&trigger)),
            problem,
        );
    }

    fn steps(&mut self, field: &str, steps: &mut [Step]) -> Option<StepId> {
        let mut compiled = Vec::new();
        self.each(field, steps, |compiler, step| compiled.push(compiler.step(step)));
        compiled.into_iter().rev().fold(None, |next, step| {
            let id = u16::try_from(self.program.len());
            let is_first_too_many = self.program.len() == usize::from(u16::MAX) + 1;
            self.require(!is_first_too_many, ProblemKind::ManyEffects);
            self.program.push(CompiledStep { next, ..step });
            id.ok().map(StepId)
        })
    }

    fn step(&mut self, step: &mut Step) -> CompiledStep {
        let outer = self.scope;
        self.each("if", &mut step.conditions, Self::condition);
        self.optional_amount("times", &mut step.times);
        let selected = self.at("to", |compiler| match &mut step.to {
            Some(selector) => compiler.selector(selector, Purpose::Act),
            None => EntityKinds::HERO,
        });
        self.scope.each = selected;
        let signature = self.at("do", |compiler| step.effect.compile(compiler));
        self.scope = outer;

        let accepts_known_cards_only = signature.accepts.intersects(EntityKinds::KNOWN)
            && !signature.accepts.intersects(EntityKinds::HIDDEN);
        let is_random =
            matches!(&step.to, Some(Selector::Query(query)) if query.pick == Some(Pick::Random));
        self.at("to", |compiler| {
            if step.to.is_none()
                && ![EntityKinds::HERO, EntityKinds::ANY].contains(&signature.accepts)
            {
                compiler.require(false, ProblemKind::NoReceiver);
            } else if selected == EntityKinds::HIDDEN && accepts_known_cards_only {
                compiler.require_public(selected);
            } else if selected != EntityKinds::NONE && !selected.intersects(signature.accepts) {
                let (wanted, found) = (signature.accepts.describe(), selected.describe());
                compiler.require(false, ProblemKind::WrongReceiver { wanted, found });
            }
            compiler.require(is_random || step.effect.hits().is_none(), ProblemKind::AimedSplit);
        });
        self.at("else", |compiler| {
            compiler.require(
                step.otherwise.is_empty() || !step.conditions.is_empty(),
                ProblemKind::LoneElse,
            );
        });
        let otherwise = self.steps("else", &mut step.otherwise);
        self.scope.it = signature.produces.unwrap_or(selected);
        let then = self.steps("then", &mut step.then);
        self.scope = outer;
        CompiledStep {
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
        self.scope = Scope { this: EntityKinds::of_card(kind), is_aura: true, ..Scope::default() };
        self.each("if", &mut aura.conditions, Self::condition);
        let is_for_one = matches!(aura.to, Selector::Role(_));
        let mut bonus = |compiler: &mut Self| {
            compiler.scope.each =
                compiler.at("to", |compiler| compiler.selector(&mut aura.to, Purpose::Test));
            compiler.optional_amount("attack", &mut aura.attack);
            compiler.optional_amount("health", &mut aura.health);
        };
        if is_for_one {
            bonus(self)
        } else {
            self.for_each_in(Zone::Characters, bonus)
        }
        self.granted_tags("add", &mut aura.add);
        let lasts = !aura.add.exact.intersects(CONSUMABLE_TAGS | Tags::TYPES);
        self.at("add", |compiler| compiler.require(lasts, ProblemKind::AuraTag));
    }
}
