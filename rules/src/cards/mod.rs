//! Cards as data: the card language, and loading it into a checked, compiled set.

mod ability;
mod amount;
mod canonical;
mod card;
mod card_index;
mod compile;
mod definition;
mod json_lines;
mod load;
mod nearest_word;
mod problem;
mod problem_kind;
mod schema_check;
mod schema_forms;
mod selector;
mod set;
mod tags;
mod test_count;
mod unknown_words;
mod watched_events;

pub(crate) use ability::StepId;
pub(crate) use ability::{Ability, Aura, CompiledStep, CostRule, Duration, Expense, Step, Trigger};
pub(crate) use amount::{Amount, Condition, Formula, Stat};
pub use card::{Card, CardId, CardType};
pub(crate) use compile::{Compiler, EntityKinds};
pub use definition::{Art, Class, Rarity};
pub(crate) use definition::{CardFile, Definition, Name};
pub(crate) use nearest_word::{nearest, unknown};
pub use problem::{CardErrors, CardProblem};
pub(crate) use problem_kind::ProblemKind;
pub(crate) use selector::{
    CardFilter, CardRef, CardSource, Pick, Query, Role, Selector, Side, StatBound, Zone,
};
pub use set::CardSet;
pub(crate) use tags::TagList;
pub use tags::{Tag, Tags};
pub(crate) use test_count::TestCount;
pub(crate) use watched_events::WatchMask;

/// Keeps unused fields out of the canonical form, so that adding one leaves old digests alone.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
