//! What can be wrong with a line of a deck list.

use super::{MAX_BYTES, MAX_CARDS, MAX_COPIES};

/// A line of a deck list that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {kind}")]
#[non_exhaustive]
pub struct LineProblem {
    /// The line, counted from 1.
    pub line: usize,
    /// What is wrong with it.
    pub kind: LineProblemKind,
}

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum LineProblemKind {
    #[error("no card is called \"{name:.48}\"; the nearest is {nearest}")]
    UnknownCard { name: String, nearest: String },
    #[error("several cards are called \"{name:.48}\"; write one of the ids {}", ids.join(", "))]
    SharedName { name: String, ids: Vec<String> },
    #[error("no class is called \"{name:.48}\"; the nearest is {nearest}")]
    UnknownClass { name: String, nearest: String },
    #[error("an earlier line names another class")]
    SecondClass,
    #[error("every card is neutral, so the list needs a line such as \"Class: Warden\"")]
    NoClass,
    #[error("\"{0:.48}\" is not a number of copies from 0 to {MAX_COPIES}")]
    BadCount(String),
    #[error("this row has several numbers; put a header such as \"Count,Name,Cost\" above it")]
    UnclearCount,
    #[error("this deck code is mistyped or cut short")]
    MistypedCode,
    #[error("this deck code has version {0}, which needs a newer release of Sealbound")]
    NewerCode(u32),
    #[error("this deck code holds a card that this card set lacks, or cannot tell from another")]
    ForeignCard,
    #[error("this deck code is for another deck than the rest of the list; remove one of them")]
    ConflictingCode,
    #[error("a deck list holds at most {MAX_CARDS} cards")]
    TooManyCards,
    #[error("a deck list takes at most {MAX_BYTES} bytes")]
    TooLong,
    #[error("too many lines are wrong; the list was not read past this one")]
    TooManyMistakes,
    #[error(
        "the cards above this heading may be a side board; head them \"Sideboard\" or \"Deck\""
    )]
    CardsAboveDeck,
}
