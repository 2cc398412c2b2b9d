//! From the text of card files to a [`CardSet`].

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::card_index::CardIndex;
use super::definition::NEWEST_FILE_VERSION;
use super::json_lines::{LineFinder, card_lines, character_at};
use super::problem::{Path, ProblemList};
use super::tags::MAX_DECLARED;
use super::{CardErrors, CardFile, CardProblem, CardSet, Compiler, Definition, Name};
use super::{Class, ProblemKind, Tag, TagList, canonical, schema_check};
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

/// What could be read of a card that failed the schema check.
struct Malformed<'a> {
    source: Source<'a>,
    index: usize,
    /// Kept so that a reference to this card is not reported as another problem.
    id: String,
    tags: TagList,
}

#[derive(Clone, Copy)]
struct Source<'a> {
    name: &'a str,
    text: &'a str,
}

struct Loader<'a> {
    /// The newest file version to accept.
    newest_version: u32,
    /// The highest version among the files so far.
    version: u32,
    entries: Vec<Entry<'a>>,
    malformed: Vec<Malformed<'a>>,
    tags: BTreeMap<String, Name>,
    problems: Vec<CardProblem>,
    lines: LineFinder<'a>,
}

pub(super) fn load<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<CardSet, CardErrors> {
    load_up_to(NEWEST_FILE_VERSION, files)
}

fn load_up_to<'a>(
    newest_version: u32,
    files: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<CardSet, CardErrors> {
    let source = |(name, text): (&'a str, &'a str)| Source {
        name,
        text: text.trim_start_matches('\u{feff}'),
    };
    let sources: Vec<_> = files.into_iter().map(source).collect();
    if let [only] = sources[..]
        && let Some(set) = load_canonical(newest_version, only)
    {
        return Ok(set);
    }
    let mut loader = Loader::new(newest_version);
    sources.into_iter().for_each(|source| loader.read(source));
    loader.compile()
}

/// A set in canonical form, as in every record, skips the schema check, which is most of the time
/// that loading takes.
fn load_canonical(newest_version: u32, source: Source<'_>) -> Option<CardSet> {
    let file = canonical::parse(source.text).filter(|file| file.cards.len() <= MAX_CARDS)?;
    let mut loader = Loader::new(newest_version);
    loader.accept_version(source, file.version.into())?;
    for (index, definition) in file.cards.into_iter().enumerate() {
        loader.add(source, index, 1, definition, file.class)?;
    }
    for (tag, name) in file.tags {
        loader.declare(source, tag, name);
    }
    loader.compile().ok().filter(|set| set.canonical == source.text)
}

impl<'a> Loader<'a> {
    fn new(newest_version: u32) -> Self {
        Self {
            newest_version,
            version: 1,
            entries: Vec::new(),
            malformed: Vec::new(),
            tags: BTreeMap::new(),
            problems: Vec::new(),
            lines: LineFinder::default(),
        }
    }

    fn read(&mut self, source: Source<'a>) {
        let Some(json) = self.parse(source) else { return };
        let problem_list = schema_check::check(&json);
        // Cards that pass the schema check are still compiled, so their problems are reported too.
        let class = Class::deserialize(&json["class"]).unwrap_or_default();
        let lines = card_lines(source.text);
        for (index, card) in json["cards"].as_array().into_iter().flatten().enumerate() {
            let path = card_path(index);
            if self.entries.len() + self.malformed.len() == MAX_CARDS {
                self.report(source, &path, ProblemKind::ManyCards { most: MAX_CARDS });
                break;
            }
            let is_well_formed = !problem_list.found.iter().any(|(at, _)| at.starts_with(&path));
            let definition = is_well_formed.then(|| Definition::deserialize(card).ok()).flatten();
            let line = lines.get(index).copied().unwrap_or(1);
            if definition.and_then(|card| self.add(source, index, line, card, class)).is_none() {
                self.malformed.push(Malformed {
                    source,
                    index,
                    id: card["id"].as_str().unwrap_or_default().to_owned(),
                    tags: TagList::deserialize(&card["tags"]).unwrap_or_default(),
                });
            }
        }
        for (tag, name) in json["tags"].as_object().into_iter().flatten() {
            // A malformed name has been reported. Its tag must still be declared.
            let placeholder = || Name { en: "?".into(), zh: None, en_plural: None };
            self.declare(
                source,
                tag.clone(),
                Name::deserialize(name).unwrap_or_else(|_| placeholder()),
            );
        }
        if problem_list.found.is_empty() {
            // A JSON value keeps only the last of two equal keys; serde's own reading notices them.
            if let Err(error) = serde_json::from_str::<CardFile>(source.text) {
                self.report_syntax(source, &error);
            }
        }
        self.report_all(source, problem_list);
    }

