//! `sealbound simulate`.

mod boss_runs;
mod error;
mod run_mode;
mod saved_failure;
mod summary;
pub(super) mod win_rate;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use clap::builder::{RangedI64ValueParser, TypedValueParser};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use sealbound_rules::bots::{Bot, BotKind, Handicap};
use sealbound_rules::simulation::{DeckChoice, GameOptions, Pairing, Series, Tally};
use sealbound_rules::{CardSet, Format, Language, RulesVersion};
use serde_json::json;

use super::{CliResult, Context, Options, Output, Status};
use crate::library::Library;
pub(super) use error::{GameFailure, SimulateError};
use run_mode::RunMode;

const BOTS: &str = "random|greedy|search|expert";

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// How many games to play; the sides swap seats after each
    #[arg(long, default_value_t = 1_000, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1_024))]
    threads: Option<u16>,
    /// The bot of side a
    #[arg(long, default_value = "random", value_name = BOTS)]
    bot_a: BotKind,
    /// The bot of side b
    #[arg(long, default_value = "random", value_name = BOTS)]
    bot_b: BotKind,
    /// The deck of side a: a file, name or code; `field` for each starter in turn; `random` for a new legal deck each game
    #[arg(long, default_value = "field", value_name = "DECK")]
    deck_a: String,
    /// The deck of side b, likewise
    #[arg(long, default_value = "field", value_name = "DECK")]
    deck_b: String,
    /// How many commands `search` or `expert` tries out in a turn
    #[arg(long, default_value_t = Bot::DEFAULT_BUDGET, value_name = "NODES", value_parser = budget_parser())]
    budget: u32,
    /// The budget of side a alone
    #[arg(long, value_name = "NODES", value_parser = budget_parser())]
    budget_a: Option<u32>,
    /// The budget of side b alone
    #[arg(long, value_name = "NODES", value_parser = budget_parser())]
    budget_b: Option<u32>,
    /// Changes how side a plays face-down cards
    #[arg(long, value_name = "no-bluff|no-call|always-call|peek")]
    handicap_a: Option<Handicap>,
    /// The rules version, with the cards and starter decks that were made for it
    #[arg(long, default_value_t = RulesVersion::LATEST, value_name = "N", value_parser = value_parser!(u16).try_map(RulesVersion::try_from))]
    rules: RulesVersion,
    #[command(flatten)]
    run_mode: RunMode,
    /// Play again the one game that a failure saved, command by command
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Let the bot of side a play this many boss runs, in place of games
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    #[arg(conflicts_with_all = ["games", "bot_b", "deck_a", "deck_b", "budget_b", "handicap_a", "rules", "check", "sealed", "replay"])]
    runs: Option<u32>,
}

pub(super) fn budget_parser() -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..=10_000_000)
}

impl Arguments {
    fn options(&self, pairing: &Pairing) -> GameOptions {
        let (mut options, a) = (GameOptions::new(self.rules), pairing.seat_of_a);
        (options.budgets[a], options.budgets[a.other()]) = (self.budget_a, self.budget_b);
        options.handicaps[a] = self.handicap_a;
        options
    }
}

pub(super) fn run(arguments: &Arguments, options: &Options, output: Output) -> CliResult {
    let heeds_handicap = arguments.bot_a != BotKind::Random && arguments.rules.has_wax();
    if arguments.handicap_a.is_some() && !heeds_handicap {
        return Err(SimulateError::IdleHandicap.into());
    }
    let Context { profile, library } = Context::open_for(arguments.rules, options, output)?;
    let language = options.lang.unwrap_or_default();
    if let Some(path) = &arguments.replay {
        return saved_failure::replay(path, output);
    }
    let (series, names) = series(arguments, &library, language)?;
    let (cards, start) = (library.cards(), Instant::now());
    let threads = arguments.threads.map_or(0, usize::from);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .map_err(SimulateError::Threads)?;
    if let Some(runs) = arguments.runs {
        pool.install(|| boss_runs::play(runs, arguments, language, output));
        return Ok(Status::Success);
    }
    match pool.install(|| play_all(&series, cards, arguments)) {
        Ok(tally) => {
            let time = start.elapsed();
            let sides = format!("side a ({} against {})", arguments.bot_a, arguments.bot_b);
            summary::cards(&tally, cards, language, output);
            summary::decks(&tally, &names, output);
            summary::totals(&tally, cards, &sides, time, output);
            Ok(Status::Success)
        }
        Err((game, failure)) => {
            output.note(format_args!("sealbound: game {game} failed: {failure}"));
            let (pairing, folder) = (series.pairing(cards, game), profile.dir().join("failures"));
            let file = saved_failure::save(
                &pairing.duel,
                arguments.options(&pairing),
                arguments.run_mode,
                cards,
                &folder,
            )
            .map_err(|error| SimulateError::Unsaved(folder, error))?;
            let file = file.display().to_string();
            output.event(
                "failure",
                json!({ "game": game, "message": failure.to_string(), "file": file }),
                format_args!("To replay it: sealbound simulate --replay \"{file}\""),
            );
            Ok(Status::Failed)
        }
    }
}

/// The series that the flags describe, and the name of each of its decks.
fn series(
    arguments: &Arguments,
    library: &Library,
    language: Language,
) -> CliResult<(Series, Vec<String>)> {
    let format = Format::STANDARD;
    let starters = library.starters().iter();
    let (mut decks, mut names): (Vec<_>, Vec<_>) =
        starters.map(|saved| (saved.deck().clone(), saved.name(language).to_owned())).unzip();
    let field = decks.len();
    let mut choice = |asked: &str| -> CliResult<_> {
        Ok(match asked {
            "field" => DeckChoice::Field,
            "random" => DeckChoice::Random,
            _ => {
                let saved = library.legal_deck(Some(asked), format)?;
                names.push(saved.name(language).to_owned());
                decks.push(saved.deck().clone());
                DeckChoice::Fixed(decks.len() - 1)
            }
        })
    };
    let choices = [choice(&arguments.deck_a)?, choice(&arguments.deck_b)?];
    let Arguments { bot_a, bot_b, budget, seed, .. } = *arguments;
    Ok((Series { format, decks, field, choices, bots: [bot_a, bot_b], budget, seed }, names))
}

pub(super) fn games_progress(games: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left");
    ProgressBar::new(games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// The tally of all games, or the number of one that failed.
fn play_all(
    series: &Series,
    cards: &Arc<CardSet>,
    arguments: &Arguments,
) -> Result<Tally, (u64, GameFailure)> {
    let Arguments { games, run_mode, .. } = *arguments;
    let progress = games_progress(games.into());
    // Even a hidden bar reads the clock at each step.
    let is_shown = !progress.is_hidden();
    let empty = || Tally::new(series, cards);
    let tally = (0..u64::from(games))
        .into_par_iter()
        .try_fold(empty, |mut tally, game| {
            let pairing = series.pairing(cards, game);
            let report =
                run_mode.play(arguments.options(&pairing), &pairing.duel, cards, |_, _| {});
            tally.add(&pairing, &report.map_err(|failure| (game, failure))?);
            if is_shown {
                progress.inc(1);
            }
            Ok(tally)
        })
        .try_reduce(empty, |ours, theirs| Ok(ours.merge(theirs)));
    progress.finish_and_clear();
    tally
}
