//! What things cost, and paying for them.

use super::{Engine, Position};
use crate::cards::{CostRule, Expense};
use crate::effects::Effect;
use crate::state::Cast;
use crate::{CardId, CostChange, Held, Refusal, Seat, Tag, Thing, limits};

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

impl<'a> Position<'a> {
    pub(crate) fn cost(self, seat: Seat, purchase: Purchase) -> u8 {
        let mut cost = match (purchase.card, purchase.expense) {
            (Some((held, id)), _) => {
                let card = &self.cards[id];
                let cast = Cast::of(Thing { id: held.id, seat, card: Some(id) });
                let own_change = card
                    .definition
                    .cost_change
                    .as_ref()
                    .map_or(0, |change| self.amount(change, &cast));
                i32::from(card.cost()) + i32::from(held.cost_change) + own_change
            }
            (None, Expense::Power) => self.cards[self.state.players[seat].power].cost().into(),
            (None, _) => limits::SETTING_COST,
        };
        for change in &self.state.costs {
            cost += self.rule_on(change, seat, purchase).map_or(0, |rule| rule.change.into());
        }
        self.state.units().filter(|unit| !unit.tags.has(Tag::Silenced)).for_each(|unit| {
            for rule in &self.cards[unit.card].definition.cost_auras {
                if rule.side.admits(unit.seat, seat) && self.covers(rule, purchase) {
                    cost += i32::from(rule.change);
                }
            }
        });
        cost.clamp(0, u8::MAX.into()) as u8
    }

    pub(super) fn check_mana(self, seat: Seat, purchase: Purchase) -> Result<(), Refusal> {
        let (cost, mana) = (self.cost(seat, purchase), self.state.players[seat].mana);
        if cost <= mana { Ok(()) } else { Err(Refusal::NotEnoughMana { cost, mana }) }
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
        let mut changes = std::mem::take(&mut self.state.costs);
        changes.retain(|change| {
            !self.position().rule_on(change, seat, purchase).is_some_and(|rule| rule.once)
        });
        self.state.costs = changes;
    }
}
