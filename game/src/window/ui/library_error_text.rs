//! The errors of decks and card files, as sentences in the player's language.

use std::path::Path;

use sealbound_rules::decklist::{LineProblem, LineProblemKind};
use sealbound_rules::{CardProblem, DeckProblem, Format};

use super::error_text::{about_file, explain_io, message};
use crate::library::{LibraryError, SavedDeck};
use crate::locale::Locale;
use crate::window::app_state::AppState;

/// A sentence for each problem; none if the deck can be played.
pub(crate) fn deck_problems(deck: &SavedDeck, app: &AppState) -> Vec<String> {
    let (locale, cards) = (app.locale, app.library.cards());
    if let Some(error) = &deck.unreadable {
        return vec![explain_library(error, locale)];
    }
    let name = |card| cards[card].name(locale.language());
    let problems =
        deck.deck().problems(cards, Format::STANDARD).into_iter().map(|problem| match problem {
            DeckProblem::WrongSize { found, needed } => {
                message(locale, "deck-size", &[("found", &found), ("needed", &needed)])
            }
            DeckProblem::NoHero(_) => locale.text("deck-no-class"),
            DeckProblem::NotAllowed { card, .. } => {
                message(locale, "deck-not-allowed", &[("name", &name(card))])
            }
            DeckProblem::TooManyCopies { card, found, allowed, .. } => message(
                locale,
                "deck-copies",
                &[("name", &name(card)), ("found", &found), ("allowed", &allowed)],
            ),
            other => other.to_string(),
        });
    deck.list
        .mistakes()
        .iter()
        .map(|mistake| explain_line_problem(mistake, locale))
        .chain(problems)
        .collect()
}

fn explain_line_problem(LineProblem { line, kind, .. }: &LineProblem, locale: Locale) -> String {
    let truncate = |text: &str| format!("{text:.48}");
    let fault = match kind {
        LineProblemKind::UnknownCard { name, nearest } => {
            message(locale, "deck-unknown-card", &[("name", &truncate(name)), ("nearest", nearest)])
        }
        LineProblemKind::UnknownClass { name, nearest } => message(
            locale,
            "deck-unknown-class",
            &[("name", &truncate(name)), ("nearest", nearest)],
        ),
        LineProblemKind::SharedName { name, ids } => message(
            locale,
            "deck-shared-name",
            &[("name", &truncate(name)), ("ids", &ids.join(", "))],
        ),
        LineProblemKind::BadCount(count) => {
            message(locale, "deck-bad-count", &[("count", &truncate(count))])
        }
        LineProblemKind::SecondClass => locale.text("deck-second-class"),
        LineProblemKind::NoClass => locale.text("deck-no-class"),
        LineProblemKind::UnclearCount => locale.text("deck-unclear-count"),
        LineProblemKind::CardsAboveDeck => locale.text("deck-cards-above-deck"),
        LineProblemKind::MistypedCode => locale.text("deck-mistyped-code"),
        LineProblemKind::NewerCode(_) => locale.text("error-newer-code"),
        LineProblemKind::ForeignCard => locale.text("deck-foreign-card"),
        LineProblemKind::ConflictingCode => locale.text("deck-conflicting-code"),
        LineProblemKind::TooManyCards | LineProblemKind::TooLong => locale.text("deck-too-long"),
        LineProblemKind::TooManyMistakes => locale.text("deck-too-many-mistakes"),
        other => other.to_string(),
    };
    message(locale, "deck-line", &[("line", line), ("fault", &fault)])
}

pub(crate) fn explain_library(error: &LibraryError, locale: Locale) -> String {
    match error {
        LibraryError::File(path, cause) => {
            about_file("error-file", path, &explain_io(cause, locale), locale)
        }
        LibraryError::NotUtf8(path) => {
            message(locale, "deck-not-utf8", &[("path", &path.display())])
        }
        LibraryError::MisplacedCardFile(path) => {
            message(locale, "deck-misplaced-card-file", &[("path", &path.display())])
        }
        LibraryError::OtherDeckFile(path) => {
            message(locale, "deck-other-file", &[("path", &path.display())])
        }
        LibraryError::TooLarge(path, most) => {
            message(locale, "collection-large-file", &[("path", &path.display()), ("most", most)])
        }
        LibraryError::CardFileInTheWay(path) => {
            message(locale, "editor-file-in-the-way", &[("path", &path.display())])
        }
        LibraryError::Cards(errors) => {
            Vec::from_iter(errors.0.iter().map(|it| explain_in_file(it, locale))).join("\n")
        }
        LibraryError::NoDeckList(_) => locale.text("deck-no-list"),
        other => other.to_string(),
    }
}

pub(crate) fn explain_card_problem(problem: &CardProblem, locale: Locale) -> String {
    let details = problem.details.iter().map(|(name, value)| (*name, value.as_str().into()));
    locale.format(&format!("flaw-{}", problem.code), &Vec::from_iter(details))
}

fn explain_in_file(problem: &CardProblem, locale: Locale) -> String {
    let file = Path::new(&problem.file).file_name().unwrap_or_default().display();
    let flaw = explain_card_problem(problem, locale);
    message(locale, "flaw-location", &[("file", &file), ("line", &problem.line), ("flaw", &flaw)])
}
