//! `sealbound simulate`.

use sealbound_tests::{Exit, scaled};
use serde_json::{Value, json};

use crate::work_dir::WorkDir;

/// This aura undoes its own cause, so the minion's health never settles.
pub(crate) const PARADOX: &str = r#"{"version": 1, "cards": [{
    "id": "test_paradox", "name": {"en": "Paradox"}, "tags": ["type.minion"], "health": 1,
    "auras": [{"to": {"where": [{"stat": "health", "at_most": 1}]}, "health": 1}]
}]}"#;

fn run(arguments: &str) -> Exit {
    WorkDir::new().run(&arguments.split(' ').collect::<Vec<_>>())
}

fn summary(arguments: &str) -> Value {
    let exit = run(arguments);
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
    let exit = run("simulate --games 20 --bot-b greedy --deck-a iron-wall --deck-b wolf-pack");
    let summary = exit.events.last().unwrap();
    let counts = [&summary["wins"][0], &summary["wins"][1], &summary["draws"]];
    let [a, b, draws] = counts.map(|count| count.as_u64().unwrap());
    assert_eq!((a + b + draws, &summary["games"]), (20, &json!(20)));
    assert!(b > a, "greedy is side b: {summary}");
    let wins: Vec<_> = exit.all("deck_rate").map(|deck| deck["wins"].as_u64().unwrap()).collect();
    assert_eq!(wins, [a, b]);
    let rates = exit.all("card_rate").map(|card| &card["in_deck"]);
    let in_one_deck: Vec<_> = rates.filter(|rate| rate["games"] == 20).collect();
    assert!(in_one_deck.len() >= 15, "a deck has at least 15 different cards");
    for rate in in_one_deck {
        assert!(wins.contains(&rate["wins"].as_u64().unwrap()), "{rate}");
        let [low, middle, high] = [&rate["interval"][0], &rate["rate"], &rate["interval"][1]]
            .map(|number| number.as_f64().unwrap());
        assert!(low <= middle && middle <= high && low < high, "{rate}");
    }
}

#[test]
fn sealed_games_with_random_decks_pass_the_checks() {
    let games = scaled(20, 1_000);
    let flags = "--sealed --check --deck-a random --deck-b random";
    assert_eq!(summary(&format!("simulate --games {games} {flags}"))["games"], games);
}

#[test]
fn handicaps_and_the_rules_version_change_what_is_done_face_down() {
    let face_down = |flags| {
        let bots = "--games 20 --bot-a search --bot-b random --budget-a 50";
        let counts = summary(&format!("simulate {bots} {flags}"))["face_down"].clone();
        ["bluffs", "calls"].map(|name| counts[name].as_u64().unwrap())
    };
    let ([bluffs, _], [fewer_bluffs, _]) =
        (face_down("--rules 2"), face_down("--handicap-a no-bluff"));
    assert!(fewer_bluffs < bluffs, "{fewer_bluffs} {bluffs}");
    assert!(face_down("--handicap-a no-call")[1] < face_down("--handicap-a always-call")[1]);
    assert_eq!(face_down("--rules 1")[1], 0);
}

#[test]
fn an_unknown_deck_is_refused_with_the_nearest() {
    run("simulate --deck-a wolf-pakc").assert_fails_with("the nearest deck is");
}

#[test]
fn a_failing_game_is_saved_and_fails_again_without_its_card_files() {
    let dir = WorkDir::with(&[("mine/paradox.json", PARADOX.as_bytes())]);
    let arguments = "simulate --check --deck-a random --deck-b random --cards mine";
    let exit = dir.run(&arguments.split(' ').collect::<Vec<_>>());
    exit.assert_fails_with("stats follow from cards");

    let file = exit.all("failure").next().unwrap()["file"].as_str().unwrap();
    let replay = dir.run(&["simulate", "--replay", file]);
    replay.assert_fails_with("stats follow from cards");
    assert!(replay.all("command").next().is_some());
    assert!(std::fs::read_to_string(dir.path(file)).unwrap().contains("Paradox"));
}

#[test]
fn boss_runs_repeat_on_any_number_of_threads_and_count_each_game() {
    let [alone, shared] = [1, 2].map(|threads| {
        run(&format!("simulate --runs 8 --bot-a greedy --threads {threads}")).events
    });
    assert_eq!(alone, shared);
    let (total, bosses) = alone.split_last().unwrap();
    let sum = |field| bosses.iter().map(|it| it["wins"][field].as_u64().unwrap()).sum::<u64>();
    assert_eq!(total["runs"], 8);
    assert_eq!(total["finished"], 8 - (sum("games") - sum("wins")));
    assert_eq!(run("simulate --runs 8 --bot-b greedy").status, Some(2));
}
