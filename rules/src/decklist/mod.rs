//! Deck lists as players type, paste and export them, and short deck codes.
//!
//! ```
//! # use sealbound_rules::{CardSet, Class, decklist::DeckList};
//! # let cards = CardSet::load(sealbound_assets::CARDS.files())?;
//! let list = DeckList::read("Class: Warden\n2x ash wolf\n", &cards);
//! assert_eq!((list.deck().class(), list.deck().cards().len()), (Class::Warden, 2));
//! # Ok::<(), sealbound_rules::CardErrors>(())
//! ```

mod code;
mod line_problem;
mod line_syntax;
mod name_lookup;
mod reader;
mod side_board;
mod spreadsheet;
mod whole_list;

use std::collections::BTreeMap;

use crate::{CardSet, Deck, Language};
pub use code::{code, is_code};
pub use line_problem::{LineProblem, LineProblemKind};
pub(crate) use name_lookup::NameLookup;

/// The 0.1.0 name of [`LineProblem`].
pub use line_problem::LineProblem as Mistake;
/// The 0.1.0 name of [`LineProblemKind`].
pub use line_problem::LineProblemKind as MistakeKind;

/// Bytes in one deck list.
pub const MAX_BYTES: usize = 1 << 16;
/// Copies on one line. A draft may have more than a legal deck's two.
const MAX_COPIES: usize = 99;
/// Cards in one list, which is far more than any deck may hold.
const MAX_CARDS: usize = 999;

/// What a deck list says, as far as it could be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckList {
    deck: Deck,
    titles: Translations,
    plans: Translations,
    problems: Vec<LineProblem>,
    skipped_lines: Vec<(usize, String)>,
    side_board: Vec<(usize, String)>,
}

/// A text for any language, under `None`, and its translations.
type Translations = BTreeMap<Option<Language>, String>;

impl DeckList {
    /// Reads a list or a code. What cannot be read becomes a [`LineProblem`]; the rest is kept.
    pub fn read(text: &str, cards: &CardSet) -> Self {
        reader::read(text, cards)
    }

    /// The deck, which may be an illegal draft.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// The deck alone.
    pub fn into_deck(self) -> Deck {
        self.deck
    }

    /// The same list with its deck [remapped](Deck::remapped) to another set.
    pub fn remapped(&self, from: &CardSet, to: &CardSet) -> Option<Self> {
        Some(Self { deck: self.deck.remapped(from, to)?, ..self.clone() })
    }

    /// The deck's name, if the list gives one.
    pub fn title(&self, language: Language) -> Option<&str> {
        translation(&self.titles, language)
    }

    /// How the deck means to win, if the list says.
    pub fn plan(&self, language: Language) -> Option<&str> {
        translation(&self.plans, language)
    }

    /// The lines that could not be read.
    pub fn problems(&self) -> &[LineProblem] {
        &self.problems
    }

    /// The number and text of each line that was skipped as a probable comment.
    pub fn skipped_lines(&self) -> &[(usize, String)] {
        &self.skipped_lines
    }

    /// The number and text of each line that was left out as part of a side board.
    pub fn side_board(&self) -> &[(usize, String)] {
        &self.side_board
    }

    /// The 0.1.0 name of [`remapped`](Self::remapped).
    pub fn carried(&self, from: &CardSet, to: &CardSet) -> Option<Self> {
        self.remapped(from, to)
    }

    /// The 0.1.0 name of [`problems`](Self::problems).
    pub fn mistakes(&self) -> &[LineProblem] {
        self.problems()
    }

    /// The 0.1.0 name of [`skipped_lines`](Self::skipped_lines).
    pub fn passed_over(&self) -> &[(usize, String)] {
        self.skipped_lines()
    }
}

fn translation(texts: &Translations, language: Language) -> Option<&str> {
    let fitting = texts.get(&Some(language)).or(texts.get(&None));
    fitting.or(texts.values().next()).map(String::as_str)
}

/// The deck as a list that [`DeckList::read`] reads back, cheapest cards first.
///
/// # Panics
/// If the deck holds a card of another set.
pub fn write(deck: &Deck, title: Option<&str>, cards: &CardSet, language: Language) -> String {
    let mut lines: Vec<_> =
        title.iter().map(|title| format!("### {}", title.replace(char::is_control, " "))).collect();
    lines.push(format!("# Class: {}", deck.class().name(language)));
    let mut counts: Vec<_> = deck.counts().collect();
    counts.sort_by_key(|&(card, _)| cards[card].cost());
    for (card, count) in counts {
        let name = cards[card].name(language);
        let read_back = DeckList::read(&format!("{count} {name}"), cards);
        let is_clear = read_back.deck.counts().eq([(card, count)]);
        lines.push(format!("{count} {}", if is_clear { name } else { cards[card].id() }));
    }
    // Counts that run 1, 2, 3, 4 would be read as line numbers.
    if whole_list::is_numbered(&lines) {
        for line in lines.iter_mut().filter(|line| !line.starts_with('#')) {
            *line = line.replacen(' ', "x ", 1);
        }
    }
    lines.join("\n") + "\n"
}
