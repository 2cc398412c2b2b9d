//! Compiles selectors, amounts and conditions, and keeps them from reading hidden cards.

use super::{Compiler, EntityKinds};
use crate::cards::{Amount, CardFilter, CardSource, CardType, Condition, CostRule, Duration};
use crate::cards::{
    Expense, Formula, Pick, ProblemKind, Query, Role, Selector, Stat, StatBound, TestCount, Zone,
};

/// What a selector is for, which decides what it may say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// To give an effect its targets.
    Act,
    /// To count or read entities.
    Read,
    /// To test one given entity.
    Test,
}

impl Compiler {
    pub(super) fn selector(&mut self, selector: &mut Selector, purpose: Purpose) -> EntityKinds {
        match selector {
            Selector::Role(role) => self.role(*role),
            Selector::Query(query) => self.query(query, purpose),
        }
    }

    fn role(&mut self, role: Role) -> EntityKinds {
        let kinds = self.scope.kinds(role);
        let problem = match role {
            Role::Target => ProblemKind::NoTarget,
            Role::Subject => ProblemKind::NoSubject,
            Role::DamageSource => ProblemKind::NoDamageSource,
            Role::It => ProblemKind::NoIt,
            _ => ProblemKind::NoEach,
        };
        self.require(kinds != EntityKinds::NONE, problem);
        kinds
    }

    pub(super) fn query(&mut self, query: &mut Query, purpose: Purpose) -> EntityKinds {
        self.tags("tags", &mut query.tags);
        self.tags("without", &mut query.without);
        for (field, role) in [("except", query.except), ("next_to", query.next_to)] {
            self.at(field, |compiler| role.map(|role| compiler.role(role)));
        }
        let kinds = EntityKinds::of_zone(query.zone);
        let reads = !query.tags.names.is_empty()
            || !query.without.names.is_empty()
            || query.class.is_some();
        self.require(!(reads && kinds == EntityKinds::HIDDEN), ProblemKind::ReadsHidden);
        self.require(
            !(self.scope.is_bound && query.zone == Zone::Graveyard),
            ProblemKind::CostlyBound,
        );
        let zone = query.zone;
        let mut test = |compiler: &mut Self| {
            compiler.tests += TestCount::fixed(query.bounds.len().max(1));
            compiler.each("where", &mut query.bounds, Self::bound);
        };
        match purpose {
            Purpose::Test => test(self),
            Purpose::Act | Purpose::Read => self.for_each_in(zone, test),
        }
        let ranked = match query.pick {
            Some(Pick::Highest(stat) | Pick::Lowest(stat)) => Some(stat),
            Some(Pick::Random) | None => None,
        };
        for stat in query.bounds.iter().map(|bound| bound.stat).chain(ranked) {
            self.require_readable(stat, kinds);
        }
        self.at("zone", |compiler| match query.zone {
            Zone::Cards => {
                compiler.require(purpose == Purpose::Test, ProblemKind::CardsOutsideTest);
            }
            Zone::Hand | Zone::Seals | Zone::Graveyard => {
                compiler.require(purpose != Purpose::Test, ProblemKind::PileInTest);
            }
            _ => {}
        });
        let may_pick = match query.pick {
            None => true,
            Some(Pick::Random) => purpose == Purpose::Act,
            Some(_) => purpose != Purpose::Test,
        };
        self.at("pick", |compiler| compiler.require(may_pick, ProblemKind::MisplacedPick));
        kinds
    }

    pub(super) fn require_public(&mut self, kinds: EntityKinds) {
        self.require(!kinds.intersects(EntityKinds::HIDDEN), ProblemKind::ReadsHidden);
    }

    /// Wax is all that a hidden card shows. Other cards keep theirs for one action, which is too
    /// short for an aura.
    fn require_readable(&mut self, stat: Stat, kinds: EntityKinds) {
        if stat != Stat::Wax {
            self.require_public(kinds);
        } else if kinds != EntityKinds::HIDDEN {
            self.require(!self.scope.is_aura, ProblemKind::AuraWax);
        }
    }

