//! Drafts, sealed pools and dealt decks, and the suggestions for them.

use sealbound_rules::bots::{suggest_deck, suggest_pick};
use sealbound_rules::pools::{DeckFormat, Draft, DraftNeed, Pool};
use sealbound_rules::{CardId, CardSet, CardType, Class, Deck, Format, Seat, SeededRng};
use serde_json::{Value, json};

use crate::shipped_cards;

type Picker = fn(&CardSet, &Draft, Seat, &mut SeededRng) -> CardId;

const SUGGESTED: Picker =
    |cards, draft, seat, _| suggest_pick(cards, draft, seat).expect("a card is left");
const RANDOM: Picker = |_, draft, _, rng| draft.cards_left()[rng.below(draft.cards_left().len())];
/// Shuns neutral cards and keeps the two classes level, which leaves the fewest cards for a deck.
const PERVERSE: Picker = |cards, draft, seat, _| {
    let held = |class| draft.picks(seat).iter().filter(|&&it| cards[it].class() == class).count();
    let order = |&card: &CardId| (cards[card].class() == Class::Neutral, held(cards[card].class()));
    draft.cards_left().into_iter().min_by_key(order).expect("a card is left")
};
/// Takes the neutral cards first.
const NEUTRAL: Picker = |_, draft, _, _| *draft.cards_left().last().expect("a card is left");

fn finished_draft(cards: &CardSet, seed: u64, pickers: [Picker; 2]) -> Draft {
    let (mut draft, mut rng) = (Draft::default(), SeededRng::from_number(seed));
    loop {
        match draft.need() {
            DraftNeed::Seed => draft.deal(cards, rng.seed()),
            DraftNeed::Pick(seat) => {
                let card = pickers[usize::from(u8::from(seat))](cards, &draft, seat, &mut rng);
                draft.pick(card).expect("the card is in the pack");
            }
            DraftNeed::Over => return draft,
        }
    }
}

/// The pool has no copy too many, and exactly its buildable classes give a legal deck inside it.
fn assert_sound(pool: &Pool, cards: &CardSet) {
    for (card, copies) in Deck::new(Class::Neutral, pool.cards().to_vec()).counts() {
        assert!(copies <= cards[card].copies_allowed(cards[card].class()), "{}", cards[card].id());
    }
    let buildable = pool.buildable_classes(cards);
    for class in Class::PLAYABLE.map(Some).into_iter().chain([None]) {
        let deck = suggest_deck(cards, pool, class);
        assert_eq!(deck.is_some(), class.is_none_or(|class| buildable.contains(&class)));
        let Some(deck) = deck else { continue };
        assert_eq!(deck.class(), class.unwrap_or(deck.class()));
        assert_eq!(deck.problems(cards, Format::STANDARD), []);
        assert_eq!(pool.missing_card(&deck), None);
    }
}

/// A set of plain minions, this many in each class and this many neutral. Every third is a 1/1
/// that costs as much as the others, which are 4/4.
fn plain_cards(in_class: usize, neutral: usize) -> CardSet {
    let card = |id: String, class: Class, kind: &str| json!({ "id": id, "name": { "en": id }, "class": class, "tags": [kind] });
    let minions = |class: Class, count: usize| {
        (0..count).map(move |number| {
            let mut minion = card(format!("{class}_{number}"), class, "type.minion");
            let size = if number % 3 == 0 { 1 } else { 4 };
            (minion["cost"], minion["attack"], minion["health"]) =
                (3.into(), size.into(), size.into());
            minion
        })
    };
    let mut list: Vec<Value> = minions(Class::Neutral, neutral).collect();
    let mut power = card("study".into(), Class::Neutral, "type.power");
    power["abilities"] = json!([{ "when": "played", "effects": [{ "do": "draw" }] }]);
    list.push(power);
    for class in Class::PLAYABLE {
        let mut hero = card(class.to_string(), class, "type.hero");
        hero["power"] = "study".into();
        list.push(hero);
        list.extend(minions(class, in_class));
    }
    let file = json!({ "version": 2, "cards": list }).to_string();
    CardSet::load([("plain.json", file.as_str())]).expect("the cards are valid")
}

#[test]
fn every_finished_draft_gives_each_seat_forty_picks_and_a_deck() {
    let pickers = [SUGGESTED, RANDOM, PERVERSE, NEUTRAL];
    for cards in [&*shipped_cards(), &plain_cards(15, 30)] {
        for seed in 0..160 {
            let pair = [pickers[seed % 4], pickers[seed / 4 % 4]];
            let draft = finished_draft(cards, seed as u64, pair);
            let pools = draft.pools(cards).expect("the draft is over");
            for seat in Seat::BOTH {
                assert_eq!((draft.picks(seat).len(), Draft::PICKS), (40, 40));
                let picks = Deck::new(Class::Neutral, draft.picks(seat).to_vec());
                assert_eq!(pools[seat].missing_card(&picks), None);
                assert_sound(&pools[seat], cards);
            }
        }
    }
}

