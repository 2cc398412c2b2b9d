//! The scenario format: the variations that it accepts, and its error messages.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sealbound_rules::scenario::{MAX_BYTES, Scenario};

use crate::{parse, shipped_cards};

const HEAD: &str = "version 1\ncards own\ncard wolf minion 3/2 charge\n";

/// The first error of a text, in reading or in running it.
fn error_of(text: &str) -> Option<String> {
    let run = |scenario: Scenario| scenario.cases().iter().try_for_each(|case| case.run());
    parse(text).and_then(run).err().map(|error| error.to_string())
}

#[test]
fn line_ends_a_byte_order_mark_spacing_and_letter_case_change_nothing() {
    let clean = format!("{HEAD}you hand: wolf, wolf\nyou play wolf\nexpect you board: wolf 3/2");
    let messy = "\u{feff}# A title\r\n\r\nVersion 1\r\n  cards  own\r\ncard\twolf minion 3/2 charge\r\n\
        You  Hand : 2 Wolf ,  # both\r\n\tyou play wolf # note: first\r\nexpect you board:wolf  3/2\r\n";
    let state = |text: &str| parse(text).unwrap().dealer().game().state().clone();
    assert_eq!(state(messy), state(&clean));
    assert_eq!(error_of(messy), None);
}

#[test]
fn a_card_can_go_by_its_name_and_pasted_spaces_are_spaces() {
    let text = "version 2\ryou\u{a0}hand：Ash Wolf，2 灰烬狼\r\u{200b}enemy board: Hallam, the Unbreached, ash wolf\r\
        you play Ash\u{a0}Wolf at 1\rexpect you hand: 2 ash_wolf\rexpect enemy.Ash Wolf.1: no frozen\r\
        expect enemy board: hallam, ash_wolf\rrefuse you attack enemy with Ash Wolf";
    assert_eq!(error_of(text), None);
    assert_eq!(error_of("version 2\nyou hand: zzzz").unwrap(), "line 2: unknown card `zzzz`");
}

#[test]
fn a_title_keeps_its_full_width_marks() {
    for keyword in ["case ", "Case ", "case："] {
        let scenario = parse(&format!("{HEAD}{keyword}甲，乙")).unwrap();
        assert_eq!(scenario.cases()[0].name(), "甲，乙", "{keyword}");
    }
}

#[test]
fn an_error_gives_its_line_and_the_nearest_name() {
    for (lines, message) in [
        ("expcet you life: 3", "line 4: unknown statement `expcet`; the nearest is `expect`"),
        ("you hand: wlof", "line 4: unknown card `wlof`; the nearest is `wolf`"),
        ("\nyou bord: wolf", "line 5: unknown field `bord`; the nearest is `board`"),
        ("you lief: 3", "line 4: unknown field `lief`; the nearest is `life`"),
        ("you board: wolf tuant", "line 4: unknown tag `tuant`; the nearest is `taunt`"),
        ("you paly wolf", "line 4: unknown command `paly`; the nearest is `play`"),
        ("you power on enmy", "line 4: unknown card `enmy`; the nearest is `enemy`"),
        ("you attack wolf", "line 4: write `you attack TARGET with ATTACKER`"),
        ("you board: 8 wolf", "line 4: there is room for only 7 here"),
        ("you hand: 99999999999 wolf", "line 4: there is room for only 10 here"),
        ("you weapon: wolf", "line 4: `wolf` is not of a type that can be here"),
        ("you deck: wolf 1/1", "line 4: only a card in play has stats, tags or a gauge"),
        ("you mana: 11", "line 4: `11` is not a number from 0 to 10"),
        ("you class: warden", "line 4: the class warden has no hero"),
        ("you play wolf", "line 4: you have no `wolf` there"),
        ("you end\nyou life: 3", "line 5: the board comes before commands and expectations"),
        ("you end\ncase late", "line 4: commands and expectations belong under a `case`"),
        ("card ghost minion", "line 4: a minion or weapon needs `health`"),
        ("card wolf minion 1/1", "line 4: another card has the id `wolf`, in line 3"),
        (
            "both board: wolf\nyou power on wolf",
            "line 5: both sides have `wolf`: write `you.wolf` or `enemy.wolf`",
        ),
    ] {
        assert_eq!(error_of(&format!("{HEAD}{lines}")).as_deref(), Some(message));
    }
}