    fn bound(&mut self, bound: &mut StatBound) {
        let is_nested = std::mem::replace(&mut self.scope.is_bound, true);
        for (field, amount) in [("at_least", &mut bound.at_least), ("at_most", &mut bound.at_most)]
        {
            let is_computed = matches!(amount, Some(Amount::Computed(_)));
            self.require(!(is_nested && is_computed), ProblemKind::CostlyBound);
            self.optional_amount(field, amount);
        }
        self.scope.is_bound = is_nested;
    }

    pub(crate) fn amount(&mut self, amount: &mut Amount) {
        let Amount::Computed(formula) = amount else { return };
        self.tests += TestCount::fixed(match &**formula {
            Formula::Sum(terms) | Formula::Product(terms) => terms.len(),
            _ => 1,
        });
        match &mut **formula {
            Formula::ThatMuch => {}
            Formula::Wax => self.require(!self.scope.is_aura, ProblemKind::AuraWax),
            Formula::Count(query) => {
                self.at("count", |compiler| compiler.query(query, Purpose::Read));
            }
            Formula::Read { of, stat } => self.at("read", |compiler| {
                let kinds = compiler.at("of", |compiler| compiler.selector(of, Purpose::Read));
                compiler.require_readable(*stat, kinds);
            }),
            Formula::Sum(terms) => self.each("sum", terms, Self::amount),
            Formula::Product(terms) => self.each("product", terms, Self::amount),
        }
    }

    pub(crate) fn optional_amount(&mut self, field: &str, amount: &mut Option<Amount>) {
        if let Some(amount) = amount {
            self.at(field, |compiler| compiler.amount(amount));
        }
    }

    pub(super) fn condition(&mut self, condition: &mut Condition) {
        self.tests += TestCount::fixed(1);
        match condition {
            Condition::YourTurn => {}
            Condition::Unveiled => self.require(!self.scope.is_aura, ProblemKind::AuraWax),
            Condition::Exists(query) => {
                self.at("exists", |compiler| compiler.query(query, Purpose::Read));
            }
            Condition::Dead(role) => drop(self.role(*role)),
            Condition::Is { who, like } => self.at("is", |compiler| {
                let kinds = compiler.at("who", |compiler| compiler.role(*who));
                compiler.require_public(kinds);
                compiler.at("like", |compiler| compiler.query(like, Purpose::Test));
            }),
            Condition::Compare { amount, at_least, at_most } => self.at("compare", |compiler| {
                compiler.require(at_least.is_some() || at_most.is_some(), ProblemKind::NoBound);
                compiler.at("amount", |compiler| compiler.amount(amount));
                compiler.optional_amount("at_least", at_least);
                compiler.optional_amount("at_most", at_most);
            }),
            Condition::Not(inner) => self.at("not", |compiler| compiler.condition(inner)),
            Condition::Any(inner) => {
                self.require(!inner.is_empty(), ProblemKind::EmptyAny);
                self.each("any", inner, Self::condition);
            }
        }
    }

    pub(crate) fn card_source(&mut self, source: &mut CardSource, allowed: &[CardType]) {
        match source {
            CardSource::Named(card) => self.card_ref(card, allowed),
            CardSource::Random(card) => {
                self.at("random", |compiler| compiler.card_filter(&mut card.random))
            }
        }
    }

    pub(crate) fn card_filter(&mut self, filter: &mut CardFilter) {
        self.tags("tags", &mut filter.tags);
        self.each("where", &mut filter.bounds, |compiler, bound| {
            let is_printed = matches!(bound.stat, Stat::Cost | Stat::Attack | Stat::Health);
            compiler.require(is_printed, ProblemKind::UnprintedStat);
            compiler.bound(bound);
        });
    }

    pub(crate) fn cost_rule(&mut self, rule: &mut CostRule) {
        self.tags("tags", &mut rule.tags);
        match rule.of {
            Expense::Cards => {}
            Expense::Setting | Expense::Calling => {
                self.require(rule.tags.names.is_empty(), ProblemKind::ReadsHidden)
            }
            Expense::Power => self.require(rule.tags.names.is_empty(), ProblemKind::TaggedPower),
        }
        self.duration(rule.duration);
    }

    pub(crate) fn duration(&mut self, duration: Option<Duration>) {
        let lasts = duration != Some(Duration::Rounds(0));
        self.at("for", |compiler| compiler.require(lasts, ProblemKind::NoRounds));
    }
}
