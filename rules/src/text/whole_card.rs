//! A whole card: keywords, then what has no label, then the labelled abilities.
//!
//! A label such as "Battlecry:" covers all up to the next one, so no unlabelled line may follow it.

use super::Writer;
use super::grammar::capitalised;
use super::queries::RESTRICTIONS;
use super::writer::Scope;
use crate::cards::{Ability, Role, Trigger, Zone};
use crate::{CardType, Tag, Tags};

/// Tokens that name each other would otherwise give each of them the text of all.
const MAX_BYTES_WITH_TOKENS: usize = 2_000;

impl<'a> Writer<'a> {
    pub(super) fn card_with_tokens(mut self) -> String {
        let mut text = self.card();
        for token in std::mem::take(&mut self.tokens) {
            let name = self.cards[token].name(self.language);
            let own =
                Writer::new(self.cards, token, self.language).lines().join(self.word(" ", ""));
            if text.len() + own.len() > MAX_BYTES_WITH_TOKENS {
                return text + self.word(" (…)", "（…）");
            } else if !own.is_empty() {
                text += &say!(self, " ({name}: {own})", "（{name}：{own}）");
            }
        }
        text
    }

    pub(super) fn card(&mut self) -> String {
        let mut lines = self.lines();
        if self.card.tags.has(Tag::SecondPlayerGift) {
            lines
                .insert(0, say!(self, "The second player starts with this.", "后手玩家开局获得。"));
        }
        let keywords = self.keywords(self.card.tags).join(self.word(", ", "，"));
        let keywords = if lines.is_empty() { keywords } else { self.sentence(&keywords) };
        let parts = [keywords].into_iter().filter(|part| !part.is_empty()).chain(lines);
        parts.collect::<Vec<_>>().join(self.word(" ", ""))
    }

    /// The keywords among `tags` that need no number or ability to mean something.
    pub(super) fn keywords(&self, tags: Tags) -> Vec<String> {
        let plain = (tags - Tags::IMPLIED - RESTRICTIONS).built_in();
        plain.filter_map(|tag| Some(format!("**{}**", tag.title(self.language)?))).collect()
    }

    /// All sentences but the plain keywords.
    fn lines(&mut self) -> Vec<String> {
        let definition = &self.card.definition;
        let (spell_damage, overload) = (definition.spell_damage, definition.overload);
        let mut lines = Vec::new();
        if spell_damage > 0 {
            lines.push(say!(
                self,
                "**Spell Damage +{spell_damage}**",
                "**法术伤害+{spell_damage}**"
            ));
        }
        lines.extend(self.states(self.card.tags & RESTRICTIONS, "is"));
        lines.extend(self.unprinted_tags());
        lines.extend(definition.cost_change.iter().map(|change| self.own_cost(change)));
        lines.extend(definition.auras.iter().map(|aura| self.aura(aura)));
        lines.extend(
            definition.cost_auras.iter().map(|rule| self.cost_rule(rule, rule.side.into())),
        );
        lines.extend(self.abilities());
        if let Some(power) = self.card.power() {
            let power = self.cards[power].name(self.language);
            lines.push(say!(self, "**Hero Power:** {power}", "**英雄技能：**{power}"));
        }
        if overload > 0 {
            lines.push(say!(self, "**Overload {overload}**", "**过载{overload}**"));
        }
        lines.iter().map(|line| self.sentence(line)).collect()
    }

    /// "counts as a Beast", for the declared tags that the face has no plate for.
    fn unprinted_tags(&self) -> Option<String> {
        let is_minion = self.card.kind == CardType::Minion;
        let names = self.card.definition.tags.names.iter();
        let unprinted = names.filter(|name| !(is_minion && name.starts_with("tribe.")));
        let declared = unprinted.filter_map(|name| self.cards.declared_tags.get(name));
        let names: Vec<_> = declared.map(|name| self.name(name, false)).collect();
        let list = Some(self.list(&names)).filter(|list| !list.is_empty())?;
        Some(say!(self, "counts as {list}", "视为{list}"))
    }

