//! The deterministic rules engine of Sealbound.
//!
//! A [`Game`] is public state that runs until it [needs](Need) a command, a seed, a reveal or a
//! commitment. A sealed match answers those over the network; a [`Dealer`] answers them directly.
//! Players and bots see a [`View`]. Nothing here reads a clock, a file or a secret.

mod cards;
mod command;
mod dealer;
mod deck;
mod effects;
mod engine;
mod event;
mod game;
mod hash;
mod language;
pub mod limits;
mod pasted_text;
mod private_cards;
mod rng;
mod seat;
mod state;
mod version;
mod view;
mod visible_state;

pub mod bots;
pub mod decklist;
pub mod pasted_codes;
pub mod pools;
pub mod scenario;
pub mod simulation;
mod text;

pub(crate) use cards::StepId;
pub use cards::{
    Art, Card, CardErrors, CardId, CardProblem, CardSet, CardType, Class, Rarity, Tag, Tags,
};
pub use command::{Command, Refusal};
pub use dealer::Dealer;
pub use deck::{Deck, DeckProblem, Format};
pub use event::Event;
pub use game::{Game, Input, SetupError};
pub use hash::Hash;
pub use language::Language;
pub use private_cards::PrivateCards;
pub use rng::SeededRng;
pub use seat::{PerSeat, Seat};
pub use state::{
    Action, CostChange, Enchantment, Expiry, Face, Flow, GraveyardCard, HeldCard, Id, Need, Outcome,
};
pub use state::{
    EntityRef, Phase, Pile, Player, Prompt, Randomness, Slot, State, StateHashes, Unit,
};
pub use version::{RULES_VERSION, RulesVersion, UnknownRulesVersion};
pub use view::{OwnedView, View};
pub use visible_state::{VisibleSide, VisibleState};

/// The 0.1.0 name of [`PrivateCards`].
pub use private_cards::PrivateCards as Ledger;
/// The 0.1.0 name of [`SeededRng`].
pub use rng::SeededRng as Dice;
/// The 0.1.0 name of [`EntityRef`].
pub use state::EntityRef as Thing;
/// The 0.1.0 name of [`GraveyardCard`].
pub use state::GraveyardCard as Buried;
/// The 0.1.0 name of [`HeldCard`].
pub use state::HeldCard as Held;
