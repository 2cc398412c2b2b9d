//! A board, some commands and the expected result, in a few lines of text.
//!
//! ```
//! # use std::sync::Arc;
//! # use sealbound_rules::{CardSet, scenario::Scenario};
//! let text = "
//! version 1
//! cards own
//! card wolf minion 3/2 charge
//! you hand: wolf
//! you play wolf
//! you attack enemy with wolf
//! expect enemy life: 27
//! ";
//! let scenario = Scenario::parse(text, &Arc::new(CardSet::load([])?))?;
//! scenario.cases()[0].run()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board_setup;
mod board_spec;
mod card_list;
mod card_names;
mod commands;
mod expect;
mod inline_cards;
mod statements;
mod words;

use std::sync::Arc;

use crate::engine::SlowCardLimit;
use crate::simulation::CheckedDealer;
use crate::{CardSet, Dealer, RulesVersion};
use board_spec::BoardSpec;
use statements::{Statement, StatementKind};

/// The most that a scenario's text may take.
pub const MAX_BYTES: usize = 1 << 18;
const MAX_CASES: usize = 500;

/// A line that is malformed, or whose command or expectation fails.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
#[non_exhaustive]
pub struct ScenarioError {
    /// The line, counted from 1.
    pub line: usize,
    /// What is wrong, with the nearest valid name if there is one.
    pub message: String,
}

/// What is wrong with the current line. It becomes a [`ScenarioError::message`].
type ErrorMessage = String;

/// The cases of one text. There is at least one.
#[derive(Clone, Debug)]
pub struct Scenario {
    cases: Vec<Case>,
}

/// One board with its commands and expectations.
#[derive(Clone, Debug)]
pub struct Case {
    name: String,
    start: Dealer,
    script: Vec<Statement>,
}

impl Scenario {
    /// Reads the text and sets up its boards, with `cards` beside any that it defines.
    ///
    /// # Errors
    /// The first line that is malformed.
    pub fn parse(text: &str, cards: &Arc<CardSet>) -> Result<Self, ScenarioError> {
        let (rules, lines) = statements::read(text)?;
        Self::from_lines(rules, lines, cards)
    }

    /// The rules that the first line of `text` names, by which a caller can choose its cards.
    ///
    /// # Errors
    /// If that line is missing, or the text is malformed before its statements can be told apart.
    pub fn rules_version(text: &str) -> Result<RulesVersion, ScenarioError> {
        Ok(statements::read(text)?.0)
    }

    fn from_lines(
        rules: RulesVersion,
        mut lines: Vec<Statement>,
        cards: &Arc<CardSet>,
    ) -> Result<Self, ScenarioError> {
        let cards = inline_cards::card_set(rules, &lines, cards)?;
        lines.iter_mut().for_each(|line| card_names::replace_with_ids(line, &cards));
        let titles: Vec<_> = lines.iter().filter(|line| line.kind == StatementKind::Case).collect();
        if let Some(extra) = titles.get(MAX_CASES) {
            return Err(extra.error(format!("a scenario has at most {MAX_CASES} cases")));
        }
        let mut sections = lines.split(|line| line.kind == StatementKind::Case);
        let (shared, script) =
            BoardSpec::default().with(sections.next().unwrap_or_default(), &cards)?;
        if titles.is_empty() {
            let start = shared
                .build(rules, &cards)
                .map_err(|message| ScenarioError { line: 1, message })?;
            return Ok(Self { cases: vec![Case { name: String::new(), start, script }] });
        }
        if let Some(stray) = script.first() {
            return Err(stray.error("commands and expectations belong under a `case`"));
        }
        let cases = titles.into_iter().zip(sections).map(|(title, lines)| {
            let (spec, script) = shared.clone().with(lines, &cards)?;
            let start = spec.build(rules, &cards).map_err(|message| title.error(message))?;
            Ok(Case { name: title.text.clone(), start, script })
        });
        Ok(Self { cases: cases.collect::<Result<_, _>>()? })
    }

    /// Lets a case under rules 1 run on, however [slow](crate::Game::stop_if_slow) its cards are.
    pub fn allow_slow_cards(&mut self) {
        for case in &mut self.cases {
            case.start.game.slow_card_limit = SlowCardLimit::Off;
        }
    }

    /// Its cases, in order.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The board of the first case, before any command. "You" are the host.
    pub fn dealer(&self) -> Dealer {
        self.cases[0].start.clone()
    }
}

impl Case {
    /// Its title, which is empty if the text has no `case` line.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Plays the commands, checking the expectations and the invariants of the rules.
    ///
    /// # Errors
    /// The first line that fails.
    pub fn run(&self) -> Result<(), ScenarioError> {
        let mut checked = CheckedDealer::new(self.start.clone());
        self.script.iter().try_for_each(|line| {
            match line.kind {
                StatementKind::Expect => expect::check(&line.text, checked.dealer()),
                StatementKind::Refuse => commands::check_refused(&line.text, checked.dealer()),
                _ => commands::play(&line.text, &mut checked),
            }
            .map_err(|message| line.error(message))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Arc, CardSet, RulesVersion, Scenario, statements};

    #[test]
    fn the_version_line_selects_the_rules_of_every_case() {
        let cards = Arc::new(CardSet::load([]).unwrap());
        for text in ["version 1\ncards own", "version 1\ncards own\ncase one\ncase two"] {
            let (rules, lines) = statements::read(text).unwrap();
            assert_eq!(rules, RulesVersion::V1);
            for case in Scenario::from_lines(RulesVersion::UNRELEASED, lines, &cards).unwrap().cases
            {
                assert_eq!(case.start.game().rules_version(), RulesVersion::UNRELEASED);
            }
        }
    }

    #[test]
    fn a_version_is_a_plain_released_number() {
        for number in ["0", "01", "+1", "1.0", "65537", "one", ""] {
            let error = statements::read(&format!("version {number}")).unwrap_err();
            assert!(error.message.starts_with(&format!("this scenario has version {number},")));
        }
    }
}
