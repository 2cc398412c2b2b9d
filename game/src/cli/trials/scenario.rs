//! `sealbound scenario`.

use std::path::PathBuf;

use sealbound_rules::bots::BotKind;
use sealbound_rules::scenario::{self, Scenario, ScenarioError};
use serde_json::json;

use crate::cli::{Options, Outcome, Output, Status};
use crate::library::{self, Library};
use crate::window;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The scenario
    file: PathBuf,
    /// Open its first board in the window instead, against a bot
    #[arg(long)]
    play: bool,
    /// The opponent for --play
    #[arg(long, requires = "play", default_value = "search", value_name = "random|greedy|search")]
    bot: BotKind,
}

pub(super) fn run(
    Arguments { file, play, bot }: &Arguments,
    library: &Library,
    options: &Options,
    output: Output,
) -> Outcome {
    let locate =
        |error: &ScenarioError| format!("{}:{}: {}", file.display(), error.line, error.message);
    let text = library::read_text(file, scenario::MAX_BYTES)?;
    let scenario = Scenario::parse(&text, library.cards()).map_err(|error| locate(&error))?;
    if *play {
        return window::open_practice(options, scenario.dealer(), *bot).map(|()| Status::Fine);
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
            Some(error) => format!("FAILED  {name}\n        {}", locate(error)),
        };
        output.event("case", fields, text.trim_end());
        failed += usize::from(error.is_some());
    }
    let passed = scenario.cases().len() - failed;
    let fields = json!({ "passed": passed, "failed": failed });
    output.event("scenario", fields, format_args!("{passed} passed, {failed} failed"));
    Ok(if failed == 0 { Status::Fine } else { Status::Failed })
}
