//! Turns the names in cards into indices and bits, and refuses what the engine could not honour.

mod abilities;
mod card;
mod kinds;
mod terms;

use std::collections::BTreeMap;

use super::flaw::Flaw;
use super::problem::Findings;
use super::set::vocabulary;
use super::spelling::misspelt;
use super::{CardId, CardRef, CardType, Class, Definition, LinkedStep, Name, TagList, Tags};
use crate::Language;
pub(super) use card::{is_identifier, name_mistake};
pub(crate) use kinds::Kinds;
use kinds::Scope;

/// Links the cards of one set, in order of id.
pub(crate) struct Linker {
    /// Each card's id, with its type if it has exactly one.
    catalogue: Vec<(String, Option<CardType>)>,
    broken_ids: Vec<String>,
    vocabulary: Vec<(String, Tags)>,
    previous_id: Option<String>,
    classes_with_hero: Vec<Class>,
    program: Vec<LinkedStep>,
    scope: Scope,
    findings: Findings,
}

impl Linker {
    pub(super) fn new<'a>(
        definitions: impl Iterator<Item = &'a Definition>,
        broken_ids: Vec<String>,
        declared_tags: &BTreeMap<String, Name>,
    ) -> Self {
        let vocabulary: Vec<_> =
            vocabulary(declared_tags).map(|(name, tag)| (name.to_owned(), tag)).collect();
        let kind = |definition: &Definition| {
            let named = vocabulary.iter().filter(|(name, _)| definition.tags.names.contains(name));
            CardType::among(named.fold(Tags::NONE, |all, &(_, tag)| all | tag))
        };
        Self {
            catalogue: definitions.map(|card| (card.id.clone(), kind(card))).collect(),
            broken_ids,
            vocabulary,
            previous_id: None,
            classes_with_hero: Vec::new(),
            program: Vec::new(),
            scope: Scope::default(),
            findings: Findings::default(),
        }
    }

    pub(super) fn into_program(self) -> Vec<LinkedStep> {
        self.program
    }

    /// Runs `link` with mistakes reported at the field or index `segment`.
    pub(crate) fn at<T>(&mut self, segment: impl ToString, link: impl FnOnce(&mut Self) -> T) -> T {
        let earlier = self.findings.found.len();
        let result = link(self);
        // Paths are built on the way out, so that a sound card builds none.
        let Findings { here: card, found } = &mut self.findings;
        for (path, _) in &mut found[earlier..] {
            path.insert(card.len(), segment.to_string());
        }
        result
    }

    /// Runs `link` on each item of the list in the field `field`.
    fn each<T>(&mut self, field: &str, items: &mut [T], mut link: impl FnMut(&mut Self, &mut T)) {
        self.at(field, |linker| {
            for (index, item) in items.iter_mut().enumerate() {
                linker.at(index, |linker| link(linker, item));
            }
        });
    }

    pub(crate) fn require(&mut self, holds: bool, flaw: Flaw) {
        if !holds {
            self.findings.report(|| flaw);
        }
    }

    /// Links tags to ask for, among which a bare parent such as `tribe` may stand.
    pub(crate) fn tags(&mut self, field: &str, list: &mut TagList) {
        let TagList { names, exact, families } = list;
        self.each(field, names, |linker, name| {
            let mut family = Tags::NONE;
            for (known, tag) in &linker.vocabulary {
                match known.strip_prefix(name.as_str()) {
                    Some("") => *exact |= *tag,
                    Some(rest) if rest.starts_with('.') => {}
                    _ => continue,
                }
                family |= *tag;
            }
            if family == Tags::NONE {
                let known = linker.vocabulary.iter().map(|(known, _)| known.as_str());
                linker.findings.report(|| {
                    let (word, nearest) = misspelt(name, known);
                    Flaw::UnknownTag { word, nearest }
                });
            }
            families.push(family);
        });
    }

    /// Links tags to give to something.
    pub(crate) fn given_tags(&mut self, field: &str, list: &mut TagList) {
        self.tags(field, list);
        let mut is_bare_parent: Vec<_> = (list.names.iter().zip(&list.families))
            .map(|(name, &family)| {
                family != Tags::NONE && self.vocabulary.iter().all(|(known, _)| known != name)
            })
            .collect();
        self.each(field, &mut is_bare_parent, |linker, is_bare_parent| {
            linker.require(!*is_bare_parent, Flaw::TagFamily);
        });
    }

    /// Links a card's id, which must have one of the types `allowed`.
    pub(crate) fn card_ref(&mut self, card: &mut CardRef, allowed: &[CardType]) {
        match self.catalogue.binary_search_by(|(id, _)| id.cmp(&card.name)) {
            Ok(index) => {
                card.id = CardId(index as u16);
                if self.catalogue[index].1.is_some_and(|kind| !allowed.contains(&kind)) {
                    self.findings.report(|| {
                        let kinds =
                            allowed.iter().map(|kind| kind.name(Language::English).to_lowercase());
                        let wanted = kinds.collect::<Vec<_>>().join(" or ");
                        Flaw::WrongCardType { card: card.name.clone(), wanted }
                    });
                }
            }
            Err(_) if self.broken_ids.contains(&card.name) => {}
            Err(_) => {
                let known = self.catalogue.iter().map(|(id, _)| id.as_str());
                self.findings.report(|| {
                    let (word, nearest) = misspelt(&card.name, known);
                    Flaw::UnknownCard { word, nearest }
                });
            }
        }
    }
}
