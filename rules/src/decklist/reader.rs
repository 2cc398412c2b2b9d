//! Reads a deck list line by line.

use super::line_syntax::{self, Field};
use super::name_lookup::{self, NameLookup};
use super::spreadsheet::{self, Header};
use super::{DeckList, LineProblem, LineProblemKind, MAX_BYTES, MAX_CARDS, Translations, code};
use crate::{CardId, CardSet, Class, Deck};

/// The most that are reported. Finding the nearest name takes time.
const MAX_PROBLEMS: usize = 60;
const LINE_ENDS: [char; 2] = ['\n', '\r'];
const MAX_TITLE_CHARACTERS: usize = 60;
const MAX_PLAN_CHARACTERS: usize = 300;

struct Reader<'a> {
    cards: &'a CardSet,
    names: NameLookup<'a>,
    line: usize,
    header: Option<Header>,
    class: Option<Class>,
    listed: Vec<CardId>,
    codes: Vec<Code>,
    titles: Translations,
    plans: Translations,
    problems: Vec<LineProblem>,
    skipped_lines: Vec<(usize, String)>,
}

/// A whole deck code in the text.
struct Code {
    line: usize,
    deck: Result<Deck, LineProblemKind>,
    is_commented_out: bool,
}

type Read = Result<(), LineProblemKind>;

pub(super) fn read(text: &str, cards: &CardSet) -> DeckList {
    let mut reader = Reader {
        cards,
        names: NameLookup::of(cards),
        line: 1,
        header: None,
        class: None,
        listed: Vec::new(),
        codes: Vec::new(),
        titles: Translations::new(),
        plans: Translations::new(),
        problems: Vec::new(),
        skipped_lines: Vec::new(),
    };
    if text.len() > MAX_BYTES {
        reader.report(LineProblemKind::TooLong);
        return reader.finish();
    }
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n");
    let text: String = text.chars().map(ascii_digit).collect();
    for (index, line) in reader.take_codes(&text).into_iter().enumerate() {
        reader.line = index + 1;
        if let Err(kind) = reader.read_line(line) {
            reader.report(kind);
        }
        if reader.problems.len() + reader.skipped_lines.len() == MAX_PROBLEMS {
            reader.report(LineProblemKind::TooManyMistakes);
            break;
        }
    }
    reader.finish()
}

