//! Reads a deck list line by line.

mod entries;

use super::line_syntax::{self, Field};
use super::name_lookup::{self, NameLookup};
use super::side_board::{self, Part};
use super::spreadsheet::{self, Header};
use super::whole_list;
use super::{DeckList, LineProblem, LineProblemKind, MAX_BYTES, Translations, code};
use crate::pasted_text::plain_lines;
use crate::{CardId, CardSet, Class, Deck};

/// The most that are reported. Finding the nearest name takes time.
const MAX_PROBLEMS: usize = 60;
const MAX_TITLE_CHARACTERS: usize = 60;
const MAX_PLAN_CHARACTERS: usize = 300;

struct Reader<'a> {
    cards: &'a CardSet,
    names: NameLookup<'a>,
    line: usize,
    header: Option<Header>,
    class: Option<Class>,
    is_numbered: bool,
    /// What the last heading has begun.
    part: Option<Part>,
    listed: Vec<CardId>,
    /// The cards, each listed once so far, whose line has a lone number in brackets.
    bracketed: Vec<(CardId, usize)>,
    /// The problem of an opening line that ends in a number, should the cards' lines do so too.
    doubtful_title: Option<LineProblem>,
    codes: Vec<Code>,
    titles: Translations,
    plans: Translations,
    problems: Vec<LineProblem>,
    skipped_lines: Vec<(usize, String)>,
    side_board: Vec<(usize, String)>,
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
        is_numbered: false,
        part: None,
        listed: Vec::new(),
        bracketed: Vec::new(),
        doubtful_title: None,
        codes: Vec::new(),
        titles: Translations::new(),
        plans: Translations::new(),
        problems: Vec::new(),
        skipped_lines: Vec::new(),
        side_board: Vec::new(),
    };
    if text.len() > MAX_BYTES {
        reader.report(LineProblemKind::TooLong);
        return reader.finish();
    }
    let text = plain_lines(text);
    let lines = reader.take_codes(&text).into_iter().map(line_syntax::without_markup);
    let lines: Vec<_> = lines.collect();
    reader.is_numbered = whole_list::is_numbered(&lines);
    for (index, line) in lines.iter().enumerate() {
        reader.line = index + 1;
        if let Err(kind) = reader.read_line(line) {
            reader.report(kind);
        }
        if reader.problems.len() + reader.skipped_lines.len() >= MAX_PROBLEMS {
            reader.report(LineProblemKind::TooManyMistakes);
            break;
        }
    }
    reader.finish()
}

impl Reader<'_> {
    /// Keeps the codes of `text`, and returns its lines with those that hold a code left empty.
    fn take_codes<'t>(&mut self, text: &'t str) -> Vec<&'t str> {
        let mut lines: Vec<_> = text.split('\n').collect();
        let line_ends: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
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
        let title = whole.trim_start().strip_prefix("###");
        let is_first_title = title.is_some() && self.titles.is_empty() && self.listed.is_empty();
        if let Some(part) = side_board::heading(whole).filter(|_| !self.is_entry(whole)) {
            self.begin(part)?;
            if !is_first_title {
                return Ok(());
            }
        }
        if let Some(title) = title {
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
        } else if let Some(header) =
            Header::read(row, self.is_numbered).filter(|_| !self.is_card(line))
        {
            self.header = Some(header).filter(|_| single.is_none());
            Ok(())
        } else if let Some(class) = spreadsheet::class_row(row) {
            self.read_field(Field::Class, &class)
        } else if line.starts_with('#') && !spreadsheet::starts_with_error(line) {
            self.read_comment(line, unmarked)
        } else if self.is_in_side_board(row) || side_board::has_comment(whole) {
            self.side_board.push((self.line, truncated(line, MAX_PLAN_CHARACTERS)));
            Ok(())
        } else {
            self.read_card(row, line.split(" #").next().unwrap_or(line).trim_end())
        }
    }

    fn is_card(&self, name: &str) -> bool {
        self.names.find(name).is_some()
    }

    fn is_entry(&self, line: &str) -> bool {
        line_syntax::entries(line.trim()).any(|(_, name)| self.is_card(name))
    }

    fn begin(&mut self, part: Part) -> Read {
        let has_unheaded_cards = self.part.replace(part).is_none() && !self.listed.is_empty();
        if part == Part::Main && has_unheaded_cards {
            Err(LineProblemKind::CardsAboveDeck)
        } else {
            Ok(())
        }
    }

    fn is_in_side_board(&self, row: &str) -> bool {
        self.part == Some(Part::Side)
            || self.header.is_some_and(|header| header.is_side_row(row))
            || side_board::is_marked(row, |name| self.is_card(name))
    }

    /// An export lists its cards as comments. A card that was merely commented out gets a note.
    fn read_comment(&mut self, line: &str, unmarked: &str) -> Read {
        if line_syntax::is_exported_card(unmarked) && self.part != Some(Part::Side) {
            return self.read_entry(unmarked);
        }
        if self.is_entry(unmarked) {
            self.skip_line(line);
        }
        Ok(())
    }

    fn read_field(&mut self, field: Field, value: &str) -> Read {
        match field {
            Field::Class => {
                // The deck's own title may be "Sideboard".
                self.part.take_if(|_| self.side_board.is_empty() && self.listed.is_empty());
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
        if let Err(kind) = self.count_bracketed_numbers() {
            self.report(kind);
        }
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
        let Self { titles, plans, problems, skipped_lines, side_board, .. } = self;
        DeckList { deck, titles, plans, problems, skipped_lines, side_board }
    }
}

fn truncated(text: &str, characters: usize) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).take(characters).collect()
}
