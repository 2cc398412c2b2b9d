//! Compiles cards: resolves names to indices and bits, and refuses what the engine cannot run.

mod abilities;
mod card_fields;
mod entity_kinds;
mod expressions;

use std::collections::BTreeMap;

use super::problem::ProblemList;
use super::problem_kind::ProblemKind;
use super::set::known_tags;
use super::{CardId, CardRef, CardType, Class, CompiledStep, Definition, Name, TagList, Tags};
use super::{TestCount, Zone, unknown_words};
use crate::Language;
pub(super) use card_fields::{is_identifier, name_problem};
pub(crate) use entity_kinds::EntityKinds;
use entity_kinds::Scope;

/// Compiles the cards of one set, in order of id.
pub(crate) struct Compiler {
    file_version: u32,
    /// Each card's id, with its type if it has exactly one.
    catalogue: Vec<(String, Option<CardType>)>,
    malformed_ids: Vec<String>,
    known_tags: Vec<(String, Tags)>,
    classes_with_hero: Vec<Class>,
    program: Vec<CompiledStep>,
    scope: Scope,
    /// Of the card that is being compiled.
    tests: TestCount,
    problem_list: ProblemList,
}

impl Compiler {
    pub(super) fn new<'a>(
        file_version: u32,
        definitions: impl Iterator<Item = &'a Definition>,
        malformed_ids: Vec<String>,
        declared_tags: &BTreeMap<String, Name>,
    ) -> Self {
        let known_tags: Vec<_> = known_tags(file_version, declared_tags)
            .map(|(name, tag)| (name.to_owned(), tag))
            .collect();
        let kind = |definition: &Definition| {
            let named = known_tags.iter().filter(|(name, _)| definition.tags.names.contains(name));
            CardType::among(named.fold(Tags::NONE, |all, &(_, tag)| all | tag))
        };
        Self {
            file_version,
            catalogue: definitions.map(|card| (card.id.clone(), kind(card))).collect(),
            malformed_ids,
            known_tags,
            classes_with_hero: Vec::new(),
            program: Vec::new(),
            scope: Scope::default(),
            tests: TestCount::default(),
            problem_list: ProblemList::default(),
        }
    }

    pub(super) fn into_program(self) -> Vec<CompiledStep> {
        self.program
    }

    /// Runs `compile` with problems reported at the field or index `segment`.
    pub(crate) fn at<T>(
        &mut self,
        segment: impl ToString,
        compile: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let earlier = self.problem_list.found.len();
        let result = compile(self);
        // Paths are built afterwards, so that a valid card allocates none.
        let ProblemList { path: card, found } = &mut self.problem_list;
        for (path, _) in &mut found[earlier..] {
            path.insert(card.len(), segment.to_string());
        }
        result
    }

    /// Runs `compile` on each item of the list in the field `field`.
    fn each<T>(
        &mut self,
        field: &str,
        items: &mut [T],
        mut compile: impl FnMut(&mut Self, &mut T),
    ) {
        self.at(field, |compiler| {
            for (index, item) in items.iter_mut().enumerate() {
                compiler.at(index, |compiler| compile(compiler, item));
            }
        });
    }

    /// Runs `compile` on expressions that are evaluated for each thing in `zone`.
    pub(crate) fn for_each_in(&mut self, zone: Zone, compile: impl FnOnce(&mut Self)) {
        let mut tests = std::mem::take(&mut self.tests);
        compile(self);
        tests += self.tests * TestCount::of_zone(zone);
        self.tests = tests;
    }

    pub(crate) fn require(&mut self, holds: bool, problem: ProblemKind) {
        if !holds {
            self.problem_list.report(|| problem);
        }
    }

    /// Compiles the tags of a filter, which may name a whole family such as `tribe`.
    pub(crate) fn tags(&mut self, field: &str, list: &mut TagList) {
        let TagList { names, exact, families } = list;
        self.each(field, names, |compiler, name| {
            let mut family = Tags::NONE;
            for (known, tag) in &compiler.known_tags {
                match known.strip_prefix(name.as_str()) {
                    Some("") => *exact |= *tag,
                    Some(rest) if rest.starts_with('.') => {}
                    _ => continue,
                }
                family |= *tag;
            }
            if family == Tags::NONE {
                let known = compiler.known_tags.iter().map(|(known, _)| known.as_str());
                compiler.problem_list.report(|| unknown_words::tag(name, known));
            }
            families.push(family);
        });
    }

    /// Compiles tags that a card or effect grants. A family is refused here.
    pub(crate) fn granted_tags(&mut self, field: &str, list: &mut TagList) {
        self.tags(field, list);
        let mut is_bare_parent: Vec<_> = (list.names.iter().zip(&list.families))
            .map(|(name, &family)| {
                family != Tags::NONE && self.known_tags.iter().all(|(known, _)| known != name)
            })
            .collect();
        self.each(field, &mut is_bare_parent, |compiler, is_bare_parent| {
            compiler.require(!*is_bare_parent, ProblemKind::TagFamily);
        });
    }

    /// Compiles a card's id, which must have one of the types `allowed`.
    pub(crate) fn card_ref(&mut self, card: &mut CardRef, allowed: &[CardType]) {
        match self.catalogue.binary_search_by(|(id, _)| id.cmp(&card.name)) {
            Ok(index) => {
                card.id = CardId(index as u16);
                if self.catalogue[index].1.is_some_and(|kind| !allowed.contains(&kind)) {
                    self.problem_list.report(|| {
                        let kinds =
                            allowed.iter().map(|kind| kind.name(Language::English).to_lowercase());
                        let wanted = kinds.collect::<Vec<_>>().join(" or ");
                        ProblemKind::WrongCardType { card: card.name.clone(), wanted }
                    });
                }
            }
            Err(_) if self.malformed_ids.contains(&card.name) => {}
            Err(_) => {
                let known = self.catalogue.iter().map(|(id, _)| id.as_str());
                self.problem_list.report(|| unknown_words::card(&card.name, known));
            }
        }
    }
}
