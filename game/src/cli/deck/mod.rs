//! `deck list`, `deck check` and `deck tune`.

mod card_ratings;
mod tune;

use sealbound_rules::{CardSet, Format, Language, decklist};
use serde_json::{Value, json};

use super::simulate::win_rate;
use super::{CliResult, Context, Options, Output, Status};
use crate::library::SavedDeck;
pub(super) use tune::TuneError;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Print the starter decks and the decks in the profile
    List,
    /// Print a deck's cards, its code, and all that keeps it from being played
    Check {
        /// A file, a deck's name or a deck code
        deck: String,
    },
    /// Search for a strong deck, by playing bot games against the starters
    Tune(tune::Arguments),
}

pub(super) fn run(command: Command, options: &Options, output: Output) -> CliResult {
    let Context { library, .. } = Context::open(options, output)?;
    let (cards, language) = (library.cards(), options.lang.unwrap_or_default());
    match command {
        Command::List => {
            for deck in library.decks() {
                let checked = CheckedDeck::of(&deck, cards, language);
                output.event("deck", checked.fields(), checked.summary());
            }
            Ok(Status::Success)
        }
        Command::Check { deck } => {
            let deck = library.find_deck(&deck)?;
            let checked = CheckedDeck::of(&deck, cards, language);
            output.event("deck", checked.fields(), checked.in_full());
            Ok(if checked.problems.is_empty() { Status::Success } else { Status::Failed })
        }
        Command::Tune(arguments) => {
            let (deck, tally) = tune::search(&arguments, &library)?;
            let title = format!("Tuned {}", deck.class().name(Language::English));
            let list = decklist::write(&deck, Some(&title), cards, Language::English);
            let saved = SavedDeck::of_text("tuned", &list, cards);
            let checked = CheckedDeck::of(&saved, cards, language);
            let mut fields = checked.fields();
            fields["against_starters"] = win_rate::fields(tally.side_a);
            let rate = win_rate::sentence(tally.side_a);
            output.event(
                "deck",
                fields,
                format_args!("{}\n// Against the starters: {rate}", checked.in_full()),
            );
            Ok(Status::Success)
        }
    }
}

struct CheckedDeck<'a> {
    saved: &'a SavedDeck,
    cards: &'a CardSet,
    language: Language,
    problems: Vec<String>,
}

impl<'a> CheckedDeck<'a> {
    fn of(saved: &'a SavedDeck, cards: &'a CardSet, language: Language) -> Self {
        let problems = saved.problems(cards, Format::STANDARD);
        Self {
            saved,
            cards,
            language,
            problems: problems.iter().map(ToString::to_string).collect(),
        }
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
        let comment = match self.problems.first() {
            Some(problem) => format!("Draft: {problem}"),
            None => saved.plan(language).unwrap_or_default().to_owned(),
        };
        format!("{:<18}{name} ({class})  {comment}", format!("{} ", saved.id)).trim_end().to_owned()
    }

    /// A deck list that reads back as the same deck, with the findings as its comments.
    fn in_full(&self) -> String {
        let Self { saved, cards, language, .. } = *self;
        let list = decklist::write(saved.deck(), Some(saved.name(language)), cards, language);
        let mut comments: Vec<_> = self.notes().collect();
        if self.problems.is_empty() {
            comments.push(format!("Legal. Its code: {}", decklist::code(saved.deck(), cards)));
        }
        comments.extend(self.problems.iter().map(|problem| format!("Not legal: {problem}")));
        comments.iter().fold(list, |text, comment| format!("{text}\n// {comment}"))
    }

    fn notes(&self) -> impl Iterator<Item = String> {
        let noted = |lines: &'a [(usize, String)], reason: &'static str| {
            lines.iter().map(move |(line, text)| format!("line {line} {reason}: {text}"))
        };
        noted(self.saved.list.skipped_lines(), "names no card and was passed over")
            .chain(noted(self.saved.list.side_board(), "is in the side board and was left out"))
    }
}
