//! `deck list` and `deck check`.

use sealbound_rules::{CardSet, Format, Language, decklist};
use serde_json::{Value, json};

use crate::cli::{Belongings, Options, Outcome, Output, Status};
use crate::library::SavedDeck;

#[derive(Debug, clap::Subcommand)]
pub(in crate::cli) enum Command {
    /// Print the starter decks and the decks in the profile
    List,
    /// Print a deck's cards, its code, and all that keeps it from being played
    Check {
        /// A file, a deck's name or a deck code
        deck: String,
    },
}

pub(super) fn run(command: Command, options: &Options, output: Output) -> Outcome {
    let Belongings { library, .. } = Belongings::open(options, output)?;
    let (cards, language) = (library.cards(), options.lang.unwrap_or_default());
    match command {
        Command::List => {
            for deck in library.decks() {
                let report = Report::of(&deck, cards, language);
                output.event("deck", report.fields(), report.summary());
            }
            Ok(Status::Fine)
        }
        Command::Check { deck } => {
            let deck = library.find_deck(&deck)?;
            let report = Report::of(&deck, cards, language);
            output.event("deck", report.fields(), report.in_full());
            Ok(if report.problems.is_empty() { Status::Fine } else { Status::Failed })
        }
    }
}

struct Report<'a> {
    saved: &'a SavedDeck,
    cards: &'a CardSet,
    language: Language,
    problems: Vec<String>,
}

impl<'a> Report<'a> {
    fn of(saved: &'a SavedDeck, cards: &'a CardSet, language: Language) -> Self {
        Self { saved, cards, language, problems: saved.problems(cards, Format::STANDARD) }
    }

    fn fields(&self) -> Value {
        let Self { saved, cards, language, .. } = *self;
        let counts = saved.deck().counts().map(|(card, count)| {
            json!({ "id": cards[card].id(), "name": cards[card].name(language), "count": count })
        });
        json!({
            "id": saved.id,
            "name": saved.name(language),
            "class": saved.deck().class(),
            "plan": saved.plan(language),
            "legal": self.problems.is_empty(),
            "cards": counts.collect::<Vec<_>>(),
            "problems": self.problems,
            "notes": self.notes().collect::<Vec<_>>(),
            "code": decklist::code(saved.deck(), cards),
        })
    }

    fn summary(&self) -> String {
        let Self { saved, language, .. } = *self;
        let (name, class) = (saved.name(language), saved.deck().class().name(language));
        let remark = match self.problems.first() {
            Some(problem) => format!("Draft: {problem}"),
            None => saved.plan(language).unwrap_or_default().to_owned(),
        };
        format!("{:<18}{name} ({class})  {remark}", format!("{} ", saved.id)).trim_end().to_owned()
    }

    /// A deck list that reads back as the same deck, with the findings as its comments.
    fn in_full(&self) -> String {
        let Self { saved, cards, language, .. } = *self;
        let list = decklist::write(saved.deck(), Some(saved.name(language)), cards, language);
        let mut remarks: Vec<_> = self.notes().collect();
        if self.problems.is_empty() {
            remarks.push(format!("Legal. Its code: {}", decklist::code(saved.deck(), cards)));
        }
        remarks.extend(self.problems.iter().map(|problem| format!("Not legal: {problem}")));
        remarks.iter().fold(list, |text, remark| format!("{text}\n// {remark}"))
    }

    fn notes(&self) -> impl Iterator<Item = String> {
        let lines = self.saved.list.passed_over().iter();
        lines.map(|(line, text)| format!("line {line} names no card and was passed over: {text}"))
    }
}
