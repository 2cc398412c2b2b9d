//! From the text of card files to a [`CardSet`].

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::definition::FILE_VERSION;
use super::problem::{Findings, Path, card_lines, line_at};
use super::tags::MAX_DECLARED;
use super::{CardErrors, CardFile, CardProblem, CardSet, Definition, Linker, Name};
use super::{Class, Flaw, Tag, TagList, canonical, shape};
use crate::{Hash, limits};

const MAX_CARDS: usize = 4_000;
const MAX_CARD_BYTES: usize = 4_096;

/// A card, and where it was written.
struct Entry<'a> {
    source: Source<'a>,
    index: usize,
    line: usize,
    definition: Definition,
    /// The definition in its canonical form.
    json: Box<RawValue>,
}

/// What can be made out of a card with a mistake in its shape.
struct Misshapen<'a> {
    source: Source<'a>,
    index: usize,
    /// Naming it elsewhere is no second mistake.
    id: String,
    tags: TagList,
}

#[derive(Clone, Copy)]
struct Source<'a> {
    name: &'a str,
    text: &'a str,
}

#[derive(Default)]
struct Loader<'a> {
    entries: Vec<Entry<'a>>,
    misshapen: Vec<Misshapen<'a>>,
    tags: BTreeMap<String, Name>,
    problems: Vec<CardProblem>,
}

pub(super) fn load<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<CardSet, CardErrors> {
    let source = |(name, text): (&'a str, &'a str)| Source {
        name,
        text: text.trim_start_matches('\u{feff}'),
    };
    let sources: Vec<_> = files.into_iter().map(source).collect();
    if let [only] = sources[..]
        && let Some(set) = load_canonical(only)
    {
        return Ok(set);
    }
    let mut loader = Loader::default();
    sources.into_iter().for_each(|source| loader.read(source));
    loader.link()
}

/// A set that is spelt as we write it, as in every record, needs no walk through the schema, which
/// is most of the time that loading takes.
fn load_canonical(source: Source<'_>) -> Option<CardSet> {
    let file = canonical::parse(source.text).filter(|file| file.cards.len() <= MAX_CARDS)?;
    let mut loader = Loader::default();
    for (index, definition) in file.cards.into_iter().enumerate() {
        loader.add(source, index, 1, definition, file.class)?;
    }
    for (tag, name) in file.tags {
        loader.declare(source, tag, name);
    }
    loader.link().ok().filter(|set| set.canonical == source.text)
}

impl<'a> Loader<'a> {
    fn read(&mut self, source: Source<'a>) {
        let Some(json) = self.parse(source) else { return };
        let findings = shape::check(&json);
        // Each part that has the right shape goes on, so that its mistakes are reported too.
        let class = Class::deserialize(&json["class"]).unwrap_or_default();
        let lines = card_lines(source.text);
        for (index, card) in json["cards"].as_array().into_iter().flatten().enumerate() {
            let path = card_path(index);
            if self.entries.len() + self.misshapen.len() == MAX_CARDS {
                self.report(source, &path, Flaw::ManyCards { most: MAX_CARDS });
                break;
            }
            let is_sound = !findings.found.iter().any(|(mistake, _)| mistake.starts_with(&path));
            let definition = is_sound.then(|| Definition::deserialize(card).ok()).flatten();
            let line = lines.get(index).copied().unwrap_or(1);
            if definition.and_then(|card| self.add(source, index, line, card, class)).is_none() {
                self.misshapen.push(Misshapen {
                    source,
                    index,
                    id: card["id"].as_str().unwrap_or_default().to_owned(),
                    tags: TagList::deserialize(&card["tags"]).unwrap_or_default(),
                });
            }
        }
        for (tag, name) in json["tags"].as_object().into_iter().flatten() {
            // A misshapen name has been reported; its tag must still be known.
            let stand_in = || Name { en: "?".into(), zh: None, en_plural: None };
            self.declare(
                source,
                tag.clone(),
                Name::deserialize(name).unwrap_or_else(|_| stand_in()),
            );
        }
        if findings.found.is_empty() {
            // A JSON value keeps only the last of two equal keys; serde's own reading notices them.
            if let Err(error) = serde_json::from_str::<CardFile>(source.text) {
                self.report_syntax(source, &error);
            }
        }
        self.report_all(source, findings);
    }

    /// Takes a card in, unless it is too large.
    fn add(
        &mut self,
        source: Source<'a>,
        index: usize,
        line: usize,
        mut definition: Definition,
        file_class: Class,
    ) -> Option<()> {
        definition.class.get_or_insert(file_class);
        // The canonical form is what is measured, so that whatever loads also loads back.
        let json = to_raw_value(&definition).ok()?;
        if json.get().len() > MAX_CARD_BYTES {
            self.report(source, &card_path(index), Flaw::LargeCard { most: MAX_CARD_BYTES });
            return None;
        }
        self.entries.push(Entry { source, index, line, definition, json });
        Some(())
    }