    fn abilities(&mut self) -> Vec<String> {
        let mut abilities: Vec<_> = self.card.definition.abilities.iter().collect();
        abilities.sort_by_key(|ability| self.rank(ability));
        let mut lines = Vec::new();
        for (index, &ability) in abilities.iter().enumerate() {
            let earlier = &abilities[..index];
            if ability.when != Trigger::Played || !self.card.definition.choose_one {
                lines.push(self.label(ability, earlier) + &capitalised(&self.body(ability)));
            } else if earlier.iter().all(|other| other.when != Trigger::Played) {
                lines.push(self.modes());
            }
        }
        lines
    }

    /// Where an ability stands in the text. Those of one trigger keep their order.
    fn rank(&self, ability: &Ability) -> u8 {
        match ability.when {
            _ if ability.while_held => 6,
            _ if self.is_answer(ability) => 1,
            Trigger::Played => 1,
            Trigger::Unveil => 2,
            Trigger::Tempo => 3,
            Trigger::Death => 4,
            Trigger::Called => 5,
            _ => 0,
        }
    }

    fn label(&self, ability: &Ability, earlier: &[&Ability]) -> String {
        let is_repeat = earlier.iter().any(|other| other.when == ability.when);
        let label = match ability.when {
            _ if ability.while_held => self.word("While revealed", "亮出期间"),
            _ if self.is_answer(ability) && earlier.is_empty() => self.word("Seal", "封印"),
            // Two answers to one kind of action can both happen.
            _ if self.is_answer(ability) && is_repeat => self.word("Also", "此外"),
            _ if self.is_answer(ability) => self.word("Or", "或"),
            _ if is_repeat => return String::new(),
            Trigger::Played if self.card.kind.stays_in_play() => self.word("Battlecry", "战吼"),
            Trigger::Unveil => self.word("Unveil", "启封"),
            Trigger::Tempo => self.word("Tempo", "蓄势"),
            Trigger::Death => self.word("Deathrattle", "亡语"),
            Trigger::Called => self.word("Called", "被质疑"),
            _ => return String::new(),
        };
        say!(self, "**{label}:** ", "**{label}：**")
    }

    fn modes(&mut self) -> String {
        let modes = self.card.abilities(Trigger::Played).map(|ability| self.body(ability));
        let modes = capitalised(&modes.collect::<Vec<_>>().join(self.word("; or ", "；或者")));
        say!(self, "**Choose One:** {modes}", "**抉择：**{modes}")
    }

    /// An ability without its label or its full stop.
    pub(super) fn body(&mut self, ability: &'a Ability) -> String {
        self.enter(ability);
        let trigger_phrase = self.trigger_phrase(ability);
        let mut text = if ability.conditions.is_empty() {
            let is_plain = ability.effects.iter().all(|step| step.conditions.is_empty());
            let is_mode = self.card.definition.choose_one && ability.when == Trigger::Played;
            self.steps(&ability.effects, is_mode || (trigger_phrase.is_some() && is_plain))
        } else {
            let condition = self.conditions(&ability.conditions);
            let effects = self.steps(&ability.effects, true);
            say!(self, "if {condition}, {effects}", "如果{condition}，{effects}")
        };
        if let Some(trigger_phrase) = trigger_phrase {
            text = say!(self, "{trigger_phrase}, {text}", "{trigger_phrase}，{text}");
        }
        let must_choose = self.scope.needs_choice || self.scope.unnamed_target.is_some();
        let Some(target) = ability.target.as_ref().filter(|_| must_choose) else { return text };
        let after = std::mem::take(&mut self.scope);
        let (target, text) = (self.one(target), capitalised(&text));
        self.scope = after;
        say!(self, "choose {target}. {text}", "选择{target}。{text}")
    }

    /// Starts the scope of `ability`. The target of the one before stays "it" if they share it.
    fn enter(&mut self, ability: &'a Ability) {
        let shares_target = ability.when.is_on_play()
            && self.scope.trigger.is_some_and(Trigger::is_on_play)
            && ability.target.is_none()
            && !self.card.definition.choose_one;
        let target = match &ability.target {
            Some(query) => query.zone,
            None if shares_target => self.scope.target,
            None => Zone::Characters,
        };
        self.scope = Scope {
            trigger: Some(ability.when),
            is_held: ability.while_held,
            target,
            focus: self.scope.focus.filter(|&role| shares_target && role == Role::Target),
            unnamed_target: ability.target.as_ref(),
            ..Scope::default()
        };
    }
}
