//! The cards of one match.

use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::OnceLock;

use super::card_index::CardIndex;
use super::definition::NEWEST_FILE_VERSION;
use super::tags::FIRST_DECLARED_BIT;
use super::{Card, CardErrors, CardFile, CardId, Class, CompiledStep, Name, StepId};
use super::{CardProblem, ProblemKind, Tag, Tags, load};
use crate::Hash;

/// A checked set of cards, compiled to indices and bit sets.
///
/// ```
/// # use sealbound_rules::CardSet;
/// let file = r#"{"version": 1, "cards": [
///     {"id": "mouse", "name": {"en": "Mouse"}, "tags": ["type.minion"], "attack": 1, "health": 1}
/// ]}"#;
/// let cards = CardSet::load([("mice.json", file)])?;
/// assert_eq!(cards.find("mouse").map(|mouse| cards[mouse].attack()), Some(1));
/// # Ok::<(), sealbound_rules::CardErrors>(())
/// ```
#[derive(Debug)]
pub struct CardSet {
    pub(super) file_version: u32,
    pub(super) cards: Vec<Card>,
    pub(super) program: Vec<CompiledStep>,
    pub(super) index: CardIndex,
    pub(crate) declared_tags: BTreeMap<String, Name>,
    /// For each card, its file and the line that it starts on.
    pub(super) origins: Vec<(String, usize)>,
    pub(super) canonical: String,
    pub(super) digest: Hash,
    /// The cards by what deck lists call them, made when the first list is read.
    pub(crate) by_name: OnceLock<BTreeMap<String, Vec<CardId>>>,
}

impl CardSet {
    /// Loads card files, each given as its name and its text.
    ///
    /// # Errors
    /// Every problem found, with its file and line.
    pub fn load<'a>(
        files: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, CardErrors> {
        load::load(files)
    }

    /// The JSON Schema of a card file.
    pub fn schema() -> serde_json::Value {
        schemars::schema_for!(CardFile).to_value()
    }

    /// The highest version of the card file format among its files. The canonical form has it too.
    pub fn file_version(&self) -> u32 {
        self.file_version
    }

    /// The whole set as one card file, the same however its own files were spaced or split.
    pub fn canonical(&self) -> &str {
        &self.canonical
    }

    /// The hash of [`canonical`](Self::canonical).
    pub fn digest(&self) -> Hash {
        self.digest
    }

    /// Every card, in order of id.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (CardId, &Card)> + Clone {
        self.cards.iter().enumerate().map(|(index, card)| (CardId(index as u16), card))
    }

    /// The card, if the id belongs to this set.
    pub fn get(&self, card: CardId) -> Option<&Card> {
        self.cards.get(card.index())
    }

    /// The card whose id in its file is `id`.
    pub fn find(&self, id: &str) -> Option<CardId> {
        let index = self.cards.binary_search_by(|card| card.id().cmp(id)).ok()?;
        Some(CardId(index as u16))
    }

    /// The hero of a class.
    pub fn hero(&self, class: Class) -> Option<CardId> {
        self.index.class(class).hero
    }

    /// The cards that a deck of `class` may hold, in order of id.
    pub(crate) fn allowed(&self, class: Class) -> &[CardId] {
        &self.index.class(class).allowed
    }

    /// The card that the second player starts with: the first that has the tag for it.
    pub fn second_player_gift(&self) -> Option<CardId> {
        self.index.second_player_gift
    }

    /// The names of `tags` in card files.
    pub fn tag_names(&self, tags: Tags) -> impl Iterator<Item = &str> {
        let known_tags = known_tags(NEWEST_FILE_VERSION, &self.declared_tags);
        known_tags.filter_map(move |(name, tag)| tags.intersects(tag).then_some(name))
    }

    /// A problem that the caller found in a card, such as in its picture, at its file and line.
    pub fn problem(&self, card: CardId, message: String) -> CardProblem {
        let (file, line) = &self.origins[card.index()];
        CardProblem::new(file, *line, &[], &ProblemKind::Other { detail: message })
    }

    /// Whether some card takes so long to evaluate that the engine must count it in every task.
    pub(crate) fn has_costly_card(&self) -> bool {
        self.index.has_costly_card
    }

    pub(crate) fn step(&self, step: StepId) -> &CompiledStep {
        &self.program[usize::from(step.0)]
    }
}

impl Index<CardId> for CardSet {
    type Output = Card;

    fn index(&self, card: CardId) -> &Card {
        &self.cards[card.index()]
    }
}

/// Every tag of a set with these declared tags, with its bit.
pub(crate) fn known_tags(
    file_version: u32,
    declared: &BTreeMap<String, Name>,
) -> impl Iterator<Item = (&str, Tags)> {
    let built_in = Tag::of_file_version(file_version).iter().map(|&tag| (tag.name(), tag.into()));
    let bits = (FIRST_DECLARED_BIT..u128::BITS as usize).map(Tags::bit);
    built_in.chain(declared.keys().map(String::as_str).zip(bits))
}