#[test]
fn every_kind_of_false_expectation_fails() {
    let board = "you board: wolf taunt\nyou hand: wolf\nyou deck: wolf\n";
    for (line, message) in [
        ("expect you life: 29", "expected `29`, found `30`"),
        ("expect you board: none", "expected `none`, found `wolf 3/2 taunt charge`"),
        ("expect you board: wolf 3/1", "expected `wolf 3/1`, found `wolf 3/2 taunt charge`"),
        ("expect wolf: no taunt", "expected `no taunt`, found `3/2 taunt charge`"),
        ("expect wolf: gauge 1", "expected `gauge 1`, found `3/2 taunt charge`"),
        ("expect you hand: wolf known", "expected `wolf known`, found `wolf cost 0 hidden`"),
        ("expect you hand: wolf cost 1", "expected `wolf cost 1`, found `wolf cost 0 hidden`"),
        ("expect you deck: 2", "expected `2`, found `1`"),
        ("expect enemy graveyard: wolf", "expected `wolf`, found `none`"),
        ("expect winner: you", "expected `you`, found `none`"),
        ("expect asked: enemy answer", "expected `enemy answer`, found `you main`"),
        ("refuse you play wolf", "this is allowed"),
        ("refuse enemy end: taunt", "this is refused for another reason: it is not your move"),
        ("enemy end", "this is refused: it is not your move"),
    ] {
        assert_eq!(error_of(&format!("{HEAD}{board}{line}")), Some(format!("line 7: {message}")));
    }
}

#[test]
fn the_version_and_the_limits_are_checked() {
    for (text, message) in [
        (String::new(), "line 1: a scenario starts with `version 2`"),
        (
            "version 3".into(),
            "line 1: this scenario has version 3, and this release reads up to version 2",
        ),
        (" ".repeat(MAX_BYTES + 1), "line 1: a scenario takes at most 262144 bytes"),
        (HEAD.to_owned() + &"case\n".repeat(501), "line 504: a scenario has at most 500 cases"),
    ] {
        assert_eq!(error_of(&text).as_deref(), Some(message));
    }
}

#[test]
fn own_cards_join_the_given_ones() {
    let text = "version 1\ncard test_cub minion 1/1 tribe.beast\nyou board: test_cub, ash_wolf";
    let dealer = Scenario::parse(text, &shipped_cards()).unwrap().dealer();
    let game = dealer.game();
    let board = game.state().boards.0[0].iter().map(|minion| game.cards()[minion.card].id());
    assert_eq!(board.collect::<Vec<_>>(), ["test_cub", "ash_wolf"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_a_result_or_one_of_its_lines(
        lines in prop::collection::vec(
            "(you|enemy|both|expect|refuse you|card x|turn:|case) \
             (board:|hand:|seals:|weapon:|play|attack|replace|keep|end|wolf:|minion|狼|\\{)\
             ( (wolf|you|with|on|at|0|9|0/0|9999/9999|cost 99|no|doomed|hero|,|wolf\\.2)){0,3}",
            1..4,
        )
    ) {
        let text = format!("{HEAD}{}", lines.join("\n"));
        let run = |scenario: Scenario| scenario.cases().iter().try_for_each(|case| case.run());
        if let Err(error) = parse(&text).and_then(run) {
            prop_assert!((4..=text.lines().count()).contains(&error.line), "{error}");
        }
    }
}

#[test]
fn odd_cards_break_no_invariant_under_any_rules() {
    let lullaby = r#"card lull spell
          {"when": "played", "effects": [{"do": {"enchant": {"add": ["status.asleep"]}}, "to": {}}]}
        you board: wolf
        enemy hand: lull
        you attack enemy with wolf
        you end
        enemy play lull
        enemy end"#;
    let mulligan_into_full_deck = r#"card hoarder hero {"class": "warden", "power": "hero_power"}
          {"when": "drew", "effects": [{"do": {"shuffle_in": "wolf"}, "times": 60}]}
        turn: 0
        you class: warden
        you hand: 8 wolf
        you deck: 9 wolf
        you replace 8 wolf
        expect you deck: LARGEST"#;
    for (head, largest) in [(HEAD.to_owned(), "64"), (HEAD.replace("version 1", "version 2"), "60")]
    {
        for script in [lullaby, mulligan_into_full_deck] {
            assert_eq!(error_of(&(head.clone() + &script.replace("LARGEST", largest))), None);
        }
    }
}
