//! What can be wrong with card files, and where.

use std::fmt;

use super::ProblemKind;

/// One problem in a card file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {message}")]
#[non_exhaustive]
pub struct CardProblem {
    /// The file's name, as it was given to the loader.
    pub file: String,
    /// The line, counted from 1.
    pub line: usize,
    /// The object keys and array indices that lead to the value, where they are known.
    pub path: Vec<String>,
    /// What is wrong, in English, with the nearest valid name if there is one.
    pub message: String,
    /// The kind of problem, which is one of [`Self::CODES`].
    pub code: &'static str,
    /// The values in the message, by name, for a translation to use.
    pub details: Vec<(&'static str, String)>,
}

impl CardProblem {
    /// Every kind of problem. A later release may know more.
    pub const CODES: &[&str] = ProblemKind::CODES;

    pub(super) fn new(file: &str, line: usize, path: &[String], problem: &ProblemKind) -> Self {
        let ((code, details), message) = (problem.parts(), problem.to_string());
        Self { file: file.to_owned(), line, path: path.to_vec(), message, code, details }
    }
}

/// Every problem in a set of card files, in order of file and line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct CardErrors(pub Vec<CardProblem>);

impl fmt::Display for CardErrors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(CardProblem::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

/// The way from the root of a JSON document to one value: object keys and array indices.
pub(super) type Path = Vec<String>;

/// Problems found in one JSON document, each at its path.
#[derive(Debug, Default)]
pub(super) struct ProblemList {
    pub(super) path: Path,
    pub(super) found: Vec<(Path, ProblemKind)>,
}

impl ProblemList {
    /// The most that are reported. Finding each one's line and nearest name takes time.
    pub(super) const MAX: usize = 100;

    pub(super) fn report(&mut self, problem: impl FnOnce() -> ProblemKind) {
        if self.found.len() < Self::MAX {
            self.found.push((self.path.clone(), problem()));
        }
    }
}
