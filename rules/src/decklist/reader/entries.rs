//! Reads the lines that are meant as cards.

use super::{MAX_TITLE_CHARACTERS, Read, Reader, truncated};
use crate::CardId;
use crate::decklist::line_syntax::{self, Count};
use crate::decklist::{
    LineProblem, LineProblemKind, MAX_CARDS, name_lookup, spreadsheet, whole_list,
};

impl Reader<'_> {
    /// Reads by the header's columns, and falls back to the free form if the name is not there.
    pub(super) fn read_card(&mut self, row: &str, line: &str) -> Read {
        let Some((count, name)) = self.header.and_then(|header| header.row(row)) else {
            let numbered = whole_list::split_line_number(line).filter(|_| self.is_numbered);
            return self.read_entry(numbered.map_or(line, |(_, rest)| rest));
        };
        match self.add(count.as_deref().map_or(Count::Absent, Count::Before), &name) {
            Err(unknown @ LineProblemKind::UnknownCard { .. }) => {
                let before = self.listed.len();
                let is_read = self.read_entry(line).is_ok() && self.listed.len() > before;
                if is_read { Ok(()) } else { Err(unknown) }
            }
            read => read,
        }
    }

    pub(super) fn read_entry(&mut self, line: &str) -> Read {
        // A cell may name the class, which is a hero's name too.
        let is_card = |name: &str| self.is_card(name) && name_lookup::class(name).is_err();
        let row = spreadsheet::headerless_row(line, is_card).transpose()?;
        let row = row.as_ref().map(|(count, name)| {
            (count.as_deref().map_or(Count::Absent, Count::Before), name.as_str())
        });
        let readings: Vec<_> = row.into_iter().chain(line_syntax::entries(line)).collect();
        let several = line_syntax::split_entries(line, |entry| self.is_entry(entry));
        if several.iter().filter(|entry| self.is_entry(entry)).nth(1).is_some() {
            return several.into_iter().try_for_each(|entry| self.read_one_of_several(entry));
        }
        if let Some(&(count, name)) = readings.iter().find(|(_, name)| self.is_card(name)) {
            return self.add(count, name);
        }
        let counted = readings.iter().find(|(count, _)| *count != Count::Absent);
        let &(count, name) = counted.unwrap_or(&readings[0]);
        self.read_other_line(line, count, name)
    }

    fn read_one_of_several(&mut self, entry: &str) -> Read {
        let readings: Vec<_> = line_syntax::entries(entry).collect();
        let fitting = readings.iter().find(|(_, name)| self.is_card(name));
        fitting.or(readings.last()).map_or(Ok(()), |&(count, name)| self.add(count, name))
    }

    /// A line that names no card is a heading, a title or remark at the top, or else a mistake.
    fn read_other_line(&mut self, line: &str, count: Count<'_>, name: &str) -> Read {
        if line_syntax::is_heading(line) || spreadsheet::is_ambiguous_header(line) {
            return Ok(());
        }
        if is_foreign_code(line) && !self.listed.is_empty() {
            self.skip_line(line);
            return Ok(());
        }
        let is_opening =
            self.header.is_none() && self.listed.is_empty() && self.problems.is_empty();
        let has_count = line_syntax::has_marked_count(line)
            || matches!(count, Count::Before(count) if line.starts_with(count));
        if !is_opening || has_count || self.names.is_typo(name) {
            return Err(self.names.unknown(name));
        }
        self.doubtful_title = matches!(count, Count::After("1" | "2") | Count::InBrackets(1 | 2))
            .then(|| LineProblem { line: self.line, kind: self.names.unknown(name) });
        if self.titles.is_empty() {
            self.titles.insert(None, truncated(line, MAX_TITLE_CHARACTERS));
        } else {
            self.skip_line(line);
        }
        Ok(())
    }

    fn add(&mut self, count: Count<'_>, name: &str) -> Read {
        let card = match self.names.find(name) {
            Some(card) => card?,
            None if line_syntax::is_heading(name) => return Ok(()),
            None => return Err(self.names.unknown(name)),
        };
        let is_like_title = matches!(count, Count::After(_) | Count::InBrackets(_));
        self.problems.extend(self.doubtful_title.take().filter(|_| is_like_title));
        let copies = match count {
            Count::Absent => 1,
            Count::Before(count) | Count::After(count) => line_syntax::copies(count)?,
            Count::InBrackets(number) => {
                self.bracketed.push((card, number.into()));
                return self.add_copies(card, 1);
            }
        };
        self.add_copies(card, copies)
    }

    fn add_copies(&mut self, card: CardId, copies: usize) -> Read {
        if self.listed.len() + copies > MAX_CARDS {
            return Err(LineProblemKind::TooManyCards);
        }
        self.listed.extend(std::iter::repeat_n(card, copies));
        Ok(())
    }

    pub(super) fn count_bracketed_numbers(&mut self) -> Read {
        if whole_list::are_costs(&self.bracketed, self.cards) {
            return Ok(());
        }
        for (card, copies) in std::mem::take(&mut self.bracketed) {
            let copies = line_syntax::copies(&copies.to_string())?;
            if let Some(index) = self.listed.iter().position(|&listed| listed == card) {
                self.listed.swap_remove(index);
            }
            self.add_copies(card, copies)?;
        }
        Ok(())
    }
}

/// The code that other games' exports end with: one long word of base 64.
fn is_foreign_code(line: &str) -> bool {
    line.len() >= 24
        && line.contains(|letter: char| letter.is_ascii_digit() || letter == '=')
        && line.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte))
}
