//! The forms that one line of a deck list takes.

use super::name_lookup::key;
use super::{LineProblemKind, MAX_COPIES};
use crate::Language;

const TIMES: [char; 7] = ['x', 'X', '×', '*', 'ｘ', 'Ｘ', '张'];
const OPENING: [char; 4] = ['(', '[', '（', '【'];
const CLOSING: [char; 4] = [')', ']', '）', '】'];

/// A line such as `Class: Warden` or `Plan (zh): ...`.
pub(super) enum Field {
    Class,
    Title(Option<Language>),
    Plan(Option<Language>),
    /// Something that exports say and a deck does not need.
    Other,
}

pub(super) fn field(line: &str) -> Option<(Field, &str)> {
    let (label, value) = line.split_once([':', '：'])?;
    let label = key(label);
    let translated = Language::ALL
        .into_iter()
        .find_map(|language| Some((label.strip_suffix(language.code())?, Some(language))));
    let field = match translated.unwrap_or((&label, None)) {
        ("class" | "职业", _) => Field::Class,
        ("name" | "title" | "deck" | "deckname" | "名称" | "套牌" | "卡组", language) => {
            Field::Title(language)
        }
        ("plan" | "思路", language) => Field::Plan(language),
        ("format" | "模式", _) => Field::Other,
        _ => return None,
    };
    Some((field, value.trim()))
}

/// Whether the line only heads a part of the list, as `Deck` and `Minions (12):` do.
pub(super) fn is_heading(line: &str) -> bool {
    const HEADINGS: &str = "deck decklist main maindeck mainboard cards minions spells weapons \
        seals neutral total 套牌 卡组 随从 法术 武器 封印 中立 合计";
    let word = key(line).replace(|letter: char| letter.is_ascii_digit(), "");
    HEADINGS.split_whitespace().any(|heading| heading == word)
}

/// The line without the quote marks of a mail and the emphasis of Markdown, and with `2x` for
/// `2 copies`. A comment, which may hold a title or a plan, stays as it is.
pub(super) fn without_markup(line: &str) -> String {
    let unquoted = line.trim_start_matches(['>', ' ']);
    let line = if line.trim_start().starts_with('>') { unquoted } else { line };
    if line.trim_start().starts_with('#') {
        return line.to_owned();
    }
    // What is struck out becomes a comment. The bullet keeps `2x` from passing for an export's card.
    let comment = if line.contains("~~") { "# - " } else { "" };
    let unmarked = |line: String, mark: &&str| line.replace(mark, "");
    let line = ["**", "__", "~~", "`"].iter().fold(format!("{comment}{line}"), unmarked);
    if field(&line).is_some() {
        return line;
    }
    [" copies of", " copy of", " copies", " copy"].iter().fold(line, |line, words| {
        line.replace(&format!("1{words}"), "1x").replace(&format!("2{words}"), "2x")
    })
}

