//! The public state of a match: plain data that both players hold alike.
//!
//! Every field is hashed under its name, so a name is part of the record format. A field at zero
//! adds nothing to the hash, which lets later versions add fields.

mod copying;
mod encode;
mod fingerprint;
mod hashing;
mod pending_tasks;
mod turn_and_prompt;
mod unit;
mod unit_iteration;
mod zones;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

pub(crate) use copying::copy_list;
pub use hashing::StateHashes;
pub use pending_tasks::EntityRef;
pub(crate) use pending_tasks::{AbilityContext, Agenda, Task};
pub use turn_and_prompt::{Action, Flow, Need, Outcome, Phase, Prompt, Randomness};
pub use unit::{CostChange, Enchantment, Expiry, Id, Unit};
pub(crate) use unit_iteration::Unrolled;
pub use zones::{Face, GraveyardCard, HeldCard, Pile, Player, Slot};

use crate::{PerSeat, Seat, Tag, limits};

/// Everything that both players know. Each field is one part in a hash log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct State {
    /// Whose turn it is, and what the engine waits for.
    pub flow: Flow,
    /// The heroes.
    pub heroes: PerSeat<Unit>,
    /// Mana and hero powers.
    pub players: PerSeat<Player>,
    /// The equipped weapons.
    pub weapons: PerSeat<Option<Unit>>,
    /// The minions, from left to right.
    pub boards: PerSeat<ArrayVec<Unit, { limits::BOARD }>>,
    /// The hands, oldest card first.
    pub hands: PerSeat<ArrayVec<HeldCard, { limits::HAND }>>,
    /// The face-down cards.
    pub seals: PerSeat<ArrayVec<HeldCard, { limits::SEALS }>>,
    /// The decks.
    pub decks: PerSeat<Pile>,
    /// The graveyards, oldest card first.
    pub graveyards: PerSeat<Vec<GraveyardCard>>,
    /// Actions that wait for an answer. The last resolves first.
    pub stack: Vec<Action>,
    /// The enchantments on all units, oldest first.
    pub enchantments: Vec<Enchantment>,
    /// The changes to what players pay.
    pub costs: Vec<CostChange>,
    /// The latest seed, and the count of random numbers used.
    pub random: Randomness,
    pub(crate) agenda: Agenda,
}

impl State {
    /// Everything in play: for each seat the hero, the weapon and the minions.
    pub fn units(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.units_of(Seat::Host).chain(self.units_of(Seat::Guest))
    }

    /// One seat's hero, weapon and minions.
    pub fn units_of(&self, seat: Seat) -> impl Iterator<Item = &Unit> + Clone {
        std::iter::once(&self.heroes[seat]).chain(&self.weapons[seat]).chain(&self.boards[seat])
    }

    /// One seat's hero and minions.
    pub(crate) fn characters(&self, seat: Seat) -> impl Iterator<Item = &Unit> + Clone {
        std::iter::once(&self.heroes[seat]).chain(&self.boards[seat])
    }

    /// The unit with this id, if it is in play.
    pub fn unit(&self, id: Id) -> Option<&Unit> {
        self.find_unit(id)
    }

    /// The card with this id, if it is in a hand or face down.
    pub fn held(&self, id: Id) -> Option<&HeldCard> {
        self.held_of(Seat::Host, id).or_else(|| self.held_of(Seat::Guest, id))
    }

    /// The card with this id, if `seat` has it in hand or face down.
    #[inline(always)]
    pub(crate) fn held_of(&self, seat: Seat, id: Id) -> Option<&HeldCard> {
        let has_id = |held: &&HeldCard| held.id == id;
        self.hands[seat]
            .unrolled()
            .find(has_id)
            .or_else(|| self.seals[seat].unrolled().find(has_id))
    }

    pub(crate) fn face_down(&self, card: EntityRef) -> Option<&HeldCard> {
        self.seals[card.seat].iter().find(|held| held.id == card.id)
    }

    pub(crate) fn held_by(&self, seat: Seat) -> impl Iterator<Item = &HeldCard> {
        self.hands[seat].iter().chain(&self.seals[seat])
    }

    pub(crate) fn held_by_mut(&mut self, seat: Seat) -> impl Iterator<Item = &mut HeldCard> {
        self.hands[seat].iter_mut().chain(&mut self.seals[seat])
    }

    pub(crate) fn has_sleep_enchantment(&self) -> bool {
        self.enchantments.iter().any(|enchantment| enchantment.add.has(Tag::Asleep))
    }

    pub(crate) fn fresh_id(&mut self) -> Id {
        self.flow.last_id += 1;
        Id(self.flow.last_id)
    }
}
