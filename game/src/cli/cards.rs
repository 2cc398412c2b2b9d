//! `cards list`, `cards check`, `cards schema` and `cards sheet`.

use std::path::{Path, PathBuf};

use sealbound_rules::{CardErrors, CardId, CardSet, CardType, Language};
use serde_json::json;

use super::{CliError, CliResult, Context, Options, Output, Status, graphics};
use crate::library::{Library, LibraryError};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Print every card with its rules text
    List {
        /// Print only the cards whose name, class, tags or text hold all of these words
        words: Vec<String>,
    },
    /// Report every mistake in a card file or a folder of them, with its file and line
    Check {
        /// The file or folder; by default that of --cards, or the profile's cards
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
    /// Print the JSON Schema of a card file, for editors
    Schema,
    /// Draw every card, as PNG sheets
    Sheet {
        /// The folder to write the sheets to
        #[arg(value_name = "DIR", default_value = "card-sheets")]
        folder: PathBuf,
    },
}

pub(super) fn run(command: Command, options: &Options, output: Output) -> CliResult {
    let language = options.lang.unwrap_or_default();
    let library = || Context::open(options, output).map(|opened| opened.library);
    match command {
        Command::List { words } => list(library()?.cards(), &words, language, output),
        Command::Check { folder } => return check(folder.as_deref(), options, output),
        Command::Schema => {
            let schema = CardSet::schema();
            output.event("schema", schema.clone(), format_args!("{schema:#}"));
        }
        Command::Sheet { folder } => {
            for path in graphics::write_card_sheets(&library()?, language, &folder)? {
                output.event("sheet", json!({ "path": path.to_string_lossy() }), path.display());
            }
        }
    }
    Ok(Status::Success)
}

fn list(cards: &CardSet, words: &[String], language: Language, output: Output) {
    let mut sorted: Vec<_> = cards.iter().collect();
    sorted.sort_by_key(|(_, card)| (card.class(), !card.is_collectible(), card.cost()));
    for (id, card) in sorted {
        let text = cards.text(id, language).replace("**", "");
        let tags: Vec<_> = cards.tag_names(card.tags()).collect();
        let line = format!("{}  {text}", heading(cards, id, language));
        let searched = format!("{line} {} {}", card.id(), tags.join(" ")).to_lowercase();
        if !words.iter().all(|word| searched.contains(&word.to_lowercase())) {
            continue;
        }
        let has_stats = matches!(card.kind(), CardType::Minion | CardType::Weapon);
        let fields = json!({
            "id": card.id(),
            "name": card.name(language),
            "class": card.class(),
            "rarity": card.rarity(),
            "cost": card.cost(),
            "attack": has_stats.then(|| card.attack()),
            "health": has_stats.then(|| card.health()),
            "collectible": card.is_collectible(),
            "tags": tags,
            "text": text,
        });
        output.event("card", fields, line.trim_end());
    }
}

/// "(3) Ash Wolf [Neutral, Common, Minion 3/2, Beast · Wolf]".
fn heading(cards: &CardSet, id: CardId, language: Language) -> String {
    let card = &cards[id];
    let mut facts = vec![card.class().name(language).to_owned()];
    facts.extend(card.is_collectible().then(|| card.rarity().name(language).to_owned()));
    facts.push(match card.kind() {
        kind @ (CardType::Minion | CardType::Weapon) => {
            format!("{} {}/{}", kind.name(language), card.attack(), card.health())
        }
        kind => kind.name(language).to_owned(),
    });
    facts.extend(Some(cards.tribe_line(id, language)).filter(|tribes| !tribes.is_empty()));
    format!("({}) {} [{}]", card.cost(), card.name(language), facts.join(", "))
}

fn check(folder: Option<&Path>, options: &Options, output: Output) -> CliResult {
    let cards = folder.map(Path::to_owned).or_else(|| options.cards.clone());
    let is_of_profile = cards.is_none();
    let mistakes = match Context::open_quietly(&Options { cards, ..options.clone() }) {
        Ok(Context { library, .. }) => {
            match if is_of_profile {
                library.skipped_files()
            } else {
                library.misplaced_extra_files()
            } {
                [] => check_loaded(&library, output),
                left_out => left_out.iter().map(|error| report_left_out(error, output)).sum(),
            }
        }
        Err(CliError::Library(LibraryError::Cards(errors))) => report(&errors, output),
        Err(error) => return Err(error),
    };
    if mistakes == 0 { Ok(Status::Success) } else { Err(CliError::CardMistakes(mistakes)) }
}

fn report_left_out(error: &LibraryError, output: Output) -> usize {
    if let LibraryError::Cards(errors) = error {
        return report(errors, output);
    }
    let fields = json!({ "file": null, "line": null, "message": error.to_string() });
    output.event("problem", fields, error);
    1
}

fn report(CardErrors(problems): &CardErrors, output: Output) -> usize {
    for problem in problems {
        let fields =
            json!({ "file": problem.file, "line": problem.line, "message": problem.message });
        output.event("problem", fields, problem);
    }
    problems.len()
}

/// Reports the cards whose picture cannot be drawn, or else that all is well.
fn check_loaded(library: &Library, output: Output) -> usize {
    let cards = library.cards();
    let mistakes = report(&CardErrors(graphics::picture_problems(library, output)), output);
    if mistakes == 0 {
        let (count, digest) = (cards.iter().len(), cards.digest().to_string());
        let collectible = cards.iter().filter(|(_, card)| card.is_collectible()).count();
        output.event(
            "cards",
            json!({ "cards": count, "collectible": collectible, "digest": digest }),
            format_args!("No mistakes in {count} cards, {collectible} of them collectible. Card set {digest}."),
        );
    }
    mistakes
}
