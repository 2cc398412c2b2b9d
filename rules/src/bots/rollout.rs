//! Plays commands in sampled worlds, and counts them against the search budget.

use super::bluffs::Bluffs;
use super::score::is_exposed_bluff;
use crate::engine::{Checked, Passes};
use crate::{CardType, Command, Dealer, Need, Prompt, View};

/// After so much work beyond that of ordinary commands, a rollout plays no more of them.
const MAX_EXTRA_NODES: u32 = 20_000;

/// What simulated players do when they could break a seal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SealPolicy {
    Pass,
    Break,
}

#[derive(Default)]
pub(super) struct Rollout {
    /// The commands tried so far, and `extra_nodes`.
    pub(super) nodes: u32,
    /// What commands that take many tasks have counted beyond one each.
    extra_nodes: u32,
    /// The ordinary cards that may be set.
    pub(super) bluffs: Bluffs,
    /// Worlds that have been given back, whose memory serves the next copies.
    #[expect(clippy::vec_box, reason = "a world is too large to move for each node")]
    spare: Vec<Box<Dealer>>,
}

impl Rollout {
    /// Plays a command if it is legal, then answers every prompt that follows with its first
    /// choice.
    pub(super) fn play(&mut self, world: &mut Dealer, command: Command, policy: SealPolicy) {
        match world.to_move().map(|seat| world.view(seat).checked(command)) {
            Some(Ok(checked)) => self.execute(world, checked, policy),
            _ => self.nodes = self.nodes.saturating_add(1),
        }
    }

    /// [`play`](Self::play), for a command that has been checked in this very position.
    pub(super) fn execute(&mut self, world: &mut Dealer, command: Checked, policy: SealPolicy) {
        self.nodes = self.nodes.saturating_add(1);
        if self.extra_nodes > MAX_EXTRA_NODES {
            return;
        }
        let work = |world: &Dealer| world.game().state().flow.total_work;
        let ordinary = work(world) + world.game().rules_version().tasks_in_node();
        Self::execute_and_answer(world, command, policy);
        if work(world) > ordinary {
            self.extra_nodes += work(world) - ordinary;
            self.nodes = self.nodes.saturating_add(work(world) - ordinary);
        }
    }

    #[inline(always)]
    fn execute_and_answer(world: &mut Dealer, mut next: Checked, policy: SealPolicy) {
        let passes =
            if policy == SealPolicy::Pass { Passes::Always } else { Passes::WhenNoSealFits };
        loop {
            world.execute(next, passes, None);
            next = match world.game().need() {
                Need::Command(_, Prompt::Answer) if policy == SealPolicy::Pass => Checked::PASS,
                Need::Command(seat, prompt) if prompt != Prompt::Main => {
                    let Some(first) = world.view(seat).legal().first(prompt) else { return };
                    first
                }
                _ => return,
            };
        }
    }

    /// A copy of `world` after `command`, with no seal broken against it.
    pub(super) fn after(&mut self, world: &Dealer, command: Command) -> Box<Dealer> {
        let mut world = self.copy(world);
        self.play(&mut world, command, SealPolicy::Pass);
        world
    }

    /// What `judge` makes of the world [`after`](Self::after) `command`, which is not kept.
    #[inline]
    pub(super) fn judge_after<T>(
        &mut self,
        world: &Dealer,
        command: Command,
        judge: impl FnOnce(&Dealer) -> T,
    ) -> T {
        let copy = self.after(world, command);
        let judgement = judge(&copy);
        self.give_back(copy);
        judgement
    }

    /// Shows `judge` the world [`after`](Self::after) each of `commands`, which are legal in `world`.
    #[inline]
    pub(super) fn try_each<'a>(
        &mut self,
        world: &Dealer,
        commands: &'a [Checked],
        mut judge: impl FnMut(&'a Checked, &Dealer),
    ) {
        if commands.is_empty() {
            return;
        }
        let mut copy = self.copy(world);
        for (index, checked) in commands.iter().enumerate() {
            if index > 0 {
                copy.go_back_to(world);
            }
            self.execute(&mut copy, *checked, SealPolicy::Pass);
            judge(checked, &copy);
        }
        self.give_back(copy);
    }

    /// A clone of `world`, which allocates nothing if an earlier one has been given back.
    pub(super) fn copy(&mut self, world: &Dealer) -> Box<Dealer> {
        let Some(mut copy) = self.spare.pop() else { return Box::new(world.clone()) };
        copy.copy_from(world);
        copy
    }

    pub(super) fn give_back(&mut self, world: Box<Dealer>) {
        self.spare.push(world);
    }

    /// The commands worth searching. It leaves out calls, most bluffs and take-backs, ending the
    /// turn, and all but one board position for a minion whose position does not matter.
    pub(super) fn candidates<T: From<Checked>>(&self, view: View<'_>, commands: &mut Vec<T>) {
        commands.clear();
        let Some(prompt) = view.prompt() else { return };
        let (state, cards, seat) = (view.state(), view.cards(), view.seat());
        let place_matters = state.boards[seat].iter().any(|it| cards[it.card].affects_neighbours);
        view.legal().for_each(
            prompt,
            #[inline(always)]
            |checked| {
                let held = |id| state.held_of(seat, id);
                let is_wanted = match checked.command {
                    Command::Play { position, .. } => {
                        position == 0
                            || place_matters
                            || checked.card.is_some_and(|card| cards[card].affects_neighbours)
                    }
                    Command::Set(id) => {
                        let card = held(id).and_then(|held| view.card(seat, held.face));
                        card.is_some_and(|card| cards[card].kind() == CardType::Seal)
                            || self.bluffs.contains(&id)
                    }
                    Command::TakeBack(id) => {
                        view.game().rules_version().has_wax()
                            && held(id).is_some_and(|held| is_exposed_bluff(view, held))
                    }
                    Command::Call(_) | Command::EndTurn => false,
                    _ => true,
                };
                if is_wanted {
                    commands.push(checked.into());
                }
            },
        );
    }
}
