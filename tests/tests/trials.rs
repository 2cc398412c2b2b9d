//! `sealbound simulate` and `sealbound scenario`, as a script would run them.

use std::fs;
use std::path::Path;
use std::process::Command;

use sealbound_tests::{Exit, Running, executable, scaled};
use serde_json::{Value, json};

/// Runs the program with the words of `arguments`, and then `file`.
fn run(arguments: &str, file: Option<&Path>) -> Exit {
    let profile = tempfile::tempdir().expect("a folder can be made");
    let mut command = Command::new(executable());
    command.arg("--json").arg("--data-dir").arg(profile.path());
    Running::start(command.args(arguments.split(' ')).args(file)).finish()
}

fn run_on(arguments: &str, text: &str) -> Exit {
    let file = tempfile::NamedTempFile::new().expect("a file can be made");
    fs::write(file.path(), text).expect("the file can be written");
    run(arguments, Some(file.path()))
}

fn summary(arguments: &str) -> Value {
    let exit = run(arguments, None);
    assert_eq!(exit.status, Some(0), "{}", exit.stderr);
    exit.all("summary").last().expect("there is a summary").clone()
}

#[test]
fn one_seed_gives_one_digest_on_any_number_of_threads() {
    let digest = |flags| summary(&format!("simulate --games 200 {flags}"))["digest"].clone();
    let alone = digest("--seed 1 --threads 1");
    assert_eq!(digest("--seed 1 --threads 2"), alone);
    assert_ne!(digest("--seed 2 --threads 2"), alone);
}

#[test]
fn the_summary_adds_up_and_each_deck_and_card_has_a_rate() {
    let exit =
        run("simulate --games 20 --bot-b greedy --deck-a iron-wall --deck-b wolf-pack", None);
    let summary = exit.events.last().unwrap();
    let counts = [&summary["wins"][0], &summary["wins"][1], &summary["draws"]];
    let [a, b, draws] = counts.map(|count| count.as_u64().unwrap());
    assert_eq!((a + b + draws, &summary["games"]), (20, &json!(20)));
    assert!(b > a, "greedy is side b: {summary}");
    let wins: Vec<_> = exit.all("deck_rate").map(|deck| deck["wins"].as_u64().unwrap()).collect();
    assert_eq!(wins, [a, b]);
    let wolf = exit.all("card_rate").find(|card| card["id"] == "ash_wolf").unwrap();
    let rate = &wolf["in_deck"];
    assert!(rate["interval"][0].as_f64() < rate["rate"].as_f64(), "{wolf}");
}

#[test]
fn sealed_games_with_random_decks_pass_the_checks() {
    let games = scaled(20, 1_000);
    let flags = "--sealed --check --deck-a random --deck-b random";
    assert_eq!(summary(&format!("simulate --games {games} {flags}"))["games"], games);
}

#[test]
fn an_unknown_deck_is_refused_with_the_nearest() {
    run("simulate --deck-a wolf-pakc", None).assert_fails_with("the nearest deck is");
}

/// This aura undoes its own cause, so the minion's health never settles.
const UNSETTLED: &str = r#"{"version": 1, "cards": [{
    "id": "test_paradox", "name": {"en": "Paradox"}, "tags": ["type.minion"], "health": 1,
    "auras": [{"to": {"where": [{"stat": "health", "at_most": 1}]}, "health": 1}]
}]}"#;

#[test]
fn a_failing_game_is_saved_and_fails_again_without_its_card_files() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("paradox.json"), UNSETTLED).unwrap();
    let mut command = Command::new(executable());
    command.args("--json simulate --check --deck-a random --deck-b random".split(' '));
    command.arg("--cards").arg(folder.path()).arg("--data-dir").arg(folder.path().join("profile"));
    let exit = Running::start(&mut command).finish();
    exit.assert_fails_with("stats follow from cards");

    let file = exit.all("failure").next().unwrap()["file"].as_str().unwrap();
    let replay = run("simulate --replay", Some(Path::new(file)));
    replay.assert_fails_with("stats follow from cards");
    assert!(replay.all("command").any(|command| command["text"].to_string().contains("Paradox")));
}

#[test]
fn the_scenario_of_the_manual_passes_and_a_false_one_names_its_line() {
    let manual = include_str!("../../docs/scenarios.md");
    let example = manual.split("```").nth(1).unwrap().trim_start();
    assert_eq!(run_on("scenario", example).status, Some(0));

    let exit = run_on("scenario", &example.replace("winner: you", "winner: enemy"));
    let case = exit.all("case").next().unwrap();
    assert_eq!(exit.status, Some(1));
    assert_eq!(case["line"], example.lines().count());
    assert_eq!(case["message"], "expected `enemy`, found `you`");
}
