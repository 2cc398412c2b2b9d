//! The start and end of turns and rounds.

use arrayvec::ArrayVec;

use super::board::MAX_UNITS;
use super::short_list::ShortList;
use super::{Engine, IdSet, Suspendable, TriggerEvent};
use crate::cards::{Duration, Trigger};
use crate::state::{AbilityContext, Task};
use crate::{EntityRef, Event, Expiry, Id, Need, Outcome, Phase, Seat, Tag, Tags, Unit, limits};

impl Expiry {
    /// When something that `owner` makes now, to last for `duration`, ends.
    pub(crate) fn after(duration: Duration, owner: Seat) -> Self {
        match duration {
            Duration::Turn => Self::TurnEnd,
            Duration::UntilYourTurn => Self::TurnStart(owner),
            Duration::Rounds(rounds) => Self::Rounds(rounds),
        }
    }
}

impl Engine<'_> {
    #[inline(never)]
    pub(super) fn start_turn(&mut self, seat: Seat) -> Suspendable {
        let turn = self.state.flow.turn + 1;
        if turn >= limits::TURNS {
            return Err(Need::Over(Outcome::Draw));
        }
        let flow = &mut self.state.flow;
        (flow.turn, flow.active, flow.phase) = (turn, seat, Phase::TurnStart);
        self.emit(Event::TurnStarted { seat, turn });
        self.edit_player(seat, |player| {
            player.crystals = (player.crystals + 1).min(limits::MANA);
            player.locked = std::mem::take(&mut player.overload).min(player.crystals);
            player.mana = player.crystals - player.locked;
            player.power_used = false;
            player.has_called = false;
            player.cards_played = 0;
        });
        self.edit_each(
            seat,
            |unit| unit.attacks > 0 || unit.own_tags.has(Tag::Asleep),
            |unit| {
                unit.attacks = 0;
                unit.own_tags = unit.own_tags - Tag::Asleep;
                unit.tags = unit.tags - Tag::Asleep;
            },
        );
        if self.state.has_sleep_enchantment() && self.rules.enchanted_sleep_lasts() {
            self.refresh_stats();
        }
        self.expire(Expiry::TurnStart(seat));
        if self.rules.weapons_work_only_on_own_turn()
            && self.state.weapons.0.iter().any(Option::is_some)
        {
            self.refresh_stats_of(self.weapon_ids());
        }
        self.refresh_outdated_auras();
        self.raise(TriggerEvent::about(Trigger::TurnStart, self.state.heroes[seat].entity()));
        self.sequence()
            .then_check_deaths_and_win()
            .then(Task::Draw(seat))
            .then_check_deaths_and_win();
        Ok(())
    }

    #[inline(always)]
    pub(super) fn end_turn(&mut self, seat: Seat) {
        self.state.flow.phase = Phase::TurnEnd;
        self.raise(TriggerEvent::about(Trigger::TurnEnd, self.state.heroes[seat].entity()));
        self.sequence().then_check_deaths_and_win().then(Task::FinishTurn);
    }

    #[inline(never)]
    pub(super) fn finish_turn(&mut self) {
        let seat = self.state.flow.active;
        // A frozen character thaws by missing an attack that it could have made.
        let thaws =
            |unit: &Unit| unit.tags.has(Tag::Frozen) && unit.is_awake() && unit.has_attack_left();
        let mut thawing = ArrayVec::<Id, MAX_UNITS>::new();
        self.state.for_each_unit_of(seat, |unit| {
            if thaws(unit) {
                thawing.push(unit.id);
            }
        });
        for &id in &thawing {
            self.consume_tag(id, Tag::Frozen);
        }
        self.expire(Expiry::TurnEnd);
        if self.rules.has_wax() {
            self.grow_wax(seat);
        }
        if self.rules.keeps_history() {
            self.edit_player(seat, |player| player.cards_played_last_turn = player.cards_played);
        }
        let ends_round = seat != self.state.flow.first;
        let mut sequence = self.sequence();
        if ends_round {
            sequence
                .then(Task::BurnDamage)
                .then_check_deaths()
                .then(Task::FillGauges)
                .then(Task::NextTempo)
                .catch_up()
                .then(Task::RoundEndTriggers)
                .then_check_deaths()
                .then(Task::TickDurations);
        }
        sequence.then_check_deaths_and_win().then(Task::StartTurn(seat.other()));
    }

    #[inline(always)]
    pub(super) fn burn_damage(&mut self) {
        self.state.flow.phase = Phase::RoundEnd;
        self.emit(Event::RoundEnded);
        if self.state.enchantments.iter().any(|enchantment| enchantment.burn > 0) {
            self.deal_burn_damage();
        }
    }

    fn deal_burn_damage(&mut self) {
        // Damage can end an enchantment, such as a Shield, so the list is read first.
        let mut burns = ShortList::new();
        for burn in self.state.enchantments.iter().filter(|enchantment| enchantment.burn > 0) {
            burns.push((burn.target, burn.burn));
        }
        for (target, amount) in burns.iter() {
            let Some(seat) = self.state.unit(target).map(|unit| unit.seat) else { continue };
            self.damage(EntityRef::without_card(target, seat), target, amount.into());
        }
    }

    #[inline(always)]
    pub(super) fn fill_gauges(&mut self) {
        if !self.has_tempo() {
            return;
        }
        let cards = self.cards;
        for seat in Seat::BOTH {
            self.edit_each(
                seat,
                |unit| unit.tags.has(Tag::Tempo),
                |unit| unit.gauge = unit.gauge.saturating_add(cards[unit.card].tempo()),
            );
        }
    }

    #[inline(never)]
    fn has_tempo(&self) -> bool {
        let mut tags = Tags::NONE;
        self.state.for_each_unit(|unit| tags |= unit.tags);
        tags.has(Tag::Tempo)
    }

    #[inline(always)]
    pub(super) fn next_tempo(&mut self) {
        if self.has_tempo() {
            self.start_fullest_gauge();
        }
    }

    fn start_fullest_gauge(&mut self) {
        let is_ready = |unit: &&Unit| unit.gauge >= limits::FULL_GAUGE && unit.tags.has(Tag::Tempo);
        let ready = self.state.units().filter(is_ready);
        let Some(&unit) = ready.max_by_key(|unit| (unit.gauge, std::cmp::Reverse(unit.order)))
        else {
            return;
        };
        self.edit(unit.id, |unit| unit.gauge = 0);
        self.raise_own(Trigger::Tempo, &AbilityContext::of(unit.entity()));
        self.state.agenda.schedule([Task::Deaths, Task::NextTempo]);
    }

    pub(super) fn round_end_triggers(&mut self) {
        self.raise(TriggerEvent::about(
            Trigger::RoundEnd,
            self.state.heroes[self.state.flow.active].entity(),
        ));
    }

    pub(super) fn tick_durations(&mut self) {
        let enchantments =
            self.state.enchantments.iter_mut().map(|enchantment| &mut enchantment.expiry);
        for expiry in
            enchantments.chain(self.state.costs.iter_mut().map(|change| &mut change.expiry))
        {
            if let Some(Expiry::Rounds(rounds)) = expiry {
                *rounds = rounds.saturating_sub(1);
            }
        }
        self.expire(Expiry::Rounds(0));
    }

    #[inline(always)]
    fn expire(&mut self, now: Expiry) {
        if !self.state.costs.is_empty() {
            self.state.costs.retain(|change| change.expiry != Some(now));
        }
        if self.state.enchantments.iter().any(|enchantment| enchantment.expiry == Some(now)) {
            self.expire_enchantments(now);
        }
    }

    #[inline(never)]
    fn expire_enchantments(&mut self, now: Expiry) {
        // If the turn has just changed, so has what the weapons give.
        let mut changed = self.weapon_ids();
        for ended in self.state.enchantments.extract_if(.., |it| it.expiry == Some(now)) {
            changed |= ended.target;
        }
        self.refresh_stats_of(changed);
        self.return_borrowed();
    }

    fn weapon_ids(&self) -> IdSet {
        self.state.weapons.0.iter().flatten().map(|weapon| weapon.id).collect()
    }

    pub(super) fn win_check(&mut self) -> Suspendable {
        if self.dirty.may_have_loser { self.find_loser() } else { Ok(()) }
    }

    #[inline(never)]
    fn find_loser(&mut self) -> Suspendable {
        self.dirty.may_have_loser = false;
        match self.state.heroes.0.each_ref().map(Unit::is_dying) {
            [false, false] => Ok(()),
            [true, true] => Err(Need::Over(Outcome::Draw)),
            [false, true] => Err(Need::Over(Outcome::Win(Seat::Host))),
            [true, false] => Err(Need::Over(Outcome::Win(Seat::Guest))),
        }
    }
}
