//! What things cost, and paying for them.

use super::{Engine, Position};
use crate::cards::{CostRule, Expense};
use crate::effects::Effect;
use crate::state::Cast;
use crate::{CardId, CostChange, Held, Refusal, Seat, Tag, Thing, Unit, limits};

/// Something that mana is paid for.
#[derive(Clone, Copy)]
pub(crate) struct Purchase {
    expense: Expense,
    card: Option<(Held, CardId)>,
}

impl Purchase {
    pub(crate) fn card(held: &Held, card: CardId) -> Self {
        Self { expense: Expense::Cards, card: Some((*held, card)) }
    }

    pub(crate) fn other(expense: Expense) -> Self {
        Self { expense, card: None }
    }
}

/// Who buys, and whether any rule changes prices: found once for all the cards of a hand.
#[derive(Clone, Copy)]
pub(super) struct Market {
    pub(super) seat: Seat,
    has_rules: bool,
}

impl<'a> Position<'a> {
    pub(crate) fn cost(self, seat: Seat, purchase: Purchase) -> u8 {
        self.cost_at(self.market(seat), purchase)
    }

    pub(super) fn market(self, seat: Seat) -> Market {
        let sets_rules = |unit: &Unit| !self.cards[unit.card].definition.cost_auras.is_empty();
        Market { seat, has_rules: !self.state.costs.is_empty() || self.state.any_unit(sets_rules) }
    }

    #[inline(always)]
    pub(super) fn check_mana(self, market: Market, purchase: Purchase) -> Result<(), Refusal> {
        let (cost, mana) = (self.cost_at(market, purchase), self.state.players[market.seat].mana);
        if cost <= mana { Ok(()) } else { Err(Refusal::NotEnoughMana { cost, mana }) }
    }

    #[inline(always)]
    fn cost_at(self, Market { seat, has_rules }: Market, purchase: Purchase) -> u8 {
        let own = match (purchase.card, purchase.expense) {
            (Some((held, id)), _) => {
                let card = &self.cards[id];
                let computed = card.definition.cost_change.as_ref().map_or(0, |change| {
                    self.amount(change, &Cast::of(Thing { id: held.id, seat, card: Some(id) }))
                });
                i32::from(card.cost()) + i32::from(held.cost_change) + computed
            }
            (None, Expense::Power) => self.cards[self.state.players[seat].power].cost().into(),
            (None, _) => limits::SETTING_COST,
        };
        let by_rules = if has_rules { self.change_by_rules(seat, purchase) } else { 0 };
        (own + by_rules).clamp(0, u8::MAX.into()) as u8
    }

    fn change_by_rules(self, seat: Seat, purchase: Purchase) -> i32 {
        let rules =
            self.state.costs.iter().filter_map(|change| self.rule_on(change, seat, purchase));
        let mut change = rules.map(|rule| i32::from(rule.change)).sum();
        self.state.each_unit(|unit| {
            for rule in &self.cards[unit.card].definition.cost_auras {
                let holds = !unit.tags.has(Tag::Silenced) && rule.side.admits(unit.seat, seat);
                if holds && self.covers(rule, purchase) {
                    change += i32::from(rule.change);
                }
            }
        });
        change
    }

    /// The rule of `change`, if it bears on this purchase.
    fn rule_on(self, change: &CostChange, seat: Seat, purchase: Purchase) -> Option<&'a CostRule> {
        match &self.cards.step(change.step).effect {
            Effect::CostRule(rule) if change.seat == seat && self.covers(rule, purchase) => {
                Some(rule)
            }
            _ => None,
        }
    }

    fn covers(self, rule: &CostRule, purchase: Purchase) -> bool {
        rule.of == purchase.expense
            && purchase.card.is_none_or(|(_, card)| rule.tags.all_in(self.cards[card].tags))
    }
}

impl Engine<'_> {
    pub(super) fn pay(&mut self, seat: Seat, purchase: Purchase) {
        let cost = self.position().cost(seat, purchase);
        let overload = purchase.card.map_or(0, |(_, card)| self.cards[card].definition.overload);
        self.edit_player(seat, |player| {
            player.mana = player.mana.saturating_sub(cost);
            player.overload = player.overload.saturating_add(overload);
        });
        if self.state.costs.is_empty() {
            return;
        }
        let mut changes = std::mem::take(&mut self.state.costs);
        changes.retain(|change| {
            !self.position().rule_on(change, seat, purchase).is_some_and(|rule| rule.once)
        });
        self.state.costs = changes;
    }
}
