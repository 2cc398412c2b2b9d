use sealbound_rules::bots::{Bot, BotKind};
use sealbound_rules::scenario::Scenario;
use sealbound_rules::simulation::random_deck;
use sealbound_rules::{Command, Dealer, Format, Game, Id, PrivateCards, RulesVersion, SeededRng};

use super::*;

const POSITION: &str = r#"version 2
cards own
card wolf minion 3/2 cost 1
card bear minion 4/4 cost 1
card snare seal {"when": "attacks", "on": {"side": "enemy"}, "effects": [{"do": "counter"}]}
both deck: 5 wolf
you hand: wolf, snare, bear, wolf
you board: bear
enemy board: wolf
"#;

fn shipped_cards() -> Arc<CardSet> {
    Arc::new(CardSet::load(sealbound_assets::CARDS.files()).unwrap())
}

fn play(dealer: &mut Dealer, summary: &mut GameSummary, commands: &[Command]) {
    for &command in commands {
        let mut events = Vec::new();
        dealer.play(command, Some(&mut events)).unwrap_or_else(|it| panic!("{command:?}: {it}"));
        summary.apply(&events);
    }
}

/// Each face-down card's id, its fate, and whether it was called.
fn told(summary: &GameSummary) -> Vec<(Option<&str>, Fate, bool)> {
    let name = |set: &FaceDownCard| set.card.map(|card| summary.cards[card].id());
    summary.face_down.iter().map(|set| (name(set), set.fate, set.was_called)).collect()
}

#[test]
fn it_tells_each_face_down_card_and_keeps_a_secret_until_it_is_revealed() {
    let mut dealer = Scenario::parse(POSITION, &shipped_cards()).unwrap().dealer();
    let mut summary = GameSummary::new(dealer.view(Seat::Guest));
    let state = dealer.game().state().clone();
    let hand: Vec<Id> = state.hands[Seat::Host].iter().map(|held| held.id).collect();
    let [bear, wolf] = Seat::BOTH.map(|seat| state.boards[seat][0].id);
    let (end, attack) = (Command::EndTurn, Command::Attack { attacker: wolf, target: bear });
    let turns: [&[Command]; 5] = [
        &[Command::Set(hand[0]), Command::Set(hand[1]), Command::Set(hand[2]), end],
        &[Command::Call(hand[0]), end],
        &[Command::TakeBack(hand[2]), Command::Set(hand[3]), end],
        &[Command::Call(hand[1]), attack, Command::Break(hand[1]), end],
        &[Command::Attack { attacker: bear, target: wolf }],
    ];
    play(&mut dealer, &mut summary, &turns.concat());

    let public = [
        (Some("wolf"), Fate::Lost, true),
        (Some("snare"), Fate::Broken, true),
        (None, Fate::TakenBack, false),
        (None, Fate::Stayed, false),
    ];
    summary.reveal(dealer.view(Seat::Guest));
    assert_eq!(told(&summary), public);
    summary.reveal(dealer.view(Seat::Host));
    assert_eq!(
        Vec::from_iter(told(&summary).iter().flat_map(|it| it.0)),
        ["wolf", "snare", "bear", "wolf"]
    );

    let host = Statistics { cards_played: 1, damage: 4, biggest_hit: 4, ..Statistics::default() };
    let guest = Statistics {
        cards_played: 0,
        damage: 3,
        biggest_hit: 3,
        minions_lost: 1,
        calls: 2,
        right_calls: 1,
    };
    assert_eq!(summary.statistics, PerSeat([host, guest]));
    assert_eq!(summary.decks, PerSeat([None, None]));

    summary.end(Outcome::Win(Seat::Host));
    assert!(summary.is_conceded);
}

#[test]
fn whole_games_end_with_the_engines_board_and_the_decks_that_were_dealt() {
    let (cards, mut rng) = (shipped_cards(), SeededRng::from_number(7));
    let (rules, format) = (RulesVersion::LATEST, Format::STANDARD);
    for game in 0..30 {
        let decks = PerSeat::from_fn(|_| random_deck(&cards, format, &mut rng));
        let (dealt, mut events) = (PerSeat(decks.0.each_ref()), Vec::new());
        let start =
            Game::with_rules(rules, cards.clone(), format, PerSeat(dealt.0.map(Deck::class)));
        let own = PrivateCards::new(dealt[Seat::Host]);
        let mut summary = GameSummary::new(View::new(&start.unwrap(), Seat::Host, &own));
        let mut dealer =
            Dealer::with_rules(rules, cards.clone(), format, dealt, rng.seed(), Some(&mut events))
                .unwrap();
        summary.apply(&events);
        let mut bot = Bot::new(BotKind::Random, game);
        while let Some(seat) = dealer.to_move() {
            let command = bot.choose(dealer.view(seat));
            play(&mut dealer, &mut summary, &[command]);
        }
        summary.end(dealer.outcome().unwrap());
        assert!(!summary.is_conceded);
        assert_eq!(summary.board, VisibleState::of(dealer.game().state()));
        for seat in Seat::BOTH {
            assert_eq!(summary.decks[seat], None);
            summary.reveal(dealer.view(seat));
            assert_eq!(summary.decks[seat].as_ref(), Some(dealt[seat]));
            let stayed = summary.face_down_of(seat).filter(|set| set.fate == Fate::Stayed);
            let lying = &dealer.game().state().seals[seat];
            let lying = lying.iter().map(|held| dealer.view(seat).card(seat, held.face));
            assert_eq!(Vec::from_iter(stayed.map(|set| set.card)), Vec::from_iter(lying));
        }
    }
}
