//! How a host's cards differ from the guest's, for the window and the terminal alike.
//!
//! Definitions are compared, so no change depends on rules text to be seen. Every string in a
//! [`Difference`] is safe to show, and the work is linear in the size of the two sets.

mod definition;
mod fields;
#[cfg(test)]
mod mutation_tests;
#[cfg(test)]
mod tests;
mod visible_text;

use std::collections::BTreeSet;

use sealbound_rules::{CardId, CardSet, Class, Language};
use serde::Serialize;

use definition::{DefinedCard, DefinedSet};
pub(crate) use fields::{Field, FieldDifference};
use visible_text::visible;

/// One card that differs, or one choice that the rules make among the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Difference {
    pub(crate) subject: Subject,
    pub(crate) change: Change,
    /// The card in the guest's set, and in the host's.
    pub(crate) cards: [Option<CardId>; 2],
    /// The host's card, or the guest's if the host has none.
    pub(crate) card: Option<CardName>,
    /// All that a new card has, or all that differs in a changed one.
    pub(crate) fields: Vec<FieldDifference>,
    /// The cards that this one names and that differ themselves.
    pub(crate) uses: Vec<CardName>,
}

/// What a [`Difference`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// Which card the second player starts with.
    Gift,
    /// Which card is the hero of a class.
    Hero(Class),
    /// Which card is the hero power of a class.
    Power(Class),
    /// The version of the card format, on which the cost of seals and the families of tags depend.
    FileVersion,
    /// The card with one id.
    Card,
}

/// In the order of the list: many new cards must not push a changed one out of sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Changed,
    /// The card is the same, but one that it names is not.
    Affected,
    Added,
    Removed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct CardName {
    pub(crate) id: String,
    pub(crate) name: String,
}

/// Every difference between the two sets, those that apply to any deck first.
pub(crate) fn compare(ours: &CardSet, theirs: &CardSet, language: Language) -> Vec<Difference> {
    let comparison = Comparison { sets: [ours, theirs].map(DefinedSet::new), language };
    let mut differences = comparison.roles();
    differences.extend(comparison.file_version());
    differences.extend(comparison.cards());
    differences
}

struct Comparison<'a> {
    sets: [DefinedSet<'a>; 2],
    language: Language,
}

impl Comparison<'_> {
    /// The roles that another card fills in the host's set.
    fn roles(&self) -> Vec<Difference> {
        let of_class = |class| [Subject::Hero(class), Subject::Power(class)];
        let roles =
            [Subject::Gift].into_iter().chain(Class::PLAYABLE.into_iter().flat_map(of_class));
        let difference = |role| {
            let cards = self.sets.each_ref().map(|set| card_in_role(set.cards, role));
            let [ours, theirs] = self.defined(cards);
            (ours.map(|it| it.card().id()) != theirs.map(|it| it.card().id())).then(|| {
                let fields = fields::of_replacement(ours, theirs, self.language);
                self.difference(role, Change::Changed, cards, fields)
            })
        };
        roles.filter_map(difference).collect()
    }

    fn file_version(&self) -> Option<Difference> {
        let [ours, theirs] = self.sets.each_ref().map(|set| set.cards.file_version().to_string());
        let field = FieldDifference::between(Field::Version, Some(ours), Some(theirs))?;
        Some(self.difference(Subject::FileVersion, Change::Changed, [None; 2], vec![field]))
    }

    fn cards(&self) -> Vec<Difference> {
        let [ours, theirs] = &self.sets;
        let mut all: Vec<_> = (theirs.cards.iter())
            .map(|(id, card)| self.card([ours.cards.find(card.id()), Some(id)]))
            .collect();
        let differing = all.iter().filter(|it| it.change != Change::Affected);
        let differing = theirs.with_users(differing.filter_map(|it| it.cards[1]).collect());
        all.retain(|it| it.cards[1].is_some_and(|card| differing.contains(&card)));
        for difference in &mut all {
            difference.uses = self.names_used(difference.cards[1], &differing);
        }
        let removed = ours.cards.iter().filter(|(_, card)| theirs.cards.find(card.id()).is_none());
        all.extend(removed.map(|(id, _)| self.card([Some(id), None])));
        all.sort_by_key(|difference| difference.change);
        all
    }

    /// A card that is the same in both sets counts as affected.
    fn card(&self, cards: [Option<CardId>; 2]) -> Difference {
        let (change, fields) = match self.defined(cards) {
            [_, None] => (Change::Removed, Vec::new()),
            [None, Some(new)] => (Change::Added, fields::of_new_card(new, self.language)),
            [Some(ours), Some(theirs)] => {
                let fields = fields::of_changed_card(ours, theirs, self.language);
                (if fields.is_empty() { Change::Affected } else { Change::Changed }, fields)
            }
        };
        self.difference(Subject::Card, change, cards, fields)
    }

    fn names_used(&self, user: Option<CardId>, among: &BTreeSet<CardId>) -> Vec<CardName> {
        let theirs = &self.sets[1];
        let named = user.into_iter().flat_map(|user| theirs.get(user).named_cards());
        let used = named.filter(|card| among.contains(card) && Some(*card) != user);
        used.map(|card| self.name(theirs.get(card))).collect()
    }

    fn difference(
        &self,
        subject: Subject,
        change: Change,
        cards: [Option<CardId>; 2],
        fields: Vec<FieldDifference>,
    ) -> Difference {
        let [ours, theirs] = self.defined(cards);
        let card = theirs.or(ours).map(|card| self.name(card));
        Difference { subject, change, cards, card, fields, uses: Vec::new() }
    }

    fn defined(&self, cards: [Option<CardId>; 2]) -> [Option<DefinedCard<'_>>; 2] {
        [0, 1].map(|side| Some(self.sets[side].get(cards[side]?)))
    }

    fn name(&self, defined: DefinedCard<'_>) -> CardName {
        let card = defined.card();
        CardName { id: card.id().to_owned(), name: visible(card.name(self.language)) }
    }
}

fn card_in_role(cards: &CardSet, role: Subject) -> Option<CardId> {
    match role {
        Subject::Gift => cards.second_player_gift(),
        Subject::Hero(class) => cards.hero(class),
        Subject::Power(class) => cards[cards.hero(class)?].power(),
        Subject::FileVersion | Subject::Card => None,
    }
}