    /// Adds a card, unless it is too large.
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
            self.report(source, &card_path(index), ProblemKind::LargeCard { most: MAX_CARD_BYTES });
            return None;
        }
        self.entries.push(Entry { source, index, line, definition, json });
        Some(())
    }

    fn parse(&mut self, source: Source<'a>) -> Option<Value> {
        if source.text.len() > limits::CARD_FILE_BYTES {
            self.report(source, &[], ProblemKind::LargeFile { most: limits::CARD_FILE_BYTES });
            return None;
        }
        let json: Value = serde_json::from_str(source.text)
            .map_err(|error| self.report_syntax(source, &error))
            .ok()?;
        // A version that is missing or no number is left to the schema check.
        if let Some(found) = json["version"].as_u64() {
            self.accept_version(source, found)?;
        }
        Some(json)
    }

    /// Raises the set's version to a file's, or reports that the file cannot be read.
    fn accept_version(&mut self, source: Source<'a>, found: u64) -> Option<()> {
        let read = self.newest_version;
        let Some(version) = u32::try_from(found).ok().filter(|found| (1..=read).contains(found))
        else {
            self.report(source, &["version".to_owned()], ProblemKind::OtherVersion { found, read });
            return None;
        };
        self.version = self.version.max(version);
        Some(())
    }

    fn declare(&mut self, source: Source<'a>, tag: String, name: Name) {
        let root = |tag: &'_ str| tag.split('.').next().map(str::to_owned);
        let problem = if !tag.split('.').all(super::compile::is_identifier) || tag.len() > 64 {
            Some(ProblemKind::BadTag)
        } else if Tag::ALL.iter().any(|built_in| root(built_in.name()) == root(&tag)) {
            Some(ProblemKind::ReservedTag { tag: tag.clone() })
        } else if self.tags.get(&tag).is_some_and(|earlier| *earlier != name) {
            Some(ProblemKind::RenamedTag { tag: tag.clone() })
        } else if self.tags.len() == MAX_DECLARED && !self.tags.contains_key(&tag) {
            Some(ProblemKind::ManyTags { most: MAX_DECLARED })
        } else {
            super::compile::name_problem(&name)
        };
        match problem {
            Some(problem) => self.report(source, &["tags".to_owned(), tag], problem),
            None => drop(self.tags.insert(tag, name)),
        }
    }

    fn compile(mut self) -> Result<CardSet, CardErrors> {
        let mut entries = std::mem::take(&mut self.entries);
        let tags = std::mem::take(&mut self.tags);
        entries.sort_by(|a, b| a.definition.id.cmp(&b.definition.id));
        self.report_repeated_ids(&entries);
        let definitions = entries.iter().map(|entry| &entry.definition);
        let malformed_ids = self.malformed.iter().map(|card| card.id.clone()).collect();
        let mut compiler = Compiler::new(self.version, definitions, malformed_ids, &tags);
        for mut card in std::mem::take(&mut self.malformed).into_iter().take(ProblemList::MAX) {
            self.report_all(
                card.source,
                compiler.check_tags(&mut card.tags, card_path(card.index)),
            );
        }
        let origins = entries.iter().map(|entry| (entry.source.name.into(), entry.line)).collect();
        let canonical = canonical::write(
            self.version,
            &tags,
            entries.iter().map(|entry| &*entry.json).collect(),
        );
        let mut cards = Vec::with_capacity(entries.len());
        for Entry { source, index, definition, .. } in entries {
            if self.problems.len() >= ProblemList::MAX {
                break;
            }
            let (card, problem_list) = compiler.card(definition, card_path(index));
            self.report_all(source, problem_list);
            cards.extend(card);
        }
        if !self.problems.is_empty() {
            self.problems.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
            return Err(CardErrors(self.problems));
        }
        let program = compiler.into_program();
        if canonical.len() > limits::CARD_FILE_BYTES {
            let problem = ProblemKind::LargeSet { most: limits::CARD_FILE_BYTES };
            return Err(CardErrors(vec![CardProblem::new("all card files", 1, &[], &problem)]));
        }
        let digest = Hash::derive("sealbound 1 card set", &[canonical.as_bytes()]);
        let (file_version, declared_tags, by_name) = (self.version, tags, OnceLock::new());
        Ok(CardSet {
            file_version,
            index: CardIndex::of(&cards),
            cards,
            program,
            declared_tags,
            origins,
            canonical,
            digest,
            by_name,
        })
    }

    /// `entries` are in order of id, and of loading among those that share one.
    fn report_repeated_ids(&mut self, entries: &[Entry<'a>]) {
        for [earlier, later] in entries.array_windows() {
            if earlier.definition.id == later.definition.id {
                let (id, other) =
                    (format!("{:.48}", later.definition.id), earlier.source.name.into());
                let path = [card_path(later.index), vec!["id".to_owned()]].concat();
                self.report(later.source, &path, ProblemKind::RepeatedId { id, other });
            }
        }
    }

    fn report_all(&mut self, source: Source<'a>, problem_list: ProblemList) {
        for (path, problem) in problem_list.found {
            self.report(source, &path, problem);
        }
    }

    fn report(&mut self, source: Source<'a>, path: &[String], problem: ProblemKind) {
        if self.problems.len() < ProblemList::MAX {
            let line = self.lines.line_at(source.text, path);
            self.problems.push(CardProblem::new(source.name, line, path, &problem));
        }
    }

    fn report_syntax(&mut self, source: Source<'a>, error: &serde_json::Error) {
        let problem = match character_at(source.text, error).filter(|_| error.is_syntax()) {
            Some('/' | '#') => ProblemKind::Comment,
            Some(character) if character == '\'' || !character.is_ascii() => {
                let code = format!("U+{:04X}", u32::from(character));
                ProblemKind::StrayCharacter { character, code }
            }
            _ => ProblemKind::Syntax { detail: error.to_string() },
        };
        self.problems.push(CardProblem::new(source.name, error.line().max(1), &[], &problem));
    }
}

