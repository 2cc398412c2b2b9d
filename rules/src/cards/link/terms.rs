//! Links selectors, amounts and conditions, and keeps them from reading hidden cards.

use super::{Kinds, Linker};
use crate::cards::{Amount, CardFilter, CardSource, CardType, Condition, CostRule, Duration};
use crate::cards::{Expense, Flaw, Formula, Pick, Query, Role, Selector, Stat, Zone};

/// What a selector is for, which decides what it may say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// To give an effect its targets.
    Act,
    /// To count or read things.
    Read,
    /// To test one given thing.
    Test,
}

impl Linker {
    pub(super) fn selector(&mut self, selector: &mut Selector, purpose: Purpose) -> Kinds {
        match selector {
            Selector::Role(role) => self.role(*role),
            Selector::Query(query) => self.query(query, purpose),
        }
    }

    fn role(&mut self, role: Role) -> Kinds {
        let kinds = self.scope.kinds(role);
        let flaw = match role {
            Role::Target => Flaw::NoTarget,
            Role::Subject => Flaw::NoSubject,
            Role::It => Flaw::NoIt,
            _ => Flaw::NoEach,
        };
        self.require(kinds != Kinds::NONE, flaw);
        kinds
    }

    pub(super) fn query(&mut self, query: &mut Query, purpose: Purpose) -> Kinds {
        self.tags("tags", &mut query.tags);
        self.tags("without", &mut query.without);
        for (field, role) in [("except", query.except), ("next_to", query.next_to)] {
            self.at(field, |linker| role.map(|role| linker.role(role)));
        }
        let kinds = Kinds::of_zone(query.zone);
        let reads = !query.tags.names.is_empty()
            || !query.without.names.is_empty()
            || !query.bounds.is_empty()
            || query.pick.is_some_and(|pick| pick != Pick::Random);
        self.require(!(reads && kinds == Kinds::HIDDEN), Flaw::ReadsHidden);
        self.at("zone", |linker| match query.zone {
            Zone::Cards => {
                linker.require(purpose == Purpose::Test, Flaw::CardsOutsideTest);
            }
            Zone::Hand | Zone::Seals | Zone::Graveyard => {
                linker.require(purpose != Purpose::Test, Flaw::PileInTest);
            }
            _ => {}
        });
        let may_pick = match query.pick {
            None => true,
            Some(Pick::Random) => purpose == Purpose::Act,
            Some(_) => purpose != Purpose::Test,
        };
        self.at("pick", |linker| linker.require(may_pick, Flaw::MisplacedPick));
        kinds
    }

    pub(super) fn require_public(&mut self, kinds: Kinds) {
        self.require(!kinds.intersects(Kinds::HIDDEN), Flaw::ReadsHidden);
    }

    pub(crate) fn amount(&mut self, amount: &mut Amount) {
        let Amount::Computed(formula) = amount else { return };
        match &mut **formula {
            Formula::ThatMuch => {}
            Formula::Count(query) => {
                self.at("count", |linker| linker.query(query, Purpose::Read));
            }
            Formula::Read { of, .. } => self.at("read", |linker| {
                let kinds = linker.at("of", |linker| linker.selector(of, Purpose::Read));
                linker.require_public(kinds);
            }),
            Formula::Sum(terms) => self.each("sum", terms, Self::amount),
            Formula::Product(terms) => self.each("product", terms, Self::amount),
        }
    }

    pub(crate) fn optional_amount(&mut self, field: &str, amount: &mut Option<Amount>) {
        if let Some(amount) = amount {
            self.at(field, |linker| linker.amount(amount));
        }
    }

    pub(super) fn condition(&mut self, condition: &mut Condition) {
        match condition {
            Condition::YourTurn => {}
            Condition::Exists(query) => {
                self.at("exists", |linker| linker.query(query, Purpose::Read));
            }
            Condition::Dead(role) => drop(self.role(*role)),
            Condition::Is { who, like } => self.at("is", |linker| {
                let kinds = linker.at("who", |linker| linker.role(*who));
                linker.require_public(kinds);
                linker.at("like", |linker| linker.query(like, Purpose::Test));
            }),
            Condition::Compare { amount, at_least, at_most } => self.at("compare", |linker| {
                linker.require(at_least.is_some() || at_most.is_some(), Flaw::NoBound);
                linker.at("amount", |linker| linker.amount(amount));
                linker.optional_amount("at_least", at_least);
                linker.optional_amount("at_most", at_most);
            }),
            Condition::Not(inner) => self.at("not", |linker| linker.condition(inner)),
            Condition::Any(inner) => {
                self.require(!inner.is_empty(), Flaw::EmptyAny);
                self.each("any", inner, Self::condition);
            }
        }
    }

    pub(crate) fn card_source(&mut self, source: &mut CardSource, allowed: &[CardType]) {
        match source {
            CardSource::Named(card) => self.card_ref(card, allowed),
            CardSource::Random(card) => {
                self.at("random", |linker| linker.card_filter(&mut card.random))
            }
        }
    }

    pub(crate) fn card_filter(&mut self, filter: &mut CardFilter) {
        self.tags("tags", &mut filter.tags);
        self.each("where", &mut filter.bounds, |linker, bound| {
            let is_printed = matches!(bound.stat, Stat::Cost | Stat::Attack | Stat::Health);
            linker.require(is_printed, Flaw::UnprintedStat);
        });
    }

    pub(crate) fn cost_rule(&mut self, rule: &mut CostRule) {
        self.tags("tags", &mut rule.tags);
        match rule.of {
            Expense::Cards => {}
            Expense::Setting => self.require(rule.tags.names.is_empty(), Flaw::ReadsHidden),
            Expense::Power => self.require(rule.tags.names.is_empty(), Flaw::TaggedPower),
        }
        self.duration(rule.duration);
    }

    pub(crate) fn duration(&mut self, duration: Option<Duration>) {
        let lasts = duration != Some(Duration::Rounds(0));
        self.at("for", |linker| linker.require(lasts, Flaw::NoRounds));
    }
}
