use std::sync::Arc;

use sealbound_rules::bots::{Bot, BotKind};
use sealbound_rules::{Command, Dealer, Language, PerSeat};

use super::*;
use crate::locale::Locale;
use crate::window::table::animator::Animator;
use crate::window::table::test_support::{board, random_match, shipped_cards};

const CARDS: &str = r#"version 2
cards own
card adder minion 1/1 poison
card ox minion 2/5
card rhino minion 7/7 trample
card axe weapon 1/1
card doom spell {"when": "played", "target": {}, "effects": [{"do": "destroy", "to": "target"}]}
card bolt spell {"when": "played", "target": {}, "effects": [{"do": {"damage": 5}, "to": "target"}]}
card torch spell {"when": "played", "target": {}, "effects": [{"do": {"enchant": {"burn": 5}}, "to": "target"}]}
card snare seal {"when": "attacks", "on": {"side": "enemy"}, "effects": [{"do": "counter"}]}
"#;

fn sentences(
    animator: &Animator,
    dealer: &Dealer,
    language: Language,
    reader: Option<Seat>,
) -> Vec<String> {
    let names = PerSeat([Arc::from("Ada"), Arc::from("Bo")]);
    let cards = dealer.view(Seat::Host).cards();
    let wording = Wording { locale: Locale::new(language), cards, names: &names, reader };
    let entries = animator.history.entries.iter();
    let lines =
        entries.flat_map(|it| wording.heading(it).into_iter().chain(wording.consequences(it)));
    lines.map(|line| line.into_iter().map(|(text, _)| text).collect()).collect()
}

/// Plays the last legal command that each of `moves` accepts, and passes on every answer.
fn play(scenario: &str, moves: &[fn(&Command) -> bool]) -> (Dealer, Animator) {
    let (mut dealer, mut animator) = board(&format!("{CARDS}{scenario}"));
    let (mut moves, mut legal, mut events) = (moves.iter(), Vec::new(), Vec::new());
    while let Some(seat) = dealer.to_move() {
        legal.clear();
        dealer.view(seat).legal_commands(&mut legal);
        let next = || moves.next().map(|wanted| legal.iter().copied().rfind(wanted).unwrap());
        let pass = legal.contains(&Command::Pass).then_some(Command::Pass);
        let Some(command) = pass.or_else(next) else { break };
        dealer.play(command, Some(&mut events)).unwrap();
    }
    animator.skip(events);
    (dealer, animator)
}

fn log(scenario: &str, moves: &[fn(&Command) -> bool]) -> Vec<String> {
    let (dealer, animator) = play(scenario, moves);
    sentences(&animator, &dealer, Language::English, Some(Seat::Host))
}

const ATTACK: fn(&Command) -> bool = |it| matches!(it, Command::Attack { .. });
const PLAY: fn(&Command) -> bool = |it| matches!(it, Command::Play { .. });
const CALL: fn(&Command) -> bool = |it| matches!(it, Command::Call(_));
const END: fn(&Command) -> bool = |it| *it == Command::EndTurn;

#[test]
fn poison_is_told_from_combat() {
    assert_eq!(
        log("you board: adder\nenemy board: ox", &[ATTACK]),
        [
            "adder attacked ox",
            "ox took 1 damage",
            "adder was destroyed in combat",
            "ox was destroyed by Poison",
        ]
    );
}

#[test]
fn each_cause_is_named() {
    for (scenario, moves, sentence) in [
        ("you hand: doom\nenemy board: ox", &[PLAY][..], "ox was destroyed by doom"),
        ("you hand: bolt\nenemy board: ox", &[PLAY], "ox was destroyed by bolt"),
        ("you hand: torch\nenemy board: ox", &[PLAY], "ox began to burn"),
        ("you hand: torch\nenemy board: ox", &[PLAY, END, END], "ox was destroyed by Burn"),
        ("you board: rhino\nenemy board: ox", &[ATTACK], "Bo's hero took 2 from Trample"),
        ("you weapon: axe", &[ATTACK], "axe wore out"),
        ("you weapon: axe\nyou hand: axe", &[PLAY], "axe was replaced"),
        ("enemy seals: snare wax 2", &[CALL], "Your hero took 4 for the wrong call"),
        ("enemy life: 1", &[END], "Bo's hero was destroyed by fatigue"),
    ] {
        let log = log(scenario, moves);
        assert!(log.iter().any(|line| line == sentence), "{sentence}: {log:?}");
    }
}

#[test]
fn turns_are_divided_and_heroes_named_by_their_players() {
    let (dealer, animator) = play("both deck: 3 ox\nenemy board: ox", &[END, ATTACK, END]);
    let log = |language, reader| sentences(&animator, &dealer, language, reader);
    assert_eq!(
        log(Language::English, Some(Seat::Host)),
        ["Turn 2 · Bo", "ox attacked your hero", "Your hero took 2 damage", "Turn 3 · You"]
    );
    assert_eq!(log(Language::English, None)[2..], ["Ada's hero took 2 damage", "Turn 3 · Ada"]);
    assert_eq!(log(Language::Chinese, Some(Seat::Host))[2], "你的英雄受到 2 点伤害");
}

#[test]
fn in_random_games_what_dies_has_a_cause_and_every_sentence_is_complete() {
    let cards = shipped_cards();
    for seed in 0..40 {
        let (mut dealer, mut animator, _) = random_match(&cards, seed);
        let (mut bot, mut events) = (Bot::new(BotKind::Random, seed), Vec::new());
        while let Some(seat) = dealer.to_move() {
            dealer.play(bot.choose(dealer.view(seat)), Some(&mut events)).unwrap();
        }
        animator.skip(events);
        let mut consequences = animator.history.entries.iter().flat_map(|it| &it.consequences);
        assert_eq!(consequences.find(|it| it.change == Change::Destroyed(None)), None, "{seed}");
        for language in Language::ALL {
            for sentence in sentences(&animator, &dealer, language, Some(Seat::Host)) {
                assert!(
                    !sentence.contains(['{', '\u{1}']) && !sentence.contains("log-"),
                    "{sentence}"
                );
            }
        }
    }
}