    fn parse(&mut self, source: Source<'a>) -> Option<Value> {
        if source.text.len() > limits::CARD_FILE_BYTES {
            self.report(source, &[], Flaw::LargeFile { most: limits::CARD_FILE_BYTES });
            return None;
        }
        let json: Value = serde_json::from_str(source.text)
            .map_err(|error| self.report_syntax(source, &error))
            .ok()?;
        match json["version"].as_u64() {
            Some(found) if found != u64::from(FILE_VERSION) => {
                let flaw = Flaw::OtherVersion { found, read: FILE_VERSION };
                self.report(source, &["version".to_owned()], flaw);
                None
            }
            _ => Some(json),
        }
    }

    fn declare(&mut self, source: Source<'a>, tag: String, name: Name) {
        let root = |tag: &'_ str| tag.split('.').next().map(str::to_owned);
        let mistake = if !tag.split('.').all(super::link::is_identifier) || tag.len() > 64 {
            Some(Flaw::BadTag)
        } else if Tag::ALL.iter().any(|built_in| root(built_in.name()) == root(&tag)) {
            Some(Flaw::ReservedTag { tag: tag.clone() })
        } else if self.tags.get(&tag).is_some_and(|earlier| *earlier != name) {
            Some(Flaw::RenamedTag { tag: tag.clone() })
        } else if self.tags.len() == MAX_DECLARED && !self.tags.contains_key(&tag) {
            Some(Flaw::ManyTags { most: MAX_DECLARED })
        } else {
            super::link::name_mistake(&name)
        };
        match mistake {
            Some(flaw) => self.report(source, &["tags".to_owned(), tag], flaw),
            None => drop(self.tags.insert(tag, name)),
        }
    }

    fn link(mut self) -> Result<CardSet, CardErrors> {
        let mut entries = std::mem::take(&mut self.entries);
        let tags = std::mem::take(&mut self.tags);
        entries.sort_by(|a, b| a.definition.id.cmp(&b.definition.id));
        let definitions = entries.iter().map(|entry| &entry.definition);
        let broken_ids = self.misshapen.iter().map(|card| card.id.clone()).collect();
        let mut linker = Linker::new(definitions, broken_ids, &tags);
        for mut card in std::mem::take(&mut self.misshapen).into_iter().take(Findings::MAX) {
            self.report_all(card.source, linker.tags_alone(&mut card.tags, card_path(card.index)));
        }
        let origins = entries.iter().map(|entry| (entry.source.name.into(), entry.line)).collect();
        let canonical = canonical::write(&tags, entries.iter().map(|entry| &*entry.json).collect());
        let mut cards = Vec::with_capacity(entries.len());
        for Entry { source, index, definition, .. } in entries {
            if self.problems.len() >= Findings::MAX {
                break;
            }
            let (card, findings) = linker.card(definition, card_path(index));
            self.report_all(source, findings);
            cards.extend(card);
        }
        if !self.problems.is_empty() {
            self.problems.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
            return Err(CardErrors(self.problems));
        }
        let program = linker.into_program();
        if canonical.len() > limits::CARD_FILE_BYTES {
            let flaw = Flaw::LargeSet { most: limits::CARD_FILE_BYTES };
            return Err(CardErrors(vec![CardProblem::new("all card files", 1, &[], &flaw)]));
        }
        let digest = Hash::derive("sealbound 1 card set", &[canonical.as_bytes()]);
        let (declared_tags, by_name) = (tags, OnceLock::new());
        Ok(CardSet { cards, program, declared_tags, origins, canonical, digest, by_name })
    }

    fn report_all(&mut self, source: Source<'a>, findings: Findings) {
        for (path, flaw) in findings.found {
            self.report(source, &path, flaw);
        }
    }

    fn report(&mut self, source: Source<'a>, path: &[String], flaw: Flaw) {
        if self.problems.len() < Findings::MAX {
            let line = line_at(source.text, path);
            self.problems.push(CardProblem::new(source.name, line, path, &flaw));
        }
    }

    fn report_syntax(&mut self, source: Source<'a>, error: &serde_json::Error) {
        let flaw = Flaw::Syntax { detail: error.to_string() };
        self.problems.push(CardProblem::new(source.name, error.line().max(1), &[], &flaw));
    }
}

fn card_path(index: usize) -> Path {
    vec!["cards".to_owned(), index.to_string()]
}
