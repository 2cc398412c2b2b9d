//! Finds what the selectors and filters of cards match.

use super::evaluator::{Entity, Evaluator};
use crate::cards::{CardFilter, Pick, Query, Selector, StatBound, Zone};
use crate::state::AbilityContext;
use crate::{CardId, EntityRef, Seat, Tags, Unit};

impl<'a> Evaluator<'a> {
    /// Whether one entity passes a query's filters. Of its zone, only the type is tested.
    #[inline]
    pub(crate) fn passes(
        &self,
        query: &Query,
        context: &AbilityContext,
        found: Entity<'_>,
    ) -> bool {
        query.side.includes(context.owner(), found.entity.seat)
            && self.test_of(query, context)(found)
    }

    /// [`passes`](Self::passes) without the side, prepared for many entities.
    #[inline(always)]
    pub(super) fn test_of(
        &self,
        query: &Query,
        context: &AbilityContext,
    ) -> impl Fn(Entity<'_>) -> bool {
        let (types, has_filters) = (query.zone.types(), query.has_filters());
        #[inline(always)]
        move |found| {
            // A hidden card has no type, and belongs where any type does.
            ((self.tags(found) & Tags::TYPES).intersects(types) || types == Tags::TYPES)
                && (!has_filters || self.passes_filters(query, context, found))
        }
    }

