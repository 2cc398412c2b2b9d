//! Takes the answers to the engine's needs.

use super::{Checked, Engine, LegalCommands};
use crate::state::Task;
use crate::{CardId, Face, Input, Need, PerSeat, PrivateCards, Prompt, Refusal, Seat, Slot};

impl Engine<'_> {
    /// Takes one input and runs to the next need.
    pub(crate) fn take(&mut self, input: Input) -> Result<(), Refusal> {
        match (self.state.flow.need, input) {
            (Need::Over(_), _) => return Err(Refusal::MatchOver),
            (Need::Command(seat, _), Input::Command(command, opened)) => {
                self.take_command(self.evaluator().check(seat, command, opened)?);
                return Ok(());
            }
            (Need::Seed, Input::Seed(seed)) => _ = self.use_seed(seed),
            (Need::Reveal(seat, slot), Input::Reveal(card)) => {
                self.cards.get(card).ok_or(Refusal::NoSuchCard)?;
                self.open(seat, slot, card);
            }
            (Need::Commit(seat), Input::Commit) => self.state.decks[seat].commit(),
            _ => return Err(Refusal::NotNow),
        }
        self.run();
        Ok(())
    }

    /// Takes a command that has been checked in this very state, and runs to the next need.
    #[inline(never)]
    pub(crate) fn take_command(&mut self, checked: Checked) {
        if let Need::Command(seat, prompt) = self.state.flow.need {
            self.run_command(seat, prompt, checked);
        }
    }

    /// Takes commands for as long as one is needed and `choose` gives one.
    #[inline(always)]
    pub(crate) fn take_commands(
        &mut self,
        private_cards: &PerSeat<PrivateCards>,
        mut choose: impl FnMut(LegalCommands<'_>, Prompt) -> Option<Checked>,
    ) {
        while let Need::Command(seat, prompt) = self.state.flow.need {
            let evaluator = self.evaluator();
            let chosen = seat.as_constant(
                #[inline(always)]
                |seat| {
                    choose(
                        LegalCommands { evaluator, seat, private_cards: &private_cards[seat] },
                        prompt,
                    )
                },
            );
            let Some(checked) = chosen else { return };
            self.run_command(seat, prompt, checked);
            // Both belong to one input.
            (self.waiting, self.has_seed) = (None, false);
        }
    }

    #[inline(always)]
    fn run_command(&mut self, seat: Seat, prompt: Prompt, checked: Checked) {
        self.run_after(
            #[inline(always)]
            |engine| engine.execute(seat, prompt, checked),
        );
    }

    /// Makes the card in a slot public.
    fn open(&mut self, seat: Seat, slot: Slot, card: CardId) {
        let hidden = Face::Hidden(slot);
        let held = self.state.held_by(seat).find(|held| held.face == hidden);
        if let Some(id) = held.map(|held| held.id) {
            self.edit_held(seat, id, |held| held.face = Face::Known(card));
        } else if let Some(Task::Burn(_, face)) = self.state.agenda.tasks.last_mut() {
            *face = Face::Known(card);
        }
    }
}