/// What a line says about its copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Count<'a> {
    Absent,
    Before(&'a str),
    After(&'a str),
    /// A lone number in brackets, which is a count in some lists and a cost in others.
    InBrackets(u8),
}

/// Each way to read the line as a count and a name.
pub(super) fn entries(line: &str) -> impl Iterator<Item = (Count<'_>, &str)> {
    let line = without_bullet(line);
    let bare = bracketed_number(line)
        .map_or((Count::Absent, line), |(number, name)| (Count::InBrackets(number), name));
    let before = count_first(line).map(|(count, name)| (Count::Before(count), name));
    let after = count_last(line).map(|(count, name)| (Count::After(count), name));
    let counted = before.into_iter().chain(after).map(|(count, name)| (count, without_cost(name)));
    let exported = counted.clone().take(1).map(|(count, name)| (count, without_printing(name)));
    [bare].into_iter().chain(counted).chain(exported)
}

/// The line from its first letter, digit or bracket on. A sign stays with its number.
fn without_bullet(line: &str) -> &str {
    let line = ["- [ ]", "- [x]"].iter().find_map(|it| line.strip_prefix(it)).unwrap_or(line);
    let starts_entry = |&(at, letter): &(usize, char)| {
        letter.is_alphanumeric()
            || letter == '×'
            || OPENING.contains(&letter)
            || (letter == '-' && line[at + 1..].starts_with(|next: char| next.is_ascii_digit()))
    };
    line.char_indices().find(starts_entry).map_or("", |(at, _)| line[at..].trim_end())
}

/// The entries of a line that has several, such as `2 Ash Wolf, 1 Edda, the Grey`.
pub(super) fn split_entries(line: &str, is_entry: impl Fn(&str) -> bool) -> Vec<&str> {
    let separators = line.match_indices([',', ';', '，', '；', '、', '/', '|']);
    let mut ends: Vec<_> = separators.map(|(at, mark)| (at, at + mark.len())).collect();
    ends.push((line.len(), line.len()));
    let (mut found, mut start, mut ends) = (Vec::new(), 0, ends.into_iter().peekable());
    while let Some(end) = ends.next() {
        // A name can have one separator in it.
        let (end, next) = ends.next_if(|&(end, _)| is_entry(&line[start..end])).unwrap_or(end);
        found.push(line[start..end].trim());
        start = next;
    }
    found.retain(|entry| entry.contains(char::is_alphanumeric));
    found
}

/// Whether the line has a count with a mark, such as `x2`, which no title would have.
pub(super) fn has_marked_count(line: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let last = line.trim_end_matches(')').rsplit([' ', '(']).next().unwrap_or_default();
    let marked = last.strip_suffix(TIMES).or(last.trim_end_matches(is_digit).strip_suffix(TIMES));
    last.contains(is_digit)
        && marked.is_some_and(|rest| !rest.ends_with(|c: char| c.is_ascii_alphabetic()))
}

/// Whether a line after `#` is a card of an export, `2x (3) Ash Wolf`, and not a comment.
pub(super) fn is_exported_card(line: &str) -> bool {
    let rest = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    rest.len() < line.len()
        && rest.trim_start().strip_prefix(TIMES).is_some_and(|rest| rest.starts_with([' ', '(']))
}

/// The number of copies that `count` spells. A spreadsheet may write `2.0` or `2,00`.
pub(super) fn copies(count: &str) -> Result<usize, LineProblemKind> {
    let number = count.trim_matches(TIMES).trim();
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let copies = whole.parse().ok().filter(|_| matches!(fraction, "" | "0" | "00"));
    copies
        .filter(|&copies| copies <= MAX_COPIES)
        .ok_or_else(|| LineProblemKind::BadCount(count.into()))
}

/// `2 Ash Wolf`, `2x Ash Wolf`, `x2 Ash Wolf`. A sign or a fraction stays in the count, to be
/// refused.
fn count_first(line: &str) -> Option<(&str, &str)> {
    let bracketed = line.strip_prefix(OPENING).and_then(|rest| rest.split_once(CLOSING));
    if let Some((count, name)) = bracketed.filter(|(count, _)| count.contains(TIMES)) {
        return copies(count).is_ok().then(|| (count, name.trim()));
    }
    let line = line.strip_prefix(TIMES).unwrap_or(line);
    let name = line.trim_start_matches(|letter| matches!(letter, '0'..='9' | '.' | '-'));
    let count = &line[..line.len() - name.len()];
    let name = name.trim_start();
    let unmarked = name
        .strip_prefix(TIMES)
        .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic()));
    count.contains(|c: char| c.is_ascii_digit()).then(|| (count, unmarked.unwrap_or(name).trim()))
}

/// `Ash Wolf x2`, `Ash Wolf 2x`, `Ash Wolf (x2)`, `Ash Wolf 2`. A bare `(2)` may be a cost.
fn count_last(line: &str) -> Option<(&str, &str)> {
    let inner = line.strip_suffix(CLOSING).unwrap_or(line);
    let rest = inner.strip_suffix(TIMES).unwrap_or(inner);
    let name = rest.trim_end_matches(|letter| matches!(letter, '0'..='9' | '.' | '-'));
    let count = &rest[name.len()..];
    let name = name.trim_end();
    if !count.contains(|c: char| c.is_ascii_digit()) || (name.ends_with(OPENING) && rest == inner) {
        return None;
    }
    let unmarked =
        name.strip_suffix(TIMES).filter(|rest| !rest.ends_with(|c: char| c.is_ascii_alphabetic()));
    Some((
        count,
        unmarked.unwrap_or(name).trim_end_matches([' ', ':']).trim_end_matches(OPENING).trim(),
    ))
}

/// A number in brackets before or after a name, and that name.
fn bracketed_number(text: &str) -> Option<(u8, &str)> {
    let before = text.strip_prefix(OPENING).and_then(|rest| rest.split_once(CLOSING));
    let after = text.strip_suffix(CLOSING).and_then(|rest| rest.rsplit_once(OPENING));
    let mut both = before.into_iter().chain(after.map(|(name, number)| (number, name)));
    both.find_map(|(number, name)| Some((number.trim().parse().ok()?, name.trim())))
}

fn without_cost(name: &str) -> &str {
    bracketed_number(name).map_or(name, |(_, name)| name)
}

/// The name without what deck sites put around it: `(SET) 12`, `[SET]` or a `[Category]`.
fn without_printing(name: &str) -> &str {
    let after_set = name.strip_prefix('[').and_then(|rest| rest.split_once("] "));
    let name = after_set.map_or(name, |(_, name)| name);
    let Some((before, rest)) = name.split_once(['(', '[']) else { return name };
    let (code, after) = rest.split_once([')', ']']).unwrap_or_default();
    let is_set = !code.contains(|letter: char| letter.is_lowercase()) || !after.is_empty();
    if is_set || name[before.len()..].starts_with('[') { before.trim() } else { name }
}
