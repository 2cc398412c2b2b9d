//! Legal cards that take long to evaluate.

use sealbound_rules::bots::{Bot, BotKind};
use sealbound_rules::scenario::Scenario;
use sealbound_rules::{Command, Seat};

use crate::parse;

/// Fourteen minions whose auras count the graveyards `counts` times, and a spell that fills those.
fn graveyard_auras(version: u8, counts: usize, buried: usize, expectation: &str) -> Scenario {
    let sum = vec![r#"{"count": {"zone": "graveyard"}}"#; counts].join(",");
    let text = format!(
        r#"version {version}
        cards own
        card idol minion 0/9 {{"auras": [{{"to": {{}}, "attack": {{"sum": [{sum}]}}}}]}}
        card twig weapon 1/1
        card heap spell
          {{"when": "played", "effects": [{{"do": {{"equip": "twig"}}, "times": {{"product": [10, {}]}}}}]}}
        both board: 7 idol
        you hand: heap
        you play heap
        expect {expectation}"#,
        buried / 10
    );
    parse(&text).expect("the scenario is well formed")
}

#[test]
fn costly_work_ends_a_game_as_a_draw() {
    assert_eq!(graveyard_auras(2, 120, 1_000, "winner: draw").cases()[0].run(), Ok(()));
}

#[test]
fn an_aura_that_counts_the_graveyard_plays_on() {
    for version in [1, 2] {
        assert_eq!(graveyard_auras(version, 1, 60, "winner: none").cases()[0].run(), Ok(()));
    }
}

#[test]
fn rules_1_refuse_a_slow_game_unless_it_is_allowed() {
    let mut scenario = graveyard_auras(1, 120, 120, "you graveyard: 120");
    let refusal = scenario.cases()[0].run().expect_err("it is too slow");
    assert!(refusal.message.contains("--allow-slow"), "{refusal}");
    scenario.allow_slow_cards();
    assert_eq!(scenario.cases()[0].run(), Ok(()));
}

#[test]
fn a_bots_budget_counts_the_work_of_long_commands() {
    let text = r#"version 2
        cards own
        card mouse minion 1/1
        card storm spell
          {"when": "played", "effects": [{"do": {"pick": {}}, "times": 127}]}
        both board: 5 mouse
        both deck: 20 mouse
        you hand: 8 storm"#;
    let dealer = parse(text).expect("the scenario is well formed").dealer();
    let mut bot = Bot::new(BotKind::Search, 0).with_budget(100);
    assert_ne!(bot.choose(dealer.view(Seat::Host)), Command::Pass);
    // The first level of the search tries each of the eight, and each takes over 300 tasks.
    assert!((2_000..25_000).contains(&bot.nodes()), "{}", bot.nodes());
}