#[test]
fn picks_go_one_two_two_two_one_and_the_seats_open_in_turn() {
    let (cards, mut draft) = (shipped_cards(), Draft::default());
    let mut order = Vec::new();
    for seed in 0..2 {
        draft.deal(&cards, SeededRng::from_number(seed).seed());
        assert_eq!(draft.pack().len(), 10);
        while let DraftNeed::Pick(seat) = draft.need() {
            order.push(seat);
            draft.pick(draft.cards_left()[0]).unwrap();
        }
    }
    let text: String = order.iter().map(|&seat| if seat == order[0] { 'a' } else { 'b' }).collect();
    assert_eq!(text, "abbaabbabaabbaab");
}

#[test]
fn a_pick_or_a_deal_that_is_not_due_changes_nothing() {
    let (cards, mut rng, mut draft) =
        (shipped_cards(), SeededRng::from_number(0), Draft::default());
    let hero = cards.hero(Class::Warden).unwrap();
    assert!(draft.pick(hero).is_err());
    draft.deal(&cards, rng.seed());
    let before = draft.clone();
    assert!(draft.pick(hero).is_err());
    draft.deal(&cards, rng.seed());
    assert_eq!((&draft, draft.pools(&cards)), (&before, None));

    let mut over = finished_draft(&cards, 0, [RANDOM; 2]);
    assert!(over.pick(over.cards_left()[0]).is_err());
}

#[test]
fn sealed_pools_and_dealt_decks_hold_a_deck() {
    let mut rng = SeededRng::from_number(0);
    for cards in [&*shipped_cards(), &plain_cards(15, 30)] {
        for _ in 0..200 {
            let (sealed, dealt) =
                (Pool::sealed(cards, rng.seed()), Pool::random_deck(cards, rng.seed()));
            assert_eq!((sealed.cards().len(), sealed.buildable_classes(cards).len()), (65, 2));
            assert_eq!((dealt.cards().len(), dealt.buildable_classes(cards).len()), (30, 1));
            assert_sound(&sealed, cards);
            assert_sound(&dealt, cards);
        }
    }
}

#[test]
fn a_dealt_deck_follows_the_curve_and_is_mostly_minions() {
    let (cards, mut rng) = (shipped_cards(), SeededRng::from_number(0));
    for _ in 0..200 {
        let (mut curve, mut minions) = ([0; 6], 0);
        for &card in Pool::random_deck(&cards, rng.seed()).cards() {
            curve[usize::from(cards[card].cost()).clamp(1, 6) - 1] += 1;
            minions += usize::from(cards[card].kind() == CardType::Minion);
        }
        assert_eq!(curve, [3, 5, 6, 6, 5, 5]);
        assert!(minions >= 20);
    }
}

#[test]
fn dealing_needs_enough_cards_and_decks_of_thirty() {
    let small_decks = Format::new(20, 30).unwrap();
    for (cards, format, can_deal) in [
        (&*shipped_cards(), Format::STANDARD, true),
        (&*shipped_cards(), small_decks, false),
        (&plain_cards(15, 30), Format::STANDARD, true),
        (&plain_cards(14, 30), Format::STANDARD, false),
        (&plain_cards(15, 29), Format::STANDARD, false),
    ] {
        for &deck_format in DeckFormat::ALL {
            let expected = can_deal || deck_format == DeckFormat::Constructed;
            assert_eq!(deck_format.check(cards, format).is_ok(), expected, "{deck_format}");
        }
    }
}

#[test]
fn suggestions_prefer_the_stronger_of_cards_that_they_have_never_seen() {
    let (cards, mut rng) = (plain_cards(15, 30), SeededRng::from_number(0));
    let strong = |held: &[CardId]| held.iter().filter(|&&card| cards[card].attack() == 4).count();
    for _ in 0..20 {
        let mut draft = Draft::default();
        draft.deal(&cards, rng.seed());
        assert_eq!(strong(&[suggest_pick(&cards, &draft, Seat::Host).unwrap()]), 1);

        let pool = Pool::sealed(&cards, rng.seed());
        let deck = suggest_deck(&cards, &pool, None).unwrap();
        assert_eq!(strong(deck.cards()), strong(&pool.cards_for(deck.class(), &cards)).min(30));
    }
}

#[test]
fn suggested_picks_settle_on_a_class_and_need_no_added_cards() {
    let cards = shipped_cards();
    for seed in 0..100 {
        let draft = finished_draft(&cards, seed, [SUGGESTED; 2]);
        for pool in draft.pools(&cards).unwrap().0 {
            assert_eq!(pool.cards().len(), Draft::PICKS, "seed {seed}");
        }
    }
}