fn card_path(index: usize) -> Path {
    vec!["cards".to_owned(), index.to_string()]
}

#[cfg(test)]
mod tests {
    use super::{CardErrors, CardSet, load_up_to};

    /// Loads one empty file of each version, as a release that reads up to version 3 would.
    fn load(versions: &[u64]) -> Result<CardSet, CardErrors> {
        let file = |version| format!(r#"{{"version":{version},"cards":[]}}"#);
        let files: Vec<_> = versions.iter().map(file).collect();
        load_up_to(3, files.iter().map(|text| ("test.json", text.as_str())))
    }

    #[test]
    fn a_set_has_the_highest_version_of_its_files() {
        for (versions, highest) in [(&[][..], 1), (&[1], 1), (&[2], 2), (&[1, 3, 2], 3)] {
            let set = load(versions).unwrap();
            assert_eq!(set.file_version(), highest);
            assert_eq!(set.canonical(), format!(r#"{{"version":{highest},"cards":[]}}"#));
        }
    }

    #[test]
    fn a_newer_format_leaves_the_digest_of_an_older_set_alone() {
        let files = || sealbound_assets::CARDS.files();
        let digest = CardSet::load(files()).unwrap().digest();
        assert_eq!(load_up_to(u32::MAX, files()).unwrap().digest(), digest);
        assert_ne!(load(&[1]).unwrap().digest(), load(&[2]).unwrap().digest());
    }

    #[test]
    fn a_version_out_of_range_is_refused_alone_or_among_others() {
        for versions in [&[0][..], &[4], &[1, 4], &[(1 << 32) + 1]] {
            let codes: Vec<_> = load(versions).unwrap_err().0.iter().map(|it| it.code).collect();
            assert_eq!(codes, ["other-version"], "{versions:?}");
        }
    }
}
