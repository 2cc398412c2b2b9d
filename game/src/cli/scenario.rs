//! `sealbound scenario`.

use std::path::PathBuf;

use sealbound_rules::bots::BotKind;
use sealbound_rules::scenario::{self, Scenario, ScenarioError};
use serde_json::json;

use super::record_files::SlowFlag;
use super::{CliError, CliResult, Context, Options, Output, Status, graphics};
use crate::library;

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// The scenario
    file: PathBuf,
    /// Open its first board in the window instead, against a bot
    #[arg(long)]
    pub(super) play: bool,
    /// The opponent for --play
    #[arg(
        long,
        requires = "play",
        default_value = "search",
        value_name = "random|greedy|search|expert"
    )]
    bot: BotKind,
    #[command(flatten)]
    slow: SlowFlag,
}

pub(super) fn run(
    Arguments { file, play, bot, slow }: &Arguments,
    options: &Options,
    output: Output,
) -> CliResult {
    let locate = |error: ScenarioError| CliError::Scenario(file.clone(), error);
    let text = library::read_text(file, scenario::MAX_BYTES)?;
    let rules = Scenario::rules_version(&text).map_err(locate)?;
    let Context { library, .. } = Context::open_for(rules, options, output)?;
    let mut scenario = Scenario::parse(&text, library.cards()).map_err(locate)?;
    if slow.allow_slow {
        scenario.allow_slow_cards();
    }
    if *play {
        return graphics::open_practice(options, scenario.dealer(), *bot);
    }
    let mut failed = 0;
    for case in scenario.cases() {
        let (name, error) = (case.name(), case.run().err());
        let fields = json!({
            "name": name,
            "passed": error.is_none(),
            "line": error.as_ref().map(|error| error.line),
            "message": error.as_ref().map(|error| &error.message),
        });
        let text = match &error {
            None => format!("ok      {name}"),
            Some(error) => format!("FAILED  {name}\n        {}", locate(error.clone())),
        };
        output.event("case", fields, text.trim_end());
        failed += usize::from(error.is_some());
    }
    let passed = scenario.cases().len() - failed;
    let fields = json!({ "passed": passed, "failed": failed });
    output.event("scenario", fields, format_args!("{passed} passed, {failed} failed"));
    Ok(if failed == 0 { Status::Success } else { Status::Failed })
}
