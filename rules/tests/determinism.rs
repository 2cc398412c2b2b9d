//! Values that must be the same in every build, on every machine.
//!
//! A change that moves the digest of the random games belongs behind a new `RulesVersion`.

use std::sync::Arc;

use sealbound_rules::bots::BotKind;
use sealbound_rules::scenario::Scenario;
use sealbound_rules::simulation::{DeckChoice, GameOptions, Series, Tally};
use sealbound_rules::{CardSet, Dealer, Format, Hash, PerSeat, RulesVersion, SeededRng};

const CARDS: &str = r#"version 1
cards own
card coin spell token second_player_gift {"when": "played", "effects": [{"do": {"mana": {"gain": 1}}}]}
card mouse minion 1/1 cost 1 poison stealth
card boar minion 4/2 cost 3 rush trample overload 1
card knight minion 2/3 cost 3 taunt shield first_strike
card bat minion 1/3 cost 2 flying windfury lifesteal
card sage minion 1/4 cost 2 spell_damage 1 {"when": "damaged", "effects": [{"do": "draw"}]}
card chief minion 2/3 cost 3 {"auras": [{"to": {"next_to": "self"}, "attack": 1, "health": 1}]}
card egg minion 0/2 cost 1 {"when": "death", "effects": [{"do": {"summon": {"random": {}}}}]}
card clock minion 1/4 cost 2 tempo 5 {"when": "tempo", "effects": [{"do": "mill", "to": "enemy_hero"}]}
card axe weapon 3/2 cost 2 {"when": "death", "effects": [{"do": {"shuffle_in": "axe"}}]}
card sparks spell cost 1
  {"when": "played", "effects": [{"do": {"split_damage": 3}, "to": {"zone": "characters", "pick": "random"}}]}
card fork spell cost 2 choose_one
  {"when": "played", "target": {}, "effects": [{"do": {"enchant": {"burn": 1, "for": {"rounds": 2}}}, "to": "target"}]}
  {"when": "played", "target": {}, "effects": [{"do": "silence", "to": "target"}]}
card browse spell cost 1 {"when": "played", "effects": [{"do": {"pick": {}}}, {"do": {"search": {"tags": ["type.seal"]}}}]}
card rob spell cost 3
  {"when": "played", "effects": [{"do": "steal", "to": {"side": "enemy", "zone": "hand", "pick": "random"}}]}
card gust seal {"when": "attacks", "on": {}, "effects": [{"do": "return", "to": "subject"}]}
card overrule seal {"when": "seal_broken", "effects": [{"do": "counter"}]}
"#;

fn series(bots: [BotKind; 2], budget: u32) -> (Arc<CardSet>, Series) {
    let no_cards = Arc::new(CardSet::load([]).expect("no file is no mistake"));
    let scenario = Scenario::parse(CARDS, &no_cards).expect("the cards are valid");
    let cards = Arc::clone(scenario.dealer().game().cards());
    let series = Series {
        format: Format::new(20, 20).expect("the format is in range"),
        decks: Vec::new(),
        field: 0,
        choices: [DeckChoice::Random; 2],
        bots,
        budget,
        seed: 7,
    };
    (cards, series)
}

fn digest(bots: [BotKind; 2], games: u64, budget: u32, rules: RulesVersion) -> String {
    let (cards, series) = series(bots, budget);
    let mut tally = Tally::new(&series, &cards);
    for pairing in (0..games).map(|game| series.pairing(&cards, game)) {
        let result = pairing.duel.play_with(GameOptions::new(rules), &cards);
        tally.add(&pairing, &result.expect("a game ends"));
    }
    format!("{:.32}", tally.digest)
}

/// The exclusive or of the last states' hashes, which is the [`digest`] only under rules version 1.
fn digest_of_hashes(bots: [BotKind; 2], games: u64, budget: u32, rules: RulesVersion) -> String {
    let ((cards, series), mut digest) = (series(bots, budget), Hash::default());
    for game in (0..games).map(|game| series.pairing(&cards, game).duel) {
        let (decks, mut players) = (PerSeat(game.decks.0.each_ref()), game.players());
        let mut dealer =
            Dealer::with_rules(rules, Arc::clone(&cards), game.format, decks, game.seed, None)
                .expect("a game starts");
        while let Some(seat) = dealer.to_move() {
            dealer.play(players.choose(dealer.view(seat)), None).expect("the command is legal");
        }
        let hash = dealer.game().state().hashes().whole();
        digest.0.iter_mut().zip(hash.0).for_each(|(ours, theirs)| *ours ^= theirs);
    }
    format!("{digest:.32}")
}

#[test]
fn one_seed_gives_one_digest() {
    let digests = [([BotKind::Random; 2], 200), ([BotKind::Search, BotKind::Greedy], 4)]
        .map(|(bots, games)| digest(bots, games, 500, RulesVersion::V1));
    assert_eq!(digests, ["0e6b8902986e947a6974b07564fa8fe4", "20342cf86fcba3dd563199c8ec6b3842"]);
}

#[test]
fn one_seed_gives_one_digest_under_rules_version_2() {
    assert_eq!(
        digest([BotKind::Random; 2], 200, 0, RulesVersion::V2),
        "f10b035199e236d6051e12f150ff5810"
    );
}

#[test]
fn random_bots_play_alike_whether_or_not_they_are_asked_for_each_command() {
    let (cards, series) = series([BotKind::Random; 2], 0);
    for options in [RulesVersion::V1, RulesVersion::V2].map(GameOptions::new) {
        for game in (0..200).map(|game| series.pairing(&cards, game).duel) {
            let asked = game.play_checked_with(options, &cards, |_, _| {});
            assert_eq!(game.play_with(options, &cards), Ok(asked.expect("a game ends")));
        }
    }
}

/// Training `expert` again moves this digest, and needs no new rules.
#[test]
fn one_seed_gives_one_digest_of_expert() {
    assert_eq!(
        digest_of_hashes([BotKind::Expert; 2], 2, 2_000, RulesVersion::V2),
        "91b446b353caac6c9ee545ac5178fe57"
    );
}

/// The published key stream of ChaCha8 for a key and nonce of zeros.
#[test]
fn the_generator_is_chacha8() {
    let stream = "3e00ef2f895f40d67f5bb8e81f09a5a12c840ec3ce9a7f3b181be188ef711a1e";
    assert_eq!(SeededRng::new(Hash::default()).seed().to_string(), stream);
}

#[test]
fn a_roll_is_the_next_fair_word_of_that_stream() {
    let mut rng = SeededRng::from_number(0);
    assert_eq!([rng.below(0), rng.below(1)], [0, 0]);
    assert_eq!(rng.below(1_000), 0x2fef_003e % 1_000);
    // The next two words are above the last whole multiple of the count, and are discarded.
    assert_eq!(rng.below(0xc000_0000), 0xa1a5_091f);
    assert_eq!(rng.below(6), 0xc30e_842c % 6);
}

#[test]
fn a_shuffle_swaps_from_the_back() {
    // The first three words give 2 of 4, then 0 of 3, then 1 of 2.
    let mut items = ['a', 'b', 'c', 'd'];
    SeededRng::from_number(0).shuffle(&mut items);
    assert_eq!(items, ['d', 'b', 'a', 'c']);
}
