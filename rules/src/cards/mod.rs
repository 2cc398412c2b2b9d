//! Cards as data: the card language, and loading it into a checked, compiled set.

mod ability;
mod amount;
mod canonical;
mod card;
mod definition;
mod flaw;
mod link;
mod load;
mod problem;
mod selector;
mod set;
mod shape;
mod spelling;
mod tags;
mod traits;

pub(crate) use ability::StepId;
pub(crate) use ability::{Ability, Aura, CostRule, Duration, Expense, LinkedStep, Step, Trigger};
pub(crate) use amount::{Amount, Condition, Formula, Stat};
pub use card::{Card, CardId, CardType};
pub use definition::{Art, Class, Rarity};
pub(crate) use definition::{CardFile, Definition, Name};
pub(crate) use flaw::Flaw;
pub(crate) use link::{Kinds, Linker};
pub use problem::{CardErrors, CardProblem};
pub(crate) use selector::{
    CardFilter, CardRef, CardSource, Pick, Query, Role, Selector, Side, StatBound, Zone,
};
pub use set::CardSet;
pub(crate) use spelling::{nearest, unknown};
pub(crate) use tags::TagList;
pub use tags::{Tag, Tags};
pub(crate) use traits::Traits;

/// Keeps unused fields out of the canonical form, so that adding one leaves old digests alone.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
