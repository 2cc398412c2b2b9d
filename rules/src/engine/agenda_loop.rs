//! Performs tasks: one at a time from the agenda, or at once while nothing comes between them.

use super::{Engine, Suspendable};
use crate::state::Task;
use crate::{Event, Face, Need, Outcome, Phase, Prompt, State, limits};

/// While work, ids and backlog add up to less, the tasks between two rounds of the loop cannot
/// reach a limit. They are few and apply one effect, which at worst doubles the enchantments. The
/// tasks that a [`Sequence`] still holds are missing from the backlog, and are few too.
const FAR_FROM_LIMITS: usize = limits::BACKLOG * 2 / 5;

/// Tasks that come ahead of all others on the agenda, in the order given.
///
/// It has the result of [`schedule`](crate::state::Agenda::schedule), but a task that the loop would
/// take next anyway is performed at once. So it must be the last thing that a task or command does.
pub(super) struct Sequence<'e, 'a> {
    engine: &'e mut Engine<'a>,
    /// Where its tasks go in the agenda: under whatever its earlier tasks have left there.
    depth: usize,
    is_direct: bool,
}

impl Sequence<'_, '_> {
    /// Inlined with a constant task, this leaves only that task's code.
    #[inline(always)]
    pub(super) fn then(&mut self, task: Task) -> &mut Self {
        if self.is_next() {
            self.engine.perform_or_wait(&task);
        } else {
            std::hint::cold_path();
            self.engine.state.agenda.insert(self.depth, task);
            self.is_direct = false;
        }
        self
    }

    /// A check for deaths, after whatever has come ahead of it.
    #[inline(always)]
    pub(super) fn then_check_deaths(&mut self) -> &mut Self {
        if self.is_next() && self.engine.dirty.is_clean() {
            self.engine.count_tasks(1);
        } else {
            self.is_direct = self.engine.check_deaths_alone(self.depth, self.is_direct);
        }
        self
    }

    /// These two are half of all tasks, and nearly always find nothing.
    #[inline(always)]
    pub(super) fn then_check_deaths_and_win(&mut self) -> &mut Self {
        if self.is_next() && self.engine.dirty.is_clean() {
            self.engine.count_tasks(2);
        } else {
            self.is_direct = self.engine.check_deaths_and_win(self.depth, self.is_direct);
        }
        self
    }

    /// Performs what has come ahead of its next task, so that this need not go on the agenda.
    ///
    /// Only the sequences of actions and turns do this, which keeps the recursion shallow.
    pub(super) fn catch_up(&mut self) -> &mut Self {
        if self.is_direct && !self.is_next() {
            self.is_direct = self.engine.work_down_to(self.depth);
        }
        self
    }

    fn is_next(&self) -> bool {
        let agenda = &self.engine.state.agenda;
        self.is_direct && agenda.tasks.len() == self.depth && agenda.raised.is_empty()
    }
}

impl<'a> Engine<'a> {
    pub(super) fn sequence(&mut self) -> Sequence<'_, 'a> {
        let (depth, is_direct) = (self.state.agenda.tasks.len(), !self.dirty.may_be_near_limit);
        Sequence { engine: self, depth, is_direct }
    }

    /// A [`sequence`](Self::sequence) for where one ability or call has often been raised, and
    /// nothing else. That would come first, so it starts at once.
    #[inline(always)]
    pub(super) fn sequence_after_raised(&mut self) -> Sequence<'_, 'a> {
        let mut sequence = self.sequence();
        let raised = &mut sequence.engine.state.agenda.raised;
        match raised[..] {
            [Task::Step(step, context)] if sequence.is_direct => {
                raised.clear();
                sequence.then(Task::Step(step, context));
            }
            [Task::DecideCall(seat, id)] if sequence.is_direct => {
                raised.clear();
                sequence.then(Task::DecideCall(seat, id));
            }
            _ => {}
        }
        sequence
    }

    #[inline(never)]
    fn check_deaths_and_win(&mut self, depth: usize, is_direct: bool) -> bool {
        let is_direct = self.check_deaths(depth, is_direct);
        Sequence { engine: self, depth, is_direct }.then(Task::WinCheck).is_direct
    }

    #[inline(never)]
    fn check_deaths_alone(&mut self, depth: usize, is_direct: bool) -> bool {
        self.check_deaths(depth, is_direct)
    }

    /// Returns whether the sequence with these fields is still direct.
    #[inline(always)]
    fn check_deaths(&mut self, depth: usize, is_direct: bool) -> bool {
        Sequence { engine: self, depth, is_direct }
            .catch_up()
            .then(Task::Deaths)
            .catch_up()
            .is_direct
    }

    /// Performs the tasks above the `depth` last ones. It fails if one waits, or a limit is near.
    #[inline(never)]
    fn work_down_to(&mut self, depth: usize) -> bool {
        while self.waiting.is_none() && !self.is_near_limit() {
            let Some(task) = self.state.agenda.take_above(depth) else { return true };
            self.perform_or_wait(&task);
        }
        false
    }

    /// Counts an input, runs tasks until another is needed, and stores that need in the state.
    pub(crate) fn run(&mut self) {
        let has_too_many_commits = self.state.decks.0.iter().any(|it| it.commits > limits::COMMITS);
        let is_too_long = self.count_input();
        self.stop_or_work(has_too_many_commits || is_too_long);
    }

