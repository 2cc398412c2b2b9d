//! Splits a scenario's text into statements.

use super::words::one_of;
use super::{ErrorMessage, MAX_BYTES, ScenarioError};
use crate::pasted_text::plain_lines;
use crate::{RULES_VERSION, RulesVersion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StatementKind {
    Version,
    Cards,
    Card,
    Case,
    Board,
    Command,
    Refuse,
    Expect,
}

/// One statement, without the word that gave its kind unless that is part of it.
#[derive(Clone, Debug)]
pub(super) struct Statement {
    pub(super) number: usize,
    pub(super) kind: StatementKind,
    pub(super) text: String,
}

impl Statement {
    pub(super) fn error(&self, message: impl Into<ErrorMessage>) -> ScenarioError {
        ScenarioError { line: self.number, message: message.into() }
    }

    fn new(number: usize, text: &str) -> Result<Self, ErrorMessage> {
        // A Chinese keyboard types these in full width. In a title or a card's JSON they are text.
        let start = text.get(..4).unwrap_or_default();
        let is_text = start.eq_ignore_ascii_case("case") || start.eq_ignore_ascii_case("card");
        let text = &if is_text {
            text.into()
        } else {
            text.replace('：', ":").replace(['，', '、'], ",")
        };
        let (first, rest) = text.split_at(text.find([' ', '\t', ':', '：']).unwrap_or(text.len()));
        let without_comment = |text: &str| text.split('#').next().unwrap_or_default().to_owned();
        let of_player = if without_comment(rest).contains(':') {
            StatementKind::Board
        } else {
            StatementKind::Command
        };
        let kinds = [
            ("version", StatementKind::Version),
            ("cards", StatementKind::Cards),
            ("card", StatementKind::Card),
            ("case", StatementKind::Case),
            ("you", of_player),
            ("enemy", of_player),
            ("both", StatementKind::Board),
            ("turn", StatementKind::Board),
            ("first", StatementKind::Board),
            ("seed", StatementKind::Board),
            ("refuse", StatementKind::Refuse),
            ("expect", StatementKind::Expect),
        ];
        let kind = one_of("statement", &first.to_lowercase(), &kinds)?;
        let rest = rest.trim_start().trim_start_matches([':', '：']);
        let text = match kind {
            StatementKind::Card | StatementKind::Case => rest.to_owned(),
            StatementKind::Board | StatementKind::Command => without_comment(text).to_lowercase(),
            _ => without_comment(rest).to_lowercase(),
        };
        Ok(Self { number, kind, text: text.trim().to_owned() })
    }
}

/// The version that `text` spells, with no sign and no leading zero.
fn version(text: &str) -> Option<RulesVersion> {
    let version = RulesVersion::try_from(text.parse::<u16>().ok()?).ok()?;
    (version.to_string() == text).then_some(version)
}

/// The version of the rules, and the statements after it.
pub(super) fn read(text: &str) -> Result<(RulesVersion, Vec<Statement>), ScenarioError> {
    let at = |line, message| ScenarioError { line, message };
    if text.len() > MAX_BYTES {
        return Err(at(1, format!("a scenario takes at most {MAX_BYTES} bytes")));
    }
    let text = plain_lines(text);
    let numbered = (1..).zip(text.lines().map(str::trim));
    let mut statements = numbered.filter(|(_, text)| !text.is_empty() && !text.starts_with('#'));
    let (number, first) = statements.next().unwrap_or((1, ""));
    let Ok(Statement { kind: StatementKind::Version, text: found, .. }) =
        Statement::new(number, first)
    else {
        return Err(at(number, format!("a scenario starts with `version {RULES_VERSION}`")));
    };
    let rules = version(&found).ok_or_else(|| {
        let newest = format!("this release reads up to version {RULES_VERSION}");
        at(number, format!("this scenario has version {found:.16}, and {newest}"))
    })?;
    let mut lines = Vec::<Statement>::new();
    for (number, text) in statements {
        let is_json = text.starts_with(['{', '}', '[', ']', '"']);
        match lines.last_mut().filter(|last| is_json && last.kind == StatementKind::Card) {
            Some(card) => card.text.extend([" ", text]),
            None => {
                lines.push(Statement::new(number, text).map_err(|message| at(number, message))?)
            }
        }
    }
    match lines.iter().find(|line| line.kind == StatementKind::Version) {
        Some(again) => Err(again.error("a scenario gives its version once")),
        None => Ok((rules, lines)),
    }
}