    /// Visits the units in play that [pass](Self::passes), in the order of `State::units`.
    #[inline(always)]
    pub(super) fn for_each_unit_passing(
        &self,
        query: &Query,
        context: &AbilityContext,
        mut visit: impl FnMut(&'a Unit),
    ) {
        let passes = self.test_of(query, context);
        Seat::for_each(
            #[inline(always)]
            |seat| {
                if query.side.includes(context.owner(), seat) {
                    self.state.for_each_unit_of(
                        seat,
                        #[inline(always)]
                        |unit| {
                            if passes(unit.into()) {
                                visit(unit);
                            }
                        },
                    );
                }
            },
        );
    }

    /// The usual filters are tested without a call.
    #[inline(always)]
    fn passes_filters(&self, query: &Query, context: &AbilityContext, found: Entity<'_>) -> bool {
        query.tags.all_in(self.tags(found))
            && query.except.is_none_or(|role| !self.has_role(role, context, found.entity))
            && (!query.has_rare_filters()
                || self.passes_rare_filters(query, context, found.entity, found.unit))
    }

    #[inline(never)]
    fn passes_rare_filters(
        &self,
        query: &Query,
        context: &AbilityContext,
        entity: EntityRef,
        unit: Option<&Unit>,
    ) -> bool {
        let found = Entity { entity, unit };
        !query.without.families.iter().any(|family| family.intersects(self.tags(found)))
            && query
                .bounds
                .iter()
                .all(|bound| self.is_within(bound, self.stat(found, bound.stat), context))
            && query.class.is_none_or(|class| {
                found.entity.card.is_some_and(|card| self.cards[card].class() == class)
            })
            && query
                .next_to
                .is_none_or(|role| self.are_neighbours(self.role(role, context), found.entity))
    }

    fn is_within(&self, bound: &StatBound, value: i32, context: &AbilityContext) -> bool {
        let (least, most) = self.limits_of(bound, context);
        (least..=most).contains(&value)
    }

    #[inline]
    fn limits_of(&self, bound: &StatBound, context: &AbilityContext) -> (i32, i32) {
        let least = bound.at_least.as_ref().map_or(i32::MIN, |it| self.amount(it, context));
        (least, bound.at_most.as_ref().map_or(i32::MAX, |it| self.amount(it, context)))
    }

    /// Whether a card passes a filter as it is printed.
    #[inline(always)]
    pub(crate) fn card_fits(
        &self,
        card: CardId,
        filter: &CardFilter,
        context: &AbilityContext,
    ) -> bool {
        let card = &self.cards[card];
        filter.has_kind_of(card)
            && filter
                .bounds
                .iter()
                .all(|bound| self.is_within(bound, card.printed(bound.stat), context))
    }

    /// The cards that a random effect can give `seat`: those that its deck could hold, or a deck of
    /// the filter's class.
    pub(crate) fn card_pool(
        &self,
        seat: Seat,
        filter: &CardFilter,
        context: &AbilityContext,
    ) -> Vec<CardId> {
        let class = filter.class.unwrap_or_else(|| self.class_of(seat));
        let allowed = self.cards.allowed(class);
        let mut pool = Vec::with_capacity(allowed.len());
        // As `card_fits`, one test at a time, so that each bound is worked out once. The first tag is
        // the quickest test, and leaves few cards.
        let first = filter.tags.families.first().copied().unwrap_or(Tags::TYPES);
        pool.extend(allowed.iter().filter(|&&card| self.cards[card].tags.intersects(first)));
        for bound in &filter.bounds {
            let (least, most) = self.limits_of(bound, context);
            pool.retain(|&card| (least..=most).contains(&self.cards[card].printed(bound.stat)));
        }
        pool.retain(|&card| filter.has_kind_of(&self.cards[card]));
        pool
    }

    fn are_neighbours(&self, centre: Option<EntityRef>, entity: EntityRef) -> bool {
        match (
            centre.and_then(|centre| self.state.place_of(centre.id)),
            self.state.place_of(entity.id),
        ) {
            (Some((seat, place)), Some((other_seat, other))) => {
                seat == other_seat && place.abs_diff(other) == 1
            }
            _ => false,
        }
    }

    /// Visits what passes a query, before any pick: the owner's side first, hero before minions.
    pub(crate) fn for_each_match(
        &self,
        query: &Query,
        context: &AbilityContext,
        mut visit: impl FnMut(Entity<'a>),
    ) {
        for seat in [context.owner(), context.owner().other()] {
            if query.side.includes(context.owner(), seat) {
                self.for_each_match_of(seat, query, context, &mut visit);
            }
        }
    }

    #[inline(always)]
    fn for_each_match_of(
        &self,
        seat: Seat,
        query: &Query,
        context: &AbilityContext,
        visit: &mut impl FnMut(Entity<'a>),
    ) {
        let (state, passes) = (self.state, self.test_of(query, context));
        let mut offer_card = |entity| {
            let found = Entity { entity, unit: None };
            if passes(found) {
                visit(found);
            }
        };
        match query.zone {
            Zone::Hand => state.hands[seat].iter().for_each(|held| offer_card(held.entity(seat))),
            Zone::Seals => state.seals[seat].iter().for_each(|held| offer_card(held.entity(seat))),
            Zone::Graveyard => state.graveyards[seat].iter().for_each(|buried| {
                offer_card(EntityRef { id: buried.id, seat, card: Some(buried.card) })
            }),
            _ => state.for_each_unit_of(
                seat,
                #[inline(always)]
                |unit| {
                    if passes(unit.into()) && !(query.pick.is_some() && unit.is_dying()) {
                        visit(unit.into());
                    }
                },
            ),
        }
    }

    /// Visits what a selector gives, unless that is a random pick: then all of the candidates.
    pub(crate) fn for_each_selected(
        &self,
        selector: &Selector,
        context: &AbilityContext,
        mut visit: impl FnMut(Entity<'a>),
    ) {
        let query = match selector {
            Selector::Role(role) => {
                return self.find_role(*role, context).into_iter().for_each(visit);
            }
            Selector::Query(query) => query,
        };
        let (stat, sign) = match query.pick {
            Some(Pick::Highest(stat)) => (stat, 1),
            Some(Pick::Lowest(stat)) => (stat, -1),
            Some(Pick::Random) | None => return self.for_each_match(query, context, visit),
        };
        let mut best = None;
        self.for_each_match(query, context, |found| {
            let score = sign * self.stat(found, stat);
            if best.is_none_or(|(best_score, _)| score > best_score) {
                best = Some((score, found));
            }
        });
        best.into_iter().for_each(|(_, found)| visit(found));
    }

    pub(crate) fn count(&self, query: &Query, context: &AbilityContext) -> usize {
        let mut count = 0;
        match query.zone {
            Zone::Seals if !query.has_filters() => Seat::for_each(|seat| {
                if query.side.includes(context.owner(), seat) {
                    count += self.state.seals[seat].len();
                }
            }),
            _ => self.for_each_match(query, context, |_| count += 1),
        }
        count
    }
}