    /// As [`run`](Self::run), for a command that `execute` acts on first.
    #[inline(always)]
    pub(super) fn run_after(&mut self, execute: impl FnOnce(&mut Self)) {
        let is_too_long = self.count_input();
        if is_too_long {
            self.dirty.may_be_near_limit = true;
        }
        execute(self);
        let agenda = &self.state.agenda;
        let is_done = agenda.tasks.is_empty() && agenda.raised.is_empty();
        if is_done
            && !self.dirty.may_be_near_limit
            && !self.dirty.may_await_commit
            && !self.is_near_limit()
        {
            self.state.flow.need = self.end_action();
        } else {
            self.stop_or_work(is_too_long);
        }
    }

    /// Returns whether the match has become too long.
    fn count_input(&mut self) -> bool {
        let flow = &mut self.state.flow;
        flow.inputs = flow.inputs.wrapping_add(1);
        flow.inputs > limits::INPUTS || flow.total_work > limits::TOTAL_WORK
    }

    #[inline(never)]
    fn stop_or_work(&mut self, is_too_long: bool) {
        let need = if is_too_long { Need::Over(Outcome::Draw) } else { self.work() };
        self.state.flow.need = need;
        if let Need::Over(outcome) = need {
            self.state.flow.phase = Phase::Over;
            self.emit(Event::Ended(outcome));
        }
    }

    fn work(&mut self) -> Need {
        loop {
            let is_near_limit = self.is_near_limit() || self.cards.has_costly_card();
            self.dirty.on_limits_checked(is_near_limit);
            if let Some(need) = self.waiting {
                return need;
            }
            if is_near_limit && (self.count_extra_work() || self.is_looping()) {
                return Need::Over(Outcome::Draw);
            }
            let Some(task) = self.state.agenda.take_above(0) else {
                if let Err(need) = self.decks_committed() {
                    return need;
                }
                self.dirty.may_await_commit = false;
                return self.end_action();
            };
            self.perform_or_wait(&task);
        }
    }

    fn end_action(&mut self) -> Need {
        self.state.agenda.end_action();
        self.state.flow.phase = Phase::Main;
        Need::Command(self.state.flow.active, Prompt::Main)
    }

    /// Whether a stop for one more input is sure to reach no limit.
    pub(super) fn has_room_for_input(&self) -> bool {
        let flow = &self.state.flow;
        !self.dirty.may_be_near_limit
            && flow.inputs < limits::INPUTS
            && flow.total_work < limits::TOTAL_WORK
    }

    /// Counts a task that stops, and the input that it stops for.
    pub(super) fn count_stop(&mut self) {
        self.count_tasks(1);
        self.state.flow.inputs += 1;
    }

    fn is_looping(&self) -> bool {
        let flow = &self.state.flow;
        flow.work > limits::WORK || flow.last_id > limits::IDS || self.backlog() > limits::BACKLOG
    }

    fn is_near_limit(&self) -> bool {
        let flow = &self.state.flow;
        usize::from(flow.work) + usize::from(flow.last_id) + self.backlog() >= FAR_FROM_LIMITS
    }

    fn backlog(&self) -> usize {
        let State { agenda, enchantments, costs, .. } = &*self.state;
        agenda.tasks.len() + agenda.raised.len() + enchantments.len() + costs.len()
    }

    pub(super) fn count_tasks(&mut self, count: u16) {
        let flow = &mut self.state.flow;
        flow.work += count;
        flow.total_work += u32::from(count);
    }

    /// A task that has to wait goes on top of the agenda.
    #[inline(always)]
    fn perform_or_wait(&mut self, task: &Task) {
        self.count_tasks(1);
        if let Err(need) = self.perform(task) {
            self.state.agenda.tasks.push(*task);
            self.waiting = Some(need);
        }
    }

    #[inline(always)]
    fn perform(&mut self, task: &Task) -> Suspendable {
        match *task {
            Task::Deal => self.deal()?,
            Task::Mulligan(seat) => self.ask(seat, Prompt::Mulligan)?,
            Task::PutBack(seat, face) => self.put_in_deck(seat, face),
            Task::StartGame => self.start_game()?,
            Task::StartTurn(seat) => self.start_turn(seat)?,
            Task::Draw(seat) => drop(self.draw(seat)?),
            Task::Burn(seat, Face::Hidden(slot)) => return Err(Need::Reveal(seat, slot)),
            Task::Burn(seat, Face::Known(card)) => self.burn(seat, card),
            Task::FinishTurn => self.finish_turn(),
            Task::BurnDamage => self.burn_damage(),
            Task::FillGauges => self.fill_gauges(),
            Task::NextTempo => self.next_tempo(),
            Task::RoundEndTriggers => self.round_end_triggers(),
            Task::TickDurations => self.tick_durations(),
            Task::AskForAnswer(seat) => self.ask(seat, Prompt::Answer)?,
            Task::ResolveStack => self.resolve_stack(),
            Task::CombatDamage(attacker, target) => self.deal_combat_damage(attacker, target),
            Task::AfterPlay(card, target) => self.after_play(card, target),
            Task::Deaths => self.deaths(),
            Task::WinCheck => self.win_check()?,
            Task::StartTrigger(step, ref context) => self.start_trigger(step, context),
            Task::Step(step, ref context) => self.step(step, context),
            Task::Repeat(step, ref context, times) => self.repeat(step, context, times)?,
            Task::Apply(step, ref context) => self.apply_effect(step, context)?,
            Task::DecideCall(seat, id) => self.decide_call(seat, id)?,
        }
        Ok(())
    }
}
