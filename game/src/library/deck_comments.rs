//! Writing a deck list again without losing what the player wrote around its cards.

use sealbound_rules::decklist::{self, DeckList, LineProblemKind};
use sealbound_rules::{CardSet, Class, Deck, Language};

/// What a list holds beside its name, class and cards, and keeps when it is written again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DeckComments {
    comments: Vec<String>,
    /// Lines that were meant as cards and could not be read.
    pub(crate) unread: Vec<String>,
}

impl DeckComments {
    pub(crate) fn of(text: &str, list: &DeckList) -> Self {
        let plans = Language::ALL.into_iter().filter_map(|language| {
            Some(format!("# Plan ({}): {}", language.code(), list.plan(language)?))
        });
        let text = text.replace('\u{feff}', "").replace("\r\n", "\n");
        let lines: Vec<_> = text.split(['\n', '\r', '\u{2028}', '\u{2029}']).collect();
        let comments = lines.iter().filter_map(|line| Some(line[line.find("//")?..].to_owned()));
        let skipped_lines = list.skipped_lines().iter().map(|(_, line)| format!("// {line}"));
        let side_board = list.side_board().iter().map(|(_, line)| format!("// Side board: {line}"));
        let unread = list.mistakes().iter().filter(|mistake| {
            use LineProblemKind::{CardsAboveDeck, NoClass, SecondClass};
            !matches!(mistake.kind, NoClass | SecondClass | CardsAboveDeck)
        });
        let unread = unread.filter_map(|mistake| lines.get(mistake.line - 1)?.split("//").next());
        Self {
            comments: plans.chain(comments).chain(skipped_lines).chain(side_board).collect(),
            unread: unread.map(str::to_owned).collect(),
        }
    }

    /// The whole list.
    pub(crate) fn around(&self, deck: &Deck, name: &str, cards: &CardSet, to: Language) -> String {
        let title = Some(name.trim()).filter(|name| !name.is_empty());
        let mut list = decklist::write(deck, title, cards, to);
        if deck.class() == Class::Neutral {
            // A draft of neutral cards has no class yet.
            list = list.replace(&format!("# Class: {}\n", deck.class().name(to)), "");
        }
        self.unread.iter().chain(&self.comments).fold(list, |text, line| text + line + "\n")
    }
}