impl Reader<'_> {
    /// Keeps the codes of `text`, and returns its lines with those that hold a code left empty.
    fn take_codes<'t>(&mut self, text: &'t str) -> Vec<&'t str> {
        let mut lines: Vec<_> = text.split(LINE_ENDS).collect();
        let line_ends: Vec<_> = text.match_indices(LINE_ENDS).map(|(offset, _)| offset).collect();
        for (span, deck) in code::find(text, self.cards) {
            let [first, last] =
                [span.start, span.end].map(|at| line_ends.partition_point(|&end| end < at));
            let opening = lines[first].trim_start();
            let is_commented_out = opening.starts_with('#') || opening.starts_with("//");
            self.codes.push(Code { line: first + 1, deck, is_commented_out });
            if !is_commented_out {
                lines[first..=last].fill("");
            }
        }
        lines
    }

    fn read_line(&mut self, whole: &str) -> Read {
        if let Some(title) = whole.trim_start().strip_prefix("###") {
            let title = title.trim_start_matches('#').trim().trim_end_matches([',', ';']);
            if line_syntax::field(title).is_none() && !title.is_empty() {
                self.titles.entry(None).or_insert_with(|| truncated(title, MAX_TITLE_CHARACTERS));
                return Ok(());
            }
        }
        let row = whole.split("//").next().unwrap_or_default();
        // A spreadsheet may name its separator on a first line, as `sep=;`.
        if !row.contains(char::is_alphanumeric) || row.starts_with("sep=") {
            return Ok(());
        }
        let single = spreadsheet::single_cell(row);
        let line = single.as_deref().unwrap_or(row).trim();
        let unmarked = line.trim_start_matches('#').trim_start();
        if let Some((field, value)) = line_syntax::field(unmarked) {
            self.read_field(field, value)
        } else if let Some(problem) = code::lookalike_problem(line).filter(|_| line == unmarked) {
            Err(problem)
        } else if let Some(header) = Header::read(row).filter(|_| self.names.find(line).is_none()) {
            self.header = Some(header).filter(|_| single.is_none());
            Ok(())
        } else if let Some(class) = spreadsheet::class_row(row) {
            self.read_field(Field::Class, &class)
        } else if line.starts_with('#') && !spreadsheet::starts_with_error(line) {
            self.read_comment(line, unmarked)
        } else {
            self.read_card(row, line.split(" #").next().unwrap_or(line).trim_end())
        }
    }

    /// An export lists its cards as comments. A card that was merely commented out gets a note.
    fn read_comment(&mut self, line: &str, unmarked: &str) -> Read {
        if line_syntax::is_exported_card(unmarked) {
            return self.read_entry(unmarked);
        }
        if line_syntax::entries(unmarked).any(|(_, name)| self.names.find(name).is_some()) {
            self.skip_line(line);
        }
        Ok(())
    }

    /// Reads by the header's columns, and falls back to the free form if the name is not there.
    fn read_card(&mut self, row: &str, line: &str) -> Read {
        let Some((count, name)) = self.header.and_then(|header| header.row(row)) else {
            return self.read_entry(line);
        };
        match self.add(count.as_deref(), &name) {
            Err(unknown @ LineProblemKind::UnknownCard { .. }) => {
                let before = self.listed.len();
                let is_read = self.read_entry(line).is_ok() && self.listed.len() > before;
                if is_read { Ok(()) } else { Err(unknown) }
            }
            read => read,
        }
    }

    fn read_field(&mut self, field: Field, value: &str) -> Read {
        match field {
            Field::Class => {
                let class = name_lookup::class(value)?;
                if *self.class.get_or_insert(class) != class {
                    return Err(LineProblemKind::SecondClass);
                }
            }
            Field::Title(language) if !value.is_empty() => {
                self.titles.insert(language, truncated(value, MAX_TITLE_CHARACTERS));
            }
            Field::Plan(language) => {
                self.plans.insert(language, truncated(value, MAX_PLAN_CHARACTERS));
            }
            Field::Title(_) | Field::Other => {}
        }
        Ok(())
    }

    fn read_entry(&mut self, line: &str) -> Read {
        let is_card = |name: &str| self.names.find(name).is_some();
        let row = spreadsheet::headerless_row(line, is_card).transpose()?;
        let row = row.as_ref().map(|(count, name)| (count.as_deref(), name.as_str()));
        let readings: Vec<_> = row.into_iter().chain(line_syntax::entries(line)).collect();
        if let Some(&(count, name)) = readings.iter().find(|(_, name)| is_card(name)) {
            return self.add(count, name);
        }
        let (count, name) =
            *readings.iter().find(|(count, _)| count.is_some()).unwrap_or(&readings[0]);
        let starts_with_count = count.is_some_and(|count| line.starts_with(count));
        let is_opening = self.header.is_none()
            && self.listed.is_empty()
            && self.problems.is_empty()
            && !starts_with_count;
        if line_syntax::is_heading(line) || spreadsheet::is_ambiguous_header(line) {
            Ok(())
        } else if is_foreign_code(line) && !self.listed.is_empty() {
            self.skip_line(line);
            Ok(())
        } else if !is_opening || self.names.is_typo(name) {
            Err(self.names.unknown(name))
        } else {
            if self.titles.is_empty() {
                self.titles.insert(None, truncated(line, MAX_TITLE_CHARACTERS));
            } else {
                self.skip_line(line);
            }
            Ok(())
        }
    }

    fn add(&mut self, count: Option<&str>, name: &str) -> Read {
        let card = match self.names.find(name) {
            Some(card) => card?,
            None if line_syntax::is_heading(name) => return Ok(()),
            None => return Err(self.names.unknown(name)),
        };
        let copies = count.map_or(Ok(1), line_syntax::copies)?;
        if self.listed.len() + copies > MAX_CARDS {
            return Err(LineProblemKind::TooManyCards);
        }
        self.listed.extend(std::iter::repeat_n(card, copies));
        Ok(())
    }

    fn skip_line(&mut self, line: &str) {
        self.skipped_lines.push((self.line, truncated(line, MAX_TITLE_CHARACTERS)));
    }

    fn report(&mut self, kind: LineProblemKind) {
        self.problems.push(LineProblem { line: self.line, kind });
    }

    /// The class that most of the listed class cards have.
    fn most_common_class(&self) -> Option<Class> {
        let count =
            |class| self.listed.iter().filter(|&&card| self.cards[card].class() == class).count();
        Class::PLAYABLE.into_iter().filter(|&class| count(class) > 0).max_by_key(|&c| count(c))
    }

    /// A text that has a code and lists no card is a message, whose other lines are no mistakes.
    fn forgive_message(&mut self) {
        let is_about_code = |problem: &LineProblem| {
            matches!(problem.kind, LineProblemKind::MistypedCode | LineProblemKind::NewerCode(_))
        };
        if !self.codes.is_empty() || self.problems.iter().any(is_about_code) {
            self.problems.retain(|problem| self.codes.is_empty() && is_about_code(problem));
            self.skipped_lines.clear();
        }
    }

    /// The line and the deck of each code that counts. One that cannot be used is reported.
    fn coded_decks(&mut self) -> Vec<(usize, Deck)> {
        let mut decks = Vec::new();
        let has_other_deck =
            !self.listed.is_empty() || self.codes.iter().any(|it| !it.is_commented_out);
        for Code { line, deck, is_commented_out } in std::mem::take(&mut self.codes) {
            match deck {
                _ if is_commented_out && has_other_deck => {}
                Ok(deck) => decks.push((line, deck)),
                Err(kind) => self.problems.push(LineProblem { line, kind }),
            }
        }
        self.problems.truncate(MAX_PROBLEMS + 1);
        decks
    }

    fn finish(mut self) -> DeckList {
        if self.listed.is_empty() {
            self.forgive_message();
        }
        let codes = self.coded_decks();
        let coded = codes.first().map(|(_, deck)| deck);
        if self.listed.is_empty() {
            self.listed.extend(coded.into_iter().flat_map(Deck::cards));
        }
        let class = self.class.or(coded.map(Deck::class)).or(self.most_common_class());
        let deck = Deck::new(class.unwrap_or_default(), self.listed);
        if class.is_none() && self.problems.is_empty() && !deck.cards().is_empty() {
            self.problems.push(LineProblem { line: 1, kind: LineProblemKind::NoClass });
        }
        let conflict = codes.iter().find(|(_, coded)| *coded != deck);
        self.problems.extend(
            conflict.map(|&(line, _)| LineProblem { line, kind: LineProblemKind::ConflictingCode }),
        );
        let Self { titles, plans, problems, skipped_lines, .. } = self;
        DeckList { deck, titles, plans, problems, skipped_lines }
    }
}

/// The code that other games' exports end with: one long word of base 64.
fn is_foreign_code(line: &str) -> bool {
    line.len() >= 24
        && line.contains(|letter: char| letter.is_ascii_digit() || letter == '=')
        && line.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte))
}

/// A Chinese keyboard can type digits in full width.
fn ascii_digit(letter: char) -> char {
    let digit = u32::from(letter).checked_sub('０'.into());
    digit.and_then(|digit| char::from_digit(digit, 10)).unwrap_or(letter)
}

fn truncated(text: &str, characters: usize) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).take(characters).collect()
}
